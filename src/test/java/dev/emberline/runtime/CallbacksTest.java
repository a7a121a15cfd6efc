package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.draw.Camera;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallbacksTest {
    private static final String BALL =
            "main: {startSpeed: 0, startSize: 0, gravityModifier: 1, startLifetime: 2}, collision: {colliders: [{point: [0, -1, 0]}], bounce: 0.5}, ";

    private final EffectWorld world = new EffectWorld();
    private final List<Double> hits = new ArrayList<>();

    private void listenForHits() {
        world.addListener(new EffectListener() {
            @Override
            public void collided(ParticleEvent hit) {
                hits.add(hit.velocity(1));
            }
        });
    }

    @Test
    void everyEventIsDeliveredBeforeAnExceptionIsThrown() {
        List<String> heard = new ArrayList<>();
        for (String name : List.of("throwing", "quiet")) {
            world.addListener(new EffectListener() {
                @Override
                public void finished(EffectAsset asset, EffectInstance instance) {
                    heard.add(name);
                    if (name.equals("throwing")) {
                        throw new IllegalStateException("number " + heard.size());
                    }
                }
            });
        }
        EffectAsset asset = Effects.asset("main: {looping: false, startLifetime: 0.1}, " + Effects.ONE);
        IntStream.range(0, 10).forEach(shot -> world.fire(asset, 0, 0, 0));
        Throwable thrown = catchThrowable(() -> world.update(1));
        assertThat(thrown).isInstanceOf(IllegalStateException.class).hasMessage("number 1");
        assertThat(thrown.getSuppressed()).hasSize(9);
        world.update(1);
        assertThat(heard).hasSize(20);
    }

    @Test
    void aCullingGroupCallsEverySphereBackThoughOneThrows() {
        Camera camera = new Camera();
        CullingGroup group = new CullingGroup(camera);
        List<Boolean> heard = new ArrayList<>();
        group.add(0, 0, 0, 1, visible -> {}).remove();
        group.add(0, 0, 0, 1, visible -> Objects.checkIndex(visible ? 0 : 1, 1));
        group.add(0, 0, 0, 1, heard::add);
        camera.setOrthographic(100, 0, 1, 1);
        assertThatThrownBy(group::update).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(heard).containsExactly(true, false);
    }

    @Test
    void aCollisionIsHeardInTheUpdateThatShowsIt() {
        listenForHits();
        world.spawn(Effects.asset(BALL + Effects.ONE)).play();
        // It lands after √(2 ÷ 9.81) = 0.4515 s, and the next tick is at 0.4667 s.
        world.update(0.451);
        assertThat(hits).isEmpty();
        world.update(0.001);
        assertThat(hits)
                .singleElement()
                .satisfies(speed -> assertThat(speed).isCloseTo(Math.sqrt(2 * 9.81) / 2, within(1e-3)));
        world.update(0.1);
        assertThat(hits).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 47, 1000, 30_000})
    void eachCollisionIsHeardOnceAtAnyFrameRate(int frames) {
        listenForHits();
        world.spawn(Effects.asset(BALL.replace("bounce: 0.5", "lifetimeLoss: 1") + "emission: {rateOverTime: 100}"))
                .play();
        IntStream.range(0, frames).forEach(frame -> world.update(10.0 / frames));
        // Those born up to 10 − 0.4515 s have landed.
        assertThat(hits).hasSize(954);
    }
}
