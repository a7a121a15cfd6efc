package dev.emberline.core.math;

import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import java.util.Arrays;

/**
 * A place, a turn, a uniform scale and an optional mirror in X. A point is mirrored, scaled, turned and then moved.
 * Poses are mutable so that the hot paths can reuse them.
 */
public final class Pose {
    /** How many numbers {@link #write} uses. */
    public static final int NUMBERS = 9;

    private double x;
    private double y;
    private double z;
    private double qx;
    private double qy;
    private double qz;
    private double qw = 1;
    private double scale = 1;
    private boolean mirrored;

    /** Where the unit X, Y and Z vectors go, without the scale: three numbers each. */
    private final double[] axes = {1, 0, 0, 0, 1, 0, 0, 0, 1};

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    public double z() {
        return z;
    }

    public double scale() {
        return scale;
    }

    public boolean isMirrored() {
        return mirrored;
    }

    /** One component of where a unit axis goes, without the scale. */
    public double axis(int axis, int component) {
        return axes[3 * axis + component];
    }

    public void reset() {
        x = y = z = 0;
        scale = 1;
        mirrored = false;
        setRotation(0, 0, 0, 1);
    }

    public void set(Pose other) {
        x = other.x;
        y = other.y;
        z = other.z;
        qx = other.qx;
        qy = other.qy;
        qz = other.qz;
        qw = other.qw;
        scale = other.scale;
        mirrored = other.mirrored;
        System.arraycopy(other.axes, 0, axes, 0, axes.length);
    }

    public boolean isSameAs(Pose other) {
        return x == other.x && y == other.y && z == other.z && scale == other.scale && hasSameAxes(other);
    }

    public boolean hasSameAxes(Pose other) {
        return Arrays.equals(axes, other.axes);
    }

