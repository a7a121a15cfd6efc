package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.math.Numbers;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovingTest {
    @Test
    void aQuaternionTurnsTheEffect() {
        // A quarter turn about Z, at twice the unit length, takes +Y to −X.
        EffectInstance instance = Effects.instance("main: {startSpeed: 2}, " + Effects.ONE)
                .setQuaternion(0, 0, Math.sqrt(2), Math.sqrt(2));
        Particle.assertNear(Particle.only(instance.seek(1)).position(), new Vec3(-2, 0, 0), 1e-5);
    }

    private static final String TRAIL = "main: {simulationSpace: 'world', startSpeed: 0, startLifetime: 2}, ";

    @ParameterizedTest
    @CsvSource({
        "10, rateOverTime: 100",
        "60, rateOverTime: 100",
        "2000, rateOverTime: 100",
        "10, 'rateOverTime: 0, rateOverDistance: 10'",
        "144, 'rateOverTime: 0, rateOverDistance: 10'"
    })
    void aFastEmitterLeavesAnEvenTrailAtAnyFrameRate(int rate, String emission) {
        EffectInstance instance = Effects.instance(TRAIL + "emission: {" + emission + "}")
                .setPosition(0, 0, 0)
                .play();
        IntStream.rangeClosed(1, rate)
                .forEach(
                        frame -> instance.setPosition(10.0 * frame / rate, 0, 0).update(1.0 / rate));
        List<Particle> all = Particle.all(instance);
        assertThat(all).hasSize(100);
        IntStream.range(0, 100)
                .forEach(i -> assertThat(all.get(i).position().x()).isCloseTo(0.1 * (i + 1), within(1e-4)));
    }

    private static final String BULLET =
            TRAIL + "emission: {rateOverTime: 0, rateOverDistance: 10, bursts: [{count: 1}]}";

    private static List<Double> tenths(EffectInstance instance) {
        return Particle.all(instance).stream()
                .map(particle -> Numbers.round(particle.position().x(), 4))
                .toList();
    }

    private static List<Double> tenths(int from, int to) {
        return IntStream.rangeClosed(from, to).mapToObj(i -> i / 10.0).toList();
    }

    /** Each letter is a call: Flip, Rotate, Scale, Move to x = 2, and a Query, which starts the simulation. */
    private static EffectInstance call(EffectInstance instance, String calls) {
        calls.chars().forEach(call -> {
            switch (call) {
                case 'F' -> instance.setFlipX(true);
                case 'R' -> instance.setRotation(0, 0, 90);
                case 'S' -> instance.setScale(2);
                case 'M' -> instance.setPosition(2, 0, 0);
                case 'T' -> instance.teleport(50, 0, 0);
                default -> instance.particleCount();
            }
        });
        return instance;
    }

    @ParameterizedTest
    @ValueSource(strings = {"M", "QM", "MQ", "MR", "RM", "MF", "FM", "MSQ", "SRMF", "QMFRS"})
    void aBulletsFirstFrameIsMotionWhateverElseIsSet(String calls) {
        EffectInstance instance = Effects.instance(BULLET).setPosition(0, 0, 0).play();
        assertThat(tenths(call(instance, calls).update(1 / 60.0))).isEqualTo(tenths(0, 20));
    }

    @ParameterizedTest
    @ValueSource(strings = {"MF", "FM", "MRF", "FQM"})
    void aFlipLeavesTheFramesMoveAMove(String calls) {
        EffectInstance instance = Effects.instance(BULLET).play().update(0.05);
        assertThat(tenths(call(instance, calls).update(0.05))).isEqualTo(tenths(0, 20));
    }

    @ParameterizedTest
    @ValueSource(strings = {"MRS", "SRM", "RQMS"})
    void eachPartsFirstPlacementIsAJump(String calls) {
        EffectInstance instance =
                Effects.instance(BULLET + ", transform: {position: [0, -1, 0]}").play();
        Particle.assertNear(Particle.only(call(instance, calls).update(0.05)).position(), new Vec3(4, 0, 0), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"TRS", "RST", "STR"})
    void aTurnAndAScaleJumpWithATeleport(String calls) {
        EffectInstance instance = Effects.instance(BULLET + ", transform: {position: [1, 0, 0]}")
                .play()
                .update(0.05);
        assertThat(tenths(call(instance, calls).update(0.05))).containsExactly(1.0);
    }

    @Test
    void aMoveAfterATeleportStartsThere() {
        EffectInstance instance =
                Effects.instance(BULLET).play().teleport(1, 0, 0).setPosition(2, 0, 0);
        assertThat(tenths(instance.update(0.05))).isEqualTo(tenths(10, 20));
    }

    @Test
    void aReplayedInstanceIsPlacedAnewWithoutAStreak() {
        EffectInstance instance =
                Effects.instance(BULLET).setPosition(9, 0, 0).play().update(0.05);
        assertThat(tenths(instance.stop().play().setPosition(2, 0, 0).update(0.05)))
                .containsExactly(2.0);
    }

    @Test
    void aSwingingEmitterLeavesAnArc() {
        EffectInstance instance = Effects.instance(
                        TRAIL + "transform: {position: [2, 0, 0]}, emission: {rateOverTime: 300}")
                .play()
                .update(0.1);
        instance.setRotation(0, 0, 90).update(0.1);
        Particle.assertNear(Particle.all(instance).get(39).position(), new Vec3(Math.sqrt(3), 1, 0), 1e-5);
    }

    @Test
    void theFirstPlacementAndATeleportLeaveNothingAlongTheJump() {
        EffectInstance instance = Effects.instance(
                        TRAIL
                                + "emission: {rateOverTime: 500, rateOverDistance: 5}, inheritVelocity: {}, trails: {mode: 'ribbon'}")
                .play();
        instance.setPosition(100, 0, 0).update(0.025).teleport(200, 0, 0).update(0.025);
        assertThat(Particle.all(instance))
                .hasSize(25)
                .allMatch(particle -> particle.position().x() % 100 == 0
                        && particle.velocity().length() == 0);
        DrawList list = new DrawList();
        instance.draw(list, new Camera().setOrthographic(0, 0, 999, 999));
        assertThat(IntStream.range(0, list.runs())).noneMatch(list::isStrip);
    }

    @Test
    void particlesInheritTheVelocityOfAMovingInstance() {
        EffectInstance instance = Effects.instance(TRAIL + "inheritVelocity: {multiplier: 0.5}")
                .play()
                .update(0.05);
        Particle.assertNear(
                Particle.only(instance.setPosition(0.8, 0, 0).update(0.1)).velocity(), new Vec3(4, 0, 0), 1e-4);
    }

    @ParameterizedTest
    @CsvSource({"local, 1", "local, 3", "world, 3"})
    void scalingKeepsTheShapeOfTheMotion(String space, double scale) {
        Particle particle = Particle.only(
                Effects.instance("transform: {rotation: [0, 0, -90]}, forceOverLifetime: {x: -1, space: 'world'},"
                                + "main: {startSpeed: 2, startSize: 0.5, startLifetime: 3, simulationSpace: '" + space
                                + "'}, " + Effects.ONE)
                        .setScale(scale)
                        .seek(2));
        assertThat(particle.position().x()).isCloseTo(2 * scale, within(1e-4));
        assertThat(particle.width()).isEqualTo(0.5 * scale);
    }

    @ParameterizedTest
    @ValueSource(strings = {"local", "world"})
    void flippingMirrorsMotionSpinAndTextures(String space) {
        String emitter =
                "transform: {position: [1, 0, 0], rotation: [0, 0, -30]}, main: {gravityModifier: 1, simulationSpace: '"
                        + space + "'}, rotationOverLifetime: {},"
                        + "velocityOverLifetime: {x: 1, orbital: 40, orbitalAxis: [0, 0, 1]}, forceOverLifetime: {tangential: 1}, "
                        + Effects.ONE;
        List<Float> plain = Particle.drawn(Effects.instance(emitter).seek(0.7)),
                flipped =
                        Particle.drawn(Effects.instance(emitter).setFlipX(true).seek(0.7));
        // The centre and both half-axes have their X negated.
        IntStream.range(0, 9)
                .forEach(i ->
                        assertThat(flipped.get(i)).isCloseTo(i % 3 == 0 ? -plain.get(i) : plain.get(i), within(1e-5f)));
    }

    @Test
    void gravityKeepsTheWorldsAxesOfTheMomentOfPlay() {
        EffectInstance instance = Effects.instance("main: {startSpeed: 0, gravityModifier: 1}, " + Effects.ONE)
                .setRotation(0, 0, 90)
                .play()
                .update(1);
        Particle.assertNear(Particle.only(instance).position(), new Vec3(0, -4.905, 0), 1e-5);
        Particle.assertNear(
                Particle.only(instance.setRotation(0, 0, 180).update(1)).position(), new Vec3(19.62, 0, 0), 1e-5);
    }
}
