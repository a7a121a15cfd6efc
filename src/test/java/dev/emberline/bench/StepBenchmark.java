package dev.emberline.bench;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import dev.emberline.modules.Main;
import dev.emberline.modules.ModuleSet;
import dev.emberline.pool.Space;
import dev.emberline.runtime.EffectInstance;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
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
        @Param({"1000", "100000", "1000000"})
        public int particles;

        EffectInstance instance;

        @Setup
        public void fill() {
            instance = filled(particles, UnaryOperator.identity());
        }
    }

    /** Emberline, on effects that are not procedural. */
    @State(Scope.Thread)
    public static class Stepped {
        @Param({"world", "rough"})
        public String effect;

        EffectInstance instance;

        @Setup
        public void fill() {
            instance = filled(
                    PARTICLES,
                    effect.equals("rough")
                            ? Fountain::rough
                            : modules -> modules.with(Main.SIMULATION_SPACE, Space.WORLD));
        }
    }

    /** libGDX's 2D emitter. */
    @State(Scope.Thread)
    public static class Flat {
        @Param({"1000", "100000", "1000000"})
        public int particles;

        ParticleEmitter emitter;

        @Setup
        public void fill() {
            emitter = Fountain.gdx2d(particles);
            IntStream.range(0, Fountain.FILLING).forEach(frame -> emitter.update((float) Fountain.FRAME));
            requireFull(emitter.getActiveCount(), particles);
        }
    }

    /** libGDX's 3D controller. */
    @State(Scope.Thread)
    public static class Spatial {
        @Param({"1000", "100000", "1000000"})
        public int particles;

        ParticleController controller;

        @Setup
        public void fill() {
            controller = GdxFountain3d.create(particles);
            IntStream.range(0, Fountain.FILLING).forEach(frame -> controller.update((float) Fountain.FRAME));
            requireFull(controller.particles.size, particles);
        }
    }

    static EffectInstance filled(int particles, UnaryOperator<ModuleSet> change) {
        EffectInstance instance = new EffectInstance(Fountain.asset(particles, change))
                .seek(Fountain.FILLING * Fountain.FRAME)
                .play();
        requireFull(instance.particleCount(), particles);
        return instance;
    }

    @Benchmark
    public int emberline(Ours state) {
        return state.instance.update(Fountain.FRAME).particleCount();
    }

    /** The effect sways, and its frames are a little longer than ticks, so that they fall everywhere between them. */
    @Benchmark
    public int stepped(Stepped state) {
        EffectInstance instance = state.instance;
        return instance.setPosition(Math.sin(instance.time()), 0, 0)
                .update(1 / 59.3)
                .particleCount();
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
