package dev.emberline.tools.export.loop;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.SubEmitterGraph;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.TextureSource;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.tools.play.StagePath;
import java.util.ArrayList;
import java.util.List;

/**
 * An effect made to repeat exactly. Births, ticks and random numbers have the loop's period, and a birth stops mattering
 * after a while, so from {@link #start} on the whole state has that period too.
 *
 * @param length the period, in nanoseconds
 * @param start a whole number of periods by which the effect is in its steady state
 * @param notes each setting that had to be changed noticeably or left out, and why
 */
public record Loop(CompiledEffect compiled, long length, long start, List<Problem> notes) {
    private static final long SHORTEST = Nanos.SECOND / 1000;
    private static final long LONGEST = Simulation.LONGEST_REPLAY / 4;

    /** Says which setting keeps an effect from repeating, and why. */
    public static final class Impossible extends Exception {
        private final transient Problem problem;

        Impossible(String pointer, String cause) {
            super(new Problem(pointer, cause).toString());
            problem = new Problem(pointer, cause);
        }

        public Problem problem() {
            return problem;
        }
    }

    /**
     * Fits an effect to a length in nanoseconds. If a pool can fill, this plays the loop several times to thin it.
     *
     * @throws java.util.concurrent.CancellationException if the monitor cancels it
     */
    public static Loop of(Effect given, long length, SeekMonitor monitor) throws Impossible {
        Effect effect = PeriodFitting.onOneClock(given);
        if (length < SHORTEST || length > LONGEST) {
            throw new Impossible(
                    "",
                    "a loop must last " + seconds(SHORTEST) + " to " + seconds(LONGEST) + ", but this one is "
                            + seconds(length));
        }
        List<Problem> notes = new ArrayList<>();
        Effect fitted = new PeriodFitting(length, notes).fit(effect);
        long start = settlingTime(new CompiledEffect(fitted, length), length);
        LoopTrial trial = new LoopTrial(length, start, monitor);
        SubEmitterGraph graph = fitted.graph();
        Effect thinned =
                new EmissionThinning(trial, graph, notes).thin(new RandomEvents(trial, graph, notes).raise(fitted));
        LastingEmitters lasting = new LastingEmitters(effect, fitted, length);
        long settled = Math.max(start, (lasting.settled() / length + 1) * length);
        Effect whole = lasting.restore(thinned, new LoopTrial(length, settled, monitor), notes);
        return new Loop(new CompiledEffect(whole, length), length, settled, List.copyOf(notes));
    }

    /** After the delay comes one period, in which a rate over distance finds its step, and then the memory. */
    private static long settlingTime(CompiledEffect compiled, long length) throws Impossible {
        long latest = 0;
        for (int i = 0; i < compiled.emitters().size(); i++) {
            CompiledEmitter each = compiled.emitters().get(i);
            if (each.source.enabled() && !each.isChild && each.clock.speed() > 0) {
                long delay = Math.max(each.clock.time(0), lastKeyAmong(compiled, i)), memory = compiled.memoryOf(i);
                long limit = each.isProcedural() ? Nanos.NEVER / 16 : 2 * LONGEST;
                if (delay + memory > limit) {
                    throw new Impossible(
                            PeriodFitting.pointer(i, delay > memory ? "main/startDelay" : "main/startLifetime"),
                            "the emitter takes more than " + seconds(limit)
                                    + " to reach a steady state, which is too long to prewarm");
                }
                latest = Math.max(latest, delay + memory);
            }
        }
        return (latest / length + 2) * length;
    }

    /** The time after which only repeating keys move an emitter and those linked to it. */
    private static long lastKeyAmong(CompiledEffect compiled, int emitter) {
        return compiled.linkedSetOf(emitter).stream()
                .mapToLong(member -> Nanos.of(compiled.emitters().get(member).group.settled))
                .max()
                .orElse(0);
    }

    static String seconds(long nanos) {
        return Numbers.text(Numbers.round(Nanos.seconds(nanos), 3)) + " s";
    }

    /** The effect as it has been fitted. */
    public Effect effect() {
        return compiled.effect();
    }

    /** A new instance on the stage's motion path. Seek it to {@link #time}. */
    public ScriptedPlayer player(TextureSource textures) {
        return player(compiled, textures);
    }

    static ScriptedPlayer player(CompiledEffect compiled, TextureSource textures) {
        return new ScriptedPlayer(new LoadedEffect(compiled, textures), false)
                .follow(StagePath.of(compiled.effect().stage()));
    }

    /** The time on the instance's clock that shows a time in the loop. */
    public long time(long intoLoop) {
        return start + Math.floorMod(intoLoop, length);
    }
}
