package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.math.Vec2;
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

    private static void compile(Settings<RotationBySpeed> settings, EmitterBuilder builder) {
        ScalarSampler spin = builder.sampler(settings, ANGULAR_VELOCITY);
        Vec2 range = settings.get(SPEED_RANGE);
        double reversed = Variety.reversedShare(builder.modules());
        builder.breaks("a particle's angle depends on every speed that it has had");
        builder.need(EmitterBuilder.Need.DRIFT);
        builder.storeAndShow(Columns.ROTATION);
        builder.add(KernelStage.SPIN, batch -> {
            addHalf(batch, spin, range, reversed, batch.velocityBefore);
            addHalf(batch, spin, range, reversed, batch.velocity);
        });
    }

    private static void addHalf(
            ParticleBatch batch, ScalarSampler spin, Vec2 range, double reversed, float[][] velocity) {
        float[] speeds = batch.scratch[0], rates = batch.scratch[1];
        batch.speedIn(range, velocity, speeds);
        spin.values(batch, speeds, rates);
        FloatArrays.multiply(rates, batch.span, batch.n);
        Variety.reverse(reversed, batch, rates);
        FloatArrays.addScaled(batch.rotation, rates, 0.5f, batch.n);
    }
}
