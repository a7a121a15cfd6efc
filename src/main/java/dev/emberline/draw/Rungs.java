package dev.emberline.draw;

import static dev.emberline.draw.Spine.ALONG_X;
import static dev.emberline.draw.Spine.ALONG_Y;
import static dev.emberline.draw.Spine.ALPHA;
import static dev.emberline.draw.Spine.COLOR;
import static dev.emberline.draw.Spine.GLOW;
import static dev.emberline.draw.Spine.LENGTH;
import static dev.emberline.draw.Spine.REACH;
import static dev.emberline.draw.Spine.SCALE;
import static dev.emberline.draw.Spine.V;
import static dev.emberline.draw.Spine.WORLD;
import static dev.emberline.draw.Spine.X;
import static dev.emberline.draw.Spine.Y;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Vectors;

/**
 * Lays rungs along a {@link Spine}. A segment's rungs span the strip. Those of a cap or a round join fan out from the
 * middle, so the texture's row there is turned about the point. Where {@link Overlaps} trims a piece, rungs are added until
 * straight edges follow the trimmed outline.
 *
 * <p>That is costly, so a strip too thin to show it, and any beyond a draw list's budget, only has its corners mitred.
 */
final class Rungs {
    /** How far a trimmed edge may stray, as a share of the reach. */
    private static final double TOLERANCE = 0.001;

    /** A piece may keep a sliver between two rungs that are lost. */
    private static final int LEAST_HALVINGS = 2;

    private static final int MOST_HALVINGS = 9;
    private static final int MOST_SPLITS = 2;

    /** A rung keeps this share of the reach, so that a back end can still tell the strip's width from it. */
    private static final double LEAST_SPAN = 0.001;

    /** An end of a piece is trimmed as a rung this far inside it, since the end itself may lie on a rival's border. */
    private static final double INSIDE = 1e-5;

    /** The most tests of a rung against a rival in one draw list: a few milliseconds' worth. */
    private static final int BUDGET = 100_000;

    /** The least reach that is worth trimming, as a share of the view's height. */
    private static final double THIN = 1 / 500.0;

    private static final double[] ZERO = new double[3];

    private final Painter painter;
    private final Spine spine;
    private final Overlaps overlaps;
    private final double[] center = new double[3];
    private final double[] axis = new double[3];

    /** The axes at the two ends of the stretch in hand: x and y of one, and then of the other. */
    private final double[] ends = new double[4];

    private int point;
    private boolean fans;
    private boolean joins;
    private double fanSide;

    /** The lane in hand: the part of each rung that is being laid, from −1 at one edge to 1 at the other. */
    private double laneFrom;

    private double laneTo;
    private int splits;
    private float left;
    private float right;
    private boolean glows;

    /** {@link #THIN} in the spine's plane. */
    private double thin;

    /** 1 if the texture's right is counter-clockwise from the way to the tail, or −1 in a mirrored view. */
    private double handedness;

    Rungs(Painter painter, Spine spine) {
        this.painter = painter;
        this.spine = spine;
        overlaps = new Overlaps(spine);
    }

    void add(Texture texture, boolean glowing) {
        left = texture.left;
        right = texture.right;
        glows = glowing;
        Vectors.cross(axis, painter.camera.right, painter.camera.up);
        handedness = Vectors.dot(axis, painter.camera.back) < 0 ? -1 : 1;
        Camera camera = painter.camera;
        Vectors.set(axis, camera.matrix(1, 0), camera.matrix(1, 1), camera.matrix(1, 2));
        double perDepth = Numbers.length(camera.matrix(3, 0), camera.matrix(3, 1), camera.matrix(3, 2));
        thin = 2 * THIN * (camera.perspective ? perDepth : 1) / Vectors.dot(axis, camera.up);
        spine.measure();
        for (point = 0; point < spine.count(); point++) {
            boolean last = point == spine.count() - 1;
            if (point == 0 || last || spine.isCorner(point)) {
                if (spine.get(point, REACH) > 0 && spine.get(point, ALPHA) > 0) {
                    addFan();
                }
                joins = false;
            }
            if (!last) {
                fans = false;
                setEnd(0, point);
                setEnd(2, point + 1);
                if (canTrim()) {
                    addStretch(overlaps.begin(2 * point + 1, ends));
                } else {
                    addMitred();
                }
            }
        }
    }

    private boolean canTrim() {
        return painter.list.overlapTests < BUDGET && spine.get(point, REACH) > thin;
    }

