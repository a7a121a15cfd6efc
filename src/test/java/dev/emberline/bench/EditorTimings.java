package dev.emberline.bench;

import dev.emberline.Effects;
import dev.emberline.Jvm;
import dev.emberline.core.math.Nanos;
import dev.emberline.modules.Main;
import dev.emberline.tools.cli.Emberline;
import dev.emberline.tools.editor.preview.PreviewRenderer;
import dev.emberline.tools.editor.preview.Thumbnail;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.ui.LiveEditor;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.stage.Window;

/** Measures the real window, so it needs a display, and prints a table. It takes about two minutes. */
public final class EditorTimings {
    private static final int LAUNCHES = 5;
    private static final Pattern FPS = Pattern.compile("(\\d+) fps");
    private static final String CROWD = """
            main: {maxParticles: 100000, startLifetime: 2, prewarm: true, startSize: 0.02, startSpeed: {min: 3, max: 7}, gravityModifier: 0.5},
            emission: {rateOverTime: 50000}, shape: {type: 'cone', radius: 0.2}, renderer: {blend: 'additive'}""";

    /** The application, started as a user starts it. It says when its first picture has been drawn. */
    static final class Launch {
        public static void main(String[] args) {
            Thread monitor = new Thread(() -> {
                while (Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(thread -> thread.getName().equals("emberline-preview"))) {
                    sleep(0.1);
                }
                Platform.runLater(() -> LiveEditor.whenDrawn(Launch::hasPicture, () -> System.out.println("drawn")));
            });
            monitor.setDaemon(true);
            monitor.start();
            Emberline.main(args);
        }

        private static boolean hasPicture() {
            return Window.getWindows().stream()
                    .anyMatch(window -> window.getScene().lookup("#status") instanceof Label status
                            && !status.getText().isEmpty());
        }
    }

    private EditorTimings() {}

    public static void main(String[] args) throws IOException {
        Path home = Files.createTempDirectory(Files.createDirectories(Path.of("target")), "editor-timings")
                .toAbsolutePath();
        System.out.println("| In the window | Measured |\n|---|---|");
        row("Launch to first frame, median of " + LAUNCHES, "%.2f s", launchSeconds(home));
        try (LiveEditor editor = new LiveEditor(home)) {
            Path heaviest = heaviest();
            measure(editor, heaviest, "Heaviest gallery effect, " + heaviest.getFileName());
            measure(
                    editor,
                    Files.writeString(home.resolve("crowd.json"), Effects.json("name: 'crowd'", CROWD)),
                    "100,000 small particles");
            row("Paused, with an unsaved file open", "%.2f%% of one core", 100 * idleShare());
        }
    }

    private static double launchSeconds(Path home) throws IOException {
        double[] seconds = new double[LAUNCHES];
        for (int i = 0; i < LAUNCHES; i++) {
            long start = System.nanoTime();
            try (Jvm editor = Jvm.start(Map.of(), "-Demberline.home=" + home, Launch.class)) {
                editor.awaitLine("drawn");
                seconds[i] = Nanos.seconds(System.nanoTime() - start);
            }
        }
        return rank(seconds, 0.5);
    }

    /** The gallery effect that takes longest to draw sharply, the second time round. */
    private static Path heaviest() throws IOException {
        Map<Path, Double> cost = new HashMap<>();
        for (int round = 0; round < 2; round++) {
            for (Path file : Effects.galleryFiles()) {
                Thumbnail player = new Thumbnail(EffectReader.readWhole(file).effect(), 800, 560);
                PreviewRenderer renderer = new PreviewRenderer(true);
                cost.put(
                        file,
                        DoubleStream.of(millis(
                                        10,
                                        i -> player.paint(renderer, (i + 1) * Nanos.SECOND / 5)
                                                .recycle()))
                                .sum());
            }
        }
        return Collections.max(cost.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private static void measure(LiveEditor editor, Path file, String name) {
        editor.open(file);
        editor.play();
        sleep(6);
        List<Integer> rates = new ArrayList<>();
        double[] waits = new double[400];
        for (int i = 0; i < waits.length; i++) {
            sleep(0.013);
            long start = System.nanoTime();
            String status = editor.status();
            waits[i] = (double) (System.nanoTime() - start) / 1e6;
            FPS.matcher(status).results().forEach(found -> rates.add(Integer.parseInt(found.group(1))));
        }
        row(
                name + ": playing",
                "%.0f frames a second",
                rates.stream().mapToInt(rate -> rate).average().orElse(0));
        delays(name + ": wait for the controls meanwhile", waits);
        editor.show(document -> document.playback.setPlaying(false));
        Random random = new Random(1);
        delays(
                name + ": scrub to picture",
                millis(
                        60,
                        i -> editor.show(document -> document.playback.seek(Nanos.of(0.1 + 2 * random.nextDouble())))));
        delays(
                name + ": edit to picture",
                millis(
                        60,
                        i -> editor.show(document -> document.edit(
                                "Speed",
                                effect -> effect.withModules(
                                        0,
                                        modules ->
                                                modules.with(Main.START_SPEED, Scalar.between(3, 7 + i / 100.0)))))));
    }

    /** It first waits for the compiler and the autosave to finish. */
    private static double idleShare() {
        Supplier<Duration> used =
                () -> ProcessHandle.current().info().totalCpuDuration().orElseThrow();
        sleep(10);
        Duration before = used.get();
        sleep(20);
        return Nanos.seconds(used.get().minus(before).toNanos()) / 20;
    }

    private static double[] millis(int count, IntConsumer work) {
        return IntStream.range(0, count)
                .mapToDouble(i -> {
                    long start = System.nanoTime();
                    work.accept(i);
                    return (double) (System.nanoTime() - start) / 1e6;
                })
                .toArray();
    }

    private static double rank(double[] values, double share) {
        return DoubleStream.of(values).sorted().toArray()[(int) (share * values.length)];
    }

    private static void delays(String what, double[] millis) {
        row(what, "%.0f ms; 19 in 20 within %.0f ms", rank(millis, 0.5), rank(millis, 0.95));
    }

    private static void row(String what, String format, Object... values) {
        System.out.println("| " + what + " | " + Nodes.format(format, values) + " |");
    }

    private static void sleep(double seconds) {
        for (long end = System.nanoTime() + Nanos.of(seconds); System.nanoTime() < end; ) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }
}
