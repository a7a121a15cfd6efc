package dev.emberline.bench;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs the benchmarks whose names match the argument, and prints the table of {@link Ratio}s. */
public final class Report {
    /** These take many seconds, which is its own warm-up, so they run once. */
    private static final String LONG = "SeekBenchmark.replay";

    private Report() {}

    public static void main(String[] args) throws RunnerException {
        Map<String, Double> medians = new TreeMap<>();
        run(
                new OptionsBuilder()
                        .include(args[0])
                        .exclude(LONG)
                        .mode(Mode.AverageTime)
                        .warmupIterations(2)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(9)
                        .measurementTime(TimeValue.milliseconds(300)),
                medians);
        if (medians.containsKey("SeekBenchmark.emberline")) {
            run(
                    new OptionsBuilder()
                            .include(LONG)
                            .mode(Mode.SingleShotTime)
                            .warmupIterations(0)
                            .measurementIterations(1),
                    medians);
        }
        System.out.printf("%n| Work | Emberline | Against | Ratio | Goal |%n|---|---|---|---|---|%n");
        Ratio.ALL.forEach(ratio -> ratio.row(medians).ifPresent(System.out::println));
        System.out.printf(
                Locale.ROOT,
                "%nThe fountain takes %.1f bytes for each particle that it has room for.%n",
                Fountain.bytesPerParticle());
    }

    private static void run(ChainedOptionsBuilder options, Map<String, Double> medians) throws RunnerException {
        options.timeUnit(TimeUnit.MICROSECONDS)
                .forks(1)
                .jvmArgs("-Xmx3g", "-Djava.awt.headless=true")
                .shouldFailOnError(true);
        for (RunResult result : new Runner(options.build()).run()) {
            medians.put(name(result), result.getPrimaryResult().getStatistics().getPercentile(50));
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
