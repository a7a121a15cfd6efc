package dev.emberline.core.geometry;

import static dev.emberline.core.geometry.StripPath.ALONG_X;
import static dev.emberline.core.geometry.StripPath.ALONG_Y;
import static dev.emberline.core.geometry.StripPath.ALPHA;
import static dev.emberline.core.geometry.StripPath.COLOR;
import static dev.emberline.core.geometry.StripPath.LENGTH;
import static dev.emberline.core.geometry.StripPath.LOOK;
import static dev.emberline.core.geometry.StripPath.RADIUS;
import static dev.emberline.core.geometry.StripPath.SCALE;
import static dev.emberline.core.geometry.StripPath.V;
import static dev.emberline.core.geometry.StripPath.WORLD;
import static dev.emberline.core.geometry.StripPath.X;
import static dev.emberline.core.geometry.StripPath.Y;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.draw.Camera;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Cuts into rungs, which are the pairs of vertices across a strip, a {@link StripPath}. A segment's rungs span the strip. Those of a cap or a round join fan out from the
 * middle, so the texture's row there is turned about the point. Where {@link StripOverlaps} trims a piece, rungs are added until
 * straight edges follow the trimmed outline.
 *
 * <p>That is costly, so a strip too thin to show it, and any beyond a draw list's budget, only has its corners mitred.
 */
final class StripTessellator {
    /** How far a trimmed edge may stray, as a share of the radius. */
    private static final double TOLERANCE = 0.001;

    /** A piece may keep a sliver between two rungs that are lost. */
    private static final int LEAST_HALVINGS = 2;

    private static final int MOST_HALVINGS = 9;
    private static final int MOST_SPLITS = 2;

    /** A rung keeps this share of the radius, so that a back end can still tell the strip's width from it. */
    private static final double LEAST_SPAN = 0.001;

    /** An end of a piece is trimmed as a rung this far inside it, since the end itself may lie on a neighbour's border. */
    private static final double INSIDE = 1e-5;

    /** The most tests of a rung against a neighbour in one draw list: a few milliseconds' worth. */
    private static final int BUDGET = 100_000;

    /** The least radius that is worth trimming, as a share of the view's height. */
    private static final double THIN = 1 / 500.0;

    /** The work that has been spent on overlaps since the list was cleared. */
    int overlapTests;

    private final ItemArrays items;
    private final StripPath path;
    private final StripOverlaps overlaps;
    private Placement view = new Placement();
    private float[] tint = {};

    private @Nullable Material material;
    private float[] looks = {};
    private int lookSize;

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

    /** {@link #THIN} in the spine's plane. */
    private double thin;

    /** 1 if the texture's right is counter-clockwise from the way to the tail, or −1 in a mirrored view. */
    private double handedness;

    StripTessellator(ItemArrays items, StripPath path) {
        this.items = items;
        this.path = path;
        overlaps = new StripOverlaps(path);
    }

    void begin(Placement at, Camera camera, float[] rgba) {
        view = at;
        tint = rgba;
        double facing = (at.rightY * at.upZ - at.rightZ * at.upY) * at.backX
                + (at.rightZ * at.upX - at.rightX * at.upZ) * at.backY
                + (at.rightX * at.upY - at.rightY * at.upX) * at.backZ;
        handedness = facing < 0 ? -1 : 1;
        double perDepth =
                at.perspective ? Numbers.length(camera.matrix(3, 0), camera.matrix(3, 1), camera.matrix(3, 2)) : 1;
        thin = 2
                * THIN
                * perDepth
                / (camera.matrix(1, 0) * at.upX + camera.matrix(1, 1) * at.upY + camera.matrix(1, 2) * at.upZ);
    }

    /** Takes up a material, or lets go of it, and the values of the particles that {@link StripPath#LOOK} points into. */
    void use(@Nullable Material used, float[] particleLooks, int floatsEach) {
        material = used;
        looks = particleLooks;
        lookSize = floatsEach;
        if (used != null) {
            left = used.texture.edge(0);
            right = used.texture.edge(2);
        }
    }

