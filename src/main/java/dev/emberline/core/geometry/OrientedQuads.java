package dev.emberline.core.geometry;

import dev.emberline.core.math.Vectors;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.modules.Renderer;
import java.util.List;

/** Works out the centres and half-axes of quads that do more than face the camera and spin. */
final class OrientedQuads {
    /** A particle slower than this across the view is at rest, and drawn as a billboard. */
    static final double AT_REST = 1e-5;

    private static final float[] ABSENT = {};

    private final Angles aboutX = new Angles(), aboutY = new Angles();
    private final double[] vector = new double[3];

    /** The unit vectors to the right and the top of the quad in hand. They are fields and not arrays, to stay in registers. */
    private double rightX, rightY, rightZ, upX, upY, upZ;

    void write(DrawableEmitter emitter, ParticleRows pool, Angles spin, InstanceView at, ItemArrays out, int first) {
        Renderer.Style style = emitter.compiled.style;
        boolean spins = pool.has(Columns.ROTATION),
                points = !emitter.pointing.isEmpty(),
                follows = style.followsVelocity();
        boolean foreshortens = at.perspective && follows && !emitter.inEmitterAxes;
        boolean facesView = !emitter.inEmitterAxes
                && style.mode != Renderer.Mode.HORIZONTAL
                && style.mode != Renderer.Mode.VERTICAL;
        float[] xs = pool.column(Columns.X), ys = pool.column(Columns.Y), zs = pool.column(Columns.Z);
        float[] widths = pool.column(Columns.WIDTH), heights = pool.column(Columns.HEIGHT);
        float[] towardXs = column(pool, points, emitter.pointing, 0),
                towardYs = column(pool, points, emitter.pointing, 1);
        float[] towardZs = column(pool, points, emitter.pointing, 2);
        if (emitter.tiltsX) {
            aboutX.set(pool, Columns.TILT.get(0));
        }
        if (emitter.tiltsY) {
            aboutY.set(pool, Columns.TILT.get(1));
        }
        float[] flipsX = column(pool, emitter.flipsX, Columns.FLIP, 0),
                flipsY = column(pool, emitter.flipsY, Columns.FLIP, 1);

        float[] mirrored = emitter.mirrors ? pool.column(Columns.MIRRORED) : ABSENT;
        float[] centers = out.centers, axes = out.axes;
        double pivotX = 2 * style.pivot.x(), pivotY = 2 * style.pivot.y();
        for (int i = pool.from, end = pool.end; i < end; i++) {
            double x = at.originX + at.x(xs[i], ys[i], zs[i]), y = at.originY + at.y(xs[i], ys[i], zs[i]);
            double z = at.originZ + at.z(xs[i], ys[i], zs[i]),
                    flip = emitter.mirrors && mirrored[i] != 0 ? -1 : at.xSign;
            set(at.rightX * flip, at.rightY * flip, at.rightZ * flip, at.upX, at.upY, at.upZ);
            if (!facesView) {
                layInPlane(emitter, pool, at, i, flip);
            }
            double tall = heights[i] * at.scale;
            double speed = points ? pointAlong(at, towardXs[i], towardYs[i], towardZs[i], foreshortens, x, y, z) : 0;
            if (follows && speed > 0) {
                tall = tall * style.lengthPerHeight + speed * style.lengthPerSpeed;
            } else {
                if (spins) {
                    turn(spin.cosines[i - pool.from], spin.sines[i - pool.from]);
                }
                if (emitter.tiltsX || emitter.tiltsY) {
                    tilt(emitter, i - pool.from);
                }
            }
            double halfWidth = (emitter.flipsX ? flipsX[i] : 1) * widths[i] * at.scale / 2;
            double halfHeight = (emitter.flipsY ? flipsY[i] : 1) * tall / 2;
            int item = first + i;
            centers[3 * item] = (float) (x + rightX * halfWidth * pivotX + upX * halfHeight * pivotY);
            centers[3 * item + 1] = (float) (y + rightY * halfWidth * pivotX + upY * halfHeight * pivotY);
            centers[3 * item + 2] = (float) (z + rightZ * halfWidth * pivotX + upZ * halfHeight * pivotY);
            axes[6 * item] = (float) (rightX * halfWidth);
            axes[6 * item + 1] = (float) (rightY * halfWidth);
            axes[6 * item + 2] = (float) (rightZ * halfWidth);
            axes[6 * item + 3] = (float) (upX * halfHeight);
            axes[6 * item + 4] = (float) (upY * halfHeight);
            axes[6 * item + 5] = (float) (upZ * halfHeight);
        }
    }

