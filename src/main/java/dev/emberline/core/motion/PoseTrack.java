package dev.emberline.core.motion;

import dev.emberline.core.math.Pose;

/** Where an effect is at each time. */
@FunctionalInterface
public interface PoseTrack {
    void poseAt(long time, Pose out);

    /** Whether the pose is the same at every time that can still be asked for. */
    default boolean isStill() {
        return false;
    }
}
