package dev.emberline.core.pool;

import java.util.Arrays;

/**
 * The trails of one emitter. A trail has a slot, a ring of laid points and a head that follows its
 * particle. It outlives the particle until its last point has expired.
 */
public final class TrailStore {
    /** The most trails. Further particles have none. */
    public static final int MOST = 1 << 16;

    /** The most points in one trail. */
    public static final int POINTS = 48;

    /** What the head keeps: x, y, z, width, red, green, blue, alpha, the glow's intensity and additive amount, age and lifetime. */
    public static final int HEAD = 12;

    private static final int FLOATS = HEAD + 3 * POINTS;

    // A slot's longs are the instants of its points, then these.
    private static final int HEAD_INSTANT = POINTS;
    private static final int LIFE = POINTS + 1;
    private static final int LAID = POINTS + 2;
    private static final int ID = POINTS + 3;
    private static final int LONGS = POINTS + 4;

    private float[] floats = {};
    private long[] longs = {};

    /** Every slot: those in use first, oldest first, and then the free ones. */
    private int[] slots = {};

    private int count;
    private long refused;

    /** The trails in use at one moment. */
    public static final class Snapshot {
        private final TrailStore packed;
        private final int[] slots;

        private Snapshot(TrailStore packed, int[] slots) {
            this.packed = packed;
            this.slots = slots;
        }

        public long bytes() {
            return packed.bytes() + 4L * slots.length;
        }
    }

    /** Makes room for some trails in all, up to {@link #MOST}. */
    public void reserve(int trails) {
        int old = slots.length, capacity = Math.min(MOST, trails);
        if (capacity > old) {
            floats = Arrays.copyOf(floats, capacity * FLOATS);
            longs = Arrays.copyOf(longs, capacity * LONGS);
            slots = Arrays.copyOf(slots, capacity);
            for (int slot = old; slot < capacity; slot++) {
                slots[slot] = slot;
            }
        }
    }

    /** The size of its arrays. */
    public long bytes() {
        return 4L * floats.length + 8L * longs.length + 4L * slots.length;
    }

    public int count() {
        return count;
    }

    /** How many particles ever went without a trail for lack of a slot. */
    public long refused() {
        return refused;
    }

    /** The slot of a trail, counting from the oldest. */
    public int slot(int trail) {
        return slots[trail];
    }

    public void clear() {
        count = 0;
    }

    /** Starts a trail whose points last {@code life} nanoseconds. Returns its slot, or −1 if there is none. */
    public int open(int id, long life) {
        if (count == MOST) {
            refused++;
            return -1;
        }
        if (count == slots.length) {
            reserve(count + count / 2 + 1);
        }
        int slot = slots[count++];
        longs[slot * LONGS + LIFE] = life;
        longs[slot * LONGS + LAID] = 0;
        longs[slot * LONGS + ID] = id;
        return slot;
    }

    public void lay(int slot, long instant, float x, float y, float z) {
        int point = (int) (longs[slot * LONGS + LAID]++ % POINTS);
        int at = slot * FLOATS + HEAD + 3 * point;
        floats[at] = x;
        floats[at + 1] = y;
        floats[at + 2] = z;
        longs[slot * LONGS + point] = instant;
    }

    /** Moves a trail's head to its particle. */
    public void follow(int slot, ParticleBatch batch, int i) {
        int at = slot * FLOATS;
        for (int c = 0; c < 3; c++) {
            floats[at + c] = batch.position[c][i];
        }
        floats[at + 3] = batch.width[i];
        for (int c = 0; c < 4; c++) {
            floats[at + 4 + c] = batch.color[c][i];
        }
        floats[at + 8] = batch.column(Columns.INTENSITY)[i];
        floats[at + 9] = batch.column(Columns.ADDITIVE)[i];
        floats[at + 10] = batch.age[i];
        floats[at + 11] = batch.lifetime[i];
        longs[slot * LONGS + HEAD_INSTANT] = batch.spanEnd(i);
    }

    /** Frees the trails whose head has expired, keeping the order of the others. */
    public void expire(long now) {
        int kept = 0;
        for (int trail = 0; trail < count; trail++) {
            int slot = slots[trail];
            if (instant(slot, 0) + life(slot) >= now) {
                slots[trail] = slots[kept];
                slots[kept++] = slot;
            }
        }
        count = kept;
    }

    public int id(int slot) {
        return (int) longs[slot * LONGS + ID];
    }

    public long life(int slot) {
        return longs[slot * LONGS + LIFE];
    }

    /** How many points a trail has, with its head as point 0 and the oldest last. */
    public int points(int slot) {
        return 1 + (int) Math.min(POINTS, longs[slot * LONGS + LAID]);
    }

    public long instant(int slot, int point) {
        return longs[slot * LONGS + (point == 0 ? HEAD_INSTANT : ring(slot, point))];
    }

    /** One coordinate of a point, or for the head any of its {@link #HEAD} values. */
    public float value(int slot, int point, int component) {
        return floats[slot * FLOATS + (point == 0 ? 0 : HEAD + 3 * ring(slot, point)) + component];
    }

    private int ring(int slot, int point) {
        return ((int) longs[slot * LONGS + LAID] - point) % POINTS;
    }

    public Snapshot snapshot() {
        TrailStore packed = new TrailStore();
        packed.reserve(count);
        packed.count = count;
        for (int trail = 0; trail < count; trail++) {
            copy(this, slots[trail], packed, trail);
        }
        return new Snapshot(packed, slots.clone());
    }

    public void restore(Snapshot snapshot) {
        clear();
        reserve(snapshot.slots.length);
        Arrays.setAll(slots, i -> i < snapshot.slots.length ? snapshot.slots[i] : i);
        while (count < snapshot.packed.count) {
            copy(snapshot.packed, count, this, slots[count]);
            count++;
        }
    }

    private static void copy(TrailStore from, int fromSlot, TrailStore to, int toSlot) {
        System.arraycopy(from.floats, fromSlot * FLOATS, to.floats, toSlot * FLOATS, FLOATS);
        System.arraycopy(from.longs, fromSlot * LONGS, to.longs, toSlot * LONGS, LONGS);
    }
}
