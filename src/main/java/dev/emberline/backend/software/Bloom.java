package dev.emberline.backend.software;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Rgba;
import java.util.stream.IntStream;

/**
 * A glow around what is brighter than the background. The glow is light: it has colour and no alpha.
 *
 * <p>The bright part is blurred three times, each twice as widely as the last, and the three are added, which gives a strong
 * core and a long tail. A blur is two box filters, so its cost does not depend on the radius.
 *
 * @param radius how far it reaches, in hundredths of the picture's shorter side
 */
public record Bloom(double strength, double radius, double threshold) {
    public static final Bloom NONE = of(StageSettings.SECTION.defaults());

    private static final int LAYERS = 3;

    /** The reach in radii of the first box: two boxes each of 1, 2 and 4. */
    private static final int RADII = 2 * ((1 << LAYERS) - 1);

    public static Bloom of(Settings<StageSettings> stage) {
        return new Bloom(
                stage.get(StageSettings.BLOOM),
                stage.get(StageSettings.BLOOM_RADIUS),
                stage.get(StageSettings.BLOOM_THRESHOLD));
    }

    /** This one, but for what an export's settings replace. */
    public Bloom with(Settings<ExportSettings> export) {
        return new Bloom(
                export.get(ExportSettings.BLOOM).orElse(strength),
                export.get(ExportSettings.BLOOM_RADIUS).orElse(radius),
                export.get(ExportSettings.BLOOM_THRESHOLD).orElse(threshold));
    }

    /** How many pixels the glow spreads, or 0 if it is off. */
    public double reach(int width, int height) {
        return strength > 0 ? Math.min(width, height) * radius / 100 : 0;
    }

    /** Changes a picture of premultiplied RGBA. Only the part that the glow can reach is worked on. */
    public void addTo(float[] picture, int width, int height, Rgba background, boolean parallel) {
        if (strength == 0) {
            return;
        }
        float[] behind = new float[3];
        IntStream.range(0, 3).forEach(c -> behind[c] = (float) (background.get(c) * background.get(3)));
        int least = width, most = -1, first = height, last = -1;
        float[] shares = new float[width * height];
        for (int y = 0, i = 0; y < height; y++) {
            for (int x = 0; x < width; x++, i++) {
                float red = picture[4 * i] - behind[0],
                        green = picture[4 * i + 1] - behind[1],
                        blue = picture[4 * i + 2] - behind[2];
                if (red > threshold || green > threshold || blue > threshold) {
                    shares[i] =
                            (float) Math.min(1, (Math.max(red, Math.max(green, blue)) - threshold) / (1 - threshold));
                    least = Math.min(least, x);
                    most = Math.max(most, x);
                    first = Math.min(first, y);
                    last = y;
                }
            }
        }
        int margin = (int) reach(width, height) + 2 * LAYERS + 1,
                left = Math.max(0, least - margin),
                top = Math.max(0, first - margin);
        int columns = Math.min(width, most + 1 + margin) - left, rows = Math.min(height, last + 1 + margin) - top;
        IntStream channels = IntStream.range(0, last < 0 ? 0 : 3);
        (parallel ? channels.parallel() : channels).forEach(c -> {
            float[][] light = new float[rows][columns];
            for (int y = 0; y < rows; y++) {
                for (int x = 0, i = (top + y) * width + left; x < columns; x++, i++) {
                    light[y][x] = shares[i] > 0 ? Math.max(0, picture[4 * i + c] - behind[c]) * shares[i] : 0;
                }
            }
            float[][] glow = spread(light, reach(width, height) / RADII);
            for (int y = 0; y < rows; y++) {
                for (int x = 0, i = (top + y) * width + left; x < columns; x++, i++) {
                    picture[4 * i + c] += Math.max(0, glow[y][x]) * (float) (strength / LAYERS);
                }
            }
        });
    }

    /** The sum of the layers. Rows are blurred as the columns of the transposed plane, since only those loops vectorise. */
    private static float[][] spread(float[][] light, double firstRadius) {
        int rows = light.length, columns = light[0].length;
        float[][] sum = new float[rows][columns],
                spare = new float[rows][columns],
                turned = new float[columns][rows],
                turnedSpare = new float[columns][rows];
        for (int layer = 0; layer < LAYERS; layer++) {
            double box = firstRadius * (1 << layer);
            blurColumns(light, spare, box);
            blurColumns(spare, light, box);
            transpose(light, turned);
            blurColumns(turned, turnedSpare, box);
            blurColumns(turnedSpare, turned, box);
            transpose(turned, light);
            for (int y = 0; y < rows; y++) {
                FloatArrays.add(sum[y], light[y], columns);
            }
        }
        return sum;
    }

    /** A box filter. The pixel at either end of the box counts for the radius's fraction. */
    private static void blurColumns(float[][] from, float[][] to, double radius) {
        int whole = (int) radius, rows = from.length, n = from[0].length;
        float fraction = (float) (radius - whole), weight = (float) (1 / (2 * radius + 1));
        float[] sum = new float[n], outside = new float[n];
        for (int y = 0; y <= whole && y < rows; y++) {
            FloatArrays.add(sum, from[y], n);
        }
        for (int y = 0; y < rows; y++) {
            float[] before = y > whole ? from[y - whole - 1] : outside,
                    after = y + whole + 1 < rows ? from[y + whole + 1] : outside;
            float[] leaving = y >= whole ? from[y - whole] : outside, out = to[y];
            for (int x = 0; x < n; x++) {
                out[x] = (sum[x] + fraction * (before[x] + after[x])) * weight;
            }
            for (int x = 0; x < n; x++) {
                sum[x] += after[x] - leaving[x];
            }
        }
    }

    /** It goes a few rows at a time, which stay in the cache. */
    private static void transpose(float[][] from, float[][] to) {
        for (int first = 0; first < from.length; first += 16) {
            for (int x = 0; x < to.length; x++) {
                float[] out = to[x];
                for (int y = first, end = Math.min(from.length, first + 16); y < end; y++) {
                    out[y] = from[y][x];
                }
            }
        }
    }
}
