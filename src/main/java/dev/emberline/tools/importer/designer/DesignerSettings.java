package dev.emberline.tools.importer.designer;

import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.NumberParser;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The settings of a Particle Designer file under their plist names, in any letter case. A missing number is 0. */
final class DesignerSettings {
    private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> asked = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    void put(String key, String value) {
        String other = values.put(key.strip(), value.strip());
        if (other != null && !other.equals(value.strip())) {
            throw new ImportException(Notes.quoted(key), "is given twice, with different values");
        }
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    String text(String key) {
        asked.add(key);
        return values.getOrDefault(key, "");
    }

    double number(String key) {
        String text = text(key);
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "", "false", "no" -> 0;
            case "true", "yes" -> 1;
            default -> NumberParser.parse(text, () -> key);
        };
    }

    /** base ± variance. */
    Scalar range(String key, String varianceKey) {
        return Scalars.range(number(key) - number(varianceKey), number(key) + number(varianceKey));
    }

    Scalar range(String key) {
        return range(key, key + "Variance");
    }

    /** The keys that nothing has read, less those that are 0 or empty. */
    List<String> unread() {
        return values.keySet().stream()
                .filter(key ->
                        !asked.contains(key) && !values.getOrDefault(key, "").matches("(?i)-?[0.]*|false"))
                .toList();
    }
}
