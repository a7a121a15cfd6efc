package dev.emberline.core.curve;

/** A cubic c₀ + c₁u + c₂u² + c₃u³, stored as four numbers at an offset in an array. */
public final class Polynomial {
    private Polynomial() {}

    public static double value(double[] c, int at, double u) {
        return c[at] + u * (c[at + 1] + u * (c[at + 2] + u * c[at + 3]));
    }

    /** The integral from 0 to u. */
    public static double integral(double[] c, int at, double u) {
        return u * (c[at] + u * (c[at + 1] * 0.5 + u * (c[at + 2] * (1 / 3.0) + u * c[at + 3] * 0.25)));
    }

    /** The integral of {@link #integral} from 0 to u. */
    public static double secondIntegral(double[] c, int at, double u) {
        return u
                * u
                * (c[at] * 0.5 + u * (c[at + 1] * (1 / 6.0) + u * (c[at + 2] * (1 / 12.0) + u * c[at + 3] * 0.05)));
    }

    /** Coefficient {@code power} of the same cubic, measured from u instead of from 0. */
    public static double shifted(double[] c, int at, int power, double u) {
        return switch (power) {
            case 0 -> value(c, at, u);
            case 1 -> c[at + 1] + u * (2 * c[at + 2] + 3 * u * c[at + 3]);
            case 2 -> c[at + 2] + 3 * u * c[at + 3];
            default -> c[at + 3];
        };
    }

    /** The first place in (after, end) at which the slope is zero, or {@code end}. */
    public static double nextTurn(double[] c, int at, double after, double end) {
        double a = 3 * c[at + 3], b = 2 * c[at + 2], constant = c[at + 1];
        double discriminant = b * b - 4 * a * constant;
        if (discriminant < 0) {
            return end;
        }
        // This form of the quadratic formula does not cancel, and a division by zero fails both comparisons.
        double q = -0.5 * (b + Math.copySign(Math.sqrt(discriminant), b));
        double one = q / a, other = constant / q;
        double first = one > after && one < end ? one : end;
        return other > after && other < first ? other : first;
    }
}
