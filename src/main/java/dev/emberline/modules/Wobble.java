package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Trig;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import java.util.List;

/**
 * Flutter with a closed form. On each axis a particle is displaced by amplitude × Σ wⱼ (sin(2π f rⱼ age + φⱼ) − sin φⱼ),
 * with phases φⱼ of its own. That starts from 0, and stays within twice the amplitude as the weights wⱼ sum to 1.
 */
public final class Wobble {
    public static final Param<Wobble, Scalar> X = amplitude("x", 0.2);
    public static final Param<Wobble, Scalar> Y = amplitude("y", 0);
    public static final Param<Wobble, Scalar> Z = amplitude("z", 0);
    public static final Param<Wobble, Scalar> FREQUENCY = Param.steady("frequency", 1)
            .unit("Hz")
            .range(0, 1000)
            .help("Sways a second, of the slowest and widest of three waves.");

    static final ModuleType<Wobble> TYPE = new ModuleType<>(
            "wobble", "Flutter for snow, leaves and embers.", List.of(X, Y, Z, FREQUENCY), Wobble::compile);

    private static final float[] WEIGHTS = {0.65f, 0.25f, 0.1f};

    /** Far from whole numbers, so that the sum does not visibly repeat. */
    private static final float[] RATES = {1, 1.618f, 2.733f};

    private static final int CHANNEL = Hash.channel("wobble/phase");

    private Wobble() {}

    private static Param<Wobble, Scalar> amplitude(String axis, double initial) {
        return Param.steady(axis, initial)
                .unit("m")
                .atLeast(0)
                .help("How far particles sway along the emitter's " + Names.label(axis) + ".");
    }

    private static void compile(Settings<Wobble> settings, EmitterBuilder builder) {
        ScalarSampler frequency = builder.sampler(settings, FREQUENCY);
        compileAxis(builder.sampler(settings, X), frequency, 0, builder);
        compileAxis(builder.sampler(settings, Y), frequency, 1, builder);
        compileAxis(builder.sampler(settings, Z), frequency, 2, builder);
    }

    private static void compileAxis(
            ScalarSampler amplitude, ScalarSampler frequency, int axis, EmitterBuilder builder) {
        if (amplitude.isZero()) {
            return;
        }
        builder.need(EmitterBuilder.Need.DRIFT, EmitterBuilder.Need.AXES);
        builder.add(KernelStage.DRIFT, batch -> sway(batch, amplitude, frequency, axis));
        builder.bound(envelope -> {
            double widest = Math.abs(envelope.local[axis]) * amplitude.max(envelope.inputs);
            envelope.sway += 2 * widest;
            envelope.swaySpeed += widest * Trig.TURN * frequency.max(envelope.inputs) * RATES[1];
        });
    }

    private static void sway(ParticleBatch batch, ScalarSampler amplitude, ScalarSampler frequency, int axis) {
        int n = batch.n;
        float[] hertz = batch.scratch[0], now = batch.scratch[1], before = batch.scratch[2], phase = batch.scratch[3];
        float[] wave = batch.scratch[4], moved = batch.scratch[5], speed = batch.scratch[6];
        frequency.values(batch, batch.life, hertz);
        FloatArrays.copy(now, batch.age, n);
        FloatArrays.multiply(now, hertz, n);
        batch.ageBefore(before);
        FloatArrays.multiply(before, hertz, n);
        FloatArrays.fill(moved, 0, n);
        FloatArrays.fill(speed, 0, n);
        for (int j = 0; j < RATES.length; j++) {
            ScalarSampler.draw(batch, CHANNEL + RATES.length * axis + j, phase);
            addWave(moved, WEIGHTS[j], now, RATES[j], 0, phase, wave, n);
            addWave(moved, -WEIGHTS[j], before, RATES[j], 0, phase, wave, n);
            addWave(speed, WEIGHTS[j] * RATES[j] * (float) Trig.TURN, now, RATES[j], 0.25f, phase, wave, n);
        }
        amplitude.values(batch, batch.life, wave);
        FloatArrays.multiply(moved, wave, n);
        FloatArrays.multiply(speed, wave, n);
        FloatArrays.multiply(speed, hertz, n);
        batch.addAlong(Space.LOCAL, axis, moved, batch.shift);
        batch.addAlong(Space.LOCAL, axis, speed, batch.drift);
    }

    /** out += weight × sin(rate × turns + lead + phase). */
    private static void addWave(
            float[] out, float weight, float[] turns, float rate, float lead, float[] phase, float[] wave, int n) {
        FloatArrays.affine(wave, turns, rate, lead, n);
        FloatArrays.add(wave, phase, n);
        FloatArrays.sinTurns(wave, n);
        FloatArrays.addScaled(out, wave, weight, n);
    }
}
