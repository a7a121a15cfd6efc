package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.motion.ParallelFor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The number of threads changes nothing but the time taken. */
class ThreadsTest {
    private static final String MANY =
            "emission: {rateOverTime: 50000}, shape: {}, main: {startLifetime: {min: 0.3, max: 0.7}, gravityModifier: 3, ";
    private static final String FLOOR =
            "collision: {colliders: [{type: 'plane', point: [0, -0.1, 0]}], lifetimeLoss: 0.3}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                MANY + "maxParticles: 99999}, wobble: {}",
                MANY + "maxParticles: 99999, simulationSpace: 'world'}",
                MANY + "maxParticles: 20000}, noise: {}, " + FLOOR
            })
    void aLargeEmitterHasTheSameBits(String emitter) {
        List<List<Float>> drawn = IntStream.of(1, 2, 5)
                .mapToObj(threads -> {
                    EffectInstance instance =
                            Effects.play(Effects.instance(emitter).setThreads(threads), 0.8, 47);
                    assertThat(instance.particleCount()).isGreaterThan(ParallelFor.LEAST_PARTICLES);
                    return Particle.drawn(instance);
                })
                .toList();
        assertThat(drawn.stream().distinct().count()).isOne();
    }

    @Test
    void aWorldHasTheSameParticlesAndCallbacksInTheSameOrder() {
        List<Object> alone = played(1);
        assertThat(alone)
                .filteredOn(String.class::isInstance)
                .hasSizeGreaterThan(100)
                .contains("finished");
        assertThat(played(4)).isEqualTo(alone);
    }

    private static List<Object> played(int threads) {
        List<EffectAsset> assets = List.of(
                Effects.asset("noise: {}"),
                Effects.asset("main: {startSpeed: -2}, shape: {}, " + FLOOR),
                Effects.asset("main: {looping: false, startLifetime: 0.5}, " + Effects.ONE));
        EffectWorld world = new EffectWorld();
        List<Object> seen = new ArrayList<>();
        Thread caller = Thread.currentThread();
        world.setThreads(threads);
        world.addListener(new EffectListener() {
            @Override
            public void collided(ParticleEvent event) {
                assertThat(Thread.currentThread()).isSameAs(caller);
                seen.add("hit " + event.position(0));
            }

            @Override
            public void finished(EffectAsset asset, @Nullable EffectInstance instance) {
                seen.add("finished");
            }
        });
        List<EffectInstance> instances = IntStream.range(0, 60)
                .mapToObj(i -> world.spawn(assets.get(i % 3)).setSeed(i).play())
                .toList();
        IntStream.range(0, 50).forEach(frame -> world.update(1 / 47.0));
        instances.forEach(instance -> seen.add(Particle.drawn(instance)));
        return seen;
    }

    @Test
    void noThreadsIsRefused() {
        assertThatThrownBy(() -> new EffectWorld().setThreads(0))
                .hasMessage("the number of threads must be 1 to 1024, but is 0");
    }
}