    /** Adds the segment, less the inside of each corner, which runs out to its full width over a share of its length. */
    private void addMitred() {
        double first = mitre(point, point - 1), last = mitre(point + 1, point + 1);
        int firstSide = first > 0 ? spine.inside(point) : 0, lastSide = last > 0 ? spine.inside(point + 1) : 0;
        double one = Math.min(first, 1), other = Math.max(1 - last, 0);
        if (firstSide == lastSide && first + last > 1) {
            one = other = first / (first + last);
        }
        double start = 0, startFrom = 0, startTo = 0;
        for (int knee = -1; knee < 3; knee++) {
            double end = knee < 0 ? 0 : knee == 0 ? Math.min(one, other) : knee == 1 ? Math.max(one, other) : 1;
            double rising = first > 0 ? Math.min(1, end / first) : 1,
                    falling = last > 0 ? Math.min(1, (1 - end) / last) : 1;
            double from = -Math.min(firstSide < 0 ? rising : 1, lastSide < 0 ? falling : 1);
            double to = Math.min(firstSide > 0 ? rising : 1, lastSide > 0 ? falling : 1);
            if (end > start) {
                addQuad(start, startFrom, startTo, end, from, to);
            }
            start = end;
            startFrom = from;
            startTo = to;
        }
    }

    /** A mitre runs reach × tan(angle ÷ 2) along the segment, but no farther than the neighbour can make up for. */
    private double mitre(int corner, int neighbour) {
        if (!spine.isCorner(corner)) {
            return 0;
        }
        double sin = spine.turn(corner) / 2, tan = sin / Math.sqrt(Math.max(1 - sin * sin, 1e-12));
        // A slanted rung at the other end makes the inner edge longer or shorter than the segment.
        double slant =
                (ends[2] - ends[0]) * spine.get(point, ALONG_X) + (ends[3] - ends[1]) * spine.get(point, ALONG_Y);
        double edge = spine.get(point, LENGTH) + spine.inside(corner) * slant;
        return Math.min(spine.get(corner, REACH) * tan, spine.get(neighbour, LENGTH)) / edge;
    }

    /** Sets the axis at one end of the segment: square to it at a corner, and otherwise mitred. */
    private void setEnd(int end, int at) {
        int other = spine.isCorner(at) ? point : at > point ? at : Math.max(0, at - 1);
        double x = spine.get(point, ALONG_X) + spine.get(other, ALONG_X);
        double y = spine.get(point, ALONG_Y) + spine.get(other, ALONG_Y);
        double scale = 2 * spine.get(at, REACH) / (x * x + y * y);
        ends[end] = -y * scale;
        ends[end + 1] = x * scale;
    }

    /** A cap is the join of a line that turns straight back. The two halves of a fan lie on either side of its tip. */
    private void addFan() {
        int before = Math.max(0, point - 1);
        double inSign = point == 0 ? -1 : 1, outSign = point == spine.count() - 1 ? -1 : 1;
        double inX = inSign * spine.get(before, ALONG_X), inY = inSign * spine.get(before, ALONG_Y);
        double outX = outSign * spine.get(point, ALONG_X), outY = outSign * spine.get(point, ALONG_Y);
        double turn = Numbers.length(inX - outX, inY - outY, 0), outer = inX * outY - inY * outX > 0 ? -1 : 1;
        double tipX = (inX - outX) / turn, tipY = (inY - outY) / turn;
        fans = true;
        addArc(-inY * outer, inX * outer, tipX, tipY, outer * inSign);
        addArc(-outY * outer, outX * outer, tipX, tipY, outer * outSign);
    }

    /** Fans out between two unit vectors at most a right angle apart, with one side of the texture: 1 or −1. */
    private void addArc(double fromX, double fromY, double toX, double toY, double side) {
        double chord = spine.get(point, REACH) > thin ? Spine.GENTLE : 2 * Spine.GENTLE;
        int steps = (int) Math.ceil(Numbers.length(toX - fromX, toY - fromY, 0) / chord);
        fanSide = side;
        joins = false;
        for (int step = 0; step <= steps; step++) {
            double x = Numbers.mix(fromX, toX, (double) step / steps),
                    y = Numbers.mix(fromY, toY, (double) step / steps);
            double scale = spine.get(point, REACH) / Math.sqrt(x * x + y * y);
            System.arraycopy(ends, 2, ends, 0, 2);
            ends[2] = x * scale;
            ends[3] = y * scale;
            if (step > 0) {
                addStretch(canTrim() && overlaps.begin(2 * point, ends));
            }
        }
    }

    private void addStretch(boolean trimmed) {
        laneFrom = fans ? 0 : -1;
        laneTo = 1;
        if (trimmed) {
            addLane(0, 1, 0);
        } else {
            addQuad(0, laneFrom, laneTo, 1, laneFrom, laneTo);
        }
    }

