package dev.emberline.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs the benchmarks whose class names contain the argument, and prints their table. Each race has a JVM of its own. */
public final class Report {
    private static final String ALONE = "--race";

    private static final List<Map.Entry<Class<?>, List<Race>>> ALL = List.of(
            Map.entry(StepBenchmark.class, StepBenchmark.RACES),
            Map.entry(SpriteBenchmark.class, SpriteBenchmark.RACES),
            Map.entry(SubmitBenchmark.class, SubmitBenchmark.RACES),
            Map.entry(ScrubBenchmark.class, ScrubBenchmark.RACES),
            Map.entry(CullingBenchmark.class, CullingBenchmark.RACES));

    private Report() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        List<Race> races =
                ALL.stream().flatMap(group -> group.getValue().stream()).toList();
        if (args[0].equals(ALONE)) {
            System.out.println(races.get(Integer.parseInt(args[1])).run());
            return;
        }
        System.out.printf("%n| Work | Emberline | Against | Ratio | Goal |%n|---|---|---|---|---|%n");
        for (Map.Entry<Class<?>, List<Race>> group : ALL) {
            for (Race race :
                    Pattern.compile(args[0]).matcher(group.getKey().getName()).find()
                            ? group.getValue()
                            : List.<Race>of()) {
                runAlone(races.indexOf(race));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%nThe fountain takes %.1f bytes for each particle that it has room for.%n",
                Fountain.bytesPerParticle());
    }

    private static void runAlone(int race) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-Xmx3g",
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Report.class.getName(),
                        ALONE,
                        Integer.toString(race))
                .inheritIO()
                .start();
        if (process.waitFor() != 0) {
            throw new IllegalStateException("a benchmark failed");
        }
    }
}
