package dev.emberline.core.module;

/** Whose coordinates the lines of an {@link Outline} are in. */
public enum OutlineFrame {
    EMITTER,
    GROUP,
    WORLD
}
