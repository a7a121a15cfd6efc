package dev.emberline.tools.export;

import dev.emberline.jvm.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names of an export's files, which all follow from one. Numbered frames have their number before its extension. */
public record ExportNames(Path file) {
    private static final int LEAST_DIGITS = 4;

    private static final String EFFECT_MARK = "\"emberline-effect\"";
    private static final String SHEET_MARK = "\"sourceSize\"";
    private static final Pattern JSON_KEY = Pattern.compile("\"\\s*:");

    /** How much of a file is searched for a mark. */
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

    /** NAME.json, or NAME.sheet.json if that holds other JSON than a sheet's, as it does when it is the effect itself. */
    Path json() throws IOException {
        String older = searchable(beside(".json"));
        boolean taken = older.contains(EFFECT_MARK) || (JSON_KEY.matcher(older).find() && !older.contains(SHEET_MARK));
        return beside(taken ? ".sheet.json" : ".json");
    }

    static boolean holdsEffect(Path file) throws IOException {
        return searchable(file).contains(EFFECT_MARK);
    }

    /** Text in which ASCII marks can be found, even if the file is damaged, and in any Unicode encoding. */
    private static String searchable(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(SEARCHED), StandardCharsets.ISO_8859_1).replace("\0", "");
        } catch (IOException failure) {
            throw FileTransaction.unwritable(file, failure);
        }
    }

    /** The numbers are all of one width, so that the names sort in order. */
    String frameName(int frame, int frames) {
        String number = Integer.toString(frame);
        int digits = Math.max(LEAST_DIGITS, Integer.toString(frames - 1).length());
        return stem() + "_" + "0".repeat(Math.max(0, digits - number.length())) + number + ".png";
    }

    /** The files that would be read as frames of this sequence, whoever made them. */
    List<Path> numbered() throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        Pattern frame = Pattern.compile(Pattern.quote(stem()) + "_\\d{" + LEAST_DIGITS + ",}\\.png");
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(
                            each -> frame.matcher(new ExportNames(each).name()).matches() && !Files.isDirectory(each))
                    .map(each -> file.resolveSibling(each.getFileName()))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw FileTransaction.unwritable(file, failure);
        }
    }

    Path godotImport() {
        return file.resolveSibling(FileNames.path(name() + ".import"));
    }

    Path frame(int frame, int frames) {
        return file.resolveSibling(FileNames.path(frameName(frame, frames)));
    }
}
