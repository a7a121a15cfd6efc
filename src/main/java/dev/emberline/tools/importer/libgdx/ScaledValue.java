package dev.emberline.tools.importer.libgdx;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.modules.Ending;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * libGDX's scaled value: two independent draws L and H, mixed by a curve s as L + (H − L) s, or as L + H s if it is
 * relative.
 *
 * @param keyed whether the file gives the curve more than one key. libGDX takes short cuts if not.
 */
record ScaledValue(Scalar low, Scalar high, boolean relative, Curve curve, boolean keyed) {

    static final int MOST_KEYS = 1000;

    static final ScaledValue ZERO = new ScaledValue(Scalar.of(0), Scalar.of(0), false, Curve.line(1, 1), false);

    static ScaledValue of(FieldGroup block) {
        if (!block.isActive()) {
            return ZERO;
        }
        double[] values = block.numbers("scaling", MOST_KEYS), times = timeline(block);
        if (values.length < times.length) {
            throw block.refusal("scalingCount", "must not be below timelineCount");
        }
        // Two keys at one time are a jump, which is a steep ramp here.
        TreeMap<Double, Double> points = new TreeMap<>();
        for (int i = 0; i < times.length; i++) {
            double time = points.isEmpty() || times[i] > points.lastKey()
                    ? times[i]
                    : Numbers.round(points.lastKey() + 1e-5, 5);
            if (time <= 1) {
                points.put(time, Scalars.rounded(values[i]));
            }
        }
        List<Curve.Key> keys = points.entrySet().stream()
                .map(point -> Curve.Key.linear(point.getKey(), point.getValue()))
                .toList();
        return new ScaledValue(
                range(block, "low"), range(block, "high"), block.flag("relative"), new Curve(keys), times.length > 1);
    }

    /** A block's times, within 0..1 and never falling. */
    static double[] timeline(FieldGroup block) {
        double[] times = block.numbers("timeline", MOST_KEYS);
        for (int i = 0; i < times.length; i++) {
            times[i] = Numbers.round(Numbers.clamp(times[i], i == 0 ? 0 : times[i - 1], 1), 5);
        }
        return times;
    }

    static Scalar range(FieldGroup block, String which) {
        return Scalars.range(block.number(which + "Min"), block.number(which + "Max"));
    }

    ScaledValue times(double factor) {
        return new ScaledValue(Scalars.times(low, factor), Scalars.times(high, factor), relative, curve, keyed);
    }

    ScaledValue plus(double offset) {
        return new ScaledValue(
                Scalars.affine(low, 1, offset), Scalars.affine(high, 1, relative ? 0 : offset), relative, curve, keyed);
    }

    ScaledValue absolute() {
        return new ScaledValue(low, high, false, curve, keyed);
    }

    /** With both draws cut to whole numbers, as libGDX does to a rate. */
    ScaledValue truncated() {
        UnaryOperator<Scalar> cut = range -> range.isRandom() && Scalars.max(range) >= 1
                ? Scalars.range(Math.max(0, Scalars.min(range) - 0.5), Scalars.max(range) - 0.5)
                : Scalar.of((int) Scalars.max(range));
        return new ScaledValue(cut.apply(low), cut.apply(high), relative, curve, keyed);
    }

    /** Whether the value changes over time. */
    boolean varies() {
        CubicSpline shape = CubicSpline.of(curve);
        return !shape.isFlat() && (relative ? !Scalars.is(high, 0) : low.isRandom() || !low.equals(high));
    }

    /** Whether both draws have an effect, so that one random number cannot stand for them. */
    boolean drawsTwice() {
        return low.isRandom() && high.isRandom() && hasWeight(this::lowWeight) && hasWeight(s -> s);
    }

    private boolean hasWeight(DoubleUnaryOperator weight) {
        return curve.keys().stream().anyMatch(key -> weight.applyAsDouble(key.value()) != 0);
    }

    private double lowWeight(double s) {
        return relative ? 1 : 1 - s;
    }

    /** As one scalar. That is exact unless it {@link #drawsTwice}, and has the right mean and spread at each key if so. */
    Scalar scalar() {
        return Scalars.simplest(side(-1), side(1));
    }

    /** The average over particles, at each time. */
    Scalar average() {
        return Scalars.simplest(side(0), side(0));
    }

    private Curve side(int sign) {
        double lowReach = Scalars.max(low) - Scalars.mean(low), highReach = Scalars.max(high) - Scalars.mean(high);
        boolean twice = drawsTwice();
        return new Curve(curve.keys().stream()
                .map(key -> {
                    double s = key.value(), fromLow = lowWeight(s) * lowReach, fromHigh = s * highReach;
                    double reach = twice ? Numbers.length(fromLow, fromHigh, 0) : fromLow + fromHigh;
                    double mean = lowWeight(s) * Scalars.mean(low) + s * Scalars.mean(high);
                    return Curve.Key.linear(key.time(), Numbers.round(mean + sign * reach, 9));
                })
                .toList());
    }

    /** As {@link #scalar}, with a note if that is not exact. */
    Scalar scalar(String setting, Notes notes) {
        if (drawsTwice()) {
            notes.approximated(setting, "its two random ranges become one, with the same average and spread");
        }
        return scalar();
    }

    /**
     * Sets a start value and the end value that it moves to, which is exact. The draw that a particle starts nearer to is
     * its start value.
     */
    <M> void setEnding(EmitterDraft emitter, Consumer<Scalar> start, Ending<M> ending) {
        boolean fromHigh = !relative && curve.keys().get(0).value() > 0.5;
        start.accept(fromHigh ? high : low);
        emitter.set(ending.value(), Optional.of(fromHigh ? low : high));
        emitter.set(ending.adds(), relative);
        emitter.set(
                ending.progress(), Scalars.affine(Scalars.simplest(curve, curve), fromHigh ? -1 : 1, fromHigh ? 1 : 0));
    }
}
