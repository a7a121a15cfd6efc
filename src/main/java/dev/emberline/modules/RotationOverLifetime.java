package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.CurveLimit;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Scalar;
import java.util.List;

/** Turns particles by the exact integral of an angular velocity. */
public final class RotationOverLifetime {
    public static final Param<RotationOverLifetime, Scalar> ANGULAR_VELOCITY = Param.scalar("angularVelocity", 45)
            .label("Spin")
            .unit("°/s")
            .help("Turns the quad in its own plane, counter-clockwise.");
    public static final Param<RotationOverLifetime, Scalar> ANGULAR_VELOCITY_X = Param.scalar("angularVelocityX", 0)
            .label("Tumble X")
            .unit("°/s")
            .help("Flips the quad over about its own X.");
    public static final Param<RotationOverLifetime, Scalar> ANGULAR_VELOCITY_Y = Param.scalar("angularVelocityY", 0)
            .label("Tumble Y")
            .unit("°/s")
            .help("Flips the quad over about its own Y.");

    static final ModuleType<RotationOverLifetime> TYPE = new ModuleType<>(
            "rotationOverLifetime",
            "Spins particles, and tumbles confetti, leaves and shards.",
            List.of(ANGULAR_VELOCITY, ANGULAR_VELOCITY_X, ANGULAR_VELOCITY_Y),
            RotationOverLifetime::compile);

    private RotationOverLifetime() {}

    private static void compile(Settings<RotationOverLifetime> settings, EmitterBuilder builder) {
        spin(settings, ANGULAR_VELOCITY, Columns.ROTATION, builder);
        spin(settings, ANGULAR_VELOCITY_X, Columns.TILT.get(0), builder);
        spin(settings, ANGULAR_VELOCITY_Y, Columns.TILT.get(1), builder);
    }

    private static void spin(
            Settings<RotationOverLifetime> settings,
            Param<RotationOverLifetime, Scalar> param,
            Column<float[]> angle,
            EmitterBuilder builder) {
        CurveLimit.check(settings, param, builder);
        ScalarSampler speed = builder.sampler(settings, param);
        if (!speed.isZero()) {
            double reversed = Variety.reversedShare(builder.modules());
            builder.storeAndShow(angle);
            builder.add(KernelStage.SPIN, batch -> {
                speed.integrals(batch, batch.scratch[0]);
                Variety.reverse(reversed, batch, batch.scratch[0]);
                FloatArrays.add(batch.column(angle), batch.scratch[0], batch.n);
            });
        }
    }
}
