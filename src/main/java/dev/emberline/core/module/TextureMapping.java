package dev.emberline.core.module;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.modules.TextureMotion;
import dev.emberline.value.Scalar;
import java.util.ArrayList;
import java.util.List;

/**
 * How a module lays a texture over a quad, a mesh or a strip: coordinate = turned(u, v) × tiling + offset + scroll × age. The
 * coordinates run right and down from the top left of one flipbook frame or atlas region. Polar ones are taken after the turn,
 * so that the picture still turns about its middle.
 */
public final class TextureMapping<M> {
    /** A particle's numbers: the turn's cosine and sine, the two tilings, the two shifts, and 1 if it is polar. */
    public static final int NUMBERS = 7;

    /** Keeps the footprint of the angle finite at the middle. */
    private static final float LEAST_RADIUS = 1e-4f;

    public final Param<M, Scalar> tilingU =
            Param.scalar("tilingU", 1).label("Tiling U").unit("×").help("How many times the texture fits across.");
    public final Param<M, Scalar> tilingV = Param.scalar("tilingV", 1)
            .label("Tiling V")
            .unit("×")
            .help("How many times the texture fits from top to bottom, or along a trail.");
    public final Param<M, Scalar> offsetU =
            Param.scalar("offsetU", 0).label("Offset U").help("Shifts the texture to the left, in repeats.");
    public final Param<M, Scalar> offsetV = Param.scalar("offsetV", 0)
            .label("Offset V")
            .help("Shifts the texture up, or towards a trail's head, in repeats.");
    public final Param<M, Scalar> turn =
            Param.scalar("turn", 0).unit("°").help("Turns the picture counter-clockwise about its middle.");
    public final Param<M, Double> scrollU = Param.number("scrollU", 0)
            .label("Scroll U")
            .unit("/s")
            .help("Repeats a second that the texture moves to the left.");
    public final Param<M, Double> scrollV = Param.number("scrollV", 0)
            .label("Scroll V")
            .unit("/s")
            .help("Repeats a second that the texture moves up, or towards a trail's head.");
    public final Param<M, TextureMotion.Wrap> wrap = Param.choice("wrap", TextureMotion.Wrap.REPEAT)
            .help("Beyond its edges the texture repeats, keeps its edge, is mirrored, or is clear, as for a wipe.");
    public final Param<M, Boolean> polar = Param.flag("polar", false)
            .help("U runs counter-clockwise round the middle from the right, and V outwards from it.");

    /** A module's own parameters, and then these. */
    public List<Param<M, ?>> after(List<Param<M, ?>> own) {
        List<Param<M, ?>> all = new ArrayList<>(own);
        all.addAll(List.of(tilingU, tilingV, offsetU, offsetV, turn, scrollU, scrollV, wrap, polar));
        return all;
    }

    public ShadingStep.NumberWriter writer(Settings<M> settings, EmitterBuilder builder) {
        ScalarSampler across = builder.sampler(settings, tilingU), along = builder.sampler(settings, tilingV);
        ScalarSampler left = builder.sampler(settings, offsetU),
                up = builder.sampler(settings, offsetV),
                angle = builder.sampler(settings, turn);
        double speedU = settings.get(scrollU), speedV = settings.get(scrollV);
        float round = settings.get(polar) ? 1 : 0;
        return (id, age, life, inputs, out, at) -> {
            double turns = angle.value(life, id, inputs) / 360;
            out[at] = (float) Trig.cosTurns(turns);
            out[at + 1] = (float) Trig.sinTurns(turns);
            out[at + 2] = (float) across.value(life, id, inputs);
            out[at + 3] = (float) along.value(life, id, inputs);
            out[at + 4] = (float) (left.value(life, id, inputs) + speedU * age);
            out[at + 5] = (float) (up.value(life, id, inputs) + speedV * age);
            out[at + 6] = round;
        };
    }

    /** The use of a step that samples a texture of its own, and whose numbers are the mapping's and one more. */
    public ShadingStep.Use use(
            ShadingStep step,
            Settings<M> settings,
            Param<M, String> texture,
            ScalarSampler last,
            EmitterBuilder builder) {
        ShadingStep.NumberWriter mapping = writer(settings, builder);
        return step.use()
                .withImage(new StepImage.Named(settings.get(texture), settings.get(wrap), false))
                .withNumbers((id, age, life, inputs, out, at) -> {
                    mapping.write(id, age, life, inputs, out, at);
                    out[at + NUMBERS] = (float) last.value(life, id, inputs);
                });
    }

