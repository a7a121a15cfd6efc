package dev.emberline.backend.software;

import static org.assertj.core.api.Assertions.within;

import dev.emberline.core.math.Numbers;
import dev.emberline.draw.Bitmap;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.value.Rgba;
import java.util.Arrays;

/**
 * A plain rasteriser for quads that face an orthographic camera: every pixel of every quad in doubles, by the equations of
 * {@link DrawList}, with no table, band or packed channel.
 */
final class Reference {
    private final DrawList list;
    private final Camera camera;
    private final int side;
    private final double[][] picture;

    private Reference(DrawList list, Camera camera, int side, Rgba background) {
        this.list = list;
        this.camera = camera;
        this.side = side;
        picture = new double[side * side][4];
        for (double[] pixel : picture) {
            Arrays.setAll(pixel, c -> (c < 3 ? background.get(c) : 1) * background.get(3));
        }
    }

    /** A square picture of premultiplied red, green, blue and alpha, in rows from the top. */
    static double[][] render(DrawList list, Camera camera, int side, Rgba background) {
        Reference reference = new Reference(list, camera, side, background);
        for (int run = 0; run < list.runs(); run++) {
            for (int item = list.start(run); item < list.end(run); item++) {
                reference.draw(run, item);
            }
        }
        return reference.picture;
    }

    private double[] inPixels(float[] xyz, int at, int w) {
        double[] clip = new double[2];
        Arrays.setAll(
                clip,
                row -> camera.matrix(row, 0) * xyz[at]
                        + camera.matrix(row, 1) * xyz[at + 1]
                        + camera.matrix(row, 2) * xyz[at + 2]
                        + camera.matrix(row, 3) * w);
        return new double[] {(w + clip[0]) * side / 2, (w - clip[1]) * side / 2};
    }

    private void draw(int run, int item) {
        double[] center = inPixels(list.centers(), 3 * item, 1),
                a = inPixels(list.axes(), 6 * item, 0),
                b = inPixels(list.axes(), 6 * item + 3, 0);
        double area = a[0] * b[1] - a[1] * b[0];
        Bitmap bitmap = list.bitmap(run);
        float[] uv = Arrays.copyOfRange(list.uvs(), 4 * item, 4 * item + 4);
        double density = Math.max(
                        (uv[2] - uv[0]) * bitmap.width(0) / Math.hypot(a[0], a[1]),
                        (uv[3] - uv[1]) * bitmap.height(0) / Math.hypot(b[0], b[1]))
                / 2;
        int level = 0;
        double longerSide = Math.max((uv[2] - uv[0]) * bitmap.width(0), (uv[3] - uv[1]) * bitmap.height(0));
        while (density > 1.5 * (1 << level) && longerSide >= (4 << level)) {
            level++;
        }
        float[] next = Arrays.copyOfRange(list.nextFrames(), 3 * item, 3 * item + 3);
        for (int pixel = 0; pixel < picture.length; pixel++) {
            double dx = pixel % side + 0.5 - center[0], dy = Math.floorDiv(pixel, side) + 0.5 - center[1];
            double s = (dx * b[1] - dy * b[0]) / area, t = (dy * a[0] - dx * a[1]) / area;
            if (Math.abs(s) <= 1 && Math.abs(t) <= 1) {
                double[] texel = texel(bitmap, level, uv, 0, 0, s, t),
                        following = texel(bitmap, level, uv, next[0], next[1], s, t);
                Arrays.setAll(texel, c -> Numbers.mix(texel[c], following[c], next[2]));
                blend(picture[pixel], source(texel, item), list.isMultiplied(run));
            }
        }
    }

    private static double[] texel(Bitmap bitmap, int level, float[] uv, double du, double dv, double s, double t) {
        int width = bitmap.width(level), height = bitmap.height(level);
        double x = within((uv[0] + du) * width, (uv[2] + du) * width, s),
                y = within((uv[1] + dv) * height, (uv[3] + dv) * height, -t);
        double[] sum = new double[4];
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) x + corner % 2, row = (int) y + corner / 2;
            int argb = bitmap.pixels(level)[Math.min(height - 1, row) * width + Math.min(width - 1, column)];
            for (int c = 0; c < 4; c++) {
                sum[c] += (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * channel(argb, c);
            }
        }
        return sum;
    }

    /** Red, green, blue or alpha, in 0..1. */
    static double channel(int argb, int c) {
        return (Integer.rotateLeft(argb, 8) >>> (24 - 8 * c) & 0xFF) / 255.0;
    }

    /** A place from −1 to 1 between two edges, held between the centres of their texels. */
    private static double within(double from, double to, double place) {
        return Numbers.clamp(Numbers.mix(from, to, (place + 1) / 2) - 0.5, from, to - 1);
    }

    private double[] source(double[] texel, int item) {
        double kept = Numbers.clamp(
                1 - (list.dissolves()[2 * item] - texel[3]) / Math.max(list.dissolves()[2 * item + 1], 1e-4), 0, 1);
        double[] source = new double[4];
        Arrays.setAll(source, c -> texel[c] * kept * list.colors()[4 * item + c]);
        double spill = Math.max(Math.max(source[0], Math.max(source[1], source[2])) - 1, 0) / 4;
        Arrays.setAll(source, c -> c < 3 ? Math.min(1, source[c] + spill) : source[c]);
        return source;
    }

    private static void blend(double[] pixel, double[] source, boolean multiplied) {
        double clear = 1 - pixel[3];
        Arrays.setAll(
                pixel, c -> Math.min(1, source[c] * (multiplied ? pixel[c] + clear : 1) + pixel[c] * (1 - source[3])));
    }
}
