package dev.emberline.core.geometry;

import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.draw.Camera;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;
import java.util.List;

/** Finds the points of trails and ribbons, and hands each strip to the {@link StripTessellator} as the camera sees it. */
final class StripWriter {
    /** For each point: x, y, z, the distance from the head, and the number of its particle in {@link #looks}. */
    private static final int STRIDE = 5;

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

    final StripTessellator tessellator;

    private final StripPath path = new StripPath();
    private final LongHeap byEvent = new LongHeap();
    private final double[] clipped = new double[StripPath.GIVEN];
    private double[] seen = new double[StripPath.GIVEN], seenBefore = new double[StripPath.GIVEN];
    private int[] siblings = {};
    private double[] points = new double[STRIDE * (TrailStore.POINTS + 2)];
    private int count;

    /** For each particle of the strip in hand: its {@link #LOOK}, and then the numbers of the material's steps. */
    private float[] looks = {};

    private int lookSize;

    private Placement at = new Placement();
    private double[] inputs = {};

    StripWriter(ItemArrays items) {
        tessellator = new StripTessellator(items, path);
    }

    void begin(Placement placement, Camera camera, float[] tint, double[] inputValues) {
        at = placement;
        inputs = inputValues;
        tessellator.begin(placement, camera, tint);
    }

    void add(DrawableEmitter emitter, Material material, ParticleArrays pool, TrailStore store, long now) {
        Trails.Style style = emitter.compiled.trails.get();
        lookSize = LOOK.size();
        int particles = style.mode() == Trails.Mode.RIBBON ? pool.capacity() : 1;
        for (ShadingStep.Use use : material.uses) {
            lookSize += use.step().stride;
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
                    material,
                    style,
                    store.id(slot),
                    Numbers.clamp((double) sinceDeath / (double) Math.max(1, store.life(slot)), 0, 1));
        }
        tessellator.use(null, looks, 0);
    }

    private void finishLook(DrawableEmitter emitter, Material material, int look, int id, float age, float lifetime) {
        looks[look + 5] = emitter.glows ? looks[look + 5] : 1;
        looks[look + 6] = material.additive ? 1 : emitter.glows ? looks[look + 6] : 0;
        int to = look + LOOK.size();
        for (ShadingStep.Use use : material.uses) {
            use.writer().write(id, age, QuadWriter.life(age, lifetime), inputs, looks, to);
            to += use.step().stride;
        }
    }

    /** Each event of a parent has a ribbon of its own. They are drawn in the order of their seeds, which never changes. */
    private void addRibbons(DrawableEmitter emitter, Material material, Trails.Style style, ParticleArrays pool) {
        if (siblings.length < pool.capacity()) {
            siblings = new int[pool.capacity()];
            points = new double[Math.max(points.length, STRIDE * pool.capacity())];
            byEvent.reserve(pool.capacity());
        }
        int[] events = pool.column(Columns.EVENT);
        int youngest = pool.count() - 1;
        for (int age = 0; age <= youngest; age++) {
            byEvent.push((long) events[youngest - age] << 32 | age);
        }
        while (byEvent.size() > 0) {
            int event = (int) (byEvent.peek() >> 32), left = 0;
            while (byEvent.size() > 0 && byEvent.peek() >> 32 == event) {
                siblings[left++] = youngest - (int) byEvent.pop();
            }
            while (left > 0) {
                left = collectRibbon(emitter, material, pool, left);
                flush(material, style, event, 0);
            }
        }
    }

    /**
     * Takes one ribbon's points from the first {@code n} {@link #siblings}, and returns how many are left. A seed can come
     * round again at a later epoch, and a teleport breaks a ribbon.
     */
    private int collectRibbon(DrawableEmitter emitter, Material material, ParticleArrays pool, int n) {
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
            if (material.uses.length == 0) {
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

    /** Adds a point, unless it coincides with the last, which leaves no direction. */
    private void addPoint(double ownX, double ownY, double ownZ, int look) {
        double x = at.originX + at.x(ownX, ownY, ownZ),
                y = at.originY + at.y(ownX, ownY, ownZ),
                z = at.originZ + at.z(ownX, ownY, ownZ);
        int last = STRIDE * (count - 1), next = STRIDE * count;
        double step = count == 0 ? 0 : Numbers.length(x - points[last], y - points[last + 1], z - points[last + 2]);
        if (count == 0 || step > 1e-5 * at.scale) {
            points[next] = x;
            points[next + 1] = y;
            points[next + 2] = z;
            points[next + 3] = count == 0 ? 0 : points[last + 3] + step;
            points[next + 4] = look;
            count++;
        }
    }

    /** Draws the collected points as one strip, whose head lies {@code start} of the way along width, colour and texture. */
    private void flush(Material material, Trails.Style style, int id, double start) {
        if (count > 1) {
            double length = points[STRIDE * (count - 1) + 3];
            float top = material.texture.edge(1), bottom = material.texture.edge(3);
            for (int point = 0; point < count; point++) {
                double[] values = seenBefore;
                seenBefore = seen;
                seen = values;
                int p = STRIDE * point, look = lookSize * (int) points[p + 4];
                double x = points[p],
                        y = points[p + 1],
                        z = points[p + 2],
                        share = Numbers.mix(start, 1, points[p + 3] / length);
                values[StripPath.WORLD] = x;
                values[StripPath.WORLD + 1] = y;
                values[StripPath.WORLD + 2] = z;
                values[StripPath.RADIUS] =
                        Math.abs(looks[look] * style.width().value(share, id, inputs) * at.scale / 2);
                values[StripPath.V] = Numbers.mix(top, bottom, share);
                for (int c = 0; c < 4; c++) {
                    values[StripPath.COLOR + c] =
                            looks[look + 1 + c] * style.color().value(c, share, id);
                }
                values[StripPath.LOOK] = points[p + 4];
                values[StripPath.SCALE] = at.perspective
                        ? (at.eyeX - x) * at.backX + (at.eyeY - y) * at.backY + (at.eyeZ - z) * at.backZ
                        : 1;
                addSeen(point > 0);
            }
            tessellator.finish();
        }
        count = 0;
    }

    /** Adds {@link #seen} to the path. Only what lies in front of the eye has a place in the view. */
    private void addSeen(boolean follows) {
        double depth = seen[StripPath.SCALE], before = seenBefore[StripPath.SCALE];
        if (follows && (depth > 0) != (before > 0)) {
            double share = (NEAREST * Math.max(depth, before) - before) / (depth - before);
            for (int c = 0; c < clipped.length; c++) {
                clipped[c] = Numbers.mix(seenBefore[c], seen[c], share);
            }
            path.add(clipped, at);
        }
        if (depth > 0) {
            path.add(seen, at);
        } else {
            tessellator.finish();
        }
    }
}
