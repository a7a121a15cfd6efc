package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.core.play.Player;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Main;
import dev.emberline.value.Scalar;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorldMemoryTest {
    private final EffectWorld world = new EffectWorld();

    private static boolean isCollected(List<? extends WeakReference<?>> references) {
        for (int attempt = 0; attempt < 10 && references.stream().anyMatch(each -> each.get() != null); attempt++) {
            System.gc();
        }
        return references.stream().allMatch(each -> each.get() == null);
    }

    private List<WeakReference<?>> playAndDrop() {
        Texture texture = Texture.of(2, 2, new int[4]);
        EffectAsset asset = TestPlayer.asset(
                Effects.of("name: 'a', main: {looping: false, startLifetime: 0.1}, renderer: {texture: 'a.png'}, "
                        + Effects.ONE),
                path -> texture);
        world.reserve(asset, 2);
        world.fire(asset, 0, 0, 0);
        world.spawn(asset).play().set("a", Main.START_SIZE, Scalar.of(2)).release();
        world.update(1);
        return List.of(new WeakReference<>(asset), new WeakReference<>(texture));
    }

    @Test
    void aWorldHoldsNoAssetThatTheGameHasDropped() {
        world.addListener(new EffectListener() {});
        assertThat(isCollected(playAndDrop())).isTrue();
        assertThat(world.instanceCount()).isZero();
    }

    /** Plays some instances at once, and says how many of their simulations were used before. */
    private long reused(EffectAsset asset, int instances, Set<Simulation> known) {
        List<EffectInstance> all =
                Stream.generate(() -> world.spawn(asset)).limit(instances).toList();
        long old = all.stream()
                .filter(instance -> !known.add(TestPlayer.simulationOf(instance)))
                .count();
        all.forEach(EffectInstance::release);
        world.update(0.1);
        return old;
    }

    @Test
    void idleInstancesAreBoundedUnlessTheyAreReserved() {
        EffectAsset asset = Effects.asset(Effects.burst(20_000));
        long each = Player.of(new EffectInstance(asset)).simulation.bytes();
        Set<Simulation> known = new HashSet<>();
        reused(asset, 80, known);
        assertThat(each * (reused(asset, 80, known) - 1)).isBetween((32L << 20) - 2 * each, 32L << 20);
        world.reserve(asset, 80);
        reused(asset, 80, known);
        assertThat(reused(asset, 80, known)).isEqualTo(80);
    }
}
