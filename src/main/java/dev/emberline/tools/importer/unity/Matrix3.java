package dev.emberline.tools.importer.unity;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Transform;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A 3 × 3 matrix, by its columns. */
record Matrix3(Vec3 x, Vec3 y, Vec3 z) {
    static final Matrix3 IDENTITY = scaling(Vec3.ONE);

    /** From Unity's left-handed axes to ours, and back. */
    static final Matrix3 FLIP_Z = scaling(new Vec3(1, 1, -1));

    /** Also changes handedness. It takes Unity's +Z, along which shapes emit, to our +Y, along which ours do. */
    static final Matrix3 SWAP_YZ = new Matrix3(new Vec3(1, 0, 0), new Vec3(0, 0, 1), Vec3.UP);

    static Matrix3 scaling(Vec3 scale) {
        return new Matrix3(new Vec3(scale.x(), 0, 0), new Vec3(0, scale.y(), 0), new Vec3(0, 0, scale.z()));
    }

    static Matrix3 quaternion(YamlNode rotation) {
        Vec3 axis = new Vec3(rotation.number("x", 0), rotation.number("y", 0), rotation.number("z", 0));
        Pose pose = new Pose();
        if (axis.length() > 0) {
            pose.setRotation(axis.x(), axis.y(), axis.z(), rotation.number("w", 1));
        }
        return of(pose);
    }

    /** Unity's Euler angles: about Z, then X, then Y. */
    static Matrix3 euler(Vec3 angles) {
        return turn(1, angles.y()).after(turn(0, angles.x())).after(turn(2, angles.z()));
    }

    static Matrix3 turn(int axis, double degrees) {
        return of(Transform.pose(Vec3.ZERO, Vec3.ZERO.with(axis, degrees)));
    }

    private static Matrix3 of(Pose pose) {
        return new Matrix3(pose.point(IDENTITY.x), pose.point(IDENTITY.y), pose.point(IDENTITY.z));
    }

    Vec3 apply(Vec3 vector) {
        return x.times(vector.x()).plus(y.times(vector.y())).plus(z.times(vector.z()));
    }

    Matrix3 after(Matrix3 first) {
        return new Matrix3(apply(first.x), apply(first.y), apply(first.z));
    }

    /** The inverse, for one that only turns and mirrors. */
    Matrix3 transposed() {
        return new Matrix3(new Vec3(x.x(), y.x(), z.x()), new Vec3(x.y(), y.y(), z.y()), new Vec3(x.z(), y.z(), z.z()));
    }

    /** The exact form of a rotation by right angles, if this is one. */
    Optional<Matrix3> squared() {
        UnaryOperator<Vec3> whole = column ->
                new Vec3(Math.rint(column.x()) + 0.0, Math.rint(column.y()) + 0.0, Math.rint(column.z()) + 0.0);
        return Optional.of(new Matrix3(whole.apply(x), whole.apply(y), whole.apply(z)))
                .filter(exact -> exact.x.minus(x).length()
                                + exact.y.minus(y).length()
                                + exact.z.minus(z).length()
                        < 0.01);
    }

    Vec3 lengths() {
        return new Vec3(x.length(), y.length(), z.length());
    }

    boolean mirrors() {
        return x.cross(y).dot(z) < 0;
    }

    /** The rotation that points Z where this does, and Y as nearly as it can; or the fallback, if this collapses either. */
    Matrix3 turnOr(Matrix3 fallback) {
        if (!(y.cross(z).length() > 1e-6 * y.length() * z.length())) {
            return fallback;
        }
        Vec3 forward = z.normalized(), side = y.cross(z).normalized();
        return new Matrix3(side, forward.cross(side), forward);
    }

    /** The Euler angles of a rotation: the degrees about X, then Y, then Z. */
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
