package dev.emberline.core.model;

import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Beam;
import dev.emberline.modules.Modules;
import java.util.List;
import java.util.stream.IntStream;

/** A named value that a game sets, and that changes the parameters that the designer picked. */
public final class Input {
    /** How many numbers an instance keeps for each. */
    public static final int NUMBERS = 4;

    /** One parameter that an input changes. */
    public static final class Target {
        public static final Param<Target, String> EMITTER =
                Param.text("emitter", Kind.Text.Role.EMITTER, "").help("The emitter's name.");
        public static final Param<Target, String> PARAMETER = Param.text(
                        "parameter", Kind.Text.Role.PARAMETER, "emission/rateOverTime")
                .help("The module and key of a scalar, a colour or a point.");
        public static final Section<Target> SECTION =
                new Section<>("inputs/targets", "Target", List.of(EMITTER, PARAMETER));

        private Target() {}
    }

    public static final Param<Input, String> NAME =
            Param.text("name", Kind.Text.Role.PLAIN, "intensity").help("What the game calls it.");
    public static final Param<Input, InputValue.Type> TYPE = Param.choice("type", InputValue.Type.NUMBER)
            .help("A number multiplies scalars, and a colour colours. A point places beam targets and field centres.");
    public static final Param<Input, InputValue> DEFAULT = Param.input("default")
            .range(0, 1000)
            .help("Its value until the game sets it. Without one, a colour is white and a point the origin.");
    public static final Param<Input, Double> MIN = Param.number("min", 0)
            .range(0, 1000)
            .when(TYPE, InputValue.Type.NUMBER::equals)
            .help("Lower values count as this.");
    public static final Param<Input, Double> MAX = Param.number("max", 1)
            .range(0, 1000)
            .when(TYPE, InputValue.Type.NUMBER::equals)
            .help("Higher values count as this.");
    public static final Param<Input, String> GROUP = Param.text("group", Kind.Text.Role.GROUP, "")
            .when(TYPE, InputValue.Type.POINT::equals)
            .help("The group that a point is measured in. Without one, that is the effect.");
    public static final Param<Input, List<Settings<Target>>> TARGETS =
            Param.list("targets", Target.SECTION).help("The parameters that it changes.");
    public static final Section<Input> SECTION =
            new Section<>("inputs", "Input", List.of(NAME, TYPE, DEFAULT, MIN, MAX, GROUP, TARGETS));

    private Input() {}

    /** An input's value until the game sets it. */
    public static InputValue initial(Settings<Input> input) {
        return fit(input, input.get(DEFAULT));
    }

    /** A value as an input holds it. A number is held within its range, and a value of another type has no effect. */
    public static InputValue fit(Settings<Input> input, InputValue value) {
        InputValue typed = value.type() == input.get(TYPE) ? value : InputValue.neutral(input.get(TYPE));
        return typed instanceof InputValue.Amount amount ? new InputValue.Amount(clamp(input, amount.value())) : typed;
    }

    /** A number held within an input's range. */
    public static double clamp(Settings<Input> input, double value) {
        return Math.min(Math.max(value, input.get(MIN)), input.get(MAX));
    }

    /** The inputs that a name stands for: the one that has it, or else all that nested effects call by it. */
    public static int[] called(List<Settings<Input>> inputs, String name) {
        int[] exact = IntStream.range(0, inputs.size())
                .filter(i -> inputs.get(i).get(NAME).equals(name))
                .toArray();
        return exact.length > 0
                ? exact
                : IntStream.range(0, inputs.size())
                        .filter(i -> inputs.get(i).get(NAME).endsWith("/" + name))
                        .toArray();
    }

    /** Such as "a colour", for messages. */
    public static String describe(InputValue.Type type) {
        return switch (type) {
            case NUMBER -> "a number";
            case COLOR -> "a colour";
            case POINT -> "a point";
        };
    }

    /** Whether a target is simulated, so that changing its input during play invalidates its emitter. Colours and beams are only drawn. */
    public static boolean isSimulated(Settings<Input> input, Settings<Target> target) {
        return input.get(TYPE) != InputValue.Type.COLOR
                && !target.get(Target.PARAMETER)
                        .startsWith(Modules.owner(Beam.TARGET).key() + "/");
    }
}
