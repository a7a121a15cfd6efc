package dev.emberline.core.birth;

import dev.emberline.core.compile.BirthPlan;
import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.curve.Polynomial;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.pool.ScalarSampler;

/**
 * The integral of a rate over one cycle, and its inverse. A negative rate counts as 0, so the curve is cut at its
 * roots and only the positive stretches are kept. Mixing two curves moves the roots, so the table is rebuilt in place
 * for each cycle's draw.
 */
public final class RateIntegral {
    private final CubicSpline low;
    private final CubicSpline high;
    private final double seconds;
    private final double[] piece = new double[4];
    private final double[] coefficients;
    private final double[] starts;
    private final double[] lengths;

    /** The integral up to the start of each stretch, and last the total. */
    private final double[] areas;

    private int stretches;
    private double share = Double.NaN;

    /** The rate times the cycle's length if that is the same all through, as it nearly always is; else 0. */
    private double steady;

    RateIntegral(ScalarSampler rate, long cycle) {
        low = rate.low();
        high = rate.high();
        seconds = Nanos.seconds(cycle);
        // A cubic rises or falls at most three times.
        int most = 3 * (low.pieces() + high.pieces());
        coefficients = new double[4 * most];
        starts = new double[most];
        lengths = new double[most];
        areas = new double[most + 1];
    }

    /** The births that a plan's rate over time makes in a cycle, with some values of the inputs. A random rate gives its least. */
    public static double birthsPerCycle(BirthPlan plan, double[] inputs) {
        RateIntegral profile = new RateIntegral(plan.rate, plan.clock.cycle());
        profile.mix(0);
        return plan.rate.gain(inputs) * profile.total();
    }

    /** Chooses the rate that lies a share of the way from the low curve to the high one. */
    void mix(double newShare) {
        if (newShare == share) {
            return;
        }
        share = newShare;
        stretches = 0;
        for (double start = 0, end; start < 1; start = end) {
            int a = low.pieceAt(start), b = high.pieceAt(start);
            end = Math.min(low.end(a), high.end(b));
            for (int power = 0; power < 4; power++) {
                piece[power] = seconds
                        * Numbers.mix(low.coefficient(a, power, start), high.coefficient(b, power, start), share);
            }
            for (double from = 0, to; from < end - start; from = to) {
                to = Polynomial.nextTurn(piece, 0, from, end - start);
                addPositivePart(start, from, to);
            }
        }
        steady = stretches == 1 && lengths[0] == 1 && isLevel(0) ? coefficients[0] : 0;
    }

    private void addPositivePart(double start, double from, double to) {
        double first = Polynomial.value(piece, 0, from), last = Polynomial.value(piece, 0, to);
        if (first <= 0 && last <= 0) {
            return;
        }
        double begin = first < 0 ? root(from, to) : from, end = last < 0 ? root(to, from) : to;
        for (int power = 0; power < 4; power++) {
            coefficients[4 * stretches + power] = Polynomial.shifted(piece, 0, power, begin);
        }
        starts[stretches] = start + begin;
        lengths[stretches] = end - begin;
        areas[stretches + 1] = areas[stretches] + Polynomial.integral(coefficients, 4 * stretches, end - begin);
        stretches++;
    }

    private double root(double negative, double positive) {
        for (int halving = 0; halving < 60; halving++) {
            double middle = (negative + positive) / 2;
            if (Polynomial.value(piece, 0, middle) < 0) {
                negative = middle;
            } else {
                positive = middle;
            }
        }
        return positive;
    }

    double total() {
        return areas[stretches];
    }

    /** The integral up to a phase of the cycle. */
    double area(double phase) {
        int at = stretches - 1;
        while (at >= 0 && starts[at] > phase) {
            at--;
        }
        return at < 0
                ? 0
                : areas[at] + Polynomial.integral(coefficients, 4 * at, Math.min(lengths[at], phase - starts[at]));
    }

    /** The first phase at which the integral reaches an area. */
    double phase(double area) {
        return steady > 0 ? Numbers.clamp(area / steady, 0, 1) : stretches == 0 ? 0 : search(area);
    }

    private boolean isLevel(int stretch) {
        return coefficients[4 * stretch + 1] == 0
                && coefficients[4 * stretch + 2] == 0
                && coefficients[4 * stretch + 3] == 0;
    }

    private double search(double area) {
        // Rounding must not push a birth that is due at the end of a stretch across the gap to the next.
        int at = 0;
        while (at + 1 < stretches && areas[at + 1] < area - 1e-9) {
            at++;
        }
        double wanted = area - areas[at];
        int c = 4 * at;
        if (isLevel(at)) {
            return starts[at] + Numbers.clamp(wanted / coefficients[c], 0, lengths[at]);
        }
        if (area >= areas[at + 1] - 1e-12) {
            return starts[at] + lengths[at];
        }
        // Newton's method, kept inside a shrinking bracket.
        double below = 0, above = lengths[at], u = above / 2;
        for (int iteration = 0; iteration < 60; iteration++) {
            double error = Polynomial.integral(coefficients, c, u) - wanted;
            double next = u - error / Polynomial.value(coefficients, c, u);
            if (Math.abs(next - u) < 1e-14) {
                break;
            }
            if (error < 0) {
                below = u;
            } else {
                above = u;
            }
            u = next > below && next < above ? next : (below + above) / 2;
        }
        return starts[at] + u;
    }
}
