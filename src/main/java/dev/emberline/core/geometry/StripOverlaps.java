package dev.emberline.core.geometry;

import dev.emberline.core.math.Numbers;

/**
 * Shares out the places that several pieces of a {@link StripPath} cover, so that each is blended once.
 *
 * <p>A piece's strength at a distance d from its middle is alpha × (reach² − d²), and the strongest piece gets the place.
 * Strength is 0 at a piece's edge, so the outline stays whole. Equal pieces meet half way, where a soft texture is the same
 * on both, and a faded or narrow tail gives way to the head.
 *
 * <p>A rung is the places centre + s × axis.
 */
final class StripOverlaps {
    /** How many pieces away a neighbour is sought: all of a trail's, and a bounded part of a ribbon's. */
    private static final int WINDOW = 100;

    /** Pieces between which the line turns by fewer radians than this lie side by side. */
    static final double APART = 1.5;

    /** Settles a tie for the piece nearer the head. */
    private static final double HEAD_START = 1.00001;

    /** Stretches of a rung that are this near to each other touch. */
    private static final double TOUCHING = 0.005;

    /** Pieces with more turns than this between them only cross, and blend as two strips would. */
    private static final double CROSSING = 8;

    /** What {@link #trim} leaves of a rung. If nothing, they are equal. */
    double from;

    double to;

    /** A place between those two that is lost all the same, or NaN. */
    double gap;

    private final StripPath path;
    private final int[] neighbours = new int[2 * WINDOW + 1];
    private final double[] lost = new double[6 * neighbours.length];

    /** The x and y of the four corners of the stretch in hand. */
    private final double[] corners = new double[8];

    private int neighbourCount;
    private int lostCount;
    private int piece;

    // The rung in hand, and its neighbour.
    private double centerX;
    private double centerY;
    private double axisX;
    private double axisY;
    private int neighbour;

    // The stretch of the rung that the neighbour covers.
    private double low;
    private double high;

    StripOverlaps(StripPath path) {
        this.path = path;
    }

    /**
     * Takes up a stretch of a piece, and tells whether another piece may overlap it.
     *
     * @param axes x and y of its first rung's axis, and of its last's
     */
    boolean begin(int own, double[] axes) {
        piece = own;
        for (int corner = 0; corner < 4; corner++) {
            // A fan lies on one side of its point, and a segment on both sides of its line.
            int end = corner / 2, side = corner % 2 == 0 ? 1 : -(own % 2);
            StripPoint point = end == 0 ? path.start(own) : path.end(own);
            corners[2 * corner] = point.x + side * axes[2 * end];
            corners[2 * corner + 1] = point.y + side * axes[2 * end + 1];
        }
        neighbourCount = 0;
        int last = Math.min(2 * path.count - 2, own + WINDOW);
        double turned = path.turned(own);
        for (int other = Math.max(0, own - WINDOW); other < own - 1 && turned - path.turned(other) > APART; other++) {
            consider(other);
        }
        for (int other = last; other > own + 1 && path.turned(other) - turned > APART; other--) {
            consider(other);
        }
        return neighbourCount > 0;
    }

    int neighbours() {
        return neighbourCount;
    }

    private void consider(int other) {
        StripPoint a = path.start(piece), b = path.start(other);
        double x = (b.x + path.end(other).x - a.x - path.end(piece).x) / 2,
                y = (b.y + path.end(other).y - a.y - path.end(piece).y) / 2;
        double near = extent(piece) + extent(other);
        if (x * x + y * y < near * near && Math.abs(a.wound - b.wound) < CROSSING && isBeside(other)) {
            neighbours[neighbourCount++] = other;
        }
    }

    /** Whether some of the stretch lies past a piece's start, and some before its end. */
    private boolean isBeside(int other) {
        int start = other / 2, end = (other + 1) / 2, before = (other - 1) / 2;
        return (other == 0 || reaches(start, before, 1)) && (other == 2 * path.count - 2 || reaches(end, start, -1));
    }

    private boolean reaches(int point, int segment, int sign) {
        for (int c = 0; c < corners.length; c += 2) {
            double x = corners[c] - path.points[point].x, y = corners[c + 1] - path.points[point].y;
            if (sign * (x * path.points[segment].alongX + y * path.points[segment].alongY) > 0) {
                return true;
            }
        }
        return false;
    }

    /** The radius of a circle about a piece's middle that holds it. */
    private double extent(int of) {
        return Math.max(path.start(of).radius, path.end(of).radius) + of % 2 * path.start(of).length / 2;
    }

    /** Takes up one of the piece's rungs. */
    void setRung(double x, double y, double toEdgeX, double toEdgeY) {
        centerX = x;
        centerY = y;
        axisX = toEdgeX;
        axisY = toEdgeY;
    }

