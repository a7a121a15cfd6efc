package dev.emberline.value;

/**
 * A number that may vary between particles and over time. The two-valued forms are mixed by a random number that a
 * particle draws once for each parameter.
 */
public sealed interface Scalar {
    static Scalar of(double value) {
        return new Constant(value);
    }

    static Scalar between(double min, double max) {
        return new Between(min, max);
    }

    static Scalar of(Curve curve) {
        return new Curved(curve);
    }

    static Scalar between(Curve min, Curve max) {
        return new BetweenCurves(min, max);
    }

    /** The curve that a random number of 0 picks. A constant is a flat curve. */
    Curve low();

    /** The curve that a random number of 1 picks. */
    Curve high();

    default boolean isRandom() {
        return this instanceof Between || this instanceof BetweenCurves;
    }

    default boolean isCurved() {
        return this instanceof Curved || this instanceof BetweenCurves;
    }

    /** The same form, with every value multiplied. */
    default Scalar times(double factor) {
        if (this instanceof Constant constant) {
            return of(constant.value() * factor);
        }
        if (this instanceof Between between) {
            return between(between.min() * factor, between.max() * factor);
        }
        return isRandom() ? between(low().times(factor), high().times(factor)) : of(low().times(factor));
    }

    /** One number. */
    record Constant(double value) implements Scalar {
        @Override
        public Curve low() {
            return Curve.line(value, value);
        }

        @Override
        public Curve high() {
            return low();
        }
    }

    /** A random number between two. */
    record Between(double min, double max) implements Scalar {
        @Override
        public Curve low() {
            return Curve.line(min, min);
        }

        @Override
        public Curve high() {
            return Curve.line(max, max);
        }
    }

    /** One curve. */
    record Curved(Curve curve) implements Scalar {
        @Override
        public Curve low() {
            return curve;
        }

        @Override
        public Curve high() {
            return curve;
        }
    }

    /** A random curve between two. */
    record BetweenCurves(Curve low, Curve high) implements Scalar {}
}
