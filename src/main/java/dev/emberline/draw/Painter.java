package dev.emberline.draw;

import dev.emberline.math.Pose;
import dev.emberline.math.Triples;
import dev.emberline.modules.ModuleSet;
import dev.emberline.modules.Program;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;
import dev.emberline.pool.ParticlePool;
import dev.emberline.pool.TrailStore;
import org.jspecify.annotations.Nullable;

/** Fills a {@link DrawList} from emitters. Set the scene once for an emitter, then add its strips and its quads. */
public final class Painter {
    private static final Renderer.Style ALPHA = Renderer.Style.of(ModuleSet.MINIMAL);
    private static final Renderer.Style ADDITIVE =
            Renderer.Style.of(ModuleSet.MINIMAL.with(Renderer.BLEND, Renderer.Blend.ADDITIVE));
    private static final Program.Tiles ONE_TILE = new Program.Tiles(1, 1);
    private static final float[] WHITE = {1, 1, 1, 1};
    private static final Pose IDENTITY = new Pose();

    final DrawList list;
    Camera camera = new Camera();
    Pose pose = IDENTITY;
    float[] tint = WHITE;
    Renderer.Style style = ALPHA;

    /** −1 for a screen-space layer, whose Y points down. */
    private double ySign = 1;

    private final Quads quads = new Quads(this);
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
     * @param toWorld from simulation space to the world, or nothing if they are the same
     * @param rgba multiplies every colour
     */
    public void begin(Camera view, @Nullable Pose toWorld, boolean yDown, float[] rgba, Renderer.Style look) {
        camera = view;
        pose = toWorld == null ? IDENTITY : toWorld;
        ySign = yDown ? -1 : 1;
        tint = rgba;
        style = look;
    }

    public void quads(ParticlePool pool, Texture texture, Program.Tiles tiles) {
        if (style.mode() != Renderer.Mode.NONE && pool.count() > 0) {
            quads.add(pool, texture, tiles);
        }
    }

    /** Adds an emitter's trails or its ribbon, as they are at an instant. */
    public void trails(
            Trails.Style trails, Texture texture, ParticlePool pool, TrailStore store, long now, double[] inputs) {
        strips.add(trails, texture, pool, store, now, inputs);
    }

    void plain(ParticlePool pool, Camera view, Texture texture, boolean additive) {
        begin(view, null, false, WHITE, additive ? ADDITIVE : ALPHA);
        quads(pool, texture, ONE_TILE);
    }

    void point(double[] out, double x, double y, double z) {
        Triples.set(out, pose.point(0, x, y, z), ySign * pose.point(1, x, y, z), pose.point(2, x, y, z));
    }

    void vector(double[] out, double x, double y, double z) {
        Triples.set(out, pose.vector(0, x, y, z), ySign * pose.vector(1, x, y, z), pose.vector(2, x, y, z));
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
