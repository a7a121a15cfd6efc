package dev.emberline.tools.importer.draft;

import dev.emberline.core.param.Limits;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads numbers as the other tools, and people, write them. */
public final class NumberParser {
    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(Infinity|(\\d{1,400}+\\.?\\d{0,400}+|\\.\\d{1,400}+)([eE][+-]?\\d{1,4})?)");

    private NumberParser() {}

    /** The number in a text, held within {@link Limits#LARGEST}. */
    public static double parse(String text, Supplier<String> place) {
        String digits = text.strip();
        if (!DECIMAL.matcher(digits).matches()) {
            String hint =
                    digits.matches("[+-]?[\\d.]*,[\\d,.]+") ? "; write it with a decimal point and no commas" : "";
            throw new ImportException(place.get(), "must be a number, but is " + Notes.quoted(digits) + hint);
        }
        double number = Double.parseDouble(digits);
        // The files hold floats. Anything smaller would overflow when something is divided by it.
        return Math.abs(number) < 1e-30 ? 0 : Limits.ANY.clamp(number);
    }
}
