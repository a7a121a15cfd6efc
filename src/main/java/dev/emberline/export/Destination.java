package dev.emberline.export;

import dev.emberline.images.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The names of an export's files, which all follow from one. Numbered frames have their number before its extension. */
public record Destination(Path file) {
    private static final int LEAST_DIGITS = 4;

    /** How much of a file is searched for the mark of an effect. */
    private static final int SEARCHED = 32 << 20;

    public String name() {
        Path name = file.getFileName();
        return name == null ? "" : FileNames.text(name);
    }

    /** The name without its extension. */
    public String stem() {
        return name().replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    Path beside(String extension) {
        return file.resolveSibling(FileNames.path(stem() + extension));
    }

    /** A sheet is often named after its effect and put beside it, where its JSON would take the effect's name. */
    Path json() throws IOException {
        return holdsEffect(beside(".json")) ? beside(".sheet.json") : beside(".json");
    }

    /** Even a damaged effect counts, in any Unicode encoding. */
    static boolean holdsEffect(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(SEARCHED), StandardCharsets.ISO_8859_1)
                    .replace("\0", "")
                    .contains("\"emberline-effect\"");
        } catch (IOException failure) {
            throw Delivery.unwritable(file, failure);
        }
    }

    /** The numbers are all of one width, so that the names sort in order. */
    String frameName(int frame, int frames) {
        String number = Integer.toString(frame);
        int digits = Math.max(LEAST_DIGITS, Integer.toString(frames - 1).length());
        return stem() + "_" + "0".repeat(Math.max(0, digits - number.length())) + number + ".png";
    }

    Path frame(int frame, int frames) {
        return file.resolveSibling(FileNames.path(frameName(frame, frames)));
    }
}
