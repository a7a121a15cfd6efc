package dev.emberline.backend.software;

import dev.emberline.core.geometry.MaterialImage;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.Fragments;
import dev.emberline.draw.Mipmaps;
import dev.emberline.modules.TextureMotion;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Samples one frame of a shaded material's image at coordinates that may lie anywhere, with a mipmap level for each pixel. Each
 * of the four texels is wrapped by itself, so the filter reaches across the frame's edge to its other side, and never to a
 * neighbour.
 */
final class ImageSampler implements Fragments.Image {
    private static final float FULL = 255 * 256;

    private final long[] texels = new long[Fragments.CAPACITY],
            lowerTexels = new long[Fragments.CAPACITY],
            weights = new long[Fragments.CAPACITY];
    private final float[] us = new float[Fragments.CAPACITY],
            vs = new float[Fragments.CAPACITY],
            densities = new float[Fragments.CAPACITY];
    private @Nullable MaterialImage image;
    private double left, top, right, bottom;
    private float texelsWide, texelsTall;

    // The level in use, the densities that it serves, and the frame's texels in it.
    private float sparsest, densest;
    private int stride, first, columns, rows;
    private int[] pixels = {};

    /** Chooses the image, and an item's frame in shares of it. */
    void select(MaterialImage used, float fromU, float fromV, float toU, float toV) {
        boolean framed = used.framed();
        double newLeft = Numbers.mix(used.edge(0), used.edge(2), framed ? fromU : 0),
                newRight = Numbers.mix(used.edge(0), used.edge(2), framed ? toU : 1);
        double newTop = Numbers.mix(used.edge(1), used.edge(3), framed ? fromV : 0),
                newBottom = Numbers.mix(used.edge(1), used.edge(3), framed ? toV : 1);
        if (!used.equals(image) || newLeft != left || newTop != top || newRight != right || newBottom != bottom) {
            image = used;
            left = newLeft;
            top = newTop;
            right = newRight;
            bottom = newBottom;
            texelsWide = (float) Math.abs(right - left) * used.mipmaps().width(0);
            texelsTall = (float) Math.abs(bottom - top) * used.mipmaps().height(0);
            sparsest = densest = -1;
        }
    }

    @Override
    public void sample(float[][] places, int count, float[][] rgba) {
        MaterialImage used = Objects.requireNonNull(image);
        fold(places[0], left > right, used.wrap(), us, count);
        fold(places[1], top > bottom, used.wrap(), vs, count);
        float[] across = places[2], along = places[3], density = densities;
        for (int i = 0; i < count; i++) {
            density[i] = Math.max(across[i] * texelsWide, along[i] * texelsTall);
        }
        for (int from = 0, to; from < count; from = to) {
            if (!(density[from] > sparsest && density[from] <= densest)) {
                useLevel(used, density[from]);
            }
            to = from + 1;
            while (to < count && density[to] > sparsest && density[to] <= densest) {
                to++;
            }
            if (used.nearest()) {
                takeNearest(from, to);
            } else {
                gather(from, to, used.wrap() == TextureMotion.Wrap.REPEAT);
            }
        }
        if (!used.nearest()) {
            filter(count);
        }
        float[] red = rgba[0], green = rgba[1], blue = rgba[2], alpha = rgba[3];
        boolean clips = used.wrap() == TextureMotion.Wrap.CLEAR;
        for (int i = 0; i < count; i++) {
            long texel = clips && !(places[0][i] >= 0 && places[0][i] <= 1 && places[1][i] >= 0 && places[1][i] <= 1)
                    ? 0
                    : texels[i];
            int low = (int) texel, high = (int) (texel >>> 32);
            red[i] = FloatArrays.widened(low >>> 16) * (1 / FULL);
            green[i] = FloatArrays.widened(high & 0xFFFF) * (1 / FULL);
            blue[i] = FloatArrays.widened(low & 0xFFFF) * (1 / FULL);
            alpha[i] = FloatArrays.widened(high >>> 16) * (1 / FULL);
        }
    }

