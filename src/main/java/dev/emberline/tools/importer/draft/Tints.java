package dev.emberline.tools.importer.draft;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Tint;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/** Arithmetic on colours that keeps their form. */
public final class Tints {
    private Tints() {}

    /** Changes the red, green and blue, and the alpha, of every colour in a tint. */
    public static Tint map(Tint tint, UnaryOperator<Rgba> color, DoubleUnaryOperator alpha) {
        UnaryOperator<Rgba> whole = old -> {
            Rgba changed = color.apply(old);
            return Rgba.of(changed.get(0), changed.get(1), changed.get(2), alpha.applyAsDouble(old.get(3)));
        };
        UnaryOperator<Gradient> graded = old -> new Gradient(
                old.colors().stream()
                        .map(stop -> new Gradient.ColorStop(stop.time(), color.apply(stop.color())))
                        .toList(),
                old.alphas().stream()
                        .map(stop -> new Gradient.AlphaStop(
                                stop.time(), Numbers.round(Numbers.clamp(alpha.applyAsDouble(stop.alpha()), 0, 1), 3)))
                        .toList(),
                old.step());
        if (tint instanceof Tint.Constant constant) {
            return Tint.of(whole.apply(constant.color()));
        }
        if (tint instanceof Tint.Between range) {
            return new Tint.Between(whole.apply(range.min()), whole.apply(range.max()));
        }
        if (tint instanceof Tint.BetweenGradients) {
            return new Tint.BetweenGradients(graded.apply(tint.low()), graded.apply(tint.high()));
        }
        return tint instanceof Tint.RandomFrom
                ? new Tint.RandomFrom(graded.apply(tint.low()))
                : Tint.of(graded.apply(tint.low()));
    }

    /** The average of the red, green, blue or alpha, for 0 to 3, over time and over particles. */
    public static double mean(Tint tint, int channel) {
        return (CubicSpline.of(tint.low(), channel).integral(1)
                        + CubicSpline.of(tint.high(), channel).integral(1))
                / 2;
    }
}
