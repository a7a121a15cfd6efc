package dev.emberline.draw;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.math.Vectors;
import dev.emberline.math.Bounds;

/** A view of the world, 2D or 3D. It turns billboards, and decides what is culled. Its setters allocate nothing. */
public final class Camera {
    /** Projection times view, row after row. */
    private final double[] matrix = new double[16];

    /** The planes of the view's left, right, bottom and top: four numbers each. */
    private final double[] sides = new double[16];

    private final double[] right = new double[3], up = new double[3], back = new double[3], eye = new double[3];
    private boolean perspective;

    /** A 2D view of −1..1 on both axes. */
    public Camera() {
        setOrthographic(0, 0, 2, 2);
    }

    /** Looks down −Z at a rectangle of the XY plane, with Y up. */
    public Camera setOrthographic(double centerX, double centerY, double width, double height) {
        requireAboveZero(width, height);
        return setFlat(centerX, centerY, width, height);
    }

    /** For a screen-space layer: pixels from the top left, with Y down. */
    public Camera setScreen(double width, double height) {
        requireAboveZero(width, height);
        return setFlat(width / 2, height / 2, width, -height);
    }

    private Camera setFlat(double centerX, double centerY, double width, double height) {
        setRow(0, 2 / width, 0, 0, -2 * centerX / width);
        setRow(1, 0, 2 / height, 0, -2 * centerY / height);
        setRow(2, 0, 0, -1e-4, 0);
        setRow(3, 0, 0, 0, 1);
        return deriveAxes();
    }

    /**
     * Looks from an eye at a target, with Y up.
     *
     * @param fieldOfView from bottom to top, in degrees
     * @param aspect width ÷ height
     */
    public Camera setPerspective(
            double eyeX,
            double eyeY,
            double eyeZ,
            double targetX,
            double targetY,
            double targetZ,
            double fieldOfView,
            double aspect) {
        double distance = Numbers.length(targetX - eyeX, targetY - eyeY, targetZ - eyeZ);
        double zoom = Trig.cosTurns(fieldOfView / 720) / Trig.sinTurns(fieldOfView / 720);
        requireAboveZero(distance, Math.min(zoom, aspect));
        double fx = (targetX - eyeX) / distance, fy = (targetY - eyeY) / distance, fz = (targetZ - eyeZ) / distance;
        double level = Numbers.length(fx, 0, fz), rx = level > 0 ? -fz / level : 1, rz = level > 0 ? fx / level : 0;
        double ux = -rz * fy, uy = rz * fx - rx * fz, uz = rx * fy, depth = -(fx * eyeX + fy * eyeY + fz * eyeZ);
        setRow(0, rx * zoom / aspect, 0, rz * zoom / aspect, -(rx * eyeX + rz * eyeZ) * zoom / aspect);
        setRow(1, ux * zoom, uy * zoom, uz * zoom, -(ux * eyeX + uy * eyeY + uz * eyeZ) * zoom);
        // The near plane lies at a thousandth of the distance to the target, and there is no far plane.
        setRow(2, fx, fy, fz, depth - 0.002 * distance);
        setRow(3, fx, fy, fz, depth);
        return deriveAxes();
    }

    /** Takes an engine's own projection × view matrix: 16 numbers, column after column, as OpenGL has them. */
    public Camera set(float[] combined) {
        for (int i = 0; i < 16; i++) {
            matrix[4 * (i % 4) + i / 4] = combined[i];
        }
        return deriveAxes();
    }

    /** One element of the projection × view matrix. */
    public double matrix(int row, int column) {
        return matrix[4 * row + column];
    }

    public boolean isPerspective() {
        return perspective;
    }

    /** Whether it shows the world as a mirror would, as a 2D view with Y down does. */
    public boolean isMirrored() {
        return (right[1] * up[2] - right[2] * up[1]) * back[0]
                        + (right[2] * up[0] - right[0] * up[2]) * back[1]
                        + (right[0] * up[1] - right[1] * up[0]) * back[2]
                < 0;
    }

    /** The x, y or z, for a component of 0 to 2, of the unit vector to the view's right. */
    public double right(int component) {
        return right[component];
    }

    /** As {@link #right}, to the view's top. */
    public double up(int component) {
        return up[component];
    }

