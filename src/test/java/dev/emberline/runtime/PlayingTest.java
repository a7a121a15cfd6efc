package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.play.Player;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.images.ImageFolder;
import dev.emberline.modules.Main;
import dev.emberline.value.Scalar;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayingTest {
    @Test
    void aRemovedListenerHearsNoMore() {
        EffectWorld stage = new EffectWorld();
        EffectAsset flash = Effects.asset("main: {looping: false, startLifetime: 0.1}, " + Effects.ONE);
        List<EffectAsset> heard = new ArrayList<>();
        EffectListener listener = new EffectListener() {
            @Override
            public void finished(EffectAsset asset, @Nullable EffectInstance instance) {
                heard.add(asset);
            }
        };
        stage.addListener(listener);
        for (int shot = 0; shot < 2; shot++) {
            stage.fire(flash, 0, 0, 0);
            stage.update(1);
            stage.removeListener(listener);
        }
        assertThat(heard).containsExactly(flash);
    }

    private static final double FRAME = 1 / 60.0;
    private static final String SPRAY =
            "name: 'a', main: {looping: false, startLifetime: 1, startSpeed: {min: 1, max: 5}}, shape: {}, "
                    + Effects.burst(10);

    private final EffectWorld world = new EffectWorld();

    private void run(int frames) {
        IntStream.range(0, frames).forEach(frame -> world.update(FRAME));
    }

    @Test
    void anAssetLoadsFromAPathAStreamOrTheClassPath(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.json"), Effects.json("name: 'Spray'", SPRAY + ", renderer: {texture: 'gone.png'}"));
        assertThat(EffectAsset.load(file).emitters()).containsExactly("a");
        assertThat(EffectAsset.load(new ByteArrayInputStream(Files.readAllBytes(file)), "stream")
                        .name())
                .isEqualTo("Spray");
        assertThat(EffectAsset.load(file).withTextures(ImageFolder.beside(file)).warnings())
                .singleElement()
                .asString()
                .contains("gone.png", "no such file");
        assertThat(EffectAsset.load(getClass(), "/dev/emberline/effects/campfire.json")
                        .isLooping())
                .isTrue();
        assertThatThrownBy(() -> EffectAsset.load(getClass(), "/none.json"))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("/none.json: ");
    }

    @Test
    void aFiredOneShotPlaysReportsItsEndAndReturnsToThePool() {
        List<String> finished = new ArrayList<>();
        world.addListener(new EffectListener() {
            @Override
            public void finished(EffectAsset asset, EffectInstance instance) {
                finished.add(asset.name() + (instance == null ? " forgotten" : " held"));
            }
        });
        world.fire(Effects.asset(SPRAY), 1, 2, 3);
        run(59);
        assertThat(world.particleCount()).isEqualTo(10);
        run(5);
        assertThat(finished).containsExactly("test forgotten");
        assertThat(world.instanceCount()).isZero();
    }

    @Test
    void firingALoopingEffectPlaysOneCycle() {
        world.fire(Effects.asset("main: {duration: 0.5, startLifetime: 1}, " + Effects.burst(3)), 0, 0, 0);
        run(45);
        assertThat(world.particleCount()).isEqualTo(3);
        run(30);
        assertThat(world.instanceCount()).isZero();
    }

    @Test
    void aReusedInstanceKeepsNothingFromItsLastUse() {
        EffectAsset asset = Effects.asset(
                Effects.with("inputs: [{name: 'n', targets: [{emitter: 'a', parameter: 'main/startSize'}]}]", SPRAY));
        List<Float> expected =
                Particle.drawn(new EffectInstance(asset).setSeed(9).play().update(0.5));
        Set<Player> players = new HashSet<>();
        for (int use = 0; use < 100; use++) {
            EffectInstance instance = world.spawn(asset).setSeed(9).play();
            players.add(instance.player());
            world.update(0.5);
            assertThat(Particle.drawn(instance)).isEqualTo(expected);
            assertThat(instance.isProcedural()).isTrue();
            instance.setScale(2)
                    .setPosition(100, 0, 0)
                    .setRotation(1, 2, 3)
                    .setFlipX(true)
                    .setTint(0xFF)
                    .setSpeed(0.5)
                    .setLayer(3)
                    .setVisible(false)
                    .setInput("n", 0.2)
                    .emit(4);
            if (use % 2 == 0) {
                instance.set("a", Main.START_SPEED, Scalar.of(50));
            }
            world.update(0.5);
            instance.clear().release();
            world.update(FRAME);
        }
        assertThat(players).hasSize(1);
    }

    @Test
    void aStaleHandleCannotTouchTheNextUser() {
        EffectAsset asset = Effects.asset(SPRAY);
        EffectInstance stale = world.spawn(asset);
        stale.release();
        run(1);
        EffectInstance next = world.spawn(asset).play();
        run(1);
        List<Float> before = Particle.drawn(next);
        stale.setPosition(9, 9, 9)
                .setScale(3)
                .emit(5)
                .set("a", Main.START_SIZE, Scalar.of(7))
                .seek(0.7)
                .stop()
                .clear()
                .release();
        assertThat(Particle.drawn(next)).isNotEmpty().isEqualTo(before);
        assertThat(List.of(stale.isReleased(), stale.isFinished(), stale.particleCount(), next.isReleased()))
                .containsExactly(true, true, 0, false);
    }

    @Test
    void seedsAreAutomaticUnlessGivenAndCanBeReadBack() {
        EffectAsset asset = Effects.asset(SPRAY);
        EffectInstance one = world.spawn(asset).play(),
                other = world.spawn(asset).play(),
                again = world.spawn(asset).setSeed(one.seed()).play();
        run(10);
        assertThat(Particle.drawn(one)).isEqualTo(Particle.drawn(again)).isNotEqualTo(Particle.drawn(other));
    }

    @Test
    void slowMotionRunsAtTheRightSpeed() {
        EffectInstance instance =
                world.spawn(Effects.asset(SPRAY)).setSpeed(0.1).play();
        run(599);
        assertThat(instance.particleCount()).isEqualTo(10);
        run(1);
        assertThat(instance.particleCount()).isZero();
    }

    @Test
    void aLoopingEffectNeverReportsFinishedEvenWhileEmpty() {
        EffectInstance instance = world.spawn(
                        Effects.asset("main: {startDelay: 0.5, duration: 1, startLifetime: 0.1}, " + Effects.ONE))
                .play();
        for (int frame = 0; frame < 600; frame++) {
            run(1);
            assertThat(instance.isFinished()).isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"local", "world"})
    void stoppingLetsParticlesFinishWherePausingHoldsThem(String space) {
        EffectAsset asset = Effects.asset("main: {startLifetime: 2, simulationSpace: '" + space + "'}");
        EffectInstance stopped = world.spawn(asset).play(),
                paused = world.spawn(asset).play();
        run(183);
        stopped.stop();
        paused.pause();
        run(60);
        assertThat(List.of(stopped.particleCount(), paused.particleCount())).containsExactly(10, 20);
        for (int frame = 0; frame < 60; frame++) {
            assertThat(stopped.isFinished()).isEqualTo(stopped.particleCount() == 0);
            run(1);
        }
        assertThat(stopped.isFinished()).isTrue();
        assertThat(paused.play().time()).isEqualTo(3.05);
        assertThat(stopped.play().time()).isZero();
    }

    @Test
    void aReleasedLoopReturnsToThePoolAfterItsLastParticleAndTrail() {
        EffectInstance instance = world.spawn(Effects.asset("main: {startLifetime: 1}, trails: {lifetime: 0.5}"))
                .play();
        run(60);
        instance.release();
        run(85);
        assertThat(List.of(world.particleCount(), world.instanceCount())).containsExactly(0, 1);
        run(8);
        assertThat(world.instanceCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, -1, Double.NEGATIVE_INFINITY, 1e6, 1e300, Double.POSITIVE_INFINITY})
    void anOddTimeStepDoesNoHarm(double step) {
        EffectInstance instance = world.spawn(Effects.asset(
                        "name: 'a', main: {startLifetime: 1}",
                        "name: 'b', main: {startLifetime: 1, maxParticles: 5}, noise: {}, trails: {}"))
                .play();
        run(90);
        for (int again = 0; again < 4; again++) {
            world.update(step);
        }
        double before = instance.time();
        run(6);
        assertThat(instance.time() - before).isCloseTo(0.1, within(1e-5));
        assertThat(instance.particleCount()).isBetween(14, 16);
        assertThat(Particle.drawn(instance)).allMatch(Float::isFinite);
    }

    @Test
    void aBadNumberOrNameIsRefusedAtTheCall() {
        EffectInstance instance = world.spawn(Effects.asset(SPRAY));
        assertThatThrownBy(() -> instance.setPosition(0, Double.NaN, 0))
                .hasMessage("a position must be finite, but is NaN");
        assertThatThrownBy(() -> instance.emit("b", 1)).hasMessage("there is no emitter called \"b\"; there are [a]");
        assertThatThrownBy(() -> instance.set("a", Main.DURATION, -1.0))
                .hasMessage("Duration must be above 0, but is -1");
    }

    @Test
    void theGamesCollidersTriggersAndFieldsActAndCallBackAfterTheUpdate() {
        EffectAsset sparks = Effects.asset(SPRAY);
        EffectInstance instance = world.spawn(Effects.asset(
                        "name: 'shot', main: {startSpeed: 0, startSize: 0}, collision: {}, externalForces: {}, triggers: {enter: 'callback'}, "
                                + Effects.ONE))
                .setPosition(10, 0, 0)
                .play();
        world.addForce().wind(2, 0, 0);
        world.addTrigger().sphere(0.25).setPosition(10.5, 0, 0);
        Body wall = world.addCollider().plane(-1, 0, 0).setPosition(50, 0, 0);
        List<String> heard = new ArrayList<>();
        world.addListener(new EffectListener() {
            @Override
            public void collided(ParticleEvent event) {
                triggered(event);
                world.fire(sparks, event.position(0), 0, 0);
                assertThatThrownBy(() -> world.update(1)).isInstanceOf(IllegalStateException.class);
            }

            @Override
            public void triggered(ParticleEvent event) {
                assertThat(event.instance()).isSameAs(instance);
                heard.add(String.format(
                        Locale.ROOT,
                        "%s %s x=%.1f v=%.1f n=%.0f t=%.1f",
                        event.emitter(),
                        event.type(),
                        event.position(0),
                        event.velocity(0),
                        event.normal(0),
                        instance.time()));
            }
        });
        wall.setPosition(11, 0, 0);
        world.update(1.1);
        assertThat(heard)
                .containsExactly("shot ENTER x=10.3 v=1.0 n=0 t=1.1", "shot COLLISION x=11.0 v=-2.0 n=-1 t=1.1");
        assertThat(world.instanceCount()).isEqualTo(2);
        wall.remove();
        instance.seek(2);
        world.update(2);
        assertThat(Particle.only(instance).position().x()).isGreaterThan(12);
    }

    @Test
    void layersAreDrawnInOrderOrAloneAndAScreenLayerIsPixelsWithYDown() {
        EffectAsset asset = Effects.asset("main: {looping: false}, " + Effects.ONE);
        Camera camera = new Camera().setOrthographic(0, 0, 50, 50);
        world.addCamera(camera);
        world.setScreenLayer(5, 20);
        world.fire(asset, new Launch().at(2, 0, 0).layer(2));
        world.fire(asset, new Launch().at(1, 0, 0).layer(1));
        world.fire(asset, new Launch().at(400, 300, 0).layer(5));
        world.update(1);
        DrawList list = new DrawList();
        world.draw(list, camera);
        world.draw(list, camera, 2);
        world.draw(list, new Camera().setScreen(800, 600), 5);
        assertThat(Arrays.copyOf(list.centers(), 3 * list.size()))
                .containsExactly(1, 5, 0, 2, 5, 0, 2, 5, 0, 400, 200, 0);
        assertThat(Arrays.copyOfRange(list.axes(), 18, 24))
                .containsExactly(new float[] {10, 0, 0, 0, -10, 0}, within(1e-6f));
    }
}
