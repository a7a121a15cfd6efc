package dev.emberline.tools.importer;

import dev.emberline.tools.importer.designer.DesignerImporter;
import dev.emberline.tools.importer.unity.UnityImporter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The tools whose files are imported. */
public enum SourceTool {
    UNITY("Unity", "prefab", "unity"),
    LIBGDX("libGDX", "p", "particle", "pfx"),
    PARTICLE_DESIGNER("Particle Designer", "plist", "pex");

    /** Enough of a file's start to tell its kind. */
    private static final int HEAD = 1024;

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> extensions;

    SourceTool(String label, String... extensions) {
        this.label = label;
        this.extensions = List.of(extensions);
    }

    public String label() {
        return label;
    }

    /** Such as {@code *.prefab}, for a file chooser. */
    public static List<String> patterns() {
        return Stream.of(values())
                .flatMap(tool -> tool.extensions.stream())
                .map(extension -> "*." + extension)
                .toList();
    }

    /** Whether a file is another tool's, by its name or else by how it starts.  */
    public static boolean isForeign(Path file) {
        if (byName(file).isPresent()) {
            return true;
        }
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(DesignerImporter.MOST_BYTES);
            return UnsupportedTool.of(file, bytes).isPresent()
                    || (extension(file).equals("json")
                            ? isDesignerJson(bytes)
                            : byContent(bytes).isPresent());
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** The content decides, as files get renamed. The name serves a file that is too damaged to tell. */
    static Optional<SourceTool> of(Path file, byte[] bytes) {
        return byContent(bytes).or(() -> byName(file));
    }

    private static Optional<SourceTool> byName(Path file) {
        return Stream.of(values())
                .filter(tool -> tool.extensions.contains(extension(file)))
                .findFirst();
    }

    static String extension(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    /** Without its zeros and byte-order mark, the start of any of these formats is ASCII in every Unicode encoding. */
    static String head(byte[] bytes) {
        return ascii(bytes, HEAD).strip();
    }

    private static String ascii(byte[] bytes, int most) {
        return new String(bytes, 0, Math.min(most, bytes.length), StandardCharsets.ISO_8859_1)
                .replaceAll("[\\x00\\x80-\\xFF]", "");
    }

    /** Whether it is JSON with a key that Particle Designer has, and without the one that every effect of ours has. */
    private static boolean isDesignerJson(byte[] bytes) {
        String text = head(bytes).startsWith("{") ? ascii(bytes, DesignerImporter.MOST_BYTES) : "";
        return text.contains("\"particleLifespan\"") && !text.contains("\"emitters\"");
    }

    private static Optional<SourceTool> byContent(byte[] bytes) {
        String head = head(bytes);
        if (DesignerImporter.isBinary(bytes)
                || isDesignerJson(bytes)
                || head.matches("(?is)(?=<).*<(plist|particleEmitterConfig).*")) {
            return Optional.of(PARTICLE_DESIGNER);
        }
        if (head.startsWith("%YAML") || UnityImporter.isBinary(bytes)) {
            return Optional.of(UNITY);
        }
        return Optional.of(LIBGDX)
                .filter(tool ->
                        head.lines().limit(3).anyMatch(line -> line.strip().equals("- Delay -")));
    }
}
