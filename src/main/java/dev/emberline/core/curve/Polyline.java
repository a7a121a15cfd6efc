package dev.emberline.core.curve;

import dev.emberline.core.math.FloatArrays;
import org.jspecify.annotations.Nullable;

/**
 * An unbroken chain of straight pieces over 0..1, as a + b t + Σ cₖ |t − tₖ|, where cₖ is half the change of slope at
 * corner k. Most curves and gradients are such chains, and an absolute value is one instruction where a clamp is a
 * dozen, so a three-key curve takes one short pass.
 */
final class Polyline {
    /** The terms cancel, so the error grows with their size. This keeps it near a hundred-thousandth of the curve's. */
    private static final double STEEPEST = 100;

    private final float offset;
    private final float slope;
    private final float[] corners;
    private final float[] weights;

    private Polyline(double offset, double slope, float[] corners, float[] weights) {
        this.offset = (float) offset;
        this.slope = (float) slope;
        this.corners = corners;
        this.weights = weights;
    }

    /** The pieces of a {@link CubicSpline} in this form, or nothing if they bend, jump or are too steep for their size. */
    static @Nullable Polyline of(double[] starts, double[] coefficients, double size) {
        int inner = starts.length - 2;
        float[] corners = new float[inner], weights = new float[inner];
        double offset = coefficients[0], steepness = 0;
        for (int piece = 0; piece <= inner; piece++) {
            int at = 4 * piece;
            double jump = coefficients[at + 4] - Polynomial.value(coefficients, at, starts[piece + 1] - starts[piece]);
            steepness += Math.abs(coefficients[at + 1]);
            if (coefficients[at + 2] != 0
                    || coefficients[at + 3] != 0
                    || Math.abs(jump) > 1e-9
                    || steepness > STEEPEST * size) {
                return null;
            }
            if (piece > 0) {
                double weight = (coefficients[at + 1] - coefficients[at - 3]) / 2;
                corners[piece - 1] = (float) starts[piece];
                weights[piece - 1] = (float) weight;
                offset -= weight * starts[piece];
            }
        }
        return new Polyline(offset, (coefficients[1] + coefficients[4 * inner + 1]) / 2, corners, weights);
    }

    void values(float[] times, float[] out, int n) {
        if (corners.length > 0) {
            lineAndCorner(times, out, n, offset, slope, corners[0], weights[0]);
        } else if (slope != 0) {
            FloatArrays.affine(out, times, slope, offset, n);
        } else {
            FloatArrays.fill(out, offset, n);
        }
        for (int k = 1; k < corners.length; k++) {
            addCorner(times, out, n, corners[k], weights[k]);
        }
    }

    private static void lineAndCorner(float[] times, float[] out, int n, float a, float b, float corner, float weight) {
        for (int i = 0; i < n; i++) {
            out[i] = a + b * times[i] + weight * Math.abs(times[i] - corner);
        }
    }

    private static void addCorner(float[] times, float[] out, int n, float corner, float weight) {
        for (int i = 0; i < n; i++) {
            out[i] += weight * Math.abs(times[i] - corner);
        }
    }
}
