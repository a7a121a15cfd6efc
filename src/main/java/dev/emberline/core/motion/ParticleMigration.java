package dev.emberline.core.motion;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Pose;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleBatch;
import java.util.List;

/** Moves living particles into the pool of an emitter whose settings the game has changed. */
final class ParticleMigration {
    private ParticleMigration() {}

    static void carry(RunningEmitter old, RunningEmitter fresh, boolean keepsTrails) {
        ParticleBatch batch = ParticleBatch.ofThread();
        Pose conversion = new Pose();
        if (fresh.compiled.inWorld && !old.compiled.inWorld) {
            conversion.set(fresh.context.pose);
        } else if (old.compiled.inWorld && !fresh.compiled.inWorld) {
            conversion.setInverse(fresh.context.pose);
        }
        // If the pool has shrunk, the youngest stay.
        int end = old.solver.count();
        for (int offset = Math.max(0, end - fresh.compiled.births.capacity);
                offset < end;
                offset += ParticleBatch.SIZE) {
            batch.n = Math.min(ParticleBatch.SIZE, end - offset);
            batch.zero(fresh.compiled.stored);
            MotionStep.fillFrame(batch, old.compiled, true, true);
            old.compiled.constants.forEach((column, value) -> FloatArrays.fill(batch.column(column), value, batch.n));
            int rows = batch.n;
            batch.n = 0;
            batch.load(old.integrator().state, offset, rows, true);
            if (!keepsTrails) {
                batch.zero(Columns.TRAIL);
            }
            for (int i = 0; i < batch.n; i++) {
                // A new speed or delay moves the clock, and the particles' ages must not move with it.
                batch.born[i] += fresh.instant - old.instant;
                batch.death[i] += fresh.instant - old.instant;
                convert(batch, i, conversion);
                for (List<Column<float[]>> direction : old.compiled.directions) {
                    convert(direction.stream().map(batch::column).toArray(float[][]::new), 0, i, conversion, false);
                }
            }
            batch.append(0, batch.n, fresh.integrator().state);
        }
    }

    private static void convert(ParticleBatch batch, int i, Pose pose) {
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
