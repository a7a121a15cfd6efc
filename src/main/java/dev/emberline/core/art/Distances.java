package dev.emberline.core.art;

import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;

/** The distances and ramps that the built-in textures are drawn with. A signed distance is negative inside a shape. */
public final class Distances {
    /** The width of a crisp edge: about three texels, so that it stays smooth when magnified. */
    private static final double EDGE = 0.028;

    private Distances() {}

    static double radius(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** The angle of a point from +X in turns, in −0.5..0.5. */
    static double turns(double x, double y) {
        return Trig.roughAtan2Turns(y, x);
    }

    /** 1 at 0, easing to 0 at ±1. */
    public static double falloff(double distance) {
        double squared = distance * distance;
        return squared >= 1 ? 0 : (1 - squared) * (1 - squared) * (1 - 0.5 * squared);
    }

    /** The opacity at a signed distance from a crisp edge. */
    static double inside(double distance) {
        return Numbers.smoothstep(EDGE / 2, -EDGE / 2, distance);
    }

    /** The distance to the line from a to b. */
    static double segment(double x, double y, double ax, double ay, double bx, double by) {
        double dx = bx - ax, dy = by - ay;
        double share = Numbers.clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy), 0, 1);
        return radius(x - ax - share * dx, y - ay - share * dy);
    }

    /** The signed distance from the line through one side of a polygon, whose corners are x, y pairs counter-clockwise. */
    static double side(double x, double y, double[] corners, int side) {
        int from = 2 * side, to = (from + 2) % corners.length;
        double dx = corners[to] - corners[from], dy = corners[to + 1] - corners[from + 1];
        return ((x - corners[from]) * dy - (y - corners[from + 1]) * dx) / radius(dx, dy);
    }

    /** The signed distance from a convex polygon. */
    static double polygon(double x, double y, double[] corners) {
        double most = Double.NEGATIVE_INFINITY;
        for (int side = 0; side < corners.length / 2; side++) {
            most = Math.max(most, side(x, y, corners, side));
        }
        return most;
    }

    /**
     * The signed distance from a teardrop that stands on the origin and ends in a point at {@code length}. Its outline is
     * x² = girth² × h × (1 − h)², with h = y ÷ length, and dividing by the gradient turns that into a distance.
     */
    static double teardrop(double x, double y, double length, double girth) {
        double h = y / length, scale = girth * girth * (1 - h);
        return h >= 1 ? 1 : (x * x - scale * h * (1 - h)) / (radius(2 * x, scale * (1 - 3 * h) / length) + 1e-9);
    }

    /** A number in 0..1 that depends only on two others. */
    static double chance(int first, int second) {
        return (double) (Hash.combine(first, second) >>> 11) * 0x1p-53;
    }
}
