package dev.emberline.pool;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;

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
            // With the array's type known, the JIT calls a bare memory move; with Object it checks types on every call.
            if (array instanceof float[] floats) {
                System.arraycopy(floats, from, floats, to, rows);
            } else if (array instanceof int[] ints) {
                System.arraycopy(ints, from, ints, to, rows);
            } else {
                long[] longs = (long[]) array;
                System.arraycopy(longs, from, longs, to, rows);
            }
        }
    }

    /**
     * Removes some rows of a range by moving the runs between them up, and moves the whole range up by a further {@code shift}.
     *
     * @param removed in ascending order
     */
    public static void closeUp(ParticlePool pool, int start, int end, int[] removed, int count, int shift) {
        for (int i = count, to = end, by = shift; i >= 0; i--, by++) {
            int from = i == 0 ? start : removed[i - 1] + 1;
            if (by > 0 && to > from) {
                move(pool, from, from + by, to - from);
            }
            to = from - 1;
        }
    }

    /** Makes room for some rows in all. A pool that must grow takes half as much again, so that it seldom does. */
    public static void reserve(ParticlePool pool, int rows) {
        if (rows > pool.capacity()) {
            pool.grow(Math.max(rows, pool.capacity() + pool.capacity() / 2));
        }
    }

    /** Adds a row to be written by the caller, and returns its index. */
    public static int claim(ParticlePool pool) {
        reserve(pool, pool.count + 1);
        return pool.count++;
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
        reserve(into, from.count);
        for (Attribute<?> attribute : into.attributes) {
            System.arraycopy(from.column(attribute), 0, into.column(attribute), 0, from.count);
        }
        into.count = from.count;
    }

    public static long bytes(ParticlePool pool) {
        long row = 0;
        for (Attribute<?> attribute : pool.attributes) {
            row += attribute.bytes;
        }
        return row * pool.capacity();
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
