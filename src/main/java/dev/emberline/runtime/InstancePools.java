package dev.emberline.runtime;

import dev.emberline.core.motion.EmitterGroup;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A world's idle instances, by asset. It holds no asset, so the instances of one that the game drops go with it. Each asset keeps
 * one, or as many as have been reserved, and the spare ones beyond those share a budget.
 */
final class InstancePools {
    private static final long SPARE_BUDGET = 32L << 20;

    /** About what an emitter's objects take, beside its arrays. */
    private static final long EMITTER_BYTES = 4096;

    /** The groups that have work to do. */
    final List<EmitterGroup> due = new ArrayList<>();

    double quality = 1;

    private final Map<EffectAsset, InstancePool> pools = new WeakHashMap<>();
    private final Callbacks callbacks;
    private int knownPools;
    private long spareBytes;

    InstancePools(Callbacks callbacks) {
        this.callbacks = callbacks;
    }

    WorldPlayer take(EffectAsset asset) {
        InstancePool pool = of(asset);
        WorldPlayer player = !pool.spare.isEmpty()
                ? takeSpare(pool)
                : pool.kept.isEmpty() ? new WorldPlayer(pool, callbacks) : pool.kept.pop();
        player.reuse(asset);
        return player;
    }

    void give(WorldPlayer player) {
        InstancePool pool = player.pool;
        player.retire();
        if (pool.kept.size() < pool.reserved) {
            pool.kept.push(player);
            return;
        }
        pool.spare.push(player);
        count(pool, bytes(player));
        while (spareBytes > SPARE_BUDGET) {
            pools.values().stream()
                    .filter(any -> !any.spare.isEmpty())
                    .max(Comparator.comparingLong(any -> any.spareBytes))
                    .ifPresent(largest -> {
                        takeSpare(largest);
                        largest.groups.forEach(EmitterGroup::trim);
                    });
            sweep();
        }
    }

    void reserve(InstancePool pool, int instances) {
        pool.reserved = Math.max(pool.reserved, instances);
        pool.groups.forEach(group -> group.reserve(instances));
        while (pool.kept.size() < instances) {
            WorldPlayer player = pool.spare.isEmpty() ? new WorldPlayer(pool, callbacks) : takeSpare(pool);
            player.retire();
            pool.kept.push(player);
        }
    }

    /** Takes up a new version of a pool's effect, or a new quality. */
    void renew(InstancePool pool) {
        spareBytes -= pool.spareBytes;
        pool.prepare(quality, due);
        reserve(pool, pool.reserved);
    }

    /** Frees the pools of the assets that the game has dropped, which the map does whenever it is asked for its size. */
    void sweep() {
        if (pools.size() != knownPools) {
            knownPools = pools.size();
            spareBytes =
                    pools.values().stream().mapToLong(pool -> pool.spareBytes).sum();
        }
    }

    /** Frees every idle instance. */
    void trim() {
        spareBytes = 0;
        for (InstancePool pool : pools.values()) {
            pool.kept.clear();
            pool.spare.clear();
            pool.reserved = 1;
            pool.spareBytes = 0;
            pool.groups.forEach(EmitterGroup::trim);
        }
    }

    /** The view keeps their assets from being collected. */
    Collection<InstancePool> all() {
        return new LinkedHashMap<>(pools).values();
    }

    InstancePool of(EffectAsset asset) {
        InstancePool pool = pools.get(asset);
        if (pool == null) {
            pool = new InstancePool(asset);
            pool.prepare(quality, due);
            pools.put(asset, pool);
            knownPools++;
        }
        return pool;
    }

    /** About what the idle instances beyond those reserved take. */
    long spareBytes() {
        return spareBytes;
    }

    private WorldPlayer takeSpare(InstancePool pool) {
        WorldPlayer player = pool.spare.pop();
        count(pool, -bytes(player));
        return player;
    }

    private void count(InstancePool pool, long bytes) {
        pool.spareBytes += bytes;
        spareBytes += bytes;
    }

    static long bytes(WorldPlayer player) {
        return player.simulation.bytes() + EMITTER_BYTES * (1L + player.simulation.size());
    }
}
