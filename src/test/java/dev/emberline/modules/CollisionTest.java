package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.EffectInstance;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CollisionTest {
    private static EffectInstance dropped(String collision) {
        return Effects.instance(
                "transform: {position: [0, 5, 0]}, main: {startSpeed: 0, startLifetime: 30, duration: 30, gravityModifier: "
                        + 10 / 9.81 + "}," + "collision: {radiusScale: 0, " + collision + "}, " + Effects.ONE);
    }

    private static EffectInstance thrown(double speed, String collision) {
        return Effects.instance("main: {startSpeed: " + speed + ", startSize: 1, startLifetime: 4}, collision: {"
                + collision + "}, " + Effects.ONE);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void theFirstReboundPeaksAtAQuarterOfTheHeightAtAnyFrameRate(int rate) {
        EffectInstance instance =
                dropped("bounce: 0.5, colliders: [{type: 'plane'}]").play();
        for (int frame = 1; frame <= 1.5 * rate; frame++) {
            assertThat(Particle.only(instance.update(1.0 / rate)).position().y())
                    .isNotNegative();
        }
        assertThat(Particle.only(instance).position().y()).isCloseTo(1.25, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: 'plane'}",
                "{type: 'box', center: [0, -1, 0], size: [2, 2, 2]}",
                "{type: 'sphere', center: [0, -3, 0], radius: 3}"
            })
    void aParticleAtRestNeitherJittersNorSinks(String collider) {
        EffectInstance instance =
                dropped("bounce: 0.5, colliders: [" + collider + "]").seek(5);
        for (int frame = 0; frame < 500; frame++) {
            Particle particle = Particle.only(instance.simulate(1 / 47.0));
            assertThat(particle.position().y()).isBetween(0.0, 2e-5);
            assertThat(particle.velocity().length()).isLessThan(1e-3);
        }
    }

    @Test
    void aParticleSlidesDownASlopeWithTheRightAcceleration() {
        // On a slope of 45° it gains g/√2 along the slope: 5 m/s² on each axis.
        Particle particle =
                Particle.only(dropped("bounce: 0, colliders: [{type: 'plane', point: [0, 5, 0], normal: [1, 1, 0]}]")
                        .seek(1));
        Particle.assertNear(particle.position(), new Vec3(2.5, 2.5, 0), 2e-3);
    }

    @Test
    void aParticleSettlesIntoACorner() {
        Particle particle = Particle.only(dropped(
                        "bounce: 0.3, dampen: 0.05, colliders: [{type: 'plane', point: [1, 0, 0], normal: [1, 2, 0]}, {type: 'plane', point: [1, 0, 0], normal: [-3, 1, 0]}]")
                .seek(12));
        Particle.assertNear(particle.position(), new Vec3(1, 0, 0), 2e-3);
    }

    @Test
    void aBulletBouncesBetweenThinWallsSeveralTimesInOneTick() {
        String walls =
                "radiusScale: 0, colliders: [{type: 'box', center: [0, 1, 0], size: [4, 0, 4]}, {type: 'box', center: [0, -1, 0], size: [4, 0, 4]}]";
        // 40.5 m is ten round trips of 4 m, and half a metre more.
        assertThat(Particle.only(thrown(405, walls).seek(0.1)).position().y()).isCloseTo(0.5, within(2e-3));
    }

    @Test
    void aGlancingHitOnASphereTurnsByTheNormalAtTheContact() {
        // The two radii add to √2, so the centres meet at 45° after 2 m.
        Particle particle = Particle.only(
                thrown(10, "colliders: [{type: 'sphere', center: [1, 3, 0], radius: " + (Math.sqrt(2) - 0.5) + "}]")
                        .seek(0.5));
        Particle.assertNear(particle.position(), new Vec3(-3, 2, 0), 1e-3);
    }

    @Test
    void aTurnedBoxDeflectsAndDampens() {
        Particle particle = Particle.only(thrown(
                        10,
                        "radiusScale: 0, dampen: 0.25, colliders: [{type: 'box', center: [0, 2, 0], size: [4, 0, 4], rotation: [0, 0, 45]}]")
                .seek(0.6));
        Particle.assertNear(particle.position(), new Vec3(3, 2, 0), 1e-3);
    }

    @Test
    void aParticleBornInsideIsPushedOut() {
        assertThat(Particle.only(thrown(0, "colliders: [{type: 'plane', point: [0, 2, 0]}]")
                                .seek(0))
                        .position()
                        .y())
                .isCloseTo(2.5, within(1e-4));
    }

    @Test
    void aHitAgesTheParticleAndASlowOneDies() {
        String ceiling = "colliders: [{type: 'plane', point: [0, 1.5, 0], normal: [0, -1, 0]}], bounce: 0.5, ";
        EffectInstance aged = thrown(2, ceiling + "lifetimeLoss: 0.25");
        assertThat(Particle.only(aged.seek(0.505)).age()).isCloseTo(1.505, within(1e-5));
        assertThat(List.of(aged.seek(2.99).particleCount(), aged.seek(3.01).particleCount()))
                .containsExactly(1, 0);
        assertThat(thrown(2, ceiling + "minKillSpeed: 1.1").seek(0.505).particleCount())
                .isZero();
        assertThat(thrown(2, ceiling + "minKillSpeed: 0.9").seek(0.505).particleCount())
                .isOne();
    }

    @ParameterizedTest
    @CsvSource({"effect, 11", "world, 0"})
    void aColliderStaysWithTheEffectOrWithTheWorld(String space, double height) {
        EffectInstance instance = dropped("bounce: 0, colliders: [{type: 'plane', space: '" + space + "'}]")
                .setPosition(0, 11, 0)
                .seek(5);
        assertThat(Particle.only(instance).position().y()).isCloseTo(height, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"enter, 0.4", "inside, 0.4", "exit, 0.8", "outside, 0"})
    void aTriggerKillsOnTheTickAfterItsCondition(String condition, double time) {
        EffectInstance instance = Effects.instance("triggers: {" + condition
                + ": 'kill', volumes: [{type: 'box', center: [0, 3.01, 0], size: [1, 2, 1]}]}, " + Effects.ONE);
        assertThat(List.of(
                        instance.seek(time).particleCount(),
                        instance.seek(time + 0.02).particleCount()))
                .containsExactly(1, 0);
    }
}
