package dev.emberline.core.birth;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Lists;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * The events that fire a sub-emitter, and the births that they cause, merged in time order. An event whose bursts are
 * still to come waits here. A parent that carries the emitter sends a new event for each step.
 */
public final class SubEmitterEvents extends BirthCursor {
    public static final int CARRIED = 1;
    public static final int FIRST = 2;
    public static final int GIVES_VELOCITY = 4;

    /** The parent is in world space, so a teleport of the effect moves it in the space of a local child. */
    public static final int FROM_WORLD = 8;

    public static final Column<int[]> FLAGS = Column.ints("flags");

    /** For a carrier: the instants between which it moves from its position to its end position. */
    public static final Column<long[]> SINCE = Column.longs("since");

    public static final Column<long[]> UNTIL = Column.longs("until");
    public static final List<Column<float[]>> END_POSITION = Columns.numbered("endPosition", 3);
    public static final List<Column<float[]>> END_VELOCITY = Columns.numbered("endVelocity", 3);

    /** Sort keys hold the instant above this many bits of the candidate's index. */
    private static final int INDEX_BITS = 24;

    private static final int MOST_EVENTS = 1 << 20;

    public final ParticleArrays events;
    private final CompiledEmitter child;
    private final LongHeap order = new LongHeap();

    /** For each candidate birth: its id, index in its burst, burst size and event. */
    private int[] candidates = {};

    private int waiting;
    private long base;
    private boolean overflowed;
    private long spentBy;
    private final IntPredicate isSpent = this::isSpent;

    public SubEmitterEvents(CompiledEmitter child) {
        this.child = child;
        events = new ParticleArrays(Stream.of(
                        List.of(Columns.ID, Columns.EPOCH, Columns.DEATH, FLAGS, SINCE, UNTIL),
                        List.of(CompiledEmitter.ODOMETER, Columns.WIDTH, Columns.HEIGHT, Columns.ROTATION),
                        Columns.POSITION,
                        Columns.VELOCITY,
                        Columns.COLOR,
                        END_POSITION,
                        END_VELOCITY)
                .<Column<?>>flatMap(List::stream)
                .collect(Lists.immutable()));
    }

    /** Makes room for some events, and for some births in one step. */
    public void reserve(int eventCount, int births) {
        events.reserve(Math.min(MOST_EVENTS, eventCount));
        if (4 * births > candidates.length) {
            candidates = Arrays.copyOf(candidates, 4 * births);
            order.reserve(births);
        }
    }

    /** The size of its arrays. Each candidate has four ints and a sort key. */
    public long bytes() {
        return events.bytes() + (4L * Integer.BYTES + Long.BYTES) * (candidates.length / 4);
    }

    /** Forgets the events of a step that was not kept. */
    public void beginStep() {
        events.setCount(waiting);
    }

    /** Keeps the events whose bursts are still to come. */
    public void keep(long now) {
        spentBy = EmitterClock.bornBy(now);
        ParticleBatch.ofThread().compaction.removeIf(events, isSpent);
        waiting = events.count();
    }

    private boolean isSpent(int row) {
        return events.column(Columns.DEATH)[row] <= spentBy;
    }

    public boolean isWaiting() {
        return waiting > 0;
    }

    public ParticleArrays snapshot() {
        beginStep();
        return events.snapshot();
    }

    public void restore(ParticleArrays snapshot) {
        events.restore(snapshot);
        waiting = events.count();
    }

    public void clear() {
        events.clear();
        waiting = 0;
        overflowed = false;
    }

    /** Whether an event or a birth has found no room since this was last asked. */
    public boolean takeOverflow() {
        boolean was = overflowed;
        overflowed = false;
        return was;
    }

