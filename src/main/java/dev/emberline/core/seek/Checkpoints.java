package dev.emberline.core.seek;

import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.param.Lists;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies of the state of some linked emitters at intervals. When they outgrow their budget, the interval doubles. */
final class Checkpoints {
    private final NavigableMap<Long, List<RunningEmitter.Snapshot>> byTime = new TreeMap<>();
    private long budget;
    private long spacing;
    private long bytes;

    Checkpoints(long budget, long spacing) {
        this.budget = budget;
        this.spacing = spacing;
    }

    long budget() {
        return budget;
    }

    void setBudget(long bytesAllowed) {
        budget = bytesAllowed;
    }

    long spacing() {
        return spacing;
    }

    long bytes() {
        return bytes;
    }

    Map.@Nullable Entry<Long, List<RunningEmitter.Snapshot>> latest(long time) {
        return byTime.floorEntry(time);
    }

    /** Whether a time is a short replay away from a checkpoint. */
    boolean covers(long time) {
        Long before = byTime.floorKey(time);
        return time - (before == null ? 0 : before) <= 2 * spacing;
    }

    void offer(long time, RunningEmitter[] emitters) {
        Long before = byTime.floorKey(time);
        if (budget == 0 || time < 0 || (before != null && time - before < spacing)) {
            return;
        }
        List<RunningEmitter.Snapshot> snapshots =
                Stream.of(emitters).map(RunningEmitter::snapshot).collect(Lists.immutable());
        byTime.put(time, snapshots);
        bytes += bytes(snapshots);
        while (bytes > budget && byTime.size() > 1) {
            thin();
        }
        if (bytes > budget) {
            // Not even one fits, so it is not worth taking another.
            forgetAfter(-1);
            budget = 0;
        }
    }

    void forgetAfter(long time) {
        byTime.tailMap(time, false).clear();
        bytes = byTime.values().stream().mapToLong(Checkpoints::bytes).sum();
    }

    private void thin() {
        spacing *= 2;
        long kept = -spacing;
        for (Iterator<Map.Entry<Long, List<RunningEmitter.Snapshot>>> all =
                        byTime.entrySet().iterator();
                all.hasNext(); ) {
            Map.Entry<Long, List<RunningEmitter.Snapshot>> checkpoint = all.next();
            if (checkpoint.getKey() - kept < spacing) {
                bytes -= bytes(checkpoint.getValue());
                all.remove();
            } else {
                kept = checkpoint.getKey();
            }
        }
    }

    private static long bytes(List<RunningEmitter.Snapshot> snapshots) {
        return snapshots.stream().mapToLong(RunningEmitter.Snapshot::bytes).sum();
    }
}
