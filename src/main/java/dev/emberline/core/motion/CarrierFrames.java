package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Pose;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.modules.Follow;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Where some carriers are in an emitter's simulation space, one to a row, and what particles inherit from them. */
final class CarrierFrames {
    /** Where each part starts in a row, after the three scaled axes. Up to the scale, a row is as {@link Columns#CARRIER_FRAME}. */
    static final int ORIGIN = 9, SCALE = 12, SPIN = 13, COLOR = 14;

    /** For a stepped leader: its place at the start of its span. */
    static final int ORIGIN_BEFORE = 18;

    static final int ROW = 21;

    /** A stepped rider is taken from one frame to the next by undoing the first, so that must not collapse. */
    static final double LEAST_SCALE = 1e-4;

    private static final ThreadLocal<CarrierFrames> OF_THREAD =
            ThreadLocal.withInitial(() -> new CarrierFrames(ParticleBatch.SIZE));

    static final int[] OWN_ROWS = IntStream.range(0, ParticleBatch.SIZE).toArray();

    double[] numbers = {};

    /** As of {@link #roundOrigins}. On x86 a cast waits for its register, and one for each rider was a tenth of a follower's frame. */
    private float[] origins = {};

    CarrierFrames(int rows) {
        reserve(rows);
    }

    /** One with a row for each of a batch's. */
    static CarrierFrames ofThread() {
        return OF_THREAD.get();
    }

    /** Makes room for some rows, and keeps those that it has. New ones are neither turned nor scaled. */
    void reserve(int rows) {
        int old = numbers.length;
        if (old < ROW * rows) {
            numbers = Arrays.copyOf(numbers, ROW * rows);
            origins = new float[3 * rows];
            for (int at = old; at < numbers.length; at += ROW) {
                numbers[at] = numbers[at + 4] = numbers[at + 8] = numbers[at + SCALE] = 1;
            }
        }
    }

    void setAxes(int row, double[] x, double[] y, double[] z, double scale, boolean rides) {
        double held = rides ? Math.max(LEAST_SCALE, scale) : scale;
        for (int c = 0; c < 3; c++) {
            numbers[ROW * row + c] = x[c] * held;
            numbers[ROW * row + 3 + c] = y[c] * held;
            numbers[ROW * row + 6 + c] = z[c] * held;
        }
        numbers[ROW * row + SCALE] = held;
    }

    void set(int row, Pose pose, boolean rides) {
        double held = rides ? Math.max(LEAST_SCALE, pose.scale()) : pose.scale();
        for (int at = 0; at < 9; at++) {
            numbers[ROW * row + at] = pose.axis(at / 3, at % 3) * held;
        }
        for (int c = 0; c < 3; c++) {
            numbers[ROW * row + ORIGIN + c] = pose.point(c, 0, 0, 0);
        }
        numbers[ROW * row + SCALE] = held;
    }

    void copy(int row, CarrierFrames from, int source) {
        System.arraycopy(from.numbers, ROW * source, numbers, ROW * row, ROW);
    }

    /** Turns a row into the change from the frame that a rider has kept to the row's own, which the rider keeps instead. */
    void exchange(int row, ParticleBatch batch, int i) {
        int at = ROW * row;
        double[] old = batch.fineScratch[0];
        for (int part = 0; part <= SCALE; part++) {
            float[] kept = batch.column(Columns.CARRIER_FRAME.get(part));
            old[part] = kept[i];
            numbers[at + part] = kept[i] = (float) numbers[at + part];
        }
        // A particle that the game has only now made a rider starts from where it is.
        if (old[SCALE] == 0) {
            System.arraycopy(numbers, at, old, 0, SCALE + 1);
        }
        // The old axes are at right angles, so their inverse is their transpose over the squared scale.
        double shrink = 1 / (old[SCALE] * old[SCALE]);
        for (int c = 0; c < 3; c++) {
            double x = numbers[at + c] * shrink, y = numbers[at + 3 + c] * shrink, z = numbers[at + 6 + c] * shrink;
            for (int axis = 0; axis < 3; axis++) {
                numbers[at + 3 * axis + c] = x * old[axis] + y * old[3 + axis] + z * old[6 + axis];
                numbers[at + ORIGIN + c] -= numbers[at + 3 * axis + c] * old[ORIGIN + axis];
            }
        }
        numbers[at + SCALE] /= old[SCALE];
    }

