package dev.emberline.core.motion;

import dev.emberline.core.birth.SubEmitterEvents;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import java.util.Arrays;
import java.util.List;

/** Gives a batch of admitted births their start values, and places them in simulation space. */
final class BirthInitializer {
    private static final ThreadLocal<BirthInitializer> OF_THREAD = ThreadLocal.withInitial(BirthInitializer::new);

    /** The stretch over which the emitter's velocity is measured. */
    private static final long GLANCE = 100_000;

    private static final double[] UNTURNED = {1, 0, 0, 0, 1, 0, 0, 0, 1};

    private final Pose pose = new Pose();
    private final Pose other = new Pose();

    /** The emitter's three scaled axes and its origin, in simulation space. */
    private final double[] frame = new double[12];

    private BirthInitializer() {}

    static BirthInitializer ofThread() {
        return OF_THREAD.get();
    }

    /** Completes a batch whose ids, instants, lifetimes and cycle times are set. */
    void initialize(ParticleBatch batch, RunningEmitter emitter) {
        drawStartValues(batch, emitter);
        place(batch, 0, batch.n, emitter);
        finish(batch, emitter);
        for (LeaderCarrier follower : emitter.followers) {
            follower.add(batch);
        }
    }

    /** The first of the three parts of {@link #initialize}. Only the second differs between the instances of an emitter. */
    void drawStartValues(ParticleBatch batch, RunningEmitter emitter) {
        CompiledEmitter compiled = emitter.compiled;
        for (Column<?> column : compiled.zeroAtBirth) {
            batch.zero(column);
        }
        MotionStep.fillFrame(
                batch, compiled, compiled.needs(EmitterBuilder.Need.ORIGIN), compiled.needs(EmitterBuilder.Need.AXES));
        compiled.run(KernelStage.SHAPE, batch);
        compiled.run(KernelStage.START, batch);
    }

    /** Takes one instance's rows into simulation space. */
    void place(ParticleBatch batch, int start, int end, RunningEmitter emitter) {
        boolean still = !emitter.compiled.inWorld || emitter.carrier != null || emitter.context.poseTrack.isStill();
        for (int from = start, to; from < end; from = to) {
            to = still ? end : from + 1;
            while (to < end && batch.born[to] == batch.born[from]) {
                to++;
            }
            aim(emitter, batch.born[from]);
            orient(batch, from, to, emitter);
        }
        if (emitter.carrier != null) {
            emitter.carrier.placeNewborn(batch);
        }
        if (emitter.eventQueue != null) {
            for (int i = start; i < end; i++) {
                if (batch.event[i] >= 0) {
                    inherit(batch, i, emitter.eventQueue, batch.event[i]);
                }
            }
        }
        if (emitter.compiled.needs(EmitterBuilder.Need.SOURCE_VELOCITY)) {
            for (int i = start; i < end; i++) {
                measureSource(batch, i, emitter);
            }
        }
    }

    void finish(ParticleBatch batch, RunningEmitter emitter) {
        for (int c = 0; c < 3; c++) {
            FloatArrays.add(batch.position[c], batch.origin[c], batch.n);
        }
        emitter.compiled.run(KernelStage.PLACED, batch);
    }

    private void aim(RunningEmitter emitter, long instant) {
        Pose placement = emitter.compiled.placement;
        if (emitter.compiled.inWorld && emitter.carrier == null) {
            emitter.poseAt(instant, pose);
        } else {
            pose.reset();
        }
        for (int c = 0; c < 3; c++) {
            for (int axis = 0; axis < 3; axis++) {
                frame[3 * axis + c] = placement.scale()
                        * pose.vector(c, placement.axis(axis, 0), placement.axis(axis, 1), placement.axis(axis, 2));
            }
            frame[9 + c] = pose.point(c, placement.x(), placement.y(), placement.z());
        }
    }

