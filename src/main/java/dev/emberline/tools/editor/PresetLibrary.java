package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.Main;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.tools.file.SafeFile;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder of presets that a team can share. Each is an effect file of its own, named as the designer named it, so two people's presets never
 * meet in a merge. The folder is read whenever it is asked for, so a pull shows at once.
 */
public record PresetLibrary(Preferences preferences) {
    /** A kind of value, with its folder and the parameter that holds it in a file's first emitter. */
    public record Category<T>(String folder, Function<ModuleSet, T> read, BiFunction<ModuleSet, T, ModuleSet> write) {}

    public static final Category<Curve> CURVES = new Category<>(
            "curves",
            modules -> modules.get(SizeOverLifetime.SIZE).high(),
            (modules, curve) -> modules.with(SizeOverLifetime.SIZE, Scalar.of(curve)));
    public static final Category<Gradient> GRADIENTS = new Category<>(
            "gradients",
            modules -> modules.get(ColorOverLifetime.COLOR).high(),
            (modules, gradient) -> modules.with(ColorOverLifetime.COLOR, Tint.of(gradient)));
    public static final Category<Rgba> COLORS = new Category<>(
            "colors",
            modules -> modules.get(Main.START_COLOR).low().colors().get(0).color(),
            (modules, color) -> modules.with(Main.START_COLOR, Tint.of(color)));

    private static final String EMITTERS = "emitters";
    private static final int MOST = 200, MOST_TOLD = 3;

    /** The presets of a kind, by name. Those that cannot be read are left out, and told of in one message. */
    public <T> Map<String, T> values(Category<T> category, Consumer<String> problems) {
        Map<String, T> values = new LinkedHashMap<>();
        List<String> unread = new ArrayList<>();
        files(category.folder).forEach((name, file) -> {
            try {
                EffectReader.read(file).effect().emitters().stream()
                        .findFirst()
                        .ifPresentOrElse(
                                emitter -> values.put(name, category.read.apply(emitter.modules())),
                                () -> unread.add(Message.of(file, ": has no emitters")));
            } catch (EffectFileException damaged) {
                unread.add(
                        String.valueOf(damaged.getMessage()).lines().findFirst().orElse(""));
            }
        });
        if (!unread.isEmpty()) {
            problems.accept(unread.stream().limit(MOST_TOLD).collect(Collectors.joining("\n"))
                    + (unread.size() > MOST_TOLD ? "\n… and " + (unread.size() - MOST_TOLD) + " more" : ""));
        }
        return values;
    }

    /** Returns the file. A preset of that name is never replaced: the new one gets a number. */
    public <T> Path save(Category<T> category, String name, T value) throws IOException {
        Path file = freeFile(category.folder, name);
        SafeFile.write(
                file,
                EffectWriter.bytes(
                        Effect.of(name, Emitter.of("preset", 0, category.write.apply(ModuleSet.MINIMAL, value)))));
        return file;
    }

    public void remove(Category<?> category, String name) throws IOException {
        Path file = files(category.folder).get(name);
        if (file != null) {
            Files.delete(file);
        }
    }

    /** The files of the emitters and groups, by name. */
    public Map<String, Path> emitters() {
        return files(EMITTERS);
    }

    /** Saves some emitters and groups with their children, nested effects, models and images. */
    public Path saveEmitters(Document document, List<Item> items, String name) throws IOException {
        Effect effect = document.effect(),
                part = Parts.closed(Parts.extract(effect, Parts.withChildren(effect, items)));
        Path file = freeFile(EMITTERS, name);
        if (items.size() == 1
                && !name.isBlank()
                && items.get(0).named(part, name.strip()).isEmpty()) {
            part = Parts.rename(
                    part, items.get(0).named(part, items.get(0).name(effect)).orElseThrow(), name.strip());
        }
        GameExport.write(
                new Document(
                        part.with(Effect.NAME, name)
                                .withStage(StageSettings.SECTION
                                        .defaults()
                                        .with(StageSettings.VIEW, effect.stage().get(StageSettings.VIEW))),
                        document.file()),
                file);
        return file;
    }

    /** Adds a copy of a preset. It names the library's images, which saving copies out of a private library. */
    public static void add(Document document, Path file) {
        try {
            Effect part = EffectReader.readWhole(file).effect();
            if (part.emitters().isEmpty() && part.groups().isEmpty()) {
                document.showNotice(Message.of(file, ": has no emitters"));
            } else {
                TreeEdits.add(
                        document,
                        "Add " + part.name(),
                        TexturePaths.moved(part, Optional.of(TexturePaths.absolute(file)), document.file()));
            }
        } catch (EffectFileException damaged) {
            document.showNotice(String.valueOf(damaged.getMessage()));
        }
    }

    private Map<String, Path> files(String folder) {
        Map<String, Path> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()));
        try (Stream<Path> all = Files.list(preferences.library().resolve(folder))) {
            all.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".json"))
                    .sorted()
                    .limit(MOST)
                    .forEach(file -> files.put(Message.of(file.getFileName()).replaceFirst("(?i)\\.json$", ""), file));
        } catch (IOException absent) {
            files.clear();
        }
        return files;
    }

    private Path freeFile(String folder, String name) throws IOException {
        Path parent = Files.createDirectories(preferences.library().resolve(folder));
        String safe = name.replaceAll("[^\\p{L}\\p{N}_-]+", " ").strip();
        // Names that differ only in case are one file on a teammate's Windows or macOS.
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(files(folder).keySet());
        Function<String, Path> file = free -> parent.resolve(FileNames.path(free + ".json"));
        return file.apply(EmitterEdits.freeName(
                safe.isEmpty() ? "preset" : safe,
                free -> taken.contains(free) || Files.exists(file.apply(free), LinkOption.NOFOLLOW_LINKS)));
    }
}
