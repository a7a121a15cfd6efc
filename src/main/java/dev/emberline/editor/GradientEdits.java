package dev.emberline.editor;

import dev.emberline.math.Numbers;
import dev.emberline.param.Lists;
import dev.emberline.value.Cubics;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** What the gradient editor's gestures mean. Colour stops and alpha stops are handled alike, as {@link Stop}s. */
public final class GradientEdits {
    /** One stop of a gradient. */
    public record Stop(boolean alpha, int index) {}

    /** A gradient, and where a stop is in it after an edit. */
    public record Edited(Gradient gradient, Stop stop) {}

    private GradientEdits() {}

    public static Map<String, Gradient> presets() {
        Map<String, Gradient> presets = new LinkedHashMap<>();
        presets.put("Fade out", preset(0, "#fff"));
        presets.put("Fade in and out", preset(0.2, "#fff"));
        presets.put("Fire", preset(0.08, "#fff6c8", "#ffb83d", "#f2541b", "#701408"));
        presets.put("Smoke", preset(0.15, "#8c8680", "#3f3d3d"));
        presets.put("Ice", preset(0.08, "#ffffff", "#8fe3ff", "#2f66e0"));
        presets.put("Magic", preset(0.08, "#ffe9ff", "#d35cff", "#3d2bd9"));
        presets.put("Poison", preset(0.08, "#f3ffb0", "#6fdc2c", "#1b5e3b"));
        presets.put(
                "Rainbow",
                new Gradient(
                        preset(0, "#ff4d4d", "#ffd24d", "#4dff88", "#4dc3ff", "#c44dff")
                                .colors(),
                        List.of(),
                        false));
        return presets;
    }

    private static Gradient preset(double opaqueAt, String... colors) {
        List<Gradient.ColorStop> stops = IntStream.range(0, colors.length)
                .mapToObj(i -> new Gradient.ColorStop(
                        Numbers.round((double) i / Math.max(1, colors.length - 1), 2), Rgba.parse(colors[i])))
                .toList();
        List<Gradient.AlphaStop> fade = List.of(new Gradient.AlphaStop(opaqueAt, 1), new Gradient.AlphaStop(1, 0));
        return new Gradient(stops, opaqueAt > 0 ? Lists.inserted(fade, 0, new Gradient.AlphaStop(0, 0)) : fade, false);
    }

    public static Rgba colorAt(Gradient gradient, double time) {
        IntToDoubleFunction channel = c -> Cubics.of(gradient, c).value(time);
        return Rgba.of(
                channel.applyAsDouble(0), channel.applyAsDouble(1), channel.applyAsDouble(2), channel.applyAsDouble(3));
    }

    public static List<Double> times(Gradient gradient, boolean alpha) {
        return alpha
                ? gradient.alphas().stream().map(Gradient.AlphaStop::time).toList()
                : gradient.colors().stream().map(Gradient.ColorStop::time).toList();
    }

    /** Adds a stop that leaves the gradient looking as it did. */
    public static Edited added(Gradient gradient, boolean alpha, double time) {
        return inserted(
                gradient,
                gradient.colors(),
                gradient.alphas(),
                alpha,
                time,
                colorAt(gradient, time),
                Numbers.round(Cubics.of(gradient, 3).value(time), 3));
    }

    /** Moves a stop, past others if need be. */
    public static Edited moved(Gradient gradient, Stop stop, double time) {
        return stop.alpha()
                ? inserted(
                        gradient,
                        gradient.colors(),
                        Lists.removed(gradient.alphas(), stop.index()),
                        true,
                        time,
                        Rgba.WHITE,
                        gradient.alphas().get(stop.index()).alpha())
                : inserted(
                        gradient,
                        Lists.removed(gradient.colors(), stop.index()),
                        gradient.alphas(),
                        false,
                        time,
                        gradient.colors().get(stop.index()).color(),
                        1);
    }

    private static Edited inserted(
            Gradient like,
            List<Gradient.ColorStop> colors,
            List<Gradient.AlphaStop> alphas,
            boolean alpha,
            double time,
            Rgba color,
            double opacity) {
        double at = Numbers.round(Numbers.clamp(time, 0, 1), 3);
        if (alpha) {
            int index = (int) alphas.stream().filter(stop -> stop.time() <= at).count();
            return new Edited(
                    new Gradient(
                            colors, Lists.inserted(alphas, index, new Gradient.AlphaStop(at, opacity)), like.step()),
                    new Stop(true, index));
        }
        int index = (int) colors.stream().filter(stop -> stop.time() <= at).count();
        return new Edited(
                new Gradient(Lists.inserted(colors, index, new Gradient.ColorStop(at, color)), alphas, like.step()),
                new Stop(false, index));
    }

    /** Removes a stop, unless it is the last of its kind. */
    public static Gradient removed(Gradient gradient, Stop stop) {
        if (times(gradient, stop.alpha()).size() == 1) {
            return gradient;
        }
        return stop.alpha()
                ? new Gradient(gradient.colors(), Lists.removed(gradient.alphas(), stop.index()), gradient.step())
                : new Gradient(Lists.removed(gradient.colors(), stop.index()), gradient.alphas(), gradient.step());
    }

    public static Gradient withColor(Gradient gradient, int index, Rgba color) {
        return new Gradient(
                Lists.replaced(
                        gradient.colors(),
                        index,
                        new Gradient.ColorStop(gradient.colors().get(index).time(), color)),
                gradient.alphas(),
                gradient.step());
    }

    public static Gradient withAlpha(Gradient gradient, int index, double alpha) {
        return new Gradient(
                gradient.colors(),
                Lists.replaced(
                        gradient.alphas(),
                        index,
                        new Gradient.AlphaStop(gradient.alphas().get(index).time(), alpha)),
                gradient.step());
    }
}
