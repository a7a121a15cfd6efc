package dev.emberline.bench;

import dev.emberline.pool.Space;
import dev.emberline.raster.Rasterizer;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The work that can be shared out, on one thread and on every core. */
public class ThreadsBenchmark {
    /** How many threads there are. */
    @State(Scope.Thread)
    public static class Cores {
        @Param({"one", "all"})
        public String cores;

        int count() {
            return cores.equals("one") ? 1 : Runtime.getRuntime().availableProcessors();
        }
    }

    /** One emitter of 100,000 with noise and collision. */
    @State(Scope.Thread)
    public static class Large {
        EffectInstance instance;

        @Setup
        public void fill(Cores cores) {
            instance = StepBenchmark.filled(StepBenchmark.PARTICLES, Fountain::rough)
                    .setThreads(cores.count());
        }
    }

    /** The 120 fountains. */
    @State(Scope.Thread)
    public static class Many {
        final CullingBenchmark.Level level = new CullingBenchmark.Level(120, Space.LOCAL, false, true);

        @Setup
        public void share(Cores cores) {
            level.world.setThreads(cores.count());
        }
    }

    /** The rotated sprites. */
    @State(Scope.Thread)
    public static class Picture {
        final SpriteBenchmark scene = new SpriteBenchmark();

        @Setup
        public void scatter(Cores cores) {
            scene.sprites = "rotated";
            scene.rasterizer = new Rasterizer(cores.count() > 1);
            scene.scatter();
        }
    }

    @Benchmark
    public int emitter(Large state) {
        return state.instance.update(Fountain.FRAME).particleCount();
    }

    @Benchmark
    public EffectWorld world(Many state) {
        return state.level.frame(Fountain.FRAME);
    }

    @Benchmark
    public int[] picture(Picture state) {
        return state.scene.emberline();
    }
}
