package dev.emberline.backend.software;

import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.math.Vectors;

/**
 * Hides a plain item behind the solids. It saves the pixels under the item, and afterwards takes back the share of each that a
 * solid covers, so the loops that draw plain items know nothing of depth.
 */
final class Occlusion {
    private final PixelBand band;
    private final double[][] corners = new double[4][3];
    private final double[] nearness = new double[4], plane = new double[3], edge = new double[3], point = new double[3];
    private long[] saved = {};
    private int left, right, top, bottom;

    Occlusion(PixelBand band) {
        this.band = band;
    }

    /** Comes before an item is drawn into some rows. */
    void save(ItemArrays items, int item, SurfaceView view, int firstRow, int endRow) {
        double least = Double.POSITIVE_INFINITY, most = Double.NEGATIVE_INFINITY;
        for (int corner = 0; corner < 4; corner++) {
            int at = items.joined[item] && corner >= 2 ? item - 1 : item,
                    across = (corner & 1) * 2 - 1,
                    along = (corner & 2) - 1;
            for (int c = 0; c < 3; c++) {
                point[c] = (double) items.centers[3 * at + c]
                        + across * items.axes[6 * at + c]
                        + along * items.axes[6 * at + 3 + c];
            }
            Vectors.set(corners[corner], view.at(0, point), view.at(1, point), view.at(2, point));
            nearness[corner] = view.at(3, point);
            boolean seen = corners[corner][2] > 0;
            least = Math.min(least, seen ? corners[corner][0] / corners[corner][2] : 0);
            most = Math.max(most, seen ? corners[corner][0] / corners[corner][2] : band.width);
        }
        left = (int) Math.max(band.depth.left, least - 2);
        right = (int) Math.min(band.depth.right, most + 3);
        top = firstRow;
        bottom = endRow;
        saved = saved.length < band.pixels.length ? new long[band.pixels.length] : saved;
        for (int y = top; y < bottom && left < right; y++) {
            System.arraycopy(
                    band.pixels,
                    (y - band.top) * band.width + left,
                    saved,
                    (y - band.top) * band.width + left,
                    right - left);
        }
    }

    /** Comes after it. */
    void restore() {
        findPlane();
        for (int y = top; y < bottom; y++) {
            for (int x = left, at = (y - band.top) * band.width + left; x < right; x++, at++) {
                if (band.pixels[at] != saved[at]) {
                    int visible = Integer.bitCount(band.depth.visible(
                            at,
                            (float) (plane[0] * (x + 0.5) + plane[1] * (y + 0.5) + plane[2]),
                            (float) plane[0],
                            (float) plane[1]));
                    int share = visible * (TexelSampler.ONE / DepthBand.SAMPLES);
                    band.pixels[at] = TexelSampler.scaled(band.pixels[at], share)
                            + TexelSampler.scaled(saved[at], TexelSampler.ONE - share);
                }
            }
        }
    }

    /** The nearness across the screen, from the larger of the item's two triangles. One of no area is taken to face the view. */
    private void findPlane() {
        int first = Math.abs(area(0)) > Math.abs(area(1)) ? 0 : 1;
        double area = area(first);
        Vectors.set(plane, 0, 0, area == 0 ? nearness[0] / corners[0][2] : 0);
        for (int corner = 0; corner < 3 && area != 0; corner++) {
            Vectors.cross(edge, corners[first + (corner + 1) % 3], corners[first + (corner + 2) % 3]);
            Vectors.add(plane, edge, nearness[first + corner] / area);
        }
    }

    private double area(int first) {
        Vectors.cross(edge, corners[first + 1], corners[first + 2]);
        return Vectors.dot(corners[first], edge);
    }
}
