package dev.emberline.modules;

import dev.emberline.param.Param;
import dev.emberline.param.Settings;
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

    private static void compile(Settings<Emission> emission, Program program) {
        if (!program.sampler(emission, RATE_OVER_DISTANCE).isZero()) {
            program.breaks(RATE_OVER_DISTANCE, "births depend on the path that the effect travels", "Set it to 0");
        }
    }
}
