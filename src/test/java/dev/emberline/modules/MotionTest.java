package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.EffectInstance;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The modules that move particles, against arithmetic or a slow integration of the same equations. */
class MotionTest {
    private static final Vec3 GRAVITY = new Vec3(0, -9.81, 0);

    private static Particle at(double time, String modules) {
        return Particle.only(Effects.instance(modules + ", " + Effects.ONE).seek(time));
    }

    /** An acceleration at a time, position and velocity. */
    private interface Law {
        Vec3 at(double time, Vec3 position, Vec3 velocity);
    }

    /** The position after some time, by the midpoint rule in very small steps. */
    private static Vec3 slowly(double seconds, Vec3 start, Vec3 launch, Law law) {
        int steps = 40_000;
        double h = seconds / steps;
        Vec3 p = start, v = launch;
        for (int i = 0; i < steps; i++) {
            Vec3 midV = v.plus(law.at(i * h, p, v).times(h / 2));
            v = v.plus(law.at((i + 0.5) * h, p.plus(v.times(h / 2)), midV).times(h));
            p = p.plus(midV.times(h));
        }
        return p;
    }

    @ParameterizedTest
    @CsvSource({
        "drag: {coefficient: 2}, 30",
        "drag: {coefficient: 2}, 240",
        "limitVelocity: {drag: 2}, 30",
        "limitVelocity: {drag: 2}, 240"
    })
    void dragEasesOutAtAnyFrameRate(String module, double framesPerSecond) {
        Particle particle = Particle.only(Effects.play(
                Effects.instance("main: {startSpeed: 10, startLifetime: 3}, " + module + ", " + Effects.ONE),
                1,
                framesPerSecond));
        assertThat(particle.velocity().y()).isCloseTo(10 * Math.exp(-2), within(1e-4));
        assertThat(particle.position().y()).isCloseTo(5 * (1 - Math.exp(-2)), within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-9, 0.01, 1.5, 200})
    void dragIsExactTogetherWithGravityAndAForceCurve(double k) {
        EffectInstance instance =
                Effects.instance("main: {startLifetime: 2, gravityModifier: 1}, drag: {coefficient: " + k + "},"
                        + "forceOverLifetime: {x: {curve: [{time: 0, value: 6, out: 0}, {time: 0.5, value: -6, in: 0, step: true}, {time: 0.75, value: 3}]}},"
                        + Effects.ONE);
        Law law = (t, p, v) -> GRAVITY.plus(new Vec3(t < 1 ? 6 - 12 * t * t * (3 - 2 * t) : t < 1.5 ? -6 : 3, 0, 0))
                .minus(v.times(k));
        assertThat(instance.isProcedural()).isTrue();
        Particle.assertNear(
                Particle.only(instance.seek(1.875)).position(), slowly(1.875, Vec3.ZERO, new Vec3(0, 5, 0), law), 1e-4);
    }

    @Test
    void wobbleStartsFromRestStaysNearAndHasAMatchingVelocity() {
        EffectInstance instance = Effects.instance(
                "main: {startSpeed: 0}, wobble: {x: 0.5, z: 0.1, frequency: 2}, " + Effects.burst(200));
        assertThat(Particle.all(instance.seek(0)))
                .allMatch(particle -> particle.position().length() < 1e-6);
        List<Particle> before = Particle.all(instance.seek(1.199)),
                now = Particle.all(instance.seek(1.2)),
                after = Particle.all(instance.seek(1.201));
        assertThat(now)
                .allMatch(particle -> Math.abs(particle.position().x()) <= 1
                        && particle.position().y() == 0)
                .anyMatch(particle -> particle.position().x() > 0.4);
        IntStream.range(0, 200)
                .forEach(i -> Particle.assertNear(
                        after.get(i).position().minus(before.get(i).position()).times(500),
                        now.get(i).velocity(),
                        0.05));
        assertThat(instance.isProcedural()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.6, 1})
    void aSpeedLimitHoldsAgainstGravity(double dampen) {
        double rate = Math.min(5000, -30 * Math.log(1 - dampen));
        Law law = (t, p, v) -> GRAVITY.minus(v.normalized().times(rate * Math.max(0, v.length() - 2)));
        Particle particle = at(
                2,
                "transform: {rotation: [0, 0, -90]}, main: {gravityModifier: 1}, limitVelocity: {speed: 2, dampen: "
                        + dampen + "}");
        Particle.assertNear(particle.position(), slowly(2, Vec3.ZERO, new Vec3(5, 0, 0), law), 0.012);
    }

