package dev.emberline.pool;

/** Whose axes or coordinates something is in: the emitter's own, or the world's. */
public enum Space {
    LOCAL,
    WORLD
}
