package dev.emberline.backend.software;

import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Vectors;
import dev.emberline.draw.Bitmap;
import dev.emberline.draw.DrawList;

/**
 * Draws strips, and quads seen at an angle, with perspective.
 *
 * <p>The cross product of two homogeneous vertices is a linear function of the pixel that is zero along their edge.
 * The three such functions, divided by their sum, are the perspective-correct weights of the opposite vertices, and no
 * clipping at the eye is needed. Two triangles get exactly opposite functions for the edge that they share, so each
 * pixel along it belongs to exactly one of them.
 */
final class TriangleRasterizer {
    /** A strip keeps at least about this many texels across, so that even the thinnest has soft edges. */
    static final int LEAST_TEXELS = 6;

    private static final int SUBPIXELS = 256;

    private final PixelBand band;
    private final PixelShader shader;

    /**
     * The four corners: x w, y w and w; then u, v, red, green, blue and alpha; the share of a pixel that is covered;
     * the weight of u, which {@link DrawList} explains; and 0 for an upper corner or 1 for a lower.
     */
    private final double[][] corners = new double[4][12];

    private final double[][] edges = new double[3][3];

    TriangleRasterizer(PixelBand band, PixelShader shader) {
        this.band = band;
        this.shader = shader;
    }

    void drawQuad(ItemArrays items, float[] projected, Material material, int item, int top, int bottom) {
        for (int corner = 0; corner < 4; corner++) {
            setCorner(corner, items, projected, item, (corner & 1) * 2 - 1, corner < 2 ? 1 : -1);
        }
        Bitmap bitmap = material.mipmaps.bitmap();
        double wide = Math.max(distance(0, 1), distance(2, 3)), tall = Math.max(distance(0, 2), distance(1, 3));
        double texels =
                (corners[3][3] - corners[0][3]) * bitmap.width(0) * (corners[3][4] - corners[0][4]) * bitmap.height(0);

        draw(items, material, item, Math.sqrt(Math.abs(texels) / (wide * tall)), top, bottom);
    }

    void drawSegment(ItemArrays items, float[] projected, Material material, int item, int top, int bottom) {
        double reach = Math.max(
                setRung(0, items, projected, material, item - 1), setRung(2, items, projected, material, item));
        // A strip is stretched along its length, so its width alone decides the level.
        double texels = Math.abs(material.texture.edge(2) - material.texture.edge(0))
                * material.mipmaps.bitmap().width(0);
        double wide = Math.max(2 * reach, LEAST_TEXELS);

        draw(items, material, item, texels / wide, top, bottom);
    }

    /**
     * Sets two corners, widened about the strip's middle to {@link ProjectedItems#LEAST_REACH}. Returns the pixels from the
     * middle of the strip to its edge, of which the rung may span only a part.
     */
    private double setRung(int corner, ItemArrays items, float[] p, Material material, int item) {
        int at = 9 * item;
        double left = items.uvs[4 * item], right = items.uvs[4 * item + 2], w = p[at + 2];
        double wholeLeft = material.texture.edge(0), wholeRight = material.texture.edge(2);
        double part = right == left ? 1 : (right - left) / (wholeRight - wholeLeft);
        double middle = right == left ? 0 : (wholeLeft + wholeRight - left - right) / (right - left);
        double reach = Numbers.length(p[at + 3] - p[at] / w * p[at + 5], p[at + 4] - p[at + 1] / w * p[at + 5], 0)
                / Math.abs(w * part);
        double widening = w > 0 ? Math.max(1, ProjectedItems.LEAST_REACH / Math.max(reach, 1e-9)) : 1;
        for (int side = 0; side < 2; side++) {
            setCorner(corner + side, items, p, item, (2 * side - 1) * widening - middle * (widening - 1), 0);
            snap(corners[corner + side]);
            corners[corner + side][9] = 1 / widening;
            corners[corner + side][10] = Math.max(reach * widening, 1e-3) * Math.abs(w);
        }
        return reach;
    }

