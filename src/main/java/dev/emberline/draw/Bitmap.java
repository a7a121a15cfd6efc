package dev.emberline.draw;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An image as premultiplied ARGB pixels, with its mipmaps. They are worked out on first use, from any thread. */
public final class Bitmap {
    private final int width;
    private final int height;
    private final Supplier<int[]> source;
    private final int[] @Nullable [] levels;

    Bitmap(int width, int height, Supplier<int[]> premultiplied) {
        this.width = width;
        this.height = height;
        this.source = premultiplied;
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

    /** The pixels of a level, in rows from the top. Level 0 is the full image. Do not change them. */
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
