package dev.emberline.tools.importer.unity;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.param.Limits;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads Unity's MinMaxCurve and MinMaxGradient, in their old and new encodings, and notes what they lose. */
record MinMaxReader(Notes notes) {
    private static final int CLAMP = 2;

    /** A MinMaxCurve, or the plain number that older files have in its place. */
    Scalar scalar(YamlNode node, String setting, double absent) {
        if (!node.exists() || node.isScalar()) {
            return Scalar.of(node.number(absent));
        }
        double scalar = node.number("scalar", absent);
        YamlNode low = node.get("minCurve"), high = node.get("maxCurve");
        return switch (node.whole("minMaxState", 0)) {
            case 0 -> Scalar.of(scalar);
            case 1 -> Scalar.of(curve(high, setting).times(scalar));
            case 2 ->
                Scalar.between(
                        curve(low, setting).times(scalar), curve(high, setting).times(scalar));
            case 3 ->
                node.has("minScalar")
                        ? Scalars.range(node.number("minScalar", 0), scalar)
                        : Scalars.range(scalar * firstValue(low), scalar * firstValue(high));
            default -> throw node.get("minMaxState").refusal("must be 0 to 3");
        };
    }

    /** A MinMaxCurve where we take one number. */
    double average(YamlNode node, String setting, double absent) {
        Scalar scalar = scalar(node, setting, absent);
        if (Scalars.min(scalar) != Scalars.max(scalar)) {
            notes.approximated(setting, "its average, " + Notes.text(Scalars.mean(scalar)) + ", is used");
        }
        return Scalars.mean(scalar);
    }

    private static double firstValue(YamlNode curve) {
        return curve.get("m_Curve").children().stream()
                .findFirst()
                .map(key -> key.number("value", 0))
                .orElse(1.0);
    }

    private Curve curve(YamlNode node, String setting) {
        List<YamlNode> stored = node.get("m_Curve").children();
        if (stored.size() > EffectLimits.MOST_ITEMS) {
            throw node.refusal("has more than the limit of " + EffectLimits.MOST_ITEMS + " keys");
        }
        if (stored.isEmpty()) {
            return Curve.line(0, 0);
        }
        TreeMap<Double, YamlNode> byTime = new TreeMap<>();
        for (YamlNode key : stored) {
            if (byTime.put(Numbers.round(key.number("time", 0), 6), key) != null) {
                notes.nearlyKept(setting, "of two keys at one time, the later is kept");
            }
            if (isWeighted(key, 1, "inWeight") || isWeighted(key, 2, "outWeight")) {
                notes.approximated(setting, "weighted tangents become ordinary ones");
            }
        }
        boolean partial = byTime.firstKey() > 0 || byTime.lastKey() < 1;
        if (partial && (node.whole("m_PreInfinity", CLAMP) != CLAMP || node.whole("m_PostInfinity", CLAMP) != CLAMP)) {
            notes.approximated(setting, "the curve holds its end values instead of repeating");
        }
        // Keys may lie outside 0..1, and the curve is then cut at its ends.
        return new Curve(byTime.keySet().stream()
                .map(time -> Numbers.clamp(time, 0, 1))
                .distinct()
                .map(time -> keyAt(byTime, time))
                .toList());
    }

    private static boolean isWeighted(YamlNode key, int side, String weight) {
        return (key.whole("weightedMode", 0) & side) != 0 && Math.abs(key.number(weight, 0) - 1.0 / 3) > 0.01;
    }

    private static Curve.Key keyAt(TreeMap<Double, YamlNode> keys, double time) {
        Map.Entry<Double, YamlNode> left = keys.floorEntry(time), right = keys.higherEntry(time);
        if (left == null) {
            return Curve.Key.smooth(time, keys.firstEntry().getValue().number("value", 0), 0);
        }
        double value = left.getValue().number("value", 0);
        OptionalDouble out = slope(left.getValue(), "outSlope");
        OptionalDouble in = right == null ? OptionalDouble.of(0) : slope(right.getValue(), "inSlope");
        boolean step = right != null && (out.isEmpty() || in.isEmpty());
        if (left.getKey() == time || right == null || step) {
            return new Curve.Key(time, value, slope(left.getValue(), "inSlope"), out, step);
        }
        double span = right.getKey() - left.getKey(), share = (time - left.getKey()) / span;
        CubicSpline piece = CubicSpline.of(Curve.of(
                Curve.Key.smooth(0, value, out.orElse(0) * span),
                Curve.Key.smooth(1, right.getValue().number("value", 0), in.orElse(0) * span)));
        return Curve.Key.smooth(time, piece.value(share), piece.coefficient(piece.pieceAt(share), 1, share) / span);
    }

