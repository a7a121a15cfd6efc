package dev.emberline.core.birth;

import dev.emberline.core.compile.BirthPlan;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import java.util.stream.Stream;

/**
 * Who is born in an interval, and exactly when. Stepping and seeking both ask this one class, so they cannot disagree.
 * Births at one instant come by rate, then by distance, then by bursts in list order.
 */
public final class BirthSchedule extends BirthCursor {
    private final BirthPlan plan;
    private final RateBirths rate;
    private final RateBirths distance;
    private final BurstBirths[] bursts;
    /** The first {@link #active} are the rates, and then the bursts that fire in the open interval. */
    private final BirthCursor[] sources;

    private int active;
    private BirthCursor current;

    /** Births after this instant wait, though their sources have been opened further. */
    private long limit;

    final RateBirths.Meter rateMeter = new RateBirths.Meter();
    public final RateBirths.Meter distanceMeter = new RateBirths.Meter();

    /** Whether the rate over time has been changed during play, and so runs on its meter. */
    private boolean metersRate;

    public BirthSchedule(BirthPlan plan) {
        this.plan = plan;
        rate = new RateBirths(plan.rate, plan.clock);
        distance = new RateBirths(plan.distanceRate, plan.clock);
        bursts = plan.bursts.stream()
                .map(times -> new BurstBirths(times, plan.clock))
                .toArray(BurstBirths[]::new);
        Stream<BirthCursor> rates = plan.distanceRate.isZero() ? Stream.of(rate) : Stream.of(rate, distance);
        sources = Stream.concat(rates, Stream.of(bursts)).toArray(BirthCursor[]::new);
        current = rate;
    }

    public void reset() {
        metersRate = false;
        distanceMeter.cycle = -1;
    }

    /** From now on the rate's gain may change. */
    public void startMetering(long seed, double[] inputs, long now) {
        if (!metersRate) {
            rate.handOver(Hash.combine(seed, 0), plan.rate.gain(inputs), now, rateMeter);
            metersRate = true;
        }
    }

    /** The gain has settled, so births go by the schedule again. */
    public void stopMetering() {
        metersRate = false;
    }

    /** Carries on from the schedule of the same emitter before its settings changed. */
    public void takeOver(BirthSchedule old) {
        rateMeter.set(old.rateMeter);
        distanceMeter.set(old.distanceMeter);
        metersRate = old.metersRate;
    }

    /** Starts on the births of an interval in which the emitter moves at some speed. */
    public void open(long seed, double[] inputs, long from, long to, double speed) {
        if (metersRate) {
            rate.open(Hash.combine(seed, 0), plan.rate.gain(inputs), from, to, rateMeter);
        } else {
            rate.open(
                    Hash.combine(seed, 0), plan.rate.gain(inputs), EmitterClock.bornBy(from), EmitterClock.bornBy(to));
        }
        if (!plan.distanceRate.isZero()) {

            distance.open(Hash.combine(seed, 1), speed * plan.distanceRate.gain(inputs), from, to, distanceMeter);
        }
        openBursts(seed, inputs, EmitterClock.bornBy(from), EmitterClock.bornBy(to));
    }

    /** As {@link #open}, for an emitter that rides on a particle which has already covered some distance. */
    void openCarried(long seed, double[] inputs, long from, long to, double covered, double speed) {
        distance.assume(Hash.combine(seed, 1), plan.distanceRate.gain(inputs), from, covered, distanceMeter);
        open(seed, inputs, from, to, speed);
    }

    /** Starts on the bursts of the first cycle alone. */
    void openOnce(long seed, double[] inputs, long from, long to) {
        rate.instant = distance.instant = Nanos.NEVER;
        openBursts(seed, inputs, EmitterClock.bornBy(from), Math.min(EmitterClock.bornBy(to), plan.clock.cycle() - 1));
    }

    /** Holds back the open interval's births after an instant, or lets them come up to a later one than before. */
    public void limitTo(long to) {
        limit = EmitterClock.bornBy(to);
        pick();
    }

    /** The first instant of a birth that is held back, or {@link Nanos#NEVER}. */
    public long firstWaiting() {
        long first = Nanos.NEVER;
        for (int i = 0; i < active; i++) {
            first = Math.min(first, sources[i].instant);
        }
        return first;
    }

    private void openBursts(long seed, double[] inputs, long after, long until) {
        limit = Nanos.NEVER;
        active = sources.length - bursts.length;
        for (int i = 0; i < bursts.length; i++) {
            bursts[i].open(Hash.combine(seed, 2 + i), inputs, after, until);
            if (bursts[i].instant != Nanos.NEVER) {
                sources[active++] = bursts[i];
            }
        }
        pick();
    }

    /** Keeps the progress of the interval that {@link #open} started. */
    public void close() {
        if (metersRate) {
            rate.close(rateMeter);
        }
        if (!plan.distanceRate.isZero()) {
            distance.close(distanceMeter);
        }
    }

    @Override
    public void next() {
        current.next();
        // Within one firing no instant changes, so neither does the choice.
        if (current.instant == instant) {
            take(current);
        } else {
            pick();
        }
    }

    @Override
    public void skipTo(long wanted) {
        long target = Math.min(wanted, limit + 1);
        for (int i = 0; i < active; i++) {
            if (sources[i].instant < target) {
                sources[i].skipTo(target);
            }
        }
        pick();
    }

    private void pick() {
        BirthCursor first = rate;
        long earliest = rate.instant <= limit ? rate.instant : Nanos.NEVER;
        for (int i = 1; i < active; i++) {
            if (sources[i].instant <= limit && sources[i].instant < earliest - EmitterClock.TIE) {
                first = sources[i];
                earliest = first.instant;
            }
        }
        take(first);
        instant = earliest;
    }

    private void take(BirthCursor first) {
        current = first;
        instant = first.instant;
        id = first.id;
        burstIndex = first.burstIndex;
        burstSize = first.burstSize;
    }
}
