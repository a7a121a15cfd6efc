package dev.emberline.core.module;

import dev.emberline.core.math.Pose;

/** What the shading steps may ask of the instance that is being drawn. One is filled in for each instance in turn. */
public final class InstanceLook {
    /** Where the effect stands in the world. */
    public Pose pose = new Pose();

    /** −1 on a screen-space layer, where the world is drawn upside down, or else 1. */
    public double ySign = 1;

    /** Multiplies red, green, blue and alpha. */
    public float[] tint = {1, 1, 1, 1};

    public double[] inputs = {};

    /** Degrees that the game adds to the hue. */
    public double hue;

    /** The nanoseconds of the effect's time. */
    public long time;
}
