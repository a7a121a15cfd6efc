package dev.emberline.core.param;

import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.value.Curve;
import dev.emberline.value.Mask;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The type of a parameter's value. Whatever depends on the type (reading, writing, the inspector's control, the
 * reference page) is a {@link Visitor}, so a new kind fails to compile until each of them handles it.
 */
public sealed interface Kind<T> {
    /** Calls the visitor's method for this kind. */
    <R> R accept(Visitor<R> visitor, Slot<T> slot);

    /** Why a value is refused, if it is. */
    default Optional<String> problem(T value, Limits limits) {
        return Optional.empty();
    }

    /** One method for each kind. The slot is where the value is read from or written to. */
    interface Visitor<R> {
        R decimal(Slot<Double> slot);

        R whole(Slot<Integer> slot);

        R flag(Slot<Boolean> slot);

        R text(Text.Role role, Slot<String> slot);

        R pair(Slot<Vec2> slot);

        R vector(Slot<Vec3> slot);

        R color(Slot<Rgba> slot);

        R scalar(Varying kind, Slot<Scalar> slot);

        R tint(Tinted kind, Slot<Tint> slot);

        R numbers(Slot<NumberList> slot);

        R mask(Slot<Mask> slot);

        R input(Slot<InputValue> slot);

        R inputs(Slot<Map<String, InputValue>> slot);

        <E extends Enum<E>> R choice(List<E> options, Slot<E> slot);

        <E extends Enum<E>> R choices(List<E> options, Slot<Set<E>> slot);

        <M> R list(Section<M> item, Slot<List<Settings<M>>> slot);

        <V> R optional(Maybe<V> kind, Slot<Optional<V>> slot);

        /** Unless a visitor tells them apart, a group is to it a list of one item. */
        default <M> R group(Section<M> section, Slot<Settings<M>> slot) {
            return list(section, slot.part(List::of, (old, items) -> items.isEmpty() ? old : items.get(0)));
        }
    }

