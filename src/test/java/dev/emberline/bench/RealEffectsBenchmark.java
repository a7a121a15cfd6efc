package dev.emberline.bench;

import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import dev.emberline.gdx.EffectRenderer;
import dev.emberline.tools.importer.Importer;
import dev.emberline.tools.importer.draft.ImportOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Frames of scenes like a game's: the update and the filled draw list. The property {@code real} names a folder of libGDX
 * files, and {@code baseline} the jar of another release to race against.
 */
final class RealEffectsBenchmark {
    static final List<Race> RACES = Stream.concat(
                    Stream.of(
                            new Race("libGDX files, ten copies of each", "libGDX", 3, RealEffectsBenchmark::filling),
                            new Race(
                                    "The same through EffectRenderer, uploads copied",
                                    "libGDX with SpriteBatch",
                                    3,
                                    RealEffectsBenchmark::submitting)),
                    System.getProperty("baseline", "").isEmpty()
                            ? Stream.empty()
                            : Stream.of(
                                    againstBaseline("Gallery scene", "[^/]*"),
                                    againstBaseline("Fireworks", "firework")))
            .toList();

    private RealEffectsBenchmark() {}

    /** Plays every kind of effect once, so that the JIT has seen what it would in a game. */
    static void warmUp() {
        List.of(scene(imported(originals()), true), scene(gallery("[^/]*"), false))
                .forEach(scene -> IntStream.range(0, GameScene.PERIOD).forEach(frame -> scene.run()));
    }

    private static List<Runnable> filling() {
        IdleGl.install("ignored");
        warmUp();
        GameScene ours = scene(imported(originals()), true);
        return beside(ours, ours, new GdxScene(originals(), new GdxScene.CopyingBatch()));
    }

    private static List<Runnable> submitting() {
        IdleGl.install("copied");
        warmUp();
        GameScene ours = scene(imported(originals()), true);
        EffectRenderer renderer = new EffectRenderer();
        OrthographicCamera camera = new OrthographicCamera(4000, 4000);
        Runnable frame = () -> {
            ours.script();
            renderer.update(ours.world, camera, GameScene.FRAME);
            renderer.draw(ours.world, camera);
        };
        return beside(ours, frame, new GdxScene(originals(), new SpriteBatch()));
    }

    private static List<Runnable> beside(GameScene ours, Runnable frame, GdxScene theirs) {
        // libGDX draws some values once for each cycle, so the counts agree only over several.
        Race.requireFull(meanCount(ours, ours), meanCount(theirs, theirs));
        return List.of(frame, theirs);
    }

    private static int meanCount(Runnable frame, IntSupplier count) {
        long sum = 0;
        for (int i = 0; i < 4 * GameScene.PERIOD; i++) {
            frame.run();
            sum += count.getAsInt();
        }
        return (int) (sum / (4 * GameScene.PERIOD));
    }

    private static Race againstBaseline(String work, String names) {
        return new Race(work, "the baseline", 5, () -> {
            warmUp();
            baselineScene(baselineGallery("[^/]*"));
            List<Path> files = baselineGallery(names);
            long start = usedHeap();
            GameScene ours = scene(files, false);
            long between = usedHeap();
            Runnable theirs = baselineScene(files);
            System.err.printf(
                    Locale.ROOT,
                    "%s: %d instances in %.1f MB of heap, and the baseline's in %.1f MB%n",
                    work,
                    ours.world.instanceCount(),
                    (between - start) / 1e6,
                    (usedHeap() - between) / 1e6);
            Race.requireFull(meanCount(ours, ours), meanCount(theirs, (IntSupplier) theirs));
            return List.of(ours, theirs);
        });
    }

    /** Loads {@link GameScene} from the tests again, with the other release's classes in place of ours. */
    private static final class Baseline {
        static final ClassLoader LOADER = loader();

        private static ClassLoader loader() {
            try {
                URL jar = Path.of(System.getProperty("baseline")).toUri().toURL();
                return new URLClassLoader(
                        new URL[] {
                            jar,
                            GameScene.class
                                    .getProtectionDomain()
                                    .getCodeSource()
                                    .getLocation()
                        },
                        ClassLoader.getPlatformClassLoader());
            } catch (IOException broken) {
                throw new UncheckedIOException(broken);
            }
        }
    }

    private static Runnable baselineScene(List<Path> files) {
        try {
            return (Runnable) Baseline.LOADER
                    .loadClass(GameScene.class.getName())
                    .getConstructor(List.class, boolean.class)
                    .newInstance(files, false);
        } catch (ReflectiveOperationException broken) {
            throw new LinkageError("the baseline cannot play the scene", broken);
        }
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static GameScene scene(List<Path> files, boolean restarts) {
        try {
            return new GameScene(files, restarts);
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    private static List<Path> gallery(String names) {
        return filesIn(Path.of("effects"), names + "\\.json");
    }

    /** Both releases play the effects that the baseline ships. */
    private static List<Path> baselineGallery(String names) {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(System.getProperty("baseline")))) {
            Path folder = Files.createDirectories(scratch("baseline"));
            List<Path> copies = new ArrayList<>();
            for (Path file : filesIn(jar.getPath("dev/emberline/effects"), names + "\\.json")) {
                copies.add(Files.copy(
                        file, folder.resolve(file.getFileName().toString()), StandardCopyOption.REPLACE_EXISTING));
            }
            return copies;
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    private static List<Path> originals() {
        String folder = System.getProperty("real", "");
        return filesIn(folder.isEmpty() ? StandIns.write(scratch("stand-ins")) : Path.of(folder), ".*\\.p");
    }

    private static List<Path> imported(List<Path> originals) {
        Importer importer = new Importer(ImportOptions.STANDARD);
        List<Path> effects = new ArrayList<>();
        try {
            for (Path original : originals) {
                effects.add(importer.read(original).write(scratch("imported"), true));
            }
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
        return effects;
    }

    private static Path scratch(String name) {
        return Path.of("target", "bench", name);
    }

    private static List<Path> filesIn(Path folder, String names) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.getFileName().toString().matches(names))
                    .sorted()
                    .toList();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
