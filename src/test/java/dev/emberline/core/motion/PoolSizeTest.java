package dev.emberline.core.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.model.Effect;
import dev.emberline.core.play.Player;
import dev.emberline.core.seek.PoolOverflow;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoolSizeTest {
    @Test
    void aBurstOfFiveThousandIsAWholeRing() {
        List<Particle> ring = Particle.all(
                Effects.instance("shape: {type: 'circle', arcMode: 'burstSpread', radius: 0.1}, " + Effects.burst(5000))
                        .seek(1));
        assertThat(ring).hasSize(5000);
        assertThat(ring.stream()
                        .filter(particle -> particle.position().y() < -0.001)
                        .count())
                .isBetween(2490L, 2500L);
    }

    @ParameterizedTest
    @CsvSource({"300, 1500", "30000, 100000"})
    void aRateFillsThePoolUpToAHundredThousand(int rate, int alive) {
        assertThat(Effects.instance("emission: {rateOverTime: " + rate + "}")
                        .seek(6)
                        .particleCount())
                .isEqualTo(alive);
    }

    @ParameterizedTest
    @ValueSource(strings = {"birth", "death", "collision"})
    void aSubEmitterHasRoomForEveryParent(String event) {
        EffectInstance instance = Effects.instance(
                "main: {startLifetime: 0.5, startSpeed: -5, startSize: 0}, collision: {colliders: [{point: [0, -1, 0]}]},"
                        + "subEmitters: {list: [{emitter: 'b', event: '" + event + "'}]}, " + Effects.burst(300),
                "name: 'b', " + Effects.burst(100));
        assertThat(Particle.all(instance.seek(1), 1)).hasSize(30_000);
    }

    @Test
    void aPoolGrowsForWhatTheGameDecides() {
        EffectInstance moved = Effects.instance(
                        "main: {simulationSpace: 'world'}, trails: {}, emission: {rateOverTime: 0, rateOverDistance: 10}")
                .setPosition(0, 0, 0)
                .play();
        assertThat(moved.setPosition(700, 0, 0).update(0.5).particleCount()).isEqualTo(7000);
        assertThat(TestPlayer.simulationOf(moved).emitter(0).trails().count()).isEqualTo(7000);
        assertThat(Effects.instance(Effects.ONE).emit(7000).emit(7000).particleCount())
                .isEqualTo(14_000);
    }

    @Test
    void aSmallEffectTakesLittleMemory() {
        EffectInstance instance = Effects.instance(
                "name: 'a', subEmitters: {list: [{emitter: 'b', event: 'death'}]}, main: {looping: false}, "
                        + Effects.burst(3),
                "name: 'b', " + Effects.burst(20),
                "name: 'c', emission: {rateOverDistance: 5}");
        assertThat(Player.of(instance.seek(6).emit("c", 5)).simulation.bytes()).isLessThan(300_000);
    }

    @Test
    void shortCyclesLoseNoTrail() {
        TestPlayer rig =
                Effects.rig(Effects.of("main: {duration: 0.1, startLifetime: 0.1}, trails: {}, " + Effects.burst(16)));
        Effects.play(rig.instance(), 2.01, 60);
        assertThat(rig.simulation().emitter(0).drops()).isZero();
        assertThat(rig.instance().particleCount()).isEqualTo(16);
    }

    @Test
    void anOverflowIsFoundOnlyWhereACapDropsBirths() {
        Effect effect = Effects.of(
                "name: 'tight', main: {maxParticles: 25}",
                "name: 'exact', main: {maxParticles: 50}",
                "name: 'parent', main: {startLifetime: 1}, subEmitters: {list: [{emitter: 'child', event: 'death'}]}, "
                        + Effects.burst(4),
                "name: 'child', main: {maxParticles: 39}, " + Effects.burst(10));
        assertThat(PoolOverflow.find(new CompiledEffect(effect), (time, pose) -> pose.reset(), SeekMonitor.PATIENT))
                .containsExactly(new PoolOverflow(3, 1, 39, false), new PoolOverflow(0, 2.6, 25, false));
    }
}
