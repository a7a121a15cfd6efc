package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.module.TextureMapping;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Scalar;
import java.util.List;

/**
 * Combines the main texture with the value m of a second. The alpha or the colour is multiplied by mix(1, m, amount); or
 * m × amount is added to the colour; or {@link Dissolve} cuts by m.
 */
public final class TextureMask {
    /** Which value of a texel counts. Brightness is the largest of red, green and blue. */
    public enum Channel {
        BRIGHTNESS,
        ALPHA
    }

    /** What the value does. */
    public enum Use {
        ALPHA,
        COLOR,
        ADD,
        DISSOLVE
    }

    public static final Param<TextureMask, String> TEXTURE =
            Param.text("texture", Kind.Text.Role.TEXTURE, "builtin:cloud").help("The second texture.");
    public static final Param<TextureMask, Channel> CHANNEL =
            Param.choice("channel", Channel.BRIGHTNESS).help("Which value of its texels counts.");
    public static final Param<TextureMask, Use> USE = Param.choice("use", Use.ALPHA)
            .help("Multiply the alpha or the colour, add to the colour, or only tell Dissolve where to cut.");
    public static final Param<TextureMask, Scalar> AMOUNT =
            Param.scalar("amount", 1).when(USE, use -> use != Use.DISSOLVE).help("How much of it applies.");

    /** Its other parameters, such as {@code TextureMask.MAPPING.scrollU}. */
    public static final TextureMapping<TextureMask> MAPPING = new TextureMapping<>();

    static final ModuleType<TextureMask> TYPE = new ModuleType<>(
            "mask",
            "Multiplies the texture by a second one with UV motion of its own, such as a scrolling noise.",
            MAPPING.after(List.of(TEXTURE, CHANNEL, USE, AMOUNT)),
            TextureMask::compile);

    /** Its constants are 1 for the alpha channel, and 1 for whichever of the first three uses it has. */
    private static final ShadingStep STEP = new ShadingStep(
            "mask",
            ShadingStep.Stage.COLOR,
            16,
            TextureMapping.NUMBERS + 1,
            ShadingStep.Reads.NOTHING_MORE,
            TextureMask::shade,
            """
            void mask(inout Pixel p, sampler2D sheet, Image image, vec4 turnAndTiling, vec4 shiftAndAmount, vec4 choices) {
                vec4 texel = fetch(sheet, image, mapped(p.surface, turnAndTiling, shiftAndAmount.xyz));
                p.value = mix(brightness(texel), texel.a, choices.x);
                p.color *= max(1.0 + (p.value - 1.0) * shiftAndAmount.w * choices.zzzy, 0.0);
                p.color.rgb += p.value * shiftAndAmount.w * choices.w;
            }
            """);

    private TextureMask() {}

    private static void compile(Settings<TextureMask> settings, EmitterBuilder builder) {
        Use use = settings.get(USE);
        builder.shade(MAPPING.use(STEP, settings, TEXTURE, builder.sampler(settings, AMOUNT), builder)
                .withConstants(
                        settings.get(CHANNEL) == Channel.ALPHA ? 1 : 0,
                        use == Use.ALPHA ? 1 : 0,
                        use == Use.COLOR ? 1 : 0,
                        use == Use.ADD ? 1 : 0));
    }

    /** Leaves m in {@link Fragments#value}, for a step whose first constant says which channel it is. */
    static void sample(Fragments pixels) {
        TextureMapping.sample(pixels);
        float[] value = pixels.value, red = pixels.sampled[0], green = pixels.sampled[1], blue = pixels.sampled[2];
        if (pixels.constants[0] > 0) {
            FloatArrays.copy(value, pixels.sampled[3], pixels.count);
            return;
        }
        for (int i = 0; i < pixels.count; i++) {
            value[i] = Math.max(red[i], Math.max(green[i], blue[i]));
        }
    }

    private static void shade(Fragments pixels) {
        sample(pixels);
        float[] value = pixels.value, amount = pixels.numbers[TextureMapping.NUMBERS];
        for (int c = 0; c < 4; c++) {
            float[] channel = pixels.color[c];
            if (pixels.constants[c == 3 ? 1 : 2] > 0) {
                for (int i = 0; i < pixels.count; i++) {
                    channel[i] *= Math.max(1 + (value[i] - 1) * amount[i], 0);
                }
            } else if (c < 3 && pixels.constants[3] > 0) {
                FloatArrays.addProduct(channel, value, amount, pixels.count);
            }
        }
    }
}
