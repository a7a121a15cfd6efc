package dev.emberline.core.pool;

import dev.emberline.core.math.FloatArrays;

/**
 * Keeps slow motion alive far from the origin. At 100 km floats are 8 mm apart, so adding a tick's 3 mm to one adds nothing.
 *
 * <p>A far coordinate is therefore a float and a {@linkplain Columns#REMAINDER remainder}. While the kernels move a batch, each
 * such float is set aside as that particle's base, and they work on the small offset from it. A near coordinate is left
 * alone, so no particle's bits depend on which others share its batch.
 */
public final class FarPositions {
    /** From here on, floats are 8 µm or more apart. */
    private static final float FAR = 64;

    private final ParticleBatch batch;
    private final float[][] remainder;
    private final float[][] remainderBefore = new float[3][ParticleBatch.SIZE];
    private final float[][] base = new float[3][ParticleBatch.SIZE];
    private final float[][] origin = new float[3][ParticleBatch.SIZE];

    /** For each axis, whether any coordinate of the present step is far. */
    private final boolean[] isFar = new boolean[3];

    FarPositions(ParticleBatch batch) {
        this.batch = batch;
        remainder = Columns.REMAINDER.stream().map(batch::column).toArray(float[][]::new);
    }

    /** Makes the positions, the positions before and the origins relative to their bases. */
    public void enter() {
        // The search cannot be vectorised, so one of the sums comes first, and nearly always stands for all three.
        float[] sums = batch.spare[0], xs = batch.position[0], ys = batch.position[1], zs = batch.position[2];
        for (int i = 0, n = batch.n; i < n; i++) {
            sums[i] = Math.abs(xs[i]) + Math.abs(ys[i]) + Math.abs(zs[i]);
        }
        boolean mayBeFar = FloatArrays.firstNotBelow(sums, FAR, 0, batch.n) < batch.n;
        for (int c = 0; c < 3; c++) {
            isFar[c] = mayBeFar && anyFar(batch.position[c], batch.n);
            if (isFar[c]) {
                enter(c);
            }
        }
    }

    private void enter(int c) {
        FloatArrays.copy(remainderBefore[c], remainder[c], batch.n);
        FloatArrays.copy(origin[c], batch.origin[c], batch.n);
        for (int i = 0; i < batch.n; i++) {
            base[c][i] = Math.abs(batch.position[c][i]) < FAR ? 0 : batch.position[c][i];
            if (base[c][i] != 0) {
                batch.position[c][i] = batch.positionBefore[c][i] = remainder[c][i];
                batch.origin[c][i] -= base[c][i];
            }
        }
    }

    /** Goes back to simulation space. */
    public void leave() {
        for (int c = 0; c < 3; c++) {
            if (isFar[c]) {
                leave(c);
            }
        }
    }

    private void leave(int c) {
        FloatArrays.copy(batch.origin[c], origin[c], batch.n);
        for (int i = 0; i < batch.n; i++) {
            if (base[c][i] != 0) {
                batch.positionBefore[c][i] = base[c][i];
                set(c, i, (double) base[c][i] + batch.position[c][i]);
            }
        }
    }

    /** Between {@link #enter} and {@link #leave}: takes one component of some places to simulation space. */
    void addBases(int c, float[] places) {
        if (isFar[c]) {
            FloatArrays.add(places, base[c], batch.n);
        }
    }

    /** After {@link #leave}: a coordinate in full. */
    public double get(int c, int i) {
        return (double) batch.position[c][i] + remainder[c][i];
    }

    /** As {@link #get}, at the start of the span. */
    public double before(int c, int i) {
        return (double) batch.positionBefore[c][i] + (isFar[c] ? remainderBefore[c][i] : 0);
    }

    public void set(int c, int i, double coordinate) {
        float rounded = (float) coordinate;
        batch.position[c][i] = rounded;
        remainder[c][i] = Math.abs(rounded) < FAR ? 0 : (float) (coordinate - rounded);
    }

    private static boolean anyFar(float[] coordinates, int n) {
        for (int i = 0; i < n; i++) {
            if (Math.abs(coordinates[i]) >= FAR) {
                return true;
            }
        }
        return false;
    }
}
