package dev.emberline.bench;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import dev.emberline.draw.Camera;
import dev.emberline.modules.Main;
import dev.emberline.pool.Space;
import dev.emberline.runtime.CullingGroup;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One frame of 120 fountains of 1,000 particles, seen and unseen. */
public class CullingBenchmark {
    private static final int SYSTEMS = 120;
    private static final int PARTICLES = 1000;

    /** Copies of the fountain in a row, and a camera that sees all of them or none. */
    static final class Level {
        final EffectWorld world = new EffectWorld();
        final Camera camera = new Camera();
        final CullingGroup group = new CullingGroup(camera);

        Level(int copies, Space space, boolean spheres, boolean seen) {
            EffectAsset asset = Fountain.asset(PARTICLES, modules -> modules.with(Main.SIMULATION_SPACE, space));
            world.addCamera(camera);
            look(true);
            for (int i = 0; i < copies; i++) {
                EffectInstance instance =
                        world.spawn(asset).setSeed(i).setPosition(20 * i, 0, 0).play();
                if (spheres) {
                    group.cull(instance, 15);
                }
            }
            world.update(Fountain.FILLING * Fountain.FRAME);
            StepBenchmark.requireFull(world.particleCount(), copies * PARTICLES);
            look(seen);
        }

        void look(boolean seen) {
            camera.setOrthographic(0, seen ? 0 : 1000, 1e6, 100);
        }

        EffectWorld frame(double seconds) {
            group.update();
            world.update(seconds);
            return world;
        }
    }

    /** The 120, in each arrangement. */
    @State(Scope.Thread)
    public static class Systems {
        @Param({"local-visible", "local-culled", "world-visible", "world-culled", "world-sphere-culled"})
        public String scene;

        Level level;

        @Setup
        public void build() {
            level = new Level(
                    SYSTEMS,
                    scene.startsWith("local") ? Space.LOCAL : Space.WORLD,
                    scene.contains("sphere"),
                    scene.endsWith("visible"));
        }
    }

    /** The 120 in local space, to be put to sleep and woken. */
    @State(Scope.Thread)
    public static class Dozers {
        final Level level = new Level(SYSTEMS, Space.LOCAL, false, false);
    }

    /** 10,000 in local space, unseen. */
    @State(Scope.Thread)
    public static class Sleepers {
        final Level level = new Level(10_000, Space.LOCAL, false, false);
    }

    /** The 120 in libGDX, which has no culling. */
    @State(Scope.Thread)
    public static class Peers {
        final List<ParticleEmitter> emitters =
                Stream.generate(() -> Fountain.gdx2d(PARTICLES)).limit(SYSTEMS).toList();

        @Setup
        public void fill() {
            IntStream.range(0, Fountain.FILLING).forEach(frame -> update());
            StepBenchmark.requireFull(
                    emitters.stream().mapToInt(ParticleEmitter::getActiveCount).sum(), SYSTEMS * PARTICLES);
        }

        void update() {
            emitters.forEach(emitter -> emitter.update((float) Fountain.FRAME));
        }
    }

    /** The 120 as libGDX's 3D controllers. */
    @State(Scope.Thread)
    public static class SpatialPeers {
        final List<ParticleController> controllers = Stream.generate(() -> GdxFountain3d.create(PARTICLES))
                .limit(SYSTEMS)
                .toList();

        @Setup
        public void fill() {
            IntStream.range(0, Fountain.FILLING).forEach(frame -> update());
            StepBenchmark.requireFull(
                    controllers.stream()
                            .mapToInt(controller -> controller.particles.size)
                            .sum(),
                    SYSTEMS * PARTICLES);
        }

        void update() {
            controllers.forEach(controller -> controller.update((float) Fountain.FRAME));
        }
    }

    @Benchmark
    public void gdx3d(SpatialPeers state) {
        state.update();
    }

    @Benchmark
    public EffectWorld frame(Systems state) {
        return state.level.frame(Fountain.FRAME);
    }

    /** An hour unseen, and then the frame in which they are seen again. */
    @Benchmark
    public EffectWorld wakeAfterAnHour(Dozers state) {
        state.level.look(false);
        state.level.frame(3600);
        state.level.look(true);
        return state.level.frame(Fountain.FRAME);
    }

    @Benchmark
    public EffectWorld tenThousandAsleep(Sleepers state) {
        return state.level.frame(Fountain.FRAME);
    }

    @Benchmark
    public void gdx2d(Peers state) {
        state.update();
    }
}
