package dev.emberline.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The few lines that Git LFS leaves in the place of a file that it has not fetched. */
public final class LfsPointer {
    /** What to say after the file's name. */
    public static final String CAUSE = "is a Git LFS pointer; fetch the file with git lfs pull";

    private static final String START = "version https://git-lfs.";

    private LfsPointer() {}

    public static boolean isOne(byte[] bytes) {
        return new String(bytes, 0, Math.min(START.length(), bytes.length), StandardCharsets.ISO_8859_1).equals(START);
    }

    public static boolean isOne(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = new byte[START.length()];
            return in.read(start) == start.length && isOne(start);
        }
    }
}
