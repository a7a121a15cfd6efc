package dev.emberline.format;

import java.io.File;
import java.nio.file.Path;

/** Spells a path with its own letters. In the C locale, which containers often have, {@link Path#toString} loses all but ASCII. */
public final class PathText {
    private PathText() {}

    public static String of(Path path) {
        String text = path.toString();
        return text.indexOf('\uFFFD') >= 0 && File.separatorChar == '/'
                ? Path.of("/").resolve(path).toUri().getPath().substring(path.isAbsolute() ? 0 : 1)
                : text;
    }
}
