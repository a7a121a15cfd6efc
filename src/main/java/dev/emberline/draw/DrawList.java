package dev.emberline.draw;

import dev.emberline.core.geometry.BatchListHolder;
import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.Material;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.TextureSheet;
import dev.emberline.pool.ParticlePool;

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
 * <p>Meshes, and emitters whose material does more than that, are not among the items. Each stands here as a run with no items,
 * which only Emberline's own back ends draw.
 *
 * <p>The arrays grow when they must and are then reused, so ask for them again after each fill.
 */
public final class DrawList extends BatchListHolder {
    private final ItemArrays items = batches.items;

    private final SceneLight light = new SceneLight();

    public DrawList() {}

    /** The light that this list is drawn by. Clearing the list leaves it as it is. */
    public SceneLight light() {
        return light;
    }

    public void clear() {
        batches.clear();
    }

    /** Adds every particle of a pool as a billboard, oldest first. */
    public void add(ParticlePool pool, Camera camera, Texture texture, boolean additive) {
        batches.writer.addPool(pool, camera, texture.billboards(additive));
    }

    /** The number of items. */
    public int size() {
        return items.size;
    }

    /** World x, y, z: three for each item. */
    public float[] centers() {
        return items.centers;
    }

    /** The first half-axis and then the second: six for each item. */
    public float[] axes() {
        return items.axes;
    }

    /** Left, top, right, bottom in the bitmap, as 0..1 from its top left: four for each item. A rung's top is its bottom, and it may span only part of its texture's width. */
    public float[] uvs() {
        return items.uvs;
    }

    /** Premultiplied red, green, blue, alpha: four for each item. The first three exceed 1 if it glows. */
    public float[] colors() {
        return items.colors;
    }

    /** The texel alpha at which erosion starts, and how much lower it is complete: two for each item, 0 for none. */
    public float[] dissolves() {
        return items.numbers(Dissolve.STEP);
    }

    /** What to add to u and v to reach a flipbook's next frame, and that frame's share: three for each item, 0 for none. */
    public float[] nextFrames() {
        return items.numbers(TextureSheet.NEXT_FRAME);
    }

    /** The item from which on dissolves and next frames are all 0, so that a back end need not read them. */
    public int plainFrom() {
        return Math.max(items.end(Dissolve.STEP), items.end(TextureSheet.NEXT_FRAME));
    }

    /** Whether a rung continues the strip of the one before it: one for each item. */
    public boolean[] joined() {
        return items.joined;
    }

    public int runs() {
        return batches.runs();
    }

    /** The first item of a run. */
    public int start(int run) {
        return batches.start(batches.firstBatch(run));
    }

    /** The item after a run's last. */
    public int end(int run) {
        return start(run + 1);
    }

    public Bitmap bitmap(int run) {
        return mipmaps(run).bitmap();
    }

    /** The part of its bitmap that a run draws from, with levels in which no two frames mix. */
    public Mipmaps mipmaps(int run) {
        return material(run).sharedMipmaps;
    }

    /** For a run of strips: the left, top, right or bottom of its whole texture, for a side of 0 to 3. */
    public float stripEdge(int run, int side) {
        return material(run).texture.edge(side);
    }

    public boolean isStrip(int run) {
        return material(run).strips;
    }

    /** Whether the run blends as source × destination + destination × (1 − source alpha). */
    public boolean isMultiplied(int run) {
        return material(run).multiplied;
    }

    /** Whether the run takes the nearest texel of the full image, instead of filtering. */
    public boolean isNearest(int run) {
        return material(run).nearest;
    }

    private Material material(int run) {
        return batches.material(batches.firstBatch(run));
    }
}
