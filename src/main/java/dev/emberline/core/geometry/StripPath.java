package dev.emberline.core.geometry;

import dev.emberline.core.math.Numbers;
import java.util.Arrays;

/**
 * The middle line of one strip as the camera sees it, from head to tail, in a plane across the view. It is a chain of
 * <b>pieces</b>: piece 2i is point i, and piece 2i + 1 is the segment from there to the next. A segment covers what lies
 * beside it, and a point covers the wedge of its disc that is left between its segments: a round join, or a cap.
 */
final class StripPath {
    /** The distance between two unit vectors that one straight edge of a round outline may stand for: 23°. */
    static final double GENTLE = 0.4;

    /** A point that is nearer to the last than this share of the radius gives no direction worth following. */
    private static final double NEAR = 0.02;

    StripPoint[] points = new StripPoint[64];
    int count;

    /** Projects a point, whose radius is in the world's units, and adds it. */
    void add(StripPoint point, InstanceView view) {
        double x = point.worldX - view.eyeX, y = point.worldY - view.eyeY, z = point.worldZ - view.eyeZ;
        double inverse = 1 / point.scale;
        point.x = (x * view.rightX + y * view.rightY + z * view.rightZ) * inverse;
        point.y = (x * view.upX + y * view.upY + z * view.upZ) * inverse;
        point.radius *= inverse;
        if (count > 0) {
            StripPoint last = points[count - 1];
            double stepX = point.x - last.x,
                    stepY = point.y - last.y,
                    length = Math.sqrt(stepX * stepX + stepY * stepY);
            if (!(length > NEAR * point.radius && length > 1e-9)) {
                return;
            }
            point.alongX = last.alongX = stepX / length;
            point.alongY = last.alongY = stepY / length;
            point.length = last.length = length;
        }
        if (count == points.length) {
            points = Arrays.copyOf(points, 2 * count);
        }
        points[count++] = point;
    }

    /** Works out how far it has turned at each point, once there are two or more. */
    void measure() {
        points[0].turned = points[0].wound = 0;
        for (int i = 1; i < count; i++) {
            StripPoint before = points[i - 1], point = points[i];
            double turn = turn(i), room = before.length < point.length ? before.length : point.length;
            // A gentle bend lets two segments share one slanted rung, unless that would cross the next rung.
            boolean gentle = turn < GENTLE && turn * point.radius < 0.95 * room;
            point.turned = before.turned + (gentle ? turn : Math.PI);
            point.wound = before.wound + turn;
        }
    }

    /** The distance between the directions before and after a point: 2 sin(angle ÷ 2). */
    double turn(int point) {
        double x = points[point].alongX - points[point - 1].alongX, y = points[point].alongY - points[point - 1].alongY;
        return Math.sqrt(x * x + y * y);
    }

    /** The side of the line that is the inside of the bend at a point: 1 for counter-clockwise, or −1. */
    int inside(int point) {
        StripPoint before = points[point - 1], at = points[point];
        return before.alongX * at.alongY > before.alongY * at.alongX ? 1 : -1;
    }

    /** Whether the segments at a point end square, with a round join between them. */
    boolean isCorner(int point) {
        return point > 0 && points[point].turned - points[point - 1].turned > 1;
    }

    /** How far the line has turned from the head to a piece. */
    double turned(int piece) {
        return Numbers.mix(points[Math.max(0, piece - 1) / 2].turned, points[piece / 2].turned, 0.5);
    }

    /** The point at which a piece starts, as the next is the one at which it ends. */
    StripPoint start(int piece) {
        return points[piece / 2];
    }

    StripPoint end(int piece) {
        return points[(piece + 1) / 2];
    }
}
