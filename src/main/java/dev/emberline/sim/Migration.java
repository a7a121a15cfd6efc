package dev.emberline.sim;

import dev.emberline.math.Lanes;
import dev.emberline.math.Pose;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;

/** Moves living particles into the pool of an emitter whose settings the game has changed. */
final class Migration {
    private Migration() {}

    static void carry(Run old, Run fresh, boolean keepsTrails) {
        Batch batch = Batch.ofThread();
        Pose conversion = new Pose();
        if (fresh.blueprint.inWorld && !old.blueprint.inWorld) {
            conversion.set(fresh.context.pose);
        } else if (old.blueprint.inWorld && !fresh.blueprint.inWorld) {
            conversion.setInverse(fresh.context.pose);
        }
        // If the pool has shrunk, the youngest stay.
        int end = old.solver.count();
        for (int offset = Math.max(0, end - fresh.blueprint.births.capacity); offset < end; offset += Batch.SIZE) {
            batch.n = Math.min(Batch.SIZE, end - offset);
            fresh.blueprint.stored.forEach(batch::zero);
            old.fillFrame(batch, true, true);
            old.blueprint.constants.forEach((column, value) -> Lanes.fill(batch.column(column), value, batch.n));
            old.integrator().load(batch, offset, end);
            if (!keepsTrails) {
                batch.zero(Columns.TRAIL);
            }
            for (int i = 0; i < batch.n; i++) {
                // A new speed or delay moves the clock, and the particles' ages must not move with it.
                batch.born[i] += fresh.instant - old.instant;
                batch.death[i] += fresh.instant - old.instant;
                convert(batch, i, conversion);
            }
            batch.appendAll(fresh.integrator().state);
        }
    }

    private static void convert(Batch batch, int i, Pose pose) {
        convert(batch.position, 0, i, pose, true);
        convert(batch.origin, 0, i, pose, true);
        convert(batch.velocity, 0, i, pose, false);
        for (int axis = 0; axis < 9; axis += 3) {
            convert(batch.axes, axis, i, pose, false);
        }
        batch.scale[i] *= (float) pose.scale();
    }

    private static void convert(float[][] vector, int first, int i, Pose pose, boolean isPoint) {
        double x = vector[first][i], y = vector[first + 1][i], z = vector[first + 2][i];
        for (int c = 0; c < 3; c++) {
            vector[first + c][i] = (float) (isPoint ? pose.point(c, x, y, z) : pose.vector(c, x, y, z));
        }
    }
}
