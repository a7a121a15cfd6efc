package dev.emberline.core.module;

import dev.emberline.core.math.Pose;
import dev.emberline.value.Rgba;

/** What the shading steps may ask of the instance that is being drawn. One is filled in for each instance in turn. */
public final class InstanceLook {
    /** Where the effect stands in the world. */
    public Pose pose = new Pose();

    /** −1 on a screen-space layer, where the world is drawn upside down, or else 1. */
    public double ySign = 1;

    /** Multiplies red, green, blue and alpha. */
    public float[] tint = {1, 1, 1, 1};

    public double[] inputs = {};

    /** Writes a colour of the material as this instance has it, with its red, green and blue multiplied. */
    public void writeColor(Rgba color, double intensity, float[] out, int at) {
        for (int c = 0; c < 4; c++) {
            out[at + c] = (float) (color.get(c) * (c < 3 ? intensity : 1));
        }
    }
}