    @Test
    void aParticleDampedToAStandstillKeepsItsLooksAndSpin() {
        EffectInstance instance = Effects.instance(
                "main: {startLifetime: 2, startSpeed: 1, startSize: {min: 0.5, max: 1.5}, startColor: {min: '#f00', max: '#00f'}},"
                        + "rotationOverLifetime: {angularVelocity: {min: -90, max: 90}}, limitVelocity: {speed: {curve: [{time: 0, value: 1, step: true}, {time: 0.5, value: 0}]}},"
                        + Effects.burst(20));
        List<Particle> moving = Particle.all(instance.seek(0.9)), resting = Particle.all(instance.seek(1.5));
        for (int i = 0; i < 20; i++) {
            assertThat(List.of(resting.get(i).width(), resting.get(i).color()))
                    .isEqualTo(List.of(moving.get(i).width(), moving.get(i).color()));
            assertThat(resting.get(i).rotation() / 1.5).isCloseTo(moving.get(i).rotation() / 0.9, within(1e-3));
            assertThat(resting.get(i).velocity().length()).isLessThan(1e-6);
        }
    }

    @Test
    void anOrbitWithRadialSpeedIsASpiral() {
        Particle particle = at(
                1.01,
                "transform: {position: [5, 5, 0]}, main: {startSpeed: 0}, shape: {type: 'point', offset: [1, 0, 0]},"
                        + "velocityOverLifetime: {orbital: 90, orbitalAxis: [0, 0, 2], radial: 2}");
        double angle = Math.toRadians(90.9);
        Vec3 outward = new Vec3(Math.cos(angle), Math.sin(angle), 0),
                around = new Vec3(-Math.sin(angle), Math.cos(angle), 0);
        Particle.assertNear(particle.position(), new Vec3(5, 5, 0).plus(outward.times(3.02)), 1e-3);
        Particle.assertNear(particle.velocity(), outward.times(2).plus(around.times(3.02 * Math.PI / 2)), 1e-3);
    }

    @Test
    void theSpeedModifierScalesTheWholeVelocityWithoutLastingEffect() {
        Particle particle = at(
                3,
                "main: {startLifetime: 4}, velocityOverLifetime: {x: 1, speedModifier: {curve: [{time: 0, value: 0, step: true}, {time: 0.5, value: 2}]}}");
        Particle.assertNear(particle.position(), new Vec3(2, 10, 0), 1e-3);
        Particle.assertNear(particle.velocity(), new Vec3(2, 10, 0), 1e-4);
    }

    @Test
    void radialAndTangentialForcesFollowTheirEquations() {
        Law law = (t, p, v) -> p.normalized().times(-4).plus(new Vec3(-p.y(), p.x(), 0).normalized());
        Particle.assertNear(
                at(2, "shape: {type: 'point', offset: [2, 0, 0]}, forceOverLifetime: {radial: -4, tangential: 1}")
                        .position(),
                slowly(2, new Vec3(2, 0, 0), new Vec3(0, 5, 0), law),
                2e-3);
    }

    @Test
    void aRandomizedForceIsDrawnAnewOnEveryTick() {
        List<Particle> all = Particle.all(
                Effects.instance("forceOverLifetime: {x: {min: -6, max: 6}, randomize: true}, " + Effects.burst(1000))
                        .seek(1));
        // Sixty independent draws of variance 12, each for 1/60 s. One draw for life would give 12.
        assertThat(all.stream()
                        .mapToDouble(particle -> Math.pow(particle.velocity().x(), 2))
                        .average()
                        .orElseThrow())
                .isCloseTo(0.2, within(0.03));
    }

    @Test
    void anAttractorAndAVortexFollowTheirEquations() {
        Law law = (t, p, v) -> {
            Vec3 inward = new Vec3(2, 1, 0).minus(p), around = new Vec3(-p.y(), p.x() - 1, 0);
            return inward.normalized()
                    .times(8 * Math.max(0, 1 - inward.length() / 6))
                    .plus(around.normalized().times(3 * Math.max(0, 1 - around.length() / 4)));
        };
        Particle particle = at(
                2,
                "externalForces: {fields: [{type: 'attractor', center: [2, 1, 0], strength: 8, radius: 6}, {type: 'vortex', center: [1, 0, 9], axis: [0, 0, 3], strength: 3, radius: 4}]}");
        Particle.assertNear(particle.position(), slowly(2, Vec3.ZERO, new Vec3(0, 5, 0), law), 2e-3);
    }

