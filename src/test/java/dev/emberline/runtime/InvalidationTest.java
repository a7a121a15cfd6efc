package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.RandomEffects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.play.Player;
import dev.emberline.draw.Camera;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.ForceOverLifetime;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Noise;
import dev.emberline.modules.SubEmitters;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InvalidationTest {
    private static final String FOUNTAIN =
            "name: 'a', main: {startLifetime: 2, gravityModifier: 1, startSize: 0.5}, shape: {}, drag: {}, rotationOverLifetime: {}";
    private static final Effect RAIN = Effects.with(
            "inputs: [{name: 'intensity', default: 1, max: 4, targets: [{emitter: 'a'}]}]", FOUNTAIN, "name: 'b'");

    private static void assertSamePlaces(List<Particle> actual, List<Particle> expected) {
        assertThat(actual).hasSameSizeAs(expected);
        IntStream.range(0, actual.size())
                .forEach(i -> Particle.assertNear(
                        actual.get(i).position(), expected.get(i).position(), 1e-4));
    }

    @Test
    void settingAValueAffectsNewParticlesAndLeavesTheLivingOnTheirWay() {
        EffectInstance changed = Effects.instance(FOUNTAIN)
                .play()
                .update(1.03)
                .set("a", Main.START_SIZE, Scalar.of(3))
                .update(0.5);
        assertSamePlaces(
                Particle.all(changed), Particle.all(Effects.instance(FOUNTAIN).seek(1.53)));
        assertThat(Particle.all(changed).stream()
                        .collect(Collectors.groupingBy(Particle::width, Collectors.counting())))
                .isEqualTo(Map.of(0.5, 10L, 3.0, 5L));
        assertThat(changed.reasons("a")).containsExactly("set(main/startSize) was called during play");
    }

    @Test
    void aNewForceActsFromNowOnWithoutAJump() {
        EffectInstance instance = Effects.instance("name: 'a', " + Effects.ONE)
                .play()
                .update(1.01)
                .set("a", ForceOverLifetime.X, Scalar.of(2));
        Particle.assertNear(Particle.only(instance).position(), new Vec3(0, 5.05, 0), 1e-5);
        Particle.assertNear(Particle.only(instance.update(1)).position(), new Vec3(1, 10.05, 0), 1e-4);
    }

    @Test
    void changingTheSpaceOrTheClockLeavesParticlesWhereTheyAre() {
        EffectInstance instance = Effects.instance(FOUNTAIN)
                .setPosition(5, 0, 0)
                .setRotation(0, 0, 40)
                .setScale(2)
                .play()
                .update(1.03);
        List<Particle> before = Particle.all(instance);
        assertSamePlaces(Particle.all(instance.set("a", Main.SIMULATION_SPACE, Space.WORLD)), before);
        assertSamePlaces(Particle.all(instance.set("a", Main.SIMULATION_SPEED, 0.5)), before);
        assertThat(Particle.all(instance.update(0.2)).get(0).age())
                .isCloseTo(before.get(0).age() + 0.1, within(1e-6));
    }

    @Test
    void everyParameterOfAnyEffectCanBeSetDuringPlay() {
        for (int seed = 0; seed < 150; seed++) {
            Effect effect = new RandomEffects(seed).any();
            ModuleSet other = new RandomEffects(-1 - seed)
                    .any()
                    .emitters()
                    .get(0)
                    .modules()
                    .without(Modules.owner(SubEmitters.LIST));
            EffectInstance instance =
                    Effects.play(Effects.rig(effect).instance().play(), 0.81, 50);
            Player.of(instance).changes.set(seed % effect.emitters().size(), modules -> other, "set");
            assertThat(Particle.drawn(Effects.play(instance.emit(3), 0.7, 50)))
                    .as("seed %d", seed)
                    .allMatch(Float::isFinite);
        }
    }

    @Test
    void aBurstsParameterCanBeSet() {
        EffectInstance instance = Effects.instance("name: 'a', " + Effects.ONE)
                .set("a", Emission.BURSTS, 0, Burst.COUNT, Scalar.of(7))
                .play();
        assertThat(List.of(instance.update(0.1).particleCount(), instance.isProcedural()))
                .containsExactly(7, true);
    }

    @Test
    void anInvalidatedEmitterStopsSleepingUntilStopAndPlay() {
        EffectWorld world = new EffectWorld();
        world.addCamera(new Camera().setOrthographic(1000, 0, 1, 1));
        EffectInstance instance = world.spawn(Effects.asset(RAIN)).play();
        world.update(1);
        assertThat(instance.isAwake()).isFalse();
        instance.emit("a", 5);
        world.update(0.1);
        assertThat(instance.particleCount()).isEqualTo(11 + 5);
        assertThat(List.of(instance.reasons("a"), instance.reasons("b")))
                .containsExactly(List.of("emit was called"), List.of());
        instance.stop().play();
        world.update(0.1);
        assertThat(List.of(instance.isProcedural(), instance.isAwake())).containsExactly(true, false);
    }

    @Test
    void playAfterStopValidatesAgainstTheValuesThatItNowHas() {
        EffectInstance instance = Effects.instance(FOUNTAIN)
                .play()
                .update(1)
                .set("a", Noise.OCTAVES, 2)
                .stop()
                .play();
        assertThat(instance.reasons("a")).singleElement().asString().startsWith("Noise: ");
    }

    @Test
    void theBoundsStartToFollowTheParticles() {
        EffectInstance instance = Effects.instance("name: 'a'").play().update(1);
        assertThat(instance.bounds(new Bounds()).max(1)).isGreaterThan(25);
        assertThat(instance.emit(1).bounds(new Bounds()).max(1)).isLessThan(6);
    }

    @Test
    void movingScalingAndTintingDoNotInvalidate() {
        EffectInstance instance = Effects.instance(FOUNTAIN)
                .play()
                .update(1)
                .setPosition(1, 2, 3)
                .setScale(2)
                .setTint(0xFF000080)
                .setRotation(0, 0, 9)
                .teleport(0, 0, 0)
                .update(1);
        assertThat(instance.isProcedural()).isTrue();
        assertThat(TestPlayer.simulationOf(instance).emitter(0).isProcedural()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"local", "world"})
    void anEmittedParticleHasTheGivenValuesInTheWorldEvenIfNothingIsPlaying(String space) {
        EffectInstance instance =
                Effects.instance("name: 'a', transform: {scale: 3}, main: {startLifetime: 1, simulationSpace: '" + space
                        + "'}, " + Effects.burst(9));
        Particle particle = Particle.only(instance.setPosition(7, 7, 7)
                .setRotation(10, 20, 30)
                .setScale(2)
                .emit("a", 1, 2, 3, 2, 0, 0, 0.25, 0xFF0000FF)
                .update(0.5));
        Particle.assertNear(particle.position(), new Vec3(2, 2, 3), 1e-4);
        assertThat(particle.width()).isCloseTo(0.25, within(1e-6));
        assertThat(particle.color()).containsExactly(1.0, 0.0, 0.0, 1.0);
        assertThat(instance.update(0.6).isFinished()).isTrue();
        assertThat(instance.emit(2).update(0.1).particleCount()).isEqualTo(2);
    }

    @Test
    void emittingStopsAtAFullPool() {
        assertThat(Effects.instance("main: {maxParticles: 50}")
                        .play()
                        .update(1)
                        .emit(1_000_000)
                        .particleCount())
                .isEqualTo(50);
    }

    @Test
    void anInputSetBeforePlayLeavesTheEffectProcedural() {
        EffectInstance instance =
                Effects.rig(RAIN).instance().setInput("intensity", 99).play().update(1);
        assertThat(List.of(instance.input("intensity"), Particle.all(instance).size(), instance.isProcedural()))
                .containsExactly(4.0, 40, true);
    }

    @Test
    void anInputSetDuringPlayCarriesTheRatesRemainderAndInvalidatesOnlyItsTargets() {
        // 2.5 births are due by 0.25 s, so at twice the rate the third comes 0.025 s later.
        EffectInstance instance = Effects.rig(RAIN)
                .instance()
                .play()
                .update(0.25)
                .setInput("intensity", 2)
                .update(0.04);
        assertThat(Particle.all(instance).get(2).age()).isCloseTo(0.015, within(1e-6));
        assertThat(List.of(instance.reasons("a"), instance.reasons("b")))
                .containsExactly(List.of("setInput(\"intensity\") was called during play"), List.of());
    }
}
