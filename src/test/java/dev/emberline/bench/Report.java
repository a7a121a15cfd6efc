package dev.emberline.bench;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the benchmarks whose names contain the argument, and prints their median times and the ratios that matter. */
public final class Report {
    /** A ratio of the quickest of some benchmarks to another. */
    private record Ratio(String title, List<String> over, String under) {}

    private static final String VISIBLE = "CullingBenchmark.frame local-visible";

    private static final List<Ratio> RATIOS = List.of(
            new Ratio(
                    "Fountain step: the faster libGDX emitter / ours",
                    List.of("StepBenchmark.gdx2d", "StepBenchmark.gdx3d"),
                    "StepBenchmark.emberline"),
            new Ratio(
                    "Upright sprites: Java2D / ours",
                    List.of("SpriteBenchmark.java2d upright"),
                    "SpriteBenchmark.emberline upright"),
            new Ratio(
                    "Rotated sprites: Java2D / ours",
                    List.of("SpriteBenchmark.java2d rotated"),
                    "SpriteBenchmark.emberline rotated"),
            new Ratio(
                    "Update and submit: libGDX / ours",
                    List.of("SubmitBenchmark.gdx2d ignored"),
                    "SubmitBenchmark.emberline ignored"),
            new Ratio(
                    "The same with uploads copied",
                    List.of("SubmitBenchmark.gdx2d copied"),
                    "SubmitBenchmark.emberline copied"),
            new Ratio(
                    "Scrubbing: replay from zero / seek back",
                    List.of("ScrubBenchmark.replayFromZero"),
                    "ScrubBenchmark.seekBack"),
            new Ratio(
                    "Procedural seek: to a day / to 10 s",
                    List.of("ScrubBenchmark.proceduralDay"),
                    "ScrubBenchmark.proceduralNear"),
            new Ratio("120 visible: libGDX / ours", List.of("CullingBenchmark.gdx2d"), VISIBLE),
            new Ratio(
                    "120 culled: world space / procedural",
                    List.of("CullingBenchmark.frame world-culled"),
                    "CullingBenchmark.frame local-culled"),
            new Ratio(
                    "Waking 120 after an hour / a visible frame", List.of("CullingBenchmark.wakeAfterAnHour"), VISIBLE),
            new Ratio(
                    "10,000 asleep / a visible frame of 120", List.of("CullingBenchmark.tenThousandAsleep"), VISIBLE));

    private Report() {}

    public static void main(String[] args) throws RunnerException {
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .include(args[0])
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.MICROSECONDS)
                        .forks(1)
                        .jvmArgs("-Xmx3g", "-Djava.awt.headless=true")
                        .warmupIterations(3)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(5)
                        .measurementTime(TimeValue.milliseconds(600))
                        .shouldFailOnError(true)
                        .build())
                .run();
        Map<String, Double> medians = new TreeMap<>();
        results.forEach(result -> medians.put(
                name(result), result.getPrimaryResult().getStatistics().getPercentile(50)));
        System.out.println();
        medians.forEach((name, micros) -> System.out.printf(Locale.ROOT, "%-52s %,14.1f us%n", name, micros));
        System.out.println();
        for (Ratio ratio : RATIOS) {
            if (medians.containsKey(ratio.under()) && medians.keySet().containsAll(ratio.over())) {
                double over =
                        ratio.over().stream().mapToDouble(medians::get).min().orElseThrow();
                System.out.printf(Locale.ROOT, "%-52s %,14.2f%n", ratio.title(), over / medians.get(ratio.under()));
            }
        }
    }

    private static String name(RunResult result) {
        String method = result.getParams()
                .getBenchmark()
                .substring(Report.class.getPackageName().length() + 1);
        return method
                + result.getParams().getParamsKeys().stream()
                        .map(key -> " " + result.getParams().getParam(key))
                        .collect(Collectors.joining());
    }
}
