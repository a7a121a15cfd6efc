package dev.emberline.value;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * A cubic Hermite curve over 0..1. Outside its keys it holds the nearest key's value.
 *
 * @param keys at least one, in ascending time
 */
public record Curve(List<Key> keys) {
    /**
     * A point on a curve.
     *
     * @param in the slope on arrival, in value per unit of time; absent for the straight line from the previous key
     * @param out the slope on leaving; absent for the straight line to the next key
     * @param step whether the value holds until the next key
     */
    public record Key(double time, double value, OptionalDouble in, OptionalDouble out, boolean step) {
        public Key {
            if (!(time >= 0 && time <= 1) || !Double.isFinite(value + in.orElse(0) + out.orElse(0))) {
                throw new IllegalArgumentException("a key needs a time in 0..1 and finite values");
            }
        }

        /** A key that straight lines join to its neighbours. */
        public static Key linear(double time, double value) {
            return new Key(time, value, OptionalDouble.empty(), OptionalDouble.empty(), false);
        }

        /** A key that the curve passes with one slope. */
        public static Key smooth(double time, double value, double slope) {
            return new Key(time, value, OptionalDouble.of(slope), OptionalDouble.of(slope), false);
        }

        public Key movedTo(double newTime, double newValue) {
            return new Key(newTime, newValue, in, out, step);
        }
    }

    public Curve {
        keys = List.copyOf(keys);
        if (keys.isEmpty()) {
            throw new IllegalArgumentException("a curve needs at least one key");
        }
        for (int i = 1; i < keys.size(); i++) {
            if (keys.get(i).time() <= keys.get(i - 1).time()) {
                throw new IllegalArgumentException("the times of a curve's keys must ascend");
            }
        }
    }

    public static Curve of(Key... keys) {
        return new Curve(List.of(keys));
    }

    /** A straight line from time 0 to time 1. */
    public static Curve line(double from, double to) {
        return of(Key.linear(0, from), Key.linear(1, to));
    }

    /** The keys, plus one for each end of 0..1 that has none. Procedural mode limits this number. */
    public int segments() {
        return keys.size()
                + (keys.get(0).time() > 0 ? 1 : 0)
                + (keys.get(keys.size() - 1).time() < 1 ? 1 : 0);
    }

    /** The curve with every value and slope multiplied. */
    public Curve times(double factor) {
        return new Curve(keys.stream()
                .map(key -> new Key(
                        key.time(),
                        key.value() * factor,
                        times(key.in(), factor),
                        times(key.out(), factor),
                        key.step()))
                .collect(Collectors.toList()));
    }

    private static OptionalDouble times(OptionalDouble slope, double factor) {
        return slope.isPresent() ? OptionalDouble.of(slope.getAsDouble() * factor) : slope;
    }
}
