package dev.emberline.tools.importer.draft;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.DoubleUnaryOperator;

/** Arithmetic on scalars that keeps their form. */
public final class Scalars {
    /** The files hold floats, so further digits are noise: 0.100000001 was typed as 0.1. */
    private static final int DIGITS = 6;

    private Scalars() {}

    /** A range, or a constant if it has no width. */
    public static Scalar range(double one, double other) {
        return one == other ? Scalar.of(one) : Scalar.between(Math.min(one, other), Math.max(one, other));
    }

    /** The simplest scalar that lies between two curves. */
    public static Scalar simplest(Curve low, Curve high) {
        if (CubicSpline.of(low).isFlat() && CubicSpline.of(high).isFlat()) {
            return range(low.keys().get(0).value(), high.keys().get(0).value());
        }
        return low.equals(high) ? Scalar.of(low) : Scalar.between(low, high);
    }

    public static Scalar times(Scalar scalar, double factor) {
        return affine(scalar, factor, 0);
    }

    /** factor × scalar + offset. */
    public static Scalar affine(Scalar scalar, double factor, double offset) {
        return map(scalar, value -> value * factor + offset, slope -> slope * factor);
    }

    /** With its keys held within a range. */
    public static Scalar clamped(Scalar scalar, double least, double most) {
        return map(scalar, value -> Numbers.clamp(value, least, most), slope -> slope);
    }

    /** The average over time and over particles. */
    public static double mean(Scalar scalar) {
        return (CubicSpline.of(scalar.low()).integral(1)
                        + CubicSpline.of(scalar.high()).integral(1))
                / 2;
    }

    public static double max(Scalar scalar) {
        return Math.max(
                CubicSpline.of(scalar.low()).max(),
                CubicSpline.of(scalar.high()).max());
    }

    public static double min(Scalar scalar) {
        return Math.min(
                CubicSpline.of(scalar.low()).min(),
                CubicSpline.of(scalar.high()).min());
    }

    /** Whether it is one number, for every particle and at every time. */
    public static boolean is(Scalar scalar, double value) {
        return min(scalar) == value && max(scalar) == value;
    }

    public static double rounded(double value) {
        return rounded(value, DIGITS);
    }

    static double rounded(double value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits)).doubleValue();
    }

    static Scalar map(Scalar scalar, DoubleUnaryOperator values, DoubleUnaryOperator slopes) {
        if (!scalar.isCurved()) {
            return range(values.applyAsDouble(min(scalar)), values.applyAsDouble(max(scalar)));
        }
        Curve low = map(scalar.low(), values, slopes);
        return scalar.isRandom() ? Scalar.between(low, map(scalar.high(), values, slopes)) : Scalar.of(low);
    }

    private static Curve map(Curve curve, DoubleUnaryOperator values, DoubleUnaryOperator slopes) {
        return new Curve(curve.keys().stream()
                .map(key -> new Curve.Key(
                        key.time(),
                        values.applyAsDouble(key.value()),
                        key.in().stream().map(slopes).findAny(),
                        key.out().stream().map(slopes).findAny(),
                        key.step()))
                .toList());
    }
}
