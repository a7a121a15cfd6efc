package dev.emberline.core.math;

/**
 * Array arithmetic over the first {@code n} elements.
 *
 * <p>The JIT turns a loop into SIMD instructions only if it is counted, small, free of calls and branches, and uses
 * one index for every array. Each loop here has that shape, which is why kernels chain several rather than fuse them.
 */
public final class FloatArrays {
    /** Adding and subtracting this rounds a float to a whole number, in a way that vectorises. */
    private static final float ROUNDER = 0x1.8p23f;

    private FloatArrays() {}

    public static void fill(float[] out, float value, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = value;
        }
    }

    public static void copy(float[] out, float[] a, int n) {
        System.arraycopy(a, 0, out, 0, n);
    }

    /** out += a. */
    public static void add(float[] out, float[] a, int n) {
        for (int i = 0; i < n; i++) {
            out[i] += a[i];
        }
    }

    /** out += a × factor. */
    public static void addScaled(float[] out, float[] a, float factor, int n) {
        for (int i = 0; i < n; i++) {
            out[i] += a[i] * factor;
        }
    }

    /** out += a × b. */
    public static void addProduct(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] += a[i] * b[i];
        }
    }

    /** out ×= a. */
    public static void multiply(float[] out, float[] a, int n) {
        for (int i = 0; i < n; i++) {
            out[i] *= a[i];
        }
    }

    /** out = a × b. */
    public static void product(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] * b[i];
        }
    }

    /** out = a × b + c × d. */
    public static void sumOfProducts(float[] out, float[] a, float[] b, float[] c, float[] d, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] * b[i] + c[i] * d[i];
        }
    }

    /** out = the sine of each angle in degrees plus a lead in turns, within 3e-7. */
    public static void sinDegrees(float[] out, float[] degrees, float lead, int n) {
        for (int i = 0; i < n; i++) {
            float shifted = degrees[i] * (1 / 360f) + (lead - 0.25f);
            out[i] = 0.25f - Math.abs(shifted - ((shifted + ROUNDER) - ROUNDER));
        }
        for (int i = 0; i < n; i++) {
            // An angle too large for the rounding above must still give a sine.
            float x = Math.max(out[i], -0.25f), s = x * x;
            out[i] = x * (6.283185f + s * (-41.341656f + s * (81.601006f + s * (-76.54978f + s * 39.536705f))));
        }
    }

    /** out = a ÷ b. */
    public static void quotient(float[] out, float[] a, float[] b, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] / b[i];
        }
    }

    /** out = a × factor + offset. */
    public static void affine(float[] out, float[] a, float factor, float offset, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = a[i] * factor + offset;
        }
    }

    /** out = vectors · (x, y, z) + offset. */
    public static void dot(float[] out, float[][] vectors, float x, float y, float z, float offset, int n) {
        float[] xs = vectors[0], ys = vectors[1], zs = vectors[2];
        for (int i = 0; i < n; i++) {
            out[i] = x * xs[i] + y * ys[i] + z * zs[i] + offset;
        }
    }

    /** out = the lengths of vectors. */
    public static void lengths(float[] out, float[][] vectors, int n) {
        float[] xs = vectors[0], ys = vectors[1], zs = vectors[2];
        for (int i = 0; i < n; i++) {
            out[i] = (float) Math.sqrt(xs[i] * xs[i] + ys[i] * ys[i] + zs[i] * zs[i]);
        }
    }

    /** out moves a share of the way to {@code other}. */
    public static void mix(float[] out, float[] other, float[] share, int n) {
        for (int i = 0; i < n; i++) {
            out[i] += (other[i] - out[i]) * share[i];
        }
    }

    /** Replaces angles in turns by their sines, within 1e-4. */
    public static void sinTurns(float[] turns, int n) {
        // Fold into a triangle wave in [-1/4, 1/4], on which a short odd polynomial fits the sine.
        for (int i = 0; i < n; i++) {
            float shifted = turns[i] - 0.25f;
            turns[i] = 0.25f - Math.abs(shifted - ((shifted + ROUNDER) - ROUNDER));
        }
        for (int i = 0; i < n; i++) {
            float x = turns[i];
            float s = x * x;
            turns[i] = x * (6.2812805f + s * (-41.09527f + s * 73.58551f));
        }
    }

    /** The first index from one on whose value is at least a limit, or NaN; or else {@code n}. */
    public static int firstNotBelow(float[] values, float limit, int from, int n) {
        int i = from;
        while (i < n && values[i] < limit) {
            i++;
        }
        return i;
    }

    /** Holds each value within a range. */
    public static void clamp(float[] out, float low, float high, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = Math.min(high, Math.max(low, out[i]));
        }
    }

    /** Raises some numbers above 0 and up to 1 to a power that is not negative, within 1e-4. */
    public static void roughPower(float[] values, float power, int n) {
        for (int i = 0; i < n; i++) {
            // With x = m × 2ᵉ, ln m = 2 artanh((m − 1) ÷ (m + 1)), for m within √2 of 1.
            int bits = Float.floatToRawIntBits(values[i]), exponent = (bits - 0x3F3504F3) >> 23;
            float near = Float.intBitsToFloat(bits - (exponent << 23)),
                    ratio = (near - 1) / (near + 1),
                    s = ratio * ratio;
            float log = Math.max(-100, power * (exponent + 2.88539f * ratio * (1 + s * (1 / 3f + s * 0.2f))));
            int whole = (int) (log - 0.5f);
            float rest = (log - whole) * 0.693147f;
            values[i] = Float.intBitsToFloat((127 + whole) << 23)
                    * (1 + rest * (1 + rest * (0.5f + rest * (1 / 6f + rest * (1 / 24f)))));
        }
    }

    /** The whole number nearest to a float from 0 to 2²³. A cast would cost several times as much, for its care with other floats. */
    public static int nearest(float value) {
        return Float.floatToRawIntBits(value + 0x1p23f) & 0x7FFFFF;
    }

    /** A whole number from 0 to 2²³ as a float. On x86 a cast waits for whatever last used its register. */
    public static float widened(int value) {
        return Float.intBitsToFloat(0x4B000000 | value) - 0x1p23f;
    }
}
