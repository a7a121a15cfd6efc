package dev.emberline.modules;

import dev.emberline.math.Lanes;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Columns;
import dev.emberline.pool.Sampler;
import dev.emberline.pool.Stage;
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

    private static void compile(Settings<RotationOverLifetime> settings, Program program) {
        spin(settings, ANGULAR_VELOCITY, Attribute.ROTATION, program);
        spin(settings, ANGULAR_VELOCITY_X, Columns.TILT.get(0), program);
        spin(settings, ANGULAR_VELOCITY_Y, Columns.TILT.get(1), program);
    }

    private static void spin(
            Settings<RotationOverLifetime> settings,
            Param<RotationOverLifetime, Scalar> param,
            Attribute<float[]> angle,
            Program program) {
        CurveLimit.check(settings, param, program);
        Sampler speed = program.sampler(settings, param);
        if (!speed.isZero()) {
            double reversed = Variety.reversedShare(program.modules());
            program.storeAndShow(angle);
            program.add(Stage.SPIN, batch -> {
                speed.integrals(batch, batch.scratch[0]);
                Variety.reverse(reversed, batch, batch.scratch[0]);
                Lanes.add(batch.column(angle), batch.scratch[0], batch.n);
            });
        }
    }
}
