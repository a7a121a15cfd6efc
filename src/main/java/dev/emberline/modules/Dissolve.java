package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.Coloring;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import java.util.List;

/**
 * Erodes a particle from the thinnest parts of its texture to the densest. A texel of alpha a is multiplied by
 * 1 − (threshold × (1 + softness) − a) ÷ softness, held within 0..1. So a threshold of 0 leaves every texel whole and
 * one of 1 leaves none, whatever the softness.
 */
public final class Dissolve {
    public static final Param<Dissolve, Scalar> THRESHOLD = Param.scalar("threshold", 0)
            .range(0, 1)
            .help("Parts of the texture with less alpha than this vanish. Run it from 0 to 1 to erode a particle.");
    public static final Param<Dissolve, Scalar> SOFTNESS = Param.scalar("softness", 0.2)
            .range(0, 1)
            .help("The range of alpha over which the eroded edge fades. 0 cuts it sharply.");

    public static final Param<Dissolve, Double> EDGE_WIDTH =
            Param.number("edgeWidth", 0).range(0, 1).help("The range of alpha beyond the cut that glows.");
    public static final Param<Dissolve, Rgba> EDGE_COLOR = Param.color("edgeColor", new Rgba(0xFF8A2AFF))
            .when(EDGE_WIDTH, width -> width > 0)
            .help("The colour of the glowing edge.");
    public static final Param<Dissolve, Double> EDGE_INTENSITY = Param.number("edgeIntensity", 1)
            .unit("×")
            .range(0, 100)
            .when(EDGE_WIDTH, width -> width > 0)
            .help("Multiplies the edge's brightness.");
    public static final Param<Dissolve, Boolean> TRAILS =
            Param.flag("trails", false).help("Erode trails too.");

    static final ModuleType<Dissolve> TYPE = new ModuleType<>(
            "dissolve",
            "Erodes smoke and flames, instead of only fading them.",
            List.of(THRESHOLD, SOFTNESS, EDGE_WIDTH, EDGE_COLOR, EDGE_INTENSITY, TRAILS),
            Dissolve::compile);

    /**
     * Its numbers are the alpha at which erosion starts, and how much lower it is complete. Its constant is 1 if the mask stands
     * in for the alpha. Plain quads and strips have it built in.
     */
    public static final ShadingStep STEP = new ShadingStep(
            "dissolve", ShadingStep.Stage.COLOR, 18, 2, ShadingStep.Reads.NOTHING_MORE, Dissolve::erode, """
            void dissolve(inout Pixel p, vec2 cut, vec4 byMask) {
                p.value = mix(p.color.a * p.opaque, p.value, byMask.x) - cut.x;
                p.color.a *= clamp(1.0 + p.value / max(cut.y, 0.0001), 0.0, 1.0);
            }
            """);

    /** Its number is the edge's width, and its constants are its colour. The outer quarter of the edge fades. */
    private static final ShadingStep EDGE = new ShadingStep(
            "dissolveEdge", ShadingStep.Stage.COLOR, 19, 1, ShadingStep.Reads.NOTHING_MORE, Dissolve::glow, """
            void dissolveEdge(inout Pixel p, float width, vec4 color) {
                p.color.rgb = mix(p.color.rgb, color.rgb, color.a * clamp(4.0 * (width - p.value) / max(width, 0.0001), 0.0, 1.0));
            }
            """);

    /** One step of an 8-bit alpha. Without some softness, a threshold of 1 would leave the opaque texels standing. */
    private static final double LEAST_SOFTNESS = 1 / 256.0;

    private Dissolve() {}

    private static void compile(Settings<Dissolve> settings, EmitterBuilder builder) {
        ScalarSampler threshold = builder.sampler(settings, THRESHOLD), softness = builder.sampler(settings, SOFTNESS);
        if (threshold.isZero()) {
            return;
        }
        boolean byMask = builder.modules().effective(TextureMask.TYPE).get(TextureMask.USE) == TextureMask.Use.DISSOLVE;
        builder.shade(STEP.use()
                .onTrails(settings.get(TRAILS))
                .withConstants(byMask ? 1 : 0)
                .withNumbers((id, age, life, inputs, out, at) -> {
                    double soft = Numbers.clamp(softness.value(life, id, inputs), LEAST_SOFTNESS, 1);
                    out[at] = (float) (Numbers.clamp(threshold.value(life, id, inputs), 0, 1) * (1 + soft));
                    out[at + 1] = (float) soft;
                }));
        double width = settings.get(EDGE_WIDTH), intensity = settings.get(EDGE_INTENSITY);
        Rgba color = settings.get(EDGE_COLOR);
        Coloring coloring = builder.coloring(List.of(EDGE_COLOR));
        if (width > 0) {
            // The edge grows in with the threshold, so that a whole particle has none.
            builder.shade(EDGE.use()
                    .onTrails(settings.get(TRAILS))
                    .withConstants(4, (look, out, at) -> coloring.write(color, intensity, look, out, at))
                    .withNumbers((id, age, life, inputs, out, at) ->
                            out[at] = (float) Numbers.clamp(4 * threshold.value(life, id, inputs), 0, width)));
        }
    }

    /** Leaves in {@link Fragments#value} how far each pixel is above the start of erosion. */
    private static void erode(Fragments pixels) {
        float[] value = pixels.value, alpha = pixels.color[3], start = pixels.numbers[0], softness = pixels.numbers[1];
        if (pixels.constants[0] == 0) {
            FloatArrays.product(value, alpha, pixels.opaque, pixels.count);
        }
        FloatArrays.addScaled(value, start, -1, pixels.count);
        for (int i = 0; i < pixels.count; i++) {
            alpha[i] *= Fragments.unit(1 + value[i] / softness[i]);
        }
    }

    private static void glow(Fragments pixels) {
        float[] share = pixels.places[0], value = pixels.value, width = pixels.numbers[0];
        float strength = pixels.constants[3];
        for (int i = 0; i < pixels.count; i++) {
            share[i] = strength * Fragments.unit(4 * (width[i] - value[i]) / Math.max(width[i], 0.0001f));
        }
        for (int c = 0; c < 3; c++) {
            FloatArrays.fill(pixels.sampled[0], pixels.constants[c], pixels.count);
            FloatArrays.mix(pixels.color[c], pixels.sampled[0], share, pixels.count);
        }
    }
}
