package dev.emberline.tools.editor;

import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.TextFile;
import dev.emberline.tools.file.SafeFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the editor remembers between runs: recent files and the layout. Anything damaged falls back to its default. */
public final class Preferences {
    private static final String LIBRARY = "library";
    private static final int MOST_RECENT = 10;

    private final Path file;
    private final Properties values = new Properties();

    public Preferences(Path folder) {
        file = folder.resolve("editor.properties");
        try (InputStream in = Files.newInputStream(file)) {
            values.load(new ByteArrayInputStream(TextFile.bytes(in, Message.of(file))));
        } catch (IOException | IllegalArgumentException absentOrDamaged) {
            values.clear();
        }
    }

    /** The platform's folder for a user's settings, unless the property {@code emberline.home} names another. */
    public static Path standardFolder() {
        String system = System.getProperty("os.name"), chosen = System.getProperty("emberline.home");
        Path home = Path.of(System.getProperty("user.home"));
        if (chosen != null) {
            return Path.of(chosen);
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Emberline");
        }
        String base = System.getenv(system.startsWith("Windows") ? "APPDATA" : "XDG_CONFIG_HOME");
        return (base == null || base.isEmpty() ? home.resolve(".config") : Path.of(base)).resolve("emberline");
    }

    /** Whether a file lies in the library that a user has until another is chosen. */
    static boolean isInPrivateLibrary(Path file) {
        return file.startsWith(TexturePaths.absolute(standardFolder().resolve(LIBRARY)));
    }

    /** Where these are kept, with the drafts and the log. */
    public Path folder() {
        return file.resolveSibling("");
    }

    public double number(String key, double fallback, double min, double max) {
        try {
            double value = Double.parseDouble(values.getProperty(key, ""));
            return value >= min && value <= max ? value : fallback;
        } catch (NumberFormatException absentOrDamaged) {
            return fallback;
        }
    }

    public void setNumber(String key, double value) {
        values.setProperty(key, Double.toString(value));
    }

    public boolean flag(String key, boolean fallback) {
        return number(key, fallback ? 1 : 0, 0, 1) == 1;
    }

    public void setFlag(String key, boolean on) {
        setNumber(key, on ? 1 : 0);
    }

    /** The folder of presets. Until the designer chooses one, it lies among the settings. */
    public Path library() {
        return path(values.getProperty("library", "")).findFirst().orElse(folder().resolve(LIBRARY));
    }

    public void setLibrary(Path folder) {
        values.setProperty("library", FileNames.text(folder.toAbsolutePath()));
    }

    /** The latest first. */
    public List<Path> recentFiles() {
        return values.getProperty("recent", "")
                .lines()
                .flatMap(Preferences::path)
                .limit(MOST_RECENT)
                .toList();
    }

    private static Stream<Path> path(String name) {
        try {
            return Stream.of(FileNames.path(name)).filter(Path::isAbsolute);
        } catch (IllegalArgumentException damaged) {
            return Stream.empty();
        }
    }

    public void addRecent(Path opened) {
        Stream<Path> files = Stream.concat(Stream.of(opened.toAbsolutePath().normalize()), recentFiles().stream());
        values.setProperty(
                "recent",
                files.distinct().limit(MOST_RECENT).map(FileNames::text).collect(Collectors.joining("\n")));
    }

    public void save() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        values.store(bytes, "Emberline");
        Files.createDirectories(file.resolveSibling(""));
        SafeFile.write(file, bytes.toByteArray());
    }
}
