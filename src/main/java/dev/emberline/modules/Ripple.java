package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.module.TextureMapping;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;

/** Moves each vertex of a mesh along its normal by (m − ½) × amount, where m is the {@link TextureMask}'s value there. */
public final class Ripple {
    public static final Param<Ripple, Scalar> AMOUNT =
            Param.scalar("amount", 0.2).help("From the lowest dent to the highest bump, in the mesh's units.");

    static final ModuleType<Ripple> TYPE = new ModuleType<>(
            "ripple",
            "Distorts a mesh with bumps from the Mask's texture, or from a noise if there is no Mask.",
            List.of(AMOUNT),
            Ripple::compile);

    private static final ShadingStep STEP = new ShadingStep(
            "ripple",
            ShadingStep.Stage.VERTEX,
            2,
            TextureMapping.NUMBERS + 1,
            ShadingStep.Reads.NOTHING_MORE,
            Ripple::move,
            """
            void ripple(inout Pixel p, sampler2D sheet, Image image, vec4 turnAndTiling, vec4 shiftAndAmount, vec4 channel) {
                vec4 texel = fetch(sheet, image, mapped(p.surface, turnAndTiling, shiftAndAmount.xyz));
                p.value = (mix(brightness(texel), texel.a, channel.x) - 0.5) * shiftAndAmount.w;
            }
            """);

    private Ripple() {}

    private static void compile(Settings<Ripple> settings, EmitterBuilder builder) {
        if (builder.modules().isOn(ParticleMesh.TYPE)) {
            Settings<TextureMask> mask = builder.modules().effective(TextureMask.TYPE);
            builder.swell = Optional.of(builder.sampler(settings, AMOUNT));
            builder.shade(TextureMask.MAPPING
                    .use(STEP, mask, TextureMask.TEXTURE, builder.swell.get(), builder)
                    .withConstants(mask.get(TextureMask.CHANNEL) == TextureMask.Channel.ALPHA ? 1 : 0)
                    .onTrails(false));
        }
    }

    private static void move(Fragments vertices) {
        TextureMask.sample(vertices);
        for (int i = 0; i < vertices.count; i++) {
            vertices.value[i] = (vertices.value[i] - 0.5f) * vertices.numbers[TextureMapping.NUMBERS][i];
        }
    }
}
