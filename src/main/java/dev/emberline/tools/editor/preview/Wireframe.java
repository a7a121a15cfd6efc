package dev.emberline.tools.editor.preview;

import dev.emberline.backend.software.ScreenFaces;
import dev.emberline.core.math.Numbers;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;

/** Draws the edges of every quad, strip and triangle over a picture. */
final class Wireframe {
    /** Each line moves a pixel halfway to this, so that edges show on any colour and dense parts stay legible. */
    private static final int HALF_INK = 0x5FE0D8 >> 1 & 0x7F7F7F;

    private Wireframe() {}

    static void draw(DrawList list, Camera camera, int width, int height, int[] argb) {
        ScreenFaces.forEach(list, camera, width, height, corners -> {
            for (int i = 0; i < corners.length; i++) {
                line(corners[i], corners[(i + 1) % corners.length], width, height, argb);
            }
        });
    }

    /** Steps along the axis on which the line is longer, and only within the picture. */
    private static void line(double[] a, double[] b, int width, int height, int[] argb) {
        int along = Math.abs(b[0] - a[0]) > Math.abs(b[1] - a[1]) ? 0 : 1;
        double end = Math.min(along == 0 ? width : height, Math.max(a[along], b[along]));
        for (double at = Math.ceil(Math.max(0, Math.min(a[along], b[along])) - 0.5) + 0.5; at < end; at++) {
            double other = Numbers.mix(a[1 - along], b[1 - along], (at - a[along]) / (b[along] - a[along]));
            if (other >= 0 && other < (along == 0 ? height : width)) {
                int pixel = along == 0 ? ((int) other) * width + (int) at : ((int) at) * width + (int) other;
                argb[pixel] = 0xFF000000 | ((argb[pixel] >> 1 & 0x7F7F7F) + HALF_INK);
            }
        }
    }
}
