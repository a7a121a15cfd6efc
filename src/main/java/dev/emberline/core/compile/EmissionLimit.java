package dev.emberline.core.compile;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Emission;

/**
 * Bounds the births that an emitter works through. A full pool bounds them by itself, unless particles die almost as soon
 * as they are born. An emitter that would then make more than {@link #MOST} a second, and replace its whole pool several
 * times a frame, emits that much less.
 */
final class EmissionLimit {
    private static final double MOST = 1e6;
    private static final double MOST_POOLS = 240;

    private EmissionLimit() {}

    /**
     * The emission, lowered if need be.
     *
     * @param life the seconds that a typical particle lives
     */
    static Settings<Emission> bounded(
            Settings<Emission> emission, EmitterBuilder builder, int pool, double life, double[] inputs) {
        double most = Math.max(MOST, MOST_POOLS * pool);
        double demand = Math.max(
                        builder.sampler(emission, Emission.RATE_OVER_TIME).max(inputs),
                        builder.sampler(emission, Emission.RATE_OVER_DISTANCE).max(inputs))
                + emission.get(Emission.BURSTS).stream()
                        .map(burst -> new BurstTimes(burst, builder))
                        .mapToDouble(burst -> Math.max(0, burst.size.max(inputs))
                                * (double) burst.count()
                                / Nanos.seconds(builder.cycle()))
                        .reduce(0, Double::sum);
        if (demand <= most || pool <= most * life) {
            return emission;
        }
        return Emission.thinned(emission, most / demand);
    }
}
