package dev.emberline.modules;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.math.Vec2;
import java.util.List;
import java.util.Optional;

/** How particles are drawn. */
public final class Renderer {
    /** How a texture is sampled between its pixels. */
    public enum Filter {
        LINEAR,
        NEAREST
    }

    /** How a particle combines with what is behind it. */
    public enum Blend {
        ALPHA,
        ADDITIVE,
        PREMULTIPLIED,
        MULTIPLY,
        SUBTRACT
    }

    /** What makes a texel opaque. */
    public enum AlphaFrom {
        ALPHA,
        BRIGHTNESS
    }

    /** Which way a quad faces. */
    public enum Mode {
        BILLBOARD,
        STRETCHED,
        VELOCITY_ALIGNED,
        HORIZONTAL,
        VERTICAL,
        NONE
    }

    /** Whose axes a billboard lies in. */
    public enum Alignment {
        VIEW,
        EMITTER
    }

    /** The order of an emitter's particles. */
    public enum Sort {
        YOUNGEST_IN_FRONT,
        OLDEST_IN_FRONT,
        DEPTH
    }

    public static final Param<Renderer, String> TEXTURE = Param.text("texture", Kind.Text.Role.TEXTURE, "builtin:soft")
            .help("A built-in texture, or an image file relative to the effect.");
    public static final Param<Renderer, Filter> FILTER =
            Param.choice("filter", Filter.LINEAR).help("Nearest keeps pixel art sharp.");
    public static final Param<Renderer, Blend> BLEND = Param.choice("blend", Blend.ALPHA)
            .help(
                    "Alpha covers, additive adds light, multiply and subtract darken. Premultiplied is for images whose colours already are.");
    public static final Param<Renderer, AlphaFrom> ALPHA_FROM = Param.choice("alphaFrom", AlphaFrom.ALPHA)
            .help("With brightness, an image that is grey on black becomes white with that alpha.");
    public static final Param<Renderer, Mode> MODE = Param.choice("mode", Mode.BILLBOARD)
            .help(
                    "Face the camera, stretch or point along the velocity, lie flat, stand upright, or draw trails only.");
    public static final Param<Renderer, Alignment> ALIGNMENT = Param.choice("alignment", Alignment.VIEW)
            .help("With emitter, the quad turns with the emitter instead of facing the view.");
    public static final Param<Renderer, Double> LENGTH_SCALE = Param.number("lengthScale", 1)
            .unit("×")
            .when(MODE, Mode.STRETCHED::equals)
            .help("Multiplies the height of a stretched particle.");
    public static final Param<Renderer, Double> SPEED_SCALE = Param.number("speedScale", 0.05)
            .unit("s")
            .when(MODE, Mode.STRETCHED::equals)
            .help("Adds the distance covered in this time to the height.");
    public static final Param<Renderer, Sort> SORT = Param.choice("sort", Sort.YOUNGEST_IN_FRONT)
            .help("Which particles cover the others. Emitters of equal order that sort by depth are sorted together.");
    public static final Param<Renderer, Vec2> PIVOT = Param.pair("pivot", 0, 0)
            .help("Shifts the quad off the point that it turns about, in sizes. A Y of 0.5 stands it on its base.");
    public static final Param<Renderer, Optional<Double>> MAX_VIEW_SHARE = Param.number("maxViewShare", 0.5)
            .optional()
            .atLeast(0)
            .label("Largest in view")
            .help(
                    "Shrinks a quad that would be larger than this share of the view's width, such as smoke near the camera.");
    public static final Param<Renderer, Integer> ORDER = Param.integer("order", 0)
            .help("Emitters with a higher order are drawn in front; then those later in the list.");

    static final ModuleType<Renderer> TYPE = new ModuleType<>(
            "renderer",
            "How particles are drawn.",
            List.of(
                    TEXTURE,
                    FILTER,
                    BLEND,
                    ALPHA_FROM,
                    MODE,
                    ALIGNMENT,
                    LENGTH_SCALE,
                    SPEED_SCALE,
                    SORT,
                    PIVOT,
                    MAX_VIEW_SHARE,
                    ORDER),
            Renderer::compile);

    private static final ShadingStep BRIGHTNESS = new ShadingStep(
            "alphaFromBrightness",
            ShadingStep.Stage.COLOR,
            14,
            0,
            ShadingStep.Reads.NOTHING_MORE,
            Renderer::takeAlphaFromBrightness,
            """
            void alphaFromBrightness(inout Pixel p) {
                p.color = vec4(p.color.rgb / max(brightness(p.color), 0.0001), p.color.a * brightness(p.color));
                p.opaque = 1.0;
            }
            """);

    /** The settings that apply to an emitter, and what follows from them for the shape of its quads. */
    public static final class Style {
        /** {@link Mode#NONE} if the module is off. */
        public final Mode mode;

        /** A moving quad's length is its height times the first, plus its speed times the second. */
        public final double lengthPerHeight, lengthPerSpeed;

        public final Vec2 pivot;
        private final Settings<Renderer> settings;

        public Style(ModuleSet modules) {
            settings = modules.effective(TYPE);
            mode = modules.isOn(TYPE) ? get(MODE) : Mode.NONE;
            lengthPerHeight = mode == Mode.STRETCHED ? get(LENGTH_SCALE) : 1;
            lengthPerSpeed = mode == Mode.STRETCHED ? get(SPEED_SCALE) : 0;
            pivot = get(PIVOT);
        }

        public <T> T get(Param<Renderer, T> param) {
            return settings.get(param);
        }

        public boolean followsVelocity() {
            return mode == Mode.STRETCHED || mode == Mode.VELOCITY_ALIGNED;
        }

        /** The farthest that a corner of a quad lies from its particle, however it is turned. */
        public double radius(double width, double height, double speed) {
            double length = mode == Mode.STRETCHED
                    ? Math.max(height, height * Math.abs(lengthPerHeight) + speed * Math.abs(lengthPerSpeed))
                    : height;
            return Numbers.length(width * (0.5 + Math.abs(pivot.x())), length * (0.5 + Math.abs(pivot.y())), 0);
        }
    }

    private Renderer() {}

    private static void compile(Settings<Renderer> settings, EmitterBuilder builder) {
        if (new Style(builder.modules()).followsVelocity()) {
            Columns.VELOCITY.forEach(builder::show);
        }
        if (settings.get(ALPHA_FROM) == AlphaFrom.BRIGHTNESS) {
            builder.shade(BRIGHTNESS.use());
        }
        if (settings.get(ALIGNMENT) == Alignment.EMITTER) {
            builder.need(EmitterBuilder.Need.AXES);
            Columns.AXES.forEach(builder::show);
        }
    }

    private static void takeAlphaFromBrightness(Fragments pixels) {
        for (int i = 0; i < pixels.count; i++) {
            float brightness = Fragments.brightness(pixels.color, i), gain = 1 / Math.max(brightness, 0.0001f);
            for (int c = 0; c < 3; c++) {
                pixels.color[c][i] *= gain;
            }
            pixels.color[3][i] *= brightness;
            pixels.opaque[i] = 1;
        }
    }
}
