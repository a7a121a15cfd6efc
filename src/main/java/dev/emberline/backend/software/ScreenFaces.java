package dev.emberline.backend.software;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import java.util.function.Consumer;

/** The outlines of all that a list draws, for views that show geometry in place of colour. */
public final class ScreenFaces {
    private ScreenFaces() {}

    /**
     * Visits each quad, segment and triangle that lies wholly in front of the eye, as x and y of its corners in pixels. The arrays
     * are used again for the next.
     */
    public static void forEach(DrawList list, Camera camera, int width, int height, Consumer<double[][]> visitor) {
        BatchList batches = BatchList.of(list);
        SurfaceView view = new SurfaceView(camera, list.light(), width, height);
        double[][] quad = new double[4][2], triangle = new double[3][2];
        for (int run = 0; run < list.runs(); run++) {
            for (int item = list.start(run); item < list.end(run); item++) {
                if ((!list.isStrip(run) || list.joined()[item]) && project(batches.items, item, view, quad)) {
                    visitor.accept(quad);
                }
            }
        }
        SurfaceShader shader = new SurfaceShader();
        SurfaceVertices vertices = new SurfaceVertices(shader);
        for (SurfaceBatch batch : batches.allSurfaces()) {
            for (int i = 0; i < batch.count; i++) {
                shader.begin(batches.shaded, batch, batch.items[i]);
                vertices.place(batches.shaded, batch.material(), batch.items[i], view);
                for (int at = vertices.firstIndex; at < vertices.endIndex; at += 3) {
                    if (project(vertices, batch.material().template.triangles, at, triangle)) {
                        visitor.accept(triangle);
                    }
                }
            }
        }
    }

    private static boolean project(ItemArrays items, int item, SurfaceView view, double[][] corners) {
        double[] point = new double[3];
        boolean seen = true;
        for (int corner = 0; corner < 4; corner++) {
            int at = items.joined[item] && corner >= 2 ? item - 1 : item,
                    first = corner == 0 || corner == 3 ? -1 : 1,
                    second = (corner & 2) - 1;
            for (int c = 0; c < 3; c++) {
                point[c] = (double) items.centers[3 * at + c]
                        + first * items.axes[6 * at + c]
                        + second * items.axes[6 * at + 3 + c];
            }
            seen &= divide(view.at(0, point), view.at(1, point), view.at(2, point), corners[corner]);
        }
        return seen;
    }

    private static boolean project(SurfaceVertices vertices, int[] indices, int first, double[][] corners) {
        boolean seen = true;
        for (int corner = 0; corner < 3; corner++) {
            int at = SurfaceVertices.ROWS * (indices[first + corner] - vertices.firstVertex);
            seen &= divide(
                    vertices.projected[at], vertices.projected[at + 1], vertices.projected[at + 2], corners[corner]);
        }
        return seen;
    }

    private static boolean divide(double x, double y, double w, double[] out) {
        out[0] = x / w;
        out[1] = y / w;
        return w > 0 && Double.isFinite(out[0] + out[1]);
    }
}
