package dev.emberline.core.read;

import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Reads scalars, curves, colours and gradients. */
final class ValueReader {
    private static final Limits UNIT = new Limits(0, 1, false);
    private static final List<List<String>> SCALAR_FORMS =
            List.of(List.of("min", "max"), List.of("curve"), List.of("minCurve", "maxCurve"));
    private static final List<List<String>> TINT_FORMS = List.of(
            List.of("min", "max"), List.of("gradient"), List.of("minGradient", "maxGradient"), List.of("randomFrom"));

    private final ReadReport report;

    ValueReader(ReadReport report) {
        this.report = report;
    }

    Scalar scalar(TreeValue node) {
        if (!node.isObject()) {
            return Scalar.of(node.number());
        }
        return switch (form(node, SCALAR_FORMS)) {
            case "curve" -> Scalar.of(curve(node.get("curve")));
            case "minCurve", "maxCurve" ->
                InvalidValueException.both(
                        () -> curve(node.get("minCurve")), () -> curve(node.get("maxCurve")), Scalar::between);
            default -> InvalidValueException.both(node.get("min")::number, node.get("max")::number, Scalar::between);
        };
    }

    Tint tint(TreeValue node) {
        if (!node.isObject()) {
            return Tint.of(color(node));
        }
        return switch (form(node, TINT_FORMS)) {
            case "gradient" -> Tint.of(gradient(node.get("gradient")));
            case "randomFrom" -> new Tint.RandomFrom(gradient(node.get("randomFrom")));
            case "minGradient", "maxGradient" ->
                InvalidValueException.both(
                        () -> gradient(node.get("minGradient")),
                        () -> gradient(node.get("maxGradient")),
                        Tint.BetweenGradients::new);
            default ->
                InvalidValueException.both(
                        () -> color(node.get("min")), () -> color(node.get("max")), Tint.Between::new);
        };
    }

    /** Where there can be only one curve, its keys may stand by themselves. */
    Scalar scalarOrCurve(TreeValue node) {
        return node.value() instanceof List ? Scalar.of(curve(node)) : scalar(node);
    }

    /** Where there can be only one gradient, it may stand by itself. */
    Tint tintOrGradient(TreeValue node) {
        return node.has("colors") || node.has("alphas") ? Tint.of(gradient(node)) : tint(node);
    }

    static Rgba color(TreeValue node) {
        try {
            return Rgba.parse(node.word());
        } catch (IllegalArgumentException refused) {
            throw node.expected("a colour such as \"#ff8000\" or \"#ff800080\"");
        }
    }

    /** A key of the one form that an object has. The keys of two forms, or of none, are refused. */
    private String form(TreeValue node, List<List<String>> forms) {
        List<String> known = forms.stream().flatMap(List::stream).collect(Lists.immutable());
        List<String> present = forms.stream()
                .flatMap(form -> form.stream().filter(node::has).limit(1))
                .collect(Lists.immutable());
        if (present.size() > 1) {
            throw node.invalid("has both \"" + present.get(0) + "\" and \"" + present.get(1) + "\"; keep one");
        }
        if (present.isEmpty()) {
            String stray = node.keys().stream()
                    .filter(key -> !known.contains(key))
                    .findFirst()
                    .orElseThrow(() -> node.expected("a value, or an object with " + String.join(", ", known)));
            String hint = Names.hint(stray, known);
            throw node.get(stray)
                    .invalid("is not known here" + (hint.isEmpty() ? "; expected " + String.join(", ", known) : hint));
        }
        warnOfOthers(node, known);
        return present.get(0);
    }

    private void warnOfOthers(TreeValue node, List<String> known) {
        for (String key : node.keys()) {
            if (!known.contains(key)) {
                report.warnOfUnknown(node, key, () -> known);
                report.unknownInValues.add(node.get(key).place());
            }
        }
    }

    private Curve curve(TreeValue node) {
        double[] before = {-1};
        List<Curve.Key> keys = InvalidValueException.each(node.items(), key -> {
            warnOfOthers(key, List.of("time", "value", "in", "out", "step"));
            return InvalidValueException.both(
                    () -> before[0] = laterTime(key.get("time"), before[0]),
                    () -> key.get("value").number(Limits.ANY),
                    (time, value) -> new Curve.Key(time, value, slope(key, "in"), slope(key, "out"), isStep(key)));
        });
        return node.build(() -> new Curve(keys));
    }

    private static double laterTime(TreeValue node, double before) {
        double time = node.number(UNIT);
        if (time <= before) {
            throw node.expected("later than the key before it");
        }
        return time;
    }

    private static OptionalDouble slope(TreeValue key, String name) {
        return key.has(name) ? OptionalDouble.of(key.get(name).number(Limits.ANY)) : OptionalDouble.empty();
    }

    private static boolean isStep(TreeValue node) {
        return node.has("step") && node.get("step").flag();
    }

    private Gradient gradient(TreeValue node) {
        warnOfOthers(node, List.of("colors", "alphas", "step"));
        return InvalidValueException.both(
                () -> stops(node, "color", ValueReader::opaque, Gradient.ColorStop::new),
                () -> stops(node, "alpha", alpha -> alpha.number(UNIT), Gradient.AlphaStop::new),
                (colors, alphas) -> node.build(() -> new Gradient(colors, alphas, isStep(node))));
    }

    private <V, S> List<S> stops(
            TreeValue gradient, String key, Function<TreeValue, V> value, BiFunction<Double, V, S> stop) {
        return InvalidValueException.each(
                gradient.has(key + "s") ? gradient.get(key + "s").items() : List.of(), node -> {
                    warnOfOthers(node, List.of("time", key));
                    return InvalidValueException.both(
                            () -> node.get("time").number(UNIT), () -> value.apply(node.get(key)), stop);
                });
    }

    private static Rgba opaque(TreeValue node) {
        Rgba color = color(node);
        if (!color.equals(color.opaque())) {
            throw node.expected("opaque, as a gradient keeps its alpha in \"alphas\"");
        }
        return color;
    }
}
