package dev.emberline.math;

/** Sine and cosine as polynomials: unlike {@link Math#sin}, they give the same bits on every JVM. */
public final class Trig {
    /** One turn in radians. */
    public static final double TURN = 2 * Math.PI;

    private Trig() {}

    /** The sine of an angle in turns, within 1e-11. */
    public static double sinTurns(double turns) {
        double wrapped = turns - Math.rint(turns);
        return sin(TURN * Math.copySign(0.25 - Math.abs(0.25 - Math.abs(wrapped)), wrapped));
    }

    /** out = the sine of each angle in turns plus a lead, in loops that vectorise. */
    public static void sinTurns(double[] out, double[] turns, double lead, int n) {
        for (int i = 0; i < n; i++) {
            double led = turns[i] + lead;
            out[i] = led - Math.rint(led);
        }
        for (int i = 0; i < n; i++) {
            out[i] = TURN * Math.max(Math.min(out[i], 0.5 - out[i]), -0.5 - out[i]);
        }
        for (int i = 0; i < n; i++) {
            out[i] = sin(out[i]);
        }
    }

    /** Taylor's series, for at most a quarter of a turn in radians. */
    private static double sin(double x) {
        double s = x * x;
        double tail = 1 / 362880.0 + s * (-1 / 39916800.0 + s * (1 / 6227020800.0 - s * (1 / 1307674368000.0)));
        return x * (1 + s * (-1 / 6.0 + s * (1 / 120.0 + s * (-1 / 5040.0 + s * tail))));
    }

    public static double cosTurns(double turns) {
        return sinTurns(turns + 0.25);
    }
}
