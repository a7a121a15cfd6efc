package dev.emberline.importer.draft;

import dev.emberline.format.EffectFileException;
import dev.emberline.format.Failures;
import dev.emberline.format.PathText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads another tool's file, within the limit on its size. */
public final class InputFiles {
    private static final int MOST_BYTES = 32 << 20;

    private InputFiles() {}

    /** It may be a pipe, so the limit is on what is read and not on the size that it claims. */
    public static byte[] bytes(Path file) throws EffectFileException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException failure) {
            throw new EffectFileException(PathText.of(file), "", "cannot be read: " + Failures.describe(failure));
        }
        if (bytes.length > MOST_BYTES) {
            throw new EffectFileException(
                    PathText.of(file), "", "is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        return bytes;
    }
}
