package dev.emberline.core.pool;

import dev.emberline.core.math.Numbers;
import java.util.Arrays;

/**
 * The trails of one emitter. A trail has a slot, a ring of laid points and a head that follows its particle. It outlives the
 * particle until its last point has expired.
 *
 * <p>Rings are too large to stay in the cache. So all that a step reads, the newest point included, lies apart from them with
 * the heads, and a ring is filled downwards, for drawing to read it upwards.
 */
public final class TrailStore {
    /** The most trails. Further particles have none. */
    public static final int MOST = 1 << 16;

    /** The most points in one trail. */
    public static final int POINTS = 48;

    /** What the head keeps: x, y, z, width, red, green, blue, alpha, the glow's intensity and additive amount, age and lifetime. */
    public static final int HEAD = 12;

    /** A slot's floats are its head, and then its newest point. */
    private static final int FLOATS = HEAD + 3;

    // A slot's longs.
    private static final int HEAD_INSTANT = 0, NEWEST_INSTANT = 1, LIFE = 2, LAID = 3, ID = 4, LONGS = 5;

    private float[] floats = {};
    private long[] longs = {};

    /** The rings. */
    private float[] places = {};

    private long[] instants = {};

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
            places = Arrays.copyOf(places, capacity * 3 * POINTS);
            instants = Arrays.copyOf(instants, capacity * POINTS);
            slots = Arrays.copyOf(slots, capacity);
            for (int slot = old; slot < capacity; slot++) {
                slots[slot] = slot;
            }
        }
    }

    /** The size of its arrays. */
    public long bytes() {
        return 4L * (floats.length + places.length + slots.length) + 8L * (longs.length + instants.length);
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

    /** Adds a point at one particle's position. */
    public void lay(int slot, long instant, float[][] position, int i) {
        longs[slot * LONGS + LAID]++;
        int at = ring(slot, 1);
        for (int c = 0; c < 3; c++) {
            places[3 * at + c] = floats[slot * FLOATS + HEAD + c] = position[c][i];
        }
        instants[at] = longs[slot * LONGS + NEWEST_INSTANT] = instant;
    }

    /** Whether the head has gone some way from the newest point, and long enough ago that the trail cannot outgrow its ring. */
    public boolean isDue(int slot, double spacing) {
        int head = slot * FLOATS, newest = head + HEAD;
        return instant(slot, 0) - longs[slot * LONGS + NEWEST_INSTANT] > life(slot) / (POINTS - 2)
                && Numbers.length(
                                floats[head] - floats[newest],
                                floats[head + 1] - floats[newest + 1],
                                floats[head + 2] - floats[newest + 2])
                        >= spacing;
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
        return point == 0 ? longs[slot * LONGS + HEAD_INSTANT] : instants[ring(slot, point)];
    }

    /** One coordinate of a point, or for the head any of its {@link #HEAD} values. */
    public float value(int slot, int point, int component) {
        return point == 0 ? floats[slot * FLOATS + component] : places[3 * ring(slot, point) + component];
    }

    private int ring(int slot, int point) {
        return (slot + 1) * POINTS - 1 - ((int) longs[slot * LONGS + LAID] - point) % POINTS;
    }

    /**
     * Writes x, y and z of a trail's points, from its head back to exactly where it was at an instant, and returns how many
     * there are.
     */
    public int trace(int slot, long oldest, double[] out) {
        long later = instant(slot, 0);
        if (later < oldest) {
            return 0;
        }
        for (int c = 0; c < 3; c++) {
            out[c] = floats[slot * FLOATS + c];
        }
        int end = points(slot), at = ring(slot, 1);
        for (int point = 1; point < end; point++) {
            long instant = instants[at];
            out[3 * point] = places[3 * at];
            out[3 * point + 1] = places[3 * at + 1];
            out[3 * point + 2] = places[3 * at + 2];
            if (instant < oldest) {
                double share = (double) (oldest - instant) / (double) (later - instant);
                for (int c = 3 * point; c < 3 * point + 3; c++) {
                    out[c] = Numbers.mix(out[c], out[c - 3], share);
                }
                return point + 1;
            }
            later = instant;
            at = at + 1 == (slot + 1) * POINTS ? slot * POINTS : at + 1;
        }
        return end;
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

    private static void copy(TrailStore from, int source, TrailStore to, int target) {
        System.arraycopy(from.floats, source * FLOATS, to.floats, target * FLOATS, FLOATS);
        System.arraycopy(from.longs, source * LONGS, to.longs, target * LONGS, LONGS);
        System.arraycopy(from.places, source * 3 * POINTS, to.places, target * 3 * POINTS, 3 * POINTS);
        System.arraycopy(from.instants, source * POINTS, to.instants, target * POINTS, POINTS);
    }
}
