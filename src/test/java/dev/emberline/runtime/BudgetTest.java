package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Allocations;
import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.draw.Camera;
import dev.emberline.modules.Emission;
import dev.emberline.value.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest {
    private static final EffectAsset SHOT =
            Effects.asset("main: {looping: false, startLifetime: 1, startSpeed: 0}, " + Effects.burst(100));
    private static final EffectAsset LOOP =
            Effects.asset("main: {startLifetime: 1, startSpeed: 0, prewarm: true}, emission: {rateOverTime: 100}");

    private final EffectWorld world = new EffectWorld();

    BudgetTest() {
        world.addCamera(new Camera().setOrthographic(10, 0, 100, 100));
    }

    @Test
    void theLeastImportantGoFirstAndThenTheFarthest() {
        world.setInstanceLimit(SHOT, 2);
        EffectInstance vital =
                world.spawn(SHOT).setPosition(40, 0).setImportance(1).play();
        EffectInstance far = world.spawn(SHOT).play(),
                near = world.spawn(SHOT).setPosition(12, 0).play();
        world.fire(SHOT, new Launch().at(10, 0).importance(-1));
        world.update(0.01);

        assertThat(List.of(vital.isFinished(), near.isFinished(), far.isFinished()))
                .containsExactly(false, false, true);
        WorldStats stats = world.stats(new WorldStats());
        assertThat(List.of(stats.instances(), stats.awake(), stats.particles(), (int) stats.dropped()))
                .containsExactly(3, 2, 200, 2);
    }

    @Test
    void aLoopIsHeldBackUntilThereIsRoom() {
        world.setParticleLimit(250);
        EffectInstance torch = world.spawn(LOOP).setPosition(30, 0).play();
        world.fire(SHOT, 10, 0);
        world.fire(SHOT, 11, 0);
        world.update(0.1);
        assertThat(List.of(torch.isPlaying(), torch.isFinished())).containsOnly(false);
        assertThat(world.stats(new WorldStats()).heldBack()).isOne();

        world.update(1);
        assertThat(torch.isPlaying()).isTrue();
        assertThat(world.particleCount()).isEqualTo(100);
    }

    @Test
    void theParticleLimitHoldsOnEveryFrameAndAllocatesNothing() {
        world.setParticleLimit(1000);
        IntStream.range(0, 8)
                .forEach(i -> world.spawn(LOOP).setPosition(5.0 * i, 0).play());
        WorldStats stats = new WorldStats();
        int[] most = {0};
        Allocations.assertNone(200, frame -> {
            world.fire(SHOT, frame % 40, 0);
            world.update(1 / 60.0);
            most[0] = Math.max(most[0], world.stats(stats).particles());
        });
        assertThat(most[0]).isBetween(900, 1000);
    }

    @Test
    void aLowerQualityThinsCrowdsAndLeavesSingleShapes() {
        EffectAsset asset = Effects.asset(
                "main: {startColor: '#ffffff40'}, " + Effects.burst(100), "main: {startSize: 3}, " + Effects.ONE);
        EffectInstance instance = world.spawn(asset).play();
        world.update(0.5);
        world.setQuality(0.25);

        assertThat(instance.time()).isEqualTo(0.5);
        assertThat(Particle.all(instance, 0))
                .hasSize(25)
                .allSatisfy(particle -> assertThat(particle.width()
                                * particle.height()
                                * particle.color().get(3))
                        .as("a quarter of the particles cover four times as much each")
                        .isCloseTo(4 * 0x40 / 255.0, within(1e-5)));
        assertThat(Particle.all(instance, 1)).extracting(Particle::width).containsExactly(3.0);
        world.setQuality(1);
        assertThat(instance.particleCount()).isEqualTo(101);
    }

    @Test
    void aLoopThatOnlyJustFitsReturnsAfterASecondOfRoom() {
        world.setParticleLimit(105);
        EffectInstance torch = world.spawn(LOOP).play();
        world.fire(SHOT, new Launch().importance(1));
        play(1.5);
        assertThat(torch.isPlaying()).isFalse();
        play(1);
        assertThat(torch.isPlaying()).isTrue();
    }

    @Test
    void aLoopThatIsTooLargeStaysHiddenUntilTheGameTurnsItDown() {
        world.setParticleLimit(300);
        EffectInstance torch = world.spawn(LOOP).play();
        torch.set("emitter 1", Emission.RATE_OVER_TIME, Scalar.of(500));
        play(3);
        assertThat(world.stats(new WorldStats()).dropped()).isOne();
        assertThat(world.particleCount()).isZero();
        torch.set("emitter 1", Emission.RATE_OVER_TIME, Scalar.of(10));
        play(3);
        assertThat(world.particleCount()).isEqualTo(10);
    }

    @Test
    void aLoopThatIsReleasedWhileHeldBackIsHeardToFinish() {
        List<EffectAsset> finished = new ArrayList<>();
        world.addListener(new EffectListener() {
            @Override
            public void finished(EffectAsset asset, @Nullable EffectInstance instance) {
                finished.add(asset);
            }
        });
        world.setInstanceLimit(LOOP, 0);
        EffectInstance torch = world.spawn(LOOP).play();
        play(0.1);
        torch.release();
        world.setInstanceLimit(LOOP, 1);
        play(0.05);
        assertThat(finished).containsExactly(LOOP);
        assertThat(world.instanceCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aChangeOfQualityKeepsWhatSwitchingBirthsHasDone(boolean startsOn) {
        EffectInstance thruster = world.spawn(LOOP).setEmitting(startsOn).play();
        EffectInstance shot = world.spawn(SHOT).setEmitting(startsOn).play();
        for (int time = 0; time < 3; time++) {
            play(0.25);
            List.of(thruster, shot).forEach(each -> each.setEmitting(!each.isEmitting()));
        }
        play(0.1);
        List<Particle> thrust = Particle.all(thruster, 0);
        world.setQuality(0.5);
        world.setQuality(1);
        assertThat(thruster.isEmitting()).isEqualTo(!startsOn);
        assertThat(Particle.all(thruster, 0)).isNotEmpty().isEqualTo(thrust);
        assertThat(shot.particleCount()).isEqualTo(startsOn ? 100 : 0);
    }

    private void play(double seconds) {
        for (int frame = 0; frame < Math.round(20 * seconds); frame++) {
            world.update(0.05);
        }
    }
}
