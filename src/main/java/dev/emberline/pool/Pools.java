package dev.emberline.pool;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What emitters do with whole {@link ParticlePool}s, beyond the pool's own API. */
public final class Pools {
    private Pools() {}

    /** A pool with just these attributes. */
    public static ParticlePool of(int capacity, Collection<Attribute<?>> attributes) {
        return new ParticlePool(capacity, attributes);
    }

    /** Adds a row to be written by the caller and returns its index, or −1 if the pool is full. */
    public static int claim(ParticlePool pool) {
        return pool.count < pool.capacity() ? pool.count++ : -1;
    }

    /** Drops the rows from {@code count} on. */
    public static void truncate(ParticlePool pool, int count) {
        pool.count = count;
    }

    /** A copy that is just large enough. */
    public static ParticlePool snapshot(ParticlePool pool) {
        ParticlePool copy = new ParticlePool(pool.count, List.of(pool.attributes));
        copy(pool, copy);
        return copy;
    }

    /** Replaces the contents of a pool by those of one with the same attributes. */
    public static void copy(ParticlePool from, ParticlePool into) {
        for (Attribute<?> attribute : into.attributes) {
            System.arraycopy(from.column(attribute), 0, into.column(attribute), 0, from.count);
        }
        into.count = from.count;
    }

    public static long bytes(ParticlePool pool) {
        return (long) pool.capacity()
                * Stream.of(pool.attributes)
                        .mapToInt(attribute -> attribute.bytes)
                        .sum();
    }

    static void zero(Object array, int from, int to) {
        if (array instanceof float[] floats) {
            Arrays.fill(floats, from, to, 0);
        } else if (array instanceof int[] ints) {
            Arrays.fill(ints, from, to, 0);
        } else {
            Arrays.fill((long[]) array, from, to, 0);
        }
    }
}
