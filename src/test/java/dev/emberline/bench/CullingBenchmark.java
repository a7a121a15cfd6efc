package dev.emberline.bench;

import dev.emberline.pool.Space;
import java.util.List;

/** One frame of 120 fountains of 1,000 particles, seen and unseen. */
final class CullingBenchmark {
    static final List<Race> RACES = List.of(
            new Race(
                    "120 x 1,000 off screen, procedural",
                    "always simulated",
                    0,
                    () -> List.of(unseen(Space.LOCAL, false), unseen(Space.WORLD, false))),
            new Race(
                    "The same always simulated, in a culling group",
                    "without one",
                    0,
                    () -> List.of(unseen(Space.WORLD, true), unseen(Space.WORLD, false))),
            new Race("Waking the 120 after an hour", "a visible frame", 0, () -> List.of(waking(), visible(1))),
            new Race(
                    "10,000 asleep",
                    "120 visible",
                    0,
                    () -> List.of(new FountainRow(10_000, Space.LOCAL, false, false), visible(1))),
            new Race(
                    "120 visible, on all cores",
                    "one thread",
                    0,
                    () -> List.of(visible(Runtime.getRuntime().availableProcessors()), visible(1))));

    private CullingBenchmark() {}

    private static FountainRow unseen(Space space, boolean spheres) {
        return new FountainRow(FountainRow.SYSTEMS, space, spheres, false);
    }

    private static FountainRow visible(int threads) {
        FountainRow level = new FountainRow(FountainRow.SYSTEMS, Space.LOCAL, false, true);
        level.world.setThreads(threads);
        return level;
    }

    /** An hour unseen, and then the frame in which they are seen again. */
    private static Runnable waking() {
        FountainRow level = unseen(Space.LOCAL, false);
        return () -> {
            level.look(false);
            level.world.update(3600);
            level.look(true);
            level.run();
        };
    }
}
