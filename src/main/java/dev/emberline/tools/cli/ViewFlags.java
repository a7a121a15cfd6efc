package dev.emberline.tools.cli;

import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Limits;
import dev.emberline.math.Vec2;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that aim the camera, for the commands that draw. */
final class ViewFlags {
    @Option(names = "--view", paramLabel = "2d|3d", description = "The camera (default: the effect's stage).")
    private @Nullable String view;

    @Option(
            names = "--center",
            paramLabel = "X,Y",
            description = "The point in the middle (default: the origin with --height, else the effect's middle).")
    private @Nullable String center;

    @Option(
            names = "--height",
            paramLabel = "UNITS",
            description = "The world height that the picture covers (default: enough for the effect).")
    private @Nullable Double height;

    Optional<StageSettings.View> view(EffectCommand command) {
        return Optional.ofNullable(view)
                .map(text -> command.choice("--view", text, List.of(StageSettings.View.values())));
    }

    Optional<Vec2> center(EffectCommand command) {
        return Optional.ofNullable(center)
                .map(text -> command.numbers("--center", text, ",", "X,Y"))
                .map(xy -> new Vec2(xy[0], xy[1]));
    }

    Optional<Double> height(EffectCommand command) {
        command.require(
                height == null || (height > 0 && height <= Limits.LARGEST),
                "--height must be above 0, but is " + height);
        return Optional.ofNullable(height);
    }
}
