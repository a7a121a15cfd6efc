package dev.emberline.tools.cli;

import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec2;
import dev.emberline.tools.file.EffectWriter;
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
final class ExportFlags {
    /** The settings that the command or the flags below set, since they are spelled otherwise or go together. */
    private static final Set<Param<ExportSettings, ?>> SPECIAL = Set.of(
            ExportSettings.FORMAT,
            ExportSettings.FIT,
            ExportSettings.WIDTH,
            ExportSettings.HEIGHT,
            ExportSettings.VIEW,
            ExportSettings.ORBIT,
            ExportSettings.CENTER,
            ExportSettings.WORLD_HEIGHT,
            ExportSettings.BACKGROUND,
            ExportSettings.COLOR);

    private static final List<Param<ExportSettings, ?>> DERIVED = ExportSettings.SECTION.params().stream()
            .filter(param -> !SPECIAL.contains(param))
            .toList();

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "One frame's pixels (default: 256x256, or for pixel art what fits).")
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
    record Given<T>(String flag, Param<ExportSettings, T> param, T value) {
        Settings<ExportSettings> applyTo(Settings<ExportSettings> settings) {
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

    private static <T> OptionSpec option(Param<ExportSettings, T> param) {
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
            int[] sides = command.size(size, (int) ExportSettings.WIDTH.limits().max());
            all.add(new Given<>("--size", ExportSettings.FIT, false));
            all.add(new Given<>("--size", ExportSettings.WIDTH, sides[0]));
            all.add(new Given<>("--size", ExportSettings.HEIGHT, sides[1]));
        }
        if (orbit != null) {
            double[] angles = command.numbers("--orbit", orbit, ",", "YAW,PITCH");
            all.add(new Given<>("--orbit", ExportSettings.VIEW, Optional.of(StageSettings.View.ORBIT)));
            all.add(new Given<>("--orbit", ExportSettings.ORBIT, new Vec2(angles[0], angles[1])));
        }
        view.view(command).ifPresent(value -> all.add(new Given<>("--view", ExportSettings.VIEW, Optional.of(value))));
        view.center(command)
                .ifPresent(value -> all.add(new Given<>("--center", ExportSettings.CENTER, Optional.of(value))));
        view.height(command)
                .ifPresent(value -> all.add(new Given<>("--height", ExportSettings.WORLD_HEIGHT, Optional.of(value))));
        if (background != null) {
            all.add(new Given<>("--background", ExportSettings.BACKGROUND, ExportSettings.Background.COLOR));
            all.add(new Given<>("--background", ExportSettings.COLOR, command.color(background)));
        }
        DERIVED.forEach(param -> given(command, param).ifPresent(all::add));
        all.forEach(each -> each.problem().ifPresent(problem -> {
            throw command.misuse(problem);
        }));
        return all;
    }

    @SuppressWarnings("unchecked") // option() gave the flag the type of the parameter's kind
    private static <T> Optional<Given<T>> given(EffectCommand command, Param<ExportSettings, T> param) {
        return command.valueOf(flag(param))
                .map(value -> param.kind() instanceof Kind.Choice<?> choice
                        ? command.choice(flag(param), value.toString(), choice.options())
                        : value)
                .map(value -> new Given<>(
                        flag(param), param, (T) (param.kind() instanceof Kind.Maybe<?> ? Optional.of(value) : value)));
    }
}
