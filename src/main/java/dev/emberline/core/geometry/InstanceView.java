package dev.emberline.core.geometry;

import dev.emberline.core.math.Pose;
import dev.emberline.draw.Camera;

/** Takes an instance's simulation space to the world, and holds the axes of the camera that it is drawn for. */
final class InstanceView {
    /** Where the X, Y and Z axes and the origin go. */
    double xx, xy, xz, yx, yy, yz, zx, zy, zz, originX, originY, originZ;

    double rightX, rightY, rightZ, upX, upY, upZ, backX, backY, backZ, eyeX, eyeY, eyeZ;
    boolean perspective;
    Camera camera = new Camera();
    double scale;

    /** −1 if the instance is mirrored, or else 1. */
    double xSign;

    /** −1 for a screen-space layer, whose Y points down, or else 1. */
    double ySign;

    /** What {@link #see} leaves. */
    double seenX, seenY, seenZ;

    void set(Camera camera, Pose pose, boolean yDown) {
        this.camera = camera;
        scale = pose.scale();
        xSign = pose.isMirrored() ? -1 : 1;
        ySign = yDown ? -1 : 1;
        xx = scale * pose.axis(0, 0);
        xy = scale * pose.axis(0, 1) * ySign;
        xz = scale * pose.axis(0, 2);
        yx = scale * pose.axis(1, 0);
        yy = scale * pose.axis(1, 1) * ySign;
        yz = scale * pose.axis(1, 2);
        zx = scale * pose.axis(2, 0);
        zy = scale * pose.axis(2, 1) * ySign;
        zz = scale * pose.axis(2, 2);
        originX = pose.x();
        originY = pose.y() * ySign;
        originZ = pose.z();
        perspective = camera.isPerspective();
        rightX = camera.right(0);
        rightY = camera.right(1);
        rightZ = camera.right(2);
        upX = camera.up(0);
        upY = camera.up(1);
        upZ = camera.up(2);
        backX = camera.back(0);
        backY = camera.back(1);
        backZ = camera.back(2);
        eyeX = camera.eye(0);
        eyeY = camera.eye(1);
        eyeZ = camera.eye(2);
    }

    /** Takes a vector to the world, and if it {@code foreshortens} drops its part along the line from the eye to a place. */
    void see(float x, float y, float z, boolean foreshortens, double placeX, double placeY, double placeZ) {
        seenX = x(x, y, z);
        seenY = y(x, y, z);
        seenZ = z(x, y, z);
        if (foreshortens) {
            double toEyeX = eyeX - placeX, toEyeY = eyeY - placeY, toEyeZ = eyeZ - placeZ;
            double hidden = (seenX * toEyeX + seenY * toEyeY + seenZ * toEyeZ)
                    / (toEyeX * toEyeX + toEyeY * toEyeY + toEyeZ * toEyeZ + Double.MIN_NORMAL);
            seenX -= hidden * toEyeX;
            seenY -= hidden * toEyeY;
            seenZ -= hidden * toEyeZ;
        }
    }

    /** The world's x of a vector, as the next two are its y and z. */
    double x(double x, double y, double z) {
        return xx * x + yx * y + zx * z;
    }

    double y(double x, double y, double z) {
        return xy * x + yy * y + zy * z;
    }

    double z(double x, double y, double z) {
        return xz * x + yz * y + zz * z;
    }
}
