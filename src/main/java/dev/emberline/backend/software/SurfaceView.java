package dev.emberline.backend.software;

import dev.emberline.draw.Camera;
import dev.emberline.draw.SceneLight;

/** What all the shaded items of one picture share. */
final class SurfaceView {
    final Camera camera;
    final int width, height;

    /** Five rows of four, which take a point to x w and y w in pixels, w, its nearness × w, and its distance past the near plane. */
    final double[] matrix = new double[20];

    final float[] light = new float[9];
    final PictureCopy behind = new PictureCopy();

    SurfaceView(Camera camera, SceneLight sceneLight, int width, int height) {
        this.camera = camera;
        this.width = width;
        this.height = height;
        boolean perspective = camera.isPerspective();
        for (int c = 0; c < 4; c++) {
            matrix[c] = (camera.matrix(3, c) + camera.matrix(0, c)) * width / 2;
            matrix[4 + c] = (camera.matrix(3, c) - camera.matrix(1, c)) * height / 2;
            matrix[8 + c] = camera.matrix(3, c);
            matrix[12 + c] = c == 3 ? (perspective ? 1 : 0) : perspective ? 0 : camera.back(c);
            matrix[16 + c] = camera.matrix(3, c) + (perspective ? camera.matrix(2, c) : 0);
        }
        sceneLight.write(camera, light);
    }

    /** One row times a vector. */
    double times(int row, double[] vector) {
        return matrix[4 * row] * vector[0] + matrix[4 * row + 1] * vector[1] + matrix[4 * row + 2] * vector[2];
    }

    /** One row times a point. */
    double at(int row, double[] point) {
        return times(row, point) + matrix[4 * row + 3];
    }
}
