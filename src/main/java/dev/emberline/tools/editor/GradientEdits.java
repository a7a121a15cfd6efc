package dev.emberline.tools.editor;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Lists;
import dev.emberline.value.Gradient;
import dev.emberline.value.Gradient.AlphaStop;
import dev.emberline.value.Gradient.ColorStop;
import dev.emberline.value.Rgba;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the gradient editor's gestures mean. Colour stops and alpha stops are handled alike, as {@link Stop}s. */
public final class GradientEdits {
    /** One stop of a gradient. */
    public record Stop(boolean alpha, int index) {}

    /** A gradient, and where a stop is in it after an edit. */
    public record Edited(Gradient gradient, Stop stop) {}

    private static final double LEAST_SHARE = 0.01;

    private GradientEdits() {}

    /**
     * What each preset makes of a gradient. It replaces either the colours or the alphas.
     *
     * @param random whether particles pick from the gradient at random
     */
    public static Map<String, Gradient> presets(Gradient old, boolean random) {
        boolean spaced = random && old.step();
        Map<String, Gradient> presets = new LinkedHashMap<>();
        BiConsumer<String, List<AlphaStop>> alpha = (name, stops) -> presets.put(name, withAlphas(old, stops));
        AlphaStop hidden = new AlphaStop(0, 0), gone = new AlphaStop(1, 0);
        alpha.accept("Opaque", List.of());
        alpha.accept("Fade out", List.of(new AlphaStop(0, 1), gone));
        alpha.accept("Fade in and out", List.of(hidden, new AlphaStop(0.2, 1), gone));
        BiConsumer<String, String> color = (name, colors) -> presets.put(
                name,
                withColors(
                        old,
                        evenly(Stream.of(colors.split(" ")).map(Rgba::parse).toList(), spaced)));
        color.accept("White", "#ffffff");
        color.accept("Fire", "#fff6c8 #ffb83d #f2541b #701408");
        color.accept("Smoke", "#8c8680 #3f3d3d");
        color.accept("Ice", "#ffffff #8fe3ff #2f66e0");
        color.accept("Magic", "#ffe9ff #d35cff #3d2bd9");
        color.accept("Poison", "#f3ffb0 #6fdc2c #1b5e3b");
        color.accept("Rainbow", "#ff4d4d #ffd24d #4dff88 #4dc3ff #c44dff");
        return presets;
    }

    /** Stops at even distances from 0 to 1, or with the same distance after the last. */
    private static List<ColorStop> evenly(List<Rgba> colors, boolean roomAfterLast) {
        int gaps = Math.max(1, colors.size() - (roomAfterLast ? 0 : 1));
        return IntStream.range(0, colors.size())
                .mapToObj(i -> new ColorStop(Numbers.round((double) i / gaps, 3), colors.get(i)))
                .toList();
    }

    /** Turns blending off or on. {@code random} is as for {@link #presets}. */
    public static Gradient withStep(Gradient gradient, boolean step, boolean random) {
        Gradient changed = new Gradient(gradient.colors(), gradient.alphas(), step);
        return random ? withShares(changed) : changed;
    }

    /**
     * A gradient to pick from at random. A stepped stop holds until the next, so one at the end or at the next one's time
     * is never picked; then the stops are spaced evenly. A fade to nothing is left, since it would hide the last colours.
     */
    static Gradient withShares(Gradient gradient) {
        List<ColorStop> colors = gradient.colors();
        List<AlphaStop> alphas = gradient.alphas();
        return new Gradient(
                lacksShare(gradient, false)
                        ? evenly(colors.stream().map(ColorStop::color).toList(), true)
                        : colors,
                lacksShare(gradient, true) && alphas.get(alphas.size() - 1).alpha() > 0
                        ? IntStream.range(0, alphas.size())
                                .mapToObj(i -> new AlphaStop(
                                        Numbers.round((double) i / alphas.size(), 3),
                                        alphas.get(i).alpha()))
                                .toList()
                        : alphas,
                gradient.step());
    }

