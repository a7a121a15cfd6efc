package dev.emberline.math;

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

    /** Rises smoothly from 0 at one edge to 1 at the other; the edges may be in either order. */
    public static double smoothstep(double zeroAt, double oneAt, double value) {
        double t = clamp((value - zeroAt) / (oneAt - zeroAt), 0, 1);
        return t * t * (3 - 2 * t);
    }

    /** Rounds to a number of decimal places. */
    public static double round(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).doubleValue();
    }

    /** The shortest decimal that reads back as the same number, the same in every locale and on every JDK. */
    public static String text(double value) {
        // Double.toString is not the shortest on Java 17, but is from Java 19 on.
        BigDecimal exact = new BigDecimal(value);
        for (int digits = 1; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits));
            if (rounded.doubleValue() == value) {
                rounded = rounded.stripTrailingZeros();
                return Math.abs(rounded.scale()) > 20 ? rounded.toString() : rounded.toPlainString();
            }
        }
    }
}
