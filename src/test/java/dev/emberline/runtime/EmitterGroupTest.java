package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.RandomEffects;
import dev.emberline.core.model.Effect;
import dev.emberline.modules.LimitVelocity;
import dev.emberline.modules.Main;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In a world, the instances of an emitter share batches. That must change no bit. */
class EmitterGroupTest {
    private static final int COPIES = 5;

    @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
    void instancesInAWorldEqualTwinsThatStandAlone(@ForAll long seed) {
        RandomEffects effects = new RandomEffects(seed);
        Effect effect = switch (Math.floorMod(seed, 3)) {
            case 0 -> effects.any();
            case 1 -> effects.procedural();
            default ->
                effects.procedural()
                        .withModules(
                                0,
                                modules -> modules.with(LimitVelocity.DRAG, Scalar.of(1))
                                        .with(Main.SIMULATION_SPACE, seed % 2 == 0 ? Space.WORLD : Space.LOCAL));
        };
        assertEqualToTwins(Effects.asset(effect), new Random(seed), instance -> {});
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", limitVelocity: {}"})
    void crowdsThatFillSeveralBatchesAndInputsThatDifferAreKeptApart(String stepped) {
        EffectAsset asset = Effects.asset(Effects.with(
                "inputs: [{name: 'size', targets: [{emitter: 'a', parameter: 'main/startSize'}]}]",
                "name: 'a', main: {duration: 0.5, startLifetime: {min: 0.1, max: 0.4}, gravityModifier: 1}, shape: {},"
                        + "emission: {rateOverTime: 500, bursts: [{count: 700}]}" + stepped));
        assertEqualToTwins(asset, new Random(1), instance -> instance.setInput("size", instance.seed() < 3 ? 1 : 0.5));
    }

    private static void assertEqualToTwins(EffectAsset asset, Random random, Consumer<EffectInstance> setUp) {
        EffectWorld world = new EffectWorld();
        List<List<EffectInstance>> pairs = Stream.generate(() -> List.of(world.spawn(asset), new EffectInstance(asset)))
                .limit(COPIES)
                .toList();
        for (int copy = 0; copy < COPIES; copy++) {
            for (EffectInstance instance : pairs.get(copy)) {
                setUp.accept(instance.setSeed(copy).setRotation(0, 0, copy == 1 ? 40 : 0));
                instance.play();
            }
        }
        for (int frame = 0; frame < 90; frame++) {
            int command = random.nextInt(40), x = frame;
            pairs.get(random.nextInt(COPIES)).forEach(instance -> {
                switch (command) {
                    case 0 -> instance.pause();
                    case 1 -> instance.stop();
                    case 2, 3, 4 -> instance.play();
                    case 5 -> instance.teleport(x, 0, 0);
                    case 6 -> instance.emit(2);
                    default -> instance.setPosition(x / 9.0, 0, 0);
                }
            });
            double step = random.nextInt(20) == 0 ? 0.3 : random.nextDouble(0.002, 0.04);
            world.update(step);
            for (List<EffectInstance> pair : pairs) {
                pair.get(1).update(step);
                if (frame % 10 == 9) {
                    assertThat(Particle.drawn(pair.get(0)))
                            .as("frame %d", frame)
                            .isEqualTo(Particle.drawn(pair.get(1)));
                }
                assertThat(pair.get(0).isFinished()).isEqualTo(pair.get(1).isFinished());
            }
        }
    }
}
