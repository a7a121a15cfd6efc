package dev.emberline.runtime;

import java.io.IOException;

/** Gives the text of nested effects, for {@link EffectAsset#fromText}. */
@FunctionalInterface
public interface TextSource {
    /** The text of a file, by its path from the outermost effect's folder. */
    String read(String path) throws IOException;
}
