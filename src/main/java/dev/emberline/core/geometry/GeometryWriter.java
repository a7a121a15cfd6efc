package dev.emberline.core.geometry;

import dev.emberline.core.math.Pose;
import dev.emberline.core.module.InstanceLook;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.draw.Camera;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.ParticlePool;
import dev.emberline.value.Rgba;
import java.util.List;
import java.util.Objects;

/** Fills a {@link BatchList} from instances: begin one, and then add its emitters from back to front. */
public final class GeometryWriter {
    private static final InstanceLook PLAIN = new InstanceLook();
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
    private final StripShaper shaper = new StripShaper();
    private final TrailWriter trails = new TrailWriter(shaper);
    private final BeamWriter beams = new BeamWriter(shaper);
    private final InstanceView local = new InstanceView(), world = new InstanceView();
    private final ParticleArrays gamePool = new ParticleArrays(List.copyOf(LargePool.COLUMNS));

    private final ParticleRows gameRows = new ParticleRows();
    private Camera camera = new Camera();
    private InstanceLook look = PLAIN;

    GeometryWriter(BatchList list) {
        this.list = list;
    }

    void clear() {
        shaper.tessellator.overlapTests = 0;
    }

    /** Starts on an instance. */
    public void begin(Camera view, InstanceLook instance) {
        camera = view;
        look = instance;
        local.set(view, look.pose, look.ySign < 0);
        world.set(view, IDENTITY, look.ySign < 0);
    }

    /** Adds an emitter's trails or ribbons, as they are at an instant. */
    public void addTrails(DrawableEmitter emitter, ParticleRows pool, TrailStore store, long now) {
        DrawableEmitter.Strips strips = emitter.trails;
        if (strips != null) {
            boolean ribbons = emitter.compiled.trails.get().mode() == Trails.Mode.RIBBON;
            int start = beginStrips(emitter, strips, ribbons ? pool.capacity() : 1);
            if (ribbons) {
                trails.addRibbons(strips, pool);
            } else {
                trails.addTrails(
                        strips,
                        store,
                        now,
                        emitter.sort == Renderer.Sort.OLDEST_IN_FRONT,
                        emitter.compiled.trails.get().diesWithParticle());
            }
            endStrips(strips, start);
        }
    }

    public void addBeams(DrawableEmitter emitter, ParticleRows pool) {
        DrawableEmitter.Strips strips = emitter.beams;
        if (strips != null) {
            int start = beginStrips(emitter, strips, 1);
            beams.add(emitter, strips, pool, look, list.itemsOf(strips.material()));
            endStrips(strips, start);
        }
    }

    private int beginStrips(DrawableEmitter emitter, DrawableEmitter.Strips strips, int particles) {
        ItemArrays out = list.itemsOf(strips.material());
        shaper.begin(strips, particles, emitter.compiled.inWorld ? world : local, camera, look, out);
        return out.size;
    }

    private void endStrips(DrawableEmitter.Strips strips, int start) {
        if (list.itemsOf(strips.material()).size > start) {
            list.addBatch(strips.material(), start, look);
        }
    }

    /** Adds an emitter's quads or meshes. Those that sort by depth wait for {@link #flushSorted}. */
    public void addQuads(DrawableEmitter emitter, ParticleRows pool) {
        Material material = emitter.quads;
        if (material == null || pool.count() == 0) {
            return;
        }
        InstanceView place = emitter.compiled.inWorld ? world : local;
        if (emitter.sort != Renderer.Sort.YOUNGEST_IN_FRONT) {
            int first = quads.write(emitter, material, pool, place, look, sorter.waiting);
            if (emitter.sort == Renderer.Sort.DEPTH) {
                sorter.holdByDepth(material, first, pool, place, camera);
            } else {
                sorter.addReversed(material, first, list, look);
            }
        } else if (pool.count() <= list.largestPool
                && LargePool.suits(emitter, material, pool)
                && emitter.compiled.coloring.isPlain(look)) {
            list.addPool(material).bind(emitter, material, pool, place, look.tint);
        } else {
            list.addBatch(material, quads.write(emitter, material, pool, place, look, list.itemsOf(material)), look);
        }
    }

    /** Adds a straight strip in the world, whose half-width is a share of each end's depth. The editor's grid is made of these. */
    public void addLine(DrawableEmitter emitter, Camera view, Vec3 from, Vec3 to, double slope, Rgba color) {
        ItemArrays out = list.items;
        Material material = Objects.requireNonNull(emitter.trails).material();
        Vec3 across = to.minus(from)
                .cross(new Vec3(view.eye(0), view.eye(1), view.eye(2)).minus(from))
                .normalized();
        for (int end = 0; end < 2; end++) {
            Vec3 at = end == 0 ? from : to;
            int item = out.add(1);
            for (int c = 0; c < 3; c++) {
                out.centers[3 * item + c] = (float) at.get(c);
                out.axes[6 * item + c] = (float) (across.get(c) * slope * view.depth(at.x(), at.y(), at.z()));
                out.axes[6 * item + 3 + c] = 0;
            }
            out.joined[item] = end == 1;
            out.setUv(item, material.edges[0], material.edges[1], material.edges[2], material.edges[1]);
            out.setColor(
                    item, (float) color.get(0), (float) color.get(1), (float) color.get(2), (float) color.get(3), 1, 0);
        }
        out.stripsEnd = out.size;
        list.addBatch(material, out.size - 2, PLAIN);
    }

    public void flushSorted() {
        sorter.flush(list, look);
    }

    /** Adds a game's own pool, as billboards. */
    public void addPool(ParticlePool pool, Camera view, DrawableEmitter billboards) {
        for (int i = 0; i < DRAWN.size(); i++) {
            gamePool.share(LargePool.COLUMNS.get(i), pool.has(DRAWN.get(i)) ? pool.column(DRAWN.get(i)) : null);
        }

        begin(view, PLAIN);
        addQuads(billboards, gameRows.set(gamePool, 0, pool.count()));
    }
}
