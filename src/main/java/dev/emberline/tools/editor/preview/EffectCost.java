package dev.emberline.tools.editor.preview;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.CostBudget;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.ScriptedPlayer;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What an effect costs a game, in the order of {@link CostBudget#ALL}. All but the pool are taken at the peaks of its first round, so the total
 * may be less than the sum.
 *
 * @param emitters by name
 */
public record EffectCost(Map<String, List<Double>> emitters, List<Double> total) {
    private static final int MOMENTS = 32, FRAMES = 60, TIMED_FRAMES = 15, PASSES = 3;
    private static final long LONGEST = 300 * Nanos.SECOND, TIMING = Nanos.SECOND / 10;

    /** Measures, unless it is called off. */
    public static Optional<EffectCost> measure(PreviewInput input, BooleanSupplier calledOff) {
        ScriptedPlayer player = playerOf(input);
        CompiledEffect compiled = player.simulation().compiled();
        int count = compiled.emitters().size();
        Camera camera = Viewpoint.standard(input.effect().stage().get(StageSettings.VIEW))
                .framing(Framing.ofEffect(player), 1)
                .camera(1);
        // The last row is the total.
        double[][] figures = new double[count + 1][CostBudget.ALL.size()];
        DrawList list = new DrawList();
        SeekMonitor monitor = (time, target) -> !calledOff.getAsBoolean();
        long round = Math.min(LONGEST, compiled.firstRound());
        long[] peaks = peaks(player, round, calledOff);
        for (long moment : moments(peaks, round)) {
            player.seek(moment, monitor);
            for (int row = 0; row <= count; row++) {
                if (calledOff.getAsBoolean()) {
                    return Optional.empty();
                }
                int shown = row;
                player.hide(IntStream.range(0, shown < count ? count : 0)
                        .filter(other -> other != shown)
                        .boxed()
                        .collect(Collectors.toSet()));
                list.clear();
                player.draw(list, camera);
                raise(figures[row], CostBudget.PARTICLES, alive(player, row));
                raise(figures[row], CostBudget.OVERDRAW, Overdraw.fills(list, camera));
                raise(
                        figures[row],
                        CostBudget.DRAW_CALLS,
                        list.runs() + BatchList.of(list).solids.size());
            }
        }
        Map<String, List<Double>> emitters = new LinkedHashMap<>();
        Map<List<Integer>, Double> times = new HashMap<>();
        for (int row = 0; row < count; row++) {
            CompiledEmitter emitter = compiled.emitters().get(row);
            List<Integer> linked = compiled.linkedSetOf(row);
            if (calledOff.getAsBoolean()) {
                return Optional.empty();
            }
            if (emitter.enabled) {
                // An emitter and its sub-emitters play as one, and share their time by their particles.
                double share = (figures[row][0] + 1)
                        / linked.stream()
                                .mapToDouble(other -> figures[other][0] + 1)
                                .sum();
                int fullest = Collections.max(linked, Comparator.comparing(other -> figures[other][0]));
                double time = times.computeIfAbsent(
                        linked,
                        set -> milliseconds(
                                playerOf(input.with(OffScreenCost.alone(input.effect(), set))),
                                peaks[fullest],
                                camera,
                                monitor));
                raise(figures[row], CostBudget.MILLISECONDS, share * time);
                raise(figures[row], CostBudget.POOL, emitter.births.capacity);
                emitters.put(
                        emitter.source.name(),
                        DoubleStream.of(figures[row]).boxed().toList());
            }
        }
        raise(
                figures[count],
                CostBudget.POOL,
                emitters.values().stream()
                        .mapToDouble(row -> row.get(CostBudget.ALL.indexOf(CostBudget.POOL)))
                        .sum());
        if (!emitters.isEmpty()) {
            raise(
                    figures[count],
                    CostBudget.MILLISECONDS,
                    milliseconds(playerOf(input), peaks[count], camera, monitor));
        }
        return calledOff.getAsBoolean()
                ? Optional.empty()
                : Optional.of(new EffectCost(
                        emitters, DoubleStream.of(figures[count]).boxed().toList()));
    }

    /** Each image file has a stand-in of its own, since a game cannot draw two of them in one call. */
    private static ScriptedPlayer playerOf(PreviewInput input) {
        return input.player(path -> Texture.of(1, 1, new int[] {-1}), input::dragPath);
    }

    /** The frame at which each emitter, and after those the effect, has most particles. */
    private static long[] peaks(ScriptedPlayer player, long round, BooleanSupplier calledOff) {
        int count = player.simulation().compiled().emitters().size();
        int[] most = new int[count + 1];
        long[] peaks = new long[count + 1];
        for (long frame = 0; frame <= round * FRAMES / Nanos.SECOND && !calledOff.getAsBoolean(); frame++) {
            long now = timeOf(frame);
            player.seek(now, (time, target) -> !calledOff.getAsBoolean());
            for (int row = 0; row <= count; row++) {
                int alive = alive(player, row);
                peaks[row] = alive > most[row] ? now : peaks[row];
                most[row] = Math.max(most[row], alive);
            }
        }
        return peaks;
    }

    /** The peaks, and some more times that crowd the start, where a one-shot does most. */
    private static SortedSet<Long> moments(long[] peaks, long round) {
        return LongStream.concat(
                        LongStream.of(peaks),
                        LongStream.rangeClosed(0, MOMENTS).map(moment -> round / MOMENTS * moment / MOMENTS * moment))
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** The particles of an emitter, or after the last of those, of the effect. */
    private static int alive(ScriptedPlayer player, int row) {
        return row < player.simulation().compiled().emitters().size()
                ? player.simulation().emitter(row).shown().count()
                : player.count();
    }

    private static void raise(double[] row, Param<CostBudget, Optional<Double>> figure, double value) {
        int column = CostBudget.ALL.indexOf(figure);
        row[column] = Math.max(row[column], value);
    }

    /** The mean of some frames from a peak on, in the quickest of a few passes. */
    private static double milliseconds(ScriptedPlayer player, long peak, Camera camera, SeekMonitor monitor) {
        DrawList list = new DrawList();
        double least = Double.POSITIVE_INFINITY;
        for (long pass = 0, begun = System.nanoTime();
                pass < PASSES || System.nanoTime() - begun < TIMING / 4;
                pass++) {
            player.seek(Math.max(0, peak - timeOf(1)), monitor);
            long start = System.nanoTime();
            int frames = 0;
            do {
                player.seek(peak + timeOf(frames++), monitor);
                list.clear();
                player.draw(list, camera);
            } while (frames < TIMED_FRAMES && System.nanoTime() - start < TIMING);
            least = Math.min(least, (double) (System.nanoTime() - start) / 1e6 / frames);
        }
        return least;
    }

    private static long timeOf(long frame) {
        return Nanos.of((double) frame / FRAMES);
    }

    /** A figure as a table gives it. */
    public static String text(Param<CostBudget, ?> figure, double value) {
        return String.format(
                Locale.ROOT,
                figure.equals(CostBudget.MILLISECONDS) ? "%.3f" : figure.equals(CostBudget.OVERDRAW) ? "%.2f" : "%.0f",
                value);
    }

    public boolean exceeds(Settings<CostBudget> budget, Param<CostBudget, Optional<Double>> figure) {
        return budget.get(figure)
                .filter(most -> total.get(CostBudget.ALL.indexOf(figure)) > most)
                .isPresent();
    }

    /** Each figure that is over a budget, with the emitter that costs most of it. */
    public List<Problem> over(Settings<CostBudget> budget) {
        return CostBudget.ALL.stream()
                .filter(figure -> exceeds(budget, figure))
                .map(figure -> {
                    int column = CostBudget.ALL.indexOf(figure);
                    String dearest = Collections.max(
                                    emitters.entrySet(),
                                    Comparator.comparing(row -> row.getValue().get(column)))
                            .getKey();
                    return new Problem(
                            "/stage/budget/" + figure.key(),
                            "is " + Numbers.text(budget.get(figure).orElseThrow()) + ", but the effect needs "
                                    + text(figure, total.get(column)) + "; \"" + dearest + "\" costs most");
                })
                .toList();
    }
}
