package dev.emberline.core.param;

import dev.emberline.core.math.Numbers;
import java.util.Optional;

/**
 * The numbers that a parameter accepts.
 *
 * @param aboveMin whether {@code min} itself is refused
 */
public record Limits(double min, double max, boolean aboveMin) {
    /** Large enough for any effect, and small enough that products of a few such numbers fit a float. */
    public static final double LARGEST = 1e9;

    public static final Limits ANY = new Limits(-LARGEST, LARGEST, false);

    /** Why a number is refused, if it is. */
    public Optional<String> problem(double value) {
        if (!Double.isFinite(value)) {
            return Optional.of("must be a finite number");
        }
        if (value < min || (aboveMin && value == min)) {
            return refusal(aboveMin ? "above " : "at least ", min, value);
        }
        return value > max ? refusal("at most ", max, value) : Optional.empty();
    }

    /** The nearest accepted number. */
    public double clamp(double value) {
        return Numbers.clamp(value, aboveMin ? min + 0.001 : min, max);
    }

    /** In words, or nothing if any ordinary number will do. */
    public String describe() {
        String low = Numbers.text(min), high = Numbers.text(max);
        if (max < LARGEST) {
            return aboveMin ? "above " + low + ", up to " + high : low + " to " + high;
        }
        return min <= -LARGEST ? "" : aboveMin ? "above " + low : low + " or more";
    }

    private static Optional<String> refusal(String relation, double limit, double value) {
        return Optional.of("must be " + relation + Numbers.text(limit) + ", but is " + Numbers.text(value));
    }
}
