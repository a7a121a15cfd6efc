package dev.emberline.core.math;

import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import java.util.Comparator;
import java.util.List;

/** Three numbers that keys lead through time. They hold beyond the first key and the last. */
public final class KeyedVector {
    /** The way from one key to the next. */
    public enum Ease {
        LINEAR,
        SMOOTH,
        STEP
    }

    /** A value at a time in seconds. */
    public record Key(double time, Vec3 value, Ease ease) {}

    private final Key[] keys;

    /** The least and the most of each number. No ease overshoots, so those are among the keys. */
    final Bounds range = new Bounds();

    /** There must be a key. Those at one time keep their order. */
    public KeyedVector(List<Key> unordered) {
        keys = unordered.stream().sorted(Comparator.comparingDouble(Key::time)).toArray(Key[]::new);
        for (Key key : keys) {
            range.include(key.value().x(), key.value().y(), key.value().z(), 0);
        }
    }

    boolean varies() {
        return range.size(0) > 0 || range.size(1) > 0 || range.size(2) > 0;
    }

    double get(int component, double time) {
        int low = 0, high = keys.length;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (keys[middle].time() <= time + PosePath.TIE) {
                low = middle;
            } else {
                high = middle;
            }
        }
        Key key = keys[low];
        if (high == keys.length || time <= key.time() || key.ease() == Ease.STEP) {
            return key.value().get(component);
        }
        double share = (time - key.time()) / (keys[high].time() - key.time());
        return Numbers.mix(
                key.value().get(component),
                keys[high].value().get(component),
                key.ease() == Ease.SMOOTH ? share * share * (3 - 2 * share) : share);
    }
}
