package dev.emberline.core.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.RandomEffects;
import dev.emberline.core.param.Limits;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CubicSplineTest {
    private static final Limits VALUES = new Limits(-3, 3, false);

    /** The format's definition, written with the Hermite basis functions instead of coefficients. */
    private static double slowValue(Curve curve, double time) {
        List<Curve.Key> keys = curve.keys();
        for (int i = 0; i + 1 < keys.size(); i++) {
            Curve.Key a = keys.get(i), b = keys.get(i + 1);
            if (time >= a.time() && time < b.time()) {
                double length = b.time() - a.time(),
                        s = (time - a.time()) / length,
                        chord = (b.value() - a.value()) / length;
                return a.step()
                        ? a.value()
                        : (2 * s * s * s - 3 * s * s + 1) * a.value()
                                + (3 * s * s - 2 * s * s * s) * b.value()
                                + length
                                        * ((s * s * s - 2 * s * s + s) * a.out().orElse(chord)
                                                + (s * s * s - s * s) * b.in().orElse(chord));
            }
        }
        return keys.get(time < keys.get(0).time() ? 0 : keys.size() - 1).value();
    }

    @Property(tries = 100, seed = "1")
    void valuesIntegralsAndExtremesMatchASlowVersion(@ForAll long seed) {
        Curve curve = new RandomEffects(seed).curve(VALUES);
        CubicSpline cubics = CubicSpline.of(curve);
        // Keys lie on thousandths, so no slice of the midpoint rule straddles one.
        int slices = 20_000;
        float[] times = new float[slices], bulk = new float[slices];
        IntStream.range(0, slices).forEach(i -> times[i] = (i + 0.5f) / slices);
        cubics.values(times, bulk, slices);
        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        curve.keys().forEach(key -> seen.accept(key.value()));
        double once = 0, twice = 0, worst = 0;
        for (int i = 0; i < slices; i++) {
            double value = slowValue(curve, times[i]);
            worst = Math.max(worst, Math.max(Math.abs(value - bulk[i]), Math.abs(value - cubics.value(times[i]))));
            twice += (once + value / slices / 2) / slices;
            once += value / slices;
            seen.accept(value);
        }
        assertThat(worst).isLessThan(5e-4);
        assertThat(cubics.integral(1)).isCloseTo(once, within(1e-6));
        assertThat(cubics.secondIntegral(1)).isCloseTo(twice, within(1e-6));
        assertThat(cubics.min()).isCloseTo(seen.getMin(), within(1e-4));
        assertThat(cubics.max()).isCloseTo(seen.getMax(), within(1e-4));
    }

    @Test
    void twoLinearKeysMakeAStraightLine() {
        assertThat(DoubleStream.of(0.25, 0.5, 0.75)
                        .map(CubicSpline.of(Curve.line(0, 10))::value)
                        .toArray())
                .containsExactly(2.5, 5, 7.5);
    }

    @Test
    void aStepStaysSharpAndBelongsToTheLaterKey() {
        Gradient gradient =
                new Gradient(List.of(), List.of(new Gradient.AlphaStop(0, 0), new Gradient.AlphaStop(0.3, 1)), true);
        float[] out = new float[3];
        CubicSpline.of(gradient, 3).values(new float[] {0.29999f, 0.3f, 1}, out, 3);
        assertThat(out).containsExactly(0, 1, 1);
    }

    @Test
    void aMissingEndKeyCountsAsASegment() {
        assertThat(Curve.line(0, 1).segments()).isEqualTo(2);
        assertThat(Curve.of(Curve.Key.linear(0.5, 1)).segments()).isEqualTo(3);
    }
}
