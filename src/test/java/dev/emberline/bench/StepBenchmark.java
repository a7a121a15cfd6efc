package dev.emberline.bench;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g3d.particles.ParticleController;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.pool.Space;
import dev.emberline.runtime.EffectInstance;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Frames of the fountain, births and deaths included, until every position, size and colour is available. */
final class StepBenchmark {
    static final int PARTICLES = 100_000;
    private static final int SECONDS = 60;

    static final List<Race> RACES = List.of(
            plain("Fountain step, 1,000", 10, 1000),
            plain("Fountain step, 100,000", 10, PARTICLES),
            plain("Fountain step, 1,000,000", 6, 1_000_000),
            new Race(
                    "Fountain in world space, 100,000, between ticks",
                    "libGDX",
                    6,
                    () -> beside(swaying(Fountain::inWorld, 1), 1, PARTICLES)),
            new Race(
                    "120 x 1,000, all visible",
                    "libGDX",
                    8,
                    () -> beside(
                            new FountainRow(FountainRow.SYSTEMS, Space.LOCAL, false, true),
                            FountainRow.SYSTEMS,
                            FountainRow.PARTICLES)),
            new Race("Seek to 60 s, 100,000", "libGDX replaying", 3000, StepBenchmark::seeking),
            new Race(
                    "Fountain with noise and a plane, 100,000",
                    "libGDX, plain",
                    1,
                    () -> beside(swaying(Fountain::rough, 1), 1, PARTICLES)),
            new Race(
                    "The same on all cores",
                    "one thread",
                    0,
                    () -> List.of(
                            swaying(Fountain::rough, Runtime.getRuntime().availableProcessors()),
                            swaying(Fountain::rough, 1))));

    private StepBenchmark() {}

    private static Race plain(String work, double goal, int particles) {
        return new Race(work, "libGDX", goal, () -> {
            RealEffectsBenchmark.warmUp();
            EffectInstance instance = filled(particles, UnaryOperator.identity());
            return beside(() -> instance.update(Fountain.FRAME), 1, particles);
        });
    }

    private static EffectInstance filled(int particles, UnaryOperator<ModuleSet> change) {
        EffectInstance instance = new EffectInstance(Fountain.asset(particles, change))
                .seek(Fountain.FILLING * Fountain.FRAME)
                .play();
        Race.requireFull(instance.particleCount(), particles);
        return instance;
    }

    /** The effect sways, and its frames are a little longer than ticks, so that they fall everywhere between them. */
    private static Runnable swaying(UnaryOperator<ModuleSet> change, int threads) {
        EffectInstance instance = filled(PARTICLES, change).setThreads(threads);
        return () -> instance.setPosition(Math.sin(instance.time()), 0, 0).update(1 / 59.3);
    }

    /** Ours, and a frame of some copies of each of libGDX's two emitters. */
    private static List<Runnable> beside(Runnable ours, int copies, int particles) {
        List<ParticleEmitter> flat = Stream.generate(() -> played2d(particles, Fountain.FILLING))
                .limit(copies)
                .toList();
        List<ParticleController> spatial = Stream.generate(() -> played3d(particles, Fountain.FILLING))
                .limit(copies)
                .toList();
        Race.requireFull(flat.stream().mapToInt(ParticleEmitter::getActiveCount).sum(), copies * particles);
        Race.requireFull(
                spatial.stream()
                        .mapToInt(controller -> controller.particles.size)
                        .sum(),
                copies * particles);
        return List.of(
                ours,
                () -> flat.forEach(emitter -> emitter.update((float) Fountain.FRAME)),
                () -> spatial.forEach(controller -> controller.update((float) Fountain.FRAME)));
    }

    /** libGDX can only play every frame on the way. */
    private static List<Runnable> seeking() {
        EffectInstance instance = new EffectInstance(Fountain.asset(PARTICLES));
        return List.of(
                () -> Race.requireFull(instance.clear().seek(SECONDS).particleCount(), PARTICLES),
                () -> Race.requireFull(played2d(PARTICLES, 60 * SECONDS).getActiveCount(), PARTICLES),
                () -> Race.requireFull(played3d(PARTICLES, 60 * SECONDS).particles.size, PARTICLES));
    }

    private static ParticleEmitter played2d(int particles, int frames) {
        ParticleEmitter emitter = Fountain.gdx2d(particles);
        IntStream.range(0, frames).forEach(frame -> emitter.update((float) Fountain.FRAME));
        return emitter;
    }

    private static ParticleController played3d(int particles, int frames) {
        ParticleController controller = GdxFountain3d.create(particles);
        IntStream.range(0, frames).forEach(frame -> controller.update((float) Fountain.FRAME));
        return controller;
    }
}
