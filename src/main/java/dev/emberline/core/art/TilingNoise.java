package dev.emberline.core.art;

import dev.emberline.core.math.Numbers;
import dev.emberline.math.Vec2;

/** Noises that repeat over −1..1 on both axes, with some whole number of features along each. */
final class TilingNoise {
    private static final int SIDE = 64;

    /** A random point of the unit square for each cell of a lattice. */
    private static final float[] POINTS = new float[2 * SIDE * SIDE];

    static {
        for (int i = 0; i < POINTS.length; i++) {
            POINTS[i] = (float) Distances.chance(i, 11);
        }
    }

    private TilingNoise() {}

    private static int cell(int column, int row, int across, int down) {
        return 2
                * ((Math.floorMod(column, across) + 5 * across) % SIDE
                        + SIDE * ((Math.floorMod(row, down) + 3 * down) % SIDE));
    }

    /** Gradient noise, within about −½..½. */
    static double smooth(double x, double y, int across, int down) {
        double u = (x + 1) / 2 * across, v = (y + 1) / 2 * down, sum = 0;
        int column = (int) Math.floor(u), row = (int) Math.floor(v);
        for (int corner = 0; corner < 4; corner++) {
            double dx = u - column - (corner & 1), dy = v - row - (corner >> 1);
            int at = cell(column + (corner & 1), row + (corner >> 1), across, down);
            sum += Numbers.smoothstep(1, 0, Math.abs(dx))
                    * Numbers.smoothstep(1, 0, Math.abs(dy))
                    * (dx * (2 * POINTS[at] - 1) + dy * (2 * POINTS[at + 1] - 1));
        }
        return sum;
    }

    /** Some octaves of {@link #smooth}, each half as strong as the last. */
    static double rough(double x, double y, int across, int down, int octaves) {
        double sum = 0;
        for (int octave = 0; octave < octaves; octave++) {
            sum += smooth(x + 0.37 * octave, y + 0.21 * octave, across << octave, down << octave) / (1 << octave);
        }
        return sum;
    }

    /** The distances, in cells, to the nearest of some scattered points and to the next. */
    static Vec2 nearest(double x, double y, int cells) {
        double u = (x + 1) / 2 * cells, v = (y + 1) / 2 * cells, first = 9, second = 9;
        for (int near = 0; near < 9; near++) {
            int column = (int) Math.floor(u) + near % 3 - 1,
                    row = (int) Math.floor(v) + near / 3 - 1,
                    at = cell(column, row, cells, cells);
            double distance =
                    Distances.radius(column + 0.1 + 0.8 * POINTS[at] - u, row + 0.1 + 0.8 * POINTS[at + 1] - v);
            second = Math.min(second, Math.max(first, distance));
            first = Math.min(first, distance);
        }
        return new Vec2(first, second);
    }
}
