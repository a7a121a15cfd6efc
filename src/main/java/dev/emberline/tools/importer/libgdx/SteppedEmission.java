package dev.emberline.tools.importer.libgdx;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.value.Scalar;
import java.util.TreeMap;

/**
 * Simulates one cycle of libGDX's emission at 60 Hz, with average random values. It finds how much of the rate is lost to
 * rounding to whole milliseconds, and the bursts that the backlog and the minimum count cause.
 */
final class SteppedEmission {
    /** Only the first minute of a longer cycle is simulated. */
    private static final int MOST_STEPS = 3600;

    /** How many evenly spaced lifetimes are sampled from a random range. */
    private static final int LIVES = 8;

    /** The births by which the minimum count is kept, by step. The first particle is among them. */
    final TreeMap<Integer, Double> topUps = new TreeMap<>();

    /** The births that make up for time at a rate of 0, by step. */
    final TreeMap<Integer, Double> backlogs = new TreeMap<>();

    /** The share of the nominal rate that is born. */
    final double yield;

    /**
     * Runs the cycle.
     *
     * @param rate particles a second, over the cycle
     * @param life seconds, over the cycle
     */
    SteppedEmission(EmitterTiming timing, Scalar rate, Scalar life, int least, int most) {
        int steps = Math.min(MOST_STEPS, timing.steps());
        CubicSpline slowest = CubicSpline.of(rate.low()), fastest = CubicSpline.of(rate.high());
        CubicSpline shortest = CubicSpline.of(life.low()), longest = CubicSpline.of(life.high());
        double[] deaths = new double[steps + 1];
        double alive = 0, nominal = 0, real = 0, backlog = 0, idle = 0;
        for (int step = 0; step < steps; step++) {
            double phase = Math.min(1, (step + 1) * EmitterTiming.STEP / timing.duration());
            double perSecond = Math.max(0, (slowest.value(phase) + fastest.value(phase)) / 2);
            backlog += (step + 1) * 1000 / 60 - step * 1000 / 60;
            double spawned = Math.floor(backlog * perSecond / 1000), extra = 0;
            if (perSecond == 0) {
                idle += EmitterTiming.STEP;
            } else if (spawned > 0) {
                backlog = Math.floor(Math.max(0, backlog - spawned * 1000 / perSecond));
                extra = Math.min(spawned, idle * perSecond);
                idle = 0;
            }
            nominal += perSecond * EmitterTiming.STEP;
            real += spawned - extra;
            spawned = Math.min(spawned, most - alive);
            double topUp = Math.min(most - alive - spawned, Math.max(step == 0 ? 1 : 0, least - alive - spawned));
            if (extra >= 1) {
                backlogs.put(step, extra);
            }
            if (topUp > 1e-6) {
                topUps.put(step, topUp);
            }
            for (int i = 0; i < LIVES; i++) {
                double lived = Numbers.mix(shortest.value(phase), longest.value(phase), (i + 0.5) / LIVES)
                        / EmitterTiming.STEP;
                deaths[(int) Math.min(steps, step + Math.max(0, Math.ceil(lived - 1e-6) - 1))] +=
                        (spawned + topUp) / LIVES;
            }
            alive += spawned + topUp - deaths[step];
        }
        // What is left in the backlog is part of the next particle.
        real += Math.min(1, backlog * Math.max(0, slowest.value(1) + fastest.value(1)) / 2000);
        yield = nominal < 10 ? 1 : Numbers.round(real / nominal, 2);
    }
}
