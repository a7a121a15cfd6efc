package dev.emberline.core.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Particle;
import dev.emberline.math.Vec3;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MathTest {
    @Test
    void sinesMatchTheLibrarys() {
        float[] bulk = new float[1];
        for (double turns = -3; turns < 3; turns += 0.0013) {
            bulk[0] = (float) turns;
            FloatArrays.sinTurns(bulk, 1);
            assertThat(Trig.sinTurns(turns)).isCloseTo(StrictMath.sin(Trig.TURN * turns), within(1e-11));
            assertThat((double) bulk[0]).isCloseTo(StrictMath.sin(Trig.TURN * turns), within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-12, 0.01, 0.499, 0.501, 3, 40})
    void phiMatchesItsIntegralDefinition(double x) {
        // φₙ(x) = ∫ e^(−x (1 − s)) sⁿ⁻¹ / (n − 1)! ds over 0..1.
        for (int order = 1, factorial = 1; order <= Decay.HIGHEST; factorial *= order++) {
            double power = order - 1;
            double integral = IntStream.range(0, 100_000)
                    .mapToDouble(i -> (i + 0.5) / 100_000)
                    .map(s -> Math.exp(-x * (1 - s)) * Math.pow(s, power))
                    .average()
                    .orElseThrow();
            assertThat(Decay.phi(order, x)).isCloseTo(integral / factorial, within(1e-8));
        }
    }

    @Test
    void aPoseTurnsAboutXThenYThenZ() {
        Pose pose = new Pose();
        pose.setAngles(90, 90, 90);
        // +Y goes to +Z, then to +X, then to +Y; +X stays, goes to −Z, and stays.
        Particle.assertNear(pose.point(new Vec3(1, 2, 0)), new Vec3(0, 2, -1), 1e-9);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInversePoseUndoesIt(boolean mirrored) {
        Pose pose = new Pose(), inverse = new Pose();
        pose.setPosition(1, 2, 3);
        pose.setAngles(10, 20, 30);
        pose.setScale(2.5);
        pose.setMirrored(mirrored);
        inverse.setInverse(pose);
        Particle.assertNear(inverse.point(pose.point(new Vec3(4, 5, 6))), new Vec3(4, 5, 6), 1e-9);
    }

    @Property(tries = 50, seed = "1")
    void aHeapSorts(@ForAll long[] items) {
        LongHeap heap = new LongHeap();
        LongStream.of(items).forEach(heap::push);
        assertThat(LongStream.generate(heap::pop).limit(items.length).toArray())
                .isEqualTo(LongStream.of(items).sorted().toArray());
    }

    @Property(tries = 2000, seed = "3")
    void nanosecondsRoundToTheNearestAndTiesToEven(@ForAll long seed) {
        Random random = new Random(seed);
        double nanos = Math.scalb(2 * random.nextDouble() - 1, random.nextInt(60)), tie = Math.floor(nanos) + 0.5;
        assertThat(Nanos.round(nanos)).isEqualTo((long) Math.rint(nanos));
        assertThat(Nanos.round(tie)).isEqualTo((long) Math.rint(tie));
    }

    @Test
    void numbersAreWrittenAsShortAsReadsBack() {
        assertThat(DoubleStream.of(0, 100, 0.1, 2e-3, 1e22, 0.1 + 0.2).mapToObj(Numbers::text))
                .containsExactly("0", "100", "0.1", "0.002", "1E+22", "0.30000000000000004");
    }

    @Property(tries = 2000, seed = "7")
    void ourOwnFunctionsAgreeWithTheLibrarys(@ForAll long seed) {
        Random random = new Random(seed);
        double x = random.nextGaussian(), y = random.nextGaussian(), size = Math.exp(30 * random.nextGaussian());
        assertThat(Trig.atan2Turns(y, x)).isCloseTo(Math.atan2(y, x) / Trig.TURN, within(1e-15));
        assertThat(Trig.acosTurns(Math.tanh(x))).isCloseTo(Math.acos(Math.tanh(x)) / Trig.TURN, within(1e-15));
        assertThat(Numbers.cbrt(size) / Math.cbrt(size)).isCloseTo(1, within(1e-15));
        assertThat(Numbers.log(size)).isCloseTo(Math.log(size), within(1e-13));
    }

    @Test
    void roundingAndUlpHaveTheBitsOfTheJdk() {
        for (double size :
                new double[] {0, 1e-310, 0.49999999999999994, 0.5, 1, 1.5, 2.5, 2.6, 0x1p52 - 0.5, 0x1p52 + 1, 1e300}) {
            for (double x : new double[] {size, -size}) {
                assertThat(List.of(Numbers.rint(x), Numbers.round(x), Numbers.ulp(x)))
                        .as("of %s", x)
                        .isEqualTo(List.of(Math.rint(x), Math.round(x), Math.ulp(x)));
            }
        }
    }
}