    /** Nothing for an infinite slope, which makes a step. */
    private static OptionalDouble slope(YamlNode key, String side) {
        double slope = key.get(side).text().equals("NaN") ? Limits.LARGEST : key.number(side, 0);
        return Math.abs(slope) < Limits.LARGEST ? OptionalDouble.of(slope) : OptionalDouble.empty();
    }

    /** A MinMaxGradient. */
    Tint tint(YamlNode node, String setting) {
        return tint(node, setting, List.of(1.0, 1.0, 1.0, 1.0));
    }

    /** A MinMaxGradient, with its red, green, blue and alpha multiplied. */
    Tint tint(YamlNode node, String setting, List<Double> gain) {
        Function<YamlNode, Rgba> color = stored -> color(stored, setting, gain);
        Function<String, Gradient> gradient = key -> gradient(node.get(key), setting, color);
        return switch (node.whole("minMaxState", 0)) {
            case 0 -> Tint.of(color.apply(node.get("maxColor")));
            case 1 -> Tint.of(gradient.apply("maxGradient"));
            case 2 -> new Tint.Between(color.apply(node.get("minColor")), color.apply(node.get("maxColor")));
            case 3 -> new Tint.BetweenGradients(gradient.apply("minGradient"), gradient.apply("maxGradient"));
            case 4 -> new Tint.RandomFrom(gradient.apply("maxGradient"));
            default -> throw node.get("minMaxState").refusal("must be 0 to 4");
        };
    }

    /** Red, green, blue and alpha, from floats or from one packed number. */
    static List<Double> channels(YamlNode color) {
        return IntStream.range(0, 4)
                .mapToObj(i -> color.has("rgba")
                        ? (color.get("rgba").bits() >> (8 * i) & 0xFF) / 255.0
                        : color.number("rgba".substring(i, i + 1), 1))
                .toList();
    }

    private Rgba color(YamlNode stored, String setting, List<Double> gain) {
        List<Double> own = channels(stored);
        double[] parts =
                IntStream.range(0, 4).mapToDouble(i -> own.get(i) * gain.get(i)).toArray();
        if (DoubleStream.of(parts).anyMatch(part -> part > 1.02)) {
            notes.approximated(setting, "values above 1 are held at 1; the Glow module can brighten them");
        }
        return Rgba.of(parts[0], parts[1], parts[2], parts[3]);
    }

    private Gradient gradient(YamlNode node, String setting, Function<YamlNode, Rgba> color) {
        int mode = node.whole("m_Mode", 0);
        if (mode == 2) {
            notes.nearlyKept(setting, "the gradient blends in sRGB instead of perceptually");
        }
        boolean fixed = mode == 1;
        List<Gradient.ColorStop> colors = stops(
                node, "m_NumColorKeys", "ctime", fixed, (time, key) -> new Gradient.ColorStop(time, color.apply(key)));
        BiFunction<Double, YamlNode, Gradient.AlphaStop> alpha = (time, key) ->
                new Gradient.AlphaStop(time, Numbers.round(color.apply(key).get(3), 3));
        return new Gradient(colors, stops(node, "m_NumAlphaKeys", "atime", fixed, alpha), fixed);
    }

    /** In fixed mode Unity shows a key up to its time, and we from its time on, so each takes the time of the one before. */
    private static <S> List<S> stops(
            YamlNode node, String count, String times, boolean fixed, BiFunction<Double, YamlNode, S> stop) {
        Function<Integer, Double> time = i -> Numbers.round(Numbers.clamp(node.number(times + i, 0) / 65535, 0, 1), 4);
        List<Integer> order = IntStream.range(0, Math.min(8, node.whole(count, 0)))
                .boxed()
                .sorted(Comparator.comparing(time))
                .toList();
        return IntStream.range(0, order.size())
                .mapToObj(i -> stop.apply(
                        !fixed ? time.apply(order.get(i)) : i == 0 ? 0.0 : time.apply(order.get(i - 1)),
                        node.get("key" + order.get(i))))
                .toList();
    }
}