    /** As {@link #right}, against the line of sight. */
    public double back(int component) {
        return back[component];
    }

    /** The x, y or z of the eye, or 0 without perspective. */
    public double eye(int component) {
        return perspective ? eye[component] : 0;
    }

    /** How far a point lies along the line of sight: from the eye, or without perspective from the origin. */
    public double depth(double x, double y, double z) {
        return (perspective ? Vectors.dot(eye, back) : 0) - (x * back[0] + y * back[1] + z * back[2]);
    }

    /** How far a point lies from the eye, or without perspective from the line through the middle of the view. */
    public double distance(double x, double y, double z) {
        if (perspective) {
            return Numbers.length(x - eye[0], y - eye[1], z - eye[2]);
        }
        return Numbers.length(offCenter(0, x, y, z), offCenter(4, x, y, z), 0);
    }

    private double offCenter(int row, double x, double y, double z) {
        return (matrix[row] * x + matrix[row + 1] * y + matrix[row + 2] * z + matrix[row + 3])
                / Numbers.length(matrix[row], matrix[row + 1], matrix[row + 2]);
    }

    /** Whether any part of a box may be in view. Only the four sides of the view count, not its depth. */
    public boolean sees(Bounds box) {
        if (box.isEmpty()) {
            return false;
        }
        for (int side = 0; side < 4; side++) {
            double a = sides[4 * side], b = sides[4 * side + 1], c = sides[4 * side + 2];
            double farthest = a * (a > 0 ? box.max(0) : box.min(0))
                    + b * (b > 0 ? box.max(1) : box.min(1))
                    + c * (c > 0 ? box.max(2) : box.min(2));
            if (farthest + sides[4 * side + 3] < 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether any part of a sphere may be in view. */
    public boolean sees(double x, double y, double z, double radius) {
        for (int side = 0; side < 4; side++) {
            double a = sides[4 * side], b = sides[4 * side + 1], c = sides[4 * side + 2];
            double inside = a * x + b * y + c * z + sides[4 * side + 3];
            if (inside < 0 && inside < -radius * Numbers.length(a, b, c)) {
                return false;
            }
        }
        return true;
    }

    private void setRow(int row, double x, double y, double z, double w) {
        matrix[4 * row] = x;
        matrix[4 * row + 1] = y;
        matrix[4 * row + 2] = z;
        matrix[4 * row + 3] = w;
    }

    private Camera deriveAxes() {
        // The view is where −w ≤ x ≤ w and −w ≤ y ≤ w after the matrix, so each side is row 3 plus or minus row 0 or 1.
        for (int i = 0; i < sides.length; i++) {
            sides[i] = matrix[12 + i % 4] + (i / 4 % 2 == 0 ? 1 : -1) * matrix[i / 8 * 4 + i % 4];
        }
        perspective = matrix[12] != 0 || matrix[13] != 0 || matrix[14] != 0;
        for (int c = 0; c < 3; c++) {
            back[c] = -matrix[(perspective ? 12 : 8) + c];
        }
        Vectors.normalize(back);
        // An off-centre projection mixes the view direction into the first two rows.
        System.arraycopy(matrix, 0, right, 0, 3);
        System.arraycopy(matrix, 4, up, 0, 3);
        double rightBack = Vectors.dot(right, back), upBack = Vectors.dot(up, back);
        Vectors.add(right, back, -rightBack);
        Vectors.add(up, back, -upBack);
        double rightScale = Vectors.normalize(right), upScale = Vectors.normalize(up);
        if (perspective) {
            // The eye is the point that rows 0, 1 and 3 all send to zero.
            double alongBack = matrix[15] / Numbers.length(matrix[12], matrix[13], matrix[14]);
            for (int c = 0; c < 3; c++) {
                eye[c] = back[c] * alongBack
                        - right[c] * (matrix[3] + rightBack * alongBack) / rightScale
                        - up[c] * (matrix[7] + upBack * alongBack) / upScale;
            }
        }
        return this;
    }

    private static void requireAboveZero(double one, double other) {
        if (!(one > 0 && other > 0)) {
            throw new IllegalArgumentException("a camera's view must have a size above 0");
        }
    }
}
