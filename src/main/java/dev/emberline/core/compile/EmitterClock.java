package dev.emberline.core.compile;

import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;

/**
 * An emitter's own clock and cycles.
 *
 * @param offset the instant at time 0: minus the start delay, or the length of the prewarm
 * @param repeat the cycles after which births and random numbers repeat: 1 if it is seamless, or {@link Nanos#NEVER}
 */
public record EmitterClock(double speed, long offset, long cycle, boolean looping, long repeat) {
    /** Instants this close are equal, so that round numbers always tie. */
    public static final long TIE = 1;

    /** An emitter whose clock stands still must still be able to prewarm. */
    public static final double SLOWEST_WARMING = 1e-6;

    /** A clock whose cycles are all the same, or never repeat. */
    public EmitterClock(double speed, long offset, long cycle, boolean looping, boolean seamless) {
        this(speed, offset, cycle, looping, seamless ? 1 : Nanos.NEVER);
    }

    public long instant(long time) {
        return (speed == 1 ? time : Nanos.round((double) time * speedAt(time))) + offset;
    }

    /** The time at which the clock reads an instant. */
    public long time(long instant) {
        long run = instant - offset;
        return speed == 1 || run == 0 ? run : Nanos.round((double) run / speedAt(run));
    }

    /** How long a stretch of this clock lasts on the effect's. */
    public long lasting(long stretch) {
        return stretch == 0 ? 0 : Nanos.round((double) stretch / speed);
    }

    private double speedAt(long time) {
        return time < 0 ? Math.max(speed, SLOWEST_WARMING) : speed;
    }

    /** The cycle that an instant lies in. Before the first it is 0, and it stays 0 without looping. */
    public long cycleOf(long instant) {
        return looping ? Math.max(0, instant / cycle) : 0;
    }

    /** Where an instant lies in its cycle, as 0..1. */
    public double phase(long instant) {
        return Numbers.clamp((double) (looping ? instant - cycleOf(instant + TIE) * cycle : instant) / cycle, 0, 1);
    }

    /** Whether every cycle is the same. */
    public boolean seamless() {
        return repeat == 1;
    }

    /** The first cycle that a cycle is a repeat of. */
    public long turn(long cycleNumber) {
        return cycleNumber < repeat ? cycleNumber : cycleNumber % repeat;
    }

    /** The seed of a cycle's random numbers. */
    public long seed(long source, long cycleNumber) {
        return Hash.combine(source, turn(cycleNumber));
    }

    /** The last instant whose births have happened at an instant. */
    public static long bornBy(long instant) {
        return instant + TIE;
    }

    /** The last instant whose deaths have happened at an instant. It covers the deaths that tie with those births. */
    public static long deadBy(long instant) {
        return instant + 2 * TIE;
    }
}
