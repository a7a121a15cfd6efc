package dev.emberline.backend.software;

import dev.emberline.core.geometry.Material;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.Fragments;
import dev.emberline.draw.Mipmaps;
import dev.emberline.modules.TextureMotion;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Samples one frame at coordinates that may lie anywhere, with a mipmap level for each pixel. Each of the four texels is wrapped
 * by itself, so the filter reaches across the frame's edge to its other side, and never to a neighbour.
 */
final class WrappingSampler {
    private @Nullable Material material;
    private float left, top, right, bottom, texelsWide, texelsTall;

    // The level in use, and the frame's texels in it.
    private int level, stride, firstColumn, firstRow, columns, rows;
    private int[] pixels = {};

    /** Chooses the frame, in the bitmap's texture coordinates. */
    void select(Material used, float fromU, float fromV, float toU, float toV) {
        material = used;
        left = fromU;
        top = fromV;
        right = toU;
        bottom = toV;
        texelsWide = Math.abs(right - left) * used.mipmaps.bitmap().width(0);
        texelsTall = Math.abs(bottom - top) * used.mipmaps.bitmap().height(0);
        level = -1;
    }

    /** One fragment's texel, as {@link TexelSampler#sample} gives it. */
    long sample(Fragments at, int i) {
        Material used = Objects.requireNonNull(material);
        TextureMotion.Wrap wrap = used.wrap;
        double u = left > right ? 1 - at.u[i] : at.u[i], v = top > bottom ? 1 - at.v[i] : at.v[i];
        if (wrap == TextureMotion.Wrap.CLEAR && !(u >= 0 && u <= 1 && v >= 0 && v <= 1)) {
            return 0;
        }
        float across = at.footprintU[i] * texelsWide, along = at.footprintV[i] * texelsTall;
        use(
                used.mipmaps,
                used.nearest
                        ? 0
                        : TexelSampler.levelFor(
                                used.mipmaps,
                                across > along ? across : along,
                                texelsWide > texelsTall ? texelsWide : texelsTall));
        // In 256ths of a texel, from the centre of the texel before the first.
        int x = (int) (fold(wrap, u) * columns * 256 + 128.5), y = (int) (fold(wrap, v) * rows * 256 + 128.5);
        if (used.nearest) {
            x = Math.min(columns, (int) (fold(wrap, u) * columns) + 1) << 8;
            y = Math.min(rows, (int) (fold(wrap, v) * rows) + 1) << 8;
        }
        boolean repeats = wrap == TextureMotion.Wrap.REPEAT;
        int west = firstColumn + index((x >> 8) - 1, columns, repeats),
                east = firstColumn + index(x >> 8, columns, repeats);
        int north = stride * (firstRow + index((y >> 8) - 1, rows, repeats)),
                south = stride * (firstRow + index(y >> 8, rows, repeats));
        return TexelSampler.filter(
                pixels[north + west],
                pixels[north + east],
                pixels[south + west],
                pixels[south + east],
                x & 255,
                y & 255);
    }

    /** Brings a coordinate into 0..1. */
    private static double fold(TextureMotion.Wrap wrap, double place) {
        return switch (wrap) {
            case REPEAT -> Numbers.fraction(place);
            case MIRROR -> 1 - Math.abs(1 - 2 * Numbers.fraction(place / 2));
            case CLAMP, CLEAR -> Numbers.clamp(place, 0, 1);
        };
    }

    /** Replaces the texel before the first, or after the last, by the one that stands for it. */
    private static int index(int texel, int count, boolean repeats) {
        return texel < 0 ? (repeats ? count - 1 : 0) : texel >= count ? (repeats ? 0 : count - 1) : texel;
    }

    private void use(Mipmaps image, int wanted) {
        if (wanted != level) {
            level = wanted;
            pixels = image.pixels(level);
            stride = image.width(level);
            firstColumn = Mipmaps.first(image.x(left), image.x(right), stride);
            columns = Mipmaps.count(image.x(left), image.x(right), stride);
            firstRow = Mipmaps.first(image.y(top), image.y(bottom), image.height(level));
            rows = Mipmaps.count(image.y(top), image.y(bottom), image.height(level));
        }
    }
}
