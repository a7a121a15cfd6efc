package dev.emberline.core.birth;

import dev.emberline.core.compile.BurstTimes;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;

/** The births of one burst. */
final class BurstBirths extends BirthCursor {
    private static final int CHANCE = Hash.channel("emission/bursts/probability");

    private final BurstTimes times;
    private final EmitterClock clock;
    private double[] inputs = new double[0];
    private long source;
    private long until;
    private long cycle;
    private long firing;
    private long seed;

    BurstBirths(BurstTimes times, EmitterClock clock) {
        this.times = times;
        this.clock = clock;
    }

    /** Starts on the births after one instant and up to another. */
    void open(long sourceSeed, double[] inputValues, long after, long upTo) {
        source = sourceSeed;
        inputs = inputValues;
        until = upTo;
        skipTo(after + 1);
    }

    @Override
    public void next() {
        if (++burstIndex < burstSize) {
            id = (int) Hash.combine(seed, burstIndex);
        } else {
            firing++;
            settle();
        }
    }

    @Override
    public void skipTo(long target) {
        cycle = clock.cycleOf(target);
        firing = times.firstAfter(target - 1 - cycle * clock.cycle());
        settle();
    }

    /** Moves to the first firing from this one on that bears any particle. */
    private void settle() {
        instant = Nanos.NEVER;
        for (; times.count() > 0; firing++) {
            if (firing >= times.count()) {
                if (cycle >= clock.cycleOf(until)) {
                    return;
                }
                cycle++;
                firing = 0;
            }
            long offset = times.offset(firing);
            if (cycle * clock.cycle() + offset > until || (times.once && cycle > 0)) {
                return;
            }
            seed = Hash.combine(clock.seed(source, cycle), firing);
            double size = times.size.value((double) offset / clock.cycle(), (int) seed, inputs);
            if (size >= 0.5 && Hash.unit((int) seed, CHANCE) < times.probability) {
                instant = cycle * clock.cycle() + offset;
                burstSize = (int) (size + 0.5);
                burstIndex = 0;
                id = (int) Hash.combine(seed, 0);
                return;
            }
        }
    }
}
