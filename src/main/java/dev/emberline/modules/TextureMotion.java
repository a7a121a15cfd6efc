package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.module.TextureMapping;
import dev.emberline.core.param.Settings;
import java.util.List;
import java.util.Optional;

/** Moves the main texture over its quad, mesh or strip, as a {@link TextureMapping} does. */
public final class TextureMotion {
    /** What lies outside 0..1. The shaders number these in their order. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR,
        CLEAR
    }

    /** Its parameters, such as {@code TextureMotion.MAPPING.scrollU}. */
    public static final TextureMapping<TextureMotion> MAPPING = new TextureMapping<>();

    static final ModuleType<TextureMotion> TYPE = new ModuleType<>(
            "textureMotion",
            "Scrolls, tiles and turns the texture's UV coordinates.",
            MAPPING.after(List.of()),
            TextureMotion::compile);

    private static final ShadingStep STEP = new ShadingStep(
            "textureMotion",
            ShadingStep.Stage.COORDINATE,
            4,
            TextureMapping.NUMBERS,
            ShadingStep.Reads.NOTHING_MORE,
            pixels -> TextureMapping.map(pixels, pixels.main),
            """
            void textureMotion(inout Pixel p, vec4 turnAndTiling, vec3 shiftAndPolar) {
                p.main = mapped(p.surface, turnAndTiling, shiftAndPolar);
            }
            """);

    private TextureMotion() {}

    private static void compile(Settings<TextureMotion> settings, EmitterBuilder builder) {
        builder.wrap = Optional.of(settings.get(MAPPING.wrap));
        builder.shade(STEP.use().withNumbers(MAPPING.writer(settings, builder)));
    }
}
