package dev.emberline.backend.software;

import java.util.Arrays;

/**
 * How near the solids are at each sample of a {@link PixelBand}. Nearness is linear across the screen: 1 ÷ w in perspective,
 * and minus the depth without.
 */
final class DepthBand {
    static final int SAMPLES = 4, ALL = (1 << SAMPLES) - 1;

    /** Where a pixel's samples lie from its centre, with Y down: the rotated grid of graphics cards. */
    static final float[] SAMPLE_X = {-0.125f, 0.375f, -0.375f, 0.125f}, SAMPLE_Y = {0.375f, 0.125f, -0.125f, -0.375f};

    /** The columns from the first up to the last hold every solid. */
    int left, right;

    private float[] nearness = {};

    void clear() {
        left = right = 0;
    }

    boolean isEmpty() {
        return left == right;
    }

    /** Makes room for a solid in some columns of a band. */
    void include(int from, int to, int width) {
        if (isEmpty()) {
            int size = SAMPLES * PixelBand.ROWS * width;
            nearness = nearness.length < size ? new float[size] : nearness;
            Arrays.fill(nearness, 0, size, Float.NEGATIVE_INFINITY);
            left = from;
            right = to;
        }
        left = Math.min(left, from);
        right = Math.max(right, to);
    }

    /** A bit for each of a pixel's samples at which no solid hides a plane, given by its nearness at the centre and its slopes. */
    int visible(int pixel, float near, float perX, float perY) {
        int mask = 0;
        for (int s = 0; s < SAMPLES; s++) {
            mask |= near + perX * SAMPLE_X[s] + perY * SAMPLE_Y[s] >= nearness[SAMPLES * pixel + s] ? 1 << s : 0;
        }
        return mask;
    }

    void write(int pixel, int mask, float near, float perX, float perY) {
        for (int s = 0; s < SAMPLES; s++) {
            if ((mask >> s & 1) != 0) {
                nearness[SAMPLES * pixel + s] = near + perX * SAMPLE_X[s] + perY * SAMPLE_Y[s];
            }
        }
    }
}
