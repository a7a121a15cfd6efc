package dev.emberline.tools.editor;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Param;
import dev.emberline.value.Scalar;

/** What dragging a label, or an arrow key, does to a number. One step is a pixel; an arrow key is ten. */
public record Nudge(Limits limits, boolean whole, boolean degrees) {
    public static final int ARROW_KEY = 10;

    /** With Shift, a drag or key counts for this much. */
    public static final double FINE = 0.1;

    public static Nudge of(Param<?, ?> param) {
        return new Nudge(
                param.limits(), param.kind() instanceof Kind.Whole, param.unit().startsWith("°"));
    }

    public static Nudge within(double min, double max) {
        return new Nudge(new Limits(min, max, false), false, false);
    }

    /** A step is about a hundredth of the number's own size, so that small sizes and large rates are both in reach. */
    public double apply(double start, double steps) {
        double magnitude = Math.pow(10, Math.floor(Math.log10(Math.abs(start) > 0 ? Math.abs(start) : 1)));
        double step = degrees
                ? 0.5
                : limits.max() - limits.min() <= 1 ? 0.005 : Math.max(whole ? 0.1 : 0.001, magnitude / 100);
        return limits.clamp(Numbers.round(start + steps * step, whole ? 0 : 5));
    }

    /** Moves a constant or both ends of a range, and scales curves. */
    public Scalar apply(Scalar start, double steps) {
        if (start instanceof Scalar.Constant constant) {
            return Scalar.of(apply(constant.value(), steps));
        }
        if (start instanceof Scalar.Between range) {
            double shift = apply(range.max(), steps) - range.max();
            return Scalar.between(limits.clamp(Numbers.round(range.min() + shift, 5)), apply(range.max(), steps));
        }
        return ValueForms.scaled(start, Math.pow(1.01, steps), limits);
    }

    /** The least of 1, 2 and 5 times a power of ten that is no less than a number. */
    public static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }
}