    private static boolean lacksShare(Gradient gradient, boolean alpha) {
        List<Double> edges = Lists.appended(times(gradient, alpha), 1.0);
        return gradient.step() && edges.stream().distinct().count() < edges.size();
    }

    /** The time for a stop that is put at some time. A stepped stop that is picked at random keeps a share at the end. */
    public static double timeFor(Gradient gradient, double time, boolean random) {
        return random && gradient.step() ? Math.min(time, 1 - LEAST_SHARE) : time;
    }

    public static Rgba colorAt(Gradient gradient, double time) {
        IntToDoubleFunction channel = c -> CubicSpline.of(gradient, c).value(time);
        return Rgba.of(
                channel.applyAsDouble(0), channel.applyAsDouble(1), channel.applyAsDouble(2), channel.applyAsDouble(3));
    }

    public static List<Double> times(Gradient gradient, boolean alpha) {
        return alpha
                ? gradient.alphas().stream().map(AlphaStop::time).toList()
                : gradient.colors().stream().map(ColorStop::time).toList();
    }

    /** Adds a stop that leaves the gradient looking as it did. */
    public static Edited added(Gradient gradient, boolean alpha, double time) {
        return alpha
                ? inserted(
                        gradient,
                        gradient.alphas(),
                        time,
                        Numbers.round(CubicSpline.of(gradient, 3).value(time), 3))
                : inserted(gradient, gradient.colors(), time, colorAt(gradient, time));
    }

    /** Moves a stop, past others if need be. */
    public static Edited moved(Gradient gradient, Stop stop, double time) {
        List<AlphaStop> alphas = gradient.alphas();
        List<ColorStop> colors = gradient.colors();
        int index = stop.index();
        return stop.alpha()
                ? inserted(
                        gradient,
                        Lists.removed(alphas, index),
                        time,
                        alphas.get(index).alpha())
                : inserted(
                        gradient,
                        Lists.removed(colors, index),
                        time,
                        colors.get(index).color());
    }

    private static Edited inserted(Gradient gradient, List<AlphaStop> others, double time, double alpha) {
        AlphaStop stop = new AlphaStop(Numbers.round(Numbers.clamp(time, 0, 1), 3), alpha);
        int index = (int)
                others.stream().filter(other -> other.time() <= stop.time()).count();
        return new Edited(withAlphas(gradient, Lists.inserted(others, index, stop)), new Stop(true, index));
    }

    private static Edited inserted(Gradient gradient, List<ColorStop> others, double time, Rgba color) {
        ColorStop stop = new ColorStop(Numbers.round(Numbers.clamp(time, 0, 1), 3), color);
        int index = (int)
                others.stream().filter(other -> other.time() <= stop.time()).count();
        return new Edited(withColors(gradient, Lists.inserted(others, index, stop)), new Stop(false, index));
    }

    /** Removes a stop, unless it is the last of its kind. */
    public static Gradient removed(Gradient gradient, Stop stop) {
        if (times(gradient, stop.alpha()).size() == 1) {
            return gradient;
        }
        return stop.alpha()
                ? withAlphas(gradient, Lists.removed(gradient.alphas(), stop.index()))
                : withColors(gradient, Lists.removed(gradient.colors(), stop.index()));
    }

    public static Gradient withColor(Gradient gradient, int index, Rgba color) {
        ColorStop stop = new ColorStop(gradient.colors().get(index).time(), color);
        return withColors(gradient, Lists.replaced(gradient.colors(), index, stop));
    }

    public static Gradient withAlpha(Gradient gradient, int index, double alpha) {
        AlphaStop stop = new AlphaStop(gradient.alphas().get(index).time(), alpha);
        return withAlphas(gradient, Lists.replaced(gradient.alphas(), index, stop));
    }

    private static Gradient withColors(Gradient gradient, List<ColorStop> colors) {
        return new Gradient(colors, gradient.alphas(), gradient.step());
    }

    private static Gradient withAlphas(Gradient gradient, List<AlphaStop> alphas) {
        return new Gradient(gradient.colors(), alphas, gradient.step());
    }
}
