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
 * Makes particles and their trails give off light. The intensity multiplies red, green and blue, and what then exceeds
 * 1 in a pixel burns it towards white. The additive amount multiplies the premultiplied alpha by (1 − amount), which
 * leaves the light that a particle adds as it is and takes away its cover.
 */
public final class Glow {
    public static final Param<Glow, Scalar> INTENSITY = Param.scalar("intensity", 1)
            .unit("×")
            .range(0, 100)
            .help("Multiplies the brightness. Above 1, the densest part of the texture burns to white.");
    public static final Param<Glow, Scalar> ADDITIVE = Param.scalar("additive", 0)
            .range(0, 1)
            .help("0 covers what is behind and 1 only adds light. Run it from 1 to 0 to turn fire into smoke.");

    static final ModuleType<Glow> TYPE = new ModuleType<>(
            "glow", "White-hot cores, and fire that cools into smoke.", List.of(INTENSITY, ADDITIVE), Glow::compile);

    private Glow() {}

    private static void compile(Settings<Glow> settings, EmitterBuilder builder) {
        ScalarSampler intensity = builder.sampler(settings, INTENSITY), additive = builder.sampler(settings, ADDITIVE);
        if (!intensity.isOne() || !additive.isZero()) {
            builder.showOverLife(Columns.INTENSITY, intensity);
            builder.showOverLife(Columns.ADDITIVE, additive);
        }
    }
}
