package dev.emberline.runtime;

import dev.emberline.core.motion.EmitterGroup;
import dev.emberline.core.motion.ParticleListener;
import dev.emberline.core.play.Player;
import java.util.List;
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

    /** Whether the world's present update has been started already, by one of several threads. */
    boolean updatedAhead;

    /** Whether that update has looked at its emitters, so that it may have finished. */
    boolean played;

    WorldPlayer(EffectAsset asset, List<EmitterGroup> groups, Callbacks callbacks) {
        super(asset.loaded, false, groups);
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
