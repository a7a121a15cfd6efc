package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.modules.Main;
import dev.emberline.value.Scalar;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifecycleTest {
    private static final String STREAM = "main: {startLifetime: 1, startSpeed: 2}, emission: {rateOverTime: 20}";

    private final EffectWorld world = new EffectWorld();
    private final Camera camera = new Camera().setOrthographic(0, 0, 20, 20);

    private void play(double seconds) {
        for (int frame = 0; frame < Math.round(seconds * 100); frame++) {
            world.update(0.01);
        }
    }

    private static EffectAsset withInput(String emitter) {
        return Effects.asset(Effects.with(
                "inputs: [{name: 'power', default: 1, max: 4, targets: [{emitter: 'a', parameter: 'emission/rateOverTime'}]}]",
                "name: 'a', " + emitter));
    }

    @Test
    void clearingEndsEverythingAndKeepsTheSettings() {
        EffectAsset asset = Effects.asset(STREAM);
        List<String> heard = new ArrayList<>();
        world.addListener(new EffectListener() {
            @Override
            public void finished(EffectAsset ended, EffectInstance instance) {
                heard.add("finished");
            }
        });
        world.setPixelsPerUnit(10);
        EffectInstance held = world.spawn(asset).play();
        world.fire(asset, 0, 0);
        play(0.5);

        world.clear();
        play(0.1);

        assertThat(List.of(world.instanceCount(), world.particleCount(), heard.size()))
                .containsOnly(0);
        assertThat(held.isReleased()).isTrue();
        EffectInstance next = world.spawn(asset).play();
        held.setPosition(5, 5).stop();
        play(0.1);
        assertThat(next.position(0)).isZero();
        assertThat(Particle.all(next).get(0).width()).isEqualTo(10);
    }

    @Test
    void clearingFromACallbackDropsTheEventsThatWait() {
        EffectAsset flash = Effects.asset("main: {looping: false, duration: 0.1, startLifetime: 0.1}, " + Effects.ONE);
        List<String> heard = new ArrayList<>();
        world.addListener(new EffectListener() {
            @Override
            public void finished(EffectAsset ended, EffectInstance instance) {
                world.clear();
                heard.add(ended.name());
            }
        });
        world.fire(flash, 0, 0);
        world.fire(flash, 1, 0);
        play(0.5);
        assertThat(heard).containsExactly("test");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", noise: {strength: 0}", ", trails: {}"})
    void aThrusterKeepsItsLivingParticlesWhenSwitchedOffAndOn(String more) {
        EffectInstance thruster = world.spawn(Effects.asset(STREAM + more)).play();
        play(0.52);
        thruster.setEmitting(false);
        play(0.3);
        assertThat(thruster.particleCount()).as("the ten of the first 0.52 s").isEqualTo(10);
        thruster.setEmitting(true);
        play(0.2);

        // The births at 0.55 to 0.8 s are left out, and those at 0.85 to 1 s are not.
        assertThat(Particle.all(thruster).stream()
                        .map(particle ->
                                Math.round(100 * (1.02 - particle.position().y() / 2))))
                .containsExactly(5L, 10L, 15L, 20L, 25L, 30L, 35L, 40L, 45L, 50L, 85L, 90L, 95L, 100L);
        assertThat(thruster.isProcedural()).isEqualTo(more.isEmpty());
    }

    @Test
    void switchingWhileAsleepGivesWhatSwitchingInViewDoes() {
        world.addCamera(camera);
        EffectAsset asset = Effects.asset(STREAM);
        EffectInstance seen = world.spawn(asset).setSeed(3).play(),
                hidden = world.spawn(asset).setSeed(3).setPosition(500, 0).play();
        for (int change = 0; change < 4; change++) {
            play(change == 0 ? 5 : 0.23);
            seen.setEmitting(change % 2 == 1);
            hidden.setEmitting(change % 2 == 1);
        }
        play(0.1);
        assertThat(hidden.isAwake()).isFalse();
        hidden.teleport(0, 0);
        play(0.01);
        assertThat(Particle.all(hidden)).isNotEmpty().isEqualTo(Particle.all(seen));
    }

    @Test
    void anInputThatHasBeenSteadyForALifetimeLetsItsEmitterSleepAgainWithNoJump() {
        world.addCamera(camera);
        EffectAsset asset = withInput(STREAM);
        EffectInstance changed = world.spawn(asset).setSeed(3).play(),
                twin = world.spawn(asset).setSeed(3).setInput("power", 2.3).play();
        play(2.02);
        changed.setInput("power", 2.3);
        play(1.07);
        assertThat(changed.reasons("a")).containsExactly("setInput(\"power\") was called during play");
        assertThat(Particle.all(changed).stream()
                        .map(particle -> particle.position().y()))
                .as("just before the closed form takes over")
                .usingComparatorForType(new DoubleComparator(1e-4), Double.class)
                .containsExactlyElementsOf(Particle.all(twin).stream()
                        .map(particle -> particle.position().y())
                        .toList());

        play(0.05);

        assertThat(changed.isProcedural()).isTrue();
        assertThat(Particle.all(changed)).isEqualTo(Particle.all(twin));
        changed.teleport(500, 0);
        play(0.02);
        assertThat(changed.isAwake()).isFalse();
    }

    @Test
    void anInputThatKeepsSlidingOrAParameterThatWasSetKeepsItsEmitterStepped() {
        EffectAsset asset = withInput(STREAM);
        EffectInstance sliding = world.spawn(asset).play(),
                set = world.spawn(asset).play();
        play(0.1);
        set.set("a", Main.START_SIZE, Scalar.of(2)).setInput("power", 2);
        for (int i = 0; i < 6; i++) {
            sliding.setInput("power", 2 + i % 2);
            play(0.8);
        }
        assertThat(List.of(sliding.isProcedural(), set.isProcedural())).containsOnly(false);
    }

    @Test
    void rainInWorldSpaceSleepsOnceItHasStoodStillAndWakesExactly() {
        world.addCamera(camera);
        EffectAsset rain =
                Effects.asset(STREAM.replace("main: {", "main: {simulationSpace: 'world', gravityModifier: 1, "));
        EffectInstance sleeper = world.spawn(rain).setSeed(3).play(),
                twin = new EffectInstance(rain).setSeed(3).play();
        for (int frame = 0; frame < 900; frame++) {
            double x = Math.min(300, frame * 3.0) + (frame > 895 ? 1 : 0);
            sleeper.setPosition(x, 0);
            world.update(0.01);
            twin.setPosition(x, 0).update(0.01);
            assertThat(sleeper.isAwake())
                    .as("frame " + frame)
                    .isEqualTo(frame <= 200 || frame > 895 || (frame < 205 && sleeper.isAwake()));
        }
        assertThat(Particle.all(sleeper)).hasSize(20).isEqualTo(Particle.all(twin));
    }

    @Test
    void pixelsPerUnitScaleFiredEffectsButNotTheirPlaces() {
        world.setPixelsPerUnit(32);
        world.fire(
                Effects.asset("main: {startSpeed: 0, startSize: 2}, shape: {enabled: false}, " + Effects.ONE), 100, 50);
        world.update(0.01);
        DrawList list = new DrawList();
        world.draw(list, new Camera().setOrthographic(160, 90, 320, 180));
        assertThat(List.of(list.centers()[0], list.centers()[1], list.axes()[0]))
                .containsExactly(100f, 50f, 32f);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFlatColliderCatchesParticlesAtAnyDepth(boolean round) {
        Body body = world.addCollider().setPosition(0, -3);
        (round ? body.circle(1) : body.rectangle(2, 2)).setRotation(90);
        EffectInstance falling = world.spawn(Effects.asset("main: {startSpeed: 0, startSize: 0, gravityModifier: 1},"
                        + " shape: {type: 'box', size: [0, 0, 40]}, collision: {bounce: 0}, " + Effects.burst(200)))
                .play();
        play(1.5);
        assertThat(Particle.all(falling))
                .hasSize(200)
                .allMatch(particle -> Math.abs(particle.position().y() + 2) < 0.01);
    }
}
