package dev.emberline.core.module;

/** What is outlined. It is not nested in {@link Outline}, since JDK 17's Javadoc fails on a type in a record that it leaves out. */
public enum OutlineRole {
    SHAPE,
    COLLIDER,
    VOLUME,
    FIELD
}
