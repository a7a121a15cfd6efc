package dev.emberline.core.math;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Small arithmetic that Java 17 lacks. */
public final class Numbers {
    private Numbers() {}

    public static double clamp(double value, double low, double high) {
        return value < low ? low : value > high ? high : value;
    }

    public static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }

    public static double fraction(double value) {
        return value - Math.floor(value);
    }

    public static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** The cube root of a number that is not negative, with the same bits on every platform. */
    public static double cbrt(double value) {
        if (value == 0) {
            return 0;
        }
        // A third of the exponent is within 4% of the root, and each of Halley's steps triples the correct digits.
        double root = Double.longBitsToDouble(Double.doubleToLongBits(value) / 3 + 0x2A9F7893L * (1L << 32));
        for (int step = 0; step < 3; step++) {
            double cube = root * root * root;
            root *= (cube + 2 * value) / (2 * cube + value);
        }
        return root;
    }

    /** The natural logarithm of a number above 0, with the same bits on every platform. */
    public static double log(double value) {
        // With value = m × 2ᵉ and m near 1, ln m = 2 artanh((m − 1) ÷ (m + 1)).
        int exponent = Math.getExponent(value * Math.sqrt(2));
        double near = value * Double.longBitsToDouble((1023L - exponent) << 52), ratio = (near - 1) / (near + 1);
        return exponent * 0.6931471805599453 + 2 * oddSeries(ratio, ratio * ratio);
    }

    /** x (1 + s ÷ 3 + s² ÷ 5 + …), for |s| up to 0.04. It is the arctangent for s = −x², and the area tangent for s = x². */
    static double oddSeries(double x, double s) {
        double sum = 0;
        for (int odd = 23; odd > 0; odd -= 2) {
            sum = 1.0 / odd + s * sum;
        }
        return x * sum;
    }

    /** Rises smoothly from 0 at one edge to 1 at the other; the edges may be in either order. */
    public static double smoothstep(double zeroAt, double oneAt, double value) {
        double t = clamp((value - zeroAt) / (oneAt - zeroAt), 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** As {@link Math#rint}, whose ties TeaVM rounds away from zero. Adding 2⁵² leaves no room for a fraction. */
    public static double rint(double value) {
        double size = Math.abs(value);
        return size < 0x1p52 ? Math.copySign((size + 0x1p52) - 0x1p52, value) : value;
    }

    /** As {@link Math#round(double)}, whose ties TeaVM rounds away from zero. */
    public static long round(double value) {
        double below = Math.floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    /** The gap from the size of a finite number to the next double, which TeaVM's {@link Math#ulp(double)} gets wrong. */
    public static double ulp(double value) {
        double size = Math.abs(value);
        return Double.longBitsToDouble(Double.doubleToLongBits(size) + 1) - size;
    }

    /** Rounds to a number of decimal places. */
    public static double round(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).doubleValue();
    }

    /** The shortest decimal that reads back as the same number, the same in every locale and on every JDK. */
    public static String text(double value) {
        // Double.toString is not the shortest on Java 17, but is from Java 19 on.
        // Two decimals of up to 15 digits never read as the same double, so a short one needs no search.
        BigDecimal exact = new BigDecimal(value);
        int given = BigDecimal.valueOf(value).stripTrailingZeros().precision();
        for (int digits = given <= 15 && Math.abs(value) >= Double.MIN_NORMAL ? given : 1; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits));
            if (rounded.doubleValue() == value) {
                rounded = rounded.stripTrailingZeros();
                return Math.abs(rounded.scale()) > 20 ? rounded.toString() : rounded.toPlainString();
            }
        }
    }
}
