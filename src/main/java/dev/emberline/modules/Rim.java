package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.Coloring;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Rgba;
import java.util.List;

/** Tints a surface by how squarely it is seen: colour × mix(edgeColor, facingColor, |n · eye| ^ power). */
public final class Rim {
    public static final Param<Rim, Double> POWER =
            Param.number("power", 2).range(0, 64).help("Lower keeps the edge's colour nearer to the outline.");
    public static final Param<Rim, Rgba> FACING_COLOR =
            Param.color("facingColor", new Rgba(0xFFFFFF00)).help("Multiplies the surface where it faces the eye.");
    public static final Param<Rim, Rgba> EDGE_COLOR =
            Param.color("edgeColor", Rgba.WHITE).help("Multiplies it where it is seen edge on.");

    static final ModuleType<Rim> TYPE = new ModuleType<>(
            "rim",
            "A Fresnel effect: a bright outline on a shield, or soft edges on a tornado.",
            List.of(POWER, FACING_COLOR, EDGE_COLOR),
            Rim::compile);

    private static final ShadingStep STEP =
            new ShadingStep("rim", ShadingStep.Stage.COLOR, 26, 0, ShadingStep.Reads.NORMAL, Rim::shade, """
            void rim(inout Pixel p, vec4 edge, vec4 facing, vec4 power) {
                p.color *= mix(edge, facing, pow(clamp(abs(dot(p.normal, p.eye)), 0.000001, 1.0), power.x));
            }
            """);

    private Rim() {}

    private static void compile(Settings<Rim> settings, EmitterBuilder builder) {
        Rgba edge = settings.get(EDGE_COLOR), facing = settings.get(FACING_COLOR);
        float power = settings.get(POWER).floatValue();
        Coloring ofEdge = builder.coloring(List.of(EDGE_COLOR)), ofFacing = builder.coloring(List.of(FACING_COLOR));
        builder.shade(STEP.use().withConstants(12, (look, out, at) -> {
            ofEdge.write(edge, 1, look, out, at);
            ofFacing.write(facing, 1, look, out, at + 4);
            out[at + 8] = power;
        }));
    }

    private static void shade(Fragments pixels) {
        float[] share = pixels.places[0], constants = pixels.constants;
        for (int i = 0; i < pixels.count; i++) {
            share[i] = Math.min(Math.max(Math.abs(Fragments.dot(pixels.normal, pixels.eye, i)), 0.000001f), 1);
        }
        FloatArrays.roughPower(share, constants[8], pixels.count);
        for (int c = 0; c < 4; c++) {
            float[] channel = pixels.color[c];
            float edge = constants[c], change = constants[4 + c] - edge;
            for (int i = 0; i < pixels.count; i++) {
                channel[i] *= edge + change * share[i];
            }
        }
    }
}
