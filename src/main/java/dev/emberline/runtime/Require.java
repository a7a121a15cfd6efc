package dev.emberline.runtime;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.motion.ParallelFor;
import dev.emberline.jvm.ForkJoinFor;
import java.util.List;

/** Checks on what a game passes in, so that a bad number is refused at the call and never reaches a pool. */
final class Require {
    private static final int MOST_THREADS = 1024;

    private Require() {}

    static double finite(double value, String what) {
        if (!(Math.abs(value) <= Float.MAX_VALUE)) {
            throw new IllegalArgumentException(what + " must be finite, but is " + value);
        }
        return value;
    }

    static void finite(double x, double y, double z, String what) {
        finite(x, what);
        finite(y, what);
        finite(z, what);
    }

    static void direction(double x, double y, double z, String what) {
        finite(x, y, z, what);
        if (Numbers.length(x, y, z) == 0) {
            throw new IllegalArgumentException(what + " must have a direction, but is all zeros");
        }
    }

    static double notNegative(double value, String what) {
        if (finite(value, what) < 0) {
            throw new IllegalArgumentException(what + " must be at least 0, but is " + value);
        }
        return value;
    }

    static double positive(double value, String what) {
        if (finite(value, what) <= 0) {
            throw new IllegalArgumentException(what + " must be above 0, but is " + value);
        }
        return value;
    }

    static ParallelFor parallel(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException(
                    "the number of threads must be 1 to " + MOST_THREADS + ", but is " + threads);
        }
        return threads == 1 ? ParallelFor.ALONE : new ForkJoinFor(threads);
    }

    static int layer(int layer) {
        if (layer < 0 || layer >= EffectWorld.LAYERS) {
            throw new IllegalArgumentException(
                    "a layer must be 0 to " + (EffectWorld.LAYERS - 1) + ", but is " + layer);
        }
        return layer;
    }

    static int found(int index, String what, String name, List<String> names) {
        if (index < 0) {
            throw new IllegalArgumentException("there is no " + what + " called \"" + name + "\"; there are " + names);
        }
        return index;
    }
}
