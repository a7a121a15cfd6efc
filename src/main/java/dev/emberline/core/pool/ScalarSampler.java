package dev.emberline.core.pool;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.value.Scalar;

/** A {@link Scalar} compiled for a parameter. Its form is looked at once for a batch, never once for a particle. */
public final class ScalarSampler {
    private final CubicSpline low;
    private final CubicSpline high;
    private final boolean random;
    private final boolean flat;
    private final int channel;
    private final int[] inputs;

    /**
     * Compiles a scalar.
     *
     * @param channel which of a particle's random numbers mixes the two values
     * @param inputs the indices of the effect's inputs that multiply it
     */
    public ScalarSampler(Scalar scalar, int channel, int[] inputs) {
        this.low = CubicSpline.of(scalar.low());
        this.random = !scalar.low().equals(scalar.high());
        this.high = random ? CubicSpline.of(scalar.high()) : low;
        this.flat = low.isFlat() && high.isFlat();
        this.channel = channel;
        this.inputs = inputs.clone();
    }

    public CubicSpline low() {
        return low;
    }

    public CubicSpline high() {
        return high;
    }

    public boolean isRandom() {
        return random;
    }

    /** Whether it does not change over time. */
    public boolean isFlat() {
        return flat;
    }

    /** Whether it is one number, for every particle and whatever the inputs. */
    public boolean isFixed() {
        return isFlat() && !random && inputs.length == 0;
    }

    public boolean isZero() {
        return isFlat() && low.min() == 0 && high.min() == 0;
    }

    public boolean isOne() {
        return isFixed() && low.min() == 1;
    }

    /** The product of the inputs that multiply it. Inputs are never negative. */
    public double gain(double[] values) {
        double gain = 1;
        for (int input : inputs) {
            gain *= values[input];
        }
        return gain;
    }

    public double min(double[] values) {
        return gain(values) * Math.min(low.min(), high.min());
    }

    public double max(double[] values) {
        return gain(values) * Math.max(low.max(), high.max());
    }

    /** The largest absolute value. */
    public double magnitude(double[] values) {
        return Math.max(-min(values), max(values));
    }

    /** The share of the high value that a particle draws. */
    public float share(int id) {
        return Hash.unit(id, channel);
    }

    /** The value for one particle. */
    public double value(double time, int id, double[] values) {
        double least = flat ? low.min() : valueOf(low, time), most = flat ? high.min() : valueOf(high, time);
        double value = random ? Numbers.mix(least, most, share(id)) : least;
        return inputs.length == 0 ? value : gain(values) * value;
    }

    private static double valueOf(CubicSpline curve, double time) {
        return curve.isFlat() ? curve.min() : curve.value(time);
    }

    /** The values for a batch. */
    public void values(ParticleBatch batch, float[] times, float[] out) {
        redrawn(batch, times, out, 0);
    }

    /** As {@link #values}, with another random draw for each {@code draw}. */
    public void redrawn(ParticleBatch batch, float[] times, float[] out, int draw) {
        int n = batch.n;
        low.values(times, out, n);
        if (random) {
            float[] other = batch.spare[0], shares = batch.spare[1];
            high.values(times, other, n);
            draw(batch, channel + draw, shares);
            FloatArrays.mix(out, other, shares, n);
        }
        if (inputs.length > 0) {
            FloatArrays.affine(out, out, (float) gain(batch.step.inputs), 0, n);
        }
    }

    /** Each particle's random number on a channel. */
    public static void draw(ParticleBatch batch, int channel, float[] out) {
        int[] id = batch.id;
        for (int i = 0; i < batch.n; i++) {
            out[i] = Hash.unit(id[i], channel);
        }
    }

    /** The exact integral over each particle's span, of a value that runs over its life. */
    public void integrals(ParticleBatch batch, float[] out) {
        if (isFlat()) {
            values(batch, batch.life, out);
            FloatArrays.multiply(out, batch.span, batch.n);
            return;
        }
        int n = batch.n;
        low.integrals(batch.lifeBefore, batch.life, out, n);
        if (random) {
            high.integrals(batch.lifeBefore, batch.life, batch.spare[0], n);
            draw(batch, channel, batch.spare[1]);
            FloatArrays.mix(out, batch.spare[0], batch.spare[1], n);
        }
        FloatArrays.multiply(out, batch.lifetime, n);
        if (inputs.length > 0) {
            FloatArrays.affine(out, out, (float) gain(batch.step.inputs), 0, n);
        }
    }

    /** The exact velocity and distance that this, as an acceleration over life, adds in each particle's span. */
    public void pushes(ParticleBatch batch, boolean dragged, float[] velocity, float[] distance) {
        CurveAcceleration.over(low, batch, dragged, velocity, distance);
        if (random) {
            float[] otherVelocity = batch.spare[0], otherDistance = batch.spare[1], shares = batch.spare[2];
            CurveAcceleration.over(high, batch, dragged, otherVelocity, otherDistance);
            draw(batch, channel, shares);
            FloatArrays.mix(velocity, otherVelocity, shares, batch.n);
            FloatArrays.mix(distance, otherDistance, shares, batch.n);
        }
        float gain = (float) gain(batch.step.inputs);
        FloatArrays.affine(velocity, velocity, gain, 0, batch.n);
        FloatArrays.affine(distance, distance, gain, 0, batch.n);
    }
}
