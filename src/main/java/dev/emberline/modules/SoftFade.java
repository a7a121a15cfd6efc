package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.Fragments;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import java.util.List;

/** Fades a particle out as it nears the effect's ground plane, and the scene behind it where the game gives its depth. */
public final class SoftFade {
    public static final Param<SoftFade, Double> DISTANCE =
            Param.number("distance", 0.3).unit("m").above(0).help("The distance over which it fades.");
    public static final Param<SoftFade, Double> GROUND_Y = Param.number("groundY", 0)
            .unit("m")
            .help("The height of the ground in the effect. Nothing shows below it.");

    static final ModuleType<SoftFade> TYPE = new ModuleType<>(
            "softFade",
            "Soft particles: hides the hard line where smoke or a mesh cuts the ground or a wall.",
            List.of(DISTANCE, GROUND_Y),
            SoftFade::compile);

    /** Its constants are the plane whose value at a position is the share that is kept there. */
    public static final ShadingStep STEP = new ShadingStep(
            "softFade", ShadingStep.Stage.COLOR, 28, 0, ShadingStep.Reads.POSITION, SoftFade::shade, """
            void softFade(inout Pixel p, vec4 ground) {
                p.color.a *= clamp(min(dot(ground, vec4(p.position, 1.0)), sceneGap() * length(ground.xyz)), 0.0, 1.0);
            }
            """);

    private SoftFade() {}

    private static void compile(Settings<SoftFade> settings, EmitterBuilder builder) {
        double distance = settings.get(DISTANCE), ground = settings.get(GROUND_Y);
        builder.shade(STEP.use().withConstants(4, (look, out, at) -> {
            double slope = 1 / Math.max(distance * look.pose.scale(), 1e-9), height = 0;
            for (int c = 0; c < 3; c++) {
                out[at + c] = (float) (look.pose.axis(1, c) * slope * (c == 1 ? look.ySign : 1));
                height += look.pose.axis(1, c) * look.pose.point(c, 0, ground, 0);
            }
            out[at + 3] = (float) (-height * slope);
        }));
    }

    private static void shade(Fragments pixels) {
        float[] share = pixels.places[0];
        FloatArrays.fill(share, pixels.constants[3], pixels.count);
        for (int c = 0; c < 3; c++) {
            FloatArrays.addScaled(share, pixels.position[c], pixels.constants[c], pixels.count);
        }
        FloatArrays.clamp(share, 0, 1, pixels.count);
        FloatArrays.multiply(pixels.color[3], share, pixels.count);
    }
}
