package dev.emberline.backend.software;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.model.StageSettings;
import dev.emberline.draw.Camera;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;

/**
 * Where a picture is taken from, in the terms that a designer steers by.
 *
 * @param height the world height that the picture covers, at the centre's depth
 * @param yaw degrees round Y from the +Z side, in the 3D view
 * @param pitch degrees above the ground, in the 3D view
 */
public record Viewpoint(StageSettings.View view, Vec3 center, double height, double yaw, double pitch) {
    private static final double FIELD_OF_VIEW = 40;

    public Viewpoint {
        height = Numbers.clamp(height, 1e-4, 1e7);
        pitch = Numbers.clamp(pitch, -89, 89);
    }

    public static Viewpoint standard(StageSettings.View view) {
        return new Viewpoint(view, Vec3.ZERO, 10, 30, 20);
    }

    public Viewpoint at(Vec3 newCenter, double newHeight) {
        return new Viewpoint(view, newCenter, newHeight, yaw, pitch);
    }

    public Viewpoint as(StageSettings.View newView) {
        return new Viewpoint(newView, center, height, yaw, pitch);
    }

    public Viewpoint orbited(double moreYaw, double morePitch) {
        return new Viewpoint(view, center, height, yaw + moreYaw, pitch + morePitch);
    }

    /** Moved within the picture's plane, by shares of the picture's height to the right and upward. */
    public Viewpoint panned(double rightward, double upward) {
        return at(pointAt(rightward, upward), height);
    }

    /** Zoomed so that one place stays put, given as in {@link #pointAt}. */
    public Viewpoint zoomed(double factor, double rightward, double upward) {
        Viewpoint scaled = at(center, height * factor);
        return scaled.at(
                center.plus(pointAt(rightward, upward).minus(scaled.pointAt(rightward, upward))), scaled.height);
    }

    /** The point at the centre's depth that lies some shares of the picture's height to the right of the centre and above it. */
    public Vec3 pointAt(double rightward, double upward) {
        return center.plus(right().times(rightward * height)).plus(up().times(upward * height));
    }

    /** Moved to show a box, with a margin. */
    public Viewpoint framing(Bounds box, double aspect) {
        if (box.isEmpty()) {
            return at(Vec3.ZERO, 10);
        }
        Vec3 middle = new Vec3(box.center(0), box.center(1), box.center(2));
        double needed = 0.05, closer = view == StageSettings.View.FLAT ? 0 : 2 * tangent();
        for (int corner = 0; corner < 8; corner++) {
            Vec3 offset = new Vec3(
                    ((corner & 1) - 0.5) * box.size(0),
                    ((corner >> 1 & 1) - 0.5) * box.size(1),
                    ((corner >> 2) - 0.5) * box.size(2));
            double reach = Math.max(Math.abs(offset.dot(up())), Math.abs(offset.dot(right())) / aspect);
            needed = Math.max(needed, 2 * reach + closer * offset.dot(back()));
        }
        // An effect seldom reaches the corners of its box, and in 3D those are what take up the room.
        return at(middle, needed * (view == StageSettings.View.FLAT ? 1.12 : 1));
    }

    public Camera camera(double aspect) {
        if (view == StageSettings.View.FLAT) {
            return new Camera().setOrthographic(center.x(), center.y(), height * aspect, height);
        }
        Vec3 eye = center.plus(back().times(height / (2 * tangent())));
        return new Camera()
                .setPerspective(eye.x(), eye.y(), eye.z(), center.x(), center.y(), center.z(), FIELD_OF_VIEW, aspect);
    }

    /** The unit vector from the centre to the viewer. */
    public Vec3 back() {
        double level = Trig.cosTurns(pitch / 360);
        return view == StageSettings.View.FLAT
                ? new Vec3(0, 0, 1)
                : new Vec3(
                        level * Trig.sinTurns(yaw / 360), Trig.sinTurns(pitch / 360), level * Trig.cosTurns(yaw / 360));
    }

    public Vec3 right() {
        return Vec3.UP.cross(back()).normalized();
    }

    public Vec3 up() {
        return back().cross(right());
    }

    private static double tangent() {
        return Trig.sinTurns(FIELD_OF_VIEW / 720) / Trig.cosTurns(FIELD_OF_VIEW / 720);
    }
}
