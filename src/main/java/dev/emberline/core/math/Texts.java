package dev.emberline.core.math;

import java.util.ArrayList;
import java.util.List;

/** Work on text that needs no regular expression. Those would add a tenth to the WebAssembly. */
public final class Texts {
    private Texts() {}

    /** As {@code String.strip}, which Android lacks. */
    public static String strip(String text) {
        int start = 0, end = text.length();
        while (start < end && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** The parts between a separator, empty ones included. */
    public static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end; (end = text.indexOf(separator, start)) >= 0; start = end + 1) {
            parts.add(text.substring(start, end));
        }
        parts.add(text.substring(start));
        return parts;
    }

    /** How many letters a path has before its ":/": 1 for a drive, more for a scheme such as https, and otherwise 0. */
    public static int schemeLength(String path) {
        String scheme = path.substring(0, Math.max(0, path.indexOf(":/")));
        return !scheme.isEmpty()
                        && Character.isLetter(scheme.charAt(0))
                        && scheme.chars()
                                .allMatch(letter -> letter < 128
                                        && (Character.isLetterOrDigit(letter) || "_+.-".indexOf(letter) >= 0))
                ? scheme.length()
                : 0;
    }

    /** Whether it is a number with an optional sign, point and exponent of up to three digits. */
    public static boolean isDecimal(String word) {
        List<String> parts = split(word.replace('E', 'e'), 'e');
        String mantissa = unsigned(parts.get(0)), exponent = parts.size() > 1 ? unsigned(parts.get(1)) : "0";
        return parts.size() <= 2
                && mantissa.indexOf('.') == mantissa.lastIndexOf('.')
                && isDigits(mantissa.replace(".", ""))
                && isDigits(exponent)
                && exponent.length() <= 3;
    }

    private static String unsigned(String number) {
        return number.startsWith("+") || number.startsWith("-") ? number.substring(1) : number;
    }

    private static boolean isDigits(String word) {
        return !word.isEmpty() && word.chars().allMatch(letter -> letter >= '0' && letter <= '9');
    }
}
