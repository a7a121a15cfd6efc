package dev.emberline.core.geometry;

import dev.emberline.core.math.Numbers;
import java.util.Arrays;

/**
 * The middle line of one strip as the camera sees it, from head to tail, in a plane across the view. It is a chain of
 * <b>pieces</b>: piece 2i is point i, and piece 2i + 1 is the segment from there to the next. A segment covers what lies
 * beside it, and a point covers the wedge of its disc that is left between its segments: a round join, or a cap.
 */
final class StripPath {
    static final int X = 0;
    static final int Y = 1;

    /** Half the width, in the plane. */
    static final int RADIUS = 2;

    /** The world's units for each of the plane's, which grows with the depth in perspective. */
    static final int SCALE = 3;

    /** The world's x, y and z. These and the values up to {@link #LOOK} are interpolated in the world. */
    static final int WORLD = 4;

    static final int V = 7;
    static final int COLOR = 8;
    static final int ALPHA = 11;

    /** The number of the point's particle, among those whose values the {@link StripWriter} keeps. */
    static final int LOOK = 12;

    /** How many values {@link #add} takes. */
    static final int GIVEN = 13;

    /** The direction of the segment that follows. The last point repeats the one before. */
    static final int ALONG_X = 13;

    static final int ALONG_Y = 14;
    static final int LENGTH = 15;

    /** About how many radians the line has turned from the head to the segment that follows. A corner adds π. */
    static final int TURNED = 16;

    /** As {@link #TURNED}, but a corner adds only its own angle. */
    static final int WOUND = 17;

    private static final int STRIDE = 18;

    /** The distance between two unit vectors that one straight edge of a round outline may stand for: 23°. */
    static final double GENTLE = 0.4;

    /** A point that is nearer to the last than this share of the radius gives no direction worth following. */
    private static final double NEAR = 0.02;

    private double[] points = new double[STRIDE * 64];
    private int count;

    int count() {
        return count;
    }

    double get(int point, int value) {
        return points[STRIDE * point + value];
    }

    /** A value at a share of the way from a point to the next. */
    double get(int point, int value, double share) {
        return share == 0 ? get(point, value) : Numbers.mix(get(point, value), get(point + 1, value), share);
    }

    void clear() {
        count = 0;
    }

    /** Projects and adds a point, whose {@link #RADIUS} is in the world's units, and whose {@link #X} and {@link #Y} are not read. */
    void add(double[] point, Placement view) {
        double worldX = point[WORLD] - view.eyeX,
                worldY = point[WORLD + 1] - view.eyeY,
                worldZ = point[WORLD + 2] - view.eyeZ;
        double inverse = 1 / point[SCALE], radius = point[RADIUS] * inverse, near = Math.max(NEAR * radius, 1e-9);
        double x = (worldX * view.rightX + worldY * view.rightY + worldZ * view.rightZ) * inverse;
        double y = (worldX * view.upX + worldY * view.upY + worldZ * view.upZ) * inverse;
        if (count > 0) {
            double stepX = x - get(count - 1, X), stepY = y - get(count - 1, Y);
            if (!(stepX * stepX + stepY * stepY > near * near)) {
                return;
            }
        }
        if (points.length == STRIDE * count) {
            points = Arrays.copyOf(points, 2 * points.length);
        }
        int at = STRIDE * count++;
        System.arraycopy(point, 0, points, at, GIVEN);
        points[at + X] = x;
        points[at + Y] = y;
        points[at + RADIUS] = radius;
    }

    /** Works out the directions, once there are two points or more. */
    void measure() {
        for (int point = 0; point < count; point++) {
            int from = Math.min(point, count - 2), at = STRIDE * point;
            double x = get(from + 1, X) - get(from, X), y = get(from + 1, Y) - get(from, Y);
            double length = Math.sqrt(x * x + y * y);
            points[at + ALONG_X] = x / length;
            points[at + ALONG_Y] = y / length;
            points[at + LENGTH] = length;
            points[at + TURNED] = points[at + WOUND] = 0;
            if (point > 0) {
                double turn = turn(point), room = Math.min(get(point - 1, LENGTH), length);
                // A gentle bend lets two segments share one slanted rung, unless that would cross the next rung.
                boolean gentle = turn < GENTLE && turn * get(point, RADIUS) < 0.95 * room;
                points[at + TURNED] = get(point - 1, TURNED) + (gentle ? turn : Math.PI);
                points[at + WOUND] = get(point - 1, WOUND) + turn;
            }
        }
    }

    /** The distance between the directions before and after a point: 2 sin(angle ÷ 2). */
    double turn(int point) {
        return Numbers.length(
                get(point, ALONG_X) - get(point - 1, ALONG_X), get(point, ALONG_Y) - get(point - 1, ALONG_Y), 0);
    }

    /** The side of the line that is the inside of the bend at a point: 1 for counter-clockwise, or −1. */
    int inside(int point) {
        return get(point - 1, ALONG_X) * get(point, ALONG_Y) > get(point - 1, ALONG_Y) * get(point, ALONG_X) ? 1 : -1;
    }

    /** Whether the segments at a point end square, with a round join between them. */
    boolean isCorner(int point) {
        return point > 0 && get(point, TURNED) - get(point - 1, TURNED) > 1;
    }

    /** How far the line has turned from the head to a piece. */
    double turned(int piece) {
        int point = piece / 2;
        return piece % 2 == 1 || point == 0 ? get(point, TURNED) : get(point - 1, TURNED, 0.5);
    }
}