    public void setPosition(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public void setScale(double scale) {
        this.scale = scale;
    }

    public void setMirrored(boolean mirrored) {
        this.mirrored = mirrored;
        updateAxes();
    }

    /** Turns about X, then Y, then Z, in degrees. */
    public void setAngles(double aboutX, double aboutY, double aboutZ) {
        double sx = Trig.sinTurns(aboutX / 720), cx = Trig.cosTurns(aboutX / 720);
        double sy = Trig.sinTurns(aboutY / 720), cy = Trig.cosTurns(aboutY / 720);
        double sz = Trig.sinTurns(aboutZ / 720), cz = Trig.cosTurns(aboutZ / 720);
        setRotation(
                sx * cy * cz - cx * sy * sz,
                cx * sy * cz + sx * cy * sz,
                cx * cy * sz - sx * sy * cz,
                cx * cy * cz + sx * sy * sz);
    }

    /** Turns by a quaternion of any length above 0. */
    public void setRotation(double x, double y, double z, double w) {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        qx = x / length;
        qy = y / length;
        qz = z / length;
        qw = w / length;
        updateAxes();
    }

    /** Takes another pose's turn, and keeps its own mirror. */
    public void setRotation(Pose other) {
        qx = other.qx;
        qy = other.qy;
        qz = other.qz;
        qw = other.qw;
        updateAxes();
    }

    /** Becomes the pose that undoes another. */
    public void setInverse(Pose other) {
        // (R M)^-1 = M R^-1 = (M R^-1 M) M, and conjugating by the mirror M negates a quaternion's Y and Z.
        double sign = other.mirrored ? 1 : -1;
        mirrored = other.mirrored;
        scale = other.scale == 0 ? 0 : 1 / other.scale;
        setRotation(-other.qx, sign * other.qy, sign * other.qz, other.qw);
        setPosition(
                -vector(0, other.x, other.y, other.z),
                -vector(1, other.x, other.y, other.z),
                -vector(2, other.x, other.y, other.z));
    }

    /** Becomes itself followed by another pose, as a child's pose is by its parent's. */
    public void then(Pose outer) {
        // Moving the outer mirror past this turn negates the quaternion's Y and Z, as in setInverse.
        double sign = outer.mirrored ? -1 : 1, ix = qx, iy = sign * qy, iz = sign * qz, iw = qw;
        setPosition(outer.point(0, x, y, z), outer.point(1, x, y, z), outer.point(2, x, y, z));
        scale *= outer.scale;
        mirrored ^= outer.mirrored;
        setRotation(
                outer.qw * ix + outer.qx * iw + outer.qy * iz - outer.qz * iy,
                outer.qw * iy - outer.qx * iz + outer.qy * iw + outer.qz * ix,
                outer.qw * iz + outer.qx * iy - outer.qy * ix + outer.qz * iw,
                outer.qw * iw - outer.qx * ix - outer.qy * iy - outer.qz * iz);
    }

    /** One component of a direction after the mirror and the turn. */
    public double direction(int component, double dx, double dy, double dz) {
        return axes[component] * dx + axes[3 + component] * dy + axes[6 + component] * dz;
    }

    /** One component of a vector after the mirror, the scale and the turn. */
    public double vector(int component, double dx, double dy, double dz) {
        return scale * direction(component, dx, dy, dz);
    }

    /** One component of a point after the whole pose. */
    public double point(int component, double px, double py, double pz) {
        return (component == 0 ? x : component == 1 ? y : z) + vector(component, px, py, pz);
    }

    public Vec3 point(Vec3 p) {
        return new Vec3(point(0, p.x(), p.y(), p.z()), point(1, p.x(), p.y(), p.z()), point(2, p.x(), p.y(), p.z()));
    }

    /** Replaces a box by one that holds it after this pose. */
    public void transform(Bounds box) {
        include(box, box);
    }

    /** Grows {@code out} to hold a box after this pose. If that is the box itself, it is replaced. */
    public void include(Bounds box, Bounds out) {
        if (box.isEmpty()) {
            return;
        }
        double cx = box.center(0), cy = box.center(1), cz = box.center(2);
        double px = point(0, cx, cy, cz), py = point(1, cx, cy, cz), pz = point(2, cx, cy, cz);
        double rx = reach(0, box), ry = reach(1, box), rz = reach(2, box);
        if (out.equals(box)) {
            out.clear();
        }
        out.include(px - rx, py - ry, pz - rz, px + rx, py + ry, pz + rz);
    }

    private double reach(int component, Bounds box) {
        return scale
                / 2
                * (Math.abs(axes[component]) * box.size(0)
                        + Math.abs(axes[3 + component]) * box.size(1)
                        + Math.abs(axes[6 + component]) * box.size(2));
    }

    /** Stores this pose as {@link #NUMBERS} numbers, for {@link #interpolate}. */
    public void write(double[] out, int at) {
        out[at] = x;
        out[at + 1] = y;
        out[at + 2] = z;
        out[at + 3] = qx;
        out[at + 4] = qy;
        out[at + 5] = qz;
        out[at + 6] = qw;
        out[at + 7] = scale;
        out[at + 8] = mirrored ? 1 : 0;
    }

    /** Becomes the pose a share of the way between two stored ones: along a line, and turning at an even rate. */
    public void interpolate(double[] poses, int a, int b, double share) {
        x = Numbers.mix(poses[a], poses[b], share);
        y = Numbers.mix(poses[a + 1], poses[b + 1], share);
        z = Numbers.mix(poses[a + 2], poses[b + 2], share);
        scale = Numbers.mix(poses[a + 7], poses[b + 7], share);
        mirrored = poses[b + 8] != 0;
        double cos = 0;
        for (int i = 3; i < 7; i++) {
            cos += poses[a + i] * poses[b + i];
        }
        double weightA = 1, weightB = 0;
        if (Math.abs(cos) < 1 - 1e-12) {
            double turns = Trig.acosTurns(Math.abs(cos));
            weightA = Trig.sinTurns((1 - share) * turns);
            weightB = Math.copySign(Trig.sinTurns(share * turns), cos);
        }
        setRotation(
                weightA * poses[a + 3] + weightB * poses[b + 3],
                weightA * poses[a + 4] + weightB * poses[b + 4],
                weightA * poses[a + 5] + weightB * poses[b + 5],
                weightA * poses[a + 6] + weightB * poses[b + 6]);
    }

    private void updateAxes() {
        double mirror = mirrored ? -1 : 1;
        axes[0] = mirror * (1 - 2 * (qy * qy + qz * qz));
        axes[1] = mirror * 2 * (qx * qy + qz * qw);
        axes[2] = mirror * 2 * (qx * qz - qy * qw);
        axes[3] = 2 * (qx * qy - qz * qw);
        axes[4] = 1 - 2 * (qx * qx + qz * qz);
        axes[5] = 2 * (qy * qz + qx * qw);
        axes[6] = 2 * (qx * qz + qy * qw);
        axes[7] = 2 * (qy * qz - qx * qw);
        axes[8] = 1 - 2 * (qx * qx + qy * qy);
    }
}
