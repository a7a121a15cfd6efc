package dev.emberline.core.math;

import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a group is in its effect at any time, and what its clock reads, with the groups that it lies in. It is immutable. */
public final class PosePath {
    /** The effect itself. */
    public static final PosePath ROOT =
            new PosePath(null, 0, 1, 0, fixed(Vec3.ZERO), fixed(Vec3.ZERO), fixed(Vec3.ONE));

    /** Seconds this close are equal, so that a round time meets a round key. */
    static final double TIE = 1e-10;

    private static final ThreadLocal<Pose> LINK = ThreadLocal.withInitial(Pose::new);

    /** Its clock reads speed × time + offset, in seconds. */
    public final double speed, offset;

    /** The seconds of the effect before which some clock on the way to it is below 0. */
    public final double start;

    /** The seconds of the effect after which only looping keys move it. */
    public final double settled;

    public final boolean moves;

    /** Whether it is ever turned. */
    public final boolean turns;

    public final double leastScale, mostScale;

    private final @Nullable PosePath parent;
    private final double period;
    private final KeyedVector position, rotation, scale;

    /**
     * A group within another.
     *
     * @param lastKey the time of its last key; negative if the keys do not repeat after that
     * @param scale only its X counts
     */
    public PosePath(
            @Nullable PosePath parent,
            double delay,
            double ownSpeed,
            double lastKey,
            KeyedVector position,
            KeyedVector rotation,
            KeyedVector scale) {
        this.parent = parent;
        this.position = position;
        this.rotation = rotation;
        this.scale = scale;
        period = lastKey;
        speed = ownSpeed * (parent == null ? 1 : parent.speed);
        offset = ownSpeed * ((parent == null ? 0 : parent.offset) - delay);
        start = parent == null ? 0 : Math.max(parent.start, parent.timeAt(delay));
        settled = parent == null ? 0 : Math.max(parent.settled, lastKey < 0 && speed > 0 ? timeAt(-lastKey) : start);
        moves = position.varies() || rotation.varies() || scale.varies() || (parent != null && parent.moves);
        turns = radius(rotation.range) > 0 || (parent != null && parent.turns);
        leastScale = scale.range.min(0) * (parent == null ? 1 : parent.leastScale);
        mostScale = scale.range.max(0) * (parent == null ? 1 : parent.mostScale);
    }

    public static KeyedVector fixed(Vec3 value) {
        return new KeyedVector(List.of(new KeyedVector.Key(0, value, KeyedVector.Ease.STEP)));
    }

    /** The seconds of the effect at which its clock reaches a reading. For a clock that stands still, that is now or never. */
    public double timeAt(double reading) {
        return speed > 0 ? (reading - offset) / speed : reading <= offset ? 0 : Double.POSITIVE_INFINITY;
    }

    /** What its keys are read at, at some nanoseconds of the effect. */
    public double keyTime(long time) {
        double reading = speed * Nanos.seconds(time) + offset;
        return period > 0 && reading > 0 ? reading - period * Math.floor((reading + TIE) / period) : reading;
    }

    /** Its pose in the effect. */
    public void poseAt(long time, Pose out) {
        ownPoseAt(time, out);
        for (PosePath outer = parent; outer != null && outer.parent != null; outer = outer.parent) {
            Pose link = LINK.get();
            outer.ownPoseAt(time, link);
            out.then(link);
        }
    }

    /** A pose in the group, as a new one in the effect. */
    public Pose place(Pose inner, long time) {
        Pose placed = new Pose(), outer = new Pose();
        poseAt(time, outer);
        placed.set(inner);
        placed.then(outer);
        return placed;
    }

    /** One of the nine numbers of its pose in the group that it lies in: the position, the angles, and thrice the scale. */
    public double own(int number, long time) {
        return (number < 3 ? position : number < 6 ? rotation : scale).get(number % 3, keyTime(time));
    }

    private void ownPoseAt(long time, Pose out) {
        double at = keyTime(time);
        out.reset();
        out.setPosition(position.get(0, at), position.get(1, at), position.get(2, at));
        out.setScale(scale.get(0, at));
        if (turns) {
            out.setAngles(rotation.get(0, at), rotation.get(1, at), rotation.get(2, at));
        }
    }

    /** Replaces a box in the group by one in the effect that holds it at all times. */
    public void enclose(Bounds box) {
        for (PosePath link = this; link.parent != null && !box.isEmpty(); link = link.parent) {
            if (link.rotation.varies()) {
                encloseTurning(box);
            } else if (link.turns) {
                Pose turn = LINK.get();
                turn.reset();
                turn.setAngles(link.rotation.get(0, 0), link.rotation.get(1, 0), link.rotation.get(2, 0));
                turn.transform(box);
            }
            sweep(box, link.scale.range.min(0), link.scale.range.max(0), link.position.range);
        }
    }

    /** Replaces a box by one that holds it however it is turned about the origin. */
    public static void encloseTurning(Bounds box) {
        double radius = radius(box);
        box.clear();
        box.include(0, 0, 0, radius);
    }

    /** Replaces a box by one that holds it at any scale in a range, with its origin anywhere in another box. */
    public static void sweep(Bounds box, double least, double most, Bounds origins) {
        double x = low(box, 0, least, most), y = low(box, 1, least, most), z = low(box, 2, least, most);
        double farX = high(box, 0, least, most), farY = high(box, 1, least, most), farZ = high(box, 2, least, most);
        box.clear();
        box.include(
                x + origins.min(0),
                y + origins.min(1),
                z + origins.min(2),
                farX + origins.max(0),
                farY + origins.max(1),
                farZ + origins.max(2));
    }

    private static double low(Bounds box, int axis, double least, double most) {
        return Math.min(box.min(axis) * least, box.min(axis) * most);
    }

    private static double high(Bounds box, int axis, double least, double most) {
        return Math.max(box.max(axis) * least, box.max(axis) * most);
    }

    private static double radius(Bounds box) {
        return Numbers.length(
                Math.max(-box.min(0), box.max(0)),
                Math.max(-box.min(1), box.max(1)),
                Math.max(-box.min(2), box.max(2)));
    }
}
