package dev.emberline.runtime;

import java.io.IOException;
import java.util.function.LongSupplier;

/** An origin made of its two functions. */
record FileOrigin(LongSupplier versions, Loader loader) implements EffectOrigin {
    @FunctionalInterface
    interface Loader {
        EffectAsset load() throws IOException;
    }

    @Override
    public long version() {
        return versions.getAsLong();
    }

    @Override
    public EffectAsset load() throws IOException {
        return loader.load();
    }
}
