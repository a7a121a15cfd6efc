package dev.emberline.sim;

import dev.emberline.math.Hash;
import dev.emberline.math.Nanos;
import java.util.stream.Stream;

/**
 * Who is born in an interval, and exactly when. Stepping and seeking both ask this one class, so they cannot disagree.
 * Births at one instant come by rate, then by distance, then by bursts in list order.
 */
final class Schedule extends Births {
    private final BirthPlan plan;
    private final RateBirths rate;
    private final RateBirths distance;
    private final BurstBirths[] bursts;
    /** The first {@link #active} are the rates, and then the bursts that fire in the open interval. */
    private final Births[] sources;

    private int active;
    private Births current;

    final RateBirths.Meter rateMeter = new RateBirths.Meter();
    final RateBirths.Meter distanceMeter = new RateBirths.Meter();

    /** Whether the rate over time has been changed during play, and so runs on its meter. */
    private boolean metersRate;

    Schedule(BirthPlan plan) {
        this.plan = plan;
        rate = new RateBirths(plan.rate, plan.clock);
        distance = new RateBirths(plan.distanceRate, plan.clock);
        bursts = plan.bursts.stream()
                .map(firings -> new BurstBirths(firings, plan.clock))
                .toArray(BurstBirths[]::new);
        Stream<Births> rates = plan.distanceRate.isZero() ? Stream.of(rate) : Stream.of(rate, distance);
        sources = Stream.concat(rates, Stream.of(bursts)).toArray(Births[]::new);
        current = rate;
    }

    void reset() {
        metersRate = false;
        distanceMeter.cycle = -1;
    }

    /** From now on the rate's gain may change. */
    void startMetering(long seed, double[] inputs, long now) {
        if (!metersRate) {
            rate.handOver(Hash.combine(seed, 0), plan.rate.gain(inputs), now, rateMeter);
            metersRate = true;
        }
    }

    /** Carries on from the schedule of the same emitter before its settings changed. */
    void takeOver(Schedule old) {
        rateMeter.set(old.rateMeter);
        distanceMeter.set(old.distanceMeter);
        metersRate = old.metersRate;
    }

    /** Starts on the births of an interval in which the emitter moves at some speed. */
    void open(long seed, double[] inputs, long from, long to, double speed) {
        if (metersRate) {
            rate.open(Hash.combine(seed, 0), plan.rate.gain(inputs), from, to, rateMeter);
        } else {
            rate.open(Hash.combine(seed, 0), plan.rate.gain(inputs), Clock.bornBy(from), Clock.bornBy(to));
        }
        if (!plan.distanceRate.isZero()) {

            distance.open(Hash.combine(seed, 1), speed * plan.distanceRate.gain(inputs), from, to, distanceMeter);
        }
        openBursts(seed, inputs, Clock.bornBy(from), Clock.bornBy(to));
    }

    /** As {@link #open}, for an emitter that rides on a particle which has already covered some distance. */
    void openCarried(long seed, double[] inputs, long from, long to, double covered, double speed) {
        distance.assume(Hash.combine(seed, 1), plan.distanceRate.gain(inputs), from, covered, distanceMeter);
        open(seed, inputs, from, to, speed);
    }

    /** Starts on the bursts of the first cycle alone. */
    void openOnce(long seed, double[] inputs, long from, long to) {
        rate.instant = distance.instant = Nanos.NEVER;
        openBursts(seed, inputs, Clock.bornBy(from), Math.min(Clock.bornBy(to), plan.clock.cycle() - 1));
    }

    private void openBursts(long seed, double[] inputs, long after, long until) {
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
    void close() {
        if (metersRate) {
            rate.close(rateMeter);
        }
        if (!plan.distanceRate.isZero()) {
            distance.close(distanceMeter);
        }
    }

    @Override
    void next() {
        current.next();
        // Within one firing no instant changes, so neither does the choice.
        if (current.instant == instant) {
            take(current);
        } else {
            pick();
        }
    }

    @Override
    void skipTo(long target) {
        for (int i = 0; i < active; i++) {
            if (sources[i].instant < target) {
                sources[i].skipTo(target);
            }
        }
        pick();
    }

    private void pick() {
        Births first = rate;
        for (int i = 1; i < active; i++) {
            if (sources[i].instant < first.instant - Clock.TIE) {
                first = sources[i];
            }
        }
        take(first);
    }

    private void take(Births first) {
        current = first;
        instant = first.instant;
        id = first.id;
        burstIndex = first.burstIndex;
        burstSize = first.burstSize;
    }
}