    /** Rounds a corner as a graphics card does, so that the rungs of a fan meet in exactly one point. */
    private static void snap(double[] corner) {
        double w = corner[2];
        if (w > 0) {
            corner[0] = Math.rint(corner[0] / w * SUBPIXELS) / SUBPIXELS * w;
            corner[1] = Math.rint(corner[1] / w * SUBPIXELS) / SUBPIXELS * w;
        }
    }

    private void setCorner(int corner, ItemArrays items, float[] projected, int item, double first, int second) {
        double[] out = corners[corner];
        int at = 9 * item;
        for (int c = 0; c < 3; c++) {
            out[c] = (double) projected[at + c] + first * projected[at + 3 + c] + second * projected[at + 6 + c];
        }
        out[3] = items.uvs[4 * item + 2 * (corner & 1)];
        out[4] = items.uvs[4 * item + (second < 0 ? 3 : 1)];
        for (int c = 0; c < 4; c++) {
            out[5 + c] = items.colors[4 * item + c];
        }
        out[9] = out[10] = 1;
        out[11] = corner >> 1;
    }

    private void draw(ItemArrays items, Material material, int item, double density, int top, int bottom) {
        shader.begin(items, material, item, density, false);
        fill(corners[0], corners[1], corners[2], top, bottom);
        fill(corners[2], corners[1], corners[3], top, bottom);
    }

    private double distance(int from, int to) {
        double[] a = corners[from], b = corners[to];
        return Numbers.length(a[0] / a[2] - b[0] / b[2], a[1] / a[2] - b[1] / b[2], 0);
    }

    private void fill(double[] a, double[] b, double[] c, int top, int bottom) {
        Vectors.cross(edges[0], b, c);
        Vectors.cross(edges[1], c, a);
        Vectors.cross(edges[2], a, b);
        double side = Math.signum(Vectors.dot(a, edges[0]));
        if (side != 1 && side != -1) {
            return;
        }
        for (double[] edge : edges) {
            Vectors.set(edge, edge, side);
        }
        for (int y = top; y < bottom; y++) {
            int from = 0, to = band.width;
            for (double[] edge : edges) {
                double rest = edge[1] * (y + 0.5) + edge[2];
                if (edge[0] > 0) {
                    from = Math.max(from, BandRenderer.column(-rest / edge[0]));
                } else if (edge[0] < 0) {
                    to = Math.min(to, BandRenderer.column(-rest / edge[0]));
                } else if (rest < 0 || (rest == 0 && edge[1] < 0)) {
                    to = 0;
                }
            }
            for (int x = from; x < to; x++) {
                shade(a, b, c, x, y);
            }
        }
    }

    private void shade(double[] a, double[] b, double[] c, int x, int y) {
        double wa = weight(0, x, y), wb = weight(1, x, y), wc = weight(2, x, y), scale = 1 / (wa + wb + wc);
        wa *= scale;
        wb *= scale;
        wc *= scale;

        double qa = wa * a[10], qb = wb * b[10], qc = wc * c[10];
        int u = (int) ((qa * a[3] + qb * b[3] + qc * c[3]) / (qa + qb + qc) * shader.scaleU + shader.originU);
        int v = (int) ((wa * a[4] + wb * b[4] + wc * c[4]) * shader.scaleV + shader.originV);
        shader.moveAlongSegment(wa * a[11] + wb * b[11] + wc * c[11]);
        long texel = shader.sample(u, v);
        if (texel != 0) {
            shader.paint(
                    (y - band.top) * band.width + x,
                    texel,
                    PixelBand.factor(wa * a[5] + wb * b[5] + wc * c[5]),
                    PixelBand.factor(wa * a[6] + wb * b[6] + wc * c[6]),
                    PixelBand.factor(wa * a[7] + wb * b[7] + wc * c[7]),
                    PixelBand.factor(wa * a[8] + wb * b[8] + wc * c[8]),
                    TexelSampler.share(wa * a[9] + wb * b[9] + wc * c[9]));
        }
    }

    private double weight(int edge, int x, int y) {
        double value = edges[edge][0] * (x + 0.5) + edges[edge][1] * (y + 0.5) + edges[edge][2];
        return value > 0 ? value : 0;
    }
}
