package dev.emberline.core.geometry;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.draw.Camera;

/**
 * Turns a {@link StripPath} into rungs, which are the pairs of vertices across a strip. A segment's rungs span the strip. Those
 * of a cap or a round join fan out from the middle, so the texture's row there is turned about the point. Where {@link
 * StripOverlaps} trims a piece, rungs are added until straight edges follow the trimmed outline.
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

    private ItemArrays items = new ItemArrays();
    private final StripPath path;
    private final StripOverlaps overlaps;
    private InstanceView view = new InstanceView();
    private float[] tint = {};

    private final StripPoint between = new StripPoint();
    private ShadingStep.Use[] uses = {};
    private float[] looks = {};
    private int lookSize;

    /** The axes at the two ends of the stretch in hand: x and y of one, and then of the other. */
    private final double[] ends = new double[4];

    private int point;
    private boolean gentle;
    private boolean fans;
    private boolean joins;
    private double fanSide;

    /** A lane is a lengthwise part of the strip. This one is being written: it spans part of each rung, from −1 at one edge to 1 at the other. */
    private double laneFrom;

    private double laneTo;
    private int splits;
    private float left;
    private float right;

    /** {@link #THIN} in the view plane. */
    private double thin;

    /** 1 if the texture's right is counter-clockwise from the way to the tail, or −1 in a mirrored view. */
    private double handedness;

    StripTessellator(StripPath path) {
        this.path = path;
        overlaps = new StripOverlaps(path);
    }

    void begin(InstanceView at, Camera camera, float[] rgba, ItemArrays out) {
        items = out;
        view = at;
        tint = rgba;
        handedness = camera.isMirrored() ? -1 : 1;
        double perDepth =
                at.perspective ? Numbers.length(camera.matrix(3, 0), camera.matrix(3, 1), camera.matrix(3, 2)) : 1;
        thin = 2
                * THIN
                * perDepth
                / (camera.matrix(1, 0) * at.upX + camera.matrix(1, 1) * at.upY + camera.matrix(1, 2) * at.upZ);
    }

    /** Takes up a material, and the values of the particles that {@link StripPoint#particle} counts. */
    void use(Material material, float[] particleLooks, int floatsEach) {
        uses = material.uses;
        left = material.edges[0];
        right = material.edges[2];
        looks = particleLooks;
        lookSize = floatsEach;
    }

    /** Adds the rungs of the path, and empties it. */
    void finish() {
        if (path.count > 1) {
            path.measure();
            gentle = path.points[path.count - 1].turned <= StripOverlaps.APART;
            if (gentle) {
                addGentlePath();
            } else {
                addBentPath();
            }
            items.stripsEnd = items.size;
        }
        path.count = 0;
    }

    /** Most trails bend too gently to have a corner or an overlap, and take one rung for each point with no search. */
    private void addGentlePath() {
        StripPoint[] points = path.points;
        point = 0;
        addFan();
        for (int i = 0; i < path.count; i++) {
            StripPoint at = points[i], before = points[Math.max(0, i - 1)];
            double x = at.alongX + before.alongX, y = at.alongY + before.alongY;
            double scale = 2 * at.radius * at.scale / (x * x + y * y);
            // Adding 0 turns the −0 of a pointed tail into the 0 that a bent path gives.
            writeRung(at, -y * scale + 0.0, x * scale + 0.0, 0, 1, handedness, i > 0);
        }
        point = path.count - 1;
        addFan();
    }

    private void addBentPath() {
        for (point = 0; point < path.count; point++) {
            boolean last = point == path.count - 1;
            if (point == 0 || last || path.isCorner(point)) {
                addFan();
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
        return !gentle && overlapTests < BUDGET && path.points[point].radius > thin;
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
        double slant =
                (ends[2] - ends[0]) * path.points[point].alongX + (ends[3] - ends[1]) * path.points[point].alongY;
        double edge = path.points[point].length + path.inside(corner) * slant;
        return Math.min(path.points[corner].radius * tan, path.points[neighbour].length) / edge;
    }

    /** Sets the axis at one end of the segment: square to it at a corner, and otherwise mitred. */
    private void setEnd(int end, int at) {
        int other = path.isCorner(at) ? point : at > point ? at : Math.max(0, at - 1);
        double x = path.points[point].alongX + path.points[other].alongX;
        double y = path.points[point].alongY + path.points[other].alongY;
        double scale = 2 * path.points[at].radius / (x * x + y * y);
        ends[end] = -y * scale;
        ends[end + 1] = x * scale;
    }

    /** A cap is the join of a line that turns straight back. The two halves of a fan lie on either side of its tip. */
    private void addFan() {
        if (!(path.points[point].radius > 0 && path.points[point].alpha > 0)) {
            return;
        }
        int before = Math.max(0, point - 1);
        double inSign = point == 0 ? -1 : 1, outSign = point == path.count - 1 ? -1 : 1;
        double inX = inSign * path.points[before].alongX, inY = inSign * path.points[before].alongY;
        double outX = outSign * path.points[point].alongX, outY = outSign * path.points[point].alongY;
        double turn = Numbers.length(inX - outX, inY - outY, 0), outer = inX * outY - inY * outX > 0 ? -1 : 1;
        double tipX = (inX - outX) / turn, tipY = (inY - outY) / turn;
        fans = true;
        addArc(-inY * outer, inX * outer, tipX, tipY, outer * inSign);
        addArc(-outY * outer, outX * outer, tipX, tipY, outer * outSign);
    }

    /** Fans out between two unit vectors at most a right angle apart, with one side of the texture: 1 or −1. */
    private void addArc(double fromX, double fromY, double toX, double toY, double side) {
        double chord = path.points[point].radius > thin ? StripPath.GENTLE : 2 * StripPath.GENTLE;
        int steps = (int) Math.ceil(Numbers.length(toX - fromX, toY - fromY, 0) / chord);
        fanSide = side;
        joins = false;
        for (int step = 0; step <= steps; step++) {
            double x = Numbers.mix(fromX, toX, (double) step / steps),
                    y = Numbers.mix(fromY, toY, (double) step / steps);
            double scale = path.points[point].radius / Math.sqrt(x * x + y * y);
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
        return Numbers.mix(path.points[point].radius, path.points[fans ? point : point + 1].radius, share);
    }

    private void trim(double share) {
        StripPoint start = path.points[point], end = path.points[fans ? point : point + 1];
        overlaps.setRung(
                Numbers.mix(start.x, end.x, share),
                Numbers.mix(start.y, end.y, share),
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
        StripPoint at = path.points[point];
        if (!fans) {
            // Perspective puts the middle of a segment in the view nearer to its closer end in the world.
            StripPoint end = path.points[point + 1];
            at = between.mix(at, end, share * at.scale / (share * at.scale + (1 - share) * end.scale));
        }
        double x = Numbers.mix(ends[0], ends[2], share) * at.scale, y = Numbers.mix(ends[1], ends[3], share) * at.scale;
        writeRung(
                at,
                x,
                y,
                (from + to) / 2,
                Math.max(to - from, LEAST_SPAN) / 2,
                fans ? fanSide * handedness : handedness,
                joins);
    }

    /**
     * Writes the part of a rung that lies within {@code half} of {@code mean}, where the strip's edges are at ±1.
     *
     * @param x with y, the way from the point to the edge along the view's axes, in the world's units
     * @param side 1 if that edge is the texture's right, or −1
     */
    private void writeRung(StripPoint at, double x, double y, double mean, double half, double side, boolean joined) {
        ItemArrays out = items;
        int item = out.add(1);
        double toEdgeX = view.rightX * x + view.upX * y,
                toEdgeY = view.rightY * x + view.upY * y,
                toEdgeZ = view.rightZ * x + view.upZ * y;
        float[] centers = out.centers, axes = out.axes;
        centers[3 * item] = (float) (at.worldX + mean * toEdgeX);
        centers[3 * item + 1] = (float) (at.worldY + mean * toEdgeY);
        centers[3 * item + 2] = (float) (at.worldZ + mean * toEdgeZ);
        axes[6 * item] = (float) (side * half * toEdgeX);
        axes[6 * item + 1] = (float) (side * half * toEdgeY);
        axes[6 * item + 2] = (float) (side * half * toEdgeZ);
        axes[6 * item + 3] = axes[6 * item + 4] = axes[6 * item + 5] = 0;
        out.joined[item] = joined;
        out.setUv(item, u(side * mean - half), (float) at.v, u(side * mean + half), (float) at.v);
        out.setColor(
                item,
                (float) at.red * tint[0],
                (float) at.green * tint[1],
                (float) at.blue * tint[2],
                (float) at.alpha * tint[3],
                at.intensity,
                at.additive);
        if (uses.length > 0) {
            writeNumbers(at, item);
        }
    }

    private void writeNumbers(StripPoint at, int item) {
        int value = StripShaper.ADDITIVE + 1;
        for (ShadingStep.Use use : uses) {
            ShadingStep step = use.step();
            float[] numbers = items.numbersToWrite(step);
            for (int c = 0; c < step.numbers; c++) {
                numbers[step.numbers * item + c] = look(at.particle, value++);
            }
        }
    }

    private float u(double s) {
        return (float) Numbers.mix(left, right, (s + 1) / 2);
    }

    /** A value of the particle with a number, or of two neighbours between whose numbers it lies. */
    private float look(double particle, int value) {
        int whole = (int) particle, at = lookSize * whole + value;
        return particle == whole ? looks[at] : (float) Numbers.mix(looks[at], looks[at + lookSize], particle - whole);
    }
}
