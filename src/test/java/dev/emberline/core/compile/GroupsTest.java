package dev.emberline.core.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.draw.Camera;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.runtime.TestPlayer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroupsTest {
    private static final String STILL = Effects.ONE + ", main: {looping: false, startSpeed: 0, startLifetime: 9";
    private static final String SLIDE = "keys: [{time: 0, position: [0, 0, 0]}, {time: 2, position: [4, 0, 0]}]";

    private static EffectInstance instance(String groups, String... emitters) {
        return Effects.rig(Effects.with("groups: [" + groups + "]", emitters)).instance();
    }

    private static Particle only(EffectInstance instance, double time) {
        assertThat(Particle.all(instance.seek(time))).hasSize(1);
        return Particle.all(instance).get(0);
    }

    @Test
    void groupsWithinGroupsPlaceAnEmitter() {
        // (1, 0, 0) is scaled to (2, 0, 0) and moved to (2, 1, 0); then turned to (−1, 2, 0) and moved.
        Particle particle = only(
                instance(
                        "{name: 'a', position: [10, 0, 0], rotation: [0, 0, 90]}, {name: 'b', group: 'a', position: [0, 1, 0], scale: 2}",
                        "group: 'b', transform: {position: [1, 0, 0]}, " + STILL + "}"),
                1);
        Particle.assertNear(particle.position(), new Vec3(9, 2, 0), 1e-5);
        assertThat(particle.width()).isEqualTo(2);
    }

    @Test
    void aGroupsClockReadsSpeedTimesTheTimeSinceItsDelay() {
        // At 3 s the outer clock reads 2 × (3 − 1) = 4, and the inner 0.5 × (4 − 1).
        EffectInstance instance = instance(
                "{name: 'a', delay: 1, speed: 2}, {name: 'b', group: 'a', delay: 1, speed: 0.5}",
                "group: 'b', " + STILL + "}");
        assertThat(instance.seek(1.49).particleCount()).isZero();
        assertThat(only(instance, 3).age()).isCloseTo(1.5, within(1e-6));
    }

    @Test
    void aPrewarmedEmitterAppearsWhenItsGroupStarts() {
        EffectInstance instance =
                instance("{name: 'a', delay: 1}", "group: 'a', main: {prewarm: true, startLifetime: 2.05}");
        assertThat(instance.seek(0.99).particleCount()).isZero();
        assertThat(instance.seek(1.01).particleCount()).isEqualTo(21);
    }

    @ParameterizedTest
    @CsvSource({
        "linear, false, 0.5, 1",
        "smooth, false, 0.5, 0.625",
        "step, false, 1.9, 0",
        "step, false, 2, 4",
        "linear, false, 7, 4",
        "linear, true, 6.5, 1"
    })
    void localParticlesRideAlongTheKeys(String ease, boolean loop, double time, double x) {
        EffectInstance instance = instance(
                "{name: 'a', position: [0, 9, 0], loop: " + loop + ", "
                        + SLIDE.replace("time: 0,", "time: 0, ease: '" + ease + "',") + "}",
                "group: 'a', " + STILL + "}");
        Particle.assertNear(only(instance, time).position(), new Vec3(x, 0, 0), 1e-5);
        assertThat(instance.isProcedural()).isTrue();
    }

    @Test
    void gravityStillPointsDownInAGroupThatTurns() {
        EffectInstance instance = instance(
                "{name: 'a', keys: [{time: 0, rotation: [0, 0, 0]}, {time: 4, rotation: [0, 0, 360]}]}",
                "group: 'a', transform: {position: [2, 0, 0]}, " + STILL + ", gravityModifier: 1}");
        Particle.assertNear(only(instance, 1).position(), new Vec3(0, 2 - 9.81 / 2, 0), 1e-4);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void effectSpaceParticlesAreLeftAlongThePath(boolean stepped) {
        TestPlayer rig = Effects.rig(Effects.with(
                "groups: [{name: 'a', " + SLIDE + "}]",
                "group: 'a', main: {startSpeed: 0, simulationSpace: 'effect'}, emission: {rateOverTime: 2}"));
        EffectInstance instance = (stepped ? rig.alwaysStep() : rig).instance().seek(1.7);
        assertThat(Particle.all(instance).stream()
                        .map(particle -> (float) particle.position().x()))
                .containsExactly(1f, 2f, 3f);
        assertThat(instance.reasons("emitter 1")).isEmpty();
    }

    @Test
    void aSteppedParticleRidesAndBouncesOnItsGroupsCollider() {
        EffectInstance instance = instance(
                "{name: 'a', keys: [{time: 0, position: [0, 5, 0]}, {time: 2, position: [4, 5, 0]}]}",
                "group: 'a', " + STILL
                        + ", gravityModifier: 1}, collision: {bounce: 0, radiusScale: 0, colliders: [{type: 'plane', point: [0, -1, 0]}]}");
        Particle.assertNear(only(instance, 1.5).position(), new Vec3(3, 4, 0), 1e-2);
    }

    @Test
    void aColliderThatIsAnchoredToTheEmitterMovesWithIt() {
        EffectInstance instance = Effects.instance(
                "transform: {position: [0, 7, 0]}, " + STILL
                        + ", gravityModifier: 1}, collision: {bounce: 0, radiusScale: 0, colliders: [{type: 'plane', space: 'emitter', point: [0, -1, 0]}]}");
        Particle.assertNear(only(instance, 2).position(), new Vec3(0, 6, 0), 1e-2);
    }

    @Test
    void aMovingGroupSleepsOffScreenAndWakesExactly() {
        EffectAsset asset = Effects.asset(Effects.with(
                "groups: [{name: 'a', loop: true, " + SLIDE + "}]",
                "name: 'orb', group: 'a', main: {startLifetime: 1}",
                "follow: {emitter: 'orb'}, main: {startLifetime: 0.5, simulationSpace: 'effect'}"));
        EffectWorld world = new EffectWorld();
        Camera camera = new Camera().setOrthographic(1000, 0, 10, 10);
        world.addCamera(camera);
        EffectInstance sleeper = world.spawn(asset).setSeed(3).play();
        IntStream.range(0, 400).forEach(frame -> world.update(0.25));
        assertThat(sleeper.isAwake()).isFalse();
        camera.setOrthographic(0, 0, 40, 40);
        world.update(0.25);
        assertThat(Particle.drawn(sleeper))
                .isNotEmpty()
                .isEqualTo(Particle.drawn(new EffectInstance(asset).setSeed(3).seek(100.25)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {name: 'a'}, {name: 'a'} | /groups/1/name: another group is already called "a"
        {name: 'impact', group: 'impakt'} | /groups/0/group: there is no group called "impakt"; did you mean "impact"?
        {name: 'a', group: 'b'}, {name: 'b', group: 'a'} | /groups/0: groups form a cycle: a → b → a
        {name: 'a', speed: 50}, {name: 'b', group: 'a', speed: 3} | /groups/1: with its groups, the speed comes to 150; the limit is 100
        """)
    void badGroupsAreRefusedWithTheirPlace(String groups, String message) {
        assertThatThrownBy(() -> instance(groups, STILL + "}")).hasMessageContaining(message);
    }
}
