package dev.emberline.core.model;

import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.math.Vec2;
import dev.emberline.value.Rgba;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How an effect is exported as pictures. It is kept in the stage, so games ignore it. */
public final class ExportSettings {
    /** What is written. */
    public enum Format implements Names.Spelled {
        SHEET("Sprite sheet", ".png"),
        FRAMES("PNG frames", ".png"),
        GIF("GIF", ".gif"),
        APNG("Animated PNG", ".apng");

        private final String label;
        private final String extension;

        Format(String label, String extension) {
            this.label = label;
            this.extension = extension;
        }

        /** The format that a file's name asks for. */
        public static Optional<Format> ofName(String name) {
            return Stream.of(values())
                    .filter(format -> name.toLowerCase(Locale.ROOT).endsWith(format.extension))
                    .findFirst();
        }

        @Override
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String label() {
            return label;
        }

        public String extension() {
            return extension;
        }
    }

    /** How a pixel's colour relates to its alpha. */
    public enum Alpha {
        STRAIGHT,
        PREMULTIPLIED
    }

    /** What lies behind the effect. */
    public enum Background {
        AUTOMATIC,
        TRANSPARENT,
        STAGE,
        COLOR
    }

    public static final Param<ExportSettings, Format> FORMAT = Param.choice("format", Format.SHEET)
            .help("One picture that holds every frame, a picture for each frame, or an animation.");
    public static final Param<ExportSettings, Boolean> FIT = Param.flag("fit", true)
            .label("Size to fit")
            .help(
                    "If the stage has pixels per unit, makes a frame as large as the effect is on that grid, whatever the width and height.");
    public static final Param<ExportSettings, Integer> WIDTH =
            Param.integer("width", 256).unit("px").range(1, 4096).help("The width of one frame.");
    public static final Param<ExportSettings, Integer> HEIGHT =
            Param.integer("height", 256).unit("px").range(1, 4096).help("The height of one frame.");

    public static final Param<ExportSettings, Double> FPS = Param.number("fps", 30)
            .label("Frame rate")
            .unit("/s")
            .range(0.1, 1000)
            .help("Frames a second. A GIF plays at most 50.");
    public static final Param<ExportSettings, Optional<Integer>> FRAMES = Param.integer("frames", 32)
            .optional("Set (else automatic)")
            .range(1, 100_000)
            .help(
                    "How many frames. Without it, a one-shot runs until its last particle or marker, and a looping effect for"
                            + " its longest cycle.");
    public static final Param<ExportSettings, Double> FROM =
            Param.number("from", 0).label("Start at").unit("s").atLeast(0).help("The time of the first frame.");
    public static final Param<ExportSettings, Boolean> LOOP = Param.flag("loop", false)
            .label("Seamless loop")
            .help("Makes a looping effect repeat exactly, so that the frame after the last is the first.");
    public static final Param<ExportSettings, Optional<Integer>> SEED = Param.integer("seed", 0)
            .optional("Set (else the effect's)")
            .range(Integer.MIN_VALUE, Integer.MAX_VALUE)
            .help("Replaces the effect's seed.");

    public static final Param<ExportSettings, Optional<StageSettings.View>> VIEW = Param.choice(
                    "view", StageSettings.View.FLAT)
            .optional("Set (else the stage's)")
            .help("Replaces the stage's view.");
    public static final Param<ExportSettings, Vec2> ORBIT = Param.pair("orbit", 30, 20)
            .unit("°")
            .range(-360, 360)
            .when(VIEW, Optional.of(StageSettings.View.ORBIT)::equals)
            .help("Where the 3D camera stands: round Y from the +Z side, and above the ground.");
    public static final Param<ExportSettings, Optional<Vec2>> CENTER = Param.pair("center", 0, 0)
            .optional("Set (else automatic)")
            .unit("m")
            .help(
                    "The point in the middle. Without it, that is the effect's middle, or with a world height the origin.");
    public static final Param<ExportSettings, Optional<Double>> WORLD_HEIGHT = Param.number("worldHeight", 5)
            .optional("Set (else automatic)")
            .unit("m")
            .above(0)
            .help("How much of the world a frame covers. Without it, enough for every frame's visible particles.");

