package dev.emberline.draw;

import dev.emberline.core.art.BuiltinAtlas;
import dev.emberline.core.art.BuiltinTexture;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.geometry.DrawableEmitter;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.modules.Renderer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A rectangle of a {@link Bitmap}. The built-in sprites share one bitmap, so they can be drawn in one run. */
public final class Texture {
    /** What the name of a built-in texture starts with in an effect file. */
    public static final String BUILTIN = "builtin:";

    private static final Bitmap ATLAS = new Bitmap(
            BuiltinAtlas.WIDTH,
            BuiltinAtlas.HEIGHT,
            (left, top, width, height) -> BuiltinAtlas.paint(BuiltinAtlas.CELLS, left, top, width, height));
    private static final Map<String, Texture> BUILTINS = builtins();

    private final Bitmap bitmap;

    /** The same pixels, taken to be premultiplied already. */
    private final Bitmap unchanged;

    private final float left, top, right, bottom;

    /** For a built-in texture: the mipmaps of its cell of the atlas, which keep its quarters apart too, and so on. */
    private final @Nullable Mipmaps cell;

    private final DrawableEmitter[] billboards = new DrawableEmitter[2];

    private Texture(
            Bitmap bitmap, Bitmap unchanged, float left, float top, float right, float bottom, @Nullable Mipmaps cell) {
        this.cell = cell;
        this.bitmap = bitmap;
        this.unchanged = unchanged;
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    private static Map<String, Texture> builtins() {
        Map<String, Texture> all = new HashMap<>();
        BuiltinAtlas.CELLS.forEach(cell -> all.put(cell.texture().name(), cut(cell)));
        for (BuiltinTexture art : BuiltinTexture.SURFACES) {
            Bitmap own = new Bitmap(
                    art.side(),
                    art.side(),
                    (left, top, width, height) ->
                            BuiltinAtlas.paint(List.of(new BuiltinAtlas.Cell(art, 0, 0)), left, top, width, height));
            all.put(art.name(), new Texture(own, own, 0, 0, 1, 1, null));
        }
        return all;
    }

    private static Texture cut(BuiltinAtlas.Cell cell) {
        String name = cell.texture().name();
        float side = cell.texture().side(), width = side / BuiltinAtlas.WIDTH, height = side / BuiltinAtlas.HEIGHT;
        float left = (float) cell.left() / BuiltinAtlas.WIDTH, top = (float) cell.top() / BuiltinAtlas.HEIGHT;
        Mipmaps levels = new Mipmaps(ATLAS, Bitmap.ONE_TILE, left, top, left + width, top + height, true);
        // Textures that are opaque to their edge are cut from the middle of a larger patch with a clear margin, so
        // that a graphics card neither softens that edge nor mixes it into the next cell.
        float x = name.equals("square") ? width / 4 : 0,
                y = name.equals("square") || name.equals("trail") ? height / 4 : 0;
        return new Texture(ATLAS, ATLAS, left + x, top + y, left + width - x, top + height - y, levels);
    }

    /** The names that {@link #builtin} takes. */
    public static List<String> builtinNames() {
        return BuiltinTexture.ALL.stream().map(BuiltinTexture::name).collect(Lists.immutable());
    }

    /**
     * A built-in texture, such as "soft" or "spark".
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    public static Texture builtin(String name) {
        Texture texture = BUILTINS.get(name);
        if (texture == null) {
            throw new IllegalArgumentException(
                    "there is no built-in texture called \"" + name + "\"" + Names.hint(name, builtinNames()));
        }
        return texture;
    }

    /** The tiles along each side of a built-in sheet; 1 for a single picture or an unknown name. */
    public static int builtinTiles(String name) {
        return BuiltinTexture.ALL.stream()
                .filter(art -> art.name().equals(name))
                .mapToInt(BuiltinTexture::tiles)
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
                Bitmap.of(width, height, own, Texture::premultiply),
                Bitmap.of(width, height, own, pixel -> pixel),
                0,
                0,
                1,
                1,
                null);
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
                new Bitmap(width, height, image, false), new Bitmap(width, height, image, true), 0, 0, 1, 1, null);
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
                null);
    }

    public Bitmap bitmap() {
        return bitmap;
    }

    /** Its left, top, right or bottom for a side of 0 to 3, as 0..1 from the bitmap's top left. */
    public float edge(int side) {
        return side == 0 ? left : side == 1 ? top : side == 2 ? right : bottom;
    }

    /**
     * Its mipmaps as a grid of frames. Those of a built-in texture may cover a margin too.
     *
     * @param premultiplied whether to take its colours to be premultiplied already
     */
    public Mipmaps mipmaps(int columns, int rows, boolean premultiplied) {
        if (cell != null && columns == rows && Integer.bitCount(rows) == 1) {
            return cell;
        }
        return (premultiplied ? unchanged : bitmap)
                .mipmaps(
                        new EmitterBuilder.Tiles(columns, rows),
                        Math.min(left, right),
                        Math.min(top, bottom),
                        Math.max(left, right),
                        Math.max(top, bottom));
    }

    /** How a game's own pool is drawn with it. That is kept here, so that it lives as long as the texture and no longer. */
    synchronized DrawableEmitter billboards(boolean additive) {
        int index = additive ? 1 : 0;
        if (billboards[index] == null) {
            billboards[index] = new DrawableEmitter(additive ? GamePools.ADDITIVE : GamePools.ALPHA, name -> this);
        }
        return billboards[index];
    }

    /** The settings that a game's own pool is drawn with, compiled when the first is drawn. */
    private static final class GamePools {
        static final CompiledEmitter ALPHA = new CompiledEmitter(ModuleSet.MINIMAL);
        static final CompiledEmitter ADDITIVE =
                new CompiledEmitter(ModuleSet.MINIMAL.with(Renderer.BLEND, Renderer.Blend.ADDITIVE));
    }

    private static int premultiply(int argb) {
        int alpha = argb >>> 24, out = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            out |= (((argb >> shift & 0xFF) * alpha + 127) / 255) << shift;
        }
        return out;
    }
}
