package dev.emberline.runtime;

import java.io.IOException;

/** Where an asset came from, so that a world can {@linkplain EffectWorld#setHotReload reload} it. Emberline's loaders supply one. */
public interface EffectOrigin {
    /** A number that changes whenever the effect's file, a nested effect or an image does. */
    long version();

    /**
     * Loads the effect as it is now, with its images.
     *
     * @throws IOException with the file, the place and the cause
     */
    EffectAsset load() throws IOException;
}
