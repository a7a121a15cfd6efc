package dev.emberline.draw;

import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;

/** Finds the points of trails and ribbons, and hands each strip to {@link Rungs} as the camera sees it. */
final class Strips {
    /** For each point: x, y, z, distance from the head, width, red, green, blue, alpha, intensity, additive amount. */
    private static final int STRIDE = 11;

    private static final int DISTANCE = 3;
    private static final int WIDTH = 4;
    private static final int COLOR = 5;
    private static final int GLOW = 9;

    /** A segment that passes the eye is cut off at this share of the depth of its end in front. */
    private static final double NEAREST = 1e-3;

    private final Painter painter;
    private final double[] at = new double[3];
    private final Spine spine = new Spine();
    private final Rungs rungs;
    private final double[] seen = new double[Spine.GIVEN];
    private final double[] seenBefore = new double[Spine.GIVEN];
    private final double[] projected = new double[Spine.GIVEN];
    private final LongHeap byEvent = new LongHeap();
    private int[] siblings = new int[0];
    private final double[] look = new double[STRIDE - WIDTH];
    private double[] points = new double[STRIDE * (TrailStore.POINTS + 2)];
    private int count;
    private boolean glows;

    Strips(Painter painter) {
        this.painter = painter;
        rungs = new Rungs(painter, spine);
    }

    void add(Trails.Style style, Texture texture, ParticleArrays pool, TrailStore store, long now, double[] inputs) {
        painter.list.use(texture, Bitmap.ONE_TILE, painter.style, true);
        glows = pool.has(Columns.INTENSITY);
        if (style.mode() == Trails.Mode.RIBBON) {
            addRibbons(style, texture, pool, inputs);
        }
        for (int trail = 0; trail < store.count(); trail++) {
            int slot = store.slot(
                    painter.style.sort() == Renderer.Sort.OLDEST_IN_FRONT ? store.count() - 1 - trail : trail);
            trace(store, slot, now - store.life(slot));
            // A trail whose particle has died runs out from the head, as if the head had gone on unseen.
            double gone = (double) (now - store.instant(slot, 0)) / (double) Math.max(1, store.life(slot));
            flush(style, texture, store.id(slot), Numbers.clamp(gone, 0, 1), inputs);
        }
    }

