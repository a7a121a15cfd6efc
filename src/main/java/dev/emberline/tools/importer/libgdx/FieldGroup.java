package dev.emberline.tools.importer.libgdx;

import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.NumberParser;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The {@code key: value} lines under one title. Keys match in any letter case. */
final class FieldGroup {
    private record Field(int line, String value) {}

    /** A colour's key takes four lines. */
    private static final int MOST_FIELDS = 4 * ScaledValue.MOST_KEYS + 10;

    private final String title;
    private final int line;
    private final Map<String, Field> fields = new HashMap<>();

    FieldGroup(String title, int line) {
        this.title = title;
        this.line = line;
    }

    void put(int at, String key, String value) {
        if (fields.size() == MOST_FIELDS) {
            throw new ImportException(
                    "line " + at, title + " has more than the limit of " + ScaledValue.MOST_KEYS + " keys");
        }
        if (fields.put(key.toLowerCase(Locale.ROOT), new Field(at, value)) != null) {
            throw new ImportException("line " + at, Notes.quoted(key) + " is given twice under " + title);
        }
    }

    String title() {
        return title;
    }

    Set<String> keys() {
        return fields.keySet();
    }

    /** Whether a value that can be switched off is on. */
    boolean isActive() {
        return fields.containsKey("active") ? flag("active") : !fields.isEmpty();
    }

    /** As in libGDX, anything but "true" is false. */
    boolean flag(String key) {
        return word(key).equals("true");
    }

    /** In lower case, or empty. */
    String word(String key) {
        Field field = fields.get(key.toLowerCase(Locale.ROOT));
        return field == null ? "" : field.value.toLowerCase(Locale.ROOT);
    }

    /** One of some words, of which the first is the default. */
    String choice(String key, String... options) {
        String word = word(key).isEmpty() ? options[0] : word(key);
        if (!List.of(options).contains(word)) {
            throw refusal(key, "must be one of " + String.join(", ", options) + ", but is " + Notes.quoted(word));
        }
        return word;
    }

    double number(String key) {
        // Java's float literals may end in a letter.
        return NumberParser.parse(field(key).value.replaceFirst("(?<=[\\d.])[fFdD]$", ""), () -> place(key));
    }

    /** A list such as "scaling0", "scaling1" and so on, whose length is "scalingCount". */
    double[] numbers(String key, int most) {
        int count = (int) number(key + "Count");
        if (count < 1 || count > most) {
            throw refusal(key + "Count", "must be 1 to " + most + ", but is " + count);
        }
        return IntStream.range(0, count).mapToDouble(i -> number(key + i)).toArray();
    }

    ImportException refusal(String key, String cause) {
        return new ImportException(place(key), cause);
    }

    private String place(String key) {
        return "line " + field(key).line + ", " + key;
    }

    private Field field(String key) {
        Field field = fields.get(key.toLowerCase(Locale.ROOT));
        if (field == null) {
            throw new ImportException("line " + line, title + " has no " + key);
        }
        return field;
    }
}
