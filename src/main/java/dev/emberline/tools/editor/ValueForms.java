package dev.emberline.tools.editor;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Slot;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.Collections;
import java.util.Comparator;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The forms of scalars and colours, and changing a value's form while keeping as much of it as fits. */
public final class ValueForms {
    /** The forms that scalars and colours share, and one for colours alone. */
    public enum Form {
        CONSTANT("Constant", "Colour"),
        RANGE("Random between two", "Random between two"),
        CURVE("Curve", "Gradient"),
        TWO_CURVES("Random between two curves", "Random between two gradients"),
        PALETTE("", "Random from a gradient");

        public final String scalarLabel;
        public final String tintLabel;

        Form(String scalarLabel, String tintLabel) {
            this.scalarLabel = scalarLabel;
            this.tintLabel = tintLabel;
        }

        public boolean hasCurves() {
            return this != CONSTANT && this != RANGE;
        }
    }

    private ValueForms() {}

    public static Form of(Scalar scalar) {
        return scalar.isCurved()
                ? (scalar.isRandom() ? Form.TWO_CURVES : Form.CURVE)
                : scalar.isRandom() ? Form.RANGE : Form.CONSTANT;
    }

    public static Form of(Tint tint) {
        if (tint instanceof Tint.Constant || tint instanceof Tint.Between) {
            return tint instanceof Tint.Constant ? Form.CONSTANT : Form.RANGE;
        }
        return tint instanceof Tint.Graded
                ? Form.CURVE
                : tint instanceof Tint.BetweenGradients ? Form.TWO_CURVES : Form.PALETTE;
    }

    public static Scalar as(Form form, Scalar scalar, Limits limits) {
        double low = limits.clamp(typical(scalar.low())), high = limits.clamp(typical(scalar.high()));
        return switch (form) {
            case CONSTANT -> Scalar.of(limits.clamp(Numbers.round((low + high) / 2, 5)));
            case RANGE -> Scalar.between(low, high);
            case CURVE, PALETTE -> Scalar.of(scalar.high());
            case TWO_CURVES -> Scalar.between(scalar.low(), scalar.high());
        };
    }

    private static double typical(Curve curve) {
        return Numbers.round(CubicSpline.of(curve).integral(1), 5);
    }

    public static Tint as(Form form, Tint tint) {

        return switch (form) {
            case CONSTANT -> Tint.of(strongest(tint.low()));
            case RANGE -> new Tint.Between(strongest(tint.low()), strongest(tint.high()));
            case CURVE ->
                Tint.of(tint instanceof Tint.Between range ? Gradient.of(range.min(), range.max()) : tint.low());
            case TWO_CURVES -> new Tint.BetweenGradients(tint.low(), tint.high());
            case PALETTE ->
                new Tint.RandomFrom(
                        GradientEdits.withShares(as(Form.CURVE, tint).low()));
        };
    }

    /** The colour where a gradient is most opaque, since many start out invisible. */
    private static Rgba strongest(Gradient gradient) {
        return GradientEdits.colorAt(
                gradient,
                Collections.max(gradient.alphas(), Comparator.comparingDouble(Gradient.AlphaStop::alpha))
                        .time());
    }

    /** The scalar with every value multiplied, held within limits. */
    public static Scalar scaled(Scalar scalar, double factor, Limits limits) {
        UnaryOperator<Curve> scale = curve -> new Curve(curve.times(factor).keys().stream()
                .map(key -> key.movedTo(key.time(), limits.clamp(Numbers.round(key.value(), 5))))
                .toList());
        return as(of(scalar), Scalar.between(scale.apply(scalar.low()), scale.apply(scalar.high())), limits);
    }

    /** The largest size of any key. */
    public static double peak(Scalar scalar) {
        return Stream.concat(scalar.low().keys().stream(), scalar.high().keys().stream())
                .mapToDouble(key -> Math.abs(key.value()))
                .max()
                .orElseThrow();
    }

    /** One of a curved scalar's curves: the low one, or the high or only one. */
    public static Slot<Curve> curve(Slot<Scalar> slot, boolean high) {
        return slot.part(
                scalar -> high ? scalar.high() : scalar.low(),
                (scalar, curve) -> !scalar.isRandom()
                        ? Scalar.of(curve)
                        : high ? Scalar.between(scalar.low(), curve) : Scalar.between(curve, scalar.high()));
    }

    /** As {@link #curve}, for a colour that has gradients. */
    public static Slot<Gradient> gradient(Slot<Tint> slot, BooleanSupplier high) {
        return slot.part(tint -> high.getAsBoolean() ? tint.high() : tint.low(), (tint, gradient) -> switch (of(tint)) {
            case TWO_CURVES ->
                high.getAsBoolean()
                        ? new Tint.BetweenGradients(tint.low(), gradient)
                        : new Tint.BetweenGradients(gradient, tint.high());
            case PALETTE -> new Tint.RandomFrom(gradient);
            case CONSTANT, RANGE, CURVE -> as(of(tint), Tint.of(gradient));
        });
    }
}
