package dev.emberline.core.pool;

/** Where kernels report what happens to a particle, for sub-emitters and for the game. */
@FunctionalInterface
public interface EventSink {
    EventSink NONE = (event, batch, index, instant, normal) -> {};

    /** What happened. */
    enum Event {
        COLLISION,
        INSIDE,
        OUTSIDE,
        ENTER,
        EXIT,
        /** A trigger killed the particle: a sub-emitter hears of it, the game does not. */
        TRIGGER_KILL
    }

    /**
     * Reports an event. The particle's position and velocity in the batch are those at the instant.
     *
     * @param normal of the surface for a collision, else zeros
     */
    void report(Event event, ParticleBatch batch, int index, long instant, double[] normal);
}