    /** Gives the frame to some particles, and turns them into it. */
    private void orient(ParticleBatch batch, int from, int to, RunningEmitter emitter) {
        boolean turned = false;
        for (int i = 0; i < UNTURNED.length; i++) {
            turned |= Double.compare(frame[i], UNTURNED[i]) != 0;
        }
        if (turned) {
            turn(batch.position[0], batch.position[1], batch.position[2], from, to);
            turn(batch.velocity[0], batch.velocity[1], batch.velocity[2], from, to);
            for (int i = 0; i < emitter.compiled.directions.size(); i++) {
                List<Column<float[]>> direction = emitter.compiled.directions.get(i);
                turn(
                        batch.column(direction.get(0)),
                        batch.column(direction.get(1)),
                        batch.column(direction.get(2)),
                        from,
                        to);
            }
        }
        for (int c = 0; c < 3; c++) {
            Arrays.fill(batch.origin[c], from, to, (float) frame[9 + c]);
        }
        if (emitter.compiled.inWorld) {
            Arrays.fill(batch.scale, from, to, (float) (pose.scale() * emitter.compiled.placement.scale()));
            Arrays.fill(batch.mirrored, from, to, pose.isMirrored() ? 1 : 0);
            if (emitter.compiled.needs(EmitterBuilder.Need.AXES)) {
                for (int at = 0; at < 9; at++) {
                    Arrays.fill(batch.axes[at], from, to, (float) frame[at]);
                }
            }
        }
    }

    private void turn(float[] xs, float[] ys, float[] zs, int from, int to) {
        for (int i = from; i < to; i++) {
            double x = xs[i], y = ys[i], z = zs[i];
            xs[i] = (float) (frame[0] * x + frame[3] * y + frame[6] * z);
            ys[i] = (float) (frame[1] * x + frame[4] * y + frame[7] * z);
            zs[i] = (float) (frame[2] * x + frame[5] * y + frame[8] * z);
        }
    }

    private static void inherit(ParticleBatch batch, int i, SubEmitterEvents eventQueue, int row) {
        ParticleArrays parent = eventQueue.events;
        batch.column(Columns.EVENT)[i] = parent.column(Columns.ID)[row];
        if ((parent.column(SubEmitterEvents.FLAGS)[row] & SubEmitterEvents.FROM_WORLD) != 0) {
            batch.column(Columns.JUMPS)[i] = batch.step.jumps;
        }
        for (int c = 0; c < 3; c++) {
            batch.origin[c][i] = eventQueue.position(row, c, batch.born[i]);
        }
        batch.startWidth[i] *= parent.column(Columns.WIDTH)[row];
        batch.startHeight[i] *= parent.column(Columns.HEIGHT)[row];
        batch.startDepth[i] *= parent.column(Columns.WIDTH)[row];
        batch.rotation[i] += parent.column(Columns.ROTATION)[row];
        for (int c = 0; c < 4; c++) {
            batch.startColor[c][i] *= parent.column(Columns.COLOR.get(c))[row];
        }
        if (givesVelocity(eventQueue, row)) {
            for (int c = 0; c < 3; c++) {
                batch.velocity[c][i] += eventQueue.velocity(row, c, batch.born[i]);
            }
        }
    }

    private static boolean givesVelocity(SubEmitterEvents eventQueue, int row) {
        return (eventQueue.events.column(SubEmitterEvents.FLAGS)[row] & SubEmitterEvents.GIVES_VELOCITY) != 0;
    }

    private void measureSource(ParticleBatch batch, int i, RunningEmitter emitter) {
        SubEmitterEvents eventQueue = emitter.eventQueue;
        if (eventQueue != null && batch.event[i] >= 0) {
            // A link that passes on the velocity has already done so, and it must not count twice.
            for (int c = 0; c < 3; c++) {
                batch.sourceVelocity[c][i] = givesVelocity(eventQueue, batch.event[i])
                        ? 0
                        : eventQueue.velocity(batch.event[i], c, batch.born[i]);
            }
            return;
        }
        if (emitter.carrier instanceof LeaderCarrier copies) {
            for (int c = 0; c < 3; c++) {
                batch.sourceVelocity[c][i] = (float) copies.velocity(batch.event[i], c);
            }
            return;
        }
        long start =
                Math.min(batch.born[i], Math.max(batch.born[i] - GLANCE, emitter.step.from + 2 * EmitterClock.TIE));
        emitter.carrierAt(emitter.compiled.clock.time(start), pose);
        emitter.carrierAt(emitter.compiled.clock.time(start + GLANCE), other);
        for (int c = 0; c < 3; c++) {
            batch.sourceVelocity[c][i] = (float) (emitter.travel(c, pose, other) / Nanos.seconds(GLANCE));
        }
    }
}
