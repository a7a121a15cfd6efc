package dev.emberline.core.geometry;

import dev.emberline.core.math.Pose;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.draw.Camera;
import dev.emberline.modules.Renderer;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.ParticlePool;
import java.util.List;

/** Fills a {@link BatchList} from instances: begin one, and then add its emitters from back to front. */
public final class GeometryWriter {
    private static final float[] WHITE = {1, 1, 1, 1};
    private static final double[] NO_INPUTS = {};
    private static final Pose IDENTITY = new Pose();

    /** What is drawn of a game's own pool, in the order of {@link LargePool#COLUMNS}. */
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

    private final BatchList list;
    private final QuadWriter quads = new QuadWriter();
    private final QuadSorter sorter = new QuadSorter();
    private final StripWriter strips;
    private final InstanceView local = new InstanceView(), world = new InstanceView();
    private final ParticleArrays gamePool = new ParticleArrays(List.copyOf(LargePool.COLUMNS));

    private final ParticleRows gameRows = new ParticleRows();
    private Camera camera = new Camera();
    private float[] tint = WHITE;
    private double[] inputs = NO_INPUTS;

    GeometryWriter(BatchList list) {
        this.list = list;
        strips = new StripWriter(list.items);
    }

    void clear() {
        strips.tessellator.overlapTests = 0;
    }

    /** Starts on an instance, whose colours are multiplied by {@code rgba}. */
    public void begin(Camera view, Pose pose, boolean yDown, float[] rgba, double[] inputValues) {
        camera = view;
        tint = rgba;
        inputs = inputValues;
        local.set(view, pose, yDown);
        world.set(view, IDENTITY, yDown);
    }

    /** Adds an emitter's trails or ribbons, as they are at an instant. */
    public void addStrips(DrawableEmitter emitter, ParticleRows pool, TrailStore trails, long now) {
        int start = list.items.size;
        if (emitter.strips != null) {
            strips.begin(emitter.compiled.inWorld ? world : local, camera, tint, inputs);
            strips.add(emitter, emitter.strips, pool, trails, now);
            if (list.items.size > start) {
                list.addBatch(emitter.strips, start);
            }
        }
    }

    /** Adds an emitter's quads. Those that sort by depth wait for {@link #flushSorted}. */
    public void addQuads(DrawableEmitter emitter, ParticleRows pool) {
        Material material = emitter.quads;
        if (material == null || pool.count() == 0) {
            return;
        }
        InstanceView place = emitter.compiled.inWorld ? world : local;
        if (emitter.sort != Renderer.Sort.YOUNGEST_IN_FRONT) {
            int first = quads.write(emitter, material, pool, place, tint, inputs, sorter.waiting);
            if (emitter.sort == Renderer.Sort.DEPTH) {
                sorter.holdByDepth(material, first, pool, place, camera);
            } else {
                sorter.addReversed(material, first, list);
            }
        } else if (pool.count() <= list.largestPool && LargePool.suits(emitter, material, pool)) {
            list.addPool(material).bind(emitter, material, pool, place, tint);
        } else {
            list.addBatch(material, quads.write(emitter, material, pool, place, tint, inputs, list.items));
        }
    }

    public void flushSorted() {
        sorter.flush(list);
    }

    /** Adds a game's own pool, as billboards. */
    public void addPool(ParticlePool pool, Camera view, DrawableEmitter billboards) {
        for (int i = 0; i < DRAWN.size(); i++) {
            gamePool.share(LargePool.COLUMNS.get(i), pool.has(DRAWN.get(i)) ? pool.column(DRAWN.get(i)) : null);
        }

        begin(view, IDENTITY, false, WHITE, NO_INPUTS);
        addQuads(billboards, gameRows.set(gamePool, 0, pool.count()));
    }
}