    private static Vec3 noiseAt(Vec3 place, double time, String settings) {
        String born = "emission: {rateOverTime: 0, bursts: [{count: 1, time: " + time
                + "}]}, shape: {type: 'point', offset: [" + place.x() + "," + place.y() + "," + place.z() + "]}";
        return Particle.only(Effects.instance("main: {startSpeed: 0}, noise: {" + settings + "}, " + born)
                        .seek(time))
                .velocity();
    }

    @Test
    void noiseHasNoDivergence() {
        Random random = new Random(3);
        for (int i = 0; i < 10; i++) {
            Vec3 place = new Vec3(random.nextDouble(), random.nextDouble(), random.nextDouble()).times(4);
            double[] slopes = IntStream.range(0, 3)
                    .mapToDouble(axis -> (noiseAt(place.with(axis, place.get(axis) + 0.02), 0, "octaves: 2")
                                            .get(axis)
                                    - noiseAt(place.with(axis, place.get(axis) - 0.02), 0, "octaves: 2")
                                            .get(axis))
                            / 0.04)
                    .toArray();
            assertThat(Math.abs(DoubleStream.of(slopes).sum())).isLessThan(0.02);
            assertThat(DoubleStream.of(slopes).map(Math::abs).sum()).isGreaterThan(0.1);
        }
    }

    @Test
    void noiseStrengthIsItsTypicalSpeed() {
        List<Particle> all = Particle.all(Effects.instance(
                        "main: {startSpeed: 0}, shape: {type: 'box', size: [50, 50, 50]}, noise: {strength: 3}, "
                                + Effects.burst(1000))
                .seek(0));
        assertThat(Math.sqrt(all.stream()
                        .mapToDouble(particle -> particle.velocity().dot(particle.velocity()))
                        .average()
                        .orElseThrow()))
                .isCloseTo(3, within(0.2));
    }

    @Test
    void noiseOnAClosedPathRepeatsAfterItsPeriod() {
        String looped = "scrollSpeed: 1, loopPeriod: 3";
        Particle.assertNear(noiseAt(Vec3.ONE, 4, looped), noiseAt(Vec3.ONE, 1, looped), 1e-4);
        assertThat(noiseAt(Vec3.ONE, 2.5, looped)
                        .minus(noiseAt(Vec3.ONE, 1, looped))
                        .length())
                .isGreaterThan(0.2);
    }

    @Test
    void anEmittersScaleKeepsTheShapeOfEveryMotion() {
        String modules =
                "main: {gravityModifier: 1}, noise: {}, wobble: {}, limitVelocity: {speed: 3, dampen: 0.1}, forceOverLifetime: {x: 1, tangential: 1}, velocityOverLifetime: {radial: 1}";
        Particle.assertNear(
                at(1.5, modules + ", transform: {scale: 4}").position(),
                at(1.5, modules).position().times(4),
                1e-3);
    }

    @Test
    void tumblingForeshortensTheQuad() {
        List<Float> drawn = Particle.drawn(Effects.instance(
                        "main: {startSize: 2, startRotationX: 20}, rotationOverLifetime: {angularVelocity: 0, angularVelocityX: 40},"
                                + Effects.ONE)
                .seek(1));
        Particle.assertNear(
                new Vec3(drawn.get(6), drawn.get(7), drawn.get(8)), new Vec3(0, 0.5, Math.sqrt(0.75)), 1e-5);
    }

    @Test
    void aFlipbookPlaysOneRandomRowOrHoldsOneRandomFrame() {
        Function<String, List<Integer>> frames = animation -> Particle.all(
                        Effects.instance("main: {startLifetime: 4}, textureSheet: {tilesX: 4, tilesY: 3, animation: '"
                                        + animation + "'}, " + Effects.burst(200))
                                .seek(2.5))
                .stream()
                .map(Particle::frame)
                .toList();
        assertThat(frames.apply("wholeSheet")).containsOnly(7);
        assertThat(frames.apply("randomRow")).containsOnly(2, 6, 10);
        assertThat(Set.copyOf(frames.apply("randomFrame"))).hasSize(12);
    }
}
