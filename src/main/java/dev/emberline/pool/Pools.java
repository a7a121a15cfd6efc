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

    /** As {@link #of}, with one array for both the width and the height. */
    public static ParticlePool ofSquares(int capacity, Collection<Attribute<?>> attributes) {
        ParticlePool pool = of(
                capacity,
                attributes.stream()
                        .filter(attribute -> !attribute.equals(Attribute.HEIGHT))
                        .toList());
        pool.alias(Attribute.HEIGHT, Attribute.WIDTH);
        return pool;
    }

    /** Moves some rows, which may overlap their new place. */
    public static void move(ParticlePool pool, int from, int to, int rows) {
        for (Object array : pool.arrays) {
            System.arraycopy(array, from, array, to, rows);
        }
    }

    /** Moves some rows, listed in descending order, up against the row {@code top}. */
    public static void stackBelow(ParticlePool pool, int[] rows, int count, int top) {
        // Where deaths are a few dozen rows apart, this is quicker than a copy for each run of survivors.
        for (Object array : pool.arrays) {
            if (array instanceof float[] floats) {
                for (int i = 0; i < count; i++) {
                    floats[top - 1 - i] = floats[rows[i]];
                }
            } else if (array instanceof int[] ints) {
                for (int i = 0; i < count; i++) {
                    ints[top - 1 - i] = ints[rows[i]];
                }
            } else {
                long[] longs = (long[]) array;
                for (int i = 0; i < count; i++) {
                    longs[top - 1 - i] = longs[rows[i]];
                }
            }
        }
    }

    /** Adds a row to be written by the caller and returns its index, or −1 if the pool is full. */
    public static int claim(ParticlePool pool) {
        return pool.count < pool.capacity() ? pool.count++ : -1;
    }

    /** Sets how many rows are in use. */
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
