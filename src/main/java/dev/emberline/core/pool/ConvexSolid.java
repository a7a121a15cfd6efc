package dev.emberline.core.pool;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.Vectors;

/** A convex collider or trigger volume. It is mutable, so that a game can move it and a step can transform it. */
public final class ConvexSolid {
    /** The shapes. A plane is solid behind its normal. */
    private enum Type {
        PLANE,
        SPHERE,
        BOX,
        /** Endless along its third axis. */
        CYLINDER
    }

    /** Room for the error of float arithmetic, as a share of the numbers that go in. */
    private static final float ROUNDING = 1e-6f;

    private Type type = Type.PLANE;
    private final double[] center = new double[3];

    /** A box's three axes; a plane's normal is the second. */
    private final double[] axes = {1, 0, 0, 0, 1, 0, 0, 0, 1};

    /** Half a box's size on each axis; a sphere's radius is the first. */
    private final double[] half = new double[3];

    public void setCenter(double x, double y, double z) {
        center[0] = x;
        center[1] = y;
        center[2] = z;
    }

    public void setPlane(double normalX, double normalY, double normalZ) {
        type = Type.PLANE;
        double length = Numbers.length(normalX, normalY, normalZ);
        axes[3] = normalX / length;
        axes[4] = normalY / length;
        axes[5] = normalZ / length;
    }

    public void setSphere(double radius) {
        type = Type.SPHERE;
        half[0] = radius;
    }

    public void setCylinder(double radius) {
        type = Type.CYLINDER;
        half[0] = radius;
    }

    public void setBox(double sizeX, double sizeY, double sizeZ) {
        type = Type.BOX;
        half[0] = sizeX / 2;
        half[1] = sizeY / 2;
        half[2] = sizeZ / 2;
    }

    /** Takes the axes of a pose. A plane's normal becomes its Y axis. */
    public void setAxes(Pose turn) {
        for (int i = 0; i < 9; i++) {
            axes[i] = turn.axis(i / 3, i % 3);
        }
    }

    /** Becomes another solid after a pose. */
    public void place(ConvexSolid other, Pose pose) {
        type = other.type;
        for (int c = 0; c < 3; c++) {
            center[c] = pose.point(c, other.center[0], other.center[1], other.center[2]);
            half[c] = other.half[c] * pose.scale();
            for (int at = 0; at < 9; at += 3) {
                axes[at + c] = pose.direction(c, other.axes[at], other.axes[at + 1], other.axes[at + 2]);
            }
        }
    }

    /** How far a point is from the surface, negative inside. Writes the outward normal of the nearest surface. */
    public double distance(double x, double y, double z, double[] normal) {
        double dx = x - center[0], dy = y - center[1], dz = z - center[2];
        return switch (type) {
            case PLANE -> {
                Vectors.set(normal, axes[3], axes[4], axes[5]);
                yield dx * axes[3] + dy * axes[4] + dz * axes[5];
            }
            case SPHERE, CYLINDER -> {
                double along = type == Type.SPHERE ? 0 : dx * axes[6] + dy * axes[7] + dz * axes[8];
                dx -= along * axes[6];
                dy -= along * axes[7];
                dz -= along * axes[8];
                double length = Numbers.length(dx, dy, dz);
                if (length > 0) {
                    Vectors.set(normal, dx / length, dy / length, dz / length);
                } else {
                    Vectors.set(normal, 0, 1, 0);
                }
                yield length - half[0];
            }
            case BOX -> boxDistance(dx, dy, dz, normal);
        };
    }

    /** Lowers each of {@code n} gaps to the distance from its point to this solid, or to something less. The other two arrays are for its own use. */
    public void lowerGaps(float[][] points, float[] gaps, float[] own, float[] along, int n) {
        if (type == Type.PLANE) {
            project(points, 1, own, n);
        } else {
            // Any other solid lies between a pair of planes across each of its axes.
            FloatArrays.fill(own, Float.NEGATIVE_INFINITY, n);
            for (int axis = 0; axis < (type == Type.CYLINDER ? 2 : 3); axis++) {
                float reach = (float) half[type == Type.BOX ? axis : 0] * (1 + ROUNDING);
                project(points, axis, along, n);
                for (int i = 0; i < n; i++) {
                    own[i] = Math.max(own[i], Math.abs(along[i]) - reach);
                }
            }
        }
        float slack = ROUNDING * (float) Numbers.length(center[0], center[1], center[2]);
        for (int i = 0; i < n; i++) {
            gaps[i] = Math.min(gaps[i], own[i] - slack);
        }
    }

    private void project(float[][] points, int axis, float[] out, int n) {
        double x = axes[3 * axis], y = axes[3 * axis + 1], z = axes[3 * axis + 2];
        FloatArrays.dot(
                out,
                points,
                (float) x,
                (float) y,
                (float) z,
                (float) -(x * center[0] + y * center[1] + z * center[2]),
                n);
    }

    private double boxDistance(double dx, double dy, double dz, double[] normal) {
        double u = dx * axes[0] + dy * axes[1] + dz * axes[2];
        double v = dx * axes[3] + dy * axes[4] + dz * axes[5];
        double w = dx * axes[6] + dy * axes[7] + dz * axes[8];
        double overU = Math.abs(u) - half[0], overV = Math.abs(v) - half[1], overW = Math.abs(w) - half[2];
        double distance = Math.max(overU, Math.max(overV, overW));
        double nu, nv, nw;
        if (distance > 0) {
            distance = Numbers.length(Math.max(overU, 0), Math.max(overV, 0), Math.max(overW, 0));
            nu = Math.max(overU, 0) / distance;
            nv = Math.max(overV, 0) / distance;
            nw = Math.max(overW, 0) / distance;
        } else {
            nv = overV == distance ? 1 : 0;
            nu = overU == distance ? 1 - nv : 0;
            nw = 1 - nu - nv;
        }
        for (int c = 0; c < 3; c++) {
            normal[c] = Math.copySign(nu, u) * axes[c]
                    + Math.copySign(nv, v) * axes[3 + c]
                    + Math.copySign(nw, w) * axes[6 + c];
        }
        return distance;
    }
}
