package dev.emberline.draw;

import dev.emberline.math.Numbers;
import dev.emberline.math.Triples;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Columns;
import dev.emberline.pool.ParticlePool;
import dev.emberline.pool.TrailStore;

/**
 * Turns trails and ribbons into strips that face the camera. Neighbouring segments share a rung, so there is no gap
 * and no overlap between them. On the inside of a sharp bend, where an edge would run backward and fold the strip over
 * itself, that edge waits instead.
 */
final class Strips {
    /** For each point: x, y, z, distance from the head, width, red, green, blue, alpha, intensity, additive amount. */
    private static final int STRIDE = 11;

    private static final int DISTANCE = 3;
    private static final int WIDTH = 4;
    private static final int COLOR = 5;
    private static final int GLOW = 9;
    private static final double[] ZERO = new double[3];

    private final Painter painter;
    private final double[] at = new double[3];
    private final double[] along = new double[3];
    private final double[] side = new double[3];
    private final double[] toViewer = new double[3];
    private final double[][] edges = new double[2][3];
    private final double[] look = new double[STRIDE - WIDTH];
    private double[] points = new double[STRIDE * (TrailStore.POINTS + 2)];
    private int count;
    private boolean glows;

    Strips(Painter painter) {
        this.painter = painter;
    }

    void add(Trails.Style style, Texture texture, ParticlePool pool, TrailStore store, long now, double[] inputs) {
        painter.list.use(texture, painter.style, true);
        glows = pool.has(Columns.INTENSITY);
        if (style.mode() == Trails.Mode.RIBBON) {
            addRibbon(style, texture, pool, inputs);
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

    private void addRibbon(Trails.Style style, Texture texture, ParticlePool pool, double[] inputs) {
        if (points.length < STRIDE * pool.capacity()) {
            points = new double[STRIDE * pool.capacity()];
        }
        for (int i = pool.count() - 1; i >= 0; i--) {
            look[0] = pool.column(Attribute.WIDTH)[i];
            for (int c = 0; c < 4; c++) {
                look[1 + c] = pool.column(Columns.COLOR.get(c))[i];
            }
            if (glows) {
                look[GLOW - WIDTH] = pool.column(Columns.INTENSITY)[i];
                look[GLOW - WIDTH + 1] = pool.column(Columns.ADDITIVE)[i];
            }
            addPoint(pool.column(Attribute.X)[i], pool.column(Attribute.Y)[i], pool.column(Attribute.Z)[i]);
            if (i == 0
                    || (pool.has(Columns.JUMPS)
                            && pool.column(Columns.JUMPS)[i - 1] != pool.column(Columns.JUMPS)[i])) {
                flush(style, texture, 0, 0, inputs);
            }
        }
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
            painter.list.reserve(count);
            double length = points[STRIDE * (count - 1) + DISTANCE];
            for (int point = 0; point < count; point++) {
                int p = STRIDE * point;
                double share = Numbers.mix(start, 1, points[p + DISTANCE] / length);
                int item = addRung(
                        point, points[p + WIDTH] * style.width().value(share, id, inputs) * painter.pose.scale() / 2);
                float v = (float) Numbers.mix(texture.top, texture.bottom, share);
                painter.list.setUv(item, texture.left, v, texture.right, v);
                painter.setColor(
                        item,
                        tinted(style, p, 0, share, id),
                        tinted(style, p, 1, share, id),
                        tinted(style, p, 2, share, id),
                        tinted(style, p, 3, share, id));
                if (glows) {
                    painter.list.glow(item, (float) points[p + GLOW], (float) points[p + GLOW + 1]);
                }
            }
        }
        count = 0;
    }

    private float tinted(Trails.Style style, int p, int channel, double share, int id) {
        return (float) (points[p + COLOR + channel] * style.color().value(channel, share, id));
    }

    private int addRung(int point, double halfWidth) {
        int p = STRIDE * point,
                ahead = STRIDE * Math.max(0, point - 1),
                behind = STRIDE * Math.min(count - 1, point + 1);
        double toAhead = Math.max(1e-30, points[p + DISTANCE] - points[ahead + DISTANCE]),
                toBehind = Math.max(1e-30, points[behind + DISTANCE] - points[p + DISTANCE]);
        for (int c = 0; c < 3; c++) {
            at[c] = points[p + c];
            along[c] = (points[ahead + c] - at[c]) / toAhead + (at[c] - points[behind + c]) / toBehind;
        }
        painter.camera.towardViewer(at, toViewer);
        Triples.cross(side, along, toViewer);
        if (Triples.normalize(side) == 0) {
            Triples.set(side, painter.camera.right, 1);
        }
        for (int edge = 0; edge < 2; edge++) {
            double[] corner = edges[edge];
            double reach = edge == 0 ? -halfWidth : halfWidth, advance = 0;
            for (int c = 0; c < 3; c++) {
                advance += (at[c] + side[c] * reach - corner[c]) * (at[c] - points[ahead + c]);
            }
            if (point == 0 || advance > 0) {
                Triples.set(corner, at, 1);
                Triples.add(corner, side, reach);
            }
        }
        for (int c = 0; c < 3; c++) {
            at[c] = (edges[1][c] + edges[0][c]) / 2;
            side[c] = (edges[1][c] - edges[0][c]) / 2;
        }
        return painter.list.add(at, side, ZERO, point > 0);
    }
}
