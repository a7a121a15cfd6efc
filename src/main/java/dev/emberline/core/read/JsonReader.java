package dev.emberline.core.read;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses JSON as people write it, with comments and trailing commas, into a plain tree of bounded size.
 *
 * <p>A JVM and a browser must refuse a damaged file in the same words, and Jackson does not compile to WebAssembly. A test holds
 * this to what Jackson accepts.
 */
public final class JsonReader {
    private static final int LONGEST_NUMBER = 1000, LONGEST_KEY = 50_000;

    private final String text;
    private final ReadReport report;
    private int at, values;

    private JsonReader(String text, ReadReport report) {
        this.text = text;
        this.report = report;
    }

    /** A repeated key is noted in the report, and parsing goes on. Broken syntax ends it. */
    public static @Nullable Object read(String text, ReadReport report) throws EffectFileException {
        JsonReader reader = new JsonReader(text, report);
        if (!reader.skipSpace()) {
            report.error(new Problem("", "is empty"));
            throw report.failure();
        }
        Object root = reader.value(1);
        if (reader.skipSpace()) {
            throw reader.broken("there is more after the end of the effect");
        }
        return root;
    }

    /** Reads an effect that another nests. It is named by a stranger's file, so nothing that is no effect is ever quoted. */
    public static Effect readNested(String text, String name) throws IOException {
        if (!text.toLowerCase(Locale.ROOT).contains(TreeReader.FORMAT)) {
            throw new IOException("is not an Emberline effect");
        }
        ReadReport report = new ReadReport(name);
        return TreeReader.read(read(text, report), report, Effect::problems);
    }

    private @Nullable Object value(int depth) throws EffectFileException {
        char first = next();
        if (++values > TreeReader.MOST_VALUES) {
            throw failure(TreeReader.TOO_MANY);
        }
        if (depth > TreeReader.DEEPEST && (first == '{' || first == '[')) {
            throw failure(TreeReader.TOO_DEEP);
        }
        if (take("true") || take("false") || take("null")) {
            return first == 'n' ? null : first == 't';
        }
        return take("{") ? object(depth) : take("[") ? array(depth) : first == '"' ? string() : number();
    }

    private List<?> array(int depth) throws EffectFileException {
        List<@Nullable Object> array = new ArrayList<>();
        while (next() != ']') {
            array.add(value(depth + 1));
            endMember(']');
        }
        at++;
        return array;
    }

    private Map<String, ?> object(int depth) throws EffectFileException {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        while (next() != '}') {
            if (next() != '"') {
                throw unexpected("a key in double quotes");
            }
            String key = string();
            if (key.length() > LONGEST_KEY) {
                throw failure("has a key longer than the limit of " + LONGEST_KEY + " letters");
            }
            if (object.containsKey(key) && report.errors.size() <= Problem.MOST_LISTED) {
                report.error(new Problem(place(), "is not valid JSON: Duplicate field '" + key + "'"));
            }
            if (next() != ':') {
                throw unexpected("a colon");
            }
            at++;
            object.put(key, value(depth + 1));
            endMember('}');
        }
        at++;
        return object;
    }

    private void endMember(char closer) throws EffectFileException {
        if (next() != closer && !take(",")) {
            throw unexpected("a comma or '" + closer + "'");
        }
    }

    private String string() throws EffectFileException {
        StringBuilder string = new StringBuilder();
        for (at++; letter() != '"'; at++) {
            if (letter() < ' ') {
                throw unexpected("a closing quote");
            }
            string.append(take("\\") ? escaped() : letter());
        }
        at++;
        return string.toString();
    }

    /** Reads what follows a backslash, and stays on its last letter. */
    private char escaped() throws EffectFileException {
        int known = "\"\\/btnfr".indexOf(letter()), code = 0;
        if (known >= 0) {
            return "\"\\/\b\t\n\f\r".charAt(known);
        }
        if (letter() != 'u') {
            throw broken("a backslash in text must be doubled; in a path, write / instead");
        }
        for (int i = 0; i < 4; i++) {
            at++;
            if (letter() > 'f' || Character.digit(letter(), 16) < 0) {
                throw unexpected("a hexadecimal digit");
            }
            code = 16 * code + Character.digit(letter(), 16);
        }
        return (char) code;
    }

    /** A whole number, and one too large for a double, stays as it was written, for the sake of an unknown key that holds it. */
    private Number number() throws EffectFileException {
        int start = at;
        String expected = take("-") ? "a digit" : "a value";
        if (!take("0")) {
            digits(expected);
        }
        int wholeEnd = at;
        if (take(".")) {
            digits("a digit");
        }
        if (take("e+") || take("e-") || take("E+") || take("E-") || take("e") || take("E")) {
            digits("a digit");
        }
        String written = text.substring(start, at);
        if (written.length() > LONGEST_NUMBER) {
            throw failure("has a number longer than the limit of " + LONGEST_NUMBER + " digits");
        }
        try {
            double value = Double.parseDouble(written);
            if (at > wholeEnd && !Double.isInfinite(value)) {
                return value;
            }
            return Math.abs(value) <= Integer.MAX_VALUE ? Integer.valueOf((int) value) : new BigDecimal(written);
        } catch (NumberFormatException exponentOverflows) {
            // No setting takes it, and its refusal names the setting.
            return new BigDecimal(written.startsWith("-") ? "-1e999" : "1e999");
        }
    }

    private void digits(String expected) throws EffectFileException {
        if (letter() < '0' || letter() > '9') {
            throw unexpected(expected);
        }
        while (at < text.length() && letter() >= '0' && letter() <= '9') {
            at++;
        }
    }

    private boolean take(String word) {
        boolean found = text.startsWith(word, at);
        at += found ? word.length() : 0;
        return found;
    }

    /** Goes past spaces and comments, and tells whether anything follows. */
    private boolean skipSpace() throws EffectFileException {
        while (at < text.length()) {
            if (" \n\r\t".indexOf(letter()) >= 0) {
                at++;
            } else if (take("//")) {
                while (at < text.length() && letter() != '\n' && letter() != '\r') {
                    skipCommentLetter();
                }
            } else if (take("/*")) {
                while (!take("*/")) {
                    skipCommentLetter();
                }
            } else {
                return true;
            }
        }
        return false;
    }

    private void skipCommentLetter() throws EffectFileException {
        if (letter() < ' ' && "\n\r\t".indexOf(letter()) < 0) {
            throw unexpected("the end of the comment");
        }
        at++;
    }

    private char next() throws EffectFileException {
        skipSpace();
        return letter();
    }

    private char letter() throws EffectFileException {
        if (at >= text.length()) {
            throw broken("the file ends too early");
        }
        return text.charAt(at);
    }

    private EffectFileException unexpected(String expected) throws EffectFileException {
        char found = letter();
        if (found == '<') {
            return broken("there is a '<' outside quotes; if a merge left its <<<<<<< marks, resolve them first");
        }
        String name = found == '\n' || found == '\r'
                ? "a line break"
                : found > ' ' && found <= '~' ? "'" + found + "'" : "the character with the code " + (int) found;
        return broken("there is " + name + " where " + expected + " should be");
    }

    private EffectFileException broken(String cause) {
        return failure("is not valid JSON: " + cause);
    }

    private EffectFileException failure(String cause) {
        report.error(new Problem(place(), cause));
        return report.failure();
    }

    private String place() {
        int line = 1, lineStart = 0;
        for (int i = 0; i < at; i++) {
            if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
                line++;
                lineStart = i + 1;
            }
        }
        return "line " + line + ", column " + (at - lineStart + 1);
    }
}
