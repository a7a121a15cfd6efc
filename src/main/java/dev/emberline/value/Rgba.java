package dev.emberline.value;

import dev.emberline.core.math.Numbers;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An sRGB colour with straight alpha.
 *
 * @param packed 0xRRGGBBAA
 */
public record Rgba(int packed) {
    public static final Rgba WHITE = new Rgba(0xFFFFFFFF);

    private static final Pattern HEX = Pattern.compile(
            "\\p{javaWhitespace}*#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})\\p{javaWhitespace}*");

    /** From components in 0..1. */
    public static Rgba of(double red, double green, double blue, double alpha) {
        return new Rgba(toByte(red) << 24 | toByte(green) << 16 | toByte(blue) << 8 | toByte(alpha));
    }

    /**
     * Reads {@code #rrggbb}, {@code #rrggbbaa}, {@code #rgb} or {@code #rgba}.
     *
     * @throws IllegalArgumentException for anything else
     */
    public static Rgba parse(String text) {
        Matcher match = HEX.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException("must be a colour such as \"#ff8000\" or \"#ff800080\"");
        }
        String digits =
                match.group(1).length() <= 4 ? match.group(1).replaceAll("\\p{XDigit}", "$0$0") : match.group(1);
        return new Rgba((int) Long.parseLong(digits.length() == 6 ? digits + "ff" : digits, 16));
    }

    /** A component in 0..1: 0 is red, 1 green, 2 blue, 3 alpha. */
    public double get(int channel) {
        return (packed >>> (24 - 8 * channel) & 0xFF) / 255.0;
    }

    public Rgba opaque() {
        return new Rgba(packed | 0xFF);
    }

    /** As {@code #rrggbbaa}. */
    @Override
    public String toString() {
        return "#" + Long.toHexString(1L << 32 | (packed & 0xFFFFFFFFL)).substring(1);
    }

    private static int toByte(double component) {
        return (int) Numbers.round(255 * Numbers.clamp(component, 0, 1));
    }
}