    /** Samples the running step's image, into {@link Fragments#sampled}. */
    public static void sample(Fragments pixels) {
        map(pixels, pixels.places);
        pixels.image.sample(pixels.places, pixels.count, pixels.sampled);
    }

    /**
     * Maps the surface's coordinates by the running step's numbers, as the shaders' {@code mapped} does. A footprint is the
     * length of a coordinate's gradient, and those of u and v are taken to be at right angles.
     */
    public static void map(Fragments pixels, float[][] out) {
        float[][] numbers = pixels.numbers;
        int n = pixels.count;
        if (numbers[6][0] > 0.5f) {
            polar(pixels, out);
        } else if (numbers[1][0] != 0 || numbers[0][0] < 0 || numbers[1][n - 1] != 0) {
            turn(pixels, out);
        } else {
            for (int c = 0; c < 4; c++) {
                FloatArrays.copy(out[c], pixels.surface[c], n);
            }
        }
        for (int c = 0; c < 2; c++) {
            float[] place = out[c], footprint = out[2 + c], tiling = numbers[2 + c], shift = numbers[4 + c];
            for (int i = 0; i < n; i++) {
                place[i] = place[i] * tiling[i] + shift[i];
            }
            for (int i = 0; i < n; i++) {
                footprint[i] *= Math.abs(tiling[i]);
            }
        }
    }

    private static void turn(Fragments pixels, float[][] out) {
        float[] cos = pixels.numbers[0],
                sin = pixels.numbers[1],
                u = pixels.surface[0],
                v = pixels.surface[1],
                newU = out[0],
                newV = out[1];
        for (int i = 0; i < pixels.count; i++) {
            newU[i] = 0.5f + (u[i] - 0.5f) * cos[i] + (0.5f - v[i]) * sin[i];
        }
        for (int i = 0; i < pixels.count; i++) {
            newV[i] = 0.5f + (u[i] - 0.5f) * sin[i] - (0.5f - v[i]) * cos[i];
        }
        footprints(pixels, cos, sin, out[2]);
        footprints(pixels, sin, cos, out[3]);
    }

    /** The footprints of a coordinate that changes at some rates with the surface's u and v. */
    private static void footprints(Fragments pixels, float[] byU, float[] byV, float[] out) {
        float[] wide = pixels.surface[2], tall = pixels.surface[3];
        for (int i = 0; i < pixels.count; i++) {
            float across = byU[i] * wide[i], along = byV[i] * tall[i];
            out[i] = (float) Math.sqrt(across * across + along * along);
        }
    }

    /** The turn adds to the angle, and changes neither the radius nor the footprints. */
    private static void polar(Fragments pixels, float[][] out) {
        float[] x = pixels.sampled[0],
                y = pixels.sampled[1],
                radius = pixels.sampled[2],
                u = out[0],
                v = out[1],
                wide = out[2],
                tall = out[3];
        int n = pixels.count;
        turn(pixels, out);
        for (int i = 0; i < n; i++) {
            u[i] = (float) Numbers.fraction(Trig.roughAtan2Turns(0.5f - v[i], u[i] - 0.5f));
        }
        FloatArrays.affine(x, pixels.surface[0], 1, -0.5f, n);
        FloatArrays.affine(y, pixels.surface[1], -1, 0.5f, n);
        for (int i = 0; i < n; i++) {
            radius[i] = Math.max((float) Math.sqrt(x[i] * x[i] + y[i] * y[i]), LEAST_RADIUS);
        }
        footprints(pixels, y, x, wide);
        footprints(pixels, x, y, tall);
        for (int i = 0; i < n; i++) {
            wide[i] /= (float) Trig.TURN * radius[i] * radius[i];
        }
        for (int i = 0; i < n; i++) {
            tall[i] *= 2 / radius[i];
        }
        FloatArrays.affine(v, radius, 2, 0, n);
    }
}
