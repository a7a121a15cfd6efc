package dev.emberline.modules;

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

/** Bends the main texture: its coordinate moves by (2 × the red and green of a second texture − 1) × strength. */
public final class Warp {
    public static final Param<Warp, String> TEXTURE = Param.text("texture", Kind.Text.Role.TEXTURE, "builtin:bumps")
            .help("Its red moves U and its green V. Mid-grey moves nothing.");
    public static final Param<Warp, Scalar> STRENGTH =
            Param.scalar("strength", 0.1).help("The farthest that the main texture moves, in repeats.");

    /** Its other parameters, such as {@code Warp.MAPPING.scrollU}. */
    public static final TextureMapping<Warp> MAPPING = new TextureMapping<>();

    static final ModuleType<Warp> TYPE = new ModuleType<>(
            "warp",
            "Distorts the texture's UV coordinates with a noise, so that flames lick and water flows.",
            MAPPING.after(List.of(TEXTURE, STRENGTH)),
            Warp::compile);

    private static final ShadingStep STEP = new ShadingStep(
            "warp",
            ShadingStep.Stage.COORDINATE,
            6,
            TextureMapping.NUMBERS + 1,
            ShadingStep.Reads.NOTHING_MORE,
            Warp::shade,
            """
            void warp(inout Pixel p, sampler2D sheet, Image image, vec4 turnAndTiling, vec4 shiftAndStrength) {
                vec4 texel = fetch(sheet, image, mapped(p.surface, turnAndTiling, shiftAndStrength.xyz));
                p.main.xy += (2.0 * texel.rg - 1.0) * shiftAndStrength.w;
            }
            """);

    private Warp() {}

    private static void compile(Settings<Warp> settings, EmitterBuilder builder) {
        builder.shade(MAPPING.use(STEP, settings, TEXTURE, builder.sampler(settings, STRENGTH), builder));
    }

    private static void shade(Fragments pixels) {
        TextureMapping.sample(pixels);
        for (int c = 0; c < 2; c++) {
            float[] place = pixels.main[c],
                    texel = pixels.sampled[c],
                    strength = pixels.numbers[TextureMapping.NUMBERS];
            for (int i = 0; i < pixels.count; i++) {
                place[i] += (2 * texel[i] - 1) * strength[i];
            }
        }
    }
}
