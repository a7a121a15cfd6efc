package dev.emberline.backend.software;

import dev.emberline.draw.Mipmaps;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The texels of one rectangle of a bitmap, at coordinates as {@link Texels#sample} takes them. They come from a {@link
 * Stencil} where the caller allows it and the rectangle suits one, and else straight from the bitmap.
 */
final class Frame {
    /** The most {@code long}s that are kept as stencils: 16 MB. */
    private static final int BUDGET = 1 << 21;

    private record Cut(Mipmaps mipmaps, float left, float top, float right, float bottom) {}

    /** What {@link #filter} leaves. */
    long[] gathered = new long[0];

    private long[] places = new long[0];
    private long[] spare = new long[0];
    private final Texels texels = new Texels();
    private Stencil stencil = Stencil.NONE;

    /** The stencils of each mipmap level. Neighbouring items nearly always have the same cut, and then need no look-up. */
    private final Map<Cut, @Nullable Stencil[]> stencils = new HashMap<>();

    private @Nullable Cut cut;
    private @Nullable Stencil[] levels = new Stencil[0];
    private int stencilled;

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
        stencil = inside && !nearest ? stencilOf(mipmaps, level, left, top, right, bottom) : Stencil.NONE;
        if (stencil == Stencil.NONE) {
            texels.select(mipmaps, level, nearest, left, top, right, bottom);
        }
    }

    private Stencil stencilOf(Mipmaps mipmaps, int level, float left, float top, float right, float bottom) {
        if (cut == null
                || !cut.mipmaps().equals(mipmaps)
                || cut.left() != left
                || cut.top() != top
                || cut.right() != right
                || cut.bottom() != bottom) {
            if (stencilled > BUDGET) {
                stencils.clear();
                stencilled = 0;
            }
            cut = new Cut(mipmaps, left, top, right, bottom);
            levels = stencils.computeIfAbsent(
                    cut, key -> new Stencil[key.mipmaps().levels()]);
        }
        Stencil known = levels[level];
        if (known == null) {
            texels.select(mipmaps, level, false, left, top, right, bottom);
            boolean inside =
                    DoubleStream.of(left, top, right, bottom).allMatch(edge -> edge > -1e-6 && edge < 1 + 1e-6);
            known = levels[level] = inside ? texels.stencil() : Stencil.NONE;
            // An entry also keeps its bitmap alive, so even an empty one counts for something.
            stencilled += Math.max(known.size(), BUDGET / 1024);
        }
        return known;
    }

    boolean isGrey() {
        return stencil.grey;
    }

    long sample(int u, int v) {
        return stencil == Stencil.NONE ? texels.sample(u, v) : stencil.sample(u, v);
    }

    void reserve(int length) {
        gathered = new long[length];
        places = new long[length];
        spare = new long[length];
    }

    /** Starts on the texels along a line, which go from one index of {@link #gathered} up to another. */
    void gather(int from, int to, int u, int v, int du, int dv) {
        if (stencil != Stencil.NONE) {
            stencil.gather(gathered, places, from, to, u, v, du, dv);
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
        if (stencil != Stencil.NONE) {
            stencil.filter(all, places, spare, n);
        }
        for (int i = 0, end = isGrey() && !asGrey ? n : 0; i < end; i++) {
            all[i] = Stencil.widened(all[i]);
        }
    }
}
