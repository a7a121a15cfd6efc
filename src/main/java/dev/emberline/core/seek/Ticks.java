package dev.emberline.core.seek;

import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;

/**
 * The integrator's ticks: 60 a second, or a multiple of that for emitters whose clock runs fast. Slow ones take
 * longer ticks while they prewarm, since nobody watches.
 *
 * @param repeat the ticks after which their random numbers repeat
 */
record Ticks(double length, double warmingLength, long repeat) {
    /** Ticks that are shortened, if need be, so that a whole number of them fits a period. */
    static Ticks forSpeed(double fastest, long period) {
        double usual = Nanos.SECOND / (60 * Numbers.clamp(Math.ceil(fastest), 1, 16));
        long repeat = period == Nanos.NEVER ? period : (long) Math.ceil((double) (period - EmitterClock.TIE) / usual);
        double length = period == Nanos.NEVER ? usual : (double) period / (double) repeat;
        return new Ticks(length, length / Numbers.clamp(fastest, EmitterClock.SLOWEST_WARMING, 1), repeat);
    }

    long time(long tick) {
        return Nanos.round((double) tick * (tick < 0 ? warmingLength : length));
    }

    /** The last tick at or before a time. */
    long at(long time) {
        long nearest = Numbers.round((double) time / (time < 0 ? warmingLength : length));
        return time(nearest) > time ? nearest - 1 : nearest;
    }
}
