package dev.emberline.tools.file;

import com.fasterxml.jackson.core.JsonPointer;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.core.read.JsonReader;
import dev.emberline.core.read.JsonText;
import dev.emberline.core.read.ReadReport;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds values in plain trees, and in JSON text that is known to be valid. */
final class JsonTrees {
    private JsonTrees() {}

    static @Nullable Object parse(String json) {
        try {
            return JsonReader.read(json, new ReadReport(""));
        } catch (EffectFileException invalid) {
            throw new UncheckedIOException(invalid);
        }
    }

    /** The value at a JSON Pointer as JSON text, if there is one. */
    static Optional<String> textAt(@Nullable Object tree, String place) {
        Object value = tree;
        for (JsonPointer rest = JsonPointer.compile(place); !rest.matches(); rest = rest.tail()) {
            int index = rest.getMatchingIndex();
            if (value instanceof Map<?, ?> object && object.containsKey(rest.getMatchingProperty())) {
                value = object.get(rest.getMatchingProperty());
            } else if (value instanceof List<?> list && index >= 0 && index < list.size()) {
                value = list.get(index);
            } else {
                return Optional.empty();
            }
        }
        return Optional.of(JsonText.of(value));
    }
}
