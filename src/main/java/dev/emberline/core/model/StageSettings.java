package dev.emberline.core.model;

import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import dev.emberline.value.Rgba;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** How the editor presents an effect. Games ignore it. */
public final class StageSettings {
    /** The camera. */
    public enum View implements Names.Spelled {
        FLAT("2d"),
        ORBIT("3d");

        private final String key;

        View(String key) {
            this.key = key;
        }

        @Override
        public String key() {
            return key;
        }

        @Override
        public String label() {
            return key.toUpperCase(Locale.ROOT);
        }
    }

    /** How the preview carries the effect about. */
    public enum Motion {
        STILL,
        LINE,
        CIRCLE
    }

    public static final Param<StageSettings, View> VIEW =
            Param.choice("view", View.FLAT).help("Look down −Z at the XY plane, or orbit.");
    public static final Param<StageSettings, Rgba> BACKGROUND =
            Param.color("background", new Rgba(0x14161CFF)).help("The colour behind the effect.");
    public static final Param<StageSettings, String> BACKDROP = Param.text("backdrop", Kind.Text.Role.TEXTURE, "")
            .help("An image behind the effect in the preview, such as a screenshot of the game.");
    public static final Param<StageSettings, Double> BACKDROP_HEIGHT = Param.number("backdropHeight", 10)
            .unit("m")
            .above(0)
            .when(BACKDROP, path -> !path.isEmpty())
            .help("How tall the image stands in the world.");
    public static final Param<StageSettings, Boolean> FLOOR = Param.flag("floor", false)
            .when(VIEW, View.ORBIT::equals)
            .help("A solid floor in the preview, which hides what lies below it.");
    public static final Param<StageSettings, Boolean> FIGURE = Param.flag("figure", false)
            .when(VIEW, View.ORBIT::equals)
            .help("A figure 1.8 m tall in the preview, for scale.");
    public static final Param<StageSettings, Vec3> LIGHT_DIRECTION = Param.direction(
                    "lightDirection", new Vec3(-1, 2, 1))
            .label("Light from")
            .help("The way to the light that shades emitters with Lighting.");
    public static final Param<StageSettings, Rgba> LIGHT_COLOR =
            Param.color("lightColor", Rgba.WHITE).help("The colour of the light, and of the ambient.");
    public static final Param<StageSettings, Double> LIGHT_INTENSITY =
            Param.number("lightIntensity", 0.7).range(0, 100).help("How bright the light is.");
    public static final Param<StageSettings, Double> AMBIENT =
            Param.number("ambient", 0.3).range(0, 100).help("The light that reaches every side.");
    public static final Param<StageSettings, Double> BLOOM = Param.number("bloom", 0)
            .range(0, 4)
            .help(
                    "The strength of a glow around bright pixels, in the preview and in pictures. A game adds it as a pass.");
    public static final Param<StageSettings, Double> BLOOM_RADIUS = Param.number("bloomRadius", 12)
            .unit("%")
            .range(1, 25)
            .when(BLOOM, strength -> strength > 0)
            .help("How far the glow reaches, as a share of the picture's shorter side.");
    public static final Param<StageSettings, Double> BLOOM_THRESHOLD = Param.number("bloomThreshold", 0.5)
            .range(0, 0.99)
            .when(BLOOM, strength -> strength > 0)
            .help("How much brighter than the background a pixel must be to glow.");
    public static final Param<StageSettings, Optional<Double>> PIXELS_PER_UNIT = Param.number("pixelsPerUnit", 16)
            .optional("Pixel art")
            .label("Pixels per unit")
            .range(0.01, 10_000)
            .help(
                    "Draws the preview and pictures on a grid of this many pixels to a metre, with particles snapped to it.");
    public static final Param<StageSettings, String> PALETTE = Param.text("palette", Kind.Text.Role.TEXTURE, "")
            .when(PIXELS_PER_UNIT, Optional::isPresent)
            .help("An image whose colours, at most 256, are the only ones that pixel art is drawn in.");
    public static final Param<StageSettings, Motion> MOTION = Param.choice("motion", Motion.STILL)
            .label("Motion path")
            .help("Carries the effect along a path, to judge world space and rate over distance.");
    public static final Param<StageSettings, Double> MOTION_SIZE = Param.number("motionSize", 3)
            .label("Path radius")
            .unit("m")
            .atLeast(0)
            .when(MOTION, motion -> motion != Motion.STILL)
            .help("How far the path reaches from the origin.");
    public static final Param<StageSettings, Double> MOTION_PERIOD = Param.number("motionPeriod", 3)
            .label("Path period")
            .unit("s")
            .above(0)
            .when(MOTION, motion -> motion != Motion.STILL)
            .help("The time for one round trip.");
    public static final Param<StageSettings, Optional<Settings<ExportSettings>>> EXPORT = Param.group(
                    "export", ExportSettings.SECTION)
            .optional()
            .help("What the export dialog was last set to, and the defaults of the export command.");

    public static final Param<StageSettings, Optional<Settings<CostBudget>>> BUDGET = Param.group(
                    "budget", CostBudget.SECTION)
            .optional()
            .help("The most that the effect should cost. The Cost panel and check --budget hold it to that.");
    public static final Param<StageSettings, String> CATEGORY =
            Param.text("category", Kind.Text.Role.PLAIN, "").help("The heading that a gallery lists it under.");
    public static final Section<StageSettings> SECTION = new Section<>(
            "stage",
            "Stage",
            List.of(
                    VIEW,
                    BACKGROUND,
                    BACKDROP,
                    BACKDROP_HEIGHT,
                    FLOOR,
                    FIGURE,
                    LIGHT_DIRECTION,
                    LIGHT_COLOR,
                    LIGHT_INTENSITY,
                    AMBIENT,
                    BLOOM,
                    BLOOM_RADIUS,
                    BLOOM_THRESHOLD,
                    PIXELS_PER_UNIT,
                    PALETTE,
                    MOTION,
                    MOTION_SIZE,
                    MOTION_PERIOD,
                    CATEGORY,
                    BUDGET,
                    EXPORT));

    private StageSettings() {}
}
