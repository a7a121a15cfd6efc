package dev.emberline.core.param;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The parameters of one JSON object: a module, a list item or the effect itself.
 *
 * @param path the object's place below an emitter, without list indices, such as {@code emission/bursts}
 */
public record Section<M>(String path, String label, List<Param<M, ?>> params) {
    public Section {
        params = List.copyOf(params);
    }

    public Settings<M> defaults() {
        return new Settings<>(this, Map.of(), Map.of(), Map.of());
    }

    public Optional<Param<M, ?>> find(String key) {
        for (Param<M, ?> param : params) {
            if (param.key().equals(key)) {
                return Optional.of(param);
            }
        }
        return Optional.empty();
    }
}
