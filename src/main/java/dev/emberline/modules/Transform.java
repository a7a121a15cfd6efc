package dev.emberline.modules;

import dev.emberline.core.math.Pose;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import java.util.List;

/** Where the emitter sits in its effect. */
public final class Transform {
    public static final Param<Transform, Vec3> POSITION =
            Param.vector("position", Vec3.ZERO).unit("m").help("Where the emitter is in the effect.");
    public static final Param<Transform, Vec3> ROTATION =
            Param.vector("rotation", Vec3.ZERO).unit("°").help("About the effect's X, then Y, then Z.");
    public static final Param<Transform, Double> SCALE = Param.number("scale", 1)
            .atLeast(0)
            .help("Multiplies every length that the emitter produces, gravity and sizes included.");

    static final ModuleType<Transform> TYPE = new ModuleType<>(
            "transform",
            "Moves, turns and scales the emitter.",
            List.of(POSITION, ROTATION, SCALE),
            (settings, builder) -> {});

    private Transform() {}

    /** The emitter's pose in the effect's space. */
    public static Pose of(ModuleSet modules) {
        Settings<Transform> settings = modules.effective(TYPE);
        Pose pose = pose(settings.get(POSITION), settings.get(ROTATION));
        pose.setScale(settings.get(SCALE));
        return pose;
    }

    /** A pose at a position, turned about X, then Y, then Z. */
    public static Pose pose(Vec3 position, Vec3 angles) {
        Pose pose = new Pose();
        pose.setPosition(position.x(), position.y(), position.z());
        pose.setAngles(angles.x(), angles.y(), angles.z());
        return pose;
    }
}
