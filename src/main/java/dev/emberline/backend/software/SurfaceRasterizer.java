package dev.emberline.backend.software;

import static dev.emberline.backend.software.SurfaceVertices.VARYINGS;

import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.Fragments;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.modules.ParticleMesh;

/**
 * Draws shaded items into a band, as triangles with four samples to a pixel. Pixels are gathered across triangles until there are
 * enough to shade as arrays, which the JIT vectorises.
 */
final class SurfaceRasterizer {
    private static final int CAPACITY = Fragments.CAPACITY;

    private final PixelBand band;
    private final SurfaceShader shader = new SurfaceShader();
    private final SurfaceVertices vertices = new SurfaceVertices(shader);
    private final TriangleCoverage triangle = new TriangleCoverage();
    private final SampleBlender blender;
    private SurfaceView view = new SurfaceView(new Camera(), new DrawList().light(), 1, 1);

    // For each gathered pixel: its place in the band, its samples, its three weights, and its nearness with that's
    // slopes.
    private final int[] places = new int[CAPACITY], masks = new int[CAPACITY];
    private final float[][] weights = new float[3][CAPACITY], nearness = new float[3][CAPACITY];
    private int count;

    // The triangle in hand: its vertices, whether it is seen from behind, and its first gathered pixel.
    private int first, second, third, start;
    private boolean fromBehind;

    SurfaceRasterizer(PixelBand band) {
        this.band = band;
        blender = new SampleBlender(band);
        shader.pixels.behind = this::sampleBehind;
    }

    /** Draws those of a batch's items that touch the band. {@code rows} has the first row of each, and the one after its last. */
    void draw(ItemArrays items, SurfaceBatch batch, int[] rows, SurfaceView from) {
        Material material = batch.material();
        view = from;
        for (int i = 0; i < batch.count; i++) {
            int item = batch.items[i];
            if (rows[2 * item] < band.bottom && rows[2 * item + 1] > band.top) {
                blender.begin(material);
                shader.begin(items, batch, item);
                vertices.place(items, material, item, view);
                if (material.drawsSidesInTurn()) {
                    drawFaces(material, -1);
                    drawFaces(material, 1);
                } else {
                    drawFaces(
                            material,
                            material.cull == ParticleMesh.Cull.NONE
                                    ? 0
                                    : material.cull == ParticleMesh.Cull.BACK ? 1 : -1);
                }
                flush(material);
            }
        }
    }

    /** Leaves one colour in each pixel, as everything but the next solid needs. */
    void resolve() {
        blender.resolve();
    }

    /** Draws the front faces for a side of 1, the back faces for −1, and all for 0. */
    private void drawFaces(Material material, int side) {
        int[] corners = material.template.triangles;
        for (int at = vertices.firstIndex; at < vertices.endIndex; at += 3) {
            first = corners[at] - vertices.firstVertex;
            second = corners[at + 1] - vertices.firstVertex;
            third = corners[at + 2] - vertices.firstVertex;
            if (triangle.set(vertices.projected, first, second, third, band.top, band.bottom)
                    && triangle.turn * vertices.winding * side >= 0) {
                fromBehind = triangle.turn * vertices.winding < 0;
                start = count;
                for (int y = triangle.top; y < triangle.bottom; y++) {
                    triangle.setRow(y, band.width, !material.nearest);
                    if (triangle.from < triangle.to) {
                        gatherRow(material, y);
                    }
                }
                interpolate(material);
            }
        }
    }

    private void gatherRow(Material material, int y) {
        int from = triangle.from, row = (y - band.top) * band.width;
        if (material.solid) {
            band.depth.include(from, triangle.to, band.width);
        }
        double[][] lines = triangle.lines;
        double a = triangle.value(0, from, y),
                b = triangle.value(1, from, y),
                c = triangle.value(2, from, y),
                scale = 1 / (Math.abs(a) + Math.abs(b) + Math.abs(c));
        float firstA = (float) (a * scale),
                firstB = (float) (b * scale),
                firstC = (float) (c * scale),
                firstNear = (float) triangle.value(4, from, y);
        float perA = (float) (lines[0][0] * scale),
                perB = (float) (lines[1][0] * scale),
                perC = (float) (lines[2][0] * scale);
        float perX = (float) lines[4][0], perY = (float) lines[4][1], step = 0;
        boolean tests = !band.depth.isEmpty();
        for (int x = from; x < triangle.to; x++, step++) {
            int mask = triangle.mask(x);
            if (tests) {
                float near = firstNear + perX * step;
                mask &= band.depth.visible(row + x, near, perX, perY);
                nearness[0][count] = near;
                nearness[1][count] = perX;
                nearness[2][count] = perY;
            }
            if (mask != 0) {
                places[count] = row + x;
                masks[count] = mask;
                weights[0][count] = firstA + perA * step;
                weights[1][count] = firstB + perB * step;
                weights[2][count] = firstC + perC * step;
                if (++count == CAPACITY) {
                    interpolate(material);
                    flush(material);
                }
            }
        }
    }

