package dev.emberline.value;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Texts;
import java.util.List;
import java.util.stream.Collectors;

/**
 * An sRGB colour with straight alpha.
 *
 * @param packed 0xRRGGBBAA
 */
public record Rgba(int packed) {
    public static final Rgba WHITE = new Rgba(0xFFFFFFFF);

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
        String word = Texts.strip(text), digits = word.startsWith("#") ? word.substring(1) : "";
        if (!List.of(3, 4, 6, 8).contains(digits.length())
                || digits.chars().anyMatch(digit -> digit > 'f' || Character.digit(digit, 16) < 0)) {
            throw new IllegalArgumentException("must be a colour such as \"#ff8000\" or \"#ff800080\"");
        }
        if (digits.length() <= 4) {
            digits = digits.chars()
                    .mapToObj(digit -> "" + (char) digit + (char) digit)
                    .collect(Collectors.joining());
        }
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
