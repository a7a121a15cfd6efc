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
    private static final long EVEN = 0x0000FFFF0000FFFFL;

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
            entries[2 * i] <<= 8;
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

    /** The upper and the lower row's brightness and alpha at a place. */
    private static long across(long[] entries, int stride, int u, int v) {
        int at = 2 * ((v >> 16) * stride + (u >> 16));
        return entries[at] + entries[at + 1] * (u >> 8 & 0xFF);
    }

    /** Brightness in the low half and alpha in the high half, each at most 255 × 256, times 256. */
    private static long down(long rows, int v) {
        long upper = rows & EVEN;
        return (upper << 8) + ((rows >>> 16 & EVEN) - upper) * (v >> 8 & 0xFF);
    }

    /** Blends a span whose colour is nowhere above its alpha. No channel can then overflow, so none is saturated. */
    void cover(long[] pixels, int from, int to, int startU, int startV, int du, int dv, long[] factors) {
        long red = factors[0], blueGreen = factors[2] | factors[1] << 32, alpha = factors[3];
        int u = startU - originU, v = startV - originV;
        for (int i = from; i < to; i++, u += du, v += dv) {
            long rows = across(entries, stride, u, v);
            if (rows != 0) {
                long texel = down(rows, v), light = (int) texel >> 8, opacity = (texel >>> 40) * alpha;
                long kept = 65536 + (-opacity >> 16), old = pixels[i];
                long even = (old & EVEN) * kept + light * blueGreen;
                long odd = (old >>> 16 & EVEN) * kept + light * red + (opacity << 32);
                pixels[i] = (even >>> 16 & EVEN) | (odd & ~EVEN);
            }
        }
    }

    /** Blends a span of any colour. */
    void add(long[] pixels, int from, int to, int startU, int startV, int du, int dv, long[] factors) {
        int u = startU - originU, v = startV - originV;
        for (int i = from; i < to; i++, u += du, v += dv) {
            long rows = across(entries, stride, u, v);
            if (rows != 0) {
                long texel = down(rows, v), channels = ((int) texel >> 8) * 0x100010001L | (texel >>> 40) << 48;
                pixels[i] = Band.over(pixels[i], channels, factors[0], factors[1], factors[2], factors[3]);
            }
        }
    }
}
