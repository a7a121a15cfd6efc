package dev.emberline.core.birth;

import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.pool.ScalarSampler;

/**
 * Births by rate: one each time that progress = origin + gain × ∫ rate crosses a whole number within a cycle.
 *
 * <p>A <em>scheduled</em> rate works out any cycle's origin from the cycle's number, so it has no state and can start
 * anywhere. A <em>metered</em> one has a gain that changes as it runs (the emitter's speed, or an input set during
 * play), so it carries its progress from one interval to the next in a {@link Meter}.
 */
public final class RateBirths extends BirthCursor {
    /** How far a metered rate has got. */
    public static final class Meter {
        long cycle = -1;
        double progress;
        long born;

        public void set(Meter other) {
            cycle = other.cycle;
            progress = other.progress;
            born = other.born;
        }
    }

    private static final int REMAINDER = Hash.channel("emission/remainder");

    /** Rounding in a path's length must not postpone a birth that is due at the very end of an interval. */
    private static final double METER_SLACK = 1e-7;

    private final ScalarSampler rate;
    private final EmitterClock clock;
    private final RateIntegral profile;
    private final boolean carries;

    private boolean metered;
    private long source;
    private double gain;
    private long from;
    private long until;
    private long cycle;
    private long seed;
    private double origin;
    private long index;
    private long last;

    /** The origin and the last birth of the cycle that was entered last. Every copy of a follower enters it again for each birth. */
    private long sharedTurn = -1, sharedLast;

    private double sharedTotal, sharedOrigin;

    RateBirths(ScalarSampler rate, EmitterClock clock) {
        this.rate = rate;
        this.clock = clock;
        profile = new RateIntegral(rate, clock.cycle());
        carries = !rate.isRandom() && !clock.seamless();
    }

    /** Starts on the scheduled births after one instant and up to another. */
    void open(long sourceSeed, double multiplier, long after, long upTo) {
        start(false, sourceSeed, multiplier, Long.MIN_VALUE, upTo);
        if (upTo > after && upTo >= 0 && gain > 0) {
            skipTo(after + 1);
        }
    }

    /** Starts on the metered births of an interval. */
    void open(long sourceSeed, double multiplier, long start, long end, Meter meter) {
        start(true, sourceSeed, multiplier, start, end);
        enter(clock.cycleOf(start), 0);
        if (meter.cycle == cycle) {
            origin = meter.progress;
            index = meter.born + 1;
        }
        origin -= gain * areaAt(start);
        last = meteredLast();
        settle();
    }

    private void start(boolean isMetered, long sourceSeed, double multiplier, long start, long end) {
        metered = isMetered;
        source = sourceSeed;
        gain = multiplier;
        from = start;
        until = end;
        instant = Nanos.NEVER;
    }

    /** Writes the progress at the end of the metered interval. */
    void close(Meter meter) {
        while (cycle < clock.cycleOf(until)) {
            enterNext();
        }
        meter.cycle = cycle;
        meter.progress = origin + gain * areaAt(until);
        meter.born = last;
    }

    /** Sets a meter to where the schedule stands at an instant, so that metering can take over without a gap. */
    void handOver(long sourceSeed, double multiplier, long now, Meter meter) {
        start(false, sourceSeed, multiplier, Long.MIN_VALUE, now);
        enter(clock.cycleOf(now), 0);
        moveAfter(EmitterClock.bornBy(now));
        meter.cycle = cycle;
        meter.progress = origin + gain * areaAt(now);
        meter.born = index - 1;
    }

    /** Sets a meter as if the present rate had held over a distance already covered. */
    void assume(long sourceSeed, double multiplier, long now, double covered, Meter meter) {
        meter.cycle = clock.cycleOf(now);
        int draw = (int) clock.seed(sourceSeed, meter.cycle);
        double perUnit =
                Numbers.mix(rate.low().value(clock.phase(now)), rate.high().value(clock.phase(now)), rate.share(draw));
        meter.progress = multiplier * Math.max(0, perUnit) * covered;
        meter.born = (long) (meter.progress + METER_SLACK);
    }

    @Override
    public void next() {
        index++;
        settle();
    }

    @Override
    public void skipTo(long target) {
        if (target > until) {
            instant = Nanos.NEVER;
            return;
        }
        long wanted = clock.cycleOf(target - 1);
        if (!metered) {
            enter(wanted, 0);
        }
        while (cycle < wanted) {
            enterNext();
        }
        moveAfter(target - 1);
        settle();
    }

    /** Moves on, within the cycle, to the first birth after an instant. */
    private void moveAfter(long after) {
        long lowest = index, guess = Math.max(lowest, Math.min(last + 1, (long) (origin + gain * areaAt(after))));
        index = guess;
        while (index <= last && instantOf(index) <= after) {
            index++;
        }
        while (index <= guess && index > lowest && instantOf(index - 1) > after) {
            index--;
        }
    }

    private void enter(long number, double carried) {
        cycle = number;
        seed = clock.seed(source, number);
        profile.mix(rate.isRandom() ? rate.share((int) seed) : 0);
        index = 1;
        double total = gain * profile.total();
        long turn = clock.turn(number);
        if (carries && !metered) {
            if (turn != sharedTurn || total != sharedTotal) {
                long before = whole((double) turn * total, total);
                sharedOrigin = (double) turn * total - (double) before;
                sharedLast = whole((double) (turn + 1) * total, total) - before;
                sharedTurn = turn;
                sharedTotal = total;
            }
            origin = sharedOrigin;
            last = sharedLast;
        } else {
            origin = carries && turn > 0 ? carried : rate.isRandom() ? Hash.unit((int) seed, REMAINDER) : 0;
            last = metered ? meteredLast() : whole(origin + total, total);
        }
    }

    private void enterNext() {
        double total = gain * profile.total();
        // A slow scheduled rate jumps over the cycles in which nothing is born.
        long jump = carries && !metered
                ? (long) Math.min(((double) last + 1 - origin) / total, (double) until / clock.cycle() + 2) - 1
                : 1;
        enter(cycle + Math.max(1, jump), origin + total - (double) last);
    }

    /** The births that some progress amounts to, counting one that is due within a nanosecond. */
    private long whole(double progress, double total) {
        return (long) (progress + Math.max(1e-9, total / clock.cycle()) + 4 * Numbers.ulp(progress));
    }

    private long meteredLast() {
        return Math.max(index - 1, (long) (origin + gain * areaAt(until) + METER_SLACK));
    }

    private double areaAt(long at) {
        return profile.area((double) (at - cycle * clock.cycle()) / clock.cycle());
    }

    private long instantOf(long birth) {
        long at = cycle * clock.cycle() + Nanos.round(profile.phase(((double) birth - origin) / gain) * clock.cycle());
        return metered ? Math.max(from, Math.min(until, at)) : at;
    }

    private void settle() {
        instant = Nanos.NEVER;
        while (index > last) {
            boolean barren = !metered && (carries ? profile.total() == 0 : clock.seamless() && last == 0);
            if (barren || cycle >= clock.cycleOf(until)) {
                return;
            }
            enterNext();
        }
        long at = instantOf(index);
        if (at <= until) {
            instant = at;
            id = (int) Hash.combine(seed, index);
        }
    }
}
