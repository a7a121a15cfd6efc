package dev.emberline.value;

/** A colour that may vary between particles and over time, as a {@link Scalar} does. */
public sealed interface Tint {
    Tint WHITE = of(Rgba.WHITE);

    static Tint of(Rgba color) {
        return new Constant(color);
    }

    static Tint of(Gradient gradient) {
        return new Graded(gradient);
    }

    /** The gradient that a random number of 0 picks. A constant is a flat gradient. */
    Gradient low();

    /** The gradient that a random number of 1 picks. */
    default Gradient high() {
        return low();
    }

    /** One colour. */
    record Constant(Rgba color) implements Tint {
        @Override
        public Gradient low() {
            return Gradient.of(color, color);
        }
    }

    /** A random colour between two. */
    record Between(Rgba min, Rgba max) implements Tint {
        @Override
        public Gradient low() {
            return Gradient.of(min, min);
        }

        @Override
        public Gradient high() {
            return Gradient.of(max, max);
        }
    }

    /** One gradient. */
    record Graded(Gradient gradient) implements Tint {
        @Override
        public Gradient low() {
            return gradient;
        }
    }

    /** A random gradient between two. */
    record BetweenGradients(Gradient low, Gradient high) implements Tint {}

    /** The colour at a random place in a gradient: a palette. */
    record RandomFrom(Gradient gradient) implements Tint {
        @Override
        public Gradient low() {
            return gradient;
        }
    }
}
