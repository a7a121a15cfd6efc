package dev.emberline.tools.editor;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.value.Curve;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** What the curve editor's gestures mean. */
public final class CurveEdits {
    /** Keys keep this far apart in time, so that they can never swap or meet. */
    private static final double GAP = 0.001;

    private static final int PLACES = 4;

    /** How a curve passes through a key. */
    public enum Tangent {
        SMOOTH,
        LINEAR,
        FLAT,
        BROKEN,
        STEP
    }

    private CurveEdits() {}

    public static Map<String, Curve> presets() {
        Map<String, Curve> presets = new LinkedHashMap<>();
        presets.put("Constant 1", Curve.line(1, 1));
        presets.put("Linear 0 to 1", Curve.line(0, 1));
        presets.put("Linear 1 to 0", Curve.line(1, 0));
        presets.put("Fast rise", Curve.of(Curve.Key.smooth(0, 0, 3), Curve.Key.smooth(1, 1, 0)));
        presets.put("Slow rise", Curve.of(Curve.Key.smooth(0, 0, 0), Curve.Key.smooth(1, 1, 3)));
        presets.put("Fast fall", Curve.of(Curve.Key.smooth(0, 1, -3), Curve.Key.smooth(1, 0, 0)));
        presets.put("Slow fall", Curve.of(Curve.Key.smooth(0, 1, 0), Curve.Key.smooth(1, 0, -3)));
        presets.put("Ease in and out", Curve.of(Curve.Key.smooth(0, 0, 0), Curve.Key.smooth(1, 1, 0)));
        presets.put(
                "Pop and fade",
                Curve.of(Curve.Key.smooth(0, 0, 12), Curve.Key.smooth(0.15, 1, 0), Curve.Key.smooth(1, 0, -1)));
        presets.put(
                "Bell", Curve.of(Curve.Key.smooth(0, 0, 0), Curve.Key.smooth(0.5, 1, 0), Curve.Key.smooth(1, 0, 0)));
        return presets;
    }

    /** The index that a key added at a time would have, or nothing if there is one there already. */
    public static OptionalInt indexFor(Curve curve, double time) {
        return curve.keys().stream().anyMatch(key -> Math.abs(key.time() - time) < GAP)
                ? OptionalInt.empty()
                : OptionalInt.of((int)
                        curve.keys().stream().filter(key -> key.time() < time).count());
    }

    /** Adds a smooth key. */
    public static Curve added(Curve curve, double time, double value, Limits limits) {
        double at = Numbers.round(Numbers.clamp(time, 0, 1), PLACES);
        OptionalInt index = indexFor(curve, at);
        if (index.isEmpty()) {
            return curve;
        }
        Curve grown = new Curve(Lists.inserted(
                curve.keys(), index.getAsInt(), Curve.Key.linear(at, limits.clamp(Numbers.round(value, PLACES)))));
        return withTangent(grown, Set.of(index.getAsInt()), Tangent.SMOOTH);
    }

    /** Removes keys, but always leaves one. */
    public static Curve removed(Curve curve, Set<Integer> keys) {
        List<Curve.Key> left = IntStream.range(0, curve.keys().size())
                .filter(i -> !keys.contains(i))
                .mapToObj(curve.keys()::get)
                .toList();
        return new Curve(left.isEmpty() ? curve.keys().subList(0, 1) : left);
    }

