package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.RandomEffects;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.draw.Camera;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Playing, running ahead and waking all end where a seek does. */
class CatchingUpTest {
    private static final String LONG_LIVED =
            "main: {looping: false, duration: 1, startLifetime: 300, gravityModifier: 1, cullingMode: 'pauseAndCatchUp'},"
                    + "shape: {}, collision: {colliders: [{}], bounce: 0.3, dampen: 0.3}, emission: {rateOverTime: 0, bursts: [{count: 50}]}";

    private final EffectWorld world = new EffectWorld();
    private final Camera camera = new Camera();

    @BeforeEach
    void lookAway() {
        world.addCamera(camera.setOrthographic(1e8, 0, 16, 9));
    }

    private void run(double seconds, double step) {
        LongStream.range(0, Math.round(seconds / step)).forEach(frame -> world.update(step));
    }

    private EffectInstance wake(EffectInstance instance) {
        assertThat(instance.isAwake()).isFalse();
        camera.setOrthographic(0, 0, 1000, 1000);
        world.update(0.125);
        return instance;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                LONG_LIVED,
                "main: {startLifetime: {min: 1, max: 90}, maxParticles: 20, cullingMode: 'pauseAndCatchUp'}, noise: {}"
            })
    void aLongStepEqualsASeek(String emitter) {
        EffectAsset asset = Effects.asset(emitter);
        Supplier<EffectInstance> fresh =
                () -> new EffectInstance(asset).setSeed(1).play();
        List<Float> sought = Particle.drawn(fresh.get().seek(130.125));
        assertThat(fresh.get().seek(130.125).particleCount()).isIn(20, 50);
        assertThat(Particle.drawn(fresh.get().simulate(130.125))).isEqualTo(sought);
        assertThat(Particle.drawn(fresh.get().update(130.125))).isEqualTo(sought);
        EffectInstance sleeper = world.spawn(asset).setSeed(1).play();
        run(130, 0.125);
        assertThat(Particle.drawn(wake(sleeper))).isEqualTo(sought);
    }

    @Test
    void aStepTooLongToSeekStillKeepsTheLiving() {
        EffectInstance instance =
                Effects.instance("main: {looping: false, startLifetime: 9000}, noise: {}, " + Effects.burst(2));
        assertThat(instance.simulate(3700).particleCount()).isEqualTo(2);
    }

    private static EffectAsset randomAsset(long seed, Main.CullingMode mode) {
        Effect effect = new RandomEffects(seed).any();
        return Effects.asset(effect.withEmitters(effect.emitters().stream()
                .map(emitter -> emitter.with(emitter.modules().with(Main.CULLING_MODE, mode)))
                .toList()));
    }

    @Property(tries = 80, seed = "1", shrinking = ShrinkingMode.OFF)
    void anyEffectWakesEqualToATwinThatWasAlwaysSeen(@ForAll long seed) {
        EffectAsset asset = randomAsset(seed, Main.CullingMode.PAUSE_AND_CATCH_UP);
        EffectWorld unseen = new EffectWorld();
        unseen.addCamera(new Camera().setOrthographic(1e14, 0, 1, 1));
        EffectInstance sleeper = unseen.spawn(asset).setSeed(seed).play(),
                twin = new EffectInstance(asset).setSeed(seed).play();
        int last = 40 + Math.floorMod(seed, 200);
        for (int frame = 0; frame < 240; frame++) {
            for (EffectInstance instance : List.of(sleeper, twin)) {
                if (frame > last - 20 && frame < last) {
                    instance.setPosition(frame / 10.0, 0, 0);
                } else if (frame == last - 30) {
                    instance.teleport(0, 3, 0);
                }
            }
            unseen.update(0.0625);
            twin.update(0.0625);
        }
        assertThat(Particle.drawn(sleeper)).isEqualTo(Particle.drawn(twin));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", noise: {}"})
    void aFullPoolIsNeverFarBehindWhileItSleeps(String stepped) {
        EffectInstance instance = world.spawn(Effects.asset(
                        "main: {startLifetime: {min: 1, max: 2}, maxParticles: 10, cullingMode: 'pauseAndCatchUp'}"
                                + stepped))
                .play();
        run(600, 0.125);
        assertThat(instance.isAwake()).isFalse();
        assertThat(TestPlayer.simulationOf(instance).emitter(0).shownInstant()).isGreaterThanOrEqualTo(Nanos.of(599.7));
    }

    @ParameterizedTest
    @CsvSource({"pause, world", "pauseAndCatchUp, world", "pause, local", "pauseAndCatchUp, local"})
    void rainThatStartsAboveTheViewFalls(String mode, String space) {
        EffectInstance rain = world.spawn(Effects.asset("main: {simulationSpace: '" + space + "', cullingMode: '" + mode
                        + "', startLifetime: 1, startSpeed: 0, gravityModifier: 2}, triggers: {}, emission: {rateOverTime: 300},"
                        + "shape: {type: 'edge', radius: 10}"))
                .setPosition(0, 6, 0)
                .play();
        camera.setOrthographic(0, 0, 16, 9);
        run(5, 1 / 60.0);
        assertThat(rain.particleCount()).isEqualTo(300);
        // The drops fall 9.81 m, so a view that ends lower can never show one.
        camera.setOrthographic(0, -10, 16, 9);
        run(0.1, 0.1);
        assertThat(rain.isAwake()).isFalse();
    }

    @Test
    void aGamesWindCanBlowAHaltedEmitterIntoView() {
        world.addForce().wind(10, 0, 0);
        EffectInstance leaves = world.spawn(
                        Effects.asset("main: {startSpeed: 0, cullingMode: 'pause'}, externalForces: {}"))
                .play();
        camera.setOrthographic(100, 0, 16, 9);
        run(5, 0.125);
        assertThat(leaves.particleCount()).isEqualTo(50);
    }

    @Property(tries = 400, seed = "2", shrinking = ShrinkingMode.OFF)
    void anEffectIsAwakeWheneverOneOfItsParticlesWouldBeSeen(@ForAll long seed) {
        EffectAsset asset = randomAsset(seed, Main.CullingMode.PAUSE);
        Consumer<EffectInstance> pose = instance -> instance.setPosition(3, 4, 0)
                .setRotation(0, 0, (int) (seed % 3) * 70)
                .setScale(1.5);
        EffectInstance twin = new EffectInstance(asset).setSeed(seed);
        pose.accept(twin);
        List<Particle> all = IntStream.range(0, asset.emitters().size())
                .mapToObj(emitter -> Particle.all(twin.seek(2 + Math.floorMod(seed, 30) / 10.0), emitter))
                .flatMap(List::stream)
                .toList();
        Assume.that(!all.isEmpty());
        Vec3 farthest = Collections.max(
                        all,
                        Comparator.comparingDouble(particle ->
                                particle.position().minus(new Vec3(3, 4, 0)).length()))
                .position();
        EffectWorld watched = new EffectWorld();
        watched.addCamera(new Camera().setOrthographic(farthest.x(), farthest.y(), 0.01, 0.01));
        EffectInstance instance = watched.spawn(asset).setSeed(seed);
        pose.accept(instance);
        instance.play();
        watched.update(0.01);
        assertThat(instance.isAwake()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"pause, local", "pause, world", "pauseAndCatchUp, world", "automatic, local"})
    void aFiredOrReleasedEffectEndsOnTimeUnseen(String mode, String space) {
        EffectAsset asset = Effects.asset("main: {looping: false, startLifetime: 0.5, cullingMode: '" + mode
                + "', simulationSpace: '" + space + "'}, " + Effects.burst(30));
        EffectInstance held = world.spawn(asset).play();
        run(0.1, 0.05);
        held.release();
        world.fire(asset, 0, 0, 0);
        run(0.35, 0.05);
        assertThat(world.instanceCount()).isEqualTo(2);
        run(0.2, 0.05);
        assertThat(world.instanceCount()).isZero();
    }
}
