package dev.emberline.pool;

/** Whose axes or coordinates something is in: the emitter's own, or the world's. */
public enum Space {
    LOCAL,
    WORLD,

    /** Only for where particles are simulated: they ride with the effect, but are left behind by a group or a particle that carries their emitter. */
    EFFECT
}
