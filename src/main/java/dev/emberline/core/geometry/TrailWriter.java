package dev.emberline.core.geometry;

import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.core.pool.TrailStore;

/** Finds the points of trails and ribbons. */
final class TrailWriter {
    private final StripShaper shaper;
    private final LongHeap byEvent = new LongHeap();
    private final double[] traced = new double[3 * (TrailStore.POINTS + 1)];
    private int[] siblings = {};

    TrailWriter(StripShaper shaper) {
        this.shaper = shaper;
    }

    /** A trail whose particle has died runs out from the head. */
    void addTrails(
            DrawableEmitter.Strips strips, TrailStore store, long now, boolean oldestInFront, boolean onlyLiving) {
        for (int trail = 0; trail < store.count(); trail++) {
            int slot = store.slot(oldestInFront ? store.count() - 1 - trail : trail);
            long sinceDeath = now - store.instant(slot, 0);
            if (onlyLiving && sinceDeath > 0) {
                continue;
            }

            shaper.takeLook(strips, store, slot, sinceDeath);
            for (int at = 0, end = 3 * store.trace(slot, now - store.life(slot), traced); at < end; at += 3) {
                shaper.addPoint(traced[at], traced[at + 1], traced[at + 2], 0);
            }
            shaper.flush(
                    strips,
                    store.id(slot),
                    Numbers.clamp((double) sinceDeath / (double) Math.max(1, store.life(slot)), 0, 1),
                    1,
                    1,
                    1);
        }
    }

    /** Each event of a parent has a ribbon of its own. They are drawn in the order of their seeds, which never changes. */
    void addRibbons(DrawableEmitter.Strips strips, ParticleRows pool) {
        if (siblings.length < pool.capacity()) {
            siblings = new int[pool.capacity()];
            byEvent.reserve(pool.capacity());
        }
        int[] events = pool.column(Columns.EVENT);
        int youngest = pool.end - 1;
        for (int age = 0; age < pool.count(); age++) {
            byEvent.push((long) events[youngest - age] << 32 | age);
        }
        while (byEvent.size() > 0) {
            int event = (int) (byEvent.peek() >> 32), left = 0;
            while (byEvent.size() > 0 && byEvent.peek() >> 32 == event) {
                siblings[left++] = youngest - (int) byEvent.pop();
            }
            while (left > 0) {
                left = collectRibbon(strips, pool, left);
                shaper.flush(strips, event, 0, 1, 1, 1);
            }
        }
    }

    /**
     * Takes one ribbon's points from the first {@code n} {@link #siblings}, and returns how many are left. A seed can come round
     * again at a later epoch, and a teleport breaks a ribbon.
     */
    private int collectRibbon(DrawableEmitter.Strips strips, ParticleRows pool, int n) {
        long[] epochs = pool.column(Columns.EPOCH);
        int[] jumps = pool.column(Columns.JUMPS);
        int head = siblings[0], left = 0;
        for (int sibling = 0; sibling < n; sibling++) {
            int i = siblings[sibling];
            if (epochs[i] != epochs[head] || jumps[i] != jumps[head]) {
                siblings[left++] = i;
            } else {
                shaper.takeLook(strips, shaper.count, pool, i);
                shaper.addPoint(
                        pool.column(Columns.X)[i], pool.column(Columns.Y)[i], pool.column(Columns.Z)[i], shaper.count);
            }
        }
        return left;
    }
}
