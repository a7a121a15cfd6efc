package dev.emberline.modules;

import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.value.Scalar;
import java.util.List;

/** A number of particles born at one instant of every cycle, and perhaps again at intervals. */
public final class Burst {
    public static final Param<Burst, Double> TIME =
            Param.number("time", 0).unit("s").atLeast(0).help("When in the cycle it first fires.");
    public static final Param<Burst, Scalar> COUNT =
            Param.scalar("count", 30).atLeast(0).help("Particles in each firing, rounded to the nearest whole number.");
    public static final Param<Burst, Integer> CYCLES = Param.integer("cycles", 1)
            .label("Repeats")
            .range(0, 1_000_000)
            .help("How many times it fires; 0 is until the cycle ends.");
    public static final Param<Burst, Double> INTERVAL =
            Param.number("interval", 0.01).unit("s").atLeast(0).help("The time between firings.");
    public static final Param<Burst, Double> PROBABILITY =
            Param.number("probability", 1).label("Chance").range(0, 1).help("The chance that each firing happens.");
    public static final Param<Burst, Boolean> ONCE = Param.flag("once", false)
            .label("First cycle only")
            .help("Fire in the first cycle alone: the puff that starts a looping effect.");

    static final Section<Burst> SECTION =
            new Section<>("emission/bursts", "Burst", List.of(TIME, COUNT, CYCLES, INTERVAL, PROBABILITY, ONCE));

    private Burst() {}
}
