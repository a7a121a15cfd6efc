package dev.emberline.tools.export;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Rgba;
import java.util.stream.IntStream;

/**
 * Adds a glow around what is brighter than the background. The glow is light: it has colour and no alpha.
 *
 * <p>The bright part is blurred three times, each twice as widely as the last, and the three are added, which gives a
 * strong core and a long tail. A blur is two box filters, so its cost does not depend on the radius.
 */
final class Bloom {
    private static final int LAYERS = 3;

    /** The reach in radii of the first box: two boxes each of 1, 2 and 4. */
    private static final int RADII = 2 * ((1 << LAYERS) - 1);

    private final int width;
    private final int height;
    private final float strength;
    private final float threshold;
    private final double firstRadius;
    private final float[][] light;
    private final float[] scratch;

    Bloom(Settings<ExportSettings> settings) {
        width = settings.get(ExportSettings.WIDTH);
        height = settings.get(ExportSettings.HEIGHT);
        strength = settings.get(ExportSettings.BLOOM).floatValue();
        threshold = settings.get(ExportSettings.BLOOM_THRESHOLD).floatValue();
        firstRadius = reach(settings) / RADII;
        light = new float[3][width * height];
        scratch = new float[width * height];
    }

    /** How many pixels the glow spreads, or 0 if it is off. */
    static double reach(Settings<ExportSettings> settings) {
        int side = Math.min(settings.get(ExportSettings.WIDTH), settings.get(ExportSettings.HEIGHT));
        return settings.get(ExportSettings.BLOOM) > 0 ? side * settings.get(ExportSettings.BLOOM_RADIUS) / 100 : 0;
    }

    /** Changes a picture of premultiplied RGBA. */
    void addTo(float[] picture, Rgba background) {
        keepBright(picture, background);
        for (int channel = 0; channel < 3; channel++) {
            float[] plane = light[channel];
            for (int layer = 0; layer < LAYERS; layer++) {
                for (int box = 0; box < 2; box++) {
                    blurAndTranspose(plane, scratch, width, height, firstRadius * (1 << layer));
                    blurAndTranspose(scratch, plane, height, width, firstRadius * (1 << layer));
                }
                for (int i = 0; i < plane.length; i++) {
                    picture[4 * i + channel] += plane[i] * strength / LAYERS;
                }
            }
        }
    }

    /** Keeps each pixel's hue, and a share of it that rises from nothing at the threshold to all at full brightness. */
    private void keepBright(float[] picture, Rgba background) {
        double[] behind = IntStream.range(0, 3)
                .mapToDouble(channel -> background.get(channel) * background.get(3))
                .toArray();
        for (int i = 0; i < scratch.length; i++) {
            float peak = 0;
            for (int channel = 0; channel < 3; channel++) {
                light[channel][i] = (float) Math.max(0, picture[4 * i + channel] - behind[channel]);
                peak = Math.max(peak, light[channel][i]);
            }
            float share = (float) Numbers.clamp((peak - threshold) / (1 - threshold), 0, 1);
            for (float[] plane : light) {
                plane[i] *= share;
            }
        }
    }

    /** A box filter along each row. The pixel at either end of the box counts for the radius's fraction. */
    private static void blurAndTranspose(float[] from, float[] to, int columns, int rows, double radius) {
        int whole = (int) radius;
        double fraction = radius - whole, weight = 1 / (2 * radius + 1);
        for (int y = 0; y < rows; y++) {
            int start = y * columns;
            double sum = 0;
            for (int x = 0; x <= whole && x < columns; x++) {
                sum += from[start + x];
            }
            for (int x = 0; x < columns; x++) {
                double before = x > whole ? from[start + x - whole - 1] : 0;
                double after = x + whole + 1 < columns ? from[start + x + whole + 1] : 0;
                to[x * rows + y] = (float) ((sum + fraction * (before + after)) * weight);
                sum += after - (x >= whole ? from[start + x - whole] : 0);
            }
        }
    }
}
