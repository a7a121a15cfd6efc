package dev.emberline.core.math;

/** Clocks count whole nanoseconds, so that a time does not depend on the steps that led to it. */
public final class Nanos {
    public static final long SECOND = 1_000_000_000L;

    /** Later than any clock reads (73 years), and small enough to add to another time. */
    public static final long NEVER = Long.MAX_VALUE / 4;

    /** A shorter cycle or interval, in seconds, counts as this, which bounds the work. */
    public static final double SHORTEST_PERIOD = 1e-6;

    private Nanos() {}

    public static long of(double seconds) {
        return round(seconds * SECOND);
    }

    /** The nearest whole nanosecond, held within {@link #NEVER}. */
    public static long round(double nanos) {
        if (Math.abs(nanos) < 0x1p51) {
            // Every birth rounds twice. The sum leaves the whole number in the low bits, which spares a cast.
            return Double.doubleToRawLongBits(nanos + 0x1.8p52) - Double.doubleToRawLongBits(0x1.8p52);
        }
        return nanos >= NEVER ? NEVER : nanos <= -NEVER ? -NEVER : (long) Numbers.rint(nanos);
    }

    /** A stretch as a particle's seconds, or 0 if it is negative. */
    public static float elapsed(long nanos) {
        return (float) ((double) Math.max(0, nanos) * 1e-9);
    }

    /** out = the {@link #elapsed} seconds up to now from each of {@code n} instants, which ascend but for ties. */
    public static void elapsed(float[] out, int at, long[] instants, int first, long now, int n) {
        // The JIT cannot vectorise this loop, so it is kept bare. Only the last few can be negative.
        for (int i = 0; i < n; i++) {
            out[at + i] = (float) ((double) (now - instants[first + i]) * 1e-9);
        }
        for (int i = at + n - 1; i >= at && out[i] < 1e-6f; i--) {
            out[i] = Math.max(0, out[i]);
        }
    }

    public static double seconds(long nanos) {
        return (double) nanos / SECOND;
    }
}
