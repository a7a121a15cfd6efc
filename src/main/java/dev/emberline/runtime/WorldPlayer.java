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

    final InstancePool pool;
    final boolean hasMarkers;

    /** What a budget ranks it by: the game's number, the distance to the nearest camera, and its place in the world's list. */
    double importance, distance;

    int place;

    /** While it is held back: the seconds for which there has been room for it, and the revision that its changes had at the start. */
    double waited;

    int heldRevision;

    /** Whether the world's present update has been started already, by one of several threads. */
    boolean updatedAhead;

    /** Whether that update has looked at its emitters, so that it may have finished. */
    boolean played;

    WorldPlayer(InstancePool pool, Callbacks callbacks) {
        super(pool.playing(), false, pool.groups);
        this.pool = pool;
        hasMarkers = !simulation.compiled().markers.isEmpty();
        listener = (event, emitter, state) -> callbacks.heard(this, event, emitter, state);
    }

    EffectAsset asset() {
        return Objects.requireNonNull(asset);
    }

    /** Whether it has nothing left to show, and the game cannot play it again. */
    boolean isUnused() {
        return handle == null && !isShown();
    }

    void reuse(EffectAsset same) {
        asset = same;
        importance = 0;

        reset(pool.playing());
    }

    /** Takes the place of a player of another version of the same asset. */
    void succeed(WorldPlayer old) {
        takeOver(old);
        layer = old.layer;
        importance = old.importance;
        waited = 0;
        heldRevision = changes.revision - 1;
        handle = old.handle;
        if (handle != null) {
            handle.moveTo(this);
        }
        if (context.forgotten && isEndless()) {
            stopAt(Math.max(time, simulation.compiled().firstCycle()));
        }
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
