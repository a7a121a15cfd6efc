package dev.emberline.pool;

import dev.emberline.math.Lanes;
import java.util.Collection;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Particles as parallel arrays, one for each attribute, allocated once. The first {@link #count()} elements are alive,
 * oldest first. Emitters keep their particles in these pools, and a game can drive one by hand:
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
    final Attribute<?>[] attributes;
    final Object[] arrays;
    int count;

    private final @Nullable Object[] bySlot;
    private int capacity;

    /** A pool with position, velocity, size and colour, and any further attributes. */
    public ParticlePool(int capacity, Attribute<?>... further) {
        this(
                capacity,
                Stream.<Attribute<?>>concat(Attribute.STANDARD.stream(), Stream.of(further))
                        .toList());
    }

    ParticlePool(int capacity, Collection<Attribute<?>> wanted) {
        if (capacity < 0) {
            throw new IllegalArgumentException("capacity must be at least 0, but is " + capacity);
        }
        this.capacity = capacity;
        attributes = wanted.stream().distinct().toArray(Attribute<?>[]::new);
        arrays = new Object[attributes.length];
        bySlot = new Object
                [wanted.stream().mapToInt(attribute -> attribute.slot + 1).max().orElse(0)];
        for (int i = 0; i < attributes.length; i++) {
            arrays[i] = bySlot[attributes[i].slot] = attributes[i].allocate(capacity);
        }
    }

    /** Lets an attribute that this pool lacks share the array of one that it has. */
    <A> void alias(Attribute<A> lacking, Attribute<A> same) {
        bySlot[lacking.slot] = column(same);
    }

    /** Replaces the arrays by longer ones. Only emitters do so, never a pool that a game has made. */
    void grow(int rows) {
        for (int i = 0; i < arrays.length; i++) {
            Object old = arrays[i];
            arrays[i] = attributes[i].allocate(rows);
            System.arraycopy(old, 0, arrays[i], 0, count);
            for (int slot = 0; slot < bySlot.length; slot++) {
                if (old.equals(bySlot[slot])) {
                    bySlot[slot] = arrays[i];
                }
            }
        }
        capacity = rows;
    }

    public int capacity() {
        return capacity;
    }

    public int count() {
        return count;
    }

    public void clear() {
        count = 0;
    }

    public boolean has(Attribute<?> attribute) {
        return attribute.slot < bySlot.length && bySlot[attribute.slot] != null;
    }

    /**
     * The array of an attribute itself, to read and to write. It is the same array for the pool's whole life.
     *
     * @throws IllegalArgumentException if the pool was made without the attribute
     */
    public <A> A column(Attribute<A> attribute) {
        Object array = attribute.slot < bySlot.length ? bySlot[attribute.slot] : null;
        if (array == null) {
            throw new IllegalArgumentException("this pool has no attribute " + attribute);
        }
        return attribute.cast(array);
    }

    /**
     * Writes a particle at index {@link #count()}. Any further attributes start at 0.
     *
     * @param rgba 0xRRGGBBAA, with straight alpha
     * @return false, having written nothing, if the pool is full
     */
    public boolean spawn(float x, float y, float z, float vx, float vy, float vz, float width, float height, int rgba) {
        if (count == capacity) {
            return false;
        }
        int at = count++;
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
        for (int i = Attribute.STANDARD.size(); i < arrays.length; i++) {
            Pools.zero(arrays[i], at, at + 1);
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
        Lanes.addScaled(column(Attribute.X), column(Attribute.VELOCITY_X), seconds, count);
        Lanes.addScaled(column(Attribute.Z), column(Attribute.VELOCITY_Z), seconds, count);
        float gained = gravity * seconds;
        for (int i = 0; i < count; i++) {
            y[i] += (vy[i] + 0.5f * gained) * seconds;
            vy[i] += gained;
        }
    }

    /** Lowers every particle's alpha by an amount: a rate times the frame's seconds. */
    public void fade(float amount) {
        float[] alpha = column(Attribute.ALPHA);
        Lanes.affine(alpha, alpha, 1, -amount, count);
    }

    /**
     * Removes the particles whose alpha is not above 0, in place, keeping the order of the others.
     *
     * @return how many were removed
     */
    public int compact() {
        int before = count;
        Batch.ofThread().compaction.removeIf(this, row -> !(column(Attribute.ALPHA)[row] > 0));
        return before - count;
    }
}