    /** A plain number. */
    record Decimal() implements Kind<Double> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Double> slot) {
            return visitor.decimal(slot);
        }

        @Override
        public Optional<String> problem(Double value, Limits limits) {
            return limits.problem(value);
        }
    }

    /** A whole number. */
    record Whole() implements Kind<Integer> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Integer> slot) {
            return visitor.whole(slot);
        }

        @Override
        public Optional<String> problem(Integer value, Limits limits) {
            return limits.problem(value);
        }
    }

    /** On or off. */
    record Flag() implements Kind<Boolean> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Boolean> slot) {
            return visitor.flag(slot);
        }
    }

    /** Text, which may name something else. */
    record Text(Role role) implements Kind<String> {
        /** What the text names. */
        public enum Role {
            PLAIN,
            TEXTURE,
            EMITTER,
            PARAMETER,
            MODEL,
            MODEL_FILE,
            GROUP,
            EFFECT_FILE
        }

        @Override
        public <R> R accept(Visitor<R> visitor, Slot<String> slot) {
            return visitor.text(role, slot);
        }
    }

    /** Two numbers. */
    record Pair() implements Kind<Vec2> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Vec2> slot) {
            return visitor.pair(slot);
        }

        @Override
        public Optional<String> problem(Vec2 value, Limits limits) {
            return firstProblem(DoubleStream.of(value.x(), value.y()), limits);
        }
    }

    /** Three numbers. A direction cannot be all zeros. */
    record Triple(boolean direction) implements Kind<Vec3> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Vec3> slot) {
            return visitor.vector(slot);
        }

        @Override
        public Optional<String> problem(Vec3 value, Limits limits) {
            return direction && value.length() == 0
                    ? Optional.of("must have a direction, but is all zeros")
                    : firstProblem(DoubleStream.of(value.x(), value.y(), value.z()), limits);
        }
    }

    /** One plain colour. */
    record Swatch() implements Kind<Rgba> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Rgba> slot) {
            return visitor.color(slot);
        }
    }

    /**
     * A {@link Scalar}. The limits apply to its numbers and to its curves' keys.
     *
     * @param curves whether the curved forms are allowed
     * @param random whether the random forms are
     */
    record Varying(boolean curves, boolean random) implements Kind<Scalar> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Scalar> slot) {
            return visitor.scalar(this, slot);
        }

        @Override
        public Optional<String> problem(Scalar value, Limits limits) {
            if (value.isCurved() && !curves) {
                return Optional.of("must be a number or a range, not a curve");
            }
            if (value.isRandom() && !random) {
                return Optional.of("must be a number or one curve, not a random range");
            }
            if (value instanceof Scalar.Constant constant) {
                return limits.problem(constant.value());
            }
            Stream<Curve.Key> keys = Stream.concat(value.low().keys().stream(), value.high().keys().stream());
            return firstProblem(keys.mapToDouble(Curve.Key::value), limits);
        }
    }

    /**
     * A {@link Tint}.
     *
     * @param random whether the random forms are allowed
     */
    record Tinted(boolean random) implements Kind<Tint> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Tint> slot) {
            return visitor.tint(this, slot);
        }

        @Override
        public Optional<String> problem(Tint value, Limits limits) {
            return random || value instanceof Tint.Constant || value instanceof Tint.Graded
                    ? Optional.empty()
                    : Optional.of("must be a colour or one gradient, not a random one");
        }
    }

    /** A flat list of numbers. */
    record Series() implements Kind<NumberList> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<NumberList> slot) {
            return visitor.numbers(slot);
        }
    }

    /** A {@link Mask}. */
    record Masked() implements Kind<Mask> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Mask> slot) {
            return visitor.mask(slot);
        }
    }

    /** An {@link InputValue}. The limits apply to a number. */
    record InputKind() implements Kind<InputValue> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<InputValue> slot) {
            return visitor.input(slot);
        }

        @Override
        public Optional<String> problem(InputValue value, Limits limits) {
            return firstProblem(
                    IntStream.range(0, 3).mapToDouble(value::get),
                    value.type() == InputValue.Type.NUMBER ? limits : Limits.ANY);
        }
    }

    /** Some {@link InputValue}s by name, as one object. */
    record InputsKind() implements Kind<Map<String, InputValue>> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Map<String, InputValue>> slot) {
            return visitor.inputs(slot);
        }

        @Override
        public Optional<String> problem(Map<String, InputValue> values, Limits limits) {
            return values.values().stream()
                    .map(value -> new InputKind().problem(value, limits))
                    .filter(Optional::isPresent)
                    .findFirst()
                    .flatMap(problem -> problem);
        }
    }

    /** One constant of an enum. */
    record Choice<E extends Enum<E>>(List<E> options) implements Kind<E> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<E> slot) {
            return visitor.choice(options, slot);
        }

        @Override
        public Optional<String> problem(E value, Limits limits) {
            return options.contains(value) ? Optional.empty() : Optional.of("cannot be " + Names.key(value));
        }
    }

    /** Any of an enum's constants. */
    record Choices<E extends Enum<E>>(List<E> options) implements Kind<Set<E>> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Set<E>> slot) {
            return visitor.choices(options, slot);
        }
    }

    /** A list of items, such as bursts. An item with a {@code type} is a variant: see {@link Param.Builder#when}. */
    record Items<M>(Section<M> item) implements Kind<List<Settings<M>>> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<List<Settings<M>>> slot) {
            return visitor.list(item, slot);
        }
    }

    /** Settings that belong together, as one nested object. */
    record Group<M>(Section<M> section) implements Kind<Settings<M>> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Settings<M>> slot) {
            return visitor.group(section, slot);
        }
    }

    /**
     * A value that may be absent.
     *
     * @param initial what it becomes when a designer switches it on
     */
    record Maybe<V>(Kind<V> inner, V initial) implements Kind<Optional<V>> {
        @Override
        public <R> R accept(Visitor<R> visitor, Slot<Optional<V>> slot) {
            return visitor.optional(this, slot);
        }

        @Override
        public Optional<String> problem(Optional<V> value, Limits limits) {
            return value.flatMap(present -> inner.problem(present, limits));
        }

        /** The slot of the value inside. */
        public Slot<V> inside(Slot<Optional<V>> slot) {
            return slot.part(value -> value.orElse(initial), (old, value) -> Optional.of(value));
        }
    }

    private static Optional<String> firstProblem(DoubleStream values, Limits limits) {
        return values.mapToObj(limits::problem)
                .filter(Optional::isPresent)
                .findFirst()
                .flatMap(problem -> problem);
    }
}
