package dev.emberline.backend.software;

import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.math.Numbers;
import dev.emberline.draw.Bitmap;

/**
 * Draws quads that are parallel to the screen, a row at a time. A pixel at (dx, dy) from the centre lies s along the
 * first half-axis and t along the second, both linear in dx and dy, and the quad is |s|, |t| ≤ 1.
 *
 * <p>A quad only a few pixels across holds a number of pixel centres that jumps as it moves. So each of its pixels is
 * weighted by the share that the quad covers, which keeps its total light steady.
 */
final class SpriteRasterizer {
    /** A quad is small if one pair of its edges is nearer than this many pixels to its centre. */
    private static final double SMALL = 3;

    /** How much sooner a small quad takes the next mipmap level, so that no bright texel falls between two pixels. */
    private static final double BLUR = 1.3;

    /** The most samples across a thin streak. With one, its width would pick a level that has lost its taper. */
    private static final int MOST_TAPS = 4;

    /** With its centre this many pixels away, rounding can take a quad's spans beyond its edge. */
    private static final double FAR = 1e7;

    private final PixelBand band;
    private final PixelShader shader;
    private final SpanBlender spans;

    private final long[] factors = new long[4];

    // The change of s and t from one pixel to the next on the right, and half a pixel in their units.
    private double sx;
    private double tx;
    private double halfPixelS;
    private double halfPixelT;

    // Texel coordinates are mid + s × uPerS and mid + t × vPerT.
    private double midU;
    private double midV;
    private double uPerS;
    private double vPerT;
    private int taps;

    /** The pixels in a unit square of s and t. */
    private double perPixel;

    SpriteRasterizer(PixelBand band, PixelShader shader) {
        this.band = band;
        this.shader = shader;
        spans = new SpanBlender(band, shader);
    }

    void draw(ItemArrays items, float[] p, Material material, int item, int top, int bottom) {
        int at = 9 * item;
        double inverse = 1 / (double) p[at + 2], cx = p[at] * inverse, cy = p[at + 1] * inverse;
        double ax = (p[at + 3] - cx * p[at + 5]) * inverse, ay = (p[at + 4] - cy * p[at + 5]) * inverse;
        double bx = (p[at + 6] - cx * p[at + 8]) * inverse, by = (p[at + 7] - cy * p[at + 8]) * inverse;
        double area = ax * by - ay * bx;
        if (!(Math.abs(area) > 1e-6) || Double.isInfinite(area)) {
            return;
        }
        double sy = -bx / area, ty = ax / area;
        sx = by / area;
        tx = -ay / area;
        halfPixelS = Math.sqrt(sx * sx + sy * sy) / 2;
        halfPixelT = Math.sqrt(tx * tx + ty * ty) / 2;
        // Pixel art keeps its hard edges for as long as it is sure to hold a pixel's centre.
        boolean small = Math.max(halfPixelS, halfPixelT) > (material.nearest ? 1.01 : 0.5 / SMALL);
        begin(items, material, item, small, Math.abs(cx) + Math.abs(cy) < FAR);
        if (!small && ay == 0 && bx == 0) {
            drawUpright(cx, cy, ax, by, top, bottom);
            return;
        }
        // An axis that is exactly level gets a tiny slope, so that it accepts or rejects a whole row like any other.
        double perS = 1 / (Math.abs(sx) < 1e-20 ? 1e-20 : sx), perT = 1 / (Math.abs(tx) < 1e-20 ? 1e-20 : tx);
        double halfS = Math.abs(perS) * (small ? 1 + halfPixelS : 1);
        double halfT = Math.abs(perT) * (small ? 1 + halfPixelT : 1);

        double dy = top + 0.5 - cy;
        for (int y = top; y < bottom; y++, dy++) {
            double s = sy * dy, t = ty * dy, alongS = cx - s * perS, alongT = cx - t * perT;
            double left = alongS - halfS > alongT - halfT ? alongS - halfS : alongT - halfT;
            double right = alongS + halfS < alongT + halfT ? alongS + halfS : alongT + halfT;
            int from = Math.max(0, BandRenderer.column(left)), to = Math.min(band.width, BandRenderer.column(right));
            if (from >= to) {
                continue;
            }
            double dx = from + 0.5 - cx;
            int row = (y - band.top) * band.width;
            if (small) {
                smallSpan(row + from, row + to, s + sx * dx, t + tx * dx);
            } else {
                spans.add(row + from, to - from, u(s + sx * dx), v(t + tx * dx));
            }
        }
        if (!small) {
            spans.blend();
        }
    }

