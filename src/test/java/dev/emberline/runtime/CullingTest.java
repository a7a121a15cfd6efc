package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.math.Nanos;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CullingTest {
    private static final double FRAME = 1 / 60.0;
    private static final String FOUNTAIN =
            "name: 'a', emission: {rateOverTime: 20}, shape: {}, main: {startLifetime: 2, gravityModifier: 1";

    private final EffectWorld world = new EffectWorld();
    private final Camera camera = new Camera();

    @BeforeEach
    void lookAtTheOrigin() {
        world.addCamera(camera);
        look(true);
    }

    private void look(boolean atIt) {
        camera.setOrthographic(atIt ? 0 : 1000, 0, 60, 60);
    }

    private void run(double seconds) {
        LongStream.range(0, Math.round(seconds * 60)).forEach(frame -> world.update(FRAME));
    }

    private int drawn() {
        DrawList list = new DrawList();
        world.draw(list, camera);
        return list.size();
    }

    private static long workedUpTo(EffectInstance instance) {
        return TestPlayer.simulationOf(instance).emitter(0).shownInstant();
    }

    @ParameterizedTest
    @CsvSource({
        "automatic, local, 1, 11",
        "automatic, world, 1, 11",
        "alwaysSimulate, local, 11, 11",
        "pauseAndCatchUp, local, 1, 11",
        "pauseAndCatchUp, world, 1, 11",
        "pause, local, 1, 1",
        "pause, world, 1, 1"
    })
    void eachModeHaltsOrNotAndComesBackEqualToATwin(
            String mode, String space, double workedWhileUnseen, double timeWhenSeen) {
        EffectAsset asset =
                Effects.asset(FOUNTAIN + ", cullingMode: '" + mode + "', simulationSpace: '" + space + "'}");
        EffectInstance instance = world.spawn(asset).setSeed(3).play();
        run(1);
        look(false);
        run(10);
        assertThat(workedUpTo(instance)).isEqualTo(Nanos.of(workedWhileUnseen));
        assertThat(drawn()).isZero();
        look(true);
        run(0.05);
        assertThat(Particle.drawn(instance))
                .isNotEmpty()
                .isEqualTo(Particle.drawn(Effects.play(new EffectInstance(asset).setSeed(3), timeWhenSeen + 0.05, 60)));
    }

    @Test
    void aFullPoolAlsoCatchesUpExactly() {
        EffectAsset asset = Effects.asset("main: {startLifetime: {min: 0.5, max: 2}, maxParticles: 8}");
        EffectInstance instance = world.spawn(asset).setSeed(3).play();
        look(false);
        run(100);
        look(true);
        run(0.05);
        assertThat(Particle.drawn(instance))
                .isNotEmpty()
                .isEqualTo(Particle.drawn(Effects.play(new EffectInstance(asset).setSeed(3), 100.05, 60)));
    }

    @Test
    void aOneShotFiredOffScreenAgesAndFinishesThere() {
        EffectAsset asset = Effects.asset("main: {looping: false, startLifetime: 1}, " + Effects.burst(50));
        look(false);
        EffectInstance early = world.spawn(asset).play();
        run(0.35);
        look(true);
        run(0.05);
        assertThat(Particle.all(early))
                .hasSize(50)
                .allMatch(particle -> particle.position().y() == 2);
        early.clear().release();
        look(false);
        world.fire(asset, 0, 0, 0);
        run(0.9);
        assertThat(List.of(world.instanceCount(), world.awakeCount())).containsExactly(1, 0);
        run(0.2);
        assertThat(world.instanceCount()).isZero();
    }

    @Test
    void aLargeEmitterIsDrawnWhenOnlyItsEdgeIsInView() {
        EffectInstance instance = world.spawn(Effects.asset(
                        "main: {startSpeed: 0}, emission: {rateOverTime: 100}, shape: {type: 'box', size: [15, 5, 0]}"))
                .play();
        camera.setOrthographic(13.6, 0, 12.8, 10);
        run(1);
        assertThat(drawn()).isEqualTo(100);
        assertThat(instance.bounds(new Bounds()).max(0)).isBetween(8.0, 8.3);
    }

    @Test
    void aWorldSpaceTrailStaysWhenItsEmitterLeavesTheView() {
        EffectInstance instance = world.spawn(
                        Effects.asset(
                                "main: {simulationSpace: 'world', startSpeed: 0, startLifetime: 3}, emission: {rateOverTime: 50}"))
                .play();
        camera.setOrthographic(0, 0, 10, 10);
        IntStream.rangeClosed(1, 120).forEach(frame -> {
            instance.setPosition(frame / 6.0, 0, 0);
            world.update(FRAME);
        });
        assertThat(drawn()).isEqualTo(100);
        assertThat(Particle.all(instance).stream()
                        .filter(particle -> particle.position().x() <= 5.001))
                .hasSize(25);
    }

    @Test
    void anyOfSeveralCamerasKeepsAnEffectAwakeAndOneBehindItDoesNot() {
        EffectInstance instance = world.spawn(Effects.asset(FOUNTAIN + "}")).play();
        Camera second = new Camera().setPerspective(0, 0, 100, 0, 0, 200, 60, 1);
        world.addCamera(second);
        look(false);
        run(0.1);
        assertThat(instance.isAwake()).isFalse();
        second.setPerspective(0, 0, 100, 0, 0, 0, 60, 1);
        run(0.1);
        assertThat(instance.isAwake()).isTrue();
    }

    @Test
    void movingASleeperIntoViewWakesItAndSoDoesDrawingIt() {
        EffectAsset asset = Effects.asset(FOUNTAIN + "}");
        EffectInstance moved = world.spawn(asset).setPosition(500, 0, 0).play();
        world.spawn(asset).setPosition(1000, 0, 0).play();
        run(1);
        moved.setPosition(0, 0, 0);
        run(0.5);
        assertThat(drawn()).isEqualTo(30);
        look(false);
        assertThat(drawn()).isEqualTo(30);
    }

    @Test
    void aCullingGroupStartsInTheRightStateAndCallsBackOnEachChange() {
        CullingGroup group = new CullingGroup(camera);
        List<Boolean> heard = new ArrayList<>();
        CullingGroup.Sphere sphere = group.add(32, 0, 0, 1, heard::add);
        assertThat(heard).containsExactly(false);
        group.update();
        sphere.set(32, 0, 0, 3);
        group.update();
        assertThat(sphere.isVisible()).isTrue();
        sphere.remove();
        look(false);
        group.update();
        assertThat(heard).containsExactly(false, true);
    }

    @Test
    void aCulledEffectIsPausedAndHiddenUntilItsSphereReturnsOrItIsLetGo() {
        CullingGroup group = new CullingGroup(camera);
        EffectInstance instance = world.spawn(Effects.asset(FOUNTAIN + ", simulationSpace: 'world'}"))
                .play();
        CulledEffect culled = group.cull(instance, 5).setCatchUp(0.25);
        DoubleConsumer unseen = seconds -> {
            look(false);
            group.update();
            run(seconds);
        };
        run(1);
        unseen.accept(3);
        assertThat(List.of(instance.time(), Particle.drawn(instance).size(), culled.isVisible()))
                .containsExactly(1.0, 0, false);
        look(true);
        group.update();
        assertThat(instance.time()).isEqualTo(1.25);
        unseen.accept(1);
        culled.setEnabled(false);
        assertThat(instance.isPlaying()).isTrue();
        culled.setEnabled(true);
        assertThat(instance.isPlaying()).isFalse();
        culled.close();
        assertThat(Particle.drawn(instance)).isNotEmpty();
    }
}
