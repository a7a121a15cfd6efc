package dev.emberline.modules;

import dev.emberline.math.Lanes;
import dev.emberline.math.Vec2;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Sampler;
import dev.emberline.pool.Stage;
import dev.emberline.value.Scalar;
import java.util.List;

/** Spins particles at a rate that depends on their speed, integrated by the trapezoid rule. */
public final class RotationBySpeed {
    public static final Param<RotationBySpeed, Scalar> ANGULAR_VELOCITY = Param.scalar("angularVelocity", 45)
            .label("Spin")
            .unit("°/s")
            .help("The spin, from the lowest speed to the highest.");
    public static final Param<RotationBySpeed, Vec2> SPEED_RANGE = SizeBySpeed.speedRange();

    static final ModuleType<RotationBySpeed> TYPE = new ModuleType<>(
            "rotationBySpeed",
            "Spins particles by how fast they move, so that debris stops turning as it comes to rest.",
            List.of(ANGULAR_VELOCITY, SPEED_RANGE),
            RotationBySpeed::compile);

    private RotationBySpeed() {}

    private static void compile(Settings<RotationBySpeed> settings, Program program) {
        Sampler spin = program.sampler(settings, ANGULAR_VELOCITY);
        Vec2 range = settings.get(SPEED_RANGE);
        double reversed = Variety.reversedShare(program.modules());
        program.breaks("a particle's angle depends on every speed that it has had");
        program.need(Program.Need.DRIFT);
        program.storeAndShow(Attribute.ROTATION);
        program.add(Stage.SPIN, batch -> {
            addHalf(batch, spin, range, reversed, batch.velocityBefore);
            addHalf(batch, spin, range, reversed, batch.velocity);
        });
    }

    private static void addHalf(Batch batch, Sampler spin, Vec2 range, double reversed, float[][] velocity) {
        float[] speeds = batch.scratch[0], rates = batch.scratch[1];
        batch.speedIn(range, velocity, speeds);
        spin.values(batch, speeds, rates);
        Lanes.multiply(rates, batch.span, batch.n);
        Variety.reverse(reversed, batch, rates);
        Lanes.addScaled(batch.rotation, rates, 0.5f, batch.n);
    }
}
