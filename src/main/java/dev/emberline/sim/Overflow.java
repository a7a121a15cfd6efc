package dev.emberline.sim;

import dev.emberline.math.Nanos;
import dev.emberline.math.Numbers;
import dev.emberline.model.Effect;
import dev.emberline.pool.TrailStore;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The first moment at which an emitter loses something for lack of room.
 *
 * @param ofTrails whether it is trails that are lost, and no births
 */
public record Overflow(int emitter, double seconds, int limit, boolean ofTrails) {
    private static final long SLICE = Nanos.SECOND / 10;
    private static final long LONGEST = 300 * Nanos.SECOND;

    /** Particles and emitters, counted once for each slice. It holds a search to about a second. */
    private static final long MOST_WORK = 2_000_000;

    /** Plays an effect along a course, with its own seed and inputs, until its pools are as full as they get. */
    public static List<Overflow> find(CompiledEffect effect, Course course, Watcher watcher) {
        
        List<Integer> open =
                new ArrayList<>(IntStream.range(0, effect.blueprints().size())
                        .filter(i -> effect.blueprints().get(i).mayDrop()
                                && effect.blueprints().get(i).births.capacity > 0)
                        .boxed()
                        .toList());
        if (open.isEmpty()) {
            return List.of();
        }
        Simulation simulation = Simulation.scripted(effect, course);
        List<Overflow> found = new ArrayList<>();
        long end = Math.min(LONGEST, 2 * effect.firstRound() + SLICE), work = 0;
        for (long time = 0; time <= end && work < MOST_WORK && !open.isEmpty(); time += SLICE) {
            for (int emitter : List.copyOf(open)) {
                Run run = simulation.run(emitter);
                if (!simulation.replay(emitter, time, (now, target) -> run.drops() == 0 && watcher.proceed(now, target))
                        && run.drops() == 0) {
                    return found;
                }
                work += 10 + run.solver.count();
                if (run.drops() > 0) {
                    boolean ofTrails = run.trails().refused() > 0;
                    found.add(new Overflow(
                            emitter,
                            Nanos.seconds(time),
                            ofTrails ? TrailStore.MOST : run.blueprint.births.capacity,
                            ofTrails));
                    open.remove(Integer.valueOf(emitter));
                }
            }
        }
        return found;
    }

    /** A JSON Pointer to the setting. */
    public String path() {
        return "/emitters/" + emitter + (ofTrails ? "/trails" : "/main/maxParticles");
    }

    public String message() {
        return (ofTrails ? "some particles get no trail" : "births are dropped")
                + (seconds == 0 ? " from the start" : " by " + Numbers.text(seconds) + " s") + ", since " + limit
                + (ofTrails
                        ? " trails are the most that an emitter has"
                        : " particles are alive; raise Max particles, or emit less");
    }
}
