package dev.emberline.sim;

import dev.emberline.math.Nanos;
import dev.emberline.math.Numbers;

/**
 * The integrator's ticks: 60 a second, or a multiple of that for a family whose clock runs fast. A slow family takes
 * longer ticks while it prewarms, since nobody watches.
 */
record Ticks(double length, double warmingLength) {
    static Ticks forSpeed(double fastest) {
        double length = Nanos.SECOND / (60 * Numbers.clamp(Math.ceil(fastest), 1, 16));
        return new Ticks(length, length / Numbers.clamp(fastest, Clock.SLOWEST_WARMING, 1));
    }

    long time(long tick) {
        return Nanos.round((double) tick * (tick < 0 ? warmingLength : length));
    }

    /** The last tick at or before a time. */
    long at(long time) {
        long nearest = Math.round((double) time / (time < 0 ? warmingLength : length));
        return time(nearest) > time ? nearest - 1 : nearest;
    }
}