    /** Adds the rungs of the path, and empties it. */
    void finish() {
        if (path.count() > 1) {
            addPath();
            items.stripsEnd = items.size;
        }
        path.clear();
    }

    private void addPath() {
        path.measure();
        boolean mayOverlap = path.get(path.count() - 1, StripPath.TURNED) > StripOverlaps.APART;
        for (point = 0; point < path.count(); point++) {
            boolean last = point == path.count() - 1;
            if (point == 0 || last || path.isCorner(point)) {
                if (path.get(point, RADIUS) > 0 && path.get(point, ALPHA) > 0) {
                    addFan();
                }
                joins = false;
            }
            if (!last) {
                fans = false;
                setEnd(0, point);
                setEnd(2, point + 1);
                if (!mayOverlap) {
                    // It bends gently, as most trails do: no corner, nothing to trim, and one rung for each point.
                    addQuad(0, -1, 1, 1, -1, 1);
                } else if (canTrim()) {
                    addStretch(overlaps.begin(2 * point + 1, ends));
                } else {
                    addMitred();
                }
            }
        }
    }

    private boolean canTrim() {
        return overlapTests < BUDGET && path.get(point, RADIUS) > thin;
    }

    /** Adds the segment, less the inside of each corner, which runs out to its full width over a share of its length. */
    private void addMitred() {
        double first = mitre(point, point - 1), last = mitre(point + 1, point + 1);
        int firstSide = first > 0 ? path.inside(point) : 0, lastSide = last > 0 ? path.inside(point + 1) : 0;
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

    /** A mitre runs radius × tan(angle ÷ 2) along the segment, but no farther than the neighbour can make up for. */
    private double mitre(int corner, int neighbour) {
        if (!path.isCorner(corner)) {
            return 0;
        }
        double sin = path.turn(corner) / 2, tan = sin / Math.sqrt(Math.max(1 - sin * sin, 1e-12));
        // A slanted rung at the other end makes the inner edge longer or shorter than the segment.
        double slant = (ends[2] - ends[0]) * path.get(point, ALONG_X) + (ends[3] - ends[1]) * path.get(point, ALONG_Y);
        double edge = path.get(point, LENGTH) + path.inside(corner) * slant;
        return Math.min(path.get(corner, RADIUS) * tan, path.get(neighbour, LENGTH)) / edge;
    }

    /** Sets the axis at one end of the segment: square to it at a corner, and otherwise mitred. */
    private void setEnd(int end, int at) {
        int other = path.isCorner(at) ? point : at > point ? at : Math.max(0, at - 1);
        double x = path.get(point, ALONG_X) + path.get(other, ALONG_X);
        double y = path.get(point, ALONG_Y) + path.get(other, ALONG_Y);
        double scale = 2 * path.get(at, RADIUS) / (x * x + y * y);
        ends[end] = -y * scale;
        ends[end + 1] = x * scale;
    }

    /** A cap is the join of a line that turns straight back. The two halves of a fan lie on either side of its tip. */
    private void addFan() {
        int before = Math.max(0, point - 1);
        double inSign = point == 0 ? -1 : 1, outSign = point == path.count() - 1 ? -1 : 1;
        double inX = inSign * path.get(before, ALONG_X), inY = inSign * path.get(before, ALONG_Y);
        double outX = outSign * path.get(point, ALONG_X), outY = outSign * path.get(point, ALONG_Y);
        double turn = Numbers.length(inX - outX, inY - outY, 0), outer = inX * outY - inY * outX > 0 ? -1 : 1;
        double tipX = (inX - outX) / turn, tipY = (inY - outY) / turn;
        fans = true;
        addArc(-inY * outer, inX * outer, tipX, tipY, outer * inSign);
        addArc(-outY * outer, outX * outer, tipX, tipY, outer * outSign);
    }

    /** Fans out between two unit vectors at most a right angle apart, with one side of the texture: 1 or −1. */
    private void addArc(double fromX, double fromY, double toX, double toY, double side) {
        double chord = path.get(point, RADIUS) > thin ? StripPath.GENTLE : 2 * StripPath.GENTLE;
        int steps = (int) Math.ceil(Numbers.length(toX - fromX, toY - fromY, 0) / chord);
        fanSide = side;
        joins = false;
        for (int step = 0; step <= steps; step++) {
            double x = Numbers.mix(fromX, toX, (double) step / steps),
                    y = Numbers.mix(fromY, toY, (double) step / steps);
            double scale = path.get(point, RADIUS) / Math.sqrt(x * x + y * y);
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
        // A span is a share of the radius, which may taper.
        double startRadius = radius(start),
                share = radius(end) / Math.max(startRadius + radius(end), Double.MIN_NORMAL);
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

    private double radius(double share) {
        return path.get(point, RADIUS, fans ? 0 : share);
    }

    private void trim(double share) {
        double along = fans ? 0 : share;
        overlaps.setRung(
                path.get(point, X, along),
                path.get(point, Y, along),
                Numbers.mix(ends[0], ends[2], share),
                Numbers.mix(ends[1], ends[3], share));
        overlaps.trim(laneFrom, laneTo);
        overlapTests += 1 + overlaps.neighbours();
    }

    private void addQuad(double start, double startFrom, double startTo, double end, double endFrom, double endTo) {
        if (!joins) {
            addRung(start, startFrom, startTo);
            joins = true;
        }
        addRung(end, endFrom, endTo);
    }

    private void addRung(double share, double from, double to) {
        int at = fans || share < 1 ? point : point + 1;
        double along = 0;
        if (!fans && share > 0 && share < 1) {
            // Perspective puts the middle of a segment in the view nearer to its closer end in the world.
            double near = share * path.get(point, SCALE);
            along = near / (near + (1 - share) * path.get(point + 1, SCALE));
        }
        double scale = path.get(at, SCALE, along), mean = (from + to) / 2, half = Math.max(to - from, LEAST_SPAN) / 2;
        double x = Numbers.mix(ends[0], ends[2], share) * scale, y = Numbers.mix(ends[1], ends[3], share) * scale;
        double side = fans ? fanSide * handedness : handedness;
        int item = items.add(1);
        items.joined[item] = joins;
        setComponent(item, 0, path.get(at, WORLD, along), view.rightX * x + view.upX * y, mean, side * half);
        setComponent(item, 1, path.get(at, WORLD + 1, along), view.rightY * x + view.upY * y, mean, side * half);
        setComponent(item, 2, path.get(at, WORLD + 2, along), view.rightZ * x + view.upZ * y, mean, side * half);
        float v = (float) path.get(at, V, along);
        items.setUv(item, u(side * mean - half), v, u(side * mean + half), v);
        double look = path.get(at, LOOK, along);
        items.setColor(
                item,
                color(at, 0, along),
                color(at, 1, along),
                color(at, 2, along),
                color(at, 3, along),
                look(look, 5),
                look(look, 6));
        int value = 7;
        for (ShadingStep.Use use : Objects.requireNonNull(material).uses) {
            float[] numbers = items.numbersToWrite(use.step());
            for (int c = 0; c < use.step().stride; c++) {
                numbers[use.step().stride * item + c] = look(look, value++);
            }
        }
    }

    private void setComponent(int item, int c, double middle, double toEdge, double mean, double half) {
        items.centers[3 * item + c] = (float) (middle + mean * toEdge);
        items.axes[6 * item + c] = (float) (half * toEdge);
        items.axes[6 * item + 3 + c] = 0;
    }

    private float u(double s) {
        return (float) Numbers.mix(left, right, (s + 1) / 2);
    }

    private float color(int at, int c, double along) {
        return (float) path.get(at, COLOR + c, along) * tint[c];
    }

    /** A value of the particle with a number, or of two neighbours between whose numbers it lies. */
    private float look(double particle, int value) {
        int whole = (int) particle, at = lookSize * whole + value;
        return particle == whole ? looks[at] : (float) Numbers.mix(looks[at], looks[at + lookSize], particle - whole);
    }
}