    private static float[] column(ParticleRows pool, boolean present, List<Column<float[]>> columns, int index) {
        return present ? pool.column(columns.get(index)) : ABSENT;
    }

    private void set(
            double newRightX, double newRightY, double newRightZ, double newUpX, double newUpY, double newUpZ) {
        rightX = newRightX;
        rightY = newRightY;
        rightZ = newRightZ;
        upX = newUpX;
        upY = newUpY;
        upZ = newUpZ;
    }

    /** Lays the quad in the emitter's axes, on the ground, or upright. */
    private void layInPlane(DrawableEmitter emitter, ParticleRows pool, InstanceView at, int i, double flip) {
        boolean horizontal = emitter.compiled.style.mode == Renderer.Mode.HORIZONTAL;
        if (emitter.inEmitterAxes) {
            findEmitterAxis(pool, at, i, 0, 1);
            double x = vector[0], y = vector[1], z = vector[2];
            findEmitterAxis(pool, at, i, horizontal ? 2 : 1, horizontal ? -1 : 1);
            set(x, y, z, vector[0], vector[1], vector[2]);
        } else if (horizontal) {
            set(flip, 0, 0, 0, 0, -1);
        } else {
            set(rightX, rightY, rightZ, 0, at.ySign, 0);
        }
        if (emitter.compiled.style.mode == Renderer.Mode.VERTICAL) {
            Vectors.set(
                    vector,
                    upY * at.backZ - upZ * at.backY,
                    upZ * at.backX - upX * at.backZ,
                    upX * at.backY - upY * at.backX);
            if (Vectors.normalize(vector) > 0) {
                double sign = flip * at.ySign;
                set(vector[0] * sign, vector[1] * sign, vector[2] * sign, upX, upY, upZ);
            }
        }
    }

    private void findEmitterAxis(ParticleRows pool, InstanceView at, int i, int axis, double sign) {
        double x = sign * pool.column(Columns.AXES.get(3 * axis))[i],
                y = sign * pool.column(Columns.AXES.get(3 * axis + 1))[i];
        double z = sign * pool.column(Columns.AXES.get(3 * axis + 2))[i];
        Vectors.set(vector, at.x(x, y, z), at.y(x, y, z), at.z(x, y, z));
        Vectors.normalize(vector);
    }

    /** Turns the quad in its plane until its top points along a vector as it is seen, and returns that vector's length there. */
    private double pointAlong(
            InstanceView at, float ownX, float ownY, float ownZ, boolean foreshortens, double x, double y, double z) {
        at.see(ownX, ownY, ownZ, foreshortens, x, y, z);
        double sideways = at.seenX * rightX + at.seenY * rightY + at.seenZ * rightZ,
                upward = at.seenX * upX + at.seenY * upY + at.seenZ * upZ;
        double length = Math.sqrt(sideways * sideways + upward * upward), inverse = 1 / length;
        if (!(length > AT_REST * at.scale)) {
            return 0;
        }
        turn(upward * inverse, -sideways * inverse);
        return length;
    }

    /** Turns the quad counter-clockwise in its plane. */
    private void turn(double cos, double sin) {
        set(
                rightX * cos + upX * sin,
                rightY * cos + upY * sin,
                rightZ * cos + upZ * sin,
                upX * cos - rightX * sin,
                upY * cos - rightY * sin,
                upZ * cos - rightZ * sin);
    }

    /** After the spin, turning the axes about Y and then X is turning the quad about X, then Y, then Z. */
    private void tilt(DrawableEmitter emitter, int i) {
        double normalX = rightY * upZ - rightZ * upY,
                normalY = rightZ * upX - rightX * upZ,
                normalZ = rightX * upY - rightY * upX;
        double cos = emitter.tiltsY ? aboutY.cosines[i] : 1, sin = emitter.tiltsY ? aboutY.sines[i] : 0;
        double cosX = emitter.tiltsX ? aboutX.cosines[i] : 1, sinX = emitter.tiltsX ? aboutX.sines[i] : 0;
        set(
                rightX * cos - normalX * sin,
                rightY * cos - normalY * sin,
                rightZ * cos - normalZ * sin,
                upX * cosX + (normalX * cos + rightX * sin) * sinX,
                upY * cosX + (normalY * cos + rightY * sin) * sinX,
                upZ * cosX + (normalZ * cos + rightZ * sin) * sinX);
    }
}
