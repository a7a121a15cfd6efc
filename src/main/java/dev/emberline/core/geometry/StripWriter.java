package dev.emberline.core.geometry;

import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.InstanceLook;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.draw.Camera;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;
import java.util.List;
import java.util.stream.Stream;

/** Finds the points of trails and ribbons, and hands each strip to the {@link StripTessellator} as the camera sees it. */
final class StripWriter {
    /** Where a particle's glow lies among its {@link #LOOK}. */
    static final int INTENSITY = 5, ADDITIVE = 6;

    /** A particle's width, red, green, blue, alpha, intensity and additive amount. */
    private static final List<Column<float[]>> LOOK = List.of(
            Columns.WIDTH,
            Columns.RED,
            Columns.GREEN,
            Columns.BLUE,
            Columns.ALPHA,
            Columns.INTENSITY,
            Columns.ADDITIVE);

    /** A segment that passes the eye is cut off at this share of the depth of its end in front. */
    private static final double NEAREST = 1e-3;

    private final StripPath path = new StripPath();
    final StripTessellator tessellator = new StripTessellator(path);
    private final LongHeap byEvent = new LongHeap();
    /** Where a strip comes in front of the eye, and where it leaves again. */
    private final StripPoint entry = new StripPoint(), exit = new StripPoint();

    /** The width and the four colour components, at the head and at the tail of the strip in hand. */
    private final double[] atHead = new double[5], atTail = new double[5];

    private int[] siblings = {};
    private StripPoint[] points = {};
    private int count;

    /** For each particle of the strip in hand: its {@link #LOOK}, and then the numbers of the material's steps. */
    private float[] looks = {};

    private int lookSize;

    private InstanceView at = new InstanceView();
    private double[] inputs = {};

    void begin(InstanceView placement, Camera camera, InstanceLook look, ItemArrays out) {
        at = placement;
        inputs = look.inputs;
        tessellator.begin(placement, camera, look.tint, out);
    }

    void add(DrawableEmitter emitter, Material material, ParticleRows pool, TrailStore store, long now) {
        Trails.Style style = emitter.compiled.trails.get();
        lookSize = LOOK.size();
        int particles = style.mode() == Trails.Mode.RIBBON ? pool.capacity() : 1;
        for (ShadingStep.Use use : material.uses) {
            lookSize += use.step().numbers;
        }
        if (looks.length < lookSize * particles) {
            looks = new float[lookSize * particles];
        }
        tessellator.use(material, looks, lookSize);
        if (style.mode() == Trails.Mode.RIBBON) {
            addRibbons(emitter, material, style, pool);
        }
        for (int trail = 0; trail < store.count(); trail++) {
            int slot = store.slot(emitter.sort == Renderer.Sort.OLDEST_IN_FRONT ? store.count() - 1 - trail : trail);
            for (int c = 0; c < LOOK.size(); c++) {
                looks[c] = store.value(slot, 0, 3 + c);
            }
            // A trail whose particle has died runs out from the head and keeps ageing, as if the head had gone on
            // unseen.
            long sinceDeath = now - store.instant(slot, 0);
            float age = store.value(slot, 0, 10) + (float) Nanos.seconds(sinceDeath);
            finishLook(emitter, material, 0, store.id(slot), age, store.value(slot, 0, 11));
            trace(store, slot, now - store.life(slot));
            flush(
                    emitter,
                    material,
                    style,
                    store.id(slot),
                    Numbers.clamp((double) sinceDeath / (double) Math.max(1, store.life(slot)), 0, 1));
        }
    }

    private void finishLook(DrawableEmitter emitter, Material material, int look, int id, float age, float lifetime) {
        looks[look + INTENSITY] = emitter.glows ? looks[look + INTENSITY] : 1;
        looks[look + ADDITIVE] =
                material.additive ? 1 : emitter.glows && !material.alwaysCovers() ? looks[look + ADDITIVE] : 0;
        int to = look + LOOK.size();
        for (ShadingStep.Use use : material.uses) {
            use.write(id, age, lifetime, inputs, looks, to);
            to += use.step().numbers;
        }
    }

    /** Each event of a parent has a ribbon of its own. They are drawn in the order of their seeds, which never changes. */
    private void addRibbons(DrawableEmitter emitter, Material material, Trails.Style style, ParticleRows pool) {
        if (siblings.length < pool.capacity()) {
            siblings = new int[pool.capacity()];
            byEvent.reserve(pool.capacity());
        }
        int[] events = pool.column(Columns.EVENT);
        int youngest = pool.end - 1;
        for (int age = 0; age < pool.count(); age++) {
            byEvent.push((long) events[youngest - age] << 32 | age);
        }
        while (byEvent.size() > 0) {
            int event = (int) (byEvent.peek() >> 32), left = 0;
            while (byEvent.size() > 0 && byEvent.peek() >> 32 == event) {
                siblings[left++] = youngest - (int) byEvent.pop();
            }
            while (left > 0) {
                left = collectRibbon(emitter, material, pool, left);
                flush(emitter, material, style, event, 0);
            }
        }
    }