    private void addLane(double start, double end, int depth) {
        joins = false;
        trim(start + INSIDE);
        double from = overlaps.from, to = overlaps.to, gap = overlaps.gap;
        trim(end - INSIDE);
        if (!split(start, end, Double.isNaN(gap) ? overlaps.gap : gap, depth)) {
            refine(start, from, to, end, overlaps.from, overlaps.to, depth);
        }
        joins = false;
    }

    /** Lays a lane on either side of a gap, if there is one, and tells whether it has. */
    private boolean split(double start, double end, double gap, int depth) {
        if (Double.isNaN(gap) || depth >= MOST_HALVINGS || splits == MOST_SPLITS) {
            return false;
        }
        double from = laneFrom, to = laneTo;
        splits++;
        laneTo = gap;
        addLane(start, end, depth);
        laneFrom = gap;
        laneTo = to;
        addLane(start, end, depth);
        laneFrom = from;
        splits--;
        return true;
    }

    /** Adds the part of the stretch between two shares of it, whose rungs are trimmed to the given spans. */
    private void refine(
            double start, double startFrom, double startTo, double end, double endFrom, double endTo, int depth) {
        double middle = (start + end) / 2;
        trim(middle);
        if (split(start, end, overlaps.gap, depth)) {
            return;
        }
        double from = overlaps.from, to = overlaps.to;
        // A span is a share of the reach, which may taper.
        double startReach = reach(start), share = reach(end) / Math.max(startReach + reach(end), Double.MIN_NORMAL);
        double strays = Math.max(
                Math.abs(from - Numbers.mix(startFrom, endFrom, share)),
                Math.abs(to - Numbers.mix(startTo, endTo, share)));
        boolean whole = startTo - startFrom + to - from + endTo - endFrom == 3 * (laneTo - laneFrom);
        if (depth < (strays > TOLERANCE ? MOST_HALVINGS : whole ? 0 : LEAST_HALVINGS)) {
            refine(start, startFrom, startTo, middle, from, to, depth + 1);
            refine(middle, from, to, end, endFrom, endTo, depth + 1);
        } else if (startFrom < startTo || endFrom < endTo) {
            addQuad(start, startFrom, startTo, end, endFrom, endTo);
        } else {
            joins = false;
        }
    }

    private double reach(double share) {
        return spine.get(point, REACH, fans ? 0 : share);
    }

    private void trim(double share) {
        double along = fans ? 0 : share;
        overlaps.setRung(
                spine.get(point, X, along),
                spine.get(point, Y, along),
                Numbers.mix(ends[0], ends[2], share),
                Numbers.mix(ends[1], ends[3], share));
        overlaps.trim(laneFrom, laneTo);
        painter.list.overlapTests += 1 + overlaps.rivals();
    }

    private void addQuad(double start, double startFrom, double startTo, double end, double endFrom, double endTo) {
        painter.list.reserve(2);
        if (!joins) {
            addRung(start, startFrom, startTo);
            joins = true;
        }
        addRung(end, endFrom, endTo);
    }

    private void addRung(double share, double from, double to) {
        double along = 0;
        if (!fans) {
            // What is even in the view is not even in the world.
            double near = share * spine.get(point, SCALE);
            along = near / (near + (1 - share) * spine.get(point + 1, SCALE));
        }
        double scale = spine.get(point, SCALE, along),
                mean = (from + to) / 2,
                half = Math.max(to - from, LEAST_SPAN) / 2;
        double x = Numbers.mix(ends[0], ends[2], share) * scale, y = Numbers.mix(ends[1], ends[3], share) * scale;
        double side = fans ? fanSide * handedness : handedness;
        for (int c = 0; c < 3; c++) {
            double whole = painter.camera.right[c] * x + painter.camera.up[c] * y;
            center[c] = spine.get(point, WORLD + c, along) + mean * whole;
            axis[c] = side * half * whole;
        }
        int item = painter.list.add(center, axis, ZERO, joins);
        float v = value(V, along);
        painter.list.setUv(item, u(side * mean - half), v, u(side * mean + half), v);
        painter.setColor(
                item, value(COLOR, along), value(COLOR + 1, along), value(COLOR + 2, along), value(ALPHA, along));
        if (glows) {
            painter.list.glow(item, value(GLOW, along), value(GLOW + 1, along));
        }
    }

    private float u(double s) {
        return (float) Numbers.mix(left, right, (s + 1) / 2);
    }

    private float value(int value, double along) {
        return (float) spine.get(point, value, along);
    }
}
