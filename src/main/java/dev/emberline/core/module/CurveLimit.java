package dev.emberline.core.module;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The rule that a curve which is integrated has at most {@link #SEGMENTS} segments in a procedural emitter. */
public final class CurveLimit {
    public static final int SEGMENTS = 8;

    private static final int SAMPLES = 400;

    private CurveLimit() {}

    /** The segments of a scalar's longer curve. */
    public static int segments(Scalar scalar) {
        return Math.max(scalar.low().segments(), scalar.high().segments());
    }

    public static <M> void check(Settings<M> settings, Param<M, Scalar> param, EmitterBuilder builder) {
        builder.limitedCurves.add(param);
        Scalar scalar = settings.get(param);
        if (segments(scalar) > SEGMENTS) {
            String cause = "the curve has " + segments(scalar) + " segments; the limit is " + SEGMENTS;
            builder.breaks(param, cause, () -> List.of(refit(param, scalar)));
        }
    }

    private static <M> Reason.Fix refit(Param<M, Scalar> param, Scalar scalar) {
        Scalar fitted = scalar.isRandom()
                ? Scalar.between(fit(scalar.low()), fit(scalar.high()))
                : Scalar.of(fit(scalar.low()));
        double error = Math.max(error(scalar.low(), fitted.low(), true), error(scalar.high(), fitted.high(), true));
        String largest = (Numbers.text(Numbers.round(error, 3)) + " " + param.unit()).trim();
        return Reason.Fix.set("Refit to " + SEGMENTS + " segments (largest error " + largest + ")", param, fitted);
    }

    /** Drops keys one at a time, each time the one that is missed least. */
    static Curve fit(Curve curve) {
        if (curve.segments() <= SEGMENTS) {
            return curve;
        }
        Curve fitted = thinned(curve);
        while (fitted.segments() > SEGMENTS) {
            List<Curve.Key> keys = fitted.keys();
            Curve best = fitted;
            double least = Double.POSITIVE_INFINITY;
            for (int i = 1; i + 1 < keys.size(); i++) {
                Curve candidate = new Curve(Lists.removed(keys, i));
                double error = error(curve, candidate, false);
                if (error < least) {
                    least = error;
                    best = candidate;
                }
            }
            fitted = best;
        }
        return fitted;
    }

    /** At most about 64 evenly picked keys, so that fitting a very long curve stays quick. */
    private static Curve thinned(Curve curve) {
        int last = curve.keys().size() - 1, stride = last / 64 + 1;
        return new Curve(IntStream.rangeClosed(0, last)
                .filter(i -> i % stride == 0 || i == last)
                .mapToObj(curve.keys()::get)
                .collect(Lists.immutable()));
    }

    /** The largest difference between two curves, or the sum of the squared ones. */
    private static double error(Curve original, Curve fitted, boolean largest) {
        CubicSpline a = CubicSpline.of(original), b = CubicSpline.of(fitted);
        DoubleStream times = DoubleStream.concat(
                IntStream.rangeClosed(0, SAMPLES).mapToDouble(i -> (double) i / SAMPLES),
                original.keys().stream().mapToDouble(Curve.Key::time));
        DoubleStream gaps = times.map(time -> Math.abs(a.value(time) - b.value(time)));
        return largest ? gaps.max().orElse(0) : gaps.map(gap -> gap * gap).reduce(0, Double::sum);
    }
}
