package dev.emberline.sim;

import dev.emberline.math.Pose;

/** Where an effect is at each time. */
@FunctionalInterface
public interface Course {
    void poseAt(long time, Pose out);

    /** Whether the pose is the same at every time that can still be asked for. */
    default boolean isStill() {
        return false;
    }
}
