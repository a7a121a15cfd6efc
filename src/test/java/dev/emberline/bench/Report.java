package dev.emberline.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs the benchmarks whose class names contain the argument, and prints their table. Each race has a JVM of its own. */
public final class Report {
    private static final String ALONE = "--race";

    private static final List<Map.Entry<Class<?>, List<Race>>> ALL = List.of(
            Map.entry(RealEffectsBenchmark.class, RealEffectsBenchmark.RACES),
            Map.entry(StepBenchmark.class, StepBenchmark.RACES),
            Map.entry(SpriteBenchmark.class, SpriteBenchmark.RACES),
            Map.entry(SubmitBenchmark.class, SubmitBenchmark.RACES),
            Map.entry(SurfaceBenchmark.class, SurfaceBenchmark.RACES),
            Map.entry(FollowerBenchmark.class, FollowerBenchmark.RACES),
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
                runAlone(Report.class, ALONE, Integer.toString(races.indexOf(race)));
            }
        }
        if (Pattern.compile(args[0]).matcher(SurfaceBenchmark.class.getName()).find()
                && System.getenv("DISPLAY") != null) {
            runAlone(SurfaceBenchmark.class);
        }
        System.out.printf(
                Locale.ROOT,
                "%nThe fountain takes %.1f bytes for each particle that it has room for.%n",
                Fountain.bytesPerParticle());
        runAlone(ColdStart.class);
    }

    private static void runAlone(Class<?> main, String... arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(
                java,
                "-Xmx3g",
                "-Djava.awt.headless=true",
                "-Dreal=" + System.getProperty("real", ""),
                "-Dbaseline=" + System.getProperty("baseline", ""),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().putAll(Map.of("LIBGL_ALWAYS_SOFTWARE", "1", "LP_NUM_THREADS", "0"));
        Process process = builder.start();
        if (process.waitFor() != 0) {
            throw new IllegalStateException("a benchmark failed");
        }
    }
}
