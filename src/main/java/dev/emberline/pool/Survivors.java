package dev.emberline.pool;

import dev.emberline.math.LongHeap;
import org.jspecify.annotations.Nullable;

/**
 * The runs of living particles in a block. Deaths are few, so copying whole runs beats a copy that branches on each
 * particle, and it keeps their order.
 */
final class Survivors {
    private final int[] starts = new int[Batch.SIZE / 2 + 1];
    private final int[] lengths = new int[Batch.SIZE / 2 + 1];
    private int runs;
    private int total;

    /** Finds those of {@code n} particles from {@code offset} that outlive the horizon, and notes the other deaths. */
    void find(long[] death, int offset, int n, long horizon, @Nullable LongHeap deaths) {
        runs = 0;
        total = 0;
        int start = offset, end = offset + n;
        for (int i = offset; i < end; i++) {
            if (death[i] <= horizon) {
                add(start, i);
                start = i + 1;
                if (deaths != null) {
                    deaths.push(death[i]);
                }
            }
        }
        add(start, end);
    }

    private void add(int start, int end) {
        if (end > start) {
            starts[runs] = start;
            lengths[runs++] = end - start;
            total += end - start;
        }
    }

    int total() {
        return total;
    }

    /** Packs the survivors of one array into another, or lower down in the same one. */
    void copy(Object from, Object to, int at) {
        // With the array's type known, the JIT calls a bare memory move; with Object it checks types on every run.
        if (from instanceof float[] floats) {
            float[] target = (float[]) to;
            for (int run = 0; run < runs; at += lengths[run++]) {
                System.arraycopy(floats, starts[run], target, at, lengths[run]);
            }
        } else if (from instanceof long[] longs) {
            long[] target = (long[]) to;
            for (int run = 0; run < runs; at += lengths[run++]) {
                System.arraycopy(longs, starts[run], target, at, lengths[run]);
            }
        } else {
            for (int run = 0; run < runs; at += lengths[run++]) {
                System.arraycopy(from, starts[run], to, at, lengths[run]);
            }
        }
    }
}
