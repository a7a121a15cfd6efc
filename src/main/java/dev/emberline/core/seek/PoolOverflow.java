package dev.emberline.core.seek;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.motion.PoseTrack;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.param.Lists;
import dev.emberline.core.pool.TrailStore;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The first moment at which an emitter loses something for lack of room.
 *
 * @param ofTrails whether it is trails that are lost, and no births
 */
public record PoolOverflow(int emitter, double seconds, int limit, boolean ofTrails) {
    private static final long SLICE = Nanos.SECOND / 10;
    private static final long LONGEST = 300 * Nanos.SECOND;

    /** Particles and emitters, counted once for each slice. It holds a search to about a second. */
    private static final long MOST_WORK = 2_000_000;

    /** Plays an effect along some poses, with its own seed and inputs, until its pools are as full as they get. */
    public static List<PoolOverflow> find(CompiledEffect effect, PoseTrack poseTrack, SeekMonitor monitor) {

        List<Integer> open =
                new ArrayList<>(IntStream.range(0, effect.emitters().size())
                        .filter(i -> effect.emitters().get(i).mayDrop()
                                && effect.emitters().get(i).births.capacity > 0)
                        .boxed()
                        .collect(Lists.immutable()));
        if (open.isEmpty()) {
            return List.of();
        }
        Simulation simulation = Simulation.scripted(effect, poseTrack);
        List<PoolOverflow> found = new ArrayList<>();
        long end = Math.min(LONGEST, 2 * effect.firstRound() + SLICE), work = 0;
        for (long time = 0; time <= end && work < MOST_WORK && !open.isEmpty(); time += SLICE) {
            for (int index : List.copyOf(open)) {
                RunningEmitter emitter = simulation.emitter(index);
                if (!simulation.replay(
                                index, time, (now, target) -> emitter.drops() == 0 && monitor.proceed(now, target))
                        && emitter.drops() == 0) {
                    return found;
                }
                work += 10 + emitter.solver.count();
                if (emitter.drops() > 0) {
                    boolean ofTrails = emitter.trails().refused() > 0;
                    found.add(new PoolOverflow(
                            index,
                            Nanos.seconds(time),
                            ofTrails ? TrailStore.MOST : emitter.compiled.births.capacity,
                            ofTrails));
                    open.remove(Integer.valueOf(index));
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
