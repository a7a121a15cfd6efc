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
            copy(array, from, array, to, rows);
        }
    }

    /** With the arrays' type known, the JIT calls a bare memory move; with Object it checks their types on every call. */
    static void copy(Object source, int from, Object target, int to, int rows) {
        if (source instanceof float[] floats) {
            System.arraycopy(floats, from, (float[]) target, to, rows);
        } else if (source instanceof int[] ints) {
            System.arraycopy(ints, from, (int[]) target, to, rows);
        } else {
            System.arraycopy((long[]) source, from, (long[]) target, to, rows);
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
