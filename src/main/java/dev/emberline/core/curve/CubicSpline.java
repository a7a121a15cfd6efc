package dev.emberline.core.curve;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A curve, or one channel of a gradient, as cubic pieces that cover 0..1, with exact integrals and extremes. From
 * time 1 on it holds its last value.
 */
public final class CubicSpline {
    /** Beyond this many pieces, searching for each particle's piece is quicker than one array pass a piece. */
    private static final int MOST_PASSES = 10;

    private final double[] starts;
    private final double[] coefficients;
    private final double[] integrals;
    private final double[] secondIntegrals;
    private final @Nullable Polyline polyline;
    private final double min;
    private final double max;

    private record Piece(double start, double c0, double c1, double c2, double c3) {
        static Piece flat(double start, double value) {
            return new Piece(start, value, 0, 0, 0);
        }
    }

    private CubicSpline(List<Piece> pieces) {
        int count = pieces.size();
        starts = pieces.stream().mapToDouble(Piece::start).toArray();
        coefficients = pieces.stream()
                .flatMapToDouble(piece -> DoubleStream.of(piece.c0(), piece.c1(), piece.c2(), piece.c3()))
                .toArray();
        integrals = new double[count];
        secondIntegrals = new double[count];
        DoubleSummaryStatistics values = new DoubleSummaryStatistics();
        values.accept(coefficients[4 * (count - 1)]);
        for (int i = 0; i + 1 < count; i++) {
            double length = starts[i + 1] - starts[i];
            integrals[i + 1] = integrals[i] + Polynomial.integral(coefficients, 4 * i, length);
            secondIntegrals[i + 1] =
                    secondIntegrals[i] + integrals[i] * length + Polynomial.secondIntegral(coefficients, 4 * i, length);
            for (double u = 0; u < length; u = Polynomial.nextTurn(coefficients, 4 * i, u, length)) {
                values.accept(Polynomial.value(coefficients, 4 * i, u));
            }
            // A piece ends on its next key but for rounding, which must not carry an extreme past that key.
            double last = Polynomial.value(coefficients, 4 * i, length), next = coefficients[4 * i + 4];
            values.accept(Math.abs(last - next) < 1e-9 ? next : last);
        }
        min = values.getMin();
        max = values.getMax();
        polyline = count > MOST_PASSES ? null : Polyline.of(starts, coefficients, Math.max(-min, max));
    }

    public static CubicSpline of(Curve curve) {
        List<Piece> inner = new ArrayList<>();
        List<Curve.Key> keys = curve.keys();
        for (int i = 0; i + 1 < keys.size(); i++) {
            Curve.Key from = keys.get(i), to = keys.get(i + 1);
            double length = to.time() - from.time();
            double chord = (to.value() - from.value()) / length;
            double out = from.out().orElse(chord) - chord, in = to.in().orElse(chord) - chord;
            inner.add(
                    from.step() || length < 1e-9
                            ? Piece.flat(from.time(), from.value())
                            : new Piece(
                                    from.time(),
                                    from.value(),
                                    chord + out,
                                    -(2 * out + in) / length,
                                    (out + in) / (length * length)));
        }
        Curve.Key last = keys.get(keys.size() - 1);
        return held(keys.get(0).value(), inner, Piece.flat(last.time(), last.value()));
    }

    /** One channel of a gradient: 0 is red, 1 green, 2 blue, 3 alpha. */
    public static CubicSpline of(Gradient gradient, int channel) {
        List<Piece> stops = channel == 3
                ? gradient.alphas().stream()
                        .map(stop -> Piece.flat(stop.time(), stop.alpha()))
                        .collect(Collectors.toList())
                : gradient.colors().stream()
                        .map(stop -> Piece.flat(stop.time(), stop.color().get(channel)))
                        .collect(Collectors.toList());
        List<Piece> inner = new ArrayList<>();
        for (int i = 0; i + 1 < stops.size(); i++) {
            Piece from = stops.get(i), to = stops.get(i + 1);
            double length = to.start() - from.start();
            if (length > 0) {
                double slope = gradient.step() || length < 1e-9 ? 0 : (to.c0() - from.c0()) / length;
                inner.add(new Piece(from.start(), from.c0(), slope, 0, 0));
            }
        }
        return held(stops.get(0).c0(), inner, stops.get(stops.size() - 1));
    }

