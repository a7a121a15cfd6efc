package dev.emberline.core.pool;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.value.Tint;

/** A {@link Tint} compiled for a parameter. */
public final class TintSampler {
    private final CubicSpline[] low = new CubicSpline[4];
    private final CubicSpline[] high = new CubicSpline[4];
    private final boolean mixed;
    private final boolean palette;
    private final int channel;

    public TintSampler(Tint tint, int channel) {
        this.mixed = !tint.low().equals(tint.high());
        this.palette = tint instanceof Tint.RandomFrom;
        this.channel = channel;
        for (int component = 0; component < 4; component++) {
            low[component] = CubicSpline.of(tint.low(), component);
            high[component] = CubicSpline.of(tint.high(), component);
        }
    }

    /** Whether particles can differ. */
    public boolean isRandom() {
        return mixed || palette;
    }

    /** Whether a component is one number for every particle and time. */
    public boolean isFixed(int component) {
        return low[component].isFlat() && high[component].isFlat() && low[component].min() == high[component].min();
    }

    /** One component for one particle. */
    public double value(int component, double time, int id) {
        double share = isRandom() ? Hash.unit(id, channel) : 0;
        double value = low[component].value(palette ? share : time);
        return mixed ? Numbers.mix(value, high[component].value(time), share) : value;
    }

    /** The colours for a batch. */
    public void values(ParticleBatch batch, float[] times, float[][] out) {
        draw(batch);
        for (int component = 0; component < 4; component++) {
            values(batch, component, times, out[component]);
        }
    }

    /** Multiplies a batch's colours. */
    public void multiply(ParticleBatch batch, float[] times, float[][] color) {
        draw(batch);
        for (int component = 0; component < 4; component++) {
            if (!isFixed(component) || low[component].min() != 1) {
                values(batch, component, times, batch.spare[0]);
                FloatArrays.multiply(color[component], batch.spare[0], batch.n);
            }
        }
    }

    private void draw(ParticleBatch batch) {
        if (isRandom()) {
            ScalarSampler.draw(batch, channel, batch.spare[2]);
        }
    }

    private void values(ParticleBatch batch, int component, float[] times, float[] out) {
        float[] other = batch.spare[1], shares = batch.spare[2];
        low[component].values(palette ? shares : times, out, batch.n);
        if (mixed) {
            high[component].values(times, other, batch.n);
            FloatArrays.mix(out, other, shares, batch.n);
        }
    }
}
