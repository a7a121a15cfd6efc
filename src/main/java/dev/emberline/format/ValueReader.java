package dev.emberline.format;

import dev.emberline.param.Limits;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Reads scalars, curves, colours and gradients. */
final class ValueReader {
    private static final Limits UNIT = new Limits(0, 1, false);

    private ValueReader() {}

    static Scalar scalar(Node node) {
        if (node.has("curve")) {
            return Scalar.of(curve(node.only("curve").get("curve")));
        }
        if (node.has("minCurve") || node.has("maxCurve")) {
            node.only("minCurve", "maxCurve");
            return Scalar.between(curve(node.get("minCurve")), curve(node.get("maxCurve")));
        }
        if (node.json().isObject()) {
            node.only("min", "max", "curve", "minCurve", "maxCurve");
            return Scalar.between(node.get("min").number(), node.get("max").number());
        }
        return Scalar.of(node.number());
    }

    private static Curve curve(Node node) {
        List<Curve.Key> keys = new ArrayList<>();
        for (Node key : node.items()) {
            key.only("time", "value", "in", "out", "step");
            double time = key.get("time").number(UNIT);
            if (!keys.isEmpty() && time <= keys.get(keys.size() - 1).time()) {
                throw key.get("time").expected("later than the key before it");
            }
            keys.add(new Curve.Key(
                    time,
                    key.get("value").number(Limits.ANY),
                    slope(key, "in"),
                    slope(key, "out"),
                    key.has("step") && key.get("step").flag()));
        }
        return node.build(() -> new Curve(keys));
    }

    private static OptionalDouble slope(Node key, String name) {
        return key.has(name) ? OptionalDouble.of(key.get(name).number(Limits.ANY)) : OptionalDouble.empty();
    }

    static Rgba color(Node node) {
        try {
            return Rgba.parse(node.json().isTextual() ? node.text() : "");
        } catch (IllegalArgumentException refused) {
            throw node.expected("a colour such as \"#ff8000\" or \"#ff800080\"");
        }
    }

    static Tint tint(Node node) {
        if (node.has("gradient")) {
            return Tint.of(gradient(node.only("gradient").get("gradient")));
        }
        if (node.has("randomFrom")) {
            return new Tint.RandomFrom(gradient(node.only("randomFrom").get("randomFrom")));
        }
        if (node.has("minGradient") || node.has("maxGradient")) {
            node.only("minGradient", "maxGradient");
            return new Tint.BetweenGradients(gradient(node.get("minGradient")), gradient(node.get("maxGradient")));
        }
        if (node.json().isObject()) {
            node.only("min", "max", "gradient", "minGradient", "maxGradient", "randomFrom");
            return new Tint.Between(color(node.get("min")), color(node.get("max")));
        }
        return Tint.of(color(node));
    }

    private static Gradient gradient(Node node) {
        node.only("colors", "alphas", "step");
        List<Gradient.ColorStop> colors = stops(node, "colors", "color")
                .map(stop -> new Gradient.ColorStop(stop.get("time").number(UNIT), opaque(stop.get("color"))))
                .toList();
        List<Gradient.AlphaStop> alphas = stops(node, "alphas", "alpha")
                .map(stop -> new Gradient.AlphaStop(
                        stop.get("time").number(UNIT), stop.get("alpha").number(UNIT)))
                .toList();
        return node.build(() -> new Gradient(
                colors, alphas, node.has("step") && node.get("step").flag()));
    }

    private static Rgba opaque(Node node) {
        Rgba color = color(node);
        if (!color.equals(color.opaque())) {
            throw node.expected("opaque, as a gradient keeps its alpha in \"alphas\"");
        }
        return color;
    }

    private static Stream<Node> stops(Node gradient, String list, String value) {
        return gradient.has(list)
                ? gradient.get(list).items().stream().map(stop -> stop.only("time", value))
                : Stream.empty();
    }
}
