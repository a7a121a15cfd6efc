package dev.emberline.bench;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import dev.emberline.runtime.EffectInstance;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Reaching 60 s of the fountain of 100,000 from its start. libGDX can only play every frame on the way. */
@State(Scope.Thread)
public class SeekBenchmark {
    private static final int SECONDS = 60;

    private final EffectInstance instance = new EffectInstance(Fountain.asset(StepBenchmark.PARTICLES));

    @Benchmark
    public int emberline() {
        return full(instance.clear().seek(SECONDS).particleCount());
    }

    @Benchmark
    public int replay2d() {
        ParticleEmitter emitter = Fountain.gdx2d(StepBenchmark.PARTICLES);
        IntStream.range(0, 60 * SECONDS).forEach(frame -> emitter.update((float) Fountain.FRAME));
        return full(emitter.getActiveCount());
    }

    @Benchmark
    public int replay3d() {
        ParticleController controller = GdxFountain3d.create(StepBenchmark.PARTICLES);
        IntStream.range(0, 60 * SECONDS).forEach(frame -> controller.update((float) Fountain.FRAME));
        return full(controller.particles.size);
    }

    private static int full(int count) {
        StepBenchmark.requireFull(count, StepBenchmark.PARTICLES);
        return count;
    }
}
