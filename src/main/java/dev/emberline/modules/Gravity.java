package dev.emberline.modules;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Reason;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.Kernel;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import java.util.List;

/** The gravity of {@link Main}: 9.81 × the modifier, down the world's Y. */
final class Gravity {
    private static final float STANDARD = 9.81f;

    private Gravity() {}

    static void compile(Settings<Main> main, EmitterBuilder builder) {
        Scalar scalar = main.get(Main.GRAVITY_MODIFIER);
        ScalarSampler modifier = builder.sampler(main, Main.GRAVITY_MODIFIER);
        if (scalar.isCurved()) {
            double low = Numbers.round(modifier.low().integral(1), 4),
                    high = Numbers.round(modifier.high().integral(1), 4);
            Scalar mean = scalar.isRandom() ? Scalar.between(low, high) : Scalar.of(low);
            builder.breaks(
                    Main.GRAVITY_MODIFIER,
                    "a curve makes each particle's fall depend on when it was born",
                    () -> List.of(Reason.Fix.set("Replace the curve by its mean", Main.GRAVITY_MODIFIER, mean)));
            builder.need(EmitterBuilder.Need.CLOCK);
            builder.store(Columns.EPOCH);
        }
        if (modifier.isZero()) {
            return;
        }
        builder.need(Space.WORLD);
        float pull = (float) modifier.low().min() * -STANDARD;
        if (!modifier.isFixed() || builder.isCarried()) {
            builder.add(KernelStage.FORCE, varying(modifier, (double) builder.cycle(), main.get(Main.LOOPING)));
        } else if (main.get(Main.SIMULATION_SPACE) == Space.WORLD) {
            builder.add(
                    KernelStage.FORCE,
                    batch -> FloatArrays.addScaled(batch.acceleration[1], batch.scale, pull, batch.n));
        } else {
            builder.fall = pull;
        }
        builder.bound(envelope -> envelope.acceleration += STANDARD * envelope.mostAgainst(Space.WORLD, 1, modifier));
    }

    private static Kernel varying(ScalarSampler modifier, double duration, boolean looping) {
        return batch -> {
            float[] pull = batch.scratch[0];
            if (modifier.isFlat()) {
                modifier.values(batch, batch.life, pull);
            } else {
                means(modifier, batch, duration, looping, pull);
            }
            FloatArrays.affine(pull, pull, -STANDARD, 0, batch.n);
            batch.addAlong(Space.WORLD, 1, pull, batch.acceleration);
        };
    }

    /** The mean over each particle's span, which keeps velocities exact even across a step key. */
    private static void means(
            ScalarSampler modifier, ParticleBatch batch, double duration, boolean looping, float[] out) {
        long[] epoch = batch.column(Columns.EPOCH);
        double gain = modifier.gain(batch.step.inputs);
        for (int i = 0; i < batch.n; i++) {
            double from = Math.max(0, batch.spanStart(i) - epoch[i]) / duration;
            double to = Math.max(0, batch.spanEnd(i) - epoch[i]) / duration;
            double low = area(modifier.low(), to, looping) - area(modifier.low(), from, looping);
            double high = area(modifier.high(), to, looping) - area(modifier.high(), from, looping);
            out[i] = to > from ? (float) (gain * Numbers.mix(low, high, modifier.share(batch.id[i])) / (to - from)) : 0;
        }
    }

    private static double area(CubicSpline curve, double cycles, boolean looping) {
        return looping
                ? Math.floor(cycles) * curve.integral(1) + curve.integral(Numbers.fraction(cycles))
                : curve.integral(cycles);
    }
}
