package dev.emberline.core.compile;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.modules.Burst;

/** When one burst fires within a cycle. */
public final class BurstTimes {

    public final ScalarSampler size;
    public final double probability;
    public final boolean once;
    private final double first;
    private final double interval;
    private final long count;

    BurstTimes(Settings<Burst> burst, EmitterBuilder builder) {
        size = builder.sampler(burst, Burst.COUNT);
        probability = burst.get(Burst.PROBABILITY);
        once = burst.get(Burst.ONCE);
        first = burst.get(Burst.TIME);
        interval = burst.get(Burst.INTERVAL) == 0 ? 0 : Math.max(Nanos.SHORTEST_PERIOD, burst.get(Burst.INTERVAL));
        long wanted = burst.get(Burst.CYCLES) > 0 ? burst.get(Burst.CYCLES) : interval == 0 ? 1 : Long.MAX_VALUE / 2;
        count = probability == 0 || size.isZero() ? 0 : firstAfter(builder.cycle() - 1, wanted);
    }

    /** How many firings fit in a cycle. */
    public long count() {
        return count;
    }

    /** The nanoseconds from the start of the cycle to a firing. */
    public long offset(long firing) {
        return Nanos.of(first + (double) firing * interval);
    }

    /** The first firing after an offset, or {@link #count()}. */
    public long firstAfter(long offset) {
        return firstAfter(offset, count);
    }

    private long firstAfter(long offset, long limit) {
        long low = 0, high = limit;
        while (low < high) {
            long middle = (low + high) >>> 1;
            if (offset(middle) > offset) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** The most particles born in any stretch of some nanoseconds that touches at most some cycles. */
    double mostBirths(long stretch, EmitterClock clock, double[] inputs) {
        double rounds = clock.looping() ? Math.ceil((double) stretch / clock.cycle()) : 1;
        double spaced = interval == 0 ? Double.POSITIVE_INFINITY : Nanos.seconds(stretch) / interval + rounds + 1;
        return Math.max(0, Math.ceil(size.max(inputs))) * Math.min(rounds * (double) count, spaced);
    }
}