    /** Adds the flat stretches before the first key and after the last, and a piece that starts at 1. */
    private static CubicSpline held(double firstValue, List<Piece> inner, Piece last) {
        List<Piece> pieces = new ArrayList<>(inner);
        pieces.add(last);
        if (pieces.get(0).start() > 0) {
            pieces.add(0, Piece.flat(0, firstValue));
        }
        if (last.start() < 1) {
            pieces.add(Piece.flat(1, last.c0()));
        }
        return new CubicSpline(pieces);
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    public boolean isFlat() {
        return min == max;
    }

    /** How many pieces there are. The last starts at 1 and never ends. */
    public int pieces() {
        return starts.length;
    }

    public int pieceAt(double time) {
        int low = 0, high = starts.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (starts[middle] <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    public double end(int piece) {
        return piece + 1 < starts.length ? starts[piece + 1] : Double.POSITIVE_INFINITY;
    }

    /** A coefficient of a piece's cubic, measured from {@code time}. */
    public double coefficient(int piece, int power, double time) {
        return Polynomial.shifted(coefficients, 4 * piece, power, time - starts[piece]);
    }

    public double value(double time) {
        int piece = pieceAt(time);
        return Polynomial.value(coefficients, 4 * piece, Math.max(0, time - starts[piece]));
    }

    /** The integral from 0 to a time of 0 or more. */
    public double integral(double time) {
        int piece = pieceAt(time);
        return integrals[piece] + Polynomial.integral(coefficients, 4 * piece, time - starts[piece]);
    }

    /** The integral of {@link #integral} from 0 to a time of 0 or more. */
    public double secondIntegral(double time) {
        int piece = pieceAt(time);
        double u = time - starts[piece];
        return secondIntegrals[piece] + integrals[piece] * u + Polynomial.secondIntegral(coefficients, 4 * piece, u);
    }

    /**
     * The values at {@code n} times in 0..1.
     *
     * <p>A value is the first one plus, for every piece, that piece's rise up to the time clamped into it. That needs
     * no branch and no table, so it vectorises, and a step stays sharp.
     */
    public void values(float[] times, float[] out, int n) {
        if (polyline != null) {
            polyline.values(times, out, n);
            return;
        }
        if (starts.length > MOST_PASSES) {
            for (int i = 0; i < n; i++) {
                out[i] = (float) value(times[i]);
            }
            return;
        }
        FloatArrays.fill(out, (float) coefficients[0], n);
        for (int piece = 0; piece + 1 < starts.length; piece++) {
            int at = 4 * piece;
            float start = (float) starts[piece];
            double length = starts[piece + 1] - starts[piece];
            float c1 = (float) coefficients[at + 1],
                    c2 = (float) coefficients[at + 2],
                    c3 = (float) coefficients[at + 3];
            if (c2 != 0 || c3 != 0) {
                addCubic(times, out, n, start, (float) length, c1, c2, c3);
            } else if (c1 != 0) {
                addRamp(times, out, n, start, (float) length, c1);
            }
            double jump = coefficients[at + 4] - Polynomial.value(coefficients, at, length);
            if (Math.abs(jump) > 1e-9) {
                addStep(times, out, n, (float) starts[piece + 1], (float) jump);
            }
        }
    }

    /**
     * The integrals between {@code n} pairs of times in 0..1.
     *
     * <p>Each piece adds its mean over the part of it that a pair covers, times that part's length. Unlike a difference of two
     * integrals from 0, that loses no digits over a short span.
     */
    public void integrals(float[] from, float[] to, float[] out, int n) {
        if (starts.length > MOST_PASSES) {
            for (int i = 0; i < n; i++) {
                out[i] = (float) (integral(to[i]) - integral(from[i]));
            }
            return;
        }
        FloatArrays.fill(out, 0, n);
        for (int piece = 0; piece + 1 < starts.length; piece++) {
            int at = 4 * piece;
            float start = (float) starts[piece], length = (float) (starts[piece + 1] - starts[piece]);
            float c0 = (float) coefficients[at],
                    c1 = (float) (coefficients[at + 1] / 2),
                    c2 = (float) (coefficients[at + 2] / 3),
                    c3 = (float) (coefficients[at + 3] / 4);
            if (c2 != 0 || c3 != 0) {
                for (int i = 0; i < n; i++) {
                    float a = Math.min(Math.max(from[i] - start, 0), length),
                            b = Math.min(Math.max(to[i] - start, 0), length);
                    float sum = a + b, squares = a * a + b * b;
                    out[i] += (b - a) * (c0 + c1 * sum + c2 * (squares + a * b) + c3 * sum * squares);
                }
            } else if (c0 != 0 || c1 != 0) {
                addLineArea(from, to, out, n, start, length, c0, c1);
            }
        }
    }

    private static void addLineArea(
            float[] from, float[] to, float[] out, int n, float start, float length, float c0, float c1) {
        for (int i = 0; i < n; i++) {
            float a = Math.min(Math.max(from[i] - start, 0), length), b = Math.min(Math.max(to[i] - start, 0), length);
            out[i] += (b - a) * (c0 + c1 * (a + b));
        }
    }

    private static void addRamp(float[] times, float[] out, int n, float start, float length, float slope) {
        for (int i = 0; i < n; i++) {
            out[i] += slope * Math.min(Math.max(times[i] - start, 0), length);
        }
    }

    private static void addCubic(
            float[] times, float[] out, int n, float start, float length, float c1, float c2, float c3) {
        for (int i = 0; i < n; i++) {
            float u = Math.min(Math.max(times[i] - start, 0), length);
            out[i] += u * (c1 + u * (c2 + u * c3));
        }
    }

    private static void addStep(float[] times, float[] out, int n, float start, float jump) {
        // A time that should equal the key's may have been rounded to just below it.
        float edge = start - 2 * Math.ulp(start);
        for (int i = 0; i < n; i++) {
            out[i] += jump * Math.min(Math.max((times[i] - edge) * 1e30f + 1, 0), 1);
        }
    }
}
