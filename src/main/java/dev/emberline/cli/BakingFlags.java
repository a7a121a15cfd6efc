package dev.emberline.cli;

import dev.emberline.format.EffectWriter;
import dev.emberline.math.Vec2;
import dev.emberline.model.Baking;
import dev.emberline.model.Staging;
import dev.emberline.param.Kind;
import dev.emberline.param.Names;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The flags of {@code export} that replace the settings kept with an effect. Most are made from the settings' descriptors. */
final class BakingFlags {
    /** The settings that the command or the flags below set, since they are spelled otherwise or go together. */
    private static final Set<Param<Baking, ?>> BY_HAND = Set.of(
            Baking.FORMAT,
            Baking.WIDTH,
            Baking.HEIGHT,
            Baking.VIEW,
            Baking.ORBIT,
            Baking.CENTER,
            Baking.WORLD_HEIGHT,
            Baking.BACKGROUND,
            Baking.COLOR);

    private static final List<Param<Baking, ?>> DERIVED = Baking.SECTION.params().stream()
            .filter(param -> !BY_HAND.contains(param))
            .toList();

    @Option(names = "--size", paramLabel = "WxH", description = "One frame's pixels (default: 256x256).")
    private @Nullable String size;

    @Mixin
    private ViewFlags view = new ViewFlags();

    @Option(
            names = "--orbit",
            paramLabel = "YAW,PITCH",
            description = "The 3D view, from these angles in degrees (default: 30,20).")
    private @Nullable String orbit;

    @Option(
            names = "--background",
            paramLabel = "#rrggbb|transparent",
            description = "Default: transparent, but for a GIF the effect's stage.")
    private @Nullable String background;

    /** What one flag sets. */
    record Given<T>(String flag, Param<Baking, T> param, T value) {
        Settings<Baking> applyTo(Settings<Baking> settings) {
            return settings.with(param, value);
        }

        Optional<String> problem() {
            return param.problem(value).map(cause -> flag + " " + cause);
        }
    }

    /** Gives a command a flag for each setting that is one number, switch or choice. */
    static final class Derived implements IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            DERIVED.forEach(param -> command.addOption(option(param)));
            return command;
        }
    }

    private static String flag(Param<?, ?> param) {
        return "--" + param.key().replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
    }

    private static <T> OptionSpec option(Param<Baking, T> param) {
        String initial = EffectWriter.value(param.kind(), param.defaultValue()).replace("\"", "");
        String facts = Stream.of(
                        param.limits().describe(), param.unit(), initial.isEmpty() ? "" : "default: " + initial)
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining("; "));
        OptionSpec.Builder option = OptionSpec.builder(flag(param))
                .description((param.help() + (facts.isEmpty() ? "" : " (" + facts + ")")).replace("%", "%%"));
        Kind<?> kind = param.kind() instanceof Kind.Maybe<?> maybe ? maybe.inner() : param.kind();
        if (kind instanceof Kind.Choice<?> choice) {
            option.type(String.class)
                    .paramLabel(choice.options().stream().map(Names::key).collect(Collectors.joining("|")));
        } else if (kind instanceof Kind.Flag) {
            option.type(Boolean.class).negatable(true);
        } else {
            option.type(kind instanceof Kind.Whole ? Integer.class : Double.class)
                    .paramLabel("N");
        }
        return option.build();
    }

    /** The flags that were given. One with a wrong value is refused as wrong usage. */
    List<Given<?>> given(EffectCommand command) {
        List<Given<?>> all = new ArrayList<>();
        if (size != null) {
            int[] sides = command.size(size, (int) Baking.WIDTH.limits().max());
            all.add(new Given<>("--size", Baking.WIDTH, sides[0]));
            all.add(new Given<>("--size", Baking.HEIGHT, sides[1]));
        }
        if (orbit != null) {
            double[] angles = command.numbers("--orbit", orbit, ",", "YAW,PITCH");
            all.add(new Given<>("--orbit", Baking.VIEW, Optional.of(Staging.View.ORBIT)));
            all.add(new Given<>("--orbit", Baking.ORBIT, new Vec2(angles[0], angles[1])));
        }
        view.view(command).ifPresent(value -> all.add(new Given<>("--view", Baking.VIEW, Optional.of(value))));
        view.center(command).ifPresent(value -> all.add(new Given<>("--center", Baking.CENTER, Optional.of(value))));
        view.height(command)
                .ifPresent(value -> all.add(new Given<>("--height", Baking.WORLD_HEIGHT, Optional.of(value))));
        if (background != null) {
            all.add(new Given<>("--background", Baking.BACKGROUND, Baking.Background.COLOR));
            all.add(new Given<>("--background", Baking.COLOR, command.color(background)));
        }
        DERIVED.forEach(param -> given(command, param).ifPresent(all::add));
        all.forEach(each -> each.problem().ifPresent(problem -> {
            throw command.misuse(problem);
        }));
        return all;
    }

    @SuppressWarnings("unchecked") // option() gave the flag the type of the parameter's kind
    private static <T> Optional<Given<T>> given(EffectCommand command, Param<Baking, T> param) {
        return command.valueOf(flag(param))
                .map(value -> param.kind() instanceof Kind.Choice<?> choice
                        ? command.choice(flag(param), value.toString(), choice.options())
                        : value)
                .map(value -> new Given<>(
                        flag(param), param, (T) (param.kind() instanceof Kind.Maybe<?> ? Optional.of(value) : value)));
    }
}
