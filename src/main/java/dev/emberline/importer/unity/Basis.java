package dev.emberline.importer.unity;

import dev.emberline.math.Numbers;
import dev.emberline.math.Pose;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Transform;

/** A linear map, as where it takes the three unit vectors. */
record Basis(Vec3 x, Vec3 y, Vec3 z) {
    static final Basis IDENTITY = scaling(Vec3.ONE);

    /** From Unity's left-handed axes to ours, and back. */
    static final Basis FLIP_Z = scaling(new Vec3(1, 1, -1));

    /** Also changes handedness. It takes Unity's +Z, along which shapes emit, to our +Y, along which ours do. */
    static final Basis SWAP_YZ = new Basis(new Vec3(1, 0, 0), new Vec3(0, 0, 1), Vec3.UP);

    static Basis scaling(Vec3 scale) {
        return new Basis(new Vec3(scale.x(), 0, 0), new Vec3(0, scale.y(), 0), new Vec3(0, 0, scale.z()));
    }

    static Basis quaternion(Yaml rotation) {
        Vec3 axis = new Vec3(rotation.number("x", 0), rotation.number("y", 0), rotation.number("z", 0));
        Pose pose = new Pose();
        if (axis.length() > 0) {
            pose.setRotation(axis.x(), axis.y(), axis.z(), rotation.number("w", 1));
        }
        return of(pose);
    }

    /** Unity's Euler angles: about Z, then X, then Y. */
    static Basis euler(Vec3 angles) {
        return turn(1, angles.y()).after(turn(0, angles.x())).after(turn(2, angles.z()));
    }

    static Basis turn(int axis, double degrees) {
        return of(Transform.pose(Vec3.ZERO, Vec3.ZERO.with(axis, degrees)));
    }

    private static Basis of(Pose pose) {
        return new Basis(pose.point(IDENTITY.x), pose.point(IDENTITY.y), pose.point(IDENTITY.z));
    }

    Vec3 apply(Vec3 vector) {
        return x.times(vector.x()).plus(y.times(vector.y())).plus(z.times(vector.z()));
    }

    Basis after(Basis first) {
        return new Basis(apply(first.x), apply(first.y), apply(first.z));
    }

    Vec3 lengths() {
        return new Vec3(x.length(), y.length(), z.length());
    }

    boolean mirrors() {
        return x.cross(y).dot(z) < 0;
    }

    /** The turn that points Z where this does, and Y as nearly as it can. It is the fallback if this flattens either. */
    Basis turnOr(Basis fallback) {
        if (!(y.cross(z).length() > 1e-6 * y.length() * z.length())) {
            return fallback;
        }
        Vec3 forward = z.normalized(), side = y.cross(z).normalized();
        return new Basis(side, forward.cross(side), forward);
    }

    /** Of a turn: the degrees about X, then Y, then Z. */
    Vec3 angles() {
        double level = Numbers.length(x.x(), x.y(), 0);
        boolean locked = level < 1e-6;
        return new Vec3(
                degrees(locked ? StrictMath.atan2(-z.y(), y.y()) : StrictMath.atan2(y.z(), z.z())),
                degrees(StrictMath.atan2(-x.z(), level)),
                degrees(locked ? 0 : StrictMath.atan2(x.y(), x.x())));
    }

    private static double degrees(double radians) {
        return Numbers.round(Math.toDegrees(radians), 3);
    }
}
