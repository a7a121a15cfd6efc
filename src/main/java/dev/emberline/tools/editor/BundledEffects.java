package dev.emberline.tools.editor;

import dev.emberline.core.compile.Nesting;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Embedding;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.StageSettings;
import dev.emberline.tools.file.EffectReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The effects that ship in the jar. */
public final class BundledEffects {
    private static final String FOLDER = "/dev/emberline/effects/";

    /** The effect that the editor opens on. */
    private static final String FIRST = "campfire.json";

    private BundledEffects() {}

    public static Effect first() {
        return resource(FOLDER + FIRST);
    }

    /** Every shipped effect, by name. */
    public static List<Effect> all() throws IOException {
        URI first = URI.create(Objects.requireNonNull(BundledEffects.class.getResource(FOLDER + FIRST))
                .toString());
        if (!first.getScheme().equals("jar")) {
            return in(Path.of(first).resolveSibling(""));
        }
        try (FileSystem jar = FileSystems.newFileSystem(first, Map.of())) {
            return in(jar.getPath(FOLDER));
        }
    }

    /** A JPEG of a shipped effect at its fullest, for showing until it plays. */
    public static Optional<URL> poster(Effect effect) {
        return Optional.ofNullable(BundledEffects.class.getResource("posters/" + posterName(effect)));
    }

    public static String posterName(Effect effect) {
        return effect.name().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-") + ".jpg";
    }

    /** Whether every word of a search is in an effect's name, in its category or in the name of one of its emitters. */
    public static boolean matches(Effect effect, String search) {
        String text = (effect.name() + " " + effect.stage().get(StageSettings.CATEGORY) + " "
                        + effect.emitters().stream().map(Emitter::name).collect(Collectors.joining(" ")))
                .toLowerCase(Locale.ROOT);
        return Stream.of(search.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(text::contains);
    }

    private static List<Effect> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(".json"))
                    .map(name -> resource(FOLDER + name))
                    .sorted(Comparator.comparing(Effect::name))
                    .toList();
        }
    }

    /** An effect on the class path, with those that it nests written into it. */
    public static Effect resource(String name) {
        try (InputStream in = Objects.requireNonNull(BundledEffects.class.getResourceAsStream(name), name)) {
            return Nesting.resolve(
                            EffectReader.read(in, name).effect(), name, path -> resource(Embedding.beside(name, path)))
                    .require(name);
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
