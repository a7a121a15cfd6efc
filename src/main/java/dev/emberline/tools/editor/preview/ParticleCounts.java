package dev.emberline.tools.editor.preview;

import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.seek.Simulation;
import dev.emberline.tools.editor.Playback;
import dev.emberline.tools.play.ScriptedPlayer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * The live count over a stretch of time, for the timeline's graph.
 *
 * @param dropped for each count, whether births were dropped since the one before
 * @param alive for each emitter's name, the counts that some of its particles are in
 */
public record ParticleCounts(Playback.Range window, List<Integer> counts, BitSet dropped, Map<String, BitSet> alive) {
    private static final int SAMPLES = 240;

    /** What to count. */
    public record Request(PreviewInput input, Playback.Range window) {}

    /** Counts, unless a newer request comes first. */
    public static Optional<ParticleCounts> measure(Request request, BooleanSupplier superseded) {
        ScriptedPlayer player = request.input().player();
        List<Integer> counts = new ArrayList<>();
        BitSet dropped = new BitSet();
        Map<String, BitSet> alive = new HashMap<>();
        long drops = 0,
                start = request.window().start(),
                length = request.window().end() - start;
        for (int i = 0; i <= SAMPLES; i++) {
            if (superseded.getAsBoolean()
                    || player.seek(start + length * i / SAMPLES, (time, target) -> !superseded.getAsBoolean())
                            != Simulation.Outcome.REACHED) {
                return Optional.empty();
            }
            long before = drops;
            drops = 0;
            for (int index = 0; index < player.simulation().size(); index++) {
                RunningEmitter running = player.simulation().emitter(index);
                drops += running.trails().refused() == 0 ? running.drops() : 0;
                alive.computeIfAbsent(running.compiled().source.name(), name -> new BitSet())
                        .set(i, running.shown().count() > 0);
            }
            dropped.set(i, drops > before && (i > 0 || start == 0));
            counts.add(player.count());
        }
        return Optional.of(new ParticleCounts(request.window(), counts, dropped, alive));
    }
}