    public static final Param<ExportSettings, Background> BACKGROUND = Param.choice("background", Background.AUTOMATIC)
            .help("Automatic is transparent, but for a GIF, which has no half-clear pixels, it is the stage's colour.");
    public static final Param<ExportSettings, Rgba> COLOR = Param.color("color", new Rgba(0x000000FF))
            .when(BACKGROUND, Background.COLOR::equals)
            .help("The colour behind the effect.");
    public static final Param<ExportSettings, Alpha> ALPHA = Param.choice("alpha", Alpha.STRAIGHT)
            .when(FORMAT, format -> format != Format.GIF)
            .help(
                    "Straight suits every program. Premultiplied keeps additive light exact, if the engine blends it so.");
    public static final Param<ExportSettings, Boolean> DITHER = Param.flag("dither", true)
            .when(FORMAT, Format.GIF::equals)
            .help("Hides the steps between a GIF's 256 colours with a fine, steady pattern. The file grows.");
    public static final Param<ExportSettings, Optional<Integer>> SUPERSAMPLE = Param.integer("supersample", 2)
            .optional("Set (else automatic)")
            .range(1, 4)
            .help(
                    "Draws this many times as wide and as high, and averages. 1 gives the preview's pixels. Without it, 2;"
                            + " or 1 if an emitter has the nearest filter, so that pixel art stays sharp.");

    public static final Param<ExportSettings, Optional<Double>> BLOOM = Param.number("bloom", 1)
            .optional("Set (else the stage's)")
            .range(0, 4)
            .help("Replaces the strength of the stage's glow around bright pixels.");
    public static final Param<ExportSettings, Optional<Double>> BLOOM_RADIUS = Param.number("bloomRadius", 12)
            .optional("Set (else the stage's)")
            .unit("%")
            .range(1, 25)
            .when(BLOOM, ExportSettings::mayGlow)
            .help("How far the glow reaches, as a share of the frame's shorter side.");
    public static final Param<ExportSettings, Optional<Double>> BLOOM_THRESHOLD = Param.number("bloomThreshold", 0.5)
            .optional("Set (else the stage's)")
            .range(0, 0.99)
            .when(BLOOM, ExportSettings::mayGlow)
            .help("How much brighter than the background a pixel must be to glow.");

    public static final Param<ExportSettings, Optional<Integer>> COLUMNS = Param.integer("columns", 8)
            .optional("Set (else automatic)")
            .range(1, 16_384)
            .when(FORMAT, Format.SHEET::equals)
            .help("Frames in a row. Without it the sheet is as square as it can be.");
    public static final Param<ExportSettings, Integer> PADDING = Param.integer("padding", 0)
            .unit("px")
            .range(0, 64)
            .when(FORMAT, Format.SHEET::equals)
            .help("Clear pixels between frames.");
    public static final Param<ExportSettings, Integer> EXTRUDE = Param.integer("extrude", 0)
            .unit("px")
            .range(0, 64)
            .when(FORMAT, Format.SHEET::equals)
            .help("Repeats each frame's edge outward, so that filtering does not pick up what lies beside it.");
    public static final Param<ExportSettings, Boolean> POWER_OF_TWO = Param.flag("powerOfTwo", false)
            .when(FORMAT, Format.SHEET::equals)
            .help("Rounds the sheet's width and height up to powers of two.");
    public static final Param<ExportSettings, Boolean> ATLAS = Param.flag("atlas", false)
            .label("libGDX atlas")
            .when(FORMAT, Format.SHEET::equals)
            .help("Also writes a libGDX texture atlas.");
    public static final Param<ExportSettings, Boolean> GODOT = Param.flag("godot", false)
            .label("Godot resource")
            .when(FORMAT, Format.SHEET::equals)
            .help("Also writes a Godot 4 SpriteFrames resource.");

    public static final Section<ExportSettings> SECTION = new Section<>(
            "export",
            "Export",
            List.of(
                    FORMAT,
                    FIT,
                    WIDTH,
                    HEIGHT,
                    FPS,
                    FRAMES,
                    FROM,
                    LOOP,
                    SEED,
                    VIEW,
                    ORBIT,
                    CENTER,
                    WORLD_HEIGHT,
                    BACKGROUND,
                    COLOR,
                    ALPHA,
                    DITHER,
                    SUPERSAMPLE,
                    BLOOM,
                    BLOOM_RADIUS,
                    BLOOM_THRESHOLD,
                    COLUMNS,
                    PADDING,
                    EXTRUDE,
                    POWER_OF_TWO,
                    ATLAS,
                    GODOT));

    private ExportSettings() {}

    private static boolean mayGlow(Optional<Double> bloom) {
        return bloom.orElse(1.0) > 0;
    }

    /** The settings that an effect keeps, or the defaults. */
    public static Settings<ExportSettings> of(Effect effect) {
        return effect.stage().get(StageSettings.EXPORT).orElse(SECTION.defaults());
    }

    /** The settings within a stage's. The defaults are kept as nothing, so that they add nothing to a file. */
    public static Slot<Settings<ExportSettings>> in(Slot<Settings<StageSettings>> stage) {
        return Slot.parameter(stage, StageSettings.EXPORT)
                .part(
                        kept -> kept.orElse(SECTION.defaults()),
                        (kept, settings) ->
                                Optional.of(settings).filter(changed -> !changed.equals(SECTION.defaults())));
    }
}
