package dev.emberline.core.birth;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.Step;

/**
 * The births of all of a follower's copies, merged in time order. One schedule serves them all: it is opened for a copy when that
 * has a birth due, and says when its next is. So a copy costs one comparison in a frame in which it bears nothing.
 */
public final class FollowerBirths extends BirthCursor {
    /** How far ahead a copy's next birth is sought. */
    private static final long LOOK_AHEAD = Nanos.SECOND;

    private final FollowerCopies copies;
    private final BirthSchedule schedule;
    private final CompiledEmitter follower;

    /** The copies that are due, as a binary heap by instant and then by row. */
    private long[] dueAt = {};

    private int[] dueRow = {};
    private int due;

    private long seed;
    private Step step = new Step();
    private boolean stepped;

    /** The instant up to which the schedule is open for the copy in hand. */
    private long horizon;

    public FollowerBirths(FollowerCopies copies, BirthSchedule schedule, CompiledEmitter follower) {
        this.copies = copies;
        this.schedule = schedule;
        this.follower = follower;
        reserve();
    }

    private void reserve() {
        if (dueAt.length < copies.rows.capacity()) {
            dueAt = new long[copies.rows.capacity()];
            dueRow = new int[dueAt.length];
        }
    }

    /**
     * Starts on the births of a step. Go through them all, or skip them.
     *
     * @param earliest births before this instant are left out
     * @param isStepped whether the game may change the schedule, so that nothing is worked out beyond the step
     */
    public void open(long emitterSeed, Step interval, long earliest, boolean isStepped) {
        reserve();
        seed = emitterSeed;
        step = interval;
        stepped = isStepped;
        due = 0;
        event = -1;
        long[] next = copies.rows.column(FollowerCopies.NEXT);
        long last = EmitterClock.bornBy(step.to);
        for (int row = copies.firstLiving(), end = copies.rows.count(); row < end; row++) {
            if (next[row] <= last) {
                queue(row, Math.max(earliest, next[row]));
            }
        }
        settle();
    }

    @Override
    public void next() {
        schedule.next();
        settle();
    }

    @Override
    public void skipTo(long wanted) {
        // A later step may find room sooner than this one can know.
        long target = Math.min(wanted, EmitterClock.bornBy(step.to) + 1);
        if (event >= 0) {
            queue(event, target);
        }
        event = -1;
        while (due > 0 && dueAt[0] < target) {
            queue(pop(), target);
        }
        settle();
    }

    private void settle() {
        while (event < 0 || schedule.instant == Nanos.NEVER) {
            if (event >= 0) {
                queue(event, Math.min(epoch + schedule.firstWaiting(), EmitterClock.bornBy(horizon) + 1));
            }
            if (due == 0) {
                event = -1;
                instant = Nanos.NEVER;
                return;
            }
            long at = dueAt[0];
            event = pop();
            openCopy(event, at);
        }
        instant = epoch + schedule.instant;
        id = schedule.id;
        burstIndex = schedule.burstIndex;
        burstSize = schedule.burstSize;
    }

    /** Opens the schedule on those births of a copy that fall on one instant. */
    private void openCopy(int row, long at) {
        long start = copies.rows.column(Columns.BORN)[row], end = copies.rows.column(Columns.DEATH)[row];
        long own = Hash.combine(seed, copies.rows.column(Columns.ID)[row]);
        epoch = start + follower.births.delay;
        cutoff = follower.rides ? end : Nanos.NEVER;
        horizon = Math.min(lastOf(end) - EmitterClock.TIE, stepped ? step.to : Math.max(at, epoch) + LOOK_AHEAD);
        if (follower.births.distanceRate.isZero()) {
            schedule.open(own, step.inputs, at - epoch - 2 * EmitterClock.TIE, horizon - epoch, 0);
        } else {
            // Births by distance depend on where the interval starts, so it is always the whole step.
            long from = step.from > start ? step.from : start - 2 * EmitterClock.TIE;
            schedule.openCarried(
                    own,
                    step.inputs,
                    from - epoch,
                    horizon - epoch,
                    copies.rows.column(FollowerCopies.COVERED)[row],
                    copies.rows.column(FollowerCopies.SPEED)[row]);
            schedule.skipTo(at - epoch);
        }
        schedule.limitTo(at - epoch - EmitterClock.TIE);
    }

    /** Deaths come first, so a birth that ties with the end of its copy does not happen. */
    private static long lastOf(long end) {
        return end - 3 * EmitterClock.TIE;
    }

    private void queue(int row, long at) {
        boolean over = at > lastOf(copies.rows.column(Columns.DEATH)[row]);
        if (step.kept) {
            copies.rows.column(FollowerCopies.NEXT)[row] = over ? Nanos.NEVER : at;
        }
        if (over || at > EmitterClock.bornBy(step.to)) {
            return;
        }
        int place = due++;
        for (; place > 0 && isBefore(at, row, (place - 1) / 2); place = (place - 1) / 2) {
            put(place, dueAt[(place - 1) / 2], dueRow[(place - 1) / 2]);
        }
        put(place, at, row);
    }

    private int pop() {
        int first = dueRow[0], row = dueRow[--due], place = 0;
        long at = dueAt[due];
        for (int child = 1; child < due; place = child, child = 2 * child + 1) {
            child += child + 1 < due && isBefore(dueAt[child + 1], dueRow[child + 1], child) ? 1 : 0;
            if (isBefore(at, row, child)) {
                break;
            }
            put(place, dueAt[child], dueRow[child]);
        }
        put(place, at, row);
        return first;
    }

    private boolean isBefore(long at, int row, int place) {
        return at < dueAt[place] || (at == dueAt[place] && row < dueRow[place]);
    }

    private void put(int place, long at, int row) {
        dueAt[place] = at;
        dueRow[place] = row;
    }
}
