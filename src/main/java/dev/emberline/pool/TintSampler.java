package dev.emberline.pool;

import dev.emberline.math.Hash;
import dev.emberline.math.Lanes;
import dev.emberline.math.Numbers;
import dev.emberline.value.Cubics;
import dev.emberline.value.Tint;

/** A {@link Tint} compiled for a parameter. */
public final class TintSampler {
    private final Cubics[] low = new Cubics[4];
    private final Cubics[] high = new Cubics[4];
    private final boolean mixed;
    private final boolean palette;
    private final int channel;

    public TintSampler(Tint tint, int channel) {
        this.mixed = !tint.low().equals(tint.high());
        this.palette = tint instanceof Tint.RandomFrom;
        this.channel = channel;
        for (int component = 0; component < 4; component++) {
            low[component] = Cubics.of(tint.low(), component);
            high[component] = Cubics.of(tint.high(), component);
        }
    }

    /** Whether a component is one number for every particle and time. */
    public boolean isFixed(int component) {
        return low[component].isFlat() && high[component].isFlat() && low[component].min() == high[component].min();
    }

    /** One component for one particle. */
    public double value(int component, double time, int id) {
        double share = mixed || palette ? Hash.unit(id, channel) : 0;
        double value = low[component].value(palette ? share : time);
        return mixed ? Numbers.mix(value, high[component].value(time), share) : value;
    }

    /** Multiplies a batch's colours. */
    public void multiply(Batch batch, float[] times, float[][] color) {
        int n = batch.n;
        float[] value = batch.spare[0], other = batch.spare[1], shares = batch.spare[2];
        if (mixed || palette) {
            Sampler.draw(batch, channel, shares);
        }
        for (int component = 0; component < 4; component++) {
            if (isFixed(component) && low[component].min() == 1) {
                continue;
            }
            low[component].values(palette ? shares : times, value, n);
            if (mixed) {
                high[component].values(times, other, n);
                Lanes.mix(value, other, shares, n);
            }
            Lanes.multiply(color[component], value, n);
        }
    }
}
