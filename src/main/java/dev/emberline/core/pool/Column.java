package dev.emberline.core.pool;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/**
 * Names one array of a {@link ParticleArrays}.
 *
 * @param <A> the array's type
 */
public final class Column<A> {
    private static final AtomicInteger SLOTS = new AtomicInteger();

    final int slot = SLOTS.getAndIncrement();
    final int bytes;
    private final String name;

    private final IntFunction<A> allocator;

    private Column(String name, int bytes, IntFunction<A> allocator) {
        this.name = name;

        this.bytes = bytes;
        this.allocator = allocator;
    }

    /** A new column, which belongs in a constant. */
    public static Column<float[]> floats(String name) {
        return new Column<>(name, Float.BYTES, float[]::new);
    }

    public static Column<int[]> ints(String name) {
        return new Column<>(name, Integer.BYTES, int[]::new);
    }

    public static Column<long[]> longs(String name) {
        return new Column<>(name, Long.BYTES, long[]::new);
    }

    A allocate(int length) {
        return allocator.apply(length);
    }

    @SuppressWarnings(
            "unchecked") // its arrays come from allocate, and the caller's own cast is cheaper than Class.cast
    A cast(Object array) {
        return (A) array;
    }

    @Override
    public String toString() {
        return name;
    }
}
