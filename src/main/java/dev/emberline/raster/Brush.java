package dev.emberline.raster;

import dev.emberline.draw.Bitmap;
import dev.emberline.draw.DrawList;

/** Draws items into one thread's band. A quad that is parallel to the screen has a fast path; the rest are {@link Triangles}. */
final class Brush {
    /** A quad whose depth varies by less than this share is parallel to the screen. */
    private static final double FLAT = 1e-3;

    final Band band = new Band();
    private final Texels texels = new Texels();
    private final Triangles triangles = new Triangles(band, texels);

    void draw(DrawList list, Projection projection, int run, int item) {
        float[] p = projection.values;
        int at = 9 * item;
        int top = Math.max(band.top, projection.rows[2 * item]),
                bottom = Math.min(band.bottom, projection.rows[2 * item + 1]);
        if (list.isStrip(run)) {
            if (list.joined()[item]) {
                triangles.drawSegment(list, p, run, item, top, bottom);
            }
        } else if (Math.abs(p[at + 5]) + Math.abs(p[at + 8]) < FLAT * p[at + 2]) {
            drawSprite(list, p, run, item, top, bottom);
        } else {
            triangles.drawQuad(list, p, run, item, top, bottom);
        }
    }

    private void drawSprite(DrawList list, float[] p, int run, int item, int top, int bottom) {
        int at = 9 * item;
        double inverse = 1 / (double) p[at + 2], cx = p[at] * inverse, cy = p[at + 1] * inverse;
        double ax = (p[at + 3] - cx * p[at + 5]) * inverse, ay = (p[at + 4] - cy * p[at + 5]) * inverse;
        double bx = (p[at + 6] - cx * p[at + 8]) * inverse, by = (p[at + 7] - cy * p[at + 8]) * inverse;
        double reachA = Math.sqrt(ax * ax + ay * ay), reachB = Math.sqrt(bx * bx + by * by);
        double growA = Math.max(1, Projection.LEAST_REACH / reachA),
                growB = Math.max(1, Projection.LEAST_REACH / reachB);
        double area = (ax * by - ay * bx) * growA * growB;
        if (!(Math.abs(area) > 1e-6)) {
            return;
        }
        // A pixel at (dx, dy) from the centre lies s along the first axis and t along the second; the quad is |s|, |t|
        // ≤ 1.
        double sx = by * growB / area, sy = -bx * growB / area, tx = -ay * growA / area, ty = ax * growA / area;

        float[] uv = list.uvs(), color = list.colors();
        int c = 4 * item;
        Bitmap bitmap = list.bitmap(run);
        double densityA = Math.abs(uv[c + 2] - uv[c]) * bitmap.width(0) / (2 * reachA * growA);
        double densityB = Math.abs(uv[c + 3] - uv[c + 1]) * bitmap.height(0) / (2 * reachB * growB);
        texels.select(
                bitmap, list.isNearest(run), Math.max(densityA, densityB), uv[c], uv[c + 1], uv[c + 2], uv[c + 3]);
        double uPerS = (uv[c + 2] - uv[c]) * 0.5 * texels.width * Texels.ONE,
                vPerT = (uv[c + 1] - uv[c + 3]) * 0.5 * texels.height * Texels.ONE;
        double midU = ((uv[c] + uv[c + 2]) * 0.5 * texels.width - 0.5) * Texels.ONE,
                midV = ((uv[c + 1] + uv[c + 3]) * 0.5 * texels.height - 0.5) * Texels.ONE;
        int du = (int) (sx * uPerS), dv = (int) (tx * vPerT);
        double faint = 1 / (growA * growB);
        long red = Band.factor(color[c] * faint), green = Band.factor(color[c + 1] * faint);
        long blue = Band.factor(color[c + 2] * faint), alpha = Band.factor(color[c + 3] * faint);

        // An axis that is exactly level gets a tiny slope, so that it accepts or rejects a whole row with no special
        // case.
        double perS = 1 / (Math.abs(sx) < 1e-20 ? 1e-20 : sx), perT = 1 / (Math.abs(tx) < 1e-20 ? 1e-20 : tx);
        double halfS = Math.abs(perS), halfT = Math.abs(perT);
        boolean multiplied = list.isMultiplied(run);
        for (int y = top; y < bottom; y++) {
            double dy = y + 0.5 - cy, s = sy * dy, t = ty * dy;
            int from = Math.max(0, Math.max(column(cx + (-s * perS - halfS)), column(cx + (-t * perT - halfT))));
            int to = Math.min(band.width, Math.min(column(cx + (-s * perS + halfS)), column(cx + (-t * perT + halfT))));
            if (from < to) {
                double dx = from + 0.5 - cx;
                int u = (int) (midU + (s + sx * dx) * uPerS),
                        v = (int) (midV + (t + tx * dx) * vPerT),
                        row = (y - band.top) * band.width;
                if (multiplied) {
                    multiplySpan(row + from, row + to, u, v, du, dv, red, green, blue, alpha);
                } else {
                    blendSpan(row + from, row + to, u, v, du, dv, red, green, blue, alpha);
                }
            }
        }
    }

    /** The first column whose centre is at or after x. */
    static int column(double x) {
        return (int) Math.ceil(x - 0.5);
    }

    private void blendSpan(
            int from, int to, int u, int v, int du, int dv, long red, long green, long blue, long alpha) {
        long[] pixels = band.pixels;
        for (int i = from; i < to; i++, u += du, v += dv) {
            long texel = texels.sample(u, v);
            if (texel != 0) {
                pixels[i] = Band.over(pixels[i], texel, red, green, blue, alpha);
            }
        }
    }

    private void multiplySpan(
            int from, int to, int u, int v, int du, int dv, long red, long green, long blue, long alpha) {
        for (int i = from; i < to; i++, u += du, v += dv) {
            band.pixels[i] = Band.multiplied(band.pixels[i], texels.sample(u, v), red, green, blue, alpha);
        }
    }
}
