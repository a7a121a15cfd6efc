package dev.emberline.bench;

import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.editor.preview.Preview;
import java.util.List;
import java.util.stream.IntStream;

/** Scrubbing: 10,000 particles with noise and a collision plane, and the procedural fountain near and far. */
final class ScrubBenchmark {
    private static final int PARTICLES = 10_000;
    private static final int SECONDS = 60;

    static final List<Race> RACES = List.of(
            new Race(
                    "Seek back, 10,000 with noise and a plane",
                    "replaying 60 s",
                    0,
                    () -> List.of(seekingBack(), replaying())),
            new Race(
                    "Procedural seek to a day, 10,000",
                    "a seek to 10 s",
                    0,
                    () -> List.of(jumping(86_400), jumping(10))));

    private ScrubBenchmark() {}

    /** One second at a time, which steps through every tick and shows only 60 of them. */
    private static Runnable replaying() {
        EffectInstance instance = new EffectInstance(Fountain.asset(PARTICLES, Fountain::rough));
        return () -> {
            instance.clear();
            IntStream.range(0, SECONDS).forEach(second -> instance.simulate(1));
        };
    }

    /** Back by an odd stride, so that the targets fall evenly between the checkpoints. */
    private static Runnable seekingBack() {
        EffectInstance instance = new TestPlayer(Fountain.asset(PARTICLES, Fountain::rough), false)
                .keepCheckpoints(Preview.CHECKPOINT_BUDGET)
                .instance();
        IntStream.rangeClosed(1, SECONDS).forEach(instance::seek);
        Race.requireFull(instance.particleCount(), PARTICLES);
        return () -> instance.seek(instance.time() + (instance.time() > 5 ? -1.618 : 54));
    }

    /** Alternates between two times that share no particle. */
    private static Runnable jumping(double seconds) {
        EffectInstance instance = new EffectInstance(Fountain.asset(PARTICLES));
        return () -> instance.seek(instance.time() > seconds - 1 ? seconds - 5 : seconds);
    }
}
