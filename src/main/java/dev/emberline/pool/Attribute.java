package dev.emberline.pool;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;

/**
 * Names one array of a {@link ParticlePool}.
 *
 * @param <A> the array's type
 */
public final class Attribute<A> {
    private static final AtomicInteger SLOTS = new AtomicInteger();

    public static final Attribute<float[]> X = floats("x");
    public static final Attribute<float[]> Y = floats("y");
    public static final Attribute<float[]> Z = floats("z");
    public static final Attribute<float[]> VELOCITY_X = floats("velocityX");
    public static final Attribute<float[]> VELOCITY_Y = floats("velocityY");
    public static final Attribute<float[]> VELOCITY_Z = floats("velocityZ");
    public static final Attribute<float[]> WIDTH = floats("width");
    public static final Attribute<float[]> HEIGHT = floats("height");
    public static final Attribute<float[]> RED = floats("red");
    public static final Attribute<float[]> GREEN = floats("green");
    public static final Attribute<float[]> BLUE = floats("blue");
    public static final Attribute<float[]> ALPHA = floats("alpha");

    /** Degrees counter-clockwise. A pool has it only if asked. */
    public static final Attribute<float[]> ROTATION = floats("rotation");

    /** What {@link ParticlePool#spawn} writes, in the order of its arguments. */
    static final List<Attribute<float[]>> STANDARD =
            List.of(X, Y, Z, VELOCITY_X, VELOCITY_Y, VELOCITY_Z, WIDTH, HEIGHT, RED, GREEN, BLUE, ALPHA);

    final int slot = SLOTS.getAndIncrement();
    final int bytes;
    private final String name;
    private final Class<A> type;
    private final IntFunction<A> allocator;

    private Attribute(String name, Class<A> type, int bytes, IntFunction<A> allocator) {
        this.name = name;
        this.type = type;
        this.bytes = bytes;
        this.allocator = allocator;
    }

    /** A new attribute of your own. Create it once and keep it in a constant. */
    public static Attribute<float[]> floats(String name) {
        return new Attribute<>(name, float[].class, Float.BYTES, float[]::new);
    }

    /** As {@link #floats}. */
    public static Attribute<int[]> ints(String name) {
        return new Attribute<>(name, int[].class, Integer.BYTES, int[]::new);
    }

    /** As {@link #floats}. */
    public static Attribute<long[]> longs(String name) {
        return new Attribute<>(name, long[].class, Long.BYTES, long[]::new);
    }

    A allocate(int length) {
        return allocator.apply(length);
    }

    A cast(Object array) {
        return type.cast(array);
    }

    @Override
    public String toString() {
        return name;
    }
}
