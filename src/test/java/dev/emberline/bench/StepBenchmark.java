package dev.emberline.bench;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import dev.emberline.runtime.EffectInstance;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One frame of the fountain, births and deaths included, until every position, size and colour is available. */
public class StepBenchmark {
    static final int PARTICLES = 100_000;

    /** Stops the run if a candidate is not carrying the load that the others are. */
    static void requireFull(int count, int wanted) {
        if (Math.abs(count - wanted) > 0.05 * wanted) {
            throw new IllegalStateException(count + " particles are alive, instead of about " + wanted);
        }
    }

    /** Emberline. */
    @State(Scope.Thread)
    public static class Ours {
        EffectInstance instance;

        @Setup
        public void fill() {
            instance = new EffectInstance(Fountain.asset(PARTICLES))
                    .seek(Fountain.FILLING * Fountain.FRAME)
                    .play();
            requireFull(instance.particleCount(), PARTICLES);
        }
    }

    /** libGDX's 2D emitter. */
    @State(Scope.Thread)
    public static class Flat {
        final ParticleEmitter emitter = Fountain.gdx2d(PARTICLES);

        @Setup
        public void fill() {
            IntStream.range(0, Fountain.FILLING).forEach(frame -> emitter.update((float) Fountain.FRAME));
            requireFull(emitter.getActiveCount(), PARTICLES);
        }
    }

    /** libGDX's 3D controller. */
    @State(Scope.Thread)
    public static class Spatial {
        final ParticleController controller = GdxFountain3d.create(PARTICLES);

        @Setup
        public void fill() {
            IntStream.range(0, Fountain.FILLING).forEach(frame -> controller.update((float) Fountain.FRAME));
            requireFull(controller.particles.size, PARTICLES);
        }
    }

    @Benchmark
    public int emberline(Ours state) {
        return state.instance.update(Fountain.FRAME).particleCount();
    }

    @Benchmark
    public int gdx2d(Flat state) {
        state.emitter.update((float) Fountain.FRAME);
        return state.emitter.getActiveCount();
    }

    @Benchmark
    public int gdx3d(Spatial state) {
        state.controller.update((float) Fountain.FRAME);
        return state.controller.particles.size;
    }
}
