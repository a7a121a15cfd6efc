package dev.emberline.core.motion;

import dev.emberline.core.birth.FollowerBirths;
import dev.emberline.core.birth.FollowerCopies;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.modules.Follow;
import java.util.Arrays;

/**
 * The particles that an emitter follows, as its carriers. A leader in closed form is worked out again from its birth records, for
 * whatever times are needed. A stepped one reports each step, and births within a step lie along its straight path.
 */
final class LeaderCarrier extends Carrier {
    private static final Column<int[]> ROWS = Column.ints("carrierRows");
    private static final Column<long[]> TIMES = Column.longs("carrierTimes");

    final FollowerCopies copies;
    final FollowerBirths births;
    private final RunningEmitter leader;
    private final LeaderFrames frames;

    /** The copies that are being worked out. It is as long as the most that have been asked for at once. */
    private int[] asked;

    LeaderCarrier(RunningEmitter emitter, RunningEmitter leader) {
        super(emitter);
        this.leader = leader;
        copies = new FollowerCopies(leader.compiled);
        births = new FollowerBirths(copies, emitter.schedule, compiled);
        frames = new LeaderFrames(emitter, leader, turns);
        asked = new int[Math.min(ParticleBatch.SIZE, Math.max(copies.rows.capacity(), compiled.births.expected))];
        if (compiled.rides || !compiled.hasClosedForm || compiled.expectsChange) {
            present.reserve(copies.rows.capacity());
        }
    }

    /** Starts a copy for each of the leader's newborn particles. */
    void add(ParticleBatch batch) {
        for (int i = 0; i < batch.n; i++) {
            batch.column(Columns.SERIAL)[i] = copies.nextSerial();
            copies.add(batch, i, onOwnClock(batch.born[i]), onOwnClock(batch.death[i]));
        }
    }

    /** Notes where a step has taken some of the leader's particles. */
    void track(ParticleBatch batch) {
        present.reserve(copies.rows.capacity());
        int[] serials = batch.column(Columns.SERIAL);
        for (int i = 0; i < batch.n; i++) {
            int row = copies.rowOf(serials[i]);
            long since = leader.compiled.clock.time(batch.spanStart(i)),
                    until = leader.compiled.clock.time(batch.spanEnd(i));
            frames.describeStart(batch, i, since, present, row);
            frames.describe(batch, i, until, present, row);
            copies.rows.column(Columns.DEATH)[row] = onOwnClock(batch.death[i]);
            copies.travel(
                    row,
                    Numbers.length(moved(row, 0), moved(row, 1), moved(row, 2)),
                    Nanos.seconds(until - since) * compiled.clock.speed(),
                    batch.step.kept);
        }
    }

    private double moved(int row, int c) {
        int at = CarrierFrames.ROW * row + c;
        return present.numbers[at + CarrierFrames.ORIGIN] - present.numbers[at + CarrierFrames.ORIGIN_BEFORE];
    }

    private long onOwnClock(long instant) {
        return compiled.clock.instant(leader.compiled.clock.time(instant));
    }

    /** The instants between which a copy plays in the present step. */
    private long since(int row) {
        return emitter.step.spanStart(copies.rows.column(Columns.BORN)[row]);
    }

    private long until(int row) {
        return emitter.step.spanEnd(
                copies.rows.column(Columns.BORN)[row], copies.rows.column(Columns.DEATH)[row]);
    }

    /** One component of a stepped copy's velocity. */
    double velocity(int row, int c) {
        return until(row) > since(row) ? moved(row, c) / Nanos.seconds(until(row) - since(row)) : 0;
    }

    @Override
    void findPresent(boolean inClosedForm) {
        present.reserve(copies.rows.capacity());
        long[] times = ParticleBatch.second().column(TIMES);
        CarrierFrames found = CarrierFrames.ofThread();
        for (int first = copies.firstLiving();
                inClosedForm && first < copies.rows.count();
                first += ParticleBatch.SIZE) {
            int n = Math.min(ParticleBatch.SIZE, copies.rows.count() - first);
            int[] rows = ask(n);
            for (int i = 0; i < n; i++) {
                rows[i] = first + i;
            }
            Arrays.fill(times, 0, n, emitter.step.time);
            evaluate(times, n, found, present, first);
        }
        present.roundOrigins(inClosedForm ? copies.rows.count() : 0);
    }

