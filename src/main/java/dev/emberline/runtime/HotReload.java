package dev.emberline.runtime;

import dev.emberline.core.math.Nanos;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Watches the origins of a world's assets. */
final class HotReload {
    private static final long INTERVAL = Nanos.SECOND / 4;

    /** A broken effect is tried again on one look in this many, since it may name files that the last good version does not watch. */
    private static final int RETRY = 4;

    private final Consumer<String> report;
    private long checkedAt = System.nanoTime() - INTERVAL;
    private long looks;

    HotReload(Consumer<String> report) {
        this.report = report;
    }

    /** This goes by real time, since a paused game must reload too. */
    boolean isDue() {
        long now = System.nanoTime();
        boolean due = now - checkedAt >= INTERVAL;
        checkedAt = due ? now : checkedAt;
        looks += due ? 1 : 0;
        return due;
    }

    /** Loads what has changed since a pool last looked, and says whether the pool has a new version. */
    boolean check(InstancePool pool) {
        EffectOrigin origin = pool.latest().origin;
        if (origin == null) {
            return false;
        }
        boolean changed = origin.version() != pool.version;
        if (!changed && (pool.failure.isEmpty() || looks % RETRY != 1)) {
            return false;
        }
        pool.version = origin.version();
        try {
            EffectAsset loaded = origin.load();
            List<String> lost = new ArrayList<>(loaded.imageProblems());
            lost.removeAll(pool.latest().imageProblems());
            if (!lost.isEmpty()) {
                throw new IOException(loaded.file + ": " + String.join("; ", lost));
            }
            pool.adopt(loaded);
            report.accept(loaded.file + ": reloaded");
            return true;
        } catch (IOException broken) {
            String failure = broken.getMessage() + "; the last good version plays on";
            if (changed || !failure.equals(pool.failure)) {
                pool.failure = failure;
                report.accept(failure);
            }
            return false;
        }
    }
}
