package dev.emberline.pool;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.param.Lists;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Compaction;
import dev.emberline.core.pool.ParticleArrays;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * Particles as parallel arrays, one for each attribute, allocated once. The first {@link #count()} elements are alive,
 * oldest first. A game drives one by hand:
 *
 * <pre>{@code
 * pool.spawn(x, y, 0, vx, vy, 0, 0.1f, 0.1f, 0xFFD27FFF);
 * pool.move(dt, -9.81f);
 * pool.fade(2 * dt);
 * pool.compact();
 * drawList.add(pool, camera, Texture.builtin("spark"), true);
 * }</pre>
 *
 * <p>No method allocates. A pool belongs to one thread.
 */
public final class ParticlePool {
    private final ParticleArrays arrays;
    private final Attribute<?>[] further;
    private final Compaction compaction = new Compaction();
    private final IntPredicate isFaded;

    /** A pool with position, velocity, size and colour, and any further attributes. */
    public ParticlePool(int capacity, Attribute<?>... further) {
        if (capacity < 0) {
            throw new IllegalArgumentException("capacity must be at least 0, but is " + capacity);
        }
        this.further = Stream.of(further)
                .filter(attribute -> !Attribute.STANDARD.contains(attribute))
                .toArray(Attribute<?>[]::new);
        arrays = new ParticleArrays(Stream.<Attribute<?>>concat(Attribute.STANDARD.stream(), Stream.of(further))
                .<Column<?>>map(attribute -> attribute.column)
                .collect(Lists.immutable()));
        arrays.reserve(capacity);
        float[] alpha = column(Attribute.ALPHA);
        isFaded = row -> !(alpha[row] > 0);
    }

    public int capacity() {
        return arrays.capacity();
    }

    public int count() {
        return arrays.count();
    }

    public void clear() {
        arrays.clear();
    }

    public boolean has(Attribute<?> attribute) {
        return arrays.has(attribute.column);
    }

    /**
     * The array of an attribute itself, to read and to write. It is the same array for the pool's whole life.
     *
     * @throws IllegalArgumentException if the pool was made without the attribute
     */
    public <A> A column(Attribute<A> attribute) {
        return arrays.column(attribute.column);
    }

    /**
     * Writes a particle at index {@link #count()}. Any further attributes start at 0.
     *
     * @param rgba 0xRRGGBBAA, with straight alpha
     * @return false, having written nothing, if the pool is full
     */
    public boolean spawn(float x, float y, float z, float vx, float vy, float vz, float width, float height, int rgba) {
        if (count() == capacity()) {
            return false;
        }
        int at = arrays.claim();
        column(Attribute.X)[at] = x;
        column(Attribute.Y)[at] = y;
        column(Attribute.Z)[at] = z;
        column(Attribute.VELOCITY_X)[at] = vx;
        column(Attribute.VELOCITY_Y)[at] = vy;
        column(Attribute.VELOCITY_Z)[at] = vz;
        column(Attribute.WIDTH)[at] = width;
        column(Attribute.HEIGHT)[at] = height;
        column(Attribute.RED)[at] = (rgba >>> 24) / 255f;
        column(Attribute.GREEN)[at] = (rgba >>> 16 & 0xFF) / 255f;
        column(Attribute.BLUE)[at] = (rgba >>> 8 & 0xFF) / 255f;
        column(Attribute.ALPHA)[at] = (rgba & 0xFF) / 255f;
        for (Attribute<?> attribute : further) {
            arrays.zero(attribute.column, at);
        }
        return true;
    }

    /**
     * Moves every particle along its parabola, exactly, so that the path does not depend on the frame rate.
     *
     * @param gravity the acceleration along Y: −9.81 pulls down
     */
    public void move(float seconds, float gravity) {
        float[] y = column(Attribute.Y), vy = column(Attribute.VELOCITY_Y);
        FloatArrays.addScaled(column(Attribute.X), column(Attribute.VELOCITY_X), seconds, count());
        FloatArrays.addScaled(column(Attribute.Z), column(Attribute.VELOCITY_Z), seconds, count());
        float gained = gravity * seconds;
        for (int i = 0; i < count(); i++) {
            y[i] += (vy[i] + 0.5f * gained) * seconds;
            vy[i] += gained;
        }
    }

    /** Lowers every particle's alpha by an amount: a rate times the frame's seconds. */
    public void fade(float amount) {
        float[] alpha = column(Attribute.ALPHA);
        FloatArrays.affine(alpha, alpha, 1, -amount, count());
    }

    /**
     * Removes the particles whose alpha is not above 0, in place, keeping the order of the others.
     *
     * @return how many were removed
     */
    public int compact() {
        int before = count();
        compaction.removeIf(arrays, isFaded);
        return before - count();
    }
}
