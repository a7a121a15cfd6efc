package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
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
 * Draws what lies behind a particle in its place, shifted by (2 × the texture's red and green − 1) × strength of the
 * particle's width, and mixed in by alpha. Red shifts to the right, and green upward.
 */
public final class Refraction {
    public static final Param<Refraction, Scalar> STRENGTH = Param.scalar("strength", 0.05)
            .range(-1, 1)
            .help("The farthest that the picture shifts, as a share of the particle's width.");

    static final ModuleType<Refraction> TYPE = new ModuleType<>(
            "refraction",
            "Distorts what lies behind, for heat haze and shock waves. Use a normal map as the texture.",
            List.of(STRENGTH),
            Refraction::compile);

    public static final ShadingStep STEP = new ShadingStep(
            "refraction", ShadingStep.Stage.COLOR, 30, 1, ShadingStep.Reads.NOTHING_MORE, Refraction::shade, """
            void refraction(inout Pixel p, float strength) {
                p.color.rgb = behind((2.0 * p.texel - 1.0) * strength * p.size);
                p.opaque = 1.0;
            }
            """);

    private Refraction() {}

    private static void compile(Settings<Refraction> settings, EmitterBuilder builder) {
        ScalarSampler strength = builder.sampler(settings, STRENGTH);
        builder.shade(STEP.use()
                .withNumbers((id, age, life, inputs, out, at) -> out[at] = (float) strength.value(life, id, inputs)));
    }

    private static void shade(Fragments pixels) {
        for (int c = 0; c < 2; c++) {
            FloatArrays.affine(pixels.places[c], pixels.texel[c], 2, -1, pixels.count);
            FloatArrays.multiply(pixels.places[c], pixels.numbers[0], pixels.count);
        }
        pixels.behind.sample(pixels.places, pixels.count, pixels.color);
        FloatArrays.fill(pixels.opaque, 1, pixels.count);
    }
}
