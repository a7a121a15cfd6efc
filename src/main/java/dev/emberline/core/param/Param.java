package dev.emberline.core.param;

import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.value.Mask;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * One parameter: its key, label, unit, default, limits and help.
 *
 * @param <M> the module or list item that it belongs to, so that it cannot be read from another's settings
 * @param <T> the type of its value
 */
public final class Param<M, T> {
    private final String key;
    private final String label;
    private final String unit;
    private final String help;
    private final String absence;
    private final Kind<T> kind;
    private final T defaultValue;
    private final Limits limits;
    private final List<Predicate<Settings<?>>> conditions;

    private Param(Builder<T> builder, String help) {
        this.key = builder.key;
        this.label = builder.label;
        this.unit = builder.unit;
        this.help = help;
        this.absence = builder.absence;
        this.kind = builder.kind;
        this.defaultValue = builder.defaultValue;
        this.limits = builder.limits;
        this.conditions = List.copyOf(builder.conditions);
    }

    public static Builder<Double> number(String key, double initial) {
        return new Builder<>(key, new Kind.Decimal(), initial);
    }

    public static Builder<Integer> integer(String key, int initial) {
        return new Builder<>(key, new Kind.Whole(), initial);
    }

    public static Builder<Boolean> flag(String key, boolean initial) {
        return new Builder<>(key, new Kind.Flag(), initial);
    }

    public static Builder<String> text(String key, Kind.Text.Role role, String initial) {
        return new Builder<>(key, new Kind.Text(role), initial);
    }

    public static Builder<Vec2> pair(String key, double x, double y) {
        return new Builder<>(key, new Kind.Pair(), new Vec2(x, y));
    }

    public static Builder<Vec3> vector(String key, Vec3 initial) {
        return new Builder<>(key, new Kind.Triple(false), initial);
    }

    public static Builder<Vec3> direction(String key, Vec3 initial) {
        return new Builder<>(key, new Kind.Triple(true), initial);
    }

    public static Builder<Rgba> color(String key, Rgba initial) {
        return new Builder<>(key, new Kind.Swatch(), initial);
    }

    public static Builder<Scalar> scalar(String key, double initial) {
        return scalar(key, Scalar.of(initial));
    }

    public static Builder<Scalar> scalar(String key, Scalar initial) {
        return new Builder<>(key, new Kind.Varying(true, true), initial);
    }

    /** A scalar that keeps its value for a particle's life: a constant or a random range. */
    public static Builder<Scalar> steady(String key, double initial) {
        return new Builder<>(key, new Kind.Varying(false, true), Scalar.of(initial));
    }

    public static Builder<Tint> tint(String key) {
        return new Builder<>(key, new Kind.Tinted(true), Tint.WHITE);
    }

    /** A scalar that is the same for every particle: a constant or one curve. */
    public static Builder<Scalar> curve(String key, double initial) {
        return new Builder<>(key, new Kind.Varying(true, false), Scalar.of(initial));
    }

    /** A tint that is the same for every particle: a colour or one gradient. */
    public static Builder<Tint> gradient(String key, Tint initial) {
        return new Builder<>(key, new Kind.Tinted(false), initial);
    }

    public static Builder<NumberList> numbers(String key) {
        return new Builder<>(key, new Kind.Series(), NumberList.EMPTY);
    }

    public static Builder<Mask> mask(String key) {
        return new Builder<>(key, new Kind.Masked(), Mask.EMPTY);
    }

    public static <E extends Enum<E>> Builder<E> choice(String key, E initial) {
        return new Builder<>(
                key, new Kind.Choice<>(List.of(initial.getDeclaringClass().getEnumConstants())), initial);
    }

    /** A choice among only some of an enum's constants. The first is the default. */
    public static <E extends Enum<E>> Builder<E> choice(String key, List<E> options) {
        return new Builder<>(key, new Kind.Choice<>(options), options.get(0));
    }

    public static Builder<InputValue> input(String key) {
        return new Builder<>(key, new Kind.InputKind(), InputValue.neutral(InputValue.Type.NUMBER));
    }

    public static Builder<Map<String, InputValue>> inputs(String key) {
        return new Builder<>(key, new Kind.InputsKind(), Map.of());
    }

    public static <E extends Enum<E>> Builder<Set<E>> choices(String key, Class<E> type) {
        return new Builder<>(key, new Kind.Choices<>(List.of(type.getEnumConstants())), Set.of());
    }

    public static <I> Builder<List<Settings<I>>> list(String key, Section<I> item) {
        return new Builder<>(key, new Kind.Items<>(item), List.of());
    }

    public static <G> Builder<Settings<G>> group(String key, Section<G> section) {
        return new Builder<>(key, new Kind.Group<>(section), section.defaults());
    }

    /** The name in files. */
    public String key() {
        return key;
    }

    /** The name on screen. */
    public String label() {
        return label;
    }

    /** Such as "s" or "m/s"; empty for a pure number. */
    public String unit() {
        return unit;
    }

    public String help() {
        return help;
    }

    /** What an optional value's row says while it has none; may be empty. */
    public String absence() {
        return absence;
    }

    public Kind<T> kind() {
        return kind;
    }

    public T defaultValue() {
        return defaultValue;
    }

    public Limits limits() {
        return limits;
    }

    /** Whether the parameter has any effect, given the others. */
    public boolean appliesTo(Settings<M> settings) {
        return conditions.stream().allMatch(condition -> condition.test(settings));
    }

    /** Why a value is refused, if it is. */
    public Optional<String> problem(T value) {
        return kind.problem(value, limits);
    }

    @Override
    public String toString() {
        return key;
    }

    /** A parameter being declared. {@link #help} ends the declaration, so none is left without help. */
    public static final class Builder<T> {
        private final String key;
        private final Kind<T> kind;
        private final T defaultValue;
        private final List<Predicate<Settings<?>>> conditions = new ArrayList<>();
        private String label;
        private String unit = "";
        private String absence = "";
        private Limits limits = Limits.ANY;

        private Builder(String key, Kind<T> kind, T defaultValue) {
            this.key = key;
            this.kind = kind;
            this.defaultValue = defaultValue;
            this.label = Names.label(key);
        }

        /** Lets the value be absent, which it is by default. Call it first. */
        public Builder<Optional<T>> optional() {
            return new Builder<>(key, new Kind.Maybe<>(kind, defaultValue), Optional.empty());
        }

        /** As {@link #optional()}, with words for its unticked box that say what applies instead. */
        public Builder<Optional<T>> optional(String instead) {
            Builder<Optional<T>> optional = optional();
            optional.absence = instead;
            return optional;
        }

        public Builder<T> label(String text) {
            label = text;
            return this;
        }

        public Builder<T> unit(String symbol) {
            unit = symbol;
            return this;
        }

        public Builder<T> range(double min, double max) {
            limits = new Limits(min, max, false);
            return this;
        }

        public Builder<T> atLeast(double min) {
            return range(min, Limits.LARGEST);
        }

        public Builder<T> above(double min) {
            limits = new Limits(min, Limits.LARGEST, true);
            return this;
        }

        /** Applies, and is shown, only while another parameter passes a test. */
        public <V> Builder<T> when(Param<?, V> other, Predicate<V> test) {
            conditions.add(settings -> test.test(settings.lookUp(other)));
            return this;
        }

        public <M> Param<M, T> help(String text) {
            return new Param<>(this, text);
        }
    }
}
