package dev.emberline.backend.software;

import dev.emberline.value.Rgba;
import java.util.Arrays;

/**
 * Some rows of the picture, being blended. A pixel is one {@code long} of four 16-bit premultiplied channels, which is
 * fine enough that many faint layers do not band, and lets one multiply work on two channels.
 *
 * <p>From the low end the channels are blue, red, green, alpha: the order that {@link TexelSampler#spread} gives.
 */
final class PixelBand {
    static final int ROWS = 32;

    static final long EVEN = 0x0000FFFF0000FFFFL;
    private static final long TOPS = 0x8000800080008000L;
    static final int FULL = 0xFFFF;

    long[] pixels = new long[0];

    /** The solids that have been drawn here. */
    DepthBand depth = new DepthBand();

    int width;
    int top;
    int bottom;

    void clear(Rgba background) {
        depth.clear();
        if (pixels.length < ROWS * width) {
            pixels = new long[ROWS * width];
        }
        double alpha = background.get(3) * FULL;
        long fill = Math.round(background.get(2) * alpha)
                | Math.round(background.get(0) * alpha) << 16
                | Math.round(background.get(1) * alpha) << 32
                | Math.round(alpha) << 48;
        Arrays.fill(pixels, 0, ROWS * width, fill);
    }

    /** Swaps what two bands hold, so that one can be kept from one pass to the next. */
    void exchange(PixelBand other) {
        long[] ownPixels = pixels;
        DepthBand ownDepth = depth;
        pixels = other.pixels;
        depth = other.depth;
        other.pixels = ownPixels;
        other.depth = ownDepth;
    }

    /** Says which rows it holds. */
    void place(int pictureWidth, int firstRow, int endRow) {
        width = pictureWidth;
        top = firstRow;
        bottom = endRow;
    }

    /** A colour component as the factor that takes a filtered texel, at most 255 × 256, to at most {@link #FULL} × 65536. */
    static long factor(double component) {
        return (long) (component * 65793);
    }

    /** Destination × (1 − source alpha). */
    static long dimmed(long destination, long source) {
        return TexelSampler.scaled(destination, 65536 - (source >>> 48));
    }

    /** The sum of two pixels, in which a channel that overflows is full. */
    static long sum(long a, long b) {
        // Adding without the channels' top bits carries nothing between them.
        long low = (a & ~TOPS) + (b & ~TOPS), overflows = ((a & b) | ((a | b) & low)) & TOPS;
        return (low ^ ((a ^ b) & TOPS)) | ((overflows << 1) - (overflows >>> 15));
    }

    /** Source × destination, with each showing through where the other is clear. */
    static long multiplied(long destination, long source) {
        long out = 0;
        long sourceClear = FULL - (source >>> 48), destinationClear = FULL - (destination >>> 48);
        for (int shift = 0; shift < 64; shift += 16) {
            long s = source >>> shift & FULL, d = destination >>> shift & FULL;
            out |= Math.min(FULL, (s * d + s * destinationClear + d * sourceClear) / FULL) << shift;
        }
        return out;
    }

    /** The destination less the source's colour, and no less than nothing. */
    static long subtracted(long destination, long source) {
        return ~sum(~destination, source & 0x0000FFFFFFFFFFFFL);
    }

    void finish(Rasterizer.Alpha alpha, int[] out) {
        long[] all = pixels;
        int offset = top * width, n = (bottom - top) * width;
        if (alpha == Rasterizer.Alpha.PREMULTIPLIED) {
            // Two loops, since the second cannot be vectorised.
            for (int i = 0; i < n; i++) {
                all[i] = narrowed(all[i]);
            }
            for (int i = 0; i < n; i++) {
                out[offset + i] = (int) all[i];
            }
            return;
        }
        long last = 0;
        // Most of a picture is runs of background.
        for (int i = 0, argb = 0; i < n; i++) {
            if (all[i] != last) {
                last = all[i];
                argb = straight(last);
            }
            out[offset + i] = argb;
        }
    }

    void finish(Rasterizer.RowSink out) {
        float[] row = new float[4 * width];
        for (int y = top, i = 0; y < bottom; y++) {
            for (int at = 0; at < row.length; i++, at += 4) {
                row[at] = (pixels[i] >>> 16 & FULL) / (float) FULL;
                row[at + 1] = (pixels[i] >>> 32 & FULL) / (float) FULL;
                row[at + 2] = (pixels[i] & FULL) / (float) FULL;
                row[at + 3] = (pixels[i] >>> 48) / (float) FULL;
            }
            out.accept(y, row);
        }
    }

    /** Rounds some pixels of premultiplied RGBA, which may exceed 1, to ARGB. */
    static void finish(float[] rgba, int count, Rasterizer.Alpha alpha, int[] out) {
        for (int i = 0; i < count; i++) {
            long pixel = channel(rgba[4 * i + 2])
                    | channel(rgba[4 * i]) << 16
                    | channel(rgba[4 * i + 1]) << 32
                    | channel(rgba[4 * i + 3]) << 48;
            out[i] = alpha == Rasterizer.Alpha.PREMULTIPLIED ? (int) narrowed(pixel) : straight(pixel);
        }
    }

    private static long channel(float value) {
        return Math.min(FULL, (int) (value * FULL + 0.5f));
    }

    /** The pixel as ARGB, in the low half. */
    private static long narrowed(long pixel) {
        // For each channel c: (c − c / 256 + 128) / 256, which rounds c × 255 / 65535.
        long bytes =
                (pixel - (pixel >>> 8 & TexelSampler.LOW_BYTES) + 0x0080008000800080L) >>> 8 & TexelSampler.LOW_BYTES;
        return bytes | bytes >>> 24;
    }

    /** Added light can exceed its alpha, which straight alpha cannot hold; the least alpha that can is used instead. */
    private static int straight(long pixel) {
        long blue = pixel & FULL, red = pixel >>> 16 & FULL, green = pixel >>> 32 & FULL;
        long alpha = Math.max(Math.max(pixel >>> 48, red), Math.max(green, blue)), opacity = share(alpha, FULL);
        if (opacity == 0) {
            return 0;
        }
        return (int) (opacity << 24 | share(red, alpha) << 16 | share(green, alpha) << 8 | share(blue, alpha));
    }

    /** One channel of another, as a rounded byte. */
    private static long share(long part, long whole) {
        return (part * 255 + whole / 2) / whole;
    }
}