    /** Adds an event and returns its row, or −1 if there is no room. */
    public int add(int seed, long start, int flags) {
        if (events.count() == MOST_EVENTS) {
            overflowed = true;
            return -1;
        }
        int row = events.claim();
        events.column(Columns.ID)[row] = seed;
        events.column(Columns.EPOCH)[row] = start + child.births.delay;
        events.column(Columns.DEATH)[row] =
                (flags & CARRIED) != 0 ? Long.MIN_VALUE : start + child.births.delay + child.births.lastBurst;
        events.column(FLAGS)[row] = flags;
        return row;
    }

    /** Starts on the births that all events cause in an interval. */
    public void open(BirthSchedule schedule, long seed, double[] inputs, long from, long to) {
        order.clear();
        base = from - Nanos.SECOND;
        for (int row = 0; row < events.count(); row++) {
            long start = events.column(Columns.EPOCH)[row], own = Hash.combine(seed, events.column(Columns.ID)[row]);
            int flags = events.column(FLAGS)[row];
            boolean first = row >= waiting && (flags & FIRST) != 0;
            long after = first ? -child.births.delay - 2 * EmitterClock.TIE : from - start;
            if ((flags & CARRIED) == 0) {
                schedule.openOnce(own, inputs, after, to - start);
            } else {
                long until = Math.min(to, events.column(UNTIL)[row]);
                schedule.openCarried(
                        own, inputs, after, until - start, events.column(CompiledEmitter.ODOMETER)[row], speed(row));
            }
            collect(schedule, row, start);
        }
        next();
    }

    private double speed(int row) {
        double seconds = Nanos.seconds(events.column(UNTIL)[row] - events.column(SINCE)[row]);
        return seconds > 0 ? Numbers.length(moved(row, 0), moved(row, 1), moved(row, 2)) / seconds : 0;
    }

    private double moved(int row, int c) {
        return events.column(END_POSITION.get(c))[row] - events.column(Columns.POSITION.get(c))[row];
    }

    private void collect(BirthSchedule schedule, int row, long start) {
        for (; schedule.instant != Nanos.NEVER; schedule.next()) {
            int at = 4 * order.size();
            // The pool could never admit more, so listing them would only be work.
            if (order.size() == Math.min(1 << INDEX_BITS, 2 * child.births.capacity + 64)) {
                overflowed = true;
                return;
            }
            if (at == candidates.length) {
                reserve(0, 2 * order.size() + 16);
            }
            candidates[at] = schedule.id;
            candidates[at + 1] = schedule.burstIndex;
            candidates[at + 2] = schedule.burstSize;
            candidates[at + 3] = row;
            order.push(Math.max(0, start + schedule.instant - base) << INDEX_BITS | order.size());
        }
    }

    @Override
    public void next() {
        if (order.size() == 0) {
            instant = Nanos.NEVER;
            return;
        }
        long key = order.pop();
        int at = 4 * (int) (key & ((1 << INDEX_BITS) - 1));
        instant = base + (key >> INDEX_BITS);
        id = candidates[at];
        burstIndex = candidates[at + 1];
        burstSize = candidates[at + 2];
        event = candidates[at + 3];
        epoch = events.column(Columns.EPOCH)[event];
    }

    @Override
    public void skipTo(long target) {
        while (instant < target) {
            next();
        }
    }

    /** One component of where an event is at an instant. */
    public float position(int row, int c, long at) {
        return along(row, Columns.POSITION.get(c), END_POSITION.get(c), at);
    }

    /** One component of the parent's velocity at an instant. */
    public float velocity(int row, int c, long at) {
        return along(row, Columns.VELOCITY.get(c), END_VELOCITY.get(c), at);
    }

    private float along(int row, Column<float[]> start, Column<float[]> end, long at) {
        long since = events.column(SINCE)[row], length = events.column(UNTIL)[row] - since;
        double share = length > 0 ? Numbers.clamp((double) (at - since) / (double) length, 0, 1) : 1;
        return (float) Numbers.mix(events.column(start)[row], events.column(end)[row], share);
    }
}
