package dev.emberline.backend.software;

import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * One rectangle of a texture, repacked so that a pixel's texels take one look-up and their filtering vectorises.
 *
 * <p>An entry has four 16-bit channels, each with a texel in its low byte and the texel to the right in its high byte. A
 * grey texture has only a brightness and an alpha, so its other two channels hold those of the row below, and one entry
 * is all that a pixel needs. The edge texels are repeated round the outside, so no coordinate needs clamping.
 */
final class PackedTexels {
    /** Stands for a rectangle that is too large to be worth a copy. */
    static final PackedTexels NONE = new PackedTexels(false, 0, 0, 0, 0);

    private static final int MOST_TEXELS = 520 * 520;
    private static final int BORDER = 2;

    /** Half of the 256 steps between two texels, so that dropping a coordinate's low byte rounds. */
    private static final int HALF_STEP = 128;

    private static final long LOW_BYTES = TexelSampler.LOW_BYTES;

    final boolean grey;

    private final long[] entries;
    private final int columns;
    private final int originU;
    private final int originV;

    private PackedTexels(boolean grey, int columns, int rows, int left, int top) {
        this.grey = grey;
        this.columns = columns;
        entries = new long[columns * rows];
        originU = (left - BORDER) * TexelSampler.ONE - HALF_STEP;
        originV = (top - BORDER) * TexelSampler.ONE - HALF_STEP;
    }

    /** Packs the texels from (left, top) to (right, bottom), both included, of an image of some width. */
    static PackedTexels of(int[] pixels, int width, int left, int top, int right, int bottom) {
        int columns = right - left + 2 * BORDER, rows = bottom - top + 2 * BORDER + 1;
        if ((long) columns * rows > MOST_TEXELS) {
            return NONE;
        }
        IntBinaryOperator texel = (column, row) -> pixels[
                Math.max(top, Math.min(bottom, top - BORDER + row)) * width
                        + Math.max(left, Math.min(right, left - BORDER + column))];
        boolean grey = IntStream.range(0, columns * rows)
                .map(i -> texel.applyAsInt(i % columns, i / columns))
                .allMatch(PackedTexels::isGrey);
        PackedTexels packed = new PackedTexels(grey, columns, rows, left, top);
        for (int row = 0; row < rows; row++) {
            long next = channels(texel, 0, row, grey);
            for (int column = 0; column < columns; column++) {
                long own = next;
                next = channels(texel, column + 1, row, grey);
                packed.entries[row * columns + column] = own | next << 8;
            }
        }
        return packed;
    }

    private static boolean isGrey(int argb) {
        return (argb & 0xFFFFFF) == (argb & 0xFF) * 0x010101 && (argb & 0xFF) <= argb >>> 24;
    }

    private static long channels(IntBinaryOperator texel, int column, int row, boolean grey) {
        int own = texel.applyAsInt(column, row);
        return grey
                ? lightAndAlpha(own) | lightAndAlpha(texel.applyAsInt(column, row + 1)) << 16
                : TexelSampler.spread(own);
    }

    private static long lightAndAlpha(int argb) {
        return (argb & 0xFF) | (long) (argb >>> 24) << 32;
    }

    /** In {@code long}s. */
    int size() {
        return entries.length;
    }

    /** One filtered texel. */
    long sample(int u, int v) {
        long place = (long) (v - originV) << 32 | (u - originU),
                pairs = entries[indexOf(place)],
                weights = weights(place);
        return grey
                ? widened(bothRows(pairs, weights))
                : upperRow(pairs, weights) + lowerRow(entries[indexOf(place) + columns], weights);
    }

    /** Gives a filtered grey texel's brightness to the green and the blue. */
    static long widened(long texel) {
        return (texel & ~PixelBand.EVEN) | (texel >>> 16 & PixelBand.FULL) | (texel << 16 & 0xFFFF00000000L);
    }

    /** Gathers the entries along a line, and for each its place: v in the high half and u in the low. */
    void gather(long[] out, long[] places, int from, int to, int u, int v, int du, int dv) {
        long[] table = entries;
        long place = (long) (v - originV) << 32 | (u - originU), step = ((long) dv << 32) + du;
        if (dv == 0) {
            // Every row of an upright sprite is level.
            for (int i = from, row = columns * (int) (place >>> 48); i < to; i++, place += step) {
                out[i] = table[row + ((int) place >>> 16)];
                places[i] = place;
            }
        } else {
            for (int i = from; i < to; i++, place += step) {
                out[i] = table[indexOf(place)];
                places[i] = place;
            }
        }
    }

    private int indexOf(long place) {
        return columns * (int) (place >>> 48) + ((int) place >>> 16);
    }

    /**
     * Turns gathered entries into texels of at most 255 × 256 a channel. A grey one has its brightness in the red channel,
     * and nothing of use in the green and blue.
     */
    void filter(long[] texels, long[] places, long[] spare, int n) {

        if (!grey) {
            for (int i = 0; i < n; i++) {
                spare[i] = entries[indexOf(places[i]) + columns];
            }
        }
        for (int i = 0; i < n; i++) {
            places[i] = weights(places[i]);
        }
        if (grey) {
            for (int i = 0; i < n; i++) {
                texels[i] = bothRows(texels[i], places[i]);
            }
            return;
        }
        for (int i = 0; i < n; i++) {
            texels[i] = upperRow(texels[i], places[i]);
        }
        for (int i = 0; i < n; i++) {
            texels[i] += lowerRow(spare[i], places[i]);
        }
    }

    /** Four weights out of 256, from the low end: the lower right texel's, the upper right's, the lower row's and the upper row's. */
    static long weights(long place) {
        long right = place >>> 8 & 0xFF, down = place >>> 40 & 0xFF, both = (right * down) >>> 8;
        return both | (right - both) << 16 | down << 32 | (256 - down) << 48;
    }

    static long upperRow(long pairs, long weights) {
        return weighed(pairs, weights >>> 48, weights >>> 16 & PixelBand.FULL);
    }

    static long lowerRow(long pairs, long weights) {
        return weighed(pairs, weights >>> 32 & PixelBand.FULL, weights & PixelBand.FULL);
    }

    /** With a value in 16-bit halves, (upper, lower) × (lower weight, upper weight) has the weighted sum in its second half. */
    private static long bothRows(long pairs, long weights) {
        return weighed(pairs, weights >>> 32, weights & 0xFFFFFFFFL);
    }

    /** A difference may be negative and borrow from the next channel, but the sum gives that back. */
    private static long weighed(long pairs, long whole, long right) {
        long left = pairs & LOW_BYTES;
        return left * whole + ((pairs >>> 8 & LOW_BYTES) - left) * right;
    }
}
