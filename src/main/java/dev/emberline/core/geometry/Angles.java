package dev.emberline.core.geometry;

import dev.emberline.core.math.Trig;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.ParticleRows;
import java.util.stream.IntStream;

/**
 * The sines and cosines of some rows' angles, from index 0 on and within 1e-11. Each takes the nearest of 256 angles from a table and turns on by
 * the rest, whose series is short. Two whole series would cost as much as all the rest of a quad.
 */
final class Angles {
    private static final int STEPS = 256;
    private static final double[] TABLE = IntStream.range(0, STEPS)
            .mapToDouble(step -> Trig.sinTurns((double) step / STEPS))
            .toArray();

    double[] sines = {}, cosines = {};

    void reserve(int count) {
        if (sines.length < count) {
            sines = new double[count];
            cosines = new double[count];
        }
    }

    void set(ParticleRows rows, Column<float[]> column) {
        float[] degrees = rows.column(column);
        int count = rows.count(), from = rows.from;
        reserve(degrees.length);
        double[] sin = sines, cos = cosines;
        // Widening has its own loop: on x86 it waits for whatever last used its register, which would chain the angles.
        for (int i = 0; i < count; i++) {
            sin[i] = degrees[from + i];
        }
        for (int i = 0; i < count; i++) {
            // Adding 1.5 × 2⁵² rounds to a whole number and leaves that in the low bits, without the checks of a cast.
            double steps = sin[i] * (STEPS / 360.0), biased = steps + 0x1.8p52;
            double rest = (steps - (biased - 0x1.8p52)) * (Trig.TURN / STEPS), squared = rest * rest;
            double restSin = rest - rest * squared * (1 / 6.0), restCos = 1 - squared * (0.5 - squared * (1 / 24.0));
            int step = (int) Double.doubleToRawLongBits(biased);
            double stepSin = TABLE[step & (STEPS - 1)], stepCos = TABLE[(step + STEPS / 4) & (STEPS - 1)];
            sin[i] = stepSin * restCos + stepCos * restSin;
            cos[i] = stepCos * restCos - stepSin * restSin;
        }
    }
}
