package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.modules.Follow;
import dev.emberline.modules.ParticleMesh;

/**
 * Makes the frame of a follower's copy from its particle. The frame lies at the particle, with the axes and the scale of the
 * follower's group, or with the particle's own turn and size where those are inherited.
 */
final class LeaderFrames {
    /** Sizes multiply down a chain, so one is held to this to keep every number finite. */
    static final double LARGEST = 1e4;

    /** Whether the leader's particles point along their velocity, and the follower inherits that. */
    final boolean aims;

    private final RunningEmitter follower;
    private final CompiledEmitter own, parent;
    private final boolean turns, rotates, sized, tinted;

    /** From the leader's simulation space to the follower's, and from the follower's group to there. */
    private final Pose conversion = new Pose(), group = new Pose(), instance = new Pose();

    private final double[][] axes = new double[3][3];
    private final double[] way = new double[3];

    LeaderFrames(RunningEmitter follower, RunningEmitter leader, boolean turns) {
        this.follower = follower;
        this.turns = turns;
        own = follower.compiled;
        parent = leader.compiled;
        rotates = own.inherits.contains(Follow.Trait.ROTATION);
        sized = own.inherits.contains(Follow.Trait.SIZE);
        tinted = own.inherits.contains(Follow.Trait.COLOR);
        aims = rotates
                && parent.mesh
                        .map(mesh -> mesh.facing() == ParticleMesh.Facing.VELOCITY)
                        .orElse(parent.style.followsVelocity());
        own.group.poseAt(0, group);
    }

    /** In closed form, where neither emitter is in world space. */
    void describeAll(ParticleBatch batch, long[] times, CarrierFrames out, int first) {
        if (turns || tinted) {
            for (int i = 0; i < batch.n; i++) {
                if (i == 0 || (own.group.moves && times[i] != times[i - 1])) {
                    findPoses(times[i]);
                }
                write(batch, i, out, first + i);
            }
            return;
        }
        float[] xs = batch.position[0], ys = batch.position[1], zs = batch.position[2];
        for (int i = 0, at = CarrierFrames.ROW * first + CarrierFrames.ORIGIN;
                i < batch.n;
                i++, at += CarrierFrames.ROW) {
            out.numbers[at] = xs[i];
            out.numbers[at + 1] = ys[i];
            out.numbers[at + 2] = zs[i];
        }
    }

    void describe(ParticleBatch batch, int i, long time, CarrierFrames out, int row) {
        findPoses(time);
        write(batch, i, out, row);
    }

    void describeStart(ParticleBatch batch, int i, long time, CarrierFrames out, int row) {
        findConversion(time);
        place(batch.positionBefore, i, out, CarrierFrames.ROW * row + CarrierFrames.ORIGIN_BEFORE);
    }

    private void findConversion(long time) {
        if (own.inWorld || parent.inWorld) {
            follower.context.poseTrack.poseAt(time + follower.lag, instance);
        }
        if (own.inWorld && !parent.inWorld) {
            conversion.set(instance);
        } else if (parent.inWorld && !own.inWorld) {
            conversion.setInverse(instance);
        }
    }

    private void findPoses(long time) {
        findConversion(time);
        if (own.group.moves || own.inWorld) {
            own.group.poseAt(time, group);
        }
        if (own.inWorld) {
            group.then(instance);
        }
    }

    private void write(ParticleBatch batch, int i, CarrierFrames out, int row) {
        int at = CarrierFrames.ROW * row;
        place(batch.position, i, out, at + CarrierFrames.ORIGIN);
        for (int axis = 0; axis < 3; axis++) {
            Vectors.set(axes[axis], group.axis(axis, 0), group.axis(axis, 1), group.axis(axis, 2));
        }
        if (rotates) {
            out.numbers[at + CarrierFrames.SPIN] = turnAxes(batch, i);
        }
        // The particle's size holds the scale of its own group and carrier, and the copy has that of its own group
        // instead.
        double size = !sized
                ? 1
                : batch.scale[i] > 0
                        ? Math.min(LARGEST, Math.abs(batch.width[i]) / batch.scale[i] * parent.transform.scale())
                        : 0;
        out.setAxes(row, axes[0], axes[1], axes[2], group.scale() * size, own.rides);
        for (int c = 0; c < 4 && tinted; c++) {
            out.numbers[at + CarrierFrames.COLOR + c] = batch.color[c][i];
        }
    }

    private void place(float[][] position, int i, CarrierFrames out, int at) {
        for (int c = 0; c < 3; c++) {
            out.numbers[at + c] = conversion.point(c, position[0][i], position[1][i], position[2][i]);
        }
    }

    /** Sets the axes to the particle's, as a mesh has them, and returns its spin. */
    private double turnAxes(ParticleBatch batch, int i) {
        for (int axis = 0; axis < 3 && batch.scale[i] > 0; axis++) {
            direction(batch.axes[3 * axis][i], batch.axes[3 * axis + 1][i], batch.axes[3 * axis + 2][i], axes[axis]);
        }
        if (aims) {
            boolean drifts = parent.needs(EmitterBuilder.Need.DRIFT);
            float[][] speed = batch.velocity, drift = batch.drift;
            if (direction(
                            speed[0][i] + (drifts ? drift[0][i] : 0),
                            speed[1][i] + (drifts ? drift[1][i] : 0),
                            speed[2][i] + (drifts ? drift[2][i] : 0),
                            way)
                    > 0) {
                Vectors.pointAlong(axes[0], axes[1], axes[2], way, 1);
            }
        }
        // What the particle has inherited itself is in its emitter's axes already.
        double spin = angle(batch, Columns.ROTATION, i);
        Vectors.turn(axes[0], axes[1], spin - angle(batch, Columns.INHERITED_SPIN, i));
        Vectors.turn(axes[2], axes[0], angle(batch, Columns.TILT.get(1), i));
        Vectors.turn(axes[1], axes[2], angle(batch, Columns.TILT.get(0), i));
        return spin;
    }

    private double angle(ParticleBatch batch, Column<float[]> column, int i) {
        return parent.stored.has(column) ? batch.column(column)[i] : 0;
    }

    private double direction(double x, double y, double z, double[] out) {
        Vectors.set(
                out,
                conversion.direction(0, x, y, z),
                conversion.direction(1, x, y, z),
                conversion.direction(2, x, y, z));
        return Vectors.normalize(out);
    }
}
