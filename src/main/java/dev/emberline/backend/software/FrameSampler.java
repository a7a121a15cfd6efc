package dev.emberline.backend.software;

import dev.emberline.draw.Mipmaps;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The texels of one rectangle of a bitmap, at coordinates as {@link TexelSampler#sample} takes them. They come from a {@link
 * PackedTexels} where the caller allows it and the rectangle suits one, and else straight from the bitmap.
 */
final class FrameSampler {

    /** What {@link #filter} leaves. */
    long[] gathered = new long[0];

    private long[] places = new long[0];
    private long[] spare = new long[0];
    private final TexelSampler texels = new TexelSampler();
    private PackedTexels packed = PackedTexels.NONE;

    private PackedCache cache = new PackedCache();

    /** The packed texels of each level. Neighbouring items nearly always have the same rectangle, and then need no look-up. */
    private AtomicReferenceArray<@Nullable PackedTexels> levels = new AtomicReferenceArray<>(0);

    private PackedCache.@Nullable Rectangle rectangle;

    void use(PackedCache shared) {
        cache = shared;
        rectangle = null;
    }

    /**
     * Chooses the rectangle.
     *
     * @param inside whether coordinates will stay within it, but for rounding
     */
    void select(
            Mipmaps mipmaps,
            int level,
            boolean nearest,
            boolean inside,
            float left,
            float top,
            float right,
            float bottom) {
        packed = inside && !nearest ? packedAt(mipmaps, level, left, top, right, bottom) : PackedTexels.NONE;
        if (packed == PackedTexels.NONE) {
            texels.select(mipmaps, level, nearest, left, top, right, bottom);
        }
    }

    private PackedTexels packedAt(Mipmaps mipmaps, int level, float left, float top, float right, float bottom) {
        if (rectangle == null
                || !rectangle.mipmaps().equals(mipmaps)
                || rectangle.left() != left
                || rectangle.top() != top
                || rectangle.right() != right
                || rectangle.bottom() != bottom) {
            rectangle = new PackedCache.Rectangle(mipmaps, left, top, right, bottom);
            levels = cache.levelsOf(rectangle);
        }
        PackedTexels known = levels.get(level);
        if (known == null) {
            texels.select(mipmaps, level, false, left, top, right, bottom);
            boolean inside =
                    DoubleStream.of(left, top, right, bottom).allMatch(edge -> edge > -1e-6 && edge < 1 + 1e-6);
            known = inside ? texels.packed() : PackedTexels.NONE;
            levels.set(level, known);
            cache.count(known);
        }
        return known;
    }

    boolean isGrey() {
        return packed.grey;
    }

    long sample(int u, int v) {
        return packed == PackedTexels.NONE ? texels.sample(u, v) : packed.sample(u, v);
    }

    void reserve(int length) {
        gathered = new long[length];
        places = new long[length];
        spare = new long[length];
    }

    /** Starts on the texels along a line, which go from one index of {@link #gathered} up to another. */
    void gather(int from, int to, int u, int v, int du, int dv) {
        if (packed != PackedTexels.NONE) {
            packed.gather(gathered, places, from, to, u, v, du, dv);
            return;
        }
        for (int i = from; i < to; i++, u += du, v += dv) {
            gathered[i] = texels.sample(u, v);
        }
    }

    /**
     * Finishes the first {@code n} texels that have been gathered.
     *
     * @param asGrey whether the caller will read just a brightness, in the red channel, and an alpha
     */
    void filter(int n, boolean asGrey) {
        long[] all = gathered;
        if (packed != PackedTexels.NONE) {
            packed.filter(all, places, spare, n);
        }
        if (isGrey() && !asGrey) {
            for (int i = 0; i < n; i++) {
                all[i] = PackedTexels.widened(all[i]);
            }
        }
    }
}
