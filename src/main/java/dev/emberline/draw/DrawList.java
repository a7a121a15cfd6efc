package dev.emberline.draw;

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
 * A rung that is {@linkplain #joined() joined} forms two triangles with the one before it.
 *
 * <p>Colours are premultiplied and multiply the premultiplied texel, and an additive particle has an alpha of 0. So
 * one blend function, source + destination × (1 − source alpha), serves everything except {@linkplain #isMultiplied
 * multiplied} runs.
 *
 * <p>The arrays grow when they must and are then reused, so ask for them again after each fill.
 */
public final class DrawList {
    private static final int STRIP = 1;
    private static final int MULTIPLIED = 2;
    private static final int NEAREST = 4;

    private final Painter painter = new Painter(this);
    private float[] centers = new float[0];
    private float[] axes = new float[0];
    private float[] uvs = new float[0];
    private float[] colors = new float[0];
    private boolean[] joined = new boolean[0];
    private int size;

    private final List<Bitmap> bitmaps = new ArrayList<>();
    private int[] runStarts = new int[8];
    private int[] runFlags = new int[8];

    /** The run that the next item needs. */
    private @Nullable Bitmap wantedBitmap;

    private int wantedFlags;

    public void clear() {
        size = 0;
        bitmaps.clear();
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

    /** Left, top, right, bottom in the bitmap, as 0..1 from its top left: four for each item. A rung's top is its bottom. */
    public float[] uvs() {
        return uvs;
    }

    /** Premultiplied red, green, blue, alpha: four for each item. */
    public float[] colors() {
        return colors;
    }

    /** Whether a rung continues the strip of the one before it: one for each item. */
    public boolean[] joined() {
        return joined;
    }

    public int runs() {
        return bitmaps.size();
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
        return bitmaps.get(run);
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
    void use(Texture texture, Renderer.Style style, boolean strip) {
        wantedBitmap = texture.bitmap(style.blend());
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
            joined = Arrays.copyOf(joined, capacity);
        }
        int run = runs();
        if (run > 0 && bitmaps.get(run - 1).equals(wantedBitmap) && runFlags[run - 1] == wantedFlags) {
            return;
        }
        if (run == runStarts.length) {
            runStarts = Arrays.copyOf(runStarts, 2 * run);
            runFlags = Arrays.copyOf(runFlags, 2 * run);
        }
        runStarts[run] = size;
        runFlags[run] = wantedFlags;
        bitmaps.add(Objects.requireNonNull(wantedBitmap));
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

    private static float unit(float value) {
        return value > 1 ? 1 : value > 0 ? value : 0;
    }
}
