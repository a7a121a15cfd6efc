package dev.emberline.core.param;

import dev.emberline.math.Vec3;
import dev.emberline.value.Rgba;

/** What an input holds: a number, a colour or a point. */
public sealed interface InputValue {
    /** The kinds of value. */
    enum Type {
        NUMBER,
        COLOR,
        POINT
    }

    Type type();

    /** One of its four numbers, as an instance keeps them. Those that it does not need are 0. */
    double get(int component);

    /** A number, which multiplies scalars. */
    record Amount(double value) implements InputValue {
        @Override
        public Type type() {
            return Type.NUMBER;
        }

        @Override
        public double get(int component) {
            return component == 0 ? value : 0;
        }
    }

    /** A colour, which multiplies colours. */
    record Color(Rgba value) implements InputValue {
        @Override
        public Type type() {
            return Type.COLOR;
        }

        @Override
        public double get(int component) {
            return value.get(component);
        }
    }

    /** A point, which places beam targets and field centres. */
    record Point(Vec3 value) implements InputValue {
        @Override
        public Type type() {
            return Type.POINT;
        }

        @Override
        public double get(int component) {
            return component < 3 ? value.get(component) : 0;
        }
    }

    /** 1, white or the origin. */
    static InputValue neutral(Type type) {
        return switch (type) {
            case NUMBER -> new Amount(1);
            case COLOR -> new Color(Rgba.WHITE);
            case POINT -> new Point(Vec3.ZERO);
        };
    }
}
