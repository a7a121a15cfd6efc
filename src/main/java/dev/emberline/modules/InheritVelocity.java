package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import java.util.List;

/** Adds a share of the emitter's velocity at birth. A sub-emitter's is that of the parent particle. */
public final class InheritVelocity {
    public static final Param<InheritVelocity, Scalar> MULTIPLIER = Param.scalar("multiplier", 1)
            .unit("×")
            .help("The share of the emitter's velocity that a newborn particle takes.");

    static final ModuleType<InheritVelocity> TYPE = new ModuleType<>(
            "inheritVelocity",
            "Throws particles along with a moving emitter. It acts in world space only.",
            List.of(MULTIPLIER),
            InheritVelocity::compile);

    private InheritVelocity() {}

    private static void compile(Settings<InheritVelocity> settings, EmitterBuilder builder) {
        if (builder.modules().effective(Main.TYPE).get(Main.SIMULATION_SPACE) != Space.WORLD) {
            return;
        }
        ScalarSampler multiplier = builder.sampler(settings, MULTIPLIER);
        builder.need(EmitterBuilder.Need.SOURCE_VELOCITY);
        builder.add(KernelStage.PLACED, batch -> {
            float[] share = batch.scratch[0], newborn = batch.scratch[1];
            FloatArrays.fill(newborn, 0, batch.n);
            multiplier.values(batch, newborn, share);
            for (int c = 0; c < 3; c++) {
                FloatArrays.addProduct(batch.velocity[c], batch.sourceVelocity[c], share, batch.n);
            }
        });
    }
}
