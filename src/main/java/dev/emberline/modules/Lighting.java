package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.module.StepImage;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import java.util.List;

/**
 * Shades particles by the one light: colour × mix(1, ambient + light × max(0, n · l), amount). A quad is shaded as a ball and a
 * strip as a tube, unless a normal map gives them a shape.
 */
public final class Lighting {
    public static final Param<Lighting, Double> AMOUNT =
            Param.number("amount", 1).range(0, 1).help("0 is unlit, and 1 fully lit.");
    public static final Param<Lighting, String> NORMAL_MAP = Param.text("normalMap", Kind.Text.Role.TEXTURE, "")
            .help("Bumps, with green pointing up. It moves with the main texture, and a file has the same frames.");

    static final ModuleType<Lighting> TYPE = new ModuleType<>(
            "lighting",
            "Shades rocks and smoke by the light of the stage or the game.",
            List.of(AMOUNT, NORMAL_MAP),
            Lighting::compile);

    public static final ShadingStep BUMPS =
            new ShadingStep("normalMap", ShadingStep.Stage.COLOR, 23, 0, ShadingStep.Reads.NORMAL, Lighting::tilt, """
            void normalMap(inout Pixel p, sampler2D sheet, Image image) {
                vec3 tilt = 2.0 * fetch(sheet, image, p.main).rgb - 1.0;
                p.normal = unit(p.right * tilt.x - p.down * tilt.y + p.normal * tilt.z);
            }
            """);

    private static final ShadingStep STEP =
            new ShadingStep("lighting", ShadingStep.Stage.COLOR, 24, 0, ShadingStep.Reads.NORMAL, Lighting::shade, """
            void lighting(inout Pixel p, vec4 amount) {
                p.color.rgb *= mix(vec3(1.0), AMBIENT + LIGHT * max(0.0, dot(p.normal, TO_LIGHT)), amount.x);
            }
            """);

    private Lighting() {}

    private static void compile(Settings<Lighting> settings, EmitterBuilder builder) {
        String map = settings.get(NORMAL_MAP);
        if (!map.isEmpty()) {
            builder.shade(BUMPS.use()
                    .withImage(new StepImage.Named(
                            map, builder.wrap.orElse(TextureMotion.Wrap.REPEAT), !map.startsWith("builtin:"))));
        }
        builder.shade(STEP.use().withConstants(settings.get(AMOUNT)));
    }

    private static void tilt(Fragments pixels) {
        float[][] tilt = pixels.sampled;
        pixels.image.sample(pixels.main, pixels.count, tilt);
        for (int c = 0; c < 3; c++) {
            float[] normal = pixels.normal[c], right = pixels.right[c], down = pixels.down[c];
            for (int i = 0; i < pixels.count; i++) {
                normal[i] = right[i] * (2 * tilt[0][i] - 1)
                        - down[i] * (2 * tilt[1][i] - 1)
                        + normal[i] * (2 * tilt[2][i] - 1);
            }
        }
        pixels.normalize(pixels.normal);
    }

    private static void shade(Fragments pixels) {
        float[] facing = pixels.places[0], light = pixels.light;
        float amount = pixels.constants[0];
        FloatArrays.fill(facing, 0, pixels.count);
        for (int c = 0; c < 3; c++) {
            FloatArrays.addScaled(facing, pixels.normal[c], light[c], pixels.count);
        }
        for (int c = 0; c < 3; c++) {
            float[] channel = pixels.color[c];
            float least = 1 + (light[6 + c] - 1) * amount, gain = light[3 + c] * amount;
            for (int i = 0; i < pixels.count; i++) {
                channel[i] *= least + gain * Math.max(0, facing[i]);
            }
        }
    }
}
