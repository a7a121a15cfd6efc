package dev.emberline.core.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.bench.Fountain;
import dev.emberline.core.model.Effect;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.tools.play.StagePath;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BirthRecordsTest {
    @Test
    void theFountainKeepsAtMost64BytesForEachPlaceInItsPool() {
        assertThat(Fountain.bytesPerParticle()).isBetween(32.0, 64.0);
    }

    /** The integrator stores each instant of death, and the ledger works it out again. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "main: {startLifetime: 0.1}, emission: {rateOverTime: 30000}",
                "main: {startLifetime: {min: 0.01, max: 0.4}, maxParticles: 9000}, emission: {rateOverTime: 20000}",
                "main: {startLifetime: {min: 0.2, max: 0.4}, startAge: {min: 0, max: 0.3}, maxParticles: 2500}, emission: {rateOverTime: 20000}",
                "main: {duration: 0.3, startLifetime: {curve: [{time: 0, value: 0.5}, {time: 1, value: 0.05}]}}, emission: {rateOverTime: 1000}"
            })
    void theSameParticlesLiveAsUnderTheIntegrator(String emitter) {
        EffectInstance recorded = Effects.instance(emitter),
                stepped = Effects.rig(Effects.of(emitter)).alwaysStep().instance();
        for (int frame = 0; frame < 40; frame++) {
            assertThat(ages(recorded.simulate(0.025))).isNotEmpty().isEqualTo(ages(stepped.simulate(0.025)));
        }
    }

    private static List<Double> ages(EffectInstance instance) {
        return Particle.all(instance).stream().map(Particle::age).toList();
    }

    @Test
    void aWorldSpaceEmitterThatMovesAgreesWithTheIntegrator() {
        Effect effect = Effects.with(
                "stage: {motion: 'circle'}",
                "main: {simulationSpace: 'world', startLifetime: 2, gravityModifier: 1}, shape: {}, drag: {}, velocityOverLifetime: {x: 1}");
        StagePath path = StagePath.of(effect.stage());
        List<Particle> recorded =
                Particle.all(Effects.rig(effect).follow(path).instance().seek(7.77));
        List<Particle> stepped = Particle.all(
                Effects.rig(effect).follow(path).alwaysStep().instance().seek(7.77));
        assertThat(recorded).hasSize(20).hasSameSizeAs(stepped);
        // The integrator rounds to a float on each of 120 ticks.
        IntStream.range(0, 20)
                .forEach(i -> Particle.assertNear(
                        recorded.get(i).position(), stepped.get(i).position(), 1e-4));
    }
}