    /** Lets each particle keep its frame, for the next {@link #exchange}. */
    void keep(ParticleBatch batch, int[] rows) {
        for (int part = 0; part <= SCALE; part++) {
            gather(part, rows, batch.column(Columns.CARRIER_FRAME.get(part)), batch.n);
        }
    }

    /** Makes the first rows ready to be {@linkplain #apply applied}. */
    void roundOrigins(int rows) {
        for (int row = 0; row < rows; row++) {
            for (int c = 0; c < 3; c++) {
                origins[3 * row + c] = (float) numbers[ROW * row + ORIGIN + c];
            }
        }
    }

    /** As {@link #apply}, with a row for each particle. */
    void applyEach(ParticleBatch batch, CompiledEmitter compiled, boolean turns, boolean newborn) {
        roundOrigins(batch.n);
        apply(batch, OWN_ROWS, compiled, turns, newborn);
    }

    /**
     * Takes each particle of a batch from its carrier's space to simulation space.
     *
     * @param turns false if no frame is turned or scaled
     * @param newborn whether positions are still measured from the origins
     */
    void apply(ParticleBatch batch, int[] rows, CompiledEmitter compiled, boolean turns, boolean newborn) {
        int n = batch.n;
        boolean hasOrigins = newborn || compiled.needs(EmitterBuilder.Need.ORIGIN);
        if (turns) {
            turn(batch.position, 0, rows, n);
            turn(batch.velocity, 0, rows, n);
            if (hasOrigins) {
                turn(batch.origin, 0, rows, n);
            }
            for (int axis = 0; axis < 9 && compiled.needs(EmitterBuilder.Need.AXES); axis += 3) {
                turn(batch.axes, axis, rows, n);
            }
            for (int i = 0; i < compiled.directions.size(); i++) {
                List<Column<float[]>> direction = compiled.directions.get(i);
                turn(
                        batch.column(direction.get(0)),
                        batch.column(direction.get(1)),
                        batch.column(direction.get(2)),
                        rows,
                        n);
            }
            gather(SCALE, rows, batch.scratch[0], n);
            FloatArrays.multiply(batch.scale, batch.scratch[0], n);
        }
        if (!newborn) {
            shift(batch.position, rows, n);
        }
        if (hasOrigins) {
            shift(batch.origin, rows, n);
        }
        if (compiled.inherits.contains(Follow.Trait.COLOR)) {
            for (int c = 0; c < 4; c++) {
                gather(COLOR + c, rows, batch.column(Columns.INHERITED_COLOR.get(c)), n);
            }
        }
        if (compiled.stored.has(Columns.INHERITED_SPIN)) {
            float[] spin = batch.column(Columns.INHERITED_SPIN);
            FloatArrays.addScaled(batch.rotation, spin, -1, n);
            gather(SPIN, rows, spin, n);
            FloatArrays.add(batch.rotation, spin, n);
        }
    }

    private void gather(int part, int[] rows, float[] out, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (float) numbers[ROW * rows[i] + part];
        }
    }

    private void shift(float[][] points, int[] rows, int n) {
        float[] xs = points[0], ys = points[1], zs = points[2], all = origins;
        for (int i = 0; i < n; i++) {
            int at = 3 * rows[i];
            xs[i] += all[at];
            ys[i] += all[at + 1];
            zs[i] += all[at + 2];
        }
    }

    private void turn(float[][] vectors, int first, int[] rows, int n) {
        turn(vectors[first], vectors[first + 1], vectors[first + 2], rows, n);
    }

    private void turn(float[] xs, float[] ys, float[] zs, int[] rows, int n) {
        double[] all = numbers;
        for (int i = 0; i < n; i++) {
            int at = ROW * rows[i];
            double x = xs[i], y = ys[i], z = zs[i];
            xs[i] = (float) (all[at] * x + all[at + 3] * y + all[at + 6] * z);
            ys[i] = (float) (all[at + 1] * x + all[at + 4] * y + all[at + 7] * z);
            zs[i] = (float) (all[at + 2] * x + all[at + 5] * y + all[at + 8] * z);
        }
    }
}
