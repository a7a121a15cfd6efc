package dev.emberline.runtime;

import org.jspecify.annotations.Nullable;

/** Hears what happened in an update, once that update is over. It may fire, change and release effects. */
public interface EffectListener {
    /** A particle hit a collider. Sliding along one at rest does not count. */
    default void collided(ParticleEvent event) {}

    /** A trigger whose action is "callback" applied to a particle. */
    default void triggered(ParticleEvent event) {}

    /**
     * Play has passed one of the effect's markers, in view or asleep. A seek passes none.
     *
     * @param instance null if it was fired and forgotten, or released
     * @param x with y and z, where the instance is
     */
    default void marker(
            String name, EffectAsset asset, @Nullable EffectInstance instance, double x, double y, double z) {}

    /**
     * An instance's last particle and trail are gone.
     *
     * @param instance null if it was fired and forgotten, or released
     */
    default void finished(EffectAsset asset, @Nullable EffectInstance instance) {}
}
