package dev.emberline.runtime;

import dev.emberline.core.motion.ParticleListener;
import dev.emberline.core.play.Player;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A player with what its world keeps about it. */
final class WorldPlayer extends Player {
    /** Nothing while it is idle in a pool. */
    private @Nullable EffectAsset asset;

    /** Nothing for an effect that has been fired, and after release. */
    @Nullable
    EffectInstance handle;

    final ParticleListener listener;
    int layer;

    /** Whether the world's present update has been done already, by one of several threads, and what that returned. */
    boolean updatedAhead;

    boolean justFinished;

    WorldPlayer(EffectAsset asset, Callbacks callbacks) {
        super(asset.loaded, false);
        this.asset = asset;
        listener = (event, emitter, state) -> callbacks.heard(this, event, emitter, state);
    }

    EffectAsset asset() {
        return Objects.requireNonNull(asset);
    }

    void reuse(EffectAsset same) {
        asset = same;
        reset(same.loaded);
    }

    @Override
    public void retire() {
        super.retire();
        asset = null;
    }

    @Override
    public void release() {
        super.release();
        handle = null;
    }
}
