package dev.emberline.modules;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Scalar;
import java.util.List;

/** When particles are born. The simulation's birth schedule reads these settings; there is no kernel. */
public final class Emission {
    public static final Param<Emission, Scalar> RATE_OVER_TIME = Param.scalar("rateOverTime", 10)
            .unit("/s")
            .help("Particles a second. A random rate is drawn once a cycle; a negative one counts as 0.");
    public static final Param<Emission, Scalar> RATE_OVER_DISTANCE =
            Param.scalar("rateOverDistance", 0).unit("/m").help("Particles for each metre that the emitter travels.");
    public static final Param<Emission, List<Settings<Burst>>> BURSTS =
            Param.list("bursts", Burst.SECTION).help("Many particles at one instant, in every cycle.");

    static final ModuleType<Emission> TYPE = new ModuleType<>(
            "emission",
            "When particles are born. Curves here run over the cycle.",
            List.of(RATE_OVER_TIME, RATE_OVER_DISTANCE, BURSTS),
            Emission::compile);

    private Emission() {}

    /** An emission that makes a share of the births. A burst gets smaller until it is down to one particle, and from there on rarer. */
    public static Settings<Emission> thinned(Settings<Emission> emission, double share) {
        return emission.with(RATE_OVER_TIME, emission.get(RATE_OVER_TIME).times(share))
                .with(RATE_OVER_DISTANCE, emission.get(RATE_OVER_DISTANCE).times(share))
                .with(
                        BURSTS,
                        emission.get(BURSTS).stream()
                                .map(burst -> thinnedBurst(burst, share))
                                .collect(Lists.immutable()));
    }

    private static Settings<Burst> thinnedBurst(Settings<Burst> burst, double share) {
        Scalar count = burst.get(Burst.COUNT);
        double most = Math.max(
                CubicSpline.of(count.low()).max(), CubicSpline.of(count.high()).max());
        double smaller = Math.max(share, 1 / Math.max(1, most));
        return burst.with(Burst.COUNT, count.times(smaller))
                .with(Burst.PROBABILITY, burst.get(Burst.PROBABILITY) * (share / smaller));
    }

    private static void compile(Settings<Emission> emission, EmitterBuilder builder) {
        if (!builder.sampler(emission, RATE_OVER_DISTANCE).isZero()) {
            builder.breaks(RATE_OVER_DISTANCE, "births depend on the path that the effect travels", "Set it to 0");
        }
    }
}
