package dev.emberline.tools.importer;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.importer.draft.Notes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Averages over many runs of a 2D emitter, in pixels, with their standard errors. */
record Statistics(Map<String, Double> columns) {
    static final List<String> NAMES = List.of("count", "mean_x", "mean_y", "std_x", "std_y", "width", "alpha");

    /** One particle. */
    record Dot(double x, double y, double width, double alpha) {}

    static Statistics ofRow(Map<String, String> row) {
        return new Statistics(NAMES.stream()
                .flatMap(name -> Stream.of(name, name + "_se"))
                .collect(Collectors.toMap(
                        name -> name,
                        name -> row.getOrDefault(name, "").matches(".*\\d")
                                ? Double.parseDouble(row.getOrDefault(name, ""))
                                : Double.NaN)));
    }

    /** Of an imported emitter, at the standard scale. */
    static Statistics of(Effect effect, int emitter, double seconds, int runs) {
        EffectAsset asset =
                Effects.asset(effect.withEmitters(List.of(effect.emitters().get(emitter))));
        EffectInstance instance = new TestPlayer(asset, true).instance();
        return of(runs, seed -> {
            instance.clear().setSeed(seed);
            instance.seek(seconds);
            return Particle.all(instance).stream()
                    .map(each -> new Dot(
                            100 * each.position().x(),
                            100 * each.position().y(),
                            100 * each.width(),
                            each.color().get(3)))
                    .toList();
        });
    }

    /** A run with no particles counts only towards the count. */
    static Statistics of(int runs, IntFunction<List<Dot>> run) {
        List<double[]> results = IntStream.range(0, runs)
                .mapToObj(run)
                .map(dots -> new double[] {
                    dots.size(),
                    mean(dots, Dot::x),
                    mean(dots, Dot::y),
                    deviation(dots, Dot::x),
                    deviation(dots, Dot::y),
                    mean(dots, dot -> Math.abs(dot.width)),
                    mean(dots, dot -> Numbers.clamp(dot.alpha, 0, 1))
                })
                .toList();
        Map<String, Double> columns = new HashMap<>();
        for (String name : NAMES) {
            int at = NAMES.indexOf(name);
            List<double[]> known =
                    results.stream().filter(result -> !Double.isNaN(result[at])).toList();
            columns.put(name, mean(known, result -> result[at]));
            columns.put(
                    name + "_se", deviation(known, result -> result[at]) / Math.sqrt(Math.max(1, known.size() - 1)));
        }
        return new Statistics(columns);
    }

    private static <T> double mean(List<T> items, ToDoubleFunction<T> value) {
        return items.stream().mapToDouble(value).average().orElse(Double.NaN);
    }

    private static <T> double deviation(List<T> items, ToDoubleFunction<T> value) {
        double mean = mean(items, value);
        return Math.sqrt(mean(items, item -> Math.pow(value.applyAsDouble(item) - mean, 2)));
    }

    private double get(String name) {
        return columns.getOrDefault(name, Double.NaN);
    }

    /**
     * The columns in which this lies outside two references, by more than four standard errors and the slack that a
     * player in continuous time needs against one that steps. The references may be one and the same.
     */
    List<String> misses(Statistics one, Statistics other) {
        return NAMES.stream()
                .filter(name -> !Double.isNaN(one.get(name)))
                .filter(name -> !(get(name) >= Math.min(one.bound(name, this, -1), other.bound(name, this, -1))
                        && get(name) <= Math.max(one.bound(name, this, 1), other.bound(name, this, 1))))
                .map(name -> name + " is " + Notes.text(Double.isNaN(get(name)) ? 0 : get(name)) + ", not "
                        + Notes.text(one.get(name)))
                .toList();
    }

    private double bound(String name, Statistics actual, int side) {
        double reach = Stream.of("mean_x", "mean_y", "std_x", "std_y")
                .mapToDouble(each -> Math.abs(get(each)))
                .max()
                .orElse(0);
        double slack = switch (name) {
            case "count" -> 0.1 * get(name) + 2;
            case "width" -> 0.1 * get(name);
            case "alpha" -> 0.05;
            default -> 0.1 * reach;
        };
        double bound = get(name) + side * (4 * Math.hypot(get(name + "_se"), actual.get(name + "_se")) + 0.001 + slack);
        return Double.isNaN(bound) ? side * Double.NEGATIVE_INFINITY : bound;
    }
}
