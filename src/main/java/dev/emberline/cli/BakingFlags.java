package dev.emberline.cli;

import dev.emberline.math.Vec2;
import dev.emberline.model.Baking;
import dev.emberline.model.Staging;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code export} that replace the settings kept with an effect. */
final class BakingFlags {
    @Option(names = "--size", paramLabel = "WxH", description = "One frame's pixels (default: 256x256).")
    private @Nullable String size;

    @Option(names = "--fps", paramLabel = "N", description = "Frames a second (default: 30).")
    private @Nullable Double fps;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Default: until the last particle dies, or a looping effect's longest cycle.")
    private @Nullable Integer frames;

    @Option(names = "--from", paramLabel = "T", description = "The first frame's time in seconds (default: 0).")
    private @Nullable Double from;

    @Option(names = "--loop", negatable = true, description = "Make a looping effect repeat exactly over the frames.")
    private @Nullable Boolean loop;

    @Option(names = "--seed", paramLabel = "N", description = "Replaces the effect's seed.")
    private @Nullable Integer seed;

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

    @Option(names = "--alpha", paramLabel = "straight|premultiplied", description = "Default: straight.")
    private @Nullable String alpha;

    @Option(names = "--dither", negatable = true, description = "Dither a GIF (default: on).")
    private @Nullable Boolean dither;

    @Option(
            names = "--supersample",
            paramLabel = "N",
            description = "Samples along each side of a pixel, 1 to 4 (default: 2).")
    private @Nullable Integer supersample;

    @Option(names = "--bloom", paramLabel = "STRENGTH", description = "A glow that is baked only, 0 to 4 (default: 0).")
    private @Nullable Double bloom;

    @Option(
            names = "--bloom-radius",
            paramLabel = "PERCENT",
            description = "Of the frame's shorter side (default: 12).")
    private @Nullable Double bloomRadius;

    @Option(
            names = "--bloom-threshold",
            paramLabel = "N",
            description = "The brightness at which bloom starts (default: 0.5).")
    private @Nullable Double bloomThreshold;

    @Option(
            names = "--columns",
            paramLabel = "N",
            description = "Frames in a sheet's row (default: as square as can be).")
    private @Nullable Integer columns;

    @Option(
            names = "--padding",
            paramLabel = "PIXELS",
            description = "Clear pixels between a sheet's frames (default: 0).")
    private @Nullable Integer padding;

    @Option(names = "--extrude", paramLabel = "PIXELS", description = "Repeat each frame's edge outward (default: 0).")
    private @Nullable Integer extrude;

    @Option(names = "--power-of-two", negatable = true, description = "Round a sheet's sides up to powers of two.")
    private @Nullable Boolean powerOfTwo;

    @Option(names = "--atlas", negatable = true, description = "Also write a libGDX .atlas.")
    private @Nullable Boolean atlas;

    @Option(names = "--godot", negatable = true, description = "Also write a Godot 4 SpriteFrames .tres.")
    private @Nullable Boolean godot;

    /** What one flag sets. */
    record Given<T>(String flag, Param<Baking, T> param, T value) {
        Settings<Baking> applyTo(Settings<Baking> settings) {
            return settings.with(param, value);
        }

        Optional<String> problem() {
            return param.problem(value).map(cause -> flag + " " + cause);
        }
    }

    /** The flags that were given. One with a wrong value is refused as wrong usage. */
    List<Given<?>> given(EffectCommand command) {
        List<Given<?>> all = new ArrayList<>();
        if (size != null) {
            int[] sides = command.size(size, (int) Baking.WIDTH.limits().max());
            add(all, "--size", Baking.WIDTH, sides[0]);
            add(all, "--size", Baking.HEIGHT, sides[1]);
        }
        add(all, "--fps", Baking.FPS, fps);
        addPresent(all, "--frames", Baking.FRAMES, Optional.ofNullable(frames));
        add(all, "--from", Baking.FROM, from);
        add(all, "--loop", Baking.LOOP, loop);
        addPresent(all, "--seed", Baking.SEED, Optional.ofNullable(seed));
        if (orbit != null) {
            double[] angles = command.numbers("--orbit", orbit, ",", "YAW,PITCH");
            add(all, "--orbit", Baking.VIEW, Optional.of(Staging.View.ORBIT));
            add(all, "--orbit", Baking.ORBIT, new Vec2(angles[0], angles[1]));
        }
        addPresent(all, "--view", Baking.VIEW, view.view(command));
        addPresent(all, "--center", Baking.CENTER, view.center(command));
        addPresent(all, "--height", Baking.WORLD_HEIGHT, view.height(command));
        if (background != null) {
            add(all, "--background", Baking.BACKGROUND, Baking.Background.COLOR);
            add(all, "--background", Baking.COLOR, command.color(background));
        }
        if (alpha != null) {
            add(all, "--alpha", Baking.ALPHA, command.choice("--alpha", alpha, List.of(Baking.Alpha.values())));
        }
        add(all, "--dither", Baking.DITHER, dither);
        addPresent(all, "--supersample", Baking.SUPERSAMPLE, Optional.ofNullable(supersample));
        add(all, "--bloom", Baking.BLOOM, bloom);
        add(all, "--bloom-radius", Baking.BLOOM_RADIUS, bloomRadius);
        add(all, "--bloom-threshold", Baking.BLOOM_THRESHOLD, bloomThreshold);
        addPresent(all, "--columns", Baking.COLUMNS, Optional.ofNullable(columns));
        add(all, "--padding", Baking.PADDING, padding);
        add(all, "--extrude", Baking.EXTRUDE, extrude);
        add(all, "--power-of-two", Baking.POWER_OF_TWO, powerOfTwo);
        add(all, "--atlas", Baking.ATLAS, atlas);
        add(all, "--godot", Baking.GODOT, godot);
        all.forEach(each -> each.problem().ifPresent(problem -> {
            throw command.misuse(problem);
        }));
        return all;
    }

    private static <T> void add(List<Given<?>> all, String flag, Param<Baking, T> param, @Nullable T value) {
        if (value != null) {
            all.add(new Given<>(flag, param, value));
        }
    }

    private static <T> void addPresent(
            List<Given<?>> all, String flag, Param<Baking, Optional<T>> param, Optional<T> value) {
        if (value.isPresent()) {
            all.add(new Given<>(flag, param, value));
        }
    }
}
