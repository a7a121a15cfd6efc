package dev.emberline.tools.editor;

import dev.emberline.core.math.Nanos;
import dev.emberline.math.Vec3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Where the designer has dragged the effect, by time, so that the drag scrubs like any other path. */
public record DragPath(List<Key> keys) {
    public static final DragPath STILL = new DragPath(List.of());

    /** After a longer gap than this, the effect is taken to have stood still until just before the new key. */
    private static final long GAP = Nanos.SECOND / 10;

    /** An offset at a time. */
    public record Key(long time, Vec3 offset) {}

    /** A copy that is the same before a time, and stays at an offset from then on. */
    DragPath with(long time, Vec3 offset) {
        List<Key> kept =
                new ArrayList<>(keys.stream().filter(key -> key.time() < time).toList());
        if (time > 0 && (kept.isEmpty() || time - kept.get(kept.size() - 1).time() > GAP)) {
            long rested = Math.max(0, time - GAP / 6);
            kept.add(new Key(rested, at(rested)));
        }
        kept.add(new Key(time, offset));
        return new DragPath(List.copyOf(kept));
    }

    public Vec3 at(long time) {
        if (keys.isEmpty()) {
            return Vec3.ZERO;
        }
        int found = Collections.binarySearch(keys, new Key(time, Vec3.ZERO), Comparator.comparingLong(Key::time));
        int next = found >= 0 ? found : -found - 1;
        if (next == 0 || next == keys.size()) {
            return keys.get(Math.min(next, keys.size() - 1)).offset();
        }
        Key from = keys.get(next - 1), to = keys.get(next);
        return from.offset()
                .plus(to.offset()
                        .minus(from.offset())
                        .times((double) (time - from.time()) / (double) (to.time() - from.time())));
    }

    /** The last time up to which two paths are sure to agree, or −1. */
    public long agreesUntil(DragPath other) {
        int same = 0;
        while (same < Math.min(keys.size(), other.keys.size()) && keys.get(same).equals(other.keys.get(same))) {
            same++;
        }
        return same == 0 ? -1 : keys.get(same - 1).time();
    }
}
