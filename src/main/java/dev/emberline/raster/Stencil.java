package dev.emberline.raster;

/**
 * One rectangle of a grey texture, repacked so that plain sprites, which are most sprites, draw faster.
 *
 * <p>Each entry holds the brightness and alpha of four neighbouring texels, so filtering is one load and two
 * multiplies. The edge texels are repeated round the outside, so no coordinate needs clamping.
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
        long[] entries = new long[stride * rows];
        for (int i = 0; i < entries.length; i++) {
            for (int corner = 0; corner < 4; corner++) {
                int x = Math.max(left, Math.min(right, left - BORDER + i % stride + (corner & 1)));
                int y = Math.max(top, Math.min(bottom, top - BORDER + i / stride + (corner >> 1)));
                int argb = pixels[y * width + x], alpha = argb >>> 24, light = argb & 0xFF;
                if ((argb & 0xFFFFFF) != light * 0x010101 || light > alpha) {
                    return NONE;
                }
                entries[i] |= (light | (long) alpha << 32) << (8 * corner);
            }
        }
        return new Stencil(entries, stride, (left - BORDER) * Texels.ONE, (top - BORDER) * Texels.ONE);
    }

    int size() {
        return entries.length;
    }

    /** Whether coordinates, as {@link Texels#sample} takes them, lie inside with a texel to spare for rounding along a span. */
    boolean holds(int u, int v) {
        int column = (u - originU) >> 16, row = (v - originV) >> 16;
        return column >= 1 && row >= 1 && column < stride - 1 && (long) (row + 1) * stride < entries.length;
    }

    /** Brightness in the low half and alpha in the high half, each at most 255 × 256. */
    private static long filter(long entry, int u, int v) {
        // A difference may borrow from the next channel, but the sum gives that back, since no result is negative.
        long left = entry & Texels.LOW_BYTES,
                rows = (left << 8) + ((entry >>> 8 & Texels.LOW_BYTES) - left) * (u >> 8 & 0xFF);
        long top = rows & EVEN;
        return ((top << 8) + ((rows >>> 16 & EVEN) - top) * (v >> 8 & 0xFF)) >>> 8 & EVEN;
    }

    /** Blends a span whose colour is nowhere above its alpha. No channel can then overflow, so none is saturated. */
    void cover(long[] pixels, int from, int to, int startU, int startV, int du, int dv, long[] factors) {
        long[] texels = entries;
        long red = factors[0], blueGreen = factors[2] | factors[1] << 32, alpha = factors[3];
        int u = startU - originU, v = startV - originV, width = stride;
        for (int i = from; i < to; i++, u += du, v += dv) {
            long entry = texels[(v >> 16) * width + (u >> 16)];
            if (entry == 0) {
                continue;
            }
            long texel = filter(entry, u, v);
            long light = texel & 0xFFFF,
                    opacity = (texel >>> 32) * alpha,
                    kept = 65536 - ((opacity + 65535) >>> 16),
                    old = pixels[i];
            pixels[i] = (((old & EVEN) * kept + light * blueGreen) >>> 16 & EVEN)
                    | (((old >>> 16 & EVEN) * kept + light * red + (opacity << 32)) & ~EVEN);
        }
    }

    /** Blends a span of any colour. */
    void add(long[] pixels, int from, int to, int startU, int startV, int du, int dv, long[] factors) {
        int u = startU - originU, v = startV - originV;
        for (int i = from; i < to; i++, u += du, v += dv) {
            long texel = filter(entries[(v >> 16) * stride + (u >> 16)], u, v);
            if (texel != 0) {
                pixels[i] = Band.over(
                        pixels[i],
                        (texel & 0xFFFF) * 0x100010001L | (texel >>> 32) << 48,
                        factors[0],
                        factors[1],
                        factors[2],
                        factors[3]);
            }
        }
    }
}
