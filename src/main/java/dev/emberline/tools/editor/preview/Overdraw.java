package dev.emberline.tools.editor.preview;

import dev.emberline.backend.software.ScreenFaces;
import dev.emberline.core.math.Numbers;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Counts the quads, strips and triangles that cover each pixel, clear texels included, since a graphics card pays for those too. */
public final class Overdraw {
    /** The colours of 0, 1, 2, 4, 8, 16, 32 and 64 or more layers. */
    public static final List<Integer> COLORS =
            List.of(0xFF000000, 0xFF14306B, 0xFF1565B0, 0xFF17A2A0, 0xFF6CC24A, 0xFFF2D230, 0xFFEE5A24, 0xFFFFFFFF);

    private static final int SIDE = 128;

    private Overdraw() {}

    static void render(DrawList list, Camera camera, int width, int height, int[] out) {
        count(list, camera, width, height, out);
        for (int at = 0; at < width * height; at++) {
            out[at] = COLORS.get(Math.min(COLORS.size() - 1, Integer.SIZE - Integer.numberOfLeadingZeros(out[at])));
        }
    }

    /** How many times over a list fills a square picture. */
    static double fills(DrawList list, Camera camera) {
        int[] layers = new int[SIDE * SIDE];
        count(list, camera, SIDE, SIDE, layers);
        return IntStream.of(layers).average().orElse(0);
    }

    private static void count(DrawList list, Camera camera, int width, int height, int[] out) {
        // Each span adds 1 at its start and −1 after its end, and a running sum along the row gives the counts.
        Arrays.fill(out, 0, width * height, 0);
        ScreenFaces.forEach(list, camera, width, height, corners -> mark(corners, width, height, out));
        for (int at = 0; at < width * height; at++) {
            out[at] += at % width == 0 ? 0 : out[at - 1];
        }
    }

    private static void mark(double[][] corners, int width, int height, int[] out) {
        double top = Math.min(
                Math.min(corners[0][1], corners[1][1]), Math.min(corners[2][1], corners[corners.length - 1][1]));
        for (int row = (int) Math.max(0, Math.ceil(top - 0.5)); row < height; row++) {
            double left = Double.POSITIVE_INFINITY, right = Double.NEGATIVE_INFINITY, y = row + 0.5;
            for (int edge = 0; edge < corners.length; edge++) {
                double[] a = corners[edge], b = corners[(edge + 1) % corners.length];
                if ((a[1] <= y) != (b[1] <= y)) {
                    double x = Numbers.mix(a[0], b[0], (y - a[1]) / (b[1] - a[1]));
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
            if (left > right) {
                return;
            }
            int from = (int) Math.max(0, Math.ceil(left - 0.5)), to = (int) Math.min(width, Math.ceil(right - 0.5));
            if (from < to) {
                out[row * width + from]++;
                if (to < width) {
                    out[row * width + to]--;
                }
            }
        }
    }
}
