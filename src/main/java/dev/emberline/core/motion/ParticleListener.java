package dev.emberline.core.motion;

import dev.emberline.core.pool.EventSink;

/** Hears of collisions and trigger callbacks as the integrator keeps them. */
@FunctionalInterface
public interface ParticleListener {
    /**
     * Hears of one event.
     *
     * @param state the particle's position, its velocity and the surface normal in the world, three numbers each;
     *     the array is reused
     */
    void hear(EventSink.Event event, int emitter, double[] state);
}
