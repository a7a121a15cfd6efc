package dev.emberline.draw;

import dev.emberline.core.math.Pose;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.ParticlePool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills a {@link DrawList} from emitters. Set the scene once for an emitter, then add its strips and its quads. */
public final class Painter {
    static final Renderer.Style ALPHA = Renderer.Style.of(ModuleSet.MINIMAL);
    private static final Renderer.Style ADDITIVE =
            Renderer.Style.of(ModuleSet.MINIMAL.with(Renderer.BLEND, Renderer.Blend.ADDITIVE));
    private static final EmitterBuilder.Tiles ONE_TILE = new EmitterBuilder.Tiles(1, 1);
    private static final float[] WHITE = {1, 1, 1, 1};
    private static final Pose IDENTITY = new Pose();

    /** What is drawn of a game's own pool, and the columns that stand for it. */
    private static final List<Attribute<float[]>> DRAWN = List.of(
            Attribute.X,
            Attribute.Y,
            Attribute.Z,
            Attribute.WIDTH,
            Attribute.HEIGHT,
            Attribute.RED,
            Attribute.GREEN,
            Attribute.BLUE,
            Attribute.ALPHA,
            Attribute.ROTATION);

    private static final List<Column<float[]>> VIEWED = List.of(
            Columns.X,
            Columns.Y,
            Columns.Z,
            Columns.WIDTH,
            Columns.HEIGHT,
            Columns.RED,
            Columns.GREEN,
            Columns.BLUE,
            Columns.ALPHA,
            Columns.ROTATION);

    private final ParticleArrays handPool = new ParticleArrays(List.copyOf(VIEWED));

    final DrawList list;
    Camera camera = new Camera();
    Pose pose = IDENTITY;
    float[] tint = WHITE;
    Renderer.Style style = ALPHA;

    /** −1 for a screen-space layer, whose Y points down. */
    private double ySign = 1;

    /** The pose and the sign of Y as one matrix: three rows of four. */
    private final double[] toWorld = new double[12];

    private final Quads quads = new Quads(this);
    private final DepthSortedQuads sorted = new DepthSortedQuads(this, quads);
    private final Strips strips = new Strips(this);

    Painter(DrawList list) {
        this.list = list;
    }

    public static Painter of(DrawList list) {
        return list.painter();
    }

    /**
     * Sets the scene.
     *
     * @param place from simulation space to the world, or nothing if they are the same
     * @param rgba multiplies every colour
     */
    public void begin(Camera view, @Nullable Pose place, boolean yDown, float[] rgba, Renderer.Style look) {
        camera = view;
        pose = place == null ? IDENTITY : place;
        ySign = yDown ? -1 : 1;
        tint = rgba;
        style = look;
        for (int row = 0; row < 3; row++) {
            double sign = row == 1 ? ySign : 1;
            toWorld[4 * row] = sign * pose.vector(row, 1, 0, 0);
            toWorld[4 * row + 1] = sign * pose.vector(row, 0, 1, 0);
            toWorld[4 * row + 2] = sign * pose.vector(row, 0, 0, 1);
            toWorld[4 * row + 3] = sign * pose.point(row, 0, 0, 0);
        }
    }

    /** Adds an emitter's quads. Those that sort by depth wait for {@link #flushSorted}. */
    public void quads(ParticleArrays pool, Texture texture, EmitterBuilder.Tiles tiles) {
        if (style.mode() == Renderer.Mode.NONE || pool.count() == 0) {
            return;
        }
        if (style.sort() == Renderer.Sort.DEPTH) {
            sorted.add(pool, texture, tiles);
        } else {
            quads.add(pool, texture, tiles);
        }
    }

    public void flushSorted() {
        sorted.flush();
    }

    /** Adds an emitter's trails or its ribbon, as they are at an instant. */
    public void trails(
            Trails.Style trails, Texture texture, ParticleArrays pool, TrailStore store, long now, double[] inputs) {
        strips.add(trails, texture, pool, store, now, inputs);
    }

    void plain(ParticlePool pool, Camera view, Texture texture, boolean additive) {
        begin(view, null, false, WHITE, additive ? ADDITIVE : ALPHA);
        for (int i = 0; i < DRAWN.size(); i++) {
            handPool.share(VIEWED.get(i), pool.has(DRAWN.get(i)) ? pool.column(DRAWN.get(i)) : null);
        }
        handPool.setCount(pool.count());
        quads(handPool, texture, ONE_TILE);
    }

    void point(double[] out, double x, double y, double z) {
        Vectors.set(
                out,
                toWorld[3] + turned(0, x, y, z),
                toWorld[7] + turned(1, x, y, z),
                toWorld[11] + turned(2, x, y, z));
    }

    void vector(double[] out, double x, double y, double z) {
        Vectors.set(out, turned(0, x, y, z), turned(1, x, y, z), turned(2, x, y, z));
    }

    /** One component of a vector in the world. */
    double turned(int component, double x, double y, double z) {
        return toWorld[4 * component] * x + toWorld[4 * component + 1] * y + toWorld[4 * component + 2] * z;
    }

    double ySign() {
        return ySign;
    }

    void setColor(int item, float red, float green, float blue, float alpha) {
        list.setColor(
                item,
                red * tint[0],
                green * tint[1],
                blue * tint[2],
                alpha * tint[3],
                style.blend() == Renderer.Blend.ADDITIVE);
    }
}
