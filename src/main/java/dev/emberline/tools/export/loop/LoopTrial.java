package dev.emberline.tools.export.loop;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.model.Effect;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.modules.Main;
import dev.emberline.tools.play.StagePath;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;

/**
 * Plays a candidate for a loop, to learn what its settings alone do not tell.
 *
 * @param length the period, in nanoseconds
 * @param start a time by which the effect is in its steady state
 */
record LoopTrial(long length, long start, SeekMonitor monitor) {
    /** The emitters, each after its parents. */
    static List<Integer> parentsFirst(CompiledEffect compiled) {
        Set<Integer> order = new LinkedHashSet<>();
        for (int emitter = 0; emitter < compiled.emitters().size(); emitter++) {
            if (!order.contains(emitter)) {
                order.addAll(compiled.linkedSetOf(emitter));
            }
        }
        return List.copyOf(order);
    }

    /** Whether an emitter has any birth. It is played with a pool of size 0, which any birth overflows. */
    boolean hasBirths(Effect effect, int emitter) {
        return overflows(effect.withModules(emitter, modules -> modules.with(Main.MAX_PARTICLES, 0)), emitter);
    }

    /** Plays an emitter and those linked to it to the end of its first steady period, or until that emitter drops something. */
    boolean overflows(Effect effect, int emitter) {
        CompiledEffect compiled = new CompiledEffect(effect, length);
        Simulation simulation = Simulation.scripted(compiled, StagePath.of(effect.stage()));
        RunningEmitter running = simulation.emitter(emitter);
        boolean arrived = simulation.replay(
                emitter, start + length, (time, target) -> running.drops() == 0 && monitor.proceed(time, target));
        if (!arrived && running.drops() == 0) {
            throw new CancellationException();
        }
        return running.drops() > 0;
    }
}
