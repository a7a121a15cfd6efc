package dev.emberline.core.seek;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.math.Bounds;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.Main;
import dev.emberline.modules.Noise;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeekingTest {
    @ParameterizedTest
    @ValueSource(strings = {"}", "}, noise: {}", "simulationSpeed: 0}"})
    void aPrewarmOfAVeryLongCycleSkipsWhatHasDied(String rest) {
        String main = "main: {duration: 1e6, prewarm: true, startLifetime: 2.01" + (rest.startsWith("}") ? "" : ", ");
        assertThat(Effects.instance(main + rest).seek(0.005).particleCount()).isEqualTo(21);
    }

    @Test
    void aFloodOfParticlesThatDieAtOnceIsThinned() {
        // A million a second, each living 100 µs.
        assertThat(Effects.instance(
                                "main: {startLifetime: 1e-4, maxParticles: 1000}, emission: {rateOverTime: 1e9}, noise: {}")
                        .seek(10)
                        .particleCount())
                .isEqualTo(100);
    }

    private static final String ROUGH =
            "name: 'rough', main: {startLifetime: 1, maxParticles: 20, gravityModifier: 1}, emission: {rateOverTime: 40}, shape: {},"
                    + "noise: {}, collision: {colliders: [{type: 'plane', point: [0, -1, 0]}]}";

    /** The ticks that a seek replays, less one. */
    private static int ticksTo(TestPlayer rig, double seconds) {
        int[] ticks = {0};
        assertThat(rig.seek(Nanos.of(seconds), (time, target) -> ++ticks[0] > 0))
                .isEqualTo(Simulation.Outcome.REACHED);
        return ticks[0];
    }

    @Test
    void seekingBackAndForthMatchesPlaybackBitForBit() {
        String emitter =
                "main: {startLifetime: {min: 1, max: 2}, startSpeed: {min: 1, max: 5}, gravityModifier: 1}, emission: {rateOverTime: 50}";
        EffectInstance sought = Effects.instance(emitter).setSeed(7),
                played = Effects.instance(emitter).setSeed(7).play();
        IntStream.range(0, 180).forEach(frame -> played.update(1.0 / 60));
        List<Object> first = Particle.state(sought.seek(3));
        assertThat(Particle.state(sought.seek(0.5).seek(3))).isEqualTo(first).isEqualTo(Particle.state(played));
        assertThat(played.particleCount()).isBetween(60, 90);
    }

    @Test
    void severalEmittersScrubInStep() {
        String burst = "startLifetime: 2}, " + Effects.burst(10);
        EffectInstance instance = Effects.instance(
                "name: 'A', main: {" + burst,
                "name: 'B', main: {startDelay: 0.2, " + burst,
                "name: 'C', collision: {}, main: {startDelay: 1, " + burst);
        instance.seek(1.5).seek(0.5);
        assertThat(IntStream.range(0, 3)
                        .map(emitter -> Particle.all(instance, emitter).size()))
                .containsExactly(10, 10, 0);
        assertThat(Particle.all(instance, 0).get(0).age()).isEqualTo(0.5);
        assertThat(Particle.all(instance, 1).get(0).age()).isCloseTo(0.3, within(1e-7));
        assertThat(Stream.of("A", "B", "C").map(name -> instance.reasons(name).size()))
                .containsExactly(0, 0, 1);
    }

    @Test
    void aFarProceduralSeekNeedsNoReplayEvenIfThePoolOnlyJustHasRoom() {
        // Replaying the births of thirty years would be refused as too far.
        EffectInstance instance = Effects.instance("main: {startLifetime: 1}, emission: {rateOverTime: 1000}");
        assertThat(DoubleStream.of(2, 600, 9e8)
                        .mapToInt(time -> instance.seek(time).particleCount()))
                .allSatisfy(count -> assertThat(count).isBetween(999, 1000));
    }

    @Test
    void aSteppingEmitterWithRoomReplaysOnlyItsLongestLifetime() {
        assertThat(ticksTo(Effects.rig(Effects.of("main: {startLifetime: 1}, noise: {}")), 86_400))
                .isBetween(60, 65);
    }

    @Test
    void goingBackReplaysOnlyFromTheNearestCheckpoint() {
        TestPlayer rig = Effects.rig(Effects.of(ROUGH)).keepCheckpoints(1 << 24);
        assertThat(ticksTo(rig, 60)).isGreaterThan(3500);
        assertThat(ticksTo(rig, 41.3)).isLessThan(31);
        assertThat(rig.simulation().isCached(Nanos.of(20))).isTrue();
        assertThat(rig.simulation().isCached(Nanos.of(70))).isFalse();
    }

    @Test
    void checkpointsThinOutToStayWithinTheirBudget() {
        TestPlayer rig = Effects.rig(Effects.of(ROUGH)).keepCheckpoints(50_000);
        ticksTo(rig, 60);
        assertThat(rig.simulation().checkpointBytes()).isBetween(20_000L, 50_000L);
        assertThat(ticksTo(rig, 59)).isLessThan(600);
        TestPlayer starved = Effects.rig(Effects.of(ROUGH)).keepCheckpoints(100);
        ticksTo(starved, 2);
        assertThat(starved.simulation().checkpointBytes()).isZero();
    }

    @Test
    void anEditKeepsOnlyTheCheckpointsThatItLeavesValid() {
        Effect effect = Effects.of(ROUGH, "name: 'other'");
        Map<UnaryOperator<Effect>, Boolean> keeps = new LinkedHashMap<>();
        keeps.put(old -> old.withModules(1, modules -> modules.with(Main.START_SPEED, Scalar.of(1))), true);
        keeps.put(old -> old.withModules(0, modules -> modules.with(Renderer.BLEND, Renderer.Blend.ADDITIVE)), true);
        keeps.put(
                old -> old.withModules(
                        0, modules -> modules.with(ColorOverLifetime.COLOR, Tint.of(new Rgba(0xFF0000FF)))),
                true);
        keeps.put(old -> old.withModules(0, modules -> modules.with(SizeOverLifetime.SIZE, Scalar.of(3))), false);
        keeps.put(old -> old.withModules(0, modules -> modules.with(Noise.FREQUENCY, 2.0)), false);
        keeps.put(old -> old.with(Effect.SEED, 5), false);
        keeps.forEach((edit, kept) -> {
            TestPlayer before = Effects.rig(effect).keepCheckpoints(1 << 24),
                    after = Effects.rig(edit.apply(effect)).keepCheckpoints(1 << 24);
            ticksTo(before, 10);
            after.simulation().adoptCheckpoints(before.simulation());
            assertThat(ticksTo(after, 8.2) < 31).isEqualTo(kept);
            assertThat(Particle.state(after.instance()))
                    .isEqualTo(Particle.state(
                            Effects.rig(edit.apply(effect)).instance().seek(8.2)));
        });
    }

    @Test
    void aSeekThatIsCalledOffLeavesLaterOnesExact() {
        TestPlayer rig = Effects.rig(Effects.of(ROUGH)).keepCheckpoints(1 << 24);
        assertThat(rig.seek(Nanos.of(30), (time, target) -> time < Nanos.of(3)))
                .isEqualTo(Simulation.Outcome.CALLED_OFF);
        assertThat(Particle.state(rig.instance().seek(5)))
                .isEqualTo(Particle.state(Effects.instance(ROUGH).seek(5)));
    }

    @Test
    void aSeekBeyondTheLimitIsRefusedAndChangesNothing() {
        EffectInstance instance = Effects.instance(ROUGH).seek(2);
        List<Object> before = Particle.state(instance);
        assertThatThrownBy(() -> instance.seek(86_400))
                .hasMessageContaining("86400 s is too far")
                .hasMessageContaining("3600 s");
        assertThat(Particle.state(instance)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 25, 90})
    void aFountainsFixedBoundsAreAtMostOneAndAHalfTimesItsTrueExtent(int tilt) {
        EffectInstance instance = Effects.instance(
                        "transform: {rotation: [0, 0, " + tilt
                                + "]}, shape: {angle: 20, radius: 0}, emission: {rateOverTime: 20000},"
                                + "main: {startLifetime: {min: 1.5, max: 2.5}, startSpeed: {min: 8, max: 12}, startSize: 0.1, gravityModifier: 1, maxParticles: 60000}")
                .seek(4);
        Bounds seen = new Bounds(), fixed = instance.bounds(new Bounds());
        Particle.all(instance)
                .forEach(particle -> seen.include(
                        particle.position().x(),
                        particle.position().y(),
                        particle.position().z(),
                        0.05));
        IntStream.range(0, 3)
                .forEach(axis -> assertThat(fixed.size(axis) / seen.size(axis)).isBetween(1.0, 1.5));
    }

    @Test
    void theBoundsOfASteppingEmitterFollowItsParticles() {
        EffectInstance instance =
                Effects.instance("main: {simulationSpace: 'world', startLifetime: 2, looping: false}," + Effects.ONE);
        assertThat(instance.seek(1).bounds(new Bounds()).center(1)).isCloseTo(5, within(1e-4));
        assertThat(instance.seek(3).bounds(new Bounds()).isEmpty()).isTrue();
    }
}
