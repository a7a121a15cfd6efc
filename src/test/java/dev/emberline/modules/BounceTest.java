package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.runtime.EffectInstance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A bounce must not depend on where in its tick it falls, so the floor is put at many depths. */
class BounceTest {
    /** The height and the vertical speed after some seconds, by steps of 10 µs. The excess over the limit decays at a rate. */
    private static double[] slowly(double floor, double drag, double limit, double rate, double seconds) {
        double y = 0, v = -6, step = 1e-5;
        for (int i = 0; i < Math.round(seconds / step); i++) {
            v += (-9.81 - drag * v) * step;
            v -= Math.signum(v) * Math.max(0, Math.abs(v) - limit) * Math.min(1, rate * step);
            y += v * step;
            if (y < floor) {
                y = floor;
                v *= -0.8;
            }
        }
        return new double[] {y, v};
    }

    @ParameterizedTest
    @CsvSource({"0.5, 100, 1, 0.002", "8, 100, 1, 0.002", "0, 4, 1, 0.005", "1, 3, 0.1, 0.03"})
    void itAgreesWithASlowIntegration(double drag, double limit, double dampen, double tolerance) {
        for (int place = 0; place < 12; place++) {
            double floor = -0.4 - 0.011 * place;
            Particle particle = Particle.only(
                    Effects.instance("main: {startSpeed: -6, startSize: 0, gravityModifier: 1}, " + Effects.ONE
                                    + ", limitVelocity: {drag: " + drag + ", speed: " + limit + ", dampen: " + dampen
                                    + "},"
                                    + "collision: {bounce: 0.8, colliders: [{point: [0, " + floor + ", 0]}]}")
                            .seek(0.25));
            double[] expected = slowly(floor, drag, limit, -30 * Math.log1p(-dampen), 0.25);
            assertThat(particle.position().y())
                    .as("the height over %s", floor)
                    .isCloseTo(expected[0], within(tolerance));
            assertThat(particle.velocity().y())
                    .as("the speed over %s", floor)
                    .isCloseTo(expected[1], within(tolerance));
        }
    }

    @Test
    void aSlantedBounceUnderDragHasTheSpeedOfTheContract() {
        EffectInstance instance = Effects.instance(
                "main: {startLifetime: 1.7, gravityModifier: 0.71, startSpeed: 1.146, startSize: 0.206},"
                        + "emission: {rateOverTime: 2.085}, transform: {rotation: [33.959, -1.088, -59.813]}, limitVelocity: {drag: 0.427},"
                        + "collision: {colliders: [{point: [0, -3.771, 0], normal: [-0.047, 1, -0.103]}], bounce: 0.759, dampen: 0.016}");
        assertThat(Particle.all(instance.seek(3.069)).get(0).velocity().y()).isCloseTo(0.755, within(0.002));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 2, 5})
    void aSpeedModifierDoesNotChangeTheShareThatIsKept(double modifier) {
        Particle particle = Particle.only(Effects.instance("main: {startSpeed: -1, startSize: 0}, " + Effects.ONE
                        + ", velocityOverLifetime: {speedModifier: " + modifier
                        + "}, collision: {bounce: 0.5, colliders: [{point: [0, -0.51, 0]}]}")
                .seek(3));
        assertThat(particle.velocity().y()).isCloseTo(modifier / 2, within(1e-4));
        assertThat(particle.position().y()).isCloseTo(-0.51 + (3 * modifier - 0.51) / 2, within(1e-3));
    }
}