    /** Each event of a parent has a ribbon of its own. They are drawn in the order of their seeds, which never changes. */
    private void addRibbons(Trails.Style style, Texture texture, ParticleArrays pool, double[] inputs) {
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
                left = collectRibbon(pool, left);
                flush(style, texture, event, 0, inputs);
            }
        }
    }

    /**
     * Takes one ribbon's points from the first {@code n} {@link #siblings}, and returns how many are left. A seed can come
     * round again at a later epoch, and a teleport breaks a ribbon.
     */
    private int collectRibbon(ParticleArrays pool, int n) {
        long[] epochs = pool.column(Columns.EPOCH);
        int[] jumps = pool.column(Columns.JUMPS);
        int head = siblings[0], left = 0;
        for (int sibling = 0; sibling < n; sibling++) {
            int i = siblings[sibling];
            if (epochs[i] != epochs[head] || jumps[i] != jumps[head]) {
                siblings[left++] = i;
                continue;
            }
            look[0] = pool.column(Columns.WIDTH)[i];
            for (int c = 0; c < 4; c++) {
                look[1 + c] = pool.column(Columns.COLOR.get(c))[i];
            }
            if (glows) {
                look[GLOW - WIDTH] = pool.column(Columns.INTENSITY)[i];
                look[GLOW - WIDTH + 1] = pool.column(Columns.ADDITIVE)[i];
            }
            addPoint(pool.column(Columns.X)[i], pool.column(Columns.Y)[i], pool.column(Columns.Z)[i]);
        }
        return left;
    }

    /** Collects a trail's points from its head back to exactly where it expires. */
    private void trace(TrailStore store, int slot, long oldest) {
        for (int c = 0; c < look.length; c++) {
            look[c] = store.value(slot, 0, 3 + c);
        }
        for (int point = 0; point < store.points(slot); point++) {
            long instant = store.instant(slot, point);
            if (instant >= oldest) {
                addPoint(store.value(slot, point, 0), store.value(slot, point, 1), store.value(slot, point, 2));
                continue;
            }
            if (point > 0) {
                double share = (double) (oldest - instant) / (double) (store.instant(slot, point - 1) - instant);
                addPoint(
                        between(store, slot, point, 0, share),
                        between(store, slot, point, 1, share),
                        between(store, slot, point, 2, share));
            }
            return;
        }
    }

    private static double between(TrailStore store, int slot, int point, int c, double share) {
        return Numbers.mix(store.value(slot, point, c), store.value(slot, point - 1, c), share);
    }

    /** Adds a point with the present {@link #look}, unless it coincides with the last, which leaves no direction. */
    private void addPoint(double x, double y, double z) {
        painter.point(at, x, y, z);
        int last = STRIDE * (count - 1), next = STRIDE * count;
        double step = count == 0
                ? 0
                : Numbers.length(at[0] - points[last], at[1] - points[last + 1], at[2] - points[last + 2]);
        if (count == 0 || step > 1e-5 * painter.pose.scale()) {
            System.arraycopy(at, 0, points, next, 3);
            points[next + DISTANCE] = count == 0 ? 0 : points[last + DISTANCE] + step;
            System.arraycopy(look, 0, points, next + WIDTH, look.length);
            count++;
        }
    }

    /** Draws the collected points as one strip, whose head lies {@code start} of the way along width, colour and texture. */
    private void flush(Trails.Style style, Texture texture, int id, double start, double[] inputs) {
        if (count > 1) {
            double length = points[STRIDE * (count - 1) + DISTANCE];
            for (int point = 0; point < count; point++) {
                int p = STRIDE * point;
                double share = Numbers.mix(start, 1, points[p + DISTANCE] / length);
                System.arraycopy(seen, 0, seenBefore, 0, seen.length);
                System.arraycopy(points, p, seen, Spine.WORLD, 3);
                System.arraycopy(points, p + GLOW, seen, Spine.GLOW, 2);
                seen[Spine.REACH] =
                        Math.abs(points[p + WIDTH] * style.width().value(share, id, inputs) * painter.pose.scale() / 2);
                seen[Spine.V] = Numbers.mix(texture.top, texture.bottom, share);
                for (int c = 0; c < 4; c++) {
                    seen[Spine.COLOR + c] =
                            points[p + COLOR + c] * style.color().value(c, share, id);
                }
                seen[Spine.SCALE] = painter.camera.perspective ? -inView(seen, painter.camera.back) : 1;
                addSeen(point > 0, texture);
            }
            finish(texture);
        }
        count = 0;
    }

    /** Adds {@link #seen} to the spine. Only what lies in front of the eye has a place in the view. */
    private void addSeen(boolean follows, Texture texture) {
        double depth = seen[Spine.SCALE], before = seenBefore[Spine.SCALE];
        if (follows && (depth > 0) != (before > 0)) {
            project((NEAREST * Math.max(depth, before) - before) / (depth - before));
        }
        if (depth > 0) {
            project(1);
        } else {
            finish(texture);
        }
    }

    /** Adds the point that lies a share of the way from {@link #seenBefore} to {@link #seen}. */
    private void project(double share) {
        for (int c = 0; c < seen.length; c++) {
            projected[c] = share == 1 ? seen[c] : Numbers.mix(seenBefore[c], seen[c], share);
        }
        projected[Spine.X] = inView(projected, painter.camera.right) / projected[Spine.SCALE];
        projected[Spine.Y] = inView(projected, painter.camera.up) / projected[Spine.SCALE];
        projected[Spine.REACH] /= projected[Spine.SCALE];
        spine.add(projected);
    }

    /** How far a point lies along one of the camera's axes. */
    private double inView(double[] point, double[] axis) {
        System.arraycopy(point, Spine.WORLD, at, 0, 3);
        return Vectors.dot(at, axis) - (painter.camera.perspective ? Vectors.dot(painter.camera.eye, axis) : 0);
    }

    private void finish(Texture texture) {
        if (spine.count() > 1) {
            rungs.add(texture, glows);
        }
        spine.clear();
    }
}
