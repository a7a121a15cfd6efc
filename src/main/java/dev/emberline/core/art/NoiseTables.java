package dev.emberline.core.art;

import static dev.emberline.core.math.Numbers.mix;
import static dev.emberline.core.math.Numbers.smoothstep;

/** Noise for the built-in textures. It is read from small tables, because the first frame waits for the painting. */
final class NoiseTables {
    private static final int SIDE = 128;

    /** The table of billows holds this many across. */
    private static final int BILLOWS = 4;

    private static final float[] RANDOM = new float[SIDE * SIDE];
    private static final float[] DOMES = new float[SIDE * SIDE];

    static {
        for (int i = 0; i < SIDE * SIDE; i++) {
            int row = i / SIDE;
            RANDOM[i] = (float) Distances.chance(i, 0);
            DOMES[i] = (float) dome((double) (i % SIDE) * BILLOWS / SIDE, (double) row * BILLOWS / SIDE);
        }
    }

    private NoiseTables() {}

    /** Smooth noise in 0..1 with features about 1 apart. Along y it repeats after {@code period}, a power of two. */
    static double smooth(double x, double y, int period) {
        int column = (int) Math.floor(x), row = (int) Math.floor(y);
        return between(RANDOM, column, row, smoothstep(0, 1, x - column), smoothstep(0, 1, y - row), period);
    }

    /** Three octaves of {@link #smooth}. */
    static double rough(double x, double y, int period) {
        return (4 * smooth(x, y, period)
                        + 2 * smooth(2 * x + 9.3, 2 * y + 0.4, 2 * period)
                        + smooth(4 * x + 31.7, 4 * y + 0.7, 4 * period))
                / 7;
    }

    /** Round heaps about 1 apart with creases between them, in 0..1. */
    static double billows(double x, double y) {
        double u = x * SIDE / BILLOWS, v = y * SIDE / BILLOWS;
        int column = (int) Math.floor(u), row = (int) Math.floor(v);
        return between(DOMES, column, row, u - column, v - row, SIDE);
    }

    private static double between(float[] table, int column, int row, double u, double v, int period) {
        int left = column & (SIDE - 1), right = (column + 1) & (SIDE - 1);
        int low = (row & (period - 1)) * SIDE, high = ((row + 1) & (period - 1)) * SIDE;
        return mix(mix(table[low + left], table[low + right], u), mix(table[high + left], table[high + right], u), v);
    }

    /** 1 less the squared distance to the nearest of some scattered points, one to a cell. */
    private static double dome(double x, double y) {
        double least = 1;
        for (int column = (int) x - 1; column <= (int) x + 1; column++) {
            for (int row = (int) y - 1; row <= (int) y + 1; row++) {
                int cell = (column & (BILLOWS - 1)) + BILLOWS * (row & (BILLOWS - 1));
                double dx = column + Distances.chance(cell, 1) - x, dy = row + Distances.chance(cell, 2) - y;
                least = Math.min(least, dx * dx + dy * dy);
            }
        }
        return 1 - least;
    }
}
