package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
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

    private Dissolve() {}

    private static void compile(Settings<Dissolve> settings, EmitterBuilder builder) {
        ScalarSampler threshold = builder.sampler(settings, THRESHOLD);
        if (!threshold.isZero()) {
            builder.showOverLife(Columns.THRESHOLD, threshold);
            builder.showOverLife(Columns.SOFTNESS, builder.sampler(settings, SOFTNESS));
        }
    }
}
