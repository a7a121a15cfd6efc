package dev.emberline.core.geometry;

import dev.emberline.core.math.Trig;
import java.util.stream.IntStream;

/**
 * The sine and cosine of one angle, within 1e-11. It takes the nearest of 256 angles from a table and turns on by the rest,
 * whose series is short. Two whole series would cost as much as all the rest of a quad.
 */
final class Angle {
    private static final int STEPS = 256;
    private static final double[] SINES = IntStream.range(0, STEPS)
            .mapToDouble(step -> Trig.sinTurns((double) step / STEPS))
            .toArray();

    double sin, cos;

    void set(float degrees) {
        double steps = degrees * (STEPS / 360.0), nearest = Math.rint(steps);
        double rest = (steps - nearest) * (Trig.TURN / STEPS), squared = rest * rest;
        double restSin = rest - rest * squared * (1 / 6.0), restCos = 1 - squared * (0.5 - squared * (1 / 24.0));
        int step = (int) (long) nearest;
        double stepSin = SINES[step & (STEPS - 1)], stepCos = SINES[(step + STEPS / 4) & (STEPS - 1)];
        sin = stepSin * restCos + stepCos * restSin;
        cos = stepCos * restCos - stepSin * restSin;
    }
}
