package dev.emberline.tools.editor.preview;

import dev.emberline.core.model.Effect;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.tools.file.EffectWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Loads an effect as a game would, from the bytes of its file, for the views that show what a game does with it. */
final class GameAssets {
    private GameAssets() {}

    static EffectAsset of(Effect effect) {
        try {
            return EffectAsset.load(new ByteArrayInputStream(EffectWriter.bytes(effect)), effect.name());
        } catch (IOException invalid) {
            throw new UncheckedIOException(invalid);
        }
    }
}
