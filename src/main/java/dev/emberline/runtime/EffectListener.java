package dev.emberline.runtime;

import org.jspecify.annotations.Nullable;

/** Hears what happened in an update, once that update is over. It may fire, change and release effects. */
public interface EffectListener {
    /** A particle hit a collider. Sliding along one at rest does not count. */
    default void collided(ParticleEvent event) {}

    /** A trigger whose action is "callback" applied to a particle. */
    default void triggered(ParticleEvent event) {}

    /**
     * An instance's last particle and trail are gone.
     *
     * @param instance null if it was fired and forgotten, or released
     */
    default void finished(EffectAsset asset, @Nullable EffectInstance instance) {}
}
