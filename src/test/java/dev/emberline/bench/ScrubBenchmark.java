package dev.emberline.bench;

import dev.emberline.editor.preview.Preview;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.Rig;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Scrubbing: 10,000 particles with noise and a collision plane, and the procedural fountain near and far. */
@State(Scope.Thread)
public class ScrubBenchmark {
    private static final int PARTICLES = 10_000;
    private static final int SECONDS = 60;

    private final EffectAsset rough = Fountain.asset(PARTICLES, Fountain::rough);
    private final EffectInstance replayed = new EffectInstance(rough);
    private final EffectInstance procedural = new EffectInstance(Fountain.asset(PARTICLES));
    private final Rig visited = new Rig(rough, false).keepCheckpoints(Preview.CHECKPOINT_BUDGET);
    private double time = SECONDS;
    private boolean earlier;

    @Setup
    public void visit() {
        for (int second = 1; second <= SECONDS; second++) {
            visited.instance().seek(second);
        }
        StepBenchmark.requireFull(visited.instance().particleCount(), PARTICLES);
    }

    /** One second at a time, which steps through every tick and shows only 60 of them. */
    @Benchmark
    public int replayFromZero() {
        replayed.clear();
        for (int second = 0; second < SECONDS; second++) {
            replayed.simulate(1);
        }
        return replayed.particleCount();
    }

    /** Back by an odd stride, so that the targets fall evenly between the checkpoints. */
    @Benchmark
    public int seekBack() {
        time = time > 5 ? time - 1.618 : time + 54;
        return visited.instance().seek(time).particleCount();
    }

    @Benchmark
    public int proceduralNear() {
        return jump(10);
    }

    @Benchmark
    public int proceduralDay() {
        return jump(86_400);
    }

    /** Alternates between two times that share no particle. */
    private int jump(double seconds) {
        earlier = !earlier;
        return procedural.seek(earlier ? seconds - 5 : seconds).particleCount();
    }
}
