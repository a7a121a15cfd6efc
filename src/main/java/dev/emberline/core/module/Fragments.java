package dev.emberline.core.module;

import dev.emberline.core.math.FloatArrays;

/**
 * Some pixels on their way through the rasteriser, an array for each quantity: what the Java function of a {@link ShadingStep}
 * works on. It is the twin of the shaders' {@code Pixel}.
 */
public final class Fragments {
    public static final int CAPACITY = 256;

    /** An image that can be sampled. */
    @FunctionalInterface
    public interface Image {
        /** Writes red, green, blue and alpha for some places, which are laid out as {@link #surface} is. */
        void sample(float[][] places, int count, float[][] rgba);
    }

    private final float[] recolored = new float[3];

    public int count;

    /** The surface's own u and v, and their footprints: how much each changes across a pixel. */
    public final float[][] surface = new float[4][CAPACITY];

    /** As {@link #surface}, where the main texture is sampled. */
    public final float[][] main = new float[4][CAPACITY];

    /** Straight red, green and blue, and the alpha that they are to be multiplied by. */
    public final float[][] color = new float[4][CAPACITY];

    /** The share of that alpha which hides what is behind. It is below 1 for a texel of pure light. */
    public final float[] opaque = new float[CAPACITY];

    /** The main texel's red and green, before any step has changed them. */
    public final float[][] texel = new float[2][CAPACITY];

    /** The mask's value; for a vertex, how far it moves. */
    public final float[] value = new float[CAPACITY];

    /** In the world. */
    public final float[][] position = new float[3][CAPACITY];

    /** Unit vectors in the world: out of the side that is seen, along u, along v, and to the eye. */
    public final float[][] normal = new float[3][CAPACITY],
            right = new float[3][CAPACITY],
            down = new float[3][CAPACITY],
            eye = new float[3][CAPACITY];

    /** For a step's own use while it runs. */
    public final float[][] places = new float[4][CAPACITY], sampled = new float[4][CAPACITY];

    /** The unit vector to the light, its colour and the ambient colour. */
    public float[] light = {};

    /** What has been drawn so far. A place is a shift to the right and upward, in sizes of the particle. */
    public Image behind = (at, n, rgba) -> {};

    /** The running step's own image. */
    public Image image = behind;

    /** The running step's numbers: an array for each. */
    public float[][] numbers = {};

    /** The running step's constants. */
    public final float[] constants = new float[16];

    public static float unit(float value) {
        return Math.min(Math.max(value, 0), 1);
    }

    public static float brightness(float[][] color, int i) {
        return Math.max(color[0][i], Math.max(color[1][i], color[2][i]));
    }

    public static float dot(float[][] one, float[][] other, int i) {
        return one[0][i] * other[0][i] + one[1][i] * other[1][i] + one[2][i] * other[2][i];
    }

    /** Scales some vectors to length 1. */
    public void normalize(float[][] vectors) {
        float[] x = vectors[0], y = vectors[1], z = vectors[2];
        for (int i = 0; i < count; i++) {
            float scale = 1 / (float) Math.sqrt(x[i] * x[i] + y[i] * y[i] + z[i] * z[i] + Float.MIN_NORMAL);
            x[i] *= scale;
            y[i] *= scale;
            z[i] *= scale;
        }
    }

    /** Samples the step's {@link StepImage.Table} at some times, into {@link #sampled}. */
    public void lookUp(float[] times) {
        float[] u = places[0];
        for (int i = 0; i < count; i++) {
            u[i] = StepImage.Table.coordinate(times[i]);
        }
        for (int c = 1; c < 4; c++) {
            FloatArrays.fill(places[c], 0, count);
        }
        image.sample(places, count, sampled);
    }

    /** Changes the hue and the saturation of what has just been sampled, by the numbers of {@link Coloring#writeChange}. */
    public void recolorSampled(float turn, float saturation) {
        if (turn == 0 && saturation == 1) {
            return;
        }
        for (int i = 0; i < count; i++) {
            for (int c = 0; c < 3; c++) {
                recolored[c] = sampled[c][i];
            }
            Recolor.apply(recolored, 0, turn, saturation);
            for (int c = 0; c < 3; c++) {
                sampled[c][i] = recolored[c];
            }
        }
    }
}
