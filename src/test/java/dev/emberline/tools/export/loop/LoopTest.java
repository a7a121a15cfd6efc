package dev.emberline.tools.export.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.RandomEffects;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Texture;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.play.StagePath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoopTest {
    private static final String NOISE = "noise: {strength: 2, scrollSpeed: 1.3}";

    private static Loop loop(Effect effect, long length) throws Loop.Impossible {
        return Loop.of(effect, length, SeekMonitor.PATIENT);
    }

    private static EffectInstance at(Loop loop, long time) {
        TestPlayer player = new TestPlayer(TestPlayer.asset(loop.compiled(), path -> Texture.builtin("missing")), true)
                .follow(StagePath.of(loop.effect().stage()));
        assertThat(player.seek(time, SeekMonitor.PATIENT)).isEqualTo(Simulation.Outcome.REACHED);
        return player.instance();
    }

    /** Really plays on through the seam, which {@link Loop#time} would hide. */
    private static void assertRepeats(Loop loop) {
        for (long into : List.of(0L, loop.length() * 3 / 7)) {
            List<Float> first = Particle.drawn(at(loop, loop.start() + into));
            List<Float> later = Particle.drawn(at(loop, loop.start() + into + 2 * loop.length()));
            assertThat(later).hasSize(first.size());
            // Angles and noise come from the absolute time, which can round differently in its last place.
            assertThat(IntStream.range(0, first.size())
                            .mapToDouble(i -> Math.abs(first.get(i) - later.get(i)) / (1 + Math.abs(first.get(i))))
                            .max()
                            .orElse(0))
                    .isLessThan(1e-4);
        }
    }

    private static IntSummaryStatistics population(Loop loop, int emitter) {
        return IntStream.range(0, 40)
                .map(i -> Particle.all(at(loop, loop.time(loop.length() * i / 40)), emitter)
                        .size())
                .summaryStatistics();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "main: {startLifetime: {min: 1, max: 7}}, " + NOISE,
                "main: {duration: 0.7, simulationSpeed: 1.7, startDelay: 0.3, startLifetime: 1}, emission: {bursts: [{count: {min: 1, max: 9}, probability: 0.7}]}",
                "main: {duration: 0.3, startLifetime: 1}, emission: {rateOverTime: {min: 3, max: 40}}",
                "main: {startLifetime: 1.5}, trails: {lifetime: 0.6}, " + NOISE,
                "main: {startLifetime: 1}, forceOverLifetime: {x: {min: -9, max: 9}, randomize: true}",
                "main: {startLifetime: 1}, shape: {type: 'edge', arcMode: 'pingPong', arcSpeed: 0.77}",
                "main: {duration: 0.9, gravityModifier: {curve: [{time: 0, value: 0}, {time: 1, value: 2}]}}",
                "main: {maxParticles: 50, startLifetime: {min: 0.2, max: 3}}, emission: {rateOverTime: 1e9}",
                "main: {simulationSpace: 'world', startLifetime: 1}, emission: {rateOverTime: 0, rateOverDistance: 3.3}"
            })
    void theStateAfterAPeriodIsTheStateBefore(String emitter) throws Loop.Impossible {
        Loop loop = loop(Effects.with("stage: {motion: 'circle', motionPeriod: 0.9}", emitter), Nanos.of(37 / 24.0));
        assertThat(population(loop, 0).getMax()).isPositive();
        assertRepeats(loop);
    }

    @Test
    void everyLoopingGalleryEffectRepeats() throws IOException, Loop.Impossible {
        int loops = 0;
        for (Path file : Effects.galleryFiles()) {
            Effect effect = EffectReader.readWhole(file).effect();
            if (new CompiledEffect(effect).loops()) {
                assertRepeats(loop(effect, Nanos.of(1.7)));
                loops++;
            }
        }
        assertThat(loops).isGreaterThan(10);
    }

    @Test
    void aRateThatDoesNotFitLeavesNoGapAtTheSeam() throws Loop.Impossible {
        // 3.7 a second is 7.4 a loop, which becomes 7, and each lives for two loops.
        Loop loop = loop(Effects.of("main: {startLifetime: 4}, emission: {rateOverTime: 3.7}"), 2 * Nanos.SECOND);
        assertThat(population(loop, 0).getMin()).isEqualTo(14);
        assertThat(population(loop, 0).getMax()).isEqualTo(14);
        assertThat(loop.notes())
                .extracting(Problem::toString)
                .containsExactly(
                        "/emitters/0/emission/rateOverTime: 3.7 births a second does not fit a loop of 2 s, so it becomes 3.5");
    }

    @Test
    void aFullPoolIsThinnedEvenlyAndStaysFull() throws Loop.Impossible {
        Loop loop = loop(
                Effects.of("main: {maxParticles: 100, startLifetime: 3}, emission: {rateOverTime: 1000}"),
                2 * Nanos.SECOND);
        assertThat(population(loop, 0).getMin()).isBetween(97, 100);
        assertThat(loop.notes()).extracting(Problem::place).containsExactly("/emitters/0/main/maxParticles");
    }

    @Test
    void aSubEmitterWithAFullPoolRepeats() throws Loop.Impossible {
        Loop loop = loop(
                Effects.of(
                        "name: 'drop', main: {startLifetime: {min: 0.3, max: 1}}, emission: {rateOverTime: 40}, subEmitters: {list: [{event: 'death', emitter: 'splash'}]}",
                        "name: 'splash', main: {maxParticles: 60, startLifetime: 2.5}, " + NOISE + ", "
                                + Effects.burst(6)),
                Nanos.SECOND);
        assertThat(population(loop, 1).getMin()).isBetween(40, 60);
        assertRepeats(loop);
    }

    @Test
    void aSubEmitterWithRoomForFewerThanItsParentsFollowsSomeOfThem() throws Loop.Impossible {
        // Even one birth for each of 100 parents a second, living 1 s, would need a pool of 100.
        Loop loop = loop(
                Effects.of(
                        "main: {startLifetime: 1}, emission: {rateOverTime: 100}, subEmitters: {list: [{emitter: 'tail'}]}",
                        "name: 'tail', main: {maxParticles: 50, startLifetime: 1}, emission: {rateOverTime: 4}"),
                Nanos.SECOND);
        assertThat(population(loop, 0).getMin()).isEqualTo(100);
        assertThat(population(loop, 1).getMin()).isBetween(40, 50);
        assertRepeats(loop);
    }

    @ParameterizedTest
    @CsvSource({"8, 5", "8, 20", "30, 12"})
    void aSubEmitterWithRoomForLessThanOneParentsBirthsStillShows(int parents, int pool) throws Loop.Impossible {
        Loop loop = loop(
                Effects.of(
                        "main: {startLifetime: 1}, emission: {rateOverTime: " + parents
                                + "}, subEmitters: {list: [{emitter: 'tail'}]}",
                        "name: 'tail', main: {maxParticles: " + pool
                                + ", startLifetime: 1}, emission: {rateOverTime: 30}"),
                4 * Nanos.SECOND);
        assertThat(population(loop, 1).getMax()).isBetween(1, pool);
        assertRepeats(loop);
    }

    @Test
    void aTrainOfBurstsKeepsItsPaceInAShorterLoop() throws Loop.Impossible {
        Loop loop = loop(
                Effects.of(
                        "main: {startLifetime: 1}, emission: {rateOverTime: 0, bursts: [{count: 5, cycles: 0, interval: 0.25}]}"),
                2 * Nanos.SECOND);
        assertThat(population(loop, 0).getAverage()).isEqualTo(20);
        assertThat(loop.notes()).isEmpty();
    }

    @Test
    void whatCannotRepeatIsNamed() throws Loop.Impossible {
        assertThatThrownBy(() -> loop(Effects.of("main: {looping: false}"), Nanos.SECOND))
                .hasMessageStartingWith("/emitters/0/main/looping: is off");
        assertThatThrownBy(() -> loop(Effects.of("main: {maxParticles: 3}"), Nanos.SECOND))
                .hasMessageStartingWith("/emitters/0/main/maxParticles: the pool overflows");
        assertThatThrownBy(() -> loop(Effects.of("main: {startLifetime: 9000}, " + NOISE), Nanos.SECOND))
                .hasMessageStartingWith("/emitters/0/main/startLifetime");
        Loop mixed = loop(Effects.of("name: 'a'", "name: 'b', main: {looping: false}"), Nanos.SECOND);
        assertThat(mixed.notes()).extracting(Problem::place).containsExactly("/emitters/1/main/looping");
        assertThat(population(mixed, 1).getMax()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rateOverTime: 0, bursts: [{count: 1}]", "rateOverTime: {min: 5, max: 10}"})
    void anEmitterIsNeverThinnedToNothing(String emission) throws Loop.Impossible {
        Effect effect =
                Effects.of("main: {duration: 1, maxParticles: 2, startLifetime: 2.5}, emission: {" + emission + "}");
        assertThatThrownBy(() -> loop(effect, Nanos.SECOND))
                .hasMessageStartingWith("/emitters/0/main/maxParticles: the pool overflows");
        assertThat(population(loop(effect, 3 * Nanos.SECOND), 0).getMax()).isPositive();
    }

    @Test
    void aFirstCycleBurstIsLeftOutByNameAndCostsTheLoopNothing() throws Loop.Impossible {
        Loop loop = loop(
                Effects.of(
                        "main: {startLifetime: 1, maxParticles: 20}, emission: {bursts: [{count: 500, once: true}]}",
                        "main: {startLifetime: 20}, emission: {rateOverTime: 0, bursts: [{count: 1, once: true}]}"),
                Nanos.SECOND);
        assertThat(population(loop, 0).getAverage()).isEqualTo(10);
        assertThat(loop.notes())
                .extracting(Problem::place)
                .containsExactly("/emitters/0/emission/bursts/0/once", "/emitters/1/emission/bursts/0/once");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "main: {looping: false, startLifetime: 1e6, startSpeed: 0}, emission: {rateOverTime: 0, bursts: [{count: 3}]}",
                "main: {looping: false, startLifetime: 20, startSpeed: 0}, emission: {rateOverTime: 0, bursts: [{count: 3}]}",
                "main: {looping: false, startLifetime: 1e6, startDelay: 40}, drag: {coefficient: 2}, emission: {rateOverTime: 0, bursts: [{count: 3}]}",
                "main: {startLifetime: 1e9, startSpeed: 0}, emission: {rateOverTime: 0, bursts: [{count: 3, once: true}]}"
            })
    void aPropThatIsBornOnceAndLiesStillIsKept(String prop) throws Loop.Impossible {
        Loop loop = loop(Effects.of("main: {startLifetime: 1}", prop), Nanos.SECOND);
        assertThat(population(loop, 1).getAverage()).isEqualTo(3);
        assertThat(population(loop, 0).getAverage()).isEqualTo(10);
        assertThat(loop.notes()).isEmpty();
        assertRepeats(loop);
    }

    @ParameterizedTest
    @ValueSource(strings = {"startSpeed: 1}", "startSpeed: 0}, rotationOverLifetime: {angularVelocity: 10}"})
    void aLongLivedParticleThatIsBornOnceAndKeepsChangingIsRefused(String rest) {
        Effect effect = Effects.of(
                "main: {startLifetime: 1}", Effects.ONE + ", main: {looping: false, startLifetime: 1e6, " + rest);
        assertThatThrownBy(() -> loop(effect, Nanos.SECOND))
                .hasMessageStartingWith("/emitters/1/main/startLifetime: the emitter plays only once");
    }

    @Test
    void randomEffectsRepeat() throws Loop.Impossible {
        List<Effect> looping = LongStream.range(0, 20)
                .mapToObj(seed -> new RandomEffects(seed).any())
                .filter(effect -> new CompiledEffect(effect).loops())
                .toList();
        assertThat(looping).hasSizeGreaterThan(10);
        for (Effect effect : looping) {
            assertRepeats(loop(effect, Nanos.of(37 / 24.0)));
        }
    }
}