    /** Every row of an upright quad has the same span. */
    private void drawUpright(double cx, double cy, double halfWidth, double halfHeight, int top, int bottom) {
        int left = Math.max(0, BandRenderer.column(cx - Math.abs(halfWidth))),
                width = Math.min(band.width, BandRenderer.column(cx + Math.abs(halfWidth))) - left;
        int first = Math.max(top, BandRenderer.column(cy - Math.abs(halfHeight))),
                end = Math.min(bottom, BandRenderer.column(cy + Math.abs(halfHeight)));
        int u = u((left + 0.5 - cx) * sx), v = v((first + 0.5 - cy) / halfHeight), dv = (int) (vPerT / halfHeight);
        for (int row = (first - band.top) * band.width + left, y = first;
                y < end && width > 0;
                y++, row += band.width, v += dv) {
            spans.add(row, width, u, v);
        }
        spans.blend();
    }

    private void begin(ItemArrays items, Material material, int item, boolean small, boolean near) {
        float[] uv = items.uvs;
        int c = 4 * item;
        Bitmap bitmap = material.mipmaps.bitmap();
        double across = Math.abs(uv[c + 2] - uv[c]) * bitmap.width(0) * Math.min(1, halfPixelS);
        double along = Math.abs(uv[c + 3] - uv[c + 1]) * bitmap.height(0) * Math.min(1, halfPixelT);
        perPixel = 1 / (4 * halfPixelS * halfPixelT);
        taps = small ? (int) Numbers.clamp(across / along, 1, MOST_TAPS) : 1;
        double blur = small ? BLUR : 1;
        shader.begin(items, material, item, Math.max(across / taps, along) * blur, near);

        uPerS = (uv[c + 2] - uv[c]) * 0.5 * shader.scaleU;
        vPerT = (uv[c + 1] - uv[c + 3]) * 0.5 * shader.scaleV;
        midU = (uv[c] + uv[c + 2]) * 0.5 * shader.scaleU + shader.originU;
        midV = (uv[c + 1] + uv[c + 3]) * 0.5 * shader.scaleV + shader.originV;
        for (int channel = 0; channel < 4; channel++) {
            factors[channel] = PixelBand.factor(items.colors[c + channel]);
        }
        spans.begin(factors, (int) (sx * uPerS), (int) (tx * vPerT));
    }

    private int u(double s) {
        return (int) (midU + s * uPerS);
    }

    private int v(double t) {
        return (int) (midV + t * vPerT);
    }

    /** Each pixel takes the mean of the part of the quad that lies within half a pixel of its centre. */
    private void smallSpan(int from, int to, double s, double t) {
        for (int i = from; i < to; i++, s += sx, t += tx) {
            double left = onQuad(s - halfPixelS), wide = onQuad(s + halfPixelS) - left;
            double low = onQuad(t - halfPixelT), tall = onQuad(t + halfPixelT) - low;
            int v = v(low + tall / 2);
            long texel = taps == 1 ? shader.sample(u(left + wide / 2), v) : mean(left, wide, v);
            shader.paint(
                    i,
                    texel,
                    factors[0],
                    factors[1],
                    factors[2],
                    factors[3],
                    TexelSampler.share(wide * tall * perPixel));
        }
    }

    private long mean(double left, double wide, int v) {
        long sum = 0;
        for (int tap = 0; tap < taps; tap++) {
            sum += TexelSampler.scaled(shader.sample(u(left + wide * (tap + 0.5) / taps), v), TexelSampler.ONE / taps);
        }
        return sum;
    }

    private static double onQuad(double place) {
        return Numbers.clamp(place, -1, 1);
    }
}
