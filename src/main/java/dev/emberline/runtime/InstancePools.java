package dev.emberline.runtime;

import dev.emberline.core.motion.EmitterGroup;
import dev.emberline.core.param.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * A world's idle instances, by asset. It holds no asset, so the instances of one that the game drops go with it. Each asset
 * keeps one, or as many as have been reserved, and the spare ones beyond those share a budget.
 */
final class InstancePools {
    private static final long SPARE_BUDGET = 32L << 20;

    /** About what an emitter's objects take, beside its arrays. */
    private static final long EMITTER_BYTES = 4096;

    private static final class Pool {
        final ArrayDeque<WorldPlayer> kept = new ArrayDeque<>();
        final ArrayDeque<WorldPlayer> spare = new ArrayDeque<>();
        int reserved = 1;
        long spareBytes;

        /** One for each emitter. They hold no image. */
        final List<EmitterGroup> groups;

        Pool(List<EmitterGroup> groups) {
            this.groups = groups;
        }
    }

    /** The groups that have work to do. */
    final List<EmitterGroup> due = new ArrayList<>();

    private final Map<EffectAsset, Pool> pools = new WeakHashMap<>();
    private final Callbacks callbacks;
    private int knownPools;
    private long spareBytes;

    InstancePools(Callbacks callbacks) {
        this.callbacks = callbacks;
    }

    WorldPlayer take(EffectAsset asset) {
        Pool pool = poolOf(asset);
        WorldPlayer player = !pool.spare.isEmpty()
                ? takeSpare(pool)
                : pool.kept.isEmpty() ? new WorldPlayer(asset, pool.groups, callbacks) : pool.kept.pop();
        player.reuse(asset);
        return player;
    }

    void give(WorldPlayer player) {
        Pool pool = poolOf(player.asset());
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

    void reserve(EffectAsset asset, int instances) {
        Pool pool = poolOf(asset);
        pool.reserved = Math.max(pool.reserved, instances);
        pool.groups.forEach(group -> group.reserve(instances));
        while (pool.kept.size() < instances) {
            WorldPlayer player =
                    pool.spare.isEmpty() ? new WorldPlayer(asset, pool.groups, callbacks) : takeSpare(pool);
            player.retire();
            pool.kept.push(player);
        }
    }

    /** Frees the pools of the assets that the game has dropped, which the map does whenever it is asked for its size. */
    void sweep() {
        if (pools.size() != knownPools) {
            knownPools = pools.size();
            spareBytes =
                    pools.values().stream().mapToLong(pool -> pool.spareBytes).sum();
        }
    }

    void clear() {
        pools.clear();
        sweep();
    }

    private Pool poolOf(EffectAsset asset) {
        Pool pool = pools.get(asset);
        if (pool == null) {
            pool = new Pool(asset.loaded.compiled.emitters().stream()
                    .map(emitter -> new EmitterGroup(emitter, due))
                    .collect(Lists.immutable()));
            pools.put(asset, pool);
            knownPools++;
        }
        return pool;
    }

    private WorldPlayer takeSpare(Pool pool) {
        WorldPlayer player = pool.spare.pop();
        count(pool, -bytes(player));
        return player;
    }

    private void count(Pool pool, long bytes) {
        pool.spareBytes += bytes;
        spareBytes += bytes;
    }

    private static long bytes(WorldPlayer player) {
        return player.simulation.bytes() + EMITTER_BYTES * (1L + player.simulation.size());
    }
}