    /** Fills in the shader's varyings for the pixels that the triangle in hand has added. */
    private void interpolate(Material material) {
        float[] a = weights[0], b = weights[1], c = weights[2], values = vertices.varyings;
        for (int i = start; i < count; i++) {
            float scale = 1 / (a[i] + b[i] + c[i]);
            b[i] *= scale;
            c[i] *= scale;
        }
        int used = material.readsNormal
                ? VARYINGS
                : material.readsPosition ? SurfaceVertices.NORMAL : SurfaceVertices.POSITION;
        for (int k = 0; k < used && start < count; k++) {
            float sign = fromBehind && k >= SurfaceVertices.NORMAL && k < SurfaceVertices.RIGHT ? -1 : 1;
            spread(
                    shader.varyings[k],
                    sign * values[VARYINGS * first + k],
                    sign * values[VARYINGS * second + k],
                    sign * values[VARYINGS * third + k]);
        }
        if (material.strips) {
            spread(shader.along, first & 1, second & 1, third & 1);
        }
    }

    private void spread(float[] out, float atFirst, float atSecond, float atThird) {
        float[] b = weights[1], c = weights[2];
        float perB = atSecond - atFirst, perC = atThird - atFirst;
        for (int i = start, end = count; i < end; i++) {
            out[i] = atFirst + perB * b[i] + perC * c[i];
        }
    }

    private void flush(Material material) {
        if (count == 0) {
            return;
        }
        shader.shade(count, view);
        float[] red = shader.color[0], green = shader.color[1], blue = shader.color[2], alpha = shader.color[3];
        if (material.solid) {
            cutAndWriteDepth();
        }
        burn(red, green, blue);
        for (float[] channel : shader.color) {
            FloatArrays.clamp(channel, 0, 1, count);
        }
        for (int i = 0; i < count; i++) {
            long source = channel(blue[i]) | channel(red[i]) << 16 | channel(green[i]) << 32 | channel(alpha[i]) << 48;
            if (source != 0 && masks[i] != 0) {
                blender.blend(places[i], masks[i], source);
            }
        }
        count = start = 0;
    }

    private static long channel(float value) {
        return FloatArrays.nearest(value * PixelBand.FULL) & PixelBand.FULL;
    }

    /** A pixel is tested again, since one that was gathered with it may have come in front of it. */
    private void cutAndWriteDepth() {
        float[] alpha = shader.color[3];
        for (int i = 0; i < count; i++) {
            masks[i] &= alpha[i] >= 0.5f
                    ? band.depth.visible(places[i], nearness[0][i], nearness[1][i], nearness[2][i])
                    : 0;
            band.depth.write(places[i], masks[i], nearness[0][i], nearness[1][i], nearness[2][i]);
        }
        for (int c = 0; c < 3; c++) {
            FloatArrays.quotient(shader.color[c], shader.color[c], alpha, count);
        }
        FloatArrays.fill(alpha, 1, count);
    }

    /** What a glow takes beyond full spills into all three channels. */
    private void burn(float[] red, float[] green, float[] blue) {
        float[] spill = weights[0];
        for (int i = 0; i < count; i++) {
            spill[i] = Math.max(Math.max(red[i], green[i]), Math.max(blue[i], 1)) * 0.25f - 0.25f;
        }
        FloatArrays.add(red, spill, count);
        FloatArrays.add(green, spill, count);
        FloatArrays.add(blue, spill, count);
    }

    private void sampleBehind(float[][] shifts, int n, float[][] rgb) {
        for (int i = 0; i < n; i++) {
            int row = places[i] / band.width, column = places[i] - row * band.width;
            long pixel = view.behind.at(
                    column + shifts[0][i] * vertices.size, band.top + row - shifts[1][i] * vertices.size);
            rgb[0][i] = (int) (pixel >>> 16 & PixelBand.FULL) * (1f / PixelBand.FULL);
            rgb[1][i] = (int) (pixel >>> 32 & PixelBand.FULL) * (1f / PixelBand.FULL);
            rgb[2][i] = (int) (pixel & PixelBand.FULL) * (1f / PixelBand.FULL);
        }
    }
}
