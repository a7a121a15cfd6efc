package dev.emberline.tools.export.loop;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.SubEmitterGraph;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.UnaryOperator;

/**
 * Lowers the emission of each emitter that would overflow its pool. Which births a full pool drops depends on its whole
 * past and need never repeat, so a loop must drop none. How full a pool gets depends on lifetimes, collisions and
 * parents, so the share to keep is found by playing the loop.
 */
final class EmissionThinning {
    private static final double LEAST_SHARE = 1e-12;

    /** The search ends when the share that fits and the one that does not are within this factor. */
    private static final double CLOSE = 1.01;

    private final LoopTrial trial;
    private final SubEmitterGraph graph;
    private final List<Problem> notes;

    EmissionThinning(LoopTrial trial, SubEmitterGraph graph, List<Problem> notes) {
        this.trial = trial;
        this.graph = graph;
        this.notes = notes;
    }

    Effect thin(Effect effect) throws Loop.Impossible {
        CompiledEffect compiled = new CompiledEffect(effect, trial.length());

        Effect thinned = effect;
        for (int emitter : LoopTrial.parentsFirst(compiled)) {
            CompiledEmitter each = compiled.emitters().get(emitter);
            if (each.mayDrop()
                    && each.births.capacity > 0
                    && each.clock.speed() > 0
                    && trial.overflows(thinned, emitter)) {
                thinned = thin(thinned, emitter);
            }
        }
        return thinned;
    }

    /** A rate that follows a particle gives every parent a birth or none, so a child may have to skip parents instead, or as well. */
    private Effect thin(Effect effect, int emitter) throws Loop.Impossible {
        return fullest(emitter, share -> withFewerBirths(effect, emitter, share))
                .or(() -> fullest(emitter, share -> withFewerEvents(effect, emitter, share)))
                .or(() -> fullest(
                        emitter, share -> withFewerEvents(withFewerBirths(effect, emitter, share), emitter, share)))
                .orElseThrow(
                        () -> new Loop.Impossible(
                                pointer(emitter),
                                "the pool overflows even with one birth a loop, and a full pool does not repeat; raise this, shorten the lifetime or lengthen the loop"));
    }

    /** The effect at the largest share that fits the pool, unless that leaves no birth. */
    private Optional<Effect> fullest(int emitter, DoubleFunction<Effect> keeping) {
        double fits = LEAST_SHARE, overflows = 1;
        if (trial.overflows(keeping.apply(fits), emitter)) {
            return Optional.empty();
        }
        while (overflows > fits * CLOSE) {
            // Most pools are only a little too small, so the search starts near the top.
            double share = Math.max(Math.sqrt(fits * overflows), overflows * overflows / 2);
            if (trial.overflows(keeping.apply(share), emitter)) {
                overflows = share;
            } else {
                fits = share;
            }
        }
        Effect thinned = keeping.apply(fits);
        if (!trial.hasBirths(thinned, emitter)) {
            return Optional.empty();
        }
        notes.add(new Problem(
                pointer(emitter),
                "the pool would overflow, so births are thinned to "
                        + new BigDecimal(100 * fits).round(new MathContext(2)).toPlainString() + "%"));
        return Optional.of(thinned);
    }

    private static String pointer(int emitter) {
        return PeriodFitting.pointer(emitter, "main/maxParticles");
    }

    private Effect withFewerBirths(Effect effect, int emitter, double share) {
        Effect thinned = effect.withModules(
                emitter,
                modules -> modules.with(Modules.EMISSION, Emission.thinned(modules.get(Modules.EMISSION), share)));
        return PeriodFitting.withWholeBirths(thinned, emitter, trial.length());
    }

    private Effect withFewerEvents(Effect effect, int emitter, double share) {
        String name = effect.emitters().get(emitter).name();
        UnaryOperator<Settings<SubEmitter>> rarer =
                link -> link.get(SubEmitter.EMITTER).equals(name)
                        ? link.with(SubEmitter.PROBABILITY, link.get(SubEmitter.PROBABILITY) * share)
                        : link;
        Effect thinned = effect;
        for (int parent : graph.parentsOf(emitter)) {
            thinned = thinned.withModules(
                    parent,
                    modules -> modules.with(
                            SubEmitters.LIST,
                            modules.get(SubEmitters.LIST).stream().map(rarer).toList()));
        }
        return thinned;
    }
}
