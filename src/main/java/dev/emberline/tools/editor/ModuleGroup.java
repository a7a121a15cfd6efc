package dev.emberline.tools.editor;

import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.modules.Main;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.RotationOverLifetime;
import dev.emberline.modules.Shape;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.modules.TextureMask;
import dev.emberline.modules.Warp;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The headings that the inspector lists modules under, and the settings that it folds away until they are changed. */
public enum ModuleGroup {
    BIRTH,
    MOTION,
    LOOK;

    private static final Set<String> OF_BIRTH =
            Set.of("transform", "main", "emission", "shape", "shapeMotion", "subEmitters", "follow");
    private static final Set<String> OF_MOTION = Set.of(
            "heading",
            "velocityOverLifetime",
            "forceOverLifetime",
            "drag",
            "wobble",
            "spiral",
            "limitVelocity",
            "inheritVelocity",
            "noise",
            "externalForces",
            "collision",
            "triggers");

    private static final Set<Param<?, ?>> RARE = Stream.concat(
                    Stream.<Param<?, ?>>of(
                            Main.SEAMLESS,
                            Main.FIXED_SEED,
                            Main.START_AGE,
                            Main.START_SIZE_Y,
                            Main.START_SIZE_Z,
                            Main.START_ROTATION_X,
                            Main.START_ROTATION_Y,
                            Main.SIMULATION_SPEED,
                            Main.MAX_PARTICLES,
                            Main.CULLING_MODE,
                            Shape.ARC_MODE,
                            Shape.RANDOM_IN_CONE,
                            Shape.ALIGN_TO_DIRECTION,
                            Shape.OFFSET,
                            Shape.ROTATION,
                            Shape.STRETCH,
                            SizeOverLifetime.X,
                            SizeOverLifetime.Y,
                            SizeOverLifetime.Z,
                            RotationOverLifetime.ANGULAR_VELOCITY_X,
                            RotationOverLifetime.ANGULAR_VELOCITY_Y,
                            Renderer.ALPHA_FROM,
                            Renderer.ALIGNMENT,
                            Renderer.SORT,
                            Renderer.PIVOT,
                            Renderer.MAX_VIEW_SHARE),
                    Stream.of(TextureMask.MAPPING, Warp.MAPPING)
                            .flatMap(mapping -> Stream.<Param<?, ?>>of(
                                    mapping.offsetU, mapping.offsetV, mapping.turn, mapping.wrap, mapping.polar)))
            .collect(Collectors.toUnmodifiableSet());

    public static ModuleGroup of(ModuleType<?> type) {
        return OF_BIRTH.contains(type.key()) ? BIRTH : OF_MOTION.contains(type.key()) ? MOTION : LOOK;
    }

    public static boolean isRare(Param<?, ?> param) {
        return RARE.contains(param);
    }
}