    /** Trims what is lost from the two ends of a stretch of the rung. */
    void trim(double start, double end) {
        lostCount = 0;
        for (int i = 0; i < neighbourCount; i++) {
            neighbour = neighbours[i];
            low = start;
            high = end;
            findCover();
            if (high - low > 1e-6) {
                noteLosses();
            }
        }
        from = pastLosses(start, 0, 1);
        to = -pastLosses(-end, 1, -1);
        if (from >= to) {
            from = to = Numbers.clamp((from + to) / 2, start, end);
        }
        gap = Double.NaN;
        for (int i = 0; i < lostCount; i += 2) {
            if (lost[i] > from && lost[i + 1] < to && lost[i + 1] - lost[i] > TOUCHING) {
                gap = (lost[i] + lost[i + 1]) / 2;
            }
        }
    }

    /** Moves an end of the rung inward for as long as it is lost. The upper end is handled as a mirror image. */
    private double pastLosses(double start, int nearEnd, int sign) {
        double end = start;
        for (double before = Double.NaN; end != before; ) {
            before = end;
            for (int i = 0; i < lostCount; i += 2) {
                if (sign * lost[i + nearEnd] <= end + TOUCHING) {
                    end = Math.max(end, sign * lost[i + 1 - nearEnd]);
                }
            }
        }
        return end;
    }

    private void findCover() {
        int point = neighbour / 2;
        double x = centerX - path.points[point].x, y = centerY - path.points[point].y;
        double alongX = path.points[point].alongX,
                alongY = path.points[point].alongY,
                radius = path.points[point].radius;
        double along = x * alongX + y * alongY, alongPerS = axisX * alongX + axisY * alongY;
        double across = y * alongX - x * alongY, acrossPerS = axisY * alongX - axisX * alongY;
        if (neighbour % 2 == 1) {
            double length = path.points[point].length, slope = (path.points[point + 1].radius - radius) / length;
            require(along, alongPerS);
            require(length - along, -alongPerS);
            require(radius + slope * along - across, slope * alongPerS - acrossPerS);
            require(radius + slope * along + across, slope * alongPerS + acrossPerS);
            return;
        }
        if (point < path.count - 1) {
            require(-along, -alongPerS);
        }
        if (point > 0) {
            double beforeX = path.points[point - 1].alongX, beforeY = path.points[point - 1].alongY;
            require(x * beforeX + y * beforeY, axisX * beforeX + axisY * beforeY);
        }
        // Within the disc: a s² + 2 b s + c ≤ 0.
        double a = axisX * axisX + axisY * axisY, b = x * axisX + y * axisY, c = x * x + y * y - radius * radius;
        double root = Math.sqrt(Math.max(0, b * b - a * c));
        require(root + b, a);
        require(root - b, -a);
    }

    /** Narrows the cover to where value + s × perS ≥ 0. */
    private void require(double value, double perS) {
        if (perS > 0) {
            low = Math.max(low, -value / perS);
        } else if (perS < 0) {
            high = Math.min(high, -value / perS);
        } else if (value < 0) {
            high = low;
        }
    }

    /** The neighbour's lead is a z² + b z + c, for z from −1 to 1 over its cover, but for the change of its alpha. */
    private void noteLosses() {
        double before = lead(-1), c = lead(0), after = lead(1), a = (before + after) / 2 - c, b = (after - before) / 2;
        double discriminant = b * b - 4 * a * c, first = 1, second = 1;
        if (discriminant > 0) {
            double q = -(b + Math.copySign(Math.sqrt(discriminant), b)) / 2;
            double one = polished(q / a, a, b), other = polished(c / q, a, b);
            first = Math.min(one, other);
            second = Math.max(one, other);
        }
        noteIfLost(-1, first, a, b, c);
        noteIfLost(first, second, a, b, c);
        noteIfLost(second, 1, a, b, c);
    }

    /** Takes a root of the parabola one step of Newton's nearer to the true one. */
    private double polished(double z, double a, double b) {
        double step = Math.abs(z) < 1 ? lead(z) / (2 * a * z + b) : 0;
        return Numbers.clamp(Math.abs(step) < 0.25 ? z - step : z, -1, 1);
    }

    private void noteIfLost(double start, double end, double a, double b, double c) {
        double z = (start + end) / 2;
        if (start < end && (a * z + b) * z + c > 0) {
            lost[lostCount++] = place(start);
            lost[lostCount++] = place(end);
        }
    }

    private double place(double z) {
        return (low + high + z * (high - low)) / 2;
    }

    private double lead(double z) {
        double theirs = strength(neighbour, place(z)), ours = strength(piece, place(z));
        return neighbour < piece ? theirs * HEAD_START - ours : theirs - ours * HEAD_START;
    }

    private double strength(int of, double s) {
        int point = of / 2;
        double x = centerX + s * axisX - path.points[point].x,
                y = centerY + s * axisY - path.points[point].y,
                share = 0;
        if (of % 2 == 1) {
            double alongX = path.points[point].alongX, alongY = path.points[point].alongY;
            double along = Numbers.clamp(x * alongX + y * alongY, 0, path.points[point].length);
            x -= along * alongX;
            y -= along * alongY;
            share = along / path.points[point].length;
        }
        double radius = Numbers.mix(path.start(of).radius, path.end(of).radius, share);
        return Numbers.mix(path.start(of).alpha, path.end(of).alpha, share) * (radius * radius - x * x - y * y);
    }
}