    /** Brings coordinates into 0..1. Adding and subtracting 1.5 × 2²³ rounds, in a way that vectorises. */
    private static void fold(float[] places, boolean flipped, TextureMotion.Wrap wrap, float[] out, int n) {
        FloatArrays.affine(out, places, flipped ? -1 : 1, flipped ? 1 : 0, n);
        if (wrap == TextureMotion.Wrap.REPEAT) {

            for (int i = 0; i < n; i++) {
                out[i] -= (out[i] - 0.49999997f + 0x1.8p23f) - 0x1.8p23f;
            }
        } else if (wrap == TextureMotion.Wrap.MIRROR) {

            for (int i = 0; i < n; i++) {
                out[i] = Math.abs(out[i] - 2 * ((out[i] * 0.5f + 0x1.8p23f) - 0x1.8p23f));
            }
        } else {
            FloatArrays.clamp(out, 0, 1, n);
        }
    }

    private void takeNearest(int from, int to) {
        for (int i = from; i < to; i++) {
            texels[i] = TexelSampler.spread(pixels[
                            first
                                    + stride * wrapped((int) (vs[i] * rows), rows, false)
                                    + wrapped((int) (us[i] * columns), columns, false)])
                    << 8;
        }
    }

    private void gather(int from, int to, boolean repeats) {
        long[] above = texels, below = lowerTexels, shares = weights;
        int[] all = pixels;
        int wide = columns, tall = rows;
        float perU = 256 * wide, perV = 256 * tall;
        for (int i = from; i < to; i++) {
            // In 256ths of a texel, from the centre of the texel before the first.
            int x = FloatArrays.nearest(us[i] * perU) + 128, y = FloatArrays.nearest(vs[i] * perV) + 128;
            int east = x >> 8, south = y >> 8, west = east - 1, north = south - 1;
            if ((west | north | (wide - 1 - east) | (tall - 1 - south)) < 0) {
                west = wrapped(west, wide, repeats);
                east = wrapped(east, wide, repeats);
                north = wrapped(north, tall, repeats);
                south = wrapped(south, tall, repeats);
            }
            int upper = first + stride * north, lower = first + stride * south;
            above[i] = (long) all[upper + east] << 32 | (all[upper + west] & 0xFFFFFFFFL);
            below[i] = (long) all[lower + east] << 32 | (all[lower + west] & 0xFFFFFFFFL);
            shares[i] = (long) y << 32 | x;
        }
    }

    /** Mixes what {@link #gather} has left, in loops that vectorise. */
    private void filter(int n) {
        long[] above = texels, below = lowerTexels, shares = weights;
        for (int i = 0; i < n; i++) {
            shares[i] = PackedTexels.weights(shares[i] << 8);
        }
        for (int i = 0; i < n; i++) {
            above[i] = paired(above[i]);
        }
        for (int i = 0; i < n; i++) {
            below[i] = paired(below[i]);
        }
        for (int i = 0; i < n; i++) {
            above[i] = PackedTexels.upperRow(above[i], shares[i]);
        }
        for (int i = 0; i < n; i++) {
            above[i] += PackedTexels.lowerRow(below[i], shares[i]);
        }
    }

    /** Two texels side by side, as an entry of {@link PackedTexels} has them. */
    private static long paired(long texels) {
        long left = texels & 0xFFFFFFFFL, right = texels >>> 32;
        return ((left | left << 24) & TexelSampler.LOW_BYTES) | ((right | right << 24) & TexelSampler.LOW_BYTES) << 8;
    }

    /** Replaces the texel before the first, or after the last, by the one that stands for it. */
    private static int wrapped(int texel, int count, boolean repeats) {
        return texel < 0 ? (repeats ? count - 1 : 0) : texel >= count ? (repeats ? 0 : count - 1) : texel;
    }

    private void useLevel(MaterialImage used, float density) {
        Mipmaps levels = used.mipmaps();
        double side = Math.max(texelsWide, texelsTall);
        int last = used.nearest() ? 0 : TexelSampler.levelFor(levels, Float.MAX_VALUE, side),
                level = Math.min(last, TexelSampler.levelFor(levels, density, side));
        sparsest = level == 0 ? -1 : (float) TexelSampler.MOST_DENSITY * (1 << (level - 1));
        densest = level == last ? Float.POSITIVE_INFINITY : (float) TexelSampler.MOST_DENSITY * (1 << level);
        pixels = levels.pixels(level);
        stride = levels.width(level);
        columns = Mipmaps.count(left, right, stride);
        rows = Mipmaps.count(top, bottom, levels.height(level));
        first = Mipmaps.first(top, bottom, levels.height(level)) * stride + Mipmaps.first(left, right, stride);
    }
}
