package dev.emberline.tools.editor;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what is typed into a number field: + − × ÷ and brackets, with a decimal point or comma. */
public final class Arithmetic {
    private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");
    private static final int LONGEST = 200;

    private final String text;
    private int at;

    private Arithmetic(String text) {
        this.text = text;
    }

    /** The value, or nothing if the text is no sum or has no finite value. */
    public static OptionalDouble evaluate(String typed) {
        Arithmetic parser = new Arithmetic(typed.replace(',', '.')
                .replace('−', '-')
                .replace('×', '*')
                .replace('÷', '/')
                .strip());
        double value = typed.length() > LONGEST ? Double.NaN : parser.sum();
        if (parser.at < parser.text.length() || !Double.isFinite(value)) {
            return OptionalDouble.empty();
        }
        // Twelve digits hide the binary residue of sums such as 0.1 + 0.2.
        return OptionalDouble.of(
                new BigDecimal(value).round(new MathContext(12)).doubleValue());
    }

    private double sum() {
        double value = product();
        while (true) {
            if (accept('+')) {
                value += product();
            } else if (accept('-')) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = factor();
        while (true) {
            if (accept('*')) {
                value *= factor();
            } else if (accept('/')) {
                value /= factor();
            } else {
                return value;
            }
        }
    }

    private double factor() {
        if (accept('-')) {
            return -factor();
        }
        if (accept('+')) {
            return factor();
        }
        if (accept('(')) {
            double inside = sum();
            return accept(')') ? inside : Double.NaN;
        }
        Matcher number = NUMBER.matcher(text).region(at, text.length());
        if (!number.lookingAt()) {
            return Double.NaN;
        }
        at = number.end();
        return Double.parseDouble(number.group());
    }

    private boolean accept(char symbol) {
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        boolean found = at < text.length() && text.charAt(at) == symbol;
        at += found ? 1 : 0;
        return found;
    }
}
