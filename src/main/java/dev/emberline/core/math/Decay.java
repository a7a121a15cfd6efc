package dev.emberline.core.math;

/**
 * Motion under linear drag, dv/dt = a − k v, through the functions φ₀(x) = e⁻ˣ and φₙ₊₁(x) = (1/n! − φₙ(x)) / x.
 *
 * <p>After a time h, with x = k h: v = v₀ φ₀ + a h φ₁, and the distance is v₀ h φ₁ + a h² φ₂. A force that grows as
 * sⁿ adds n! hⁿ⁺¹ φₙ₊₁ and n! hⁿ⁺² φₙ₊₂. Each φₙ tends to 1/n! as the drag vanishes, so nothing divides by k.
 */
public final class Decay {
    /** The highest order that a cubic force needs. */
    public static final int HIGHEST = 5;

    private static final int TERMS = 12;
    private static final double[] INVERSE_FACTORIAL = new double[HIGHEST + TERMS + 1];

    static {
        INVERSE_FACTORIAL[0] = 1;
        for (int n = 1; n < INVERSE_FACTORIAL.length; n++) {
            INVERSE_FACTORIAL[n] = INVERSE_FACTORIAL[n - 1] / n;
        }
    }

    private Decay() {}

    /** e⁻ˣ for x ≥ 0, within a relative 1e-10 and the same on every JVM. */
    public static double exp(double x) {
        if (x > 700) {
            return 0;
        }
        int halvings = (int) (x * 1.4426950408889634 + 0.5);
        double rest = x - halvings * 0.6931471805599453;
        double sum = INVERSE_FACTORIAL[9];
        for (int n = 8; n >= 0; n--) {
            sum = INVERSE_FACTORIAL[n] - rest * sum;
        }
        return sum * Double.longBitsToDouble((1023L - halvings) << 52);
    }

    /** φₙ(x) for x ≥ 0. */
    public static double phi(int order, double x) {
        // The recurrence cancels badly near 0, where the series converges fast.
        if (x < 0.5) {
            double sum = 0;
            for (int n = order + TERMS - 1; n >= order; n--) {
                sum = INVERSE_FACTORIAL[n] - x * sum;
            }
            return sum;
        }
        double phi = exp(x);
        for (int n = 0; n < order; n++) {
            phi = (INVERSE_FACTORIAL[n] - phi) / x;
        }
        return phi;
    }

    /** φₙ(x) from φₙ₊₁(x), which is cheaper than {@link #phi} and as exact in absolute terms. */
    public static double lower(int order, double x, double phiAbove) {
        return INVERSE_FACTORIAL[order] - x * phiAbove;
    }
}
