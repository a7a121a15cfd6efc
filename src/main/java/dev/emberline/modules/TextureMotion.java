package dev.emberline.modules;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Scalar;
import java.util.List;

/**
 * Moves the texture over its quad or strip: coordinate = turned(u, v) × tiling + offset + scroll × age. The coordinates run
 * right and down from the top left of one flipbook frame or atlas region. Polar ones are taken after the turn, so that the
 * picture still turns about its middle.
 */
public final class TextureMotion {
    /** What lies outside 0..1. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR,
        CLEAR
    }

    public static final Param<TextureMotion, Scalar> TILING_U =
            Param.scalar("tilingU", 1).label("Tiling U").unit("×").help("How many times the texture fits across.");
    public static final Param<TextureMotion, Scalar> TILING_V = Param.scalar("tilingV", 1)
            .label("Tiling V")
            .unit("×")
            .help("How many times the texture fits from top to bottom, or along a trail.");
    public static final Param<TextureMotion, Scalar> OFFSET_U =
            Param.scalar("offsetU", 0).label("Offset U").help("Shifts the texture to the left, in repeats.");
    public static final Param<TextureMotion, Scalar> OFFSET_V = Param.scalar("offsetV", 0)
            .label("Offset V")
            .help("Shifts the texture up, or towards a trail's head, in repeats.");
    public static final Param<TextureMotion, Scalar> TURN =
            Param.scalar("turn", 0).unit("°").help("Turns the picture counter-clockwise about its middle.");
    public static final Param<TextureMotion, Double> SCROLL_U = Param.number("scrollU", 0)
            .label("Scroll U")
            .unit("/s")
            .help("Repeats a second that the texture moves to the left.");
    public static final Param<TextureMotion, Double> SCROLL_V = Param.number("scrollV", 0)
            .label("Scroll V")
            .unit("/s")
            .help("Repeats a second that the texture moves up, or towards a trail's head.");
    public static final Param<TextureMotion, Wrap> WRAP = Param.choice("wrap", Wrap.REPEAT)
            .help("Beyond its edges the texture repeats, keeps its edge, is mirrored, or is clear, as for a wipe.");
    public static final Param<TextureMotion, Boolean> POLAR = Param.flag("polar", false)
            .help("U runs counter-clockwise round the middle from the right, and V outwards from it.");

    static final ModuleType<TextureMotion> TYPE = new ModuleType<>(
            "textureMotion",
            "Scrolls, tiles and turns the texture's UV coordinates.",
            List.of(TILING_U, TILING_V, OFFSET_U, OFFSET_V, TURN, SCROLL_U, SCROLL_V, WRAP, POLAR),
            TextureMotion::compile);

    /** Its numbers are the turn's cosine and sine, the two tilings, the two shifts, and 1 if it is polar. */
    private static final ShadingStep STEP =
            new ShadingStep("textureMotion", ShadingStep.Stage.COORDINATE, 4, 7, false, TextureMotion::move, """
            vec4 textureMotion(vec4 place, vec4 turnAndTiling, vec3 shiftAndPolar) {
                vec2 turn = turnAndTiling.xy, tiling = turnAndTiling.zw, from = vec2(place.x - 0.5, 0.5 - place.y);
                vec2 at = vec2(dot(from, turn), from.y * turn.x - from.x * turn.y);
                vec2 footprint = vec2(length(turn * place.zw), length(turn.yx * place.zw));
                vec2 uv = vec2(0.5 + at.x, 0.5 - at.y);
                if (shiftAndPolar.z > 0.5) {
                    float radius = max(length(at), 0.0001);
                    vec2 outward = from / radius;
                    uv = vec2(fract(atan(at.y, at.x + 1e-9) / 6.2831853), 2.0 * radius);
                    footprint = vec2(length(outward.yx * place.zw) / (6.2831853 * radius), 2.0 * length(outward * place.zw));
                }
                return vec4(uv * tiling + shiftAndPolar.xy, footprint * abs(tiling));
            }
            """);

    /** Keeps the footprint of the angle finite at the middle. */
    private static final double LEAST_RADIUS = 1e-4;

    private TextureMotion() {}

    private static void compile(Settings<TextureMotion> settings, EmitterBuilder builder) {
        ScalarSampler tilingU = builder.sampler(settings, TILING_U), tilingV = builder.sampler(settings, TILING_V);
        ScalarSampler offsetU = builder.sampler(settings, OFFSET_U), offsetV = builder.sampler(settings, OFFSET_V);
        ScalarSampler turn = builder.sampler(settings, TURN);
        double scrollU = settings.get(SCROLL_U), scrollV = settings.get(SCROLL_V);
        float polar = settings.get(POLAR) ? 1 : 0;
        builder.shade(new ShadingStep.Use(STEP, true, settings.get(WRAP), (id, age, life, inputs, out, at) -> {
            double turns = turn.value(life, id, inputs) / 360;
            out[at] = (float) Trig.cosTurns(turns);
            out[at + 1] = (float) Trig.sinTurns(turns);
            out[at + 2] = (float) tilingU.value(life, id, inputs);
            out[at + 3] = (float) tilingV.value(life, id, inputs);
            out[at + 4] = (float) (offsetU.value(life, id, inputs) + scrollU * age);
            out[at + 5] = (float) (offsetV.value(life, id, inputs) + scrollV * age);
            out[at + 6] = polar;
        }));
    }

    /** A footprint is the length of a coordinate's gradient, and those of u and v are taken to be at right angles. */
    private static void move(Fragments pixels) {
        float[] numbers = pixels.numbers;
        double cos = numbers[0], sin = numbers[1];
        for (int i = 0; i < pixels.count; i++) {
            double fromX = pixels.u[i] - 0.5, fromY = 0.5 - pixels.v[i];
            double x = fromX * cos + fromY * sin, y = fromY * cos - fromX * sin, u = 0.5 + x, v = 0.5 - y;
            // How much the new u and v change with the old u and v, but for the sign.
            double uByU = cos, uByV = sin, vByU = sin, vByV = cos;
            if (numbers[6] > 0.5) {
                double radius = Math.max(Numbers.length(x, y, 0), LEAST_RADIUS);
                u = Numbers.fraction(Trig.atan2Turns(y, x));
                v = 2 * radius;
                uByU = fromY / (Trig.TURN * radius * radius);
                uByV = fromX / (Trig.TURN * radius * radius);
                vByU = 2 * fromX / radius;
                vByV = 2 * fromY / radius;
            }
            double wide = pixels.footprintU[i], tall = pixels.footprintV[i];
            pixels.u[i] = (float) (u * numbers[2] + numbers[4]);
            pixels.v[i] = (float) (v * numbers[3] + numbers[5]);
            pixels.footprintU[i] = (float) (Numbers.length(uByU * wide, uByV * tall, 0) * Math.abs(numbers[2]));
            pixels.footprintV[i] = (float) (Numbers.length(vByU * wide, vByV * tall, 0) * Math.abs(numbers[3]));
        }
    }
}
