package dev.emberline.draw;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.modules.Renderer;
import java.util.List;
import java.util.stream.IntStream;

/** A rectangle of a {@link Bitmap}. The built-in textures share one bitmap, so they can be drawn in one run. */
public final class Texture {
    /** What the name of a built-in texture starts with in an effect file. */
    public static final String BUILTIN = "builtin:";

    private final Bitmap bitmap;

    /** The same pixels, taken to be premultiplied already. */
    private final Bitmap unchanged;

    final float left;
    final float top;
    final float right;
    final float bottom;

    /** Whether it is a cell of the {@link Atlas}, whose own mipmaps keep the cells apart, and their quarters, and so on. */
    private final boolean cell;

    Texture(Bitmap atlas, float left, float top, float right, float bottom) {
        this(atlas, atlas, left, top, right, bottom, true);
    }

    private Texture(Bitmap bitmap, Bitmap unchanged, float left, float top, float right, float bottom, boolean cell) {
        this.cell = cell;
        this.bitmap = bitmap;
        this.unchanged = unchanged;
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    /** The names that {@link #builtin} takes. */
    public static List<String> builtinNames() {
        return Atlas.names();
    }

    /**
     * A built-in texture, such as "soft" or "spark".
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    public static Texture builtin(String name) {
        return Atlas.texture(name);
    }

    /** The tiles along each side of a built-in sheet; 1 for a single picture or an unknown name. */
    public static int builtinTiles(String name) {
        return Artwork.ALL.stream()
                .filter(art -> art.name().equals(name))
                .mapToInt(Artwork::tiles)
                .findFirst()
                .orElse(1);
    }

    /** A texture of ARGB pixels with straight alpha, in rows from the top. */
    public static Texture of(int width, int height, int[] argb) {
        if (width < 1 || height < 1 || argb.length != (long) width * height) {
            throw new IllegalArgumentException(
                    argb.length + " pixels do not make an image of " + width + " × " + height);
        }
        int[] own = argb.clone();
        return new Texture(
                new Bitmap(
                        width,
                        height,
                        () -> IntStream.of(own).map(Texture::premultiply).toArray()),
                new Bitmap(width, height, () -> own),
                0,
                0,
                1,
                1,
                false);
    }

    /**
     * Stands for an image that an engine has on the graphics card already. A back end gets it back from {@link
     * Bitmap#external}. Its alpha is taken to be straight, except by an emitter whose blend is "premultiplied".
     */
    public static Texture external(int width, int height, Object image) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("an image cannot be " + width + " × " + height);
        }
        return new Texture(
                new Bitmap(width, height, image, false), new Bitmap(width, height, image, true), 0, 0, 1, 1, false);
    }

    /** A part of this texture, in shares of its width and height from its top left. */
    public Texture region(float fromX, float fromY, float toX, float toY) {
        float width = right - left, height = bottom - top;
        return new Texture(
                bitmap,
                unchanged,
                left + fromX * width,
                top + fromY * height,
                left + toX * width,
                top + toY * height,
                false);
    }

    public Bitmap bitmap() {
        return bitmap;
    }

    Bitmap bitmap(Renderer.Blend blend) {
        return blend == Renderer.Blend.PREMULTIPLIED ? unchanged : bitmap;
    }

    Mipmaps mipmaps(Renderer.Blend blend, EmitterBuilder.Tiles tiles) {
        if (cell && tiles.columns() == tiles.rows() && Integer.bitCount(tiles.rows()) == 1) {
            return bitmap.mipmaps();
        }
        return bitmap(blend)
                .mipmaps(
                        tiles,
                        Math.min(left, right),
                        Math.min(top, bottom),
                        Math.max(left, right),
                        Math.max(top, bottom));
    }

    private static int premultiply(int argb) {
        int alpha = argb >>> 24, out = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            out |= (((argb >> shift & 0xFF) * alpha + 127) / 255) << shift;
        }
        return out;
    }
}
