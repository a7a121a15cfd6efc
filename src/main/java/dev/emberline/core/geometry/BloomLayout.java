package dev.emberline.core.geometry;

import dev.emberline.core.math.Numbers;

/** The sizes of the passes that draw bloom on a graphics card, for any back end. */
public final class BloomLayout {
    public static final int LAYERS = 3;

    /** The reach in radii of the first box: two boxes each of 1, 2 and 4. */
    private static final int RADII = 2 * ((1 << LAYERS) - 1);

    /** The picture is shrunk until the first box is about this many texels wide, but by no more than the shader's loop allows. */
    private static final int FIRST_BOX = 3, MOST_SHRINK = 16;

    /** The frame's pixels along each side of a texel, and the size of the shrunk picture. */
    public int shrink, width, height;

    private float first;

    /** Fits a viewport, and a radius in hundredths of its shorter side. */
    public void fit(int[] viewport, float radius) {
        first = Math.min(viewport[2], viewport[3]) * radius / 100 / RADII;
        shrink = (int) Numbers.clamp((2 * first + 1) / FIRST_BOX, 1, MOST_SHRINK);
        width = (viewport[2] + shrink - 1) / shrink;
        height = (viewport[3] + shrink - 1) / shrink;
    }

    /** The radius of a layer's box, in texels. */
    public float radius(int layer) {
        return ((2 * first * (1 << layer) + 1) / shrink - 1) / 2;
    }
}
