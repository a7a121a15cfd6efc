package dev.emberline.core.pool;

import java.util.function.IntPredicate;

/**
 * Closes up the rows of a block that are not removed, and keeps their order. Few rows are removed, so copying the whole runs
 * between them beats a copy that branches on each row.
 */
public final class Compaction {
    /** Where each run of kept rows starts and ends. */
    private final int[] starts = new int[ParticleBatch.SIZE + 1];

    private final int[] ends = new int[ParticleBatch.SIZE + 1];
    private int runs;
    private int first;
    private int kept;

    /** Starts on a block of at most {@link ParticleBatch#SIZE} rows, with all of them kept. */
    public void begin(int start, int end) {
        first = starts[0] = start;
        ends[0] = end;
        runs = 1;
        kept = end - start;
    }

    /** Removes a row that lies after those removed so far. */
    public void remove(int row) {
        int last = runs - 1;
        if (starts[last] < row) {
            ends[runs] = ends[last];
            ends[last] = row;
            last = runs++;
        }
        starts[last] = row + 1;
        kept--;
    }

    public int kept() {
        return kept;
    }

    /** Moves the kept rows of a pool, so that they start at a row. */
    public void closeUp(ParticleArrays pool, int row) {
        if (runs > 1 || starts[0] != row) {
            for (Object array : pool.arrays) {
                copy(array, array, row);
            }
        }
    }

    /** Removes some of a pool's rows, of any number. */
    public void removeIf(ParticleArrays pool, IntPredicate isRemoved) {
        int count = 0;
        for (int start = 0; start < pool.count; start += ParticleBatch.SIZE) {
            int end = Math.min(pool.count, start + ParticleBatch.SIZE);
            begin(start, end);
            for (int row = start; row < end; row++) {
                if (isRemoved.test(row)) {
                    remove(row);
                }
            }
            closeUp(pool, count);
            count += kept;
        }
        pool.count = count;
    }

    /** Copies the kept rows of one array into another, or within one, so that they start at a row. */
    void copy(Object from, Object to, int row) {
        // Rows that move up go last run first, so that none is overwritten before it has moved.
        boolean up = row > first;
        int at = up ? row + kept : row;
        for (int i = 0; i < runs; i++) {
            int run = up ? runs - 1 - i : i, length = ends[run] - starts[run];
            ParticleArrays.copy(from, starts[run], to, up ? at - length : at, length);
            at += up ? -length : length;
        }
    }
}
