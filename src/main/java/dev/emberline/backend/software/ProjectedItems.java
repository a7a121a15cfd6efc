package dev.emberline.backend.software;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.ItemExtent;
import dev.emberline.core.geometry.SurfaceBatch;

/** A draw list's items in homogeneous pixel coordinates (x w, y w, w), and the rows that each touches. */
final class ProjectedItems {
    /** A strip is drawn at least this many pixels from its middle to its edge, and fainter, so that it does not break up. */
    static final double LEAST_REACH = 1.25;

    /** For each item: its centre, its first half-axis and its second. */
    float[] values = new float[0];

    /** For each item: its first row, and the one after its last. */
    int[] rows = new int[0];

    /** As {@link #rows}, for the shaded items. */
    int[] surfaceRows = new int[0];

    private double[] matrix = {};
    private final double[] extent = new double[4];

    void project(BatchList list, SurfaceView view) {
        ItemArrays items = list.items;
        int width = view.width, height = view.height;
        findSurfaceRows(list, view);
        if (rows.length < 2 * items.size) {
            values = new float[9 * 2 * items.size];
            rows = new int[2 * 2 * items.size];
        }
        matrix = view.matrix;
        float[] colors = items.colors;
        for (int item = 0; item < items.size; item++) {
            transform(items.centers, 3 * item, 1, 9 * item);
            transform(items.axes, 6 * item, 0, 9 * item + 3);
            transform(items.axes, 6 * item + 3, 0, 9 * item + 6);
            boolean joined = items.joined[item];
            boolean clear = colors[4 * item] + colors[4 * item + 1] + colors[4 * item + 2] + colors[4 * item + 3] == 0;
            findRows(item, joined, clear && !joined, width, height);
        }
    }

    private void findSurfaceRows(BatchList list, SurfaceView view) {
        surfaceRows = surfaceRows.length < 2 * list.shaded.size ? new int[4 * list.shaded.size] : surfaceRows;
        ItemExtent item = new ItemExtent();
        for (SurfaceBatch batch : list.allSurfaces()) {
            for (int i = 0; i < batch.count; i++) {
                int index = batch.items[i];
                double[] box = item.set(list.shaded, batch.material(), index).project(view.camera).onScreen;
                boolean seen = box[0] < 1.1 && box[2] > -1.1;
                surfaceRows[2 * index] = (int) ((1 - box[3]) / 2 * view.height - 2);
                surfaceRows[2 * index + 1] = seen ? (int) ((1 - box[1]) / 2 * view.height + 3) : 0;
            }
        }
    }

    int firstBand(int item) {
        return rows[2 * item] / PixelBand.ROWS;
    }

    int endBand(int item) {
        return (rows[2 * item + 1] + PixelBand.ROWS - 1) / PixelBand.ROWS;
    }

    private void transform(float[] from, int at, double w, int to) {
        for (int row = 0; row < 3; row++) {
            int m = 4 * row;
            values[to + row] = (float) (matrix[m] * from[at]
                    + matrix[m + 1] * from[at + 1]
                    + matrix[m + 2] * from[at + 2]
                    + matrix[m + 3] * w);
        }
    }

    private void findRows(int item, boolean joined, boolean invisible, int width, int height) {
        extent[0] = extent[1] = Double.POSITIVE_INFINITY;
        extent[2] = extent[3] = Double.NEGATIVE_INFINITY;
        int behind = 0;
        for (int corner = 0; corner < 4; corner++) {
            int at = 9 * (joined && corner >= 2 ? item - 1 : item),
                    first = (corner & 1) * 2 - 1,
                    second = (corner & 2) - 1;
            double w = values[at + 2] + first * values[at + 5] + second * values[at + 8], inverse = 1 / w;
            behind += w > 0 ? 0 : 1;
            for (int axis = 0; axis < 2; axis++) {
                double pixel =
                        (values[at + axis] + first * values[at + 3 + axis] + second * values[at + 6 + axis]) * inverse;
                extent[axis] = pixel < extent[axis] ? pixel : extent[axis];
                extent[2 + axis] = pixel > extent[2 + axis] ? pixel : extent[2 + axis];
            }
        }
        double margin = LEAST_REACH;
        boolean outside =
                extent[2] < -margin || extent[0] > width + margin || extent[3] < -margin || extent[1] > height + margin;
        if (invisible || behind == 4 || (behind == 0 && outside)) {
            rows[2 * item] = rows[2 * item + 1] = 0;
        } else {
            // An item that reaches behind the eye can cover any row.
            rows[2 * item] = behind > 0 ? 0 : (int) Math.max(0, extent[1] - margin);
            rows[2 * item + 1] = behind > 0 ? height : (int) Math.min(height, extent[3] + margin + 1);
        }
    }
}
