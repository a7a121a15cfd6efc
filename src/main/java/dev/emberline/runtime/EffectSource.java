package dev.emberline.runtime;

import java.io.IOException;
import java.io.InputStream;

/** Opens the files of nested effects, for an effect that is loaded from a stream. */
@FunctionalInterface
public interface EffectSource {
    /**
     * Opens a file. The caller closes the stream.
     *
     * @param path relative to the outermost effect's folder, with forward slashes
     */
    InputStream open(String path) throws IOException;
}
