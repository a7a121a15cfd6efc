package dev.emberline.draw;

import dev.emberline.core.module.EmitterBuilder;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An image as premultiplied ARGB pixels, with its mipmaps. They are worked out on first use, from any thread. An
 * {@linkplain #external() external} one has only a size, and stands for an image that an engine holds.
 */
public final class Bitmap {
    static final EmitterBuilder.Tiles ONE_TILE = new EmitterBuilder.Tiles(1, 1);

    /** Makes the premultiplied pixels of a rectangle, in rows from the top. */
    @FunctionalInterface
    interface PixelSource {
        int[] read(int left, int top, int width, int height);
    }

    final PixelSource source;
    private final int width;
    private final int height;

    private final @Nullable Object external;
    private final boolean premultiplied;
    private final Mipmaps whole;

    /** Those of its regions and flipbooks. An editor goes through many grids, so each lasts only while a material uses it. */
    private final List<WeakReference<Mipmaps>> parts = new ArrayList<>();

    Bitmap(int width, int height, PixelSource premultipliedPixels) {
        this(width, height, premultipliedPixels, null, true);
    }

    Bitmap(int width, int height, Object external, boolean premultiplied) {
        this(
                width,
                height,
                (left, top, wide, tall) -> {
                    throw new IllegalStateException("only the engine that holds this image can draw it: " + external);
                },
                external,
                premultiplied);
    }

    private Bitmap(int width, int height, PixelSource source, @Nullable Object external, boolean premultiplied) {
        this.width = width;
        this.height = height;
        this.source = source;
        this.external = external;
        this.premultiplied = premultiplied;
        whole = new Mipmaps(this, ONE_TILE, 0, 0, 1, 1, false);
    }

    /** An image of some pixels, each of which is converted as it is read. */
    static Bitmap of(int width, int height, int[] argb, IntUnaryOperator conversion) {
        return new Bitmap(width, height, (left, top, wide, tall) -> {
            int[] out = new int[wide * tall];
            Arrays.setAll(out, i -> conversion.applyAsInt(argb[(top + i / wide) * width + left + i % wide]));
            return out;
        });
    }

    /** The number of mipmap levels, down to one pixel. */
    public int levels() {
        return whole.levels();
    }

    public int width(int level) {
        return Math.max(1, width >> level);
    }

    public int height(int level) {
        return Math.max(1, height >> level);
    }

    /** The engine's image that was given to {@link Texture#external}, or nothing if this has pixels of its own. */
    public @Nullable Object external() {
        return external;
    }

    /** False for an external image with straight alpha, whose texels a back end must premultiply as it draws. */
    public boolean isPremultiplied() {
        return premultiplied;
    }

    /** Two that stand for the same external image are equal, so that all its regions can be drawn in one run. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Bitmap that
                        && external != null
                        && external.equals(that.external)
                        && premultiplied == that.premultiplied);
    }

    @Override
    public int hashCode() {
        return external == null ? System.identityHashCode(this) : external.hashCode();
    }

    /**
     * The pixels of a level, in rows from the top. Level 0 is the full image. Do not change them.
     *
     * @throws IllegalStateException if it is external
     */
    public int[] pixels(int level) {
        return whole.pixels(level);
    }

    /** Its levels, as those of a single tile. */
    public Mipmaps mipmaps() {
        return whole;
    }

    /** The mipmaps of a rectangle that is a grid of tiles. */
    Mipmaps mipmaps(EmitterBuilder.Tiles tiles, float left, float top, float right, float bottom) {
        if (external != null || whole.isOf(tiles, left, top, right, bottom)) {
            return whole;
        }
        synchronized (parts) {
            for (int i = 0; i < parts.size(); i++) {
                Mipmaps known = parts.get(i).get();
                if (known != null && known.isOf(tiles, left, top, right, bottom)) {
                    return known;
                }
            }
            Mipmaps made = new Mipmaps(this, tiles, left, top, right, bottom, false);
            parts.removeIf(part -> part.get() == null);
            parts.add(new WeakReference<>(made));
            return made;
        }
    }
}
