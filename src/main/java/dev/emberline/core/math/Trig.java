package dev.emberline.core.math;

/** Trigonometry from plain arithmetic. Unlike {@link Math#sin}, it gives the same bits on every platform. */
public final class Trig {
    /** One turn in radians. */
    public static final double TURN = 2 * Math.PI;

    private Trig() {}

    /** The sine of an angle in turns, within 1e-11. */
    public static double sinTurns(double turns) {
        double wrapped = turns - Numbers.rint(turns);
        return sin(TURN * Math.copySign(0.25 - Math.abs(0.25 - Math.abs(wrapped)), wrapped));
    }

    /** Fills an array with the cosines of some angles in turns, and replaces the angles by their sines. */
    public static void cosineAndSine(double[] turns, double[] cos, int n) {
        sinTurns(cos, turns, 0.25, n);
        sinTurns(turns, turns, 0, n);
    }

    /** out = the sine of each angle in turns plus a lead, in loops that vectorise. */
    private static void sinTurns(double[] out, double[] turns, double lead, int n) {
        for (int i = 0; i < n; i++) {
            double led = turns[i] + lead;
            out[i] = led - Math.floor(led + 0.5);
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

    /** The angle of a vector from +X in turns, from −½ to ½. */
    public static double atan2Turns(double y, double x) {
        double wide = Math.abs(x), tall = Math.abs(y);
        double tangent = wide == 0 && tall == 0 ? 0 : Math.min(wide, tall) / Math.max(wide, tall);
        // tan(a ÷ 2) = tan a ÷ (1 + √(1 + tan² a)). After two halvings, Taylor's series needs only a dozen terms.
        for (int halving = 0; halving < 2; halving++) {
            tangent /= 1 + Math.sqrt(1 + tangent * tangent);
        }
        double octant = 4 * Numbers.oddSeries(tangent, -tangent * tangent) / TURN;
        double quadrant = tall > wide ? 0.25 - octant : octant;
        return Math.copySign(x < 0 ? 0.5 - quadrant : quadrant, y);
    }

    /** The angle in turns, from 0 to ½, whose cosine is a number. That is first held within −1..1. */
    public static double acosTurns(double cosine) {
        double held = Numbers.clamp(cosine, -1, 1);
        return atan2Turns(Math.sqrt((1 - held) * (1 + held)), held);
    }

    /** As {@link #atan2Turns} within 2e-5, and several times quicker. */
    public static double roughAtan2Turns(double y, double x) {
        double ax = Math.abs(x), ay = Math.abs(y), slope = (ay - ax) / (ay + ax + 1e-12), s = slope * slope;
        double quadrant = 0.125 + slope * (0.9992150 + s * (-0.3211819 + s * (0.1462766 - s * 0.0389929))) / TURN;
        return Math.copySign(x < 0 ? 0.5 - quadrant : quadrant, y);
    }
}
