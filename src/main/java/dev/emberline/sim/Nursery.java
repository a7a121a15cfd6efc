package dev.emberline.sim;

import dev.emberline.math.Lanes;
import dev.emberline.math.LongHeap;
import dev.emberline.math.Nanos;
import dev.emberline.math.Pose;
import dev.emberline.modules.Program;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;
import dev.emberline.pool.ParticlePool;
import dev.emberline.pool.Stage;
import java.util.Arrays;

/** Gives a batch of admitted births their start values, and places them in simulation space. */
final class Nursery {
    private static final ThreadLocal<Nursery> OF_THREAD = ThreadLocal.withInitial(Nursery::new);

    /** The stretch over which the emitter's velocity is measured. */
    private static final long GLANCE = 100_000;

    private static final double[] UNTURNED = {1, 0, 0, 0, 1, 0, 0, 0, 1};

    /** When the particles that die within the current interval do so: room that later births can take. */
    final LongHeap deaths = new LongHeap();

    /** For each staged birth, its row in the inbox. */
    final int[] events = new int[Batch.SIZE];

    private final Pose pose = new Pose();
    private final Pose other = new Pose();

    /** The emitter's three scaled axes and its origin, in simulation space. */
    private final double[] frame = new double[12];

    private Nursery() {}

    static Nursery ofThread() {
        return OF_THREAD.get();
    }

    /** Completes a batch whose ids, instants, lifetimes and cycle times are set. */
    void raise(Batch batch, Run run) {
        Blueprint blueprint = run.blueprint;
        for (int i = 0; i < run.zeroAtBirth.size(); i++) {
            batch.zero(run.zeroAtBirth.get(i));
        }
        run.fillFrame(batch, blueprint.needs(Program.Need.ORIGIN), blueprint.needs(Program.Need.AXES));
        blueprint.run(Stage.SHAPE, batch);
        blueprint.run(Stage.START, batch);
        boolean still = !blueprint.inWorld || run.context.course.isStill();
        for (int from = 0, to; from < batch.n; from = to) {
            to = still ? batch.n : from + 1;
            while (to < batch.n && batch.born[to] == batch.born[from]) {
                to++;
            }
            aim(run, batch.born[from]);
            orient(batch, from, to, run);
        }
        if (run.inbox != null) {
            for (int i = 0; i < batch.n; i++) {
                if (events[i] >= 0) {
                    inherit(batch, i, run.inbox, events[i]);
                }
            }
        }
        for (int c = 0; c < 3; c++) {
            Lanes.add(batch.position[c], batch.origin[c], batch.n);
        }
        if (blueprint.needs(Program.Need.SOURCE_VELOCITY)) {
            for (int i = 0; i < batch.n; i++) {
                measureSource(batch, i, run);
            }
        }
        blueprint.run(Stage.PLACED, batch);
    }

    private void aim(Run run, long instant) {
        Pose placement = run.blueprint.placement;
        if (run.blueprint.inWorld) {
            run.poseAt(instant, pose);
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
    private void orient(Batch batch, int from, int to, Run run) {
        if (!Arrays.equals(frame, 0, 9, UNTURNED, 0, 9)) {
            turn(batch.position[0], batch.position[1], batch.position[2], from, to);
            turn(batch.velocity[0], batch.velocity[1], batch.velocity[2], from, to);
            if (run.facing) {
                turn(
                        batch.column(Columns.FACING.get(0)),
                        batch.column(Columns.FACING.get(1)),
                        batch.column(Columns.FACING.get(2)),
                        from,
                        to);
            }
        }
        for (int c = 0; c < 3; c++) {
            Arrays.fill(batch.origin[c], from, to, (float) frame[9 + c]);
        }
        if (run.blueprint.inWorld) {
            Arrays.fill(batch.scale, from, to, (float) (pose.scale() * run.blueprint.placement.scale()));
            Arrays.fill(batch.mirrored, from, to, pose.isMirrored() ? 1 : 0);
            if (run.blueprint.needs(Program.Need.AXES)) {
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

    private static void inherit(Batch batch, int i, Inbox inbox, int row) {
        ParticlePool parent = inbox.events;
        batch.column(Columns.EVENT)[i] = parent.column(Columns.ID)[row];
        if ((parent.column(Inbox.FLAGS)[row] & Inbox.FROM_WORLD) != 0) {
            batch.column(Columns.JUMPS)[i] = batch.step.jumps;
        }
        for (int c = 0; c < 3; c++) {
            batch.origin[c][i] = inbox.position(row, c, batch.born[i]);
        }
        batch.startWidth[i] *= parent.column(Attribute.WIDTH)[row];
        batch.startHeight[i] *= parent.column(Attribute.HEIGHT)[row];
        batch.rotation[i] += parent.column(Attribute.ROTATION)[row];
        for (int c = 0; c < 4; c++) {
            batch.startColor[c][i] *= parent.column(Columns.COLOR.get(c))[row];
        }
        if (givesVelocity(inbox, row)) {
            for (int c = 0; c < 3; c++) {
                batch.velocity[c][i] += inbox.velocity(row, c, batch.born[i]);
            }
        }
    }

    private static boolean givesVelocity(Inbox inbox, int row) {
        return (inbox.events.column(Inbox.FLAGS)[row] & Inbox.GIVES_VELOCITY) != 0;
    }

    private void measureSource(Batch batch, int i, Run run) {
        Inbox inbox = run.inbox;
        if (inbox != null && events[i] >= 0) {
            // A link that passes on the velocity has already done so, and it must not count twice.
            for (int c = 0; c < 3; c++) {
                batch.sourceVelocity[c][i] =
                        givesVelocity(inbox, events[i]) ? 0 : inbox.velocity(events[i], c, batch.born[i]);
            }
            return;
        }
        long start = Math.min(batch.born[i], Math.max(batch.born[i] - GLANCE, batch.step.from + 2 * Clock.TIE));
        run.poseAt(start, pose);
        run.poseAt(start + GLANCE, other);
        for (int c = 0; c < 3; c++) {
            batch.sourceVelocity[c][i] = (float) (run.travel(c, pose, other) / Nanos.seconds(GLANCE));
        }
    }
}
