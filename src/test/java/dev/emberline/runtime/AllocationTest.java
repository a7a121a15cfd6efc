package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Allocations;
import dev.emberline.Effects;
import dev.emberline.core.motion.ParallelFor;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.pool.ParticlePool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Nothing allocates after warm-up. */
class AllocationTest {

    private final DrawList list = new DrawList();
    private final Camera camera = new Camera().setPerspective(5, 5, 40, 0, 0, 0, 60, 1.5);
    private final EffectWorld world = new EffectWorld();

    private static void assertAllocatesNothing(IntConsumer frame) {
        Allocations.assertNone(240, frame);
    }

    private static EffectAsset everyModule() throws IOException {
        return EffectAsset.load(AllocationTest.class, "/dev/emberline/core/seek/version-1.json");
    }

    private void frame() {
        world.update(1 / 50.0);
        list.clear();
        world.draw(list, camera);
    }

    @Test
    void theCounterSeesAnAllocation() {
        List<Object> kept = new ArrayList<>();
        assertThatThrownBy(() -> assertAllocatesNothing(frame -> kept.add(new Object())))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void steppingMovingAndDrawingEveryModuleWithCallbacks() throws IOException {
        EffectInstance instance = world.spawn(everyModule()).play();
        Body wall = world.addCollider().box(1, 4, 4);
        Force wind = world.addForce();
        int[] heard = {0};
        world.addCamera(camera);
        world.addListener(new EffectListener() {
            @Override
            public void collided(ParticleEvent event) {
                heard[0]++;
            }
        });
        assertAllocatesNothing(frame -> {
            instance.setPosition(frame % 100 / 50.0, 0, 0)
                    .setRotation(0, 0, frame % 40)
                    .setInput("intensity", 0.5 + frame % 2);
            wall.setPosition(frame % 7, 0, 0);
            wind.wind(frame % 3, 0, 0);
            frame();
        });
        assertThat(heard[0]).isPositive();
        assertThat(list.size()).isGreaterThan(100);
    }

    @Test
    void proceduralSeeking() {
        EffectInstance instance = Effects.instance(
                "main: {startLifetime: {min: 1, max: 2}, maxParticles: 190}, emission: {rateOverTime: 100}, drag: {}, wobble: {}, renderer: {sort: 'depth'}");
        assertAllocatesNothing(frame -> {
            list.clear();
            instance.seek(5 + frame * 7919 % 86_400).draw(list, camera);
        });
        assertThat(list.size()).isGreaterThan(100);
    }

    @Test
    void firingAndForgetting() {
        EffectAsset sparks =
                Effects.asset("main: {looping: false, startLifetime: 0.3}, shape: {}, " + Effects.burst(30));
        Launch launch = new Launch();
        world.addCamera(camera);
        assertAllocatesNothing(frame -> {
            world.fire(sparks, frame % 2 * 1000, 0, 0);
            world.fire(sparks, launch.rotation(0, 0, frame).scale(2).flipX(frame % 2 == 0));
            frame();
        });
        assertThat(world.instanceCount()).isBetween(20, 40);
    }

    @Test
    void emittingAndCustomCulling() {
        EffectInstance instance = world.spawn(Effects.asset("name: 'a', main: {startLifetime: 0.5}"))
                .play();
        CullingGroup group = new CullingGroup(camera);
        group.cull(instance, 1).setCatchUp(0.1);
        assertAllocatesNothing(frame -> {
            instance.teleport(frame % 60 < 50 ? 0 : 1000, 0, 0).emit(2).emit("a", 0, 0, 0, 1, 0, 0, 1, -1);
            group.update();
            frame();
        });
    }

    @Test
    void sharingOutAmongThreads() {
        String many = "emission: {rateOverTime: 40000}, main: {maxParticles: 20000, startLifetime: 0.5}";
        world.setThreads(3);
        world.spawn(Effects.asset("name: 'a', " + many, "name: 'b', " + many + ", limitVelocity: {}"))
                .play();
        IntStream.range(0, 5)
                .forEach(i -> world.spawn(Effects.asset("shape: {}")).play());
        Allocations.assertNone(30, frame -> world.update(1 / 50.0));
        assertThat(world.particleCount()).isGreaterThan(2 * ParallelFor.LEAST_PARTICLES);
    }

    @Test
    void aPoolOnItsOwn() {
        ParticlePool pool = new ParticlePool(100);
        Texture spark = Texture.builtin("spark");
        assertAllocatesNothing(frame -> {
            pool.spawn(0, 0, 0, 1, 2, 0, 1, 1, -1);
            pool.move(0.02f, -9.81f);
            pool.fade(0.05f);
            pool.compact();
            list.clear();
            list.add(pool, camera, spark, true);
        });
        assertThat(list.size()).isBetween(18, 20);
    }
}
