package dev.emberline.core.geometry;

import dev.emberline.core.math.Numbers;
import dev.emberline.draw.Mipmaps;
import java.util.Arrays;

/**
 * Where some mipmaps lie in one texture on a graphics card: level 0 at its top, and the other levels in a row below. The shaders
 * then pick the level that the rasteriser would, which OpenGL ES 2.0 has no call for, and an image need not have sides that are
 * powers of two.
 *
 * <p>Level n starts width × (1 − 2¹⁻ⁿ) + (n − 1) × {@link #padding} along the row, so a shader can find it with no table.
 */
public final class MipmapSheet {
    /** Enough for a side of 32,768. */
    private static final int MOST_LEVELS = 16;

    public final int width, height;

    /** For each level that it holds: left, top, width and height, in texels. */
    public final float[] levels;

    /** False if the card has room only for level 0. */
    public final boolean mipmapped;

    /** Tiles that are taller than wide stop at one texel across, and their last levels need more room than half the one before. */
    final int padding;

    /** With no room at all, it is the sheet of an engine's own image, which has only level 0. */
    public MipmapSheet(Mipmaps mipmaps, int largestSide) {
        int wide = mipmaps.width(0),
                tall = mipmaps.height(0),
                count = Math.min(MOST_LEVELS, mipmaps.levels()),
                last = mipmaps.levels() - 1;
        padding = wide / mipmaps.width(last) < tall / mipmaps.height(last) ? mipmaps.width(last) : 0;
        float[] all = new float[4 * count];
        int row = wide;
        for (int level = 0; level < count; level++) {
            int left = level == 0 ? 0 : (int) (wide - 2.0 * wide / (1 << level)) + (level - 1) * padding;
            all[4 * level] = left;
            all[4 * level + 1] = level == 0 ? 0 : tall;
            all[4 * level + 2] = mipmaps.width(level);
            all[4 * level + 3] = mipmaps.height(level);
            row = Math.max(row, left + mipmaps.width(level));
        }
        int fullHeight = tall + (count > 1 ? mipmaps.height(1) : 0);
        mipmapped = Math.max(row, fullHeight) <= largestSide;
        levels = mipmapped ? all : Arrays.copyOf(all, 4);
        width = mipmapped ? row : wide;
        height = mipmapped ? fullHeight : tall;
    }

    /** The column at which a level of some mipmaps starts: those that it was made for, or one of their cells. */
    public int left(Mipmaps whole, Mipmaps part, int level) {
        // Where the part's own coordinates are 0, as a share of the whole.
        return (int)
                Numbers.round(levels[4 * level] + whole.x(part.x(0) / (part.x(0) - part.x(1))) * whole.width(level));
    }

    /** As {@link #left}, for the row. */
    public int top(Mipmaps whole, Mipmaps part, int level) {
        return (int) Numbers.round(
                levels[4 * level + 1] + whole.y(part.y(0) / (part.y(0) - part.y(1))) * whole.height(level));
    }
}