    /** Moves keys together, as far as the others and the ends allow. */
    public static Curve moved(Curve curve, Set<Integer> selected, double later, double higher, Limits limits) {
        List<Curve.Key> keys = new ArrayList<>(curve.keys());
        double least = -1, most = 1;
        for (int i : selected) {
            double time = keys.get(i).time();
            least = selected.contains(i - 1)
                    ? least
                    : Math.max(least, Math.min(0, (i == 0 ? 0 : keys.get(i - 1).time() + GAP) - time));
            most = selected.contains(i + 1)
                    ? most
                    : Math.min(
                            most,
                            Math.max(
                                    0,
                                    (i + 1 == keys.size() ? 1 : keys.get(i + 1).time() - GAP) - time));
        }
        double shift = Numbers.clamp(later, least, most);
        for (int i : selected) {
            Curve.Key key = keys.get(i);
            double time = shift == 0 ? key.time() : Numbers.round(key.time() + shift, 9);
            keys.set(
                    i,
                    key.movedTo(
                            time, higher == 0 ? key.value() : limits.clamp(Numbers.round(key.value() + higher, 9))));
        }
        return new Curve(keys);
    }

    /** A value rounded to a grid, or with no grid to a precision that reads well. */
    public static double snapped(double value, double grid) {
        return Numbers.round(grid > 0 ? Math.rint(value / grid) * grid : value, PLACES);
    }

    public static Curve withTangent(Curve curve, Set<Integer> selected, Tangent tangent) {
        List<Curve.Key> keys = new ArrayList<>(curve.keys());
        for (int i : selected) {
            Curve.Key key = keys.get(i);
            keys.set(
                    i,
                    switch (tangent) {
                        case SMOOTH -> Curve.Key.smooth(key.time(), key.value(), smoothSlope(curve, i));
                        case LINEAR -> Curve.Key.linear(key.time(), key.value());
                        case FLAT -> Curve.Key.smooth(key.time(), key.value(), 0);
                        case BROKEN ->
                            new Curve.Key(
                                    key.time(),
                                    key.value(),
                                    OptionalDouble.of(chord(curve, i - 1)),
                                    OptionalDouble.of(chord(curve, i)),
                                    false);
                        case STEP -> new Curve.Key(key.time(), key.value(), key.in(), OptionalDouble.empty(), true);
                    });
        }
        return new Curve(keys);
    }

    public static Tangent tangentOf(Curve.Key key) {
        if (key.step() || (key.in().isEmpty() && key.out().isEmpty())) {
            return key.step() ? Tangent.STEP : Tangent.LINEAR;
        }
        return !key.in().equals(key.out())
                ? Tangent.BROKEN
                : key.in().getAsDouble() == 0 ? Tangent.FLAT : Tangent.SMOOTH;
    }

    /** The slope with which the curve leaves a key, or arrives at it. */
    public static double slope(Curve curve, int index, boolean leaving) {
        Curve.Key key = curve.keys().get(index);
        return leaving ? key.out().orElse(chord(curve, index)) : key.in().orElse(chord(curve, index - 1));
    }

    /** Sets the slope on one side of a key, and on the other too unless it is to stay broken. */
    public static Curve withSlope(Curve curve, int index, boolean leaving, double slope, boolean broken) {
        Curve.Key key = curve.keys().get(index);
        OptionalDouble given = OptionalDouble.of(Limits.ANY.clamp(Numbers.round(slope, PLACES)));
        Curve.Key changed = new Curve.Key(
                key.time(),
                key.value(),
                leaving && broken ? key.in() : given,
                !leaving && broken ? key.out() : given,
                key.step() && !leaving);
        return new Curve(Lists.replaced(curve.keys(), index, changed));
    }

    /** The harmonic mean of the two chords, which is 0 at a peak and so never overshoots. */
    private static double smoothSlope(Curve curve, int index) {
        double before = chord(curve, index - 1), after = chord(curve, index);
        return before * after > 0 ? Numbers.round(2 * before * after / (before + after), PLACES) : 0;
    }

    private static double chord(Curve curve, int from) {
        List<Curve.Key> keys = curve.keys();
        if (from < 0 || from + 1 >= keys.size()) {
            return 0;
        }
        double slope = (keys.get(from + 1).value() - keys.get(from).value())
                / (keys.get(from + 1).time() - keys.get(from).time());
        return Numbers.round(Limits.ANY.clamp(slope), PLACES);
    }
}
