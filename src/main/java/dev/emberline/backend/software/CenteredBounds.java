package dev.emberline.backend.software;

import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;

/** Frames a picture about a chosen point. */
public final class CenteredBounds {
    private CenteredBounds() {}

    /** Grows a box by its reflection in a point, which then is its middle. An empty box stays empty. */
    public static void about(Vec3 point, Bounds box) {
        box.include(
                2 * point.x() - box.max(0),
                2 * point.y() - box.max(1),
                2 * point.z() - box.max(2),
                2 * point.x() - box.min(0),
                2 * point.y() - box.min(1),
                2 * point.z() - box.min(2));
    }
}
