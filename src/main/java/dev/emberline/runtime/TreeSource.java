package dev.emberline.runtime;

import java.io.IOException;
import java.util.Map;

/** Gives the parsed JSON of nested effects, for {@link EffectAsset#fromTree(Map, String, TreeSource)}. */
@FunctionalInterface
public interface TreeSource {
    /** The tree of a file, by its path from the outermost effect's folder. */
    Map<String, ?> read(String path) throws IOException;
}
