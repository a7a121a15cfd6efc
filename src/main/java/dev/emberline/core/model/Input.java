package dev.emberline.core.model;

import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import java.util.List;

/** A named number that a game sets, and that multiplies the parameters that the designer picked. */
public final class Input {
    /** One parameter that an input multiplies. */
    public static final class Target {
        public static final Param<Target, String> EMITTER =
                Param.text("emitter", Kind.Text.Role.EMITTER, "").help("The emitter's name.");
        public static final Param<Target, String> PARAMETER = Param.text(
                        "parameter", Kind.Text.Role.PARAMETER, "emission/rateOverTime")
                .help("The module and key of a scalar.");

        public static final Section<Target> SECTION =
                new Section<>("inputs/targets", "Target", List.of(EMITTER, PARAMETER));

        private Target() {}
    }

    public static final Param<Input, String> NAME =
            Param.text("name", Kind.Text.Role.PLAIN, "intensity").help("What the game calls it.");
    public static final Param<Input, Double> DEFAULT =
            Param.number("default", 1).range(0, 1000).help("Its value until the game sets it.");
    public static final Param<Input, Double> MIN =
            Param.number("min", 0).range(0, 1000).help("Lower values count as this.");
    public static final Param<Input, Double> MAX =
            Param.number("max", 1).range(0, 1000).help("Higher values count as this.");
    public static final Param<Input, List<Settings<Target>>> TARGETS =
            Param.list("targets", Target.SECTION).help("The parameters that it multiplies.");

    public static final Section<Input> SECTION =
            new Section<>("inputs", "Input", List.of(NAME, DEFAULT, MIN, MAX, TARGETS));

    private Input() {}

    /** An input's value until the game sets it. */
    public static double initial(Settings<Input> input) {
        return clamp(input, input.get(DEFAULT));
    }

    /** A value held within an input's range. */
    public static double clamp(Settings<Input> input, double value) {
        return Math.min(Math.max(value, input.get(MIN)), input.get(MAX));
    }
}
