package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.Coloring;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.module.StepImage;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Tint;
import java.util.List;

/** Colours each texel by a gradient: its colour becomes gradient(source), and its alpha is multiplied by the gradient's. */
public final class Ramp {
    private static final Gradient FIRE = new Gradient(
            List.of(
                    new Gradient.ColorStop(0, new Rgba(0x3A0400FF)),
                    new Gradient.ColorStop(0.3, new Rgba(0xD42A00FF)),
                    new Gradient.ColorStop(0.6, new Rgba(0xFF9410FF)),
                    new Gradient.ColorStop(0.85, new Rgba(0xFFE070FF)),
                    new Gradient.ColorStop(1, new Rgba(0xFFFAE0FF))),
            List.of(),
            false);

    public static final Param<Ramp, Tint> COLOR = Param.gradient("color", Tint.of(FIRE))
            .help("From the faintest texel to the strongest. Stepped stops give flat cartoon tones.");
    public static final Param<Ramp, TextureMask.Channel> SOURCE = Param.choice("source", TextureMask.Channel.BRIGHTNESS)
            .help("Which value of a texel picks its colour. A built-in texture is as bright as it looks on black.");

    public static final Param<Ramp, Boolean> REPLACE_ALPHA = Param.flag("replaceAlpha", false)
            .help("The gradient's alpha replaces the texel's instead of multiplying it, for solid cartoon shapes.");

    static final ModuleType<Ramp> TYPE = new ModuleType<>(
            "ramp",
            "A gradient map: colours the texture from its faint parts to its strong ones.",
            List.of(COLOR, SOURCE, REPLACE_ALPHA),
            Ramp::compile);

    /** Its constants are 1 if brightness is a factor of the source, 1 if alpha is, and 1 if the alpha is replaced; and then the recolouring. */
    private static final ShadingStep STEP =
            new ShadingStep("ramp", ShadingStep.Stage.COLOR, 20, 0, ShadingStep.Reads.NOTHING_MORE, Ramp::shade, """
            void ramp(inout Pixel p, sampler2D sheet, Image image, vec4 factors, vec4 change) {
                vec2 source = mix(vec2(1.0), vec2(brightness(p.color), p.color.a), factors.xy);
                vec4 found = lookUp(sheet, image, source.x * source.y);
                p.color = vec4(recolored(found.rgb, change.xy), mix(p.color.a, 1.0, factors.z) * found.a);
            }
            """);

    private Ramp() {}

    private static void compile(Settings<Ramp> settings, EmitterBuilder builder) {
        boolean byAlpha = settings.get(SOURCE) == TextureMask.Channel.ALPHA;
        // Built-in textures are white, and have their shape in their alpha.
        boolean builtin =
                builder.modules().effective(Renderer.TYPE).get(Renderer.TEXTURE).startsWith("builtin:");
        boolean replaces = settings.get(REPLACE_ALPHA);
        Coloring coloring = builder.coloring(List.of());
        builder.shade(STEP.use()
                .withImage(new StepImage.Table(settings.get(COLOR).low()))
                .withConstants(8, (look, out, at) -> {
                    out[at] = byAlpha ? 0 : 1;
                    out[at + 1] = byAlpha || builtin ? 1 : 0;
                    out[at + 2] = replaces ? 1 : 0;
                    coloring.writeChange(look, out, at + 4);
                }));
    }

    private static void shade(Fragments pixels) {
        float[] source = pixels.places[0], red = pixels.color[0], green = pixels.color[1], blue = pixels.color[2];
        int n = pixels.count;
        FloatArrays.fill(source, 1, n);
        if (pixels.constants[0] > 0) {
            for (int i = 0; i < n; i++) {
                source[i] = Math.max(red[i], Math.max(green[i], blue[i]));
            }
        }
        if (pixels.constants[1] > 0) {
            FloatArrays.multiply(source, pixels.color[3], n);
        }
        pixels.lookUp(source);
        pixels.recolorSampled(pixels.constants[4], pixels.constants[5]);
        for (int c = 0; c < 3; c++) {
            FloatArrays.copy(pixels.color[c], pixels.sampled[c], n);
        }
        if (pixels.constants[2] > 0) {
            FloatArrays.fill(pixels.color[3], 1, n);
        }
        FloatArrays.multiply(pixels.color[3], pixels.sampled[3], n);
    }
}
