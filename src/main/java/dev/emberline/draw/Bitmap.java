package dev.emberline.draw;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An image as premultiplied ARGB pixels, with its mipmaps. They are worked out on first use, from any thread. An
 * {@linkplain #external() external} one has only a size, and stands for an image that an engine holds.
 */
public final class Bitmap {
    private final int width;
    private final int height;
    private final Supplier<int[]> source;
    private final int[] @Nullable [] levels;
    private final @Nullable Object external;
    private final boolean premultiplied;

    Bitmap(int width, int height, Supplier<int[]> premultipliedPixels) {
        this(width, height, premultipliedPixels, null, true);
    }

    Bitmap(int width, int height, Object external, boolean premultiplied) {
        this(
                width,
                height,
                () -> {
                    throw new IllegalStateException("only the engine that holds this image can draw it: " + external);
                },
                external,
                premultiplied);
    }

    private Bitmap(int width, int height, Supplier<int[]> source, @Nullable Object external, boolean premultiplied) {
        this.width = width;
        this.height = height;
        this.source = source;
        this.external = external;
        this.premultiplied = premultiplied;
        levels = new int[Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, height))][];
    }

    /** The number of mipmap levels, down to one pixel. */
    public int levels() {
        return levels.length;
    }

    public int width(int level) {
        return Math.max(1, width >> level);
    }

    public int height(int level) {
        return Math.max(1, height >> level);
    }

    /** The engine's image that was given to {@link Texture#external}, or nothing if this has pixels of its own. */
    public @Nullable Object external() {
        return external;
    }

    /** False for an external image with straight alpha, whose texels a back end must premultiply as it draws. */
    public boolean isPremultiplied() {
        return premultiplied;
    }

    /** Two that stand for the same external image are equal, so that all its regions can be drawn in one run. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Bitmap that
                        && external != null
                        && external.equals(that.external)
                        && premultiplied == that.premultiplied);
    }

    @Override
    public int hashCode() {
        return external == null ? System.identityHashCode(this) : external.hashCode();
    }

    /**
     * The pixels of a level, in rows from the top. Level 0 is the full image. Do not change them.
     *
     * @throws IllegalStateException if it is external
     */
    public synchronized int[] pixels(int level) {
        int[] pixels = levels[level];
        if (pixels == null) {
            pixels = levels[level] = level == 0 ? source.get() : halved(level);
        }
        return pixels;
    }

    private int[] halved(int level) {
        int[] larger = pixels(level - 1), out = new int[width(level) * height(level)];
        int stride = width(level - 1), right = stride > 1 ? 1 : 0, below = height(level - 1) > 1 ? stride : 0;
        for (int y = 0, i = 0; y < height(level); y++) {
            for (int x = 0; x < width(level); x++) {
                int at = 2 * y * below + 2 * x * right;
                int a = larger[at], b = larger[at + right], c = larger[at + below], d = larger[at + below + right];
                out[i++] = mean(a, b, c, d) | mean(a >>> 8, b >>> 8, c >>> 8, d >>> 8) << 8;
            }
        }
        return out;
    }

    /** The rounded mean of two channels at once. */
    private static int mean(int a, int b, int c, int d) {
        int mask = 0x00FF00FF;
        return ((a & mask) + (b & mask) + (c & mask) + (d & mask) + 0x00020002) >>> 2 & mask;
    }
}
