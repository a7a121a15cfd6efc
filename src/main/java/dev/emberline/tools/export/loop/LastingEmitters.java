package dev.emberline.tools.export.loop;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Problem;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.param.Lists;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Texture;
import dev.emberline.tools.play.ScriptedPlayer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Keeps in a loop the emitters that play only at the start but whose particles are still there in the steady state, such
 * as the logs under a fire. They can be kept only if their particles look the same after each period.
 */
final class LastingEmitters {
    /** What lasts longer than this is part of the steady state, so a loop must show it or be refused. */
    private static final long LONGEST_START = 60 * Nanos.SECOND;

    /** The time that long-lived particles get to come to rest. */
    private static final long SETTLING = 30 * Nanos.SECOND;

    /** A millimetre, or a quarter of a colour level. */
    private static final double UNNOTICED = 1e-3;

    private static final List<Column<float[]>> VISIBLE = Stream.of(
                    Columns.POSITION,
                    Columns.COLOR,
                    Columns.TILT,
                    List.of(Columns.WIDTH, Columns.HEIGHT, Columns.ROTATION, Columns.FRAME, Columns.INTENSITY))
            .flatMap(List::stream)
            .toList();

    private final long length;

    /** Each emitter that fitting has switched off, by index, in an effect where nothing else plays by itself. */
    private final Map<Integer, CompiledEffect> alone = new TreeMap<>();

    LastingEmitters(Effect effect, Effect fitted, long length) {
        this.length = length;
        Effect silent = fitted;
        for (int i = 0; i < effect.emitters().size(); i++) {
            if (effect.graph().parentsOf(i).isEmpty()) {
                silent = with(silent, i, effect.emitters().get(i).with(Emitter.ENABLED, false));
            }
        }
        for (int i = 0; i < effect.emitters().size(); i++) {
            if (effect.emitters().get(i).enabled() && !fitted.emitters().get(i).enabled()) {
                alone.put(
                        i, new CompiledEffect(with(silent, i, effect.emitters().get(i)), length));
            }
        }
    }

    /** The time by which all long-lived particles have been born and had time to settle. */
    long settled() {
        return alone.entrySet().stream()
                .filter(each -> each.getValue().memoryOf(each.getKey()) > LONGEST_START)
                .mapToLong(
                        each -> each.getValue().firstRound() - each.getValue().memoryOf(each.getKey()) + SETTLING)
                .max()
                .orElse(0);
    }

    /** Switches on again the emitters that repeat, and takes back the notes that say they are left out. */
    Effect restore(Effect loop, LoopTrial trial, List<Problem> notes) throws Loop.Impossible {
        Effect restored = loop;
        for (Map.Entry<Integer, CompiledEffect> each : alone.entrySet()) {
            int index = each.getKey();
            CompiledEffect compiled = each.getValue();
            long lastDeath = compiled.firstRound(), lifetime = compiled.memoryOf(index);
            boolean lasts = lastDeath - compiled.emitters().get(index).clock.time(0) > LONGEST_START;
            if (lastDeath <= trial.start() || (!lasts && lastDeath - lifetime > trial.start())) {
                continue;
            }
            double[] first = state(compiled, trial.start(), trial.monitor()),
                    next = state(compiled, trial.start() + length, trial.monitor());
            boolean repeats = first.length == next.length
                    && IntStream.range(0, first.length).allMatch(i -> Math.abs(first[i] - next[i]) < UNNOTICED);
            if (repeats && first.length > 0) {
                restored = with(restored, index, compiled.effect().emitters().get(index));
                notes.removeIf(note -> note.place().startsWith(PeriodFitting.pointer(index, "")));
            } else if (!repeats && lasts) {
                throw new Loop.Impossible(
                        PeriodFitting.pointer(index, lifetime > LONGEST_START ? "main/startLifetime" : "main/duration"),
                        "the emitter plays only once, and keeps changing for more than "
                                + Loop.seconds(LONGEST_START)
                                + "; keep its particles still, shorten this, or make the emitter repeat");
            }
        }
        return restored;
    }

    /** Every visible value of every particle at a time. */
    private static double[] state(CompiledEffect compiled, long time, SeekMonitor monitor) throws Loop.Impossible {
        ScriptedPlayer player = Loop.player(compiled, path -> Texture.builtin("missing"));
        Simulation.Outcome outcome = player.seek(time, monitor);
        if (outcome == Simulation.Outcome.CALLED_OFF) {
            throw new CancellationException();
        } else if (outcome == Simulation.Outcome.TOO_FAR) {
            throw new Loop.Impossible("", Simulation.tooFar(Nanos.seconds(time)));
        }
        double[] inputs = compiled.effect().initialInputs();
        return IntStream.range(0, player.simulation().size())
                .mapToObj(player.simulation()::emitter)
                .flatMapToDouble(emitter -> DoubleStream.concat(columns(emitter.shown()), shading(emitter, inputs)))
                .toArray();
    }

    private static DoubleStream columns(ParticleArrays shown) {
        return VISIBLE.stream()
                .filter(shown::has)
                .flatMapToDouble(column -> IntStream.range(0, shown.count()).mapToDouble(i -> shown.column(column)[i]));
    }

    private static DoubleStream shading(RunningEmitter emitter, double[] inputs) {
        ParticleArrays shown = emitter.shown();
        return emitter.compiled.shading.stream()
                .filter(use -> use.step().numbers > 0)
                .flatMapToDouble(use -> {
                    float[] numbers = new float[use.step().numbers * shown.count()];
                    use.writeAll(new ParticleRows().set(shown, 0, shown.count()), inputs, numbers, 0);
                    return IntStream.range(0, numbers.length).mapToDouble(i -> numbers[i]);
                });
    }

    private static Effect with(Effect effect, int index, Emitter emitter) {
        return effect.withEmitters(Lists.replaced(effect.emitters(), index, emitter));
    }
}
