package dev.emberline.tools.export;

import dev.emberline.jvm.TextFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Godot's settings for importing a sheet. Its Fix Alpha Border, which is on by default, recolours every pixel whose alpha
 * is under 20. In a premultiplied sheet those pixels are the light, and a straight one has its border fixed already.
 */
final class GodotImport {
    private static final List<String> OFF = List.of("process/fix_alpha_border", "process/premult_alpha");

    /** Godot adds the rest when it imports. */
    private static final String NEW = "[remap]\n\nimporter=\"texture\"\ntype=\"CompressedTexture2D\"\n\n[params]\n\n";

    private GodotImport() {}

    /**
     * What the file must be changed to, if anything. One that exists is Godot's, and holds the id by which scenes know the
     * sheet, so all else in it stays.
     */
    static Optional<byte[]> change(Path file, boolean premultiplied) throws IOException {
        boolean exists = Files.isRegularFile(file);
        if (exists && !premultiplied) {
            return Optional.empty();
        }
        String old = exists ? new String(TextFile.bytes(file), StandardCharsets.ISO_8859_1) : "";
        String text = old.contains("[params]") ? old : NEW;
        for (String key : OFF) {
            Matcher line = Pattern.compile("(?m)^" + key + " *=.*").matcher(text);
            // The parameters are the file's last section.
            text = line.find() ? line.replaceFirst(key + "=false") : text.stripTrailing() + "\n" + key + "=false\n";
        }
        return text.equals(old) ? Optional.empty() : Optional.of(text.getBytes(StandardCharsets.ISO_8859_1));
    }
}
