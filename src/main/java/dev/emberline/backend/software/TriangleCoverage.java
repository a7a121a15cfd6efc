package dev.emberline.backend.software;

import dev.emberline.core.math.Vectors;

/**
 * Which samples of each row one triangle covers, and its vertices' weights there.
 *
 * <p>As in {@link TriangleRasterizer}, an edge is the cross product of two homogeneous vertices, so nothing is clipped at the eye
 * and a shared edge gives each sample to exactly one triangle. The near plane is one more such line.
 */
final class TriangleCoverage {
    private static final int SAMPLES = DepthBand.SAMPLES;

    /** Each is a x + b y + c: the three edges, opposite their vertices; the near plane; and the nearness. */
    final double[][] lines = new double[5][3];

    /** The rows that it may touch. */
    int top, bottom;

    /** 1 if its corners run counter-clockwise on the screen, or else −1. */
    int turn;

    /** In the row in hand: the columns with any sample covered, and those with all. */
    int from, to, wholeFrom, wholeTo;

    private final double[][] corners = new double[3][3];
    private final int[] froms = new int[SAMPLES], tos = new int[SAMPLES];
    private final double[] perX = new double[4];
    private int lineCount;

    /** Takes up three vertices. False if it covers nothing within some rows. */
    boolean set(double[] projected, int a, int b, int c, int firstRow, int endRow) {
        double least = Double.POSITIVE_INFINITY, most = Double.NEGATIVE_INFINITY;
        int cut = 0;
        for (int corner = 0; corner < 3; corner++) {
            int at = SurfaceVertices.ROWS * (corner == 0 ? a : corner == 1 ? b : c);
            System.arraycopy(projected, at, corners[corner], 0, 3);
            double y = projected[at + 1] / projected[at + 2];
            least = y < least ? y : least;
            most = y > most ? y : most;
            cut += projected[at + 4] > 0 ? 0 : 1;
        }
        top = cut > 0 ? firstRow : (int) Math.max(firstRow, least);
        bottom = cut > 0 ? endRow : (int) Math.min(endRow, most + 1);
        if (cut == 3 || top >= bottom) {
            return false;
        }
        for (int edge = 0; edge < 3; edge++) {
            Vectors.cross(lines[edge], corners[(edge + 1) % 3], corners[(edge + 2) % 3]);
        }
        double area = Vectors.dot(corners[0], lines[0]);
        if (!(Math.abs(area) > 0 && Double.isFinite(area))) {
            return false;
        }
        turn = area < 0 ? 1 : -1;
        for (int edge = 0; edge < 3; edge++) {
            Vectors.set(lines[edge], lines[edge], -turn);
        }
        combine(lines[3], projected, a, b, c, 4, 1);
        combine(lines[4], projected, a, b, c, 3, 1 / Math.abs(area));
        lineCount = cut > 0 ? 4 : 3;
        for (int line = 0; line < lineCount; line++) {
            perX[line] = -1 / lines[line][0];
        }
        return true;
    }

    /** The line whose value at each vertex is one of its numbers, divided by its w. */
    private void combine(double[] out, double[] projected, int a, int b, int c, int row, double factor) {
        Vectors.set(out, lines[0], projected[SurfaceVertices.ROWS * a + row] * factor);
        Vectors.add(out, lines[1], projected[SurfaceVertices.ROWS * b + row] * factor);
        Vectors.add(out, lines[2], projected[SurfaceVertices.ROWS * c + row] * factor);
    }

    /** Finds a row's spans. Without {@code smooth}, every sample lies at its pixel's centre, as pixel art needs. */
    void setRow(int y, int width, boolean smooth) {
        from = wholeTo = width;
        to = wholeFrom = 0;
        for (int s = 0; s < SAMPLES; s++) {
            double atY = y + 0.5 + (smooth ? DepthBand.SAMPLE_Y[s] : 0), left = 0, right = width;
            for (int i = 0; i < lineCount; i++) {
                double[] line = lines[i];
                double rest = line[1] * atY + line[2], x = rest * perX[i];
                if (line[0] > 0) {
                    left = x > left ? x : left;
                } else if (line[0] < 0) {
                    right = x < right ? x : right;
                } else if (rest < 0 || (rest == 0 && line[1] < 0)) {
                    right = 0;
                }
            }
            double shift = smooth ? DepthBand.SAMPLE_X[s] : 0;
            froms[s] = BandRenderer.column(left - shift);
            tos[s] = BandRenderer.column(right - shift);
            if (froms[s] < tos[s]) {
                from = Math.min(from, froms[s]);
                to = Math.max(to, tos[s]);
            }
            wholeFrom = Math.max(wholeFrom, froms[s]);
            wholeTo = Math.min(wholeTo, tos[s]);
        }
    }

    /** A bit for each covered sample of a pixel in the row. */
    int mask(int x) {
        if (x >= wholeFrom && x < wholeTo) {
            return DepthBand.ALL;
        }
        int mask = 0;
        for (int s = 0; s < SAMPLES; s++) {
            mask |= x >= froms[s] && x < tos[s] ? 1 << s : 0;
        }
        return mask;
    }

    /** A line's value at the centre of a pixel. */
    double value(int line, int x, int y) {
        return lines[line][0] * (x + 0.5) + lines[line][1] * (y + 0.5) + lines[line][2];
    }
}
