package dev.emberline.modules;

import dev.emberline.core.math.Numbers;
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

    static final ModuleType<Dissolve> TYPE = new ModuleType<>(
            "dissolve",
            "Erodes smoke and flames, instead of only fading them.",
            List.of(THRESHOLD, SOFTNESS),
            Dissolve::compile);

    /** Its numbers are the alpha at which erosion starts, and how much lower it is complete. */
    public static final ShadingStep STEP =
            new ShadingStep("dissolve", ShadingStep.Stage.OPACITY, 20, 2, true, Dissolve::erode, """
            vec4 dissolve(vec4 texel, vec2 cut) {
                return texel * clamp(1.0 - (cut.x - texel.a) / max(cut.y, 0.0001), 0.0, 1.0);
            }
            """);

    /** One step of an 8-bit alpha. Without some softness, a threshold of 1 would leave the opaque texels standing. */
    private static final double LEAST_SOFTNESS = 1 / 256.0;

    private Dissolve() {}

    private static void compile(Settings<Dissolve> settings, EmitterBuilder builder) {
        ScalarSampler threshold = builder.sampler(settings, THRESHOLD), softness = builder.sampler(settings, SOFTNESS);
        if (!threshold.isZero()) {
            builder.shade(new ShadingStep.Use(
                    STEP, false, TextureMotion.Wrap.CLAMP, (id, age, life, inputs, out, at) -> {
                        double soft = Numbers.clamp(softness.value(life, id, inputs), LEAST_SOFTNESS, 1);
                        out[at] = (float) (Numbers.clamp(threshold.value(life, id, inputs), 0, 1) * (1 + soft));
                        out[at + 1] = (float) soft;
                    }));
        }
    }

    private static void erode(Fragments pixels) {
        long start = (long) (pixels.numbers[0] * Fragments.OPAQUE);
        // The share that is lost for each step of alpha below the start, with 16 more bits.
        long slope = (long) (0x1p16f * Fragments.WHOLE / (pixels.numbers[1] * Fragments.OPAQUE));
        long[] texels = pixels.texels, kept = pixels.kept;
        for (int i = 0, count = pixels.count; i < count; i++) {
            long below = Fragments.atLeastZero(start - Fragments.alpha(texels[i]));
            kept[i] = Fragments.atLeastZero(Fragments.WHOLE - ((below * slope) >>> 16));
        }
    }
}
