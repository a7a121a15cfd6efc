package dev.emberline.math;

/** Clocks count whole nanoseconds, so that a time does not depend on the steps that led to it. */
public final class Nanos {
    public static final long SECOND = 1_000_000_000L;

    /** Later than any clock reads (73 years), and small enough to add to another time. */
    public static final long NEVER = Long.MAX_VALUE / 4;

    private Nanos() {}

    public static long of(double seconds) {
        return round(seconds * SECOND);
    }

    /** The nearest whole nanosecond, held within {@link #NEVER}. */
    public static long round(double nanos) {
        return Math.max(-NEVER, Math.min(NEVER, (long) Math.rint(nanos)));
    }

    /** A stretch in seconds, or 0 if it is negative, for loops over particles. */
    public static float elapsed(long nanos) {
        // The instruction that turns a long into a double waits for its register's last value, which chains a loop's
        // rounds together. Writing the number into the mantissa of 2⁵² gives the same double without it.
        double exact = nanos >>> 52 == 0
                ? Double.longBitsToDouble(0x4330000000000000L | nanos) - 0x1p52
                : (double) Math.max(0, nanos);
        return (float) (exact * 1e-9);
    }

    public static double seconds(long nanos) {
        return (double) nanos / SECOND;
    }
}
