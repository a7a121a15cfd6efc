package dev.emberline.sim;

import dev.emberline.math.Nanos;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Program;
import dev.emberline.param.Settings;

/**
 * Bounds the births that an emitter works through. A full pool bounds them by itself, unless particles die almost as soon
 * as they are born. An emitter that would then make more than {@link #MOST} a second, and replace its whole pool several
 * times a frame, emits that much less.
 */
final class Turnover {
    private static final double MOST = 1e6;
    private static final double MOST_POOLS = 240;

    private Turnover() {}

    /**
     * The emission, lowered if need be.
     *
     * @param life the seconds that a typical particle lives
     */
    static Settings<Emission> bounded(
            Settings<Emission> emission, Program program, int pool, double life, double[] inputs) {
        double most = Math.max(MOST, MOST_POOLS * pool);
        double demand = Math.max(
                        program.sampler(emission, Emission.RATE_OVER_TIME).max(inputs),
                        program.sampler(emission, Emission.RATE_OVER_DISTANCE).max(inputs))
                + emission.get(Emission.BURSTS).stream()
                        .map(burst -> new Firings(burst, program))
                        .mapToDouble(burst -> Math.max(0, burst.size.max(inputs))
                                * (double) burst.count()
                                / Nanos.seconds(program.cycle()))
                        .sum();
        if (demand <= most || pool <= most * life) {
            return emission;
        }
        return Emission.thinned(emission, most / demand);
    }
}