    /**
     * Takes one ribbon's points from the first {@code n} {@link #siblings}, and returns how many are left. A seed can come
     * round again at a later epoch, and a teleport breaks a ribbon.
     */
    private int collectRibbon(DrawableEmitter emitter, Material material, ParticleRows pool, int n) {
        long[] epochs = pool.column(Columns.EPOCH);
        int[] jumps = pool.column(Columns.JUMPS);
        int head = siblings[0], left = 0;
        for (int sibling = 0; sibling < n; sibling++) {
            int i = siblings[sibling], look = lookSize * count;
            if (epochs[i] != epochs[head] || jumps[i] != jumps[head]) {
                siblings[left++] = i;
                continue;
            }
            for (int c = 0; c < LOOK.size() && pool.has(LOOK.get(c)); c++) {
                looks[look + c] = pool.column(LOOK.get(c))[i];
            }
            if (lookSize == LOOK.size()) {
                finishLook(emitter, material, look, 0, 0, 0);
            } else {
                finishLook(
                        emitter,
                        material,
                        look,
                        pool.column(Columns.ID)[i],
                        pool.column(Columns.AGE)[i],
                        pool.column(Columns.LIFETIME)[i]);
            }
            addPoint(pool.column(Columns.X)[i], pool.column(Columns.Y)[i], pool.column(Columns.Z)[i], count);
        }
        return left;
    }

    /** Collects a trail's points from its head back to exactly where it expires. */
    private void trace(TrailStore store, int slot, long oldest) {
        for (int point = 0, end = store.points(slot); point < end; point++) {
            long instant = store.instant(slot, point);
            double x = store.value(slot, point, 0), y = store.value(slot, point, 1), z = store.value(slot, point, 2);
            if (instant < oldest) {
                if (point > 0) {
                    double share = (double) (oldest - instant) / (double) (store.instant(slot, point - 1) - instant);
                    addPoint(
                            Numbers.mix(x, store.value(slot, point - 1, 0), share),
                            Numbers.mix(y, store.value(slot, point - 1, 1), share),
                            Numbers.mix(z, store.value(slot, point - 1, 2), share),
                            0);
                }
                return;
            }
            addPoint(x, y, z, 0);
        }
    }

    /** Adds a point in simulation space. */
    private void addPoint(double x, double y, double z, int particle) {
        if (count == points.length) {
            points = Stream.concat(
                            Stream.of(points), Stream.generate(StripPoint::new).limit(count + 64L))
                    .toArray(StripPoint[]::new);
        }
        StripPoint point = points[count++];
        point.worldX = x;
        point.worldY = y;
        point.worldZ = z;
        point.particle = particle;
    }

    /** Takes the points to the world, and drops each that coincides with the one before, which leaves no direction. */
    private void placePoints() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            StripPoint point = points[i], last = points[Math.max(0, kept - 1)];
            double x = point.worldX, y = point.worldY, z = point.worldZ;
            point.worldX = at.originX + at.x(x, y, z);
            point.worldY = at.originY + at.y(x, y, z);
            point.worldZ = at.originZ + at.z(x, y, z);
            double step =
                    Numbers.length(point.worldX - last.worldX, point.worldY - last.worldY, point.worldZ - last.worldZ);
            point.distance = i == 0 ? 0 : last.distance + step;
            if (i == 0 || step > 1e-5 * at.scale) {
                if (kept < i) {
                    points[i] = points[kept];
                    points[kept] = point;
                }
                kept++;
            }
        }
        count = kept;
    }

    /** Draws the collected points as one strip, whose head lies {@code start} of the way along width, colour and texture. */
    private void flush(DrawableEmitter emitter, Material material, Trails.Style style, int id, double start) {
        placePoints();
        if (count > 1) {
            for (int c = 0; c < atHead.length; c++) {
                atHead[c] = sample(style, c, 0, id);
                atTail[c] = sample(style, c, 1, id);
            }
            double length = points[count - 1].distance;
            float top = material.edges[1], bottom = material.edges[3];
            for (int i = 0; i < count; i++) {
                StripPoint point = points[i];
                int look = lookSize * (int) point.particle;
                double share = Numbers.mix(start, 1, point.distance / length);
                point.radius = Math.abs(looks[look] * factor(emitter, style, 0, share, id) * at.scale / 2);
                point.red = looks[look + 1] * factor(emitter, style, 1, share, id);
                point.green = looks[look + 2] * factor(emitter, style, 2, share, id);
                point.blue = looks[look + 3] * factor(emitter, style, 3, share, id);
                point.alpha = looks[look + 4] * factor(emitter, style, 4, share, id);
                point.v = style.repeatLength() > 0
                        ? point.distance / (style.repeatLength() * at.scale * emitter.compiled.placement.scale())
                        : Numbers.mix(top, bottom, share);
                point.scale = at.perspective
                        ? (at.eyeX - point.worldX) * at.backX
                                + (at.eyeY - point.worldY) * at.backY
                                + (at.eyeZ - point.worldZ) * at.backZ
                        : 1;
            }
            addVisibleParts();
        }
        count = 0;
    }

    /** Most widths and colours are straight from head to tail, and mixing their ends costs a fifth of sampling them. */
    private double factor(DrawableEmitter emitter, Trails.Style style, int c, double share, int id) {
        return (emitter.straightAlongStrip >> c & 1) != 0
                ? Numbers.mix(atHead[c], atTail[c], share)
                : sample(style, c, share, id);
    }

    private double sample(Trails.Style style, int c, double share, int id) {
        return c == 0 ? style.width().value(share, id, inputs) : style.color().value(c - 1, share, id);
    }

    /** Only what lies in front of the eye has a place in the view. */
    private void addVisibleParts() {
        for (int i = 0; i < count; i++) {
            StripPoint point = points[i], next = points[Math.min(i + 1, count - 1)];
            boolean inFront = point.scale > 0, crosses = inFront != next.scale > 0;
            StripPoint cut = inFront ? exit : entry;
            if (crosses) {
                cut.mix(
                        point,
                        next,
                        (NEAREST * Math.max(point.scale, next.scale) - point.scale) / (next.scale - point.scale));
            }
            if (inFront) {
                path.add(point, at);
            }
            if (crosses) {
                path.add(cut, at);
            }
            if (crosses && inFront) {
                tessellator.finish();
            }
        }
        tessellator.finish();
    }
}
