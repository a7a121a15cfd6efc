package dev.emberline.draw;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.modules.Renderer;
import dev.emberline.pool.ParticlePool;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Everything to draw, back to front, in a form that any back end can take: parallel arrays of items, in runs that
 * share a bitmap and a blend function.
 *
 * <p>In a run of <b>quads</b>, an item's corners are its centre ± its first half-axis (to the texture's right) ± its
 * second (to the texture's top). In a run of <b>strips</b>, an item is a rung: two vertices, centre ± first half-axis.
 * A rung that is {@linkplain #joined() joined} forms two triangles with the one before it. Interpolating u over
 * those would zigzag where the strip tapers. So give each vertex the weight q = the length of the half-axis ÷ |right −
 * left|, interpolate u × q and q, and divide.
 *
 * <p>To keep a neighbouring frame or region from bleeding in, sample the run's {@link #mipmaps}, and only the texels
 * that lie wholly within the item's rectangle, or for a strip within the run's {@link #stripEdge}s.
 *
 * <p>Colours are premultiplied and multiply the premultiplied texel, and an additive particle has an alpha of 0. So
 * one blend function, source + destination × (1 − source alpha), serves everything except {@linkplain #isMultiplied
 * multiplied} runs.
 *
 * <p>In full, a pixel's source is worked out as below. A back end that does only the third step draws every effect,
 * but without frame blending, erosion and white-hot cores.
 *
 * <pre>{@code
 * texel = mix(texture(uv), texture(uv + nextFrame.xy), nextFrame.z);
 * texel *= clamp(1.0 - (dissolve.x - texel.a) / max(dissolve.y, 0.0001), 0.0, 1.0);
 * source = texel * color;
 * source.rgb = min(source.rgb + max(max(source.r, max(source.g, source.b)) - 1.0, 0.0) / 4.0, 1.0);
 * }</pre>
 *
 * <p>The arrays grow when they must and are then reused, so ask for them again after each fill.
 */
public final class DrawList {
    private static final int STRIP = 1;
    private static final int MULTIPLIED = 2;
    private static final int NEAREST = 4;

    /** The least softness of a dissolve: one step of an 8-bit alpha. */
    private static final float SHARPEST = 1 / 256f;

    final Crowds crowds;

    /** The work that {@link Rungs} has spent on overlaps since the list was cleared. */
    int overlapTests;

    private final Painter painter = new Painter(this);
    private float[] centers = new float[0];
    private float[] axes = new float[0];
    private float[] uvs = new float[0];
    private float[] colors = new float[0];
    private boolean[] joined = new boolean[0];
    private float[] dissolves = new float[0];
    private float[] nextFrames = new float[0];
    private int size;

    /** Items that have neither a dissolve nor a next frame write nothing for them. */
    private int plainFrom;

    private final List<Mipmaps> mipmaps = new ArrayList<>();
    private final List<Texture> textures = new ArrayList<>();
    private int[] runStarts = new int[8];
    private int[] runFlags = new int[8];

    /** The run that the next item needs. */
    private @Nullable Mipmaps wantedMipmaps;

    private @Nullable Texture wantedTexture;
    private int wantedFlags;

    public DrawList() {
        this(new Crowds(0));
    }

    DrawList(Crowds crowds) {
        this.crowds = crowds;
    }

    public void clear() {
        crowds.clear();
        Arrays.fill(dissolves, 0, 2 * plainFrom, 0);
        Arrays.fill(nextFrames, 0, 3 * plainFrom, 0);
        plainFrom = 0;
        overlapTests = 0;
        size = 0;
        mipmaps.clear();
        textures.clear();
        wantedMipmaps = null;
        wantedTexture = null;
    }

    /** Adds every particle of a pool as a billboard, oldest first. */
    public void add(ParticlePool pool, Camera camera, Texture texture, boolean additive) {
        painter.plain(pool, camera, texture, additive);
    }

    /** The number of items. */
    public int size() {
        return size;
    }

    /** World x, y, z: three for each item. */
    public float[] centers() {
        return centers;
    }

    /** The first half-axis and then the second: six for each item. */
    public float[] axes() {
        return axes;
    }

    /** Left, top, right, bottom in the bitmap, as 0..1 from its top left: four for each item. A rung's top is its bottom, and it may span only part of its texture's width. */
    public float[] uvs() {
        return uvs;
    }

    /** Premultiplied red, green, blue, alpha: four for each item. The first three exceed 1 if it glows. */
    public float[] colors() {
        return colors;
    }

    /** The texel alpha at which erosion starts, and how much lower it is complete: two for each item, 0 for none. */
    public float[] dissolves() {
        return dissolves;
    }

    /** What to add to u and v to reach a flipbook's next frame, and that frame's share: three for each item, 0 for none. */
    public float[] nextFrames() {
        return nextFrames;
    }

    /** The item from which on dissolves and next frames are all 0, so that a back end need not read them. */
    public int plainFrom() {
        return plainFrom;
    }

    /** Whether a rung continues the strip of the one before it: one for each item. */
    public boolean[] joined() {
        return joined;
    }

    public int runs() {
        return mipmaps.size();
    }

    /** The first item of a run. */
    public int start(int run) {
        return runStarts[run];
    }

    /** The item after a run's last. */
    public int end(int run) {
        return run + 1 < runs() ? runStarts[run + 1] : size;
    }

    public Bitmap bitmap(int run) {
        return mipmaps.get(run).bitmap();
    }

    /** The part of its bitmap that a run draws from, with levels in which no two frames mix. */
    public Mipmaps mipmaps(int run) {
        return mipmaps.get(run);
    }

    /** For a run of strips: the left, top, right or bottom of its whole texture, for a side of 0 to 3. */
    public float stripEdge(int run, int side) {
        Texture texture = textures.get(run);
        return side == 0 ? texture.left : side == 1 ? texture.top : side == 2 ? texture.right : texture.bottom;
    }

    public boolean isStrip(int run) {
        return (runFlags[run] & STRIP) != 0;
    }

    /** Whether the run blends as source × destination + destination × (1 − source alpha). */
    public boolean isMultiplied(int run) {
        return (runFlags[run] & MULTIPLIED) != 0;
    }

    /** Whether the run takes the nearest texel of the full image, instead of filtering. */
    public boolean isNearest(int run) {
        return (runFlags[run] & NEAREST) != 0;
    }

    Painter painter() {
        return painter;
    }

    /** Says how the items that follow are drawn. */
    void use(Texture texture, EmitterBuilder.Tiles tiles, Renderer.Style style, boolean strip) {
        wantedTexture = texture;
        wantedMipmaps = texture.mipmaps(style.blend(), tiles);
        wantedFlags = (strip ? STRIP : 0)
                | (style.blend() == Renderer.Blend.MULTIPLY ? MULTIPLIED : 0)
                | (style.filter() == Renderer.Filter.NEAREST ? NEAREST : 0);
    }

    /** Makes room for some items, of which at least one will be added, and starts a run unless they continue the last. */
    void reserve(int more) {
        if (size + more > joined.length) {
            int capacity = Math.max(256, 2 * (size + more));
            centers = Arrays.copyOf(centers, 3 * capacity);
            axes = Arrays.copyOf(axes, 6 * capacity);
            uvs = Arrays.copyOf(uvs, 4 * capacity);
            colors = Arrays.copyOf(colors, 4 * capacity);
            dissolves = Arrays.copyOf(dissolves, 2 * capacity);
            nextFrames = Arrays.copyOf(nextFrames, 3 * capacity);
            joined = Arrays.copyOf(joined, capacity);
        }
        int run = runs();
        if (run > 0 && continues(run - 1)) {
            return;
        }
        if (run == runStarts.length) {
            runStarts = Arrays.copyOf(runStarts, 2 * run);
            runFlags = Arrays.copyOf(runFlags, 2 * run);
        }
        runStarts[run] = size;
        runFlags[run] = wantedFlags;
        mipmaps.add(Objects.requireNonNull(wantedMipmaps));
        textures.add(Objects.requireNonNull(wantedTexture));
    }

    private boolean continues(int run) {
        Mipmaps wanted = Objects.requireNonNull(wantedMipmaps);
        return runFlags[run] == wantedFlags
                && (!isStrip(run) || textures.get(run).equals(wantedTexture))
                && (mipmaps.get(run).equals(wanted)
                        || (bitmap(run).external() != null && bitmap(run).equals(wanted.bitmap())));
    }

    /** Adds an item's geometry, and returns its index. */
    int add(double[] center, double[] first, double[] second, boolean continues) {
        int item = size++;
        for (int c = 0; c < 3; c++) {
            centers[3 * item + c] = (float) center[c];
            axes[6 * item + c] = (float) first[c];
            axes[6 * item + 3 + c] = (float) second[c];
        }
        joined[item] = continues;
        return item;
    }

    /** Adds some quads for the caller to fill in, and returns the first. */
    int addQuads(int count) {
        Arrays.fill(joined, size, size + count, false);
        size += count;
        return size - count;
    }

    /** Gives some items the texture rectangle of the first of them. */
    void repeatUv(int first, int count) {
        // Each copy doubles what is filled, until its source would no longer stay in the nearest cache.
        for (int filled = 4, more; filled < 4 * count; filled += more) {
            more = Math.min(Math.min(filled, 2048), 4 * count - filled);
            System.arraycopy(uvs, 4 * first, uvs, 4 * first + filled, more);
        }
    }

    void setUv(int item, float left, float top, float right, float bottom) {
        uvs[4 * item] = left;
        uvs[4 * item + 1] = top;
        uvs[4 * item + 2] = right;
        uvs[4 * item + 3] = bottom;
    }

    /** Sets an item's colour from straight components. */
    void setColor(int item, float red, float green, float blue, float alpha, boolean additive) {
        float opacity = unit(alpha);
        colors[4 * item] = unit(red) * opacity;
        colors[4 * item + 1] = unit(green) * opacity;
        colors[4 * item + 2] = unit(blue) * opacity;
        colors[4 * item + 3] = additive ? 0 : opacity;
    }

    /** Brightens an item's colour, and takes away a share of its cover. */
    void glow(int item, float intensity, float additive) {
        for (int c = 0; c < 3; c++) {
            colors[4 * item + c] *= intensity > 0 ? intensity : 0;
        }
        colors[4 * item + 3] *= 1 - unit(additive);
    }

    void setDissolve(int item, float threshold, float softness) {
        // Without some softness, a threshold of 1 would leave the opaque texels standing.
        float soft = Math.max(SHARPEST, unit(softness));
        dissolves[2 * item] = unit(threshold) * (1 + soft);
        dissolves[2 * item + 1] = soft;
        plainFrom = size;
    }

    void setNextFrame(int item, float toU, float toV, float share) {
        nextFrames[3 * item] = toU;
        nextFrames[3 * item + 1] = toV;
        nextFrames[3 * item + 2] = share;
        plainFrom = size;
    }

    static float unit(float value) {
        return value > 1 ? 1 : value > 0 ? value : 0;
    }
}
