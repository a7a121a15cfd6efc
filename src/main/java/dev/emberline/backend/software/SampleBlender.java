package dev.emberline.backend.software;

import dev.emberline.core.geometry.Material;
import java.util.Arrays;

/**
 * Blends into single samples of a band's pixels, which is what smooths a mesh's edges and leaves no seam between its
 * triangles. A pixel has samples of its own only from when an edge crosses it until it is {@linkplain #resolve resolved}.
 */
final class SampleBlender {
    private static final int SAMPLES = DepthBand.SAMPLES;

    private final PixelBand band;
    private long[] samples = {};
    private boolean[] isSplit = {};
    private int[] split = {};
    private int splitCount;
    private boolean multiplied, subtracted;

    SampleBlender(PixelBand band) {
        this.band = band;
    }

    void begin(Material material) {
        multiplied = material.multiplied;
        subtracted = material.subtracted;
        if (split.length < band.pixels.length) {
            split = new int[band.pixels.length];
            isSplit = new boolean[split.length];
            samples = new long[SAMPLES * split.length];
        }
    }

    void blend(int pixel, int mask, long source) {
        if (!isSplit[pixel]) {
            if (mask == DepthBand.ALL) {
                band.pixels[pixel] = blended(band.pixels[pixel], source);
                return;
            }
            Arrays.fill(samples, SAMPLES * pixel, SAMPLES * (pixel + 1), band.pixels[pixel]);
            isSplit[pixel] = true;
            split[splitCount++] = pixel;
        }
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int at = SAMPLES * pixel + Integer.numberOfTrailingZeros(rest);
            samples[at] = blended(samples[at], source);
        }
    }

    private long blended(long under, long source) {
        return multiplied
                ? PixelBand.multiplied(under, source)
                : subtracted
                        ? PixelBand.subtracted(under, source)
                        : PixelBand.sum(PixelBand.dimmed(under, source), source);
    }

    /** Gives each pixel the mean of its samples. */
    void resolve() {
        while (splitCount > 0) {
            int pixel = split[--splitCount];
            long even = 0, odd = 0;
            for (int at = SAMPLES * pixel; at < SAMPLES * (pixel + 1); at++) {
                even += samples[at] & PixelBand.EVEN;
                odd += samples[at] >>> 16 & PixelBand.EVEN;
            }
            band.pixels[pixel] = (even >>> 2 & PixelBand.EVEN) | (odd >>> 2 & PixelBand.EVEN) << 16;
            isSplit[pixel] = false;
        }
    }
}
