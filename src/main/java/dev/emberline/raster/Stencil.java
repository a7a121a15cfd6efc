package dev.emberline.raster;

/**
 * One rectangle of a grey texture, repacked so that plain sprites, which are most sprites, draw faster.
 *
 * <p>For each texel it holds two {@code long}s: the brightness and alpha of that texel and of the one below, and how
 * much those four change towards the right. Filtering then takes two multiplies. A change may be negative and borrow
 * from the next channel, but the sum gives that back. The edge texels are repeated round the outside, so no coordinate
 * needs clamping.
 */
final class Stencil {
    /** Stands for a rectangle that is in colour, or too large to be worth a copy. */
    static final Stencil NONE = new Stencil(new long[0], 0, 0, 0);

    private static final int MOST_TEXELS = 260 * 260;
    private static final int BORDER = 2;

    /** Half a level in each channel, so that dropping the low bytes rounds. */
    private static final long HALVES = 0x0080008000800080L;

    private final long[] entries;
    private final int stride;
    private final int originU;
    private final int originV;

    private Stencil(long[] entries, int stride, int originU, int originV) {
        this.entries = entries;
        this.stride = stride;
        this.originU = originU;
        this.originV = originV;
    }

    /** Packs the texels from (left, top) to (right, bottom), both included, of an image of some width. */
    static Stencil of(int[] pixels, int width, int left, int top, int right, int bottom) {
        int stride = right - left + 2 * BORDER, rows = bottom - top + 2 * BORDER;
        if ((long) stride * rows > MOST_TEXELS) {
            return NONE;
        }
        long[] entries = new long[2 * stride * rows];
        for (int i = 0; i < stride * rows; i++) {
            for (int corner = 0; corner < 4; corner++) {
                int x = Math.max(left, Math.min(right, left - BORDER + i % stride + (corner & 1)));
                int y = Math.max(top, Math.min(bottom, top - BORDER + i / stride + (corner >> 1)));
                int argb = pixels[y * width + x], alpha = argb >>> 24, light = argb & 0xFF;
                if ((argb & 0xFFFFFF) != light * 0x010101 || light > alpha) {
                    return NONE;
                }
                entries[2 * i + (corner & 1)] |= (light | (long) alpha << 32) << (16 * (corner >> 1));
            }
            entries[2 * i + 1] -= entries[2 * i];
            entries[2 * i] = (entries[2 * i] << 8) + HALVES;
        }
        return new Stencil(entries, stride, (left - BORDER) * Texels.ONE, (top - BORDER) * Texels.ONE);
    }

    /** In {@code long}s. */
    int size() {
        return entries.length;
    }

    /** Whether coordinates, as {@link Texels#sample} takes them, lie inside with a texel to spare for rounding along a span. */
    boolean holds(int u, int v) {
        int column = (u - originU) >> 16, row = (v - originV) >> 16;
        return column >= 1 && row >= 1 && column < stride - 1 && 2L * (row + 1) * stride < entries.length;
    }

    /** The brightness and alpha of the upper and the lower row at a place, each in 0..255. */
    private long across(int row, int u) {
        int at = row + 2 * (u >> 16);
        return (entries[at] + entries[at + 1] * (u >> 8 & 0xFF)) >>> 8 & Texels.LOW_BYTES;
    }

    private int rowAt(int v) {
        return 2 * stride * (v >> 16);
    }

    /**
     * The two rows' weights, crossed over. Multiplying {@link #across} by this adds each upper value times its weight to
     * the lower value times its own, which leaves the brightness in bits 16 to 31 and the alpha in bits 48 to 63.
     */
    private static long weights(int v) {
        return (256L << 16) - (v >> 8 & 0xFF) * 0xFFFFL;
    }

    /** Blends a texel whose colour is nowhere above its alpha. No channel can then overflow, so none is saturated. */
    private static long covered(long old, long texel, long red, long blueGreen, long alpha) {
        long light = texel >>> 16 & 0xFFFF, opacity = (texel >>> 48) * alpha, kept = 65536 + (-opacity >> 16);
        long even = (old & Band.EVEN) * kept + light * blueGreen;
        long odd = (old >>> 16 & Band.EVEN) * kept + light * red + (opacity << 32);
        return (even >>> 16 & Band.EVEN) | (odd & ~Band.EVEN);
    }

    /** Blends a span of a colour that is nowhere above its alpha. */
    void cover(long[] pixels, int from, int to, int startU, int startV, int du, int dv, long[] factors) {
        long red = factors[0], blueGreen = factors[2] | factors[1] << 32, alpha = factors[3];
        int u = startU - originU, v = startV - originV;
        for (int i = from; i < to; i++, u += du, v += dv) {
            // Where a turned sprite's clear texels lie changes from row to row, so skipping them would mispredict.
            pixels[i] = covered(pixels[i], across(rowAt(v), u) * weights(v), red, blueGreen, alpha);
        }
    }

    /** As {@link #cover}, for a span along one row of texels, as all of an upright sprite's are. */
    void coverLevel(long[] pixels, int from, int to, int startU, int startV, int du, long[] factors) {
        long red = factors[0], blueGreen = factors[2] | factors[1] << 32, alpha = factors[3];
        long weights = weights(startV - originV);
        int u = startU - originU, row = rowAt(startV - originV);
        for (int i = from; i < to; i++, u += du) {
            long rows = across(row, u);
            if (rows != 0) {
                pixels[i] = covered(pixels[i], rows * weights, red, blueGreen, alpha);
            }
        }
    }

    /** Blends a span of any colour. */
    void add(long[] pixels, int from, int to, int startU, int startV, int du, int dv, long[] factors) {
        int u = startU - originU, v = startV - originV;
        for (int i = from; i < to; i++, u += du, v += dv) {
            long rows = across(rowAt(v), u);
            if (rows != 0) {
                long texel = rows * weights(v),
                        channels = (texel >>> 16 & 0xFFFF) * 0x100010001L | (texel >>> 48) << 48;
                pixels[i] = Band.over(pixels[i], channels, factors[0], factors[1], factors[2], factors[3]);
            }
        }
    }
}
