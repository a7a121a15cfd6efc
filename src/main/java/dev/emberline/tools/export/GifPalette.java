package dev.emberline.tools.export;

import dev.emberline.core.model.ExportSettings;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A GIF's colours, and the mapping of pixels to them. Entry 0 is the background: its exact colour, or clear.
 *
 * <p>Dithering mixes the nearest entry with a second one in an ordered pattern. Unlike error diffusion, that leaves a
 * pixel alone from frame to frame while its colour stays the same.
 */
final class GifPalette {
    static final int SIZE = 256;

    private static final int LEVELS = 64;
    private static final int CACHE_BITS = 16;

    /** How much the graininess of a mix counts against the error that it removes. */
    private static final double GRAIN = 0.1;

    private final int[] colors;
    private final boolean clear;
    private final boolean dithers;

    private GifPalette(int[] colors, boolean clear, boolean dithers) {
        this.colors = colors;
        this.clear = clear;
        this.dithers = dithers;
    }

    static GifPalette of(ColorHistogram histogram, FrameSource source) {
        int[] colors = IntStream.concat(
                        IntStream.of(source.background().packed() >>> 8),
                        IntStream.of(histogram.representatives(SIZE - 1)))
                .toArray();
        return new GifPalette(
                colors, source.background().get(3) < 1, source.settings().get(ExportSettings.DITHER));
    }

    /** All {@link #SIZE} entries, as RGB. */
    int[] colors() {
        return Arrays.copyOf(colors, SIZE);
    }

    /** The entry that is transparent, or −1. */
    int clearIndex() {
        return clear ? 0 : -1;
    }

    /** A frame as the GIF shows it, in ARGB. */
    int[] shown(int[] argb, int width) {
        byte[] indices = indices(argb, width);
        return IntStream.range(0, argb.length)
                .map(i -> indices[i] & 0xFF)
                .map(index -> index == clearIndex() ? 0 : 0xFF000000 | colors[index])
                .toArray();
    }

    /** The entry for each of a frame's pixels, which have straight alpha. */
    byte[] indices(int[] argb, int width) {
        byte[] indices = new byte[argb.length];
        int[] cached = new int[1 << CACHE_BITS], mixes = new int[1 << CACHE_BITS];
        for (int i = 0; i < argb.length; i++) {
            int level = dithers ? level(i % width, i / width) : LEVELS / 2;
            if (clear && (argb[i] >>> 24) < 4 * level + (dithers ? 2 : 0)) {
                continue;
            }
            int color = argb[i] | 0xFF000000, slot = (color * 0x9E3779B1) >>> (Integer.SIZE - CACHE_BITS);
            if (cached[slot] != color) {
                cached[slot] = color;
                mixes[slot] = mix(color);
            }
            indices[i] = (byte) (level < mixes[slot] >> 16 ? mixes[slot] >> 8 : mixes[slot]);
        }
        return indices;
    }

    /** The 8 × 8 Bayer matrix: the bits of x xor y and of y, interleaved and reversed. */
    private static int level(int x, int y) {
        int level = 0;
        for (int bit = 0; bit < 3; bit++) {
            level = level << 2 | ((x ^ y) >> bit & 1) << 1 | (y >> bit & 1);
        }
        return level;
    }

    /** From the low byte up: the nearest entry, a second one, and in how many of the levels the second is used. */
    private int mix(int color) {
        int first = clearIndex() + 1, near = nearest(colors, first, color), best = near;
        double mostGain = 0;
        for (int other = first; dithers && other < colors.length; other++) {
            int along = dot(colors[near], color, colors[other]);
            if (along > 0) {
                // A share t of the way to the other removes t² × span of the squared error, and has a variance of t (1
                // − t) × span.
                double span = dot(colors[near], colors[other], colors[other]), share = along / span;
                double gain = share * span * (share - GRAIN * (1 - share));
                if (gain > mostGain) {
                    mostGain = gain;
                    best = (int) Math.round(share * LEVELS) << 16 | other << 8 | near;
                }
            }
        }
        return best;
    }

    /** The index, from some first one on, of the RGB colour that is nearest to another. */
    static int nearest(int[] colors, int first, int color) {
        int best = first, least = Integer.MAX_VALUE;
        for (int index = first; index < colors.length; index++) {
            int distance = dot(color, colors[index], colors[index]);
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }

    /** The dot product of two colours' offsets from a third. */
    private static int dot(int origin, int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int from = origin >> shift & 0xFF;
            sum += ((one >> shift & 0xFF) - from) * ((other >> shift & 0xFF) - from);
        }
        return sum;
    }
}
