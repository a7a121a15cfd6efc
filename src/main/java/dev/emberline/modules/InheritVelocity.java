package dev.emberline.modules;

import dev.emberline.math.Lanes;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import dev.emberline.pool.Sampler;
import dev.emberline.pool.Space;
import dev.emberline.pool.Stage;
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

    private static void compile(Settings<InheritVelocity> settings, Program program) {
        if (program.modules().effective(Main.TYPE).get(Main.SIMULATION_SPACE) == Space.LOCAL) {
            return;
        }
        Sampler multiplier = program.sampler(settings, MULTIPLIER);
        program.need(Program.Need.SOURCE_VELOCITY);
        program.add(Stage.PLACED, batch -> {
            float[] share = batch.scratch[0], newborn = batch.scratch[1];
            Lanes.fill(newborn, 0, batch.n);
            multiplier.values(batch, newborn, share);
            for (int c = 0; c < 3; c++) {
                Lanes.addProduct(batch.velocity[c], batch.sourceVelocity[c], share, batch.n);
            }
        });
    }
}
