package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Allocations;
import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FollowTest {
    /** One particle that is born at 1 s, rises at 2 m/s, and dies at 3 s. */
    private static final String ORB =
            "name: 'orb', main: {looping: false, startDelay: 1, startLifetime: 2, startSpeed: 2, startSize: 3, startRotation: 90, startColor: '#ff8000'}, "
                    + Effects.ONE;

    private static List<Particle> followers(boolean stepped, double time, String... emitters) {
        TestPlayer rig = Effects.rig(Effects.of(emitters));
        return Particle.all((stepped ? rig.alwaysStep() : rig).instance().seek(time), emitters.length - 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLocalCopyRidesWithItsParticleAndDiesWithIt(boolean stepped) {
        String halo =
                "follow: {emitter: 'orb'}, transform: {position: [1, 0, 0]}, main: {startSpeed: 0, startLifetime: 9}, "
                        + Effects.ONE;
        assertThat(followers(stepped, 0.9, ORB, halo)).isEmpty();
        Particle rider = followers(stepped, 2.505, ORB, halo).get(0);
        Particle.assertNear(rider.position(), new Vec3(1, 3.01, 0), 1e-4);
        assertThat(rider.width()).isEqualTo(1);
        assertThat(followers(stepped, 3, ORB, halo)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void inEffectSpaceItsParticlesAreLeftAlongThePathAndOutliveIt(boolean stepped) {
        List<Particle> tail = followers(
                stepped,
                4,
                ORB,
                "follow: {emitter: 'orb'}, main: {startSpeed: 0, simulationSpace: 'effect'}, emission: {rateOverTime: 2}");
        // The birth that falls on the parent's death does not happen.
        assertThat(tail).hasSize(3);
        IntStream.range(0, 3).forEach(i -> Particle.assertNear(tail.get(i).position(), new Vec3(0, i + 1, 0), 1e-4));
    }

    @ParameterizedTest
    @CsvSource({"false, local", "true, local", "false, effect", "true, effect"})
    void aCopyInheritsTheTurnTheSizeAndTheColour(boolean stepped, String space) {
        Particle copy = followers(
                        stepped,
                        2,
                        ORB.replace("startSpeed: 2", "startSpeed: 0"),
                        "follow: {emitter: 'orb', inherit: ['rotation', 'size', 'color']}, transform: {position: [1, 0, 0]}, main: {startSpeed: 1, startSize: 0.5, simulationSpace: '"
                                + space + "'}, " + Effects.ONE)
                .get(0);
        // (1, 1, 0) is tripled, and turned by a quarter.
        Particle.assertNear(copy.position(), new Vec3(-3, 3, 0), 1e-3);
        assertThat(copy.width()).isCloseTo(1.5, within(1e-5));
        assertThat(copy.rotation()).isCloseTo(90, within(1e-3));
        assertThat(copy.color()).containsExactly(1.0, (double) (128 / 255f), 0.0, 1.0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChainAddsUpItsLinks(boolean stepped) {
        List<Particle> sparks = followers(
                stepped,
                9,
                ORB,
                "name: 'moon', follow: {emitter: 'orb'}, transform: {rotation: [0, 0, -90]}, main: {startSpeed: 1}, "
                        + Effects.ONE,
                "follow: {emitter: 'moon'}, main: {startSpeed: 0, startLifetime: 20, simulationSpace: 'effect'}, emission: {rateOverTime: 1}");
        assertThat(sparks).hasSize(1);
        Particle.assertNear(sparks.get(0).position(), new Vec3(1, 2, 0), 1e-3);
    }

    @Test
    void theCopiesShareOnePool() {
        assertThat(followers(
                        false,
                        1,
                        "name: 'orb', " + Effects.burst(10),
                        "follow: {emitter: 'orb'}, main: {maxParticles: 25}, " + Effects.burst(4)))
                .hasSize(25);
    }

    @Test
    void aRiderDiesWhenACollisionKillsItsParticle() {
        String falling = "name: 'orb', main: {looping: false, startSpeed: -1}, " + Effects.ONE
                + ", collision: {lifetimeLoss: 1, radiusScale: 0, colliders: [{type: 'plane', point: [0, -1, 0]}]}";
        String halo = "follow: {emitter: 'orb'}, main: {startSpeed: 0}, " + Effects.ONE;
        assertThat(followers(false, 0.99, falling, halo)).hasSize(1);
        assertThat(followers(false, 1.01, falling, halo)).isEmpty();
    }

    @Test
    void aCopyEmitsByTheDistanceThatItsParticleTravels() {
        assertThat(
                        followers(
                                false,
                                2.35,
                                ORB,
                                "follow: {emitter: 'orb'}, main: {startSpeed: 0, simulationSpace: 'effect'}, emission: {rateOverTime: 0, rateOverDistance: 5}"))
                .hasSize(13);
    }

    @Test
    void aFollowerIsProceduralIfBothEmittersAre() {
        String tail = "name: 'tail', follow: {emitter: 'orb'}";
        assertThat(Effects.instance(ORB, tail).isProcedural()).isTrue();
        assertThat(Effects.instance(ORB + ", noise: {}", tail).reasons("tail"))
                .singleElement()
                .asString()
                .startsWith("Follows \"orb\", which is not procedural. Noise");
        assertThat(Effects.instance(ORB, tail + ", noise: {}").reasons("orb")).isEmpty();
    }

    @Test
    void aParticleThatTheGameEmitsCarriesACopyToo() {
        EffectInstance instance = Effects.instance(
                        ORB, "name: 'halo', follow: {emitter: 'orb'}, main: {startSpeed: 0}, " + Effects.ONE)
                .seek(1.5)
                .emit("orb", 2)
                .simulate(0.25);
        assertThat(Particle.all(instance, 1).stream()
                        .map(halo -> Math.round(100 * halo.position().y())))
                .containsExactly(150L, 50L, 50L);
        assertThatThrownBy(() -> instance.emit("halo", 1)).hasMessageEndingWith("emit into \"orb\"");
    }

    @Test
    void followersAllocateNothing() {
        EffectInstance instance = new EffectInstance(Effects.asset(
                        "name: 'orb', main: {startLifetime: 1}",
                        "name: 'halo', follow: {emitter: 'orb', inherit: ['size']}",
                        "follow: {emitter: 'halo'}, main: {startLifetime: 0.3, simulationSpace: 'effect'}"))
                .play();
        Allocations.assertNone(200, frame -> instance.update(1 / 60.0));
        assertThat(instance.particleCount()).isGreaterThan(100);
    }

    @Test
    void aCycleOfFollowersIsRefused() {
        assertThatThrownBy(() -> Effects.of("name: 'a', follow: {emitter: 'b'}", "name: 'b', follow: {emitter: 'a'}"))
                .hasMessageContaining("/emitters/0/follow: followers form a cycle: a → b → a");
    }
}
