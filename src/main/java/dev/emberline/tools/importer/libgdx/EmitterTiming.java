package dev.emberline.tools.importer.libgdx;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * An emitter's cycle as libGDX runs it at 60 frames a second, which is how its author saw it. That matters for short
 * ones: it emits for whole steps, and for one more than fit.
 *
 * @param duration the file's, in seconds
 */
record EmitterTiming(double duration, double delay, boolean looping) {
    static final double STEP = 1.0 / 60;
    static final double MILLISECOND = 0.001;

    /** The share of a cycle in which a rate falls to 0. */
    private static final double EDGE = 1e-5;

    static EmitterTiming of(EmitterText text, Notes notes) {
        return new EmitterTiming(
                Math.max(MILLISECOND, seconds(text.block("Duration"), notes)),
                Math.max(0, seconds(text.block("Delay"), notes)),
                text.block("Options").flag("continuous"));
    }

    private static double seconds(FieldGroup block, Notes notes) {
        Scalar range = block.isActive() ? ScaledValue.range(block, "low") : Scalar.of(0);
        if (range.isRandom()) {
            notes.approximated(
                    block.title(), "a random one becomes its average, " + Notes.text(Scalars.mean(range)) + " ms");
        }
        return Scalars.mean(range) * MILLISECOND;
    }

    /** The frames until the timer passes the duration. */
    int steps() {
        return (int) (duration / STEP + 1e-6) + 1;
    }

    /** A loop spends one more step on starting again. */
    double emitting() {
        return (steps() + (looping ? 1 : 0)) * STEP;
    }

    /** The whole cycle. libGDX waits for the delay before every cycle, so a loop has it as a pause at its end. */
    double length() {
        return emitting() + (looping ? delay : 0);
    }

    /** Converts a curve over the file's duration to one over the whole cycle. */
    Scalar retimed(Scalar value) {
        return value.isCurved() ? Scalars.simplest(retimed(value.low(), false), retimed(value.high(), false)) : value;
    }

    /** As {@link #retimed}, and 0 during the delay. */
    Scalar rate(Scalar value) {
        return length() == emitting()
                ? retimed(value)
                : Scalars.simplest(retimed(value.low(), true), retimed(value.high(), true));
    }

    /** A birth reads its values at the end of its step, which is half a step later on average. */
    private Curve retimed(Curve curve, boolean silentAfter) {
        CubicSpline values = CubicSpline.of(curve);
        double end = emitting() / length(), lag = STEP / 2;
        TreeMap<Double, Double> points = new TreeMap<>();
        DoubleStream.concat(
                        DoubleStream.of(0),
                        curve.keys().stream().mapToDouble(key -> (key.time() * duration - lag) / length()))
                .map(time -> Numbers.round(Numbers.clamp(time, 0, 1), 5))
                .forEach(time -> points.put(time, values.value((time * length() + lag) / duration)));
        if (silentAfter) {
            double last = Math.max(0, Numbers.round(end - EDGE, 5));
            points.tailMap(last).clear();
            points.put(last, values.value(1));
            points.put(Math.min(1, Numbers.round(last + EDGE, 5)), 0.0);
        }
        return new Curve(points.entrySet().stream()
                .map(point -> Curve.Key.linear(point.getKey(), point.getValue()))
                .toList());
    }
}