    @Override
    int[] presentRows(ParticleBatch batch) {
        int[] serials = batch.column(Columns.CARRIER), rows = batch.column(ROWS);
        for (int i = 0, n = batch.n, shift = copies.rowOf(0); i < n; i++) {
            rows[i] = Math.max(0, serials[i] + shift);
        }
        return rows;
    }

    @Override
    void limitLives(ParticleBatch batch) {
        int[] serials = batch.column(Columns.CARRIER);
        long[] ends = copies.rows.column(Columns.DEATH);
        for (int i = 0; i < batch.n; i++) {
            int row = copies.rowOf(serials[i]);
            batch.death[i] = row < 0 ? batch.born[i] : Math.min(batch.death[i], ends[row]);
        }
        MotionStep.measureSpans(batch, 0, batch.n, batch.step);
    }

    @Override
    void placeNewborn(ParticleBatch batch) {
        int first = copies.nextSerial() - copies.rows.count();
        int[] ids = copies.rows.column(Columns.ID),
                serials = batch.column(Columns.CARRIER),
                events = batch.column(Columns.EVENT);
        for (int i = 0; i < batch.n; i++) {
            serials[i] = first + batch.event[i];
            events[i] = ids[batch.event[i]];
        }
        super.placeNewborn(batch);
    }

    @Override
    void findAtBirth(ParticleBatch batch, CarrierFrames out) {
        if (!emitter.isStepped()) {
            long[] times = ParticleBatch.second().column(TIMES);
            System.arraycopy(batch.event, 0, ask(batch.n), 0, batch.n);
            for (int i = 0; i < batch.n; i++) {
                times[i] = compiled.clock.time(batch.born[i]);
            }
            evaluate(times, batch.n, out, out, 0);
            return;
        }
        for (int i = 0; i < batch.n; i++) {
            int row = batch.event[i];
            double early = Nanos.seconds(Math.max(0, until(row) - Math.max(since(row), batch.born[i])));
            out.copy(i, present, row);
            for (int c = 0; c < 3; c++) {
                out.numbers[CarrierFrames.ROW * i + CarrierFrames.ORIGIN + c] -= early * velocity(row, c);
            }
            batch.mirrored[i] = compiled.inWorld && emitter.context.pose.isMirrored() ? 1 : 0;
        }
    }

    @Override
    void findAt(ParticleArrays records, int[] rows, long[] times, int n, CarrierFrames out) {
        int[] serials = records.column(Columns.CARRIER), own = ask(n);
        for (int i = 0; i < n; i++) {
            own[i] = Math.max(0, copies.rowOf(serials[rows[i]]));
        }
        evaluate(times, n, out, out, 0);
    }

    private int[] ask(int n) {
        if (asked.length < n) {
            asked = new int[ParticleBatch.SIZE];
        }
        return asked;
    }

    /** Works out the leader's closed form for the {@link #asked} copies, each at its own time, into some rows of frames. */
    private void evaluate(long[] times, int n, CarrierFrames scratch, CarrierFrames out, int first) {
        CompiledEmitter parent = leader.compiled;
        Carrier above = parent.rides ? leader.carrier : null;
        if (above != null) {
            above.findAt(copies.records, asked, times, n, scratch);
        }
        ParticleBatch batch = ParticleBatch.second();
        batch.step = leader.step;
        MotionStep.fillShared(batch, parent, n);
        batch.gather(copies.records, asked);
        for (int i = 0; i < n; i++) {
            batch.span[i] = Math.min(batch.lifetime[i], Nanos.elapsed(parent.clock.instant(times[i]) - batch.born[i]));
        }
        MotionStep.fillBirthPlace(batch, parent);
        if (above != null) {
            scratch.applyEach(batch, parent, above.turns, false);
        }
        MotionStep.fromBirth(batch, parent, frames.aims);
        if (compiled.inherits.contains(Follow.Trait.SIZE) || compiled.inherits.contains(Follow.Trait.COLOR)) {
            parent.looks.compute(batch);
        }
        frames.describeAll(batch, times, out, first);
    }
}
