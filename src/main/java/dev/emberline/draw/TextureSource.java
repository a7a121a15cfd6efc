package dev.emberline.draw;

import java.io.IOException;

/** Supplies the images that an effect names. The runtime decodes no image itself, so that it needs no AWT. */
@FunctionalInterface
public interface TextureSource {
    /**
     * Loads an image.
     *
     * @param path as the effect file has it: relative to that file, with forward slashes
     * @throws IOException with the cause in plain words
     */
    Texture load(String path) throws IOException;

    /** A number that changes whenever an image does, for hot reload. */
    default long version(String path) {
        return 0;
    }
}
