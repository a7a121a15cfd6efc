package dev.emberline.core.param;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The values of one {@link Section}'s parameters. It is immutable, and every value in it is within its limits. */
public final class Settings<M> {
    private final Section<M> section;

    /** Only values that differ from their default, so that equal settings have equal maps. */
    private final Map<Param<?, ?>, Object> values;

    private final Map<String, String> unknown;
    private final Map<String, String> annotations;

    Settings(
            Section<M> section,
            Map<Param<?, ?>, Object> values,
            Map<String, String> unknown,
            Map<String, String> annotations) {
        this.section = section;
        this.values = values;
        this.unknown = unknown;
        this.annotations = annotations;
    }

    public Section<M> section() {
        return section;
    }

    public <T> T get(Param<M, T> param) {
        return lookUp(param);
    }

    @SuppressWarnings("unchecked") // with() stores only a T under a Param<M, T>
    <T> T lookUp(Param<?, T> param) {
        return (T) values.getOrDefault(param, param.defaultValue());
    }

    public boolean isDefault(Param<M, ?> param) {
        return !values.containsKey(param);
    }

    /**
     * A copy with one value replaced.
     *
     * @throws IllegalArgumentException if the value is outside the parameter's limits
     */
    public <T> Settings<M> with(Param<M, T> param, T value) {
        param.problem(value).ifPresent(problem -> {
            throw new IllegalArgumentException(param.label() + " " + problem);
        });
        Map<Param<?, ?>, Object> changed = new HashMap<>(values);
        if (value.equals(param.defaultValue())) {
            changed.remove(param);
        } else {
            changed.put(param, value);
        }
        return new Settings<>(section, changed, unknown, annotations);
    }

    public <T> Settings<M> changed(Param<M, T> param, UnaryOperator<T> change) {
        return with(param, change.apply(get(param)));
    }

    /** Keys that this version does not know, with their values as JSON text, kept so that saving loses nothing. */
    public Map<String, String> unknown() {
        return unknown;
    }

    public Settings<M> withUnknown(Map<String, String> entries) {
        return entries.isEmpty() && unknown.isEmpty()
                ? this
                : new Settings<>(
                        section, values, Collections.unmodifiableMap(new LinkedHashMap<>(entries)), annotations);
    }

    /** The file's comments and the like, which only its reader and writer understand. They travel with these settings. */
    public Map<String, String> annotations() {
        return annotations;
    }

    public Settings<M> withAnnotations(Map<String, String> entries) {
        return new Settings<>(section, values, unknown, Collections.unmodifiableMap(new LinkedHashMap<>(entries)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Settings<?> that
                && section.path().equals(that.section.path())
                && values.equals(that.values)
                && unknown.equals(that.unknown)
                && annotations.equals(that.annotations);
    }

    @Override
    public int hashCode() {
        return Objects.hash(section.path(), values, unknown);
    }

    @Override
    public String toString() {
        return section.path() + values;
    }
}
