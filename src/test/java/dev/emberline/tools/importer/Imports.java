package dev.emberline.tools.importer;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.images.codec.Images;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.tools.importer.draft.ImportOptions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Imports the small files that tests write, and finds other people's where they are at hand. */
public final class Imports {
    /** A folder that does not exist, so no image is found beside a file that is only text. */
    private static final Path NOWHERE = Path.of("target", "no-such-folder");

    private Imports() {}

    public static Imported of(String name, String text) throws EffectFileException {
        return of(name, text.getBytes(StandardCharsets.UTF_8));
    }

    public static Imported of(String name, byte[] bytes) throws EffectFileException {
        return new Importer(ImportOptions.STANDARD).read(NOWHERE.resolve(name), bytes, "effect");
    }

    public static Imported of(Path file) throws EffectFileException {
        return new Importer(ImportOptions.STANDARD).read(file);
    }

    /** The first emitter's modules. */
    static ModuleSet modules(Imported imported) {
        return imported.effect().emitters().get(0).modules();
    }

    static String report(Imported imported) {
        return String.join("\n", imported.report().lines("file"));
    }

    /** The first emitter's particles at a time. */
    static List<Particle> at(Imported imported, double seconds) {
        return at(imported.effect(), 0, seconds);
    }

    static List<Particle> at(Effect effect, int emitter, double seconds) {
        EffectInstance instance = Effects.rig(effect).instance();
        instance.seek(seconds);
        return Particle.all(instance, emitter);
    }

    /** A PNG whose pixels are given in rows from the top. */
    public static byte[] png(int width, int height, int... argb) throws IOException {
        return Images.png(new Images.Pixels(
                width,
                height,
                IntStream.range(0, width * height)
                        .map(i -> argb[i % argb.length])
                        .toArray()));
    }

    static Images.Pixels texture(Imported imported, String name) throws IOException {
        return Images.read(
                Objects.requireNonNull(imported.images().get(name), name).bytes());
    }

    /** A path in the folder of real files. Without that folder, the test is skipped. */
    static Path sample(String path) {
        Path folder = Path.of(System.getProperty("shared", "no-such-folder"), "import");
        assumeTrue(Files.isDirectory(folder), "the property shared names no folder of samples");
        return folder.resolve(path);
    }

    /** A table's rows, by its column names. */
    static List<Map<String, String>> table(Path file) throws IOException {
        List<String[]> lines = Files.readAllLines(file).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .toList();
        return lines.stream()
                .skip(1)
                .map(cells -> IntStream.range(0, cells.length)
                        .boxed()
                        .collect(Collectors.toMap(i -> lines.get(0)[i], i -> cells[i])))
                .toList();
    }
}
