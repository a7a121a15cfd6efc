package dev.emberline.core.birth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class BirthsTest {
    private static int count(String emitter, double time) {
        return Effects.instance(emitter).seek(time).particleCount();
    }

    @Test
    void aThousandASecondLivingOneSecondFitAPoolOfAThousand() {
        List<Particle> alive = Particle.all(
                Effects.instance("main: {startLifetime: 1, maxParticles: 1000}, emission: {rateOverTime: 1000}")
                        .seek(7.3));
        assertThat(alive).hasSize(1000);
        assertThat(alive.get(999).age()).isZero();
    }

    @Test
    void aNegativeRateCountsAsZero() {
        // From −10 to 10 over 2 s: only the second half counts, and its area is 5.
        String emitter =
                "main: {duration: 2, looping: false, startLifetime: 9}, emission: {rateOverTime: {curve: [{time: 0, value: -10}, {time: 1, value: 10}]}}";
        assertThat(count(emitter, 1)).isZero();
        assertThat(count(emitter, 3)).isEqualTo(5);
        assertThat(Particle.all(Effects.instance(emitter).seek(3)).get(0).age())
                .isCloseTo(2 - Math.sqrt(0.2), within(1e-6));
    }

    @Test
    void aBirthDueAtTheEndOfAStretchIsNotPostponedAcrossTheGap() {
        assertThat(count(
                        "main: {duration: 1}, emission: {rateOverTime: {curve: [{time: 0, value: 10, step: true}, {time: 0.3, value: 0, step: true}, {time: 0.9, value: 10}]}}",
                        0.5))
                .isEqualTo(3);
    }

    @Test
    void aRandomRateDrawsOnceACycleAndAveragesOut() {
        assertThat(count(
                        "main: {duration: 0.1, startLifetime: 400, maxParticles: 9000}, emission: {rateOverTime: {min: 2, max: 6}}",
                        400))
                .isBetween(1500, 1700);
    }

    @Test
    void aBurstsChanceIsDrawnForEachFiring() {
        int born = count(
                "main: {duration: 10, maxParticles: 9000, startLifetime: 20}, emission: {rateOverTime: 0, bursts: [{count: 3, cycles: 0, interval: 0.01, probability: 0.25}]}",
                9.999);
        assertThat(born % 3).isZero();
        assertThat(born / 3).isBetween(200, 300);
    }

    @Test
    void endlessCyclesWithNoIntervalFireOnce() {
        assertThat(count("emission: {rateOverTime: 0, bursts: [{count: 2.5, cycles: 0, interval: 0}]}", 1))
                .isEqualTo(3);
    }

    @Test
    void aBirthAtTheVeryEndOfALoopReadsItsStartValuesAtTimeZero() {
        String sized =
                ", duration: 1, startSize: {curve: [{time: 0, value: 3}, {time: 1, value: 7}]}}, emission: {rateOverTime: 1}";
        assertThat(Particle.only(
                                Effects.instance("main: {looping: true" + sized).seek(1))
                        .width())
                .isEqualTo(3);
        assertThat(Particle.only(Effects.instance("main: {looping: false" + sized)
                                .seek(1))
                        .width())
                .isEqualTo(7);
    }

    @Test
    void aSeamlessPrewarmedEmitterRepeatsRandomNumbersAndAll() {
        EffectInstance instance = Effects.instance(
                "main: {duration: 2, seamless: true, prewarm: true, startLifetime: {min: 1, max: 5}, startSpeed: {min: 1, max: 4}},"
                        + "emission: {rateOverTime: {min: 9, max: 20}}, shape: {type: 'sphere', arcMode: 'loop', arcSpeed: 0.3}");
        assertThat(Particle.all(instance.seek(0.7))).isNotEmpty().isEqualTo(Particle.all(instance.seek(2.7)));
    }

    @Test
    void aStartAgeShortensTheLifeAndAdvancesTheCurvesButNotThePosition() {
        EffectInstance instance = Effects.instance(
                "main: {startLifetime: 2, startAge: 1.5}, sizeOverLifetime: {size: {curve: [{time: 0, value: 0}, {time: 1, value: 8}]}},"
                        + Effects.ONE);
        Particle particle = Particle.only(instance.seek(0.25));
        assertThat(List.of(particle.age(), particle.width(), particle.position().y()))
                .containsExactly(1.75, 7.0, 1.25);
        assertThat(instance.seek(0.5).particleCount()).isZero();
    }

    @Test
    void birthsByDistanceTieWithRoundTimesAndFitAnExactPool() {
        TestPlayer rig = Effects.rig(
                        Effects.of(
                                "main: {startLifetime: 1, maxParticles: 300}, emission: {rateOverTime: 0, rateOverDistance: 10}"))
                .follow((time, pose) -> pose.setPosition(30 * Nanos.seconds(Math.max(0, time)), 0, 0));
        assertThat(DoubleStream.of(0.5, 0.73, 1, 7.31)
                        .mapToInt(time -> rig.instance().seek(time).particleCount()))
                .containsExactly(150, 219, 300, 300);
    }

    @Test
    void aRateOfABillionFillsASmallPoolAndNoMore() {
        assertThat(count("main: {startLifetime: 1, maxParticles: 1000}, emission: {rateOverTime: 1e9}", 20.5))
                .isEqualTo(1000);
    }

    @Test
    void aTinyDurationAndAYearOfTimeStayExact() {
        assertThat(count("main: {duration: 1e-5, startLifetime: 2}", 365 * 86_400 + 0.05))
                .isEqualTo(20);
    }

    @Test
    void switchingAModuleOnOrReorderingDoesNotReshuffleTheOthers() {
        String emitter = "name: 'a', seed: 4, main: {startSpeed: {min: 1, max: 5}}, shape: {}";
        List<Vec3> plain = Particle.all(Effects.instance(emitter).seek(2)).stream()
                .map(Particle::position)
                .toList();
        EffectInstance changed = Effects.instance("name: 'b'", emitter + ", sizeOverLifetime: {size: {min: 1, max: 2}}")
                .seek(2);
        assertThat(Particle.all(changed, 1).stream().map(Particle::position)).containsExactlyElementsOf(plain);
    }

    @Test
    void twoParametersDrawIndependently() {
        List<Particle> all = Particle.all(Effects.instance(
                        "main: {maxParticles: 9000, startSize: {min: -0, max: 1}, startRotation: {min: 0, max: 1}},"
                                + Effects.burst(9000))
                .seek(0));
        // The mean product of two independent uniform numbers is 1/4; of one with itself it is 1/3.
        assertThat(all.stream()
                        .mapToDouble(particle -> particle.width() * particle.rotation())
                        .average()
                        .orElseThrow())
                .isCloseTo(0.25, within(0.01));
    }

    @Test
    void anEmitterThatIsOffStaysInTheFileAndDoesNotPlay() {
        Effect saved =
                Effects.read(EffectWriter.text(Effects.of(Effects.burst(10), "enabled: false, " + Effects.burst(20))));
        assertThat(Effects.rig(saved).instance().seek(1).particleCount()).isEqualTo(10);
        assertThat(saved.emitters().get(1).modules().get(Emission.BURSTS).get(0).get(Burst.COUNT))
                .isEqualTo(Scalar.of(20));
    }
}
