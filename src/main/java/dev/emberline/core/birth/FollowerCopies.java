package dev.emberline.core.birth;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import java.util.List;

/**
 * The copies of a follower, one for each particle of its leader, oldest first. A copy's row is its particle's serial number less
 * that of the first row, so rows leave only from the front. Instants are on the follower's clock.
 */
public final class FollowerCopies {
    /** The next instant at which a copy may bear a particle. */
    static final Column<long[]> NEXT = Column.longs("next");

    /** How far a stepped copy has travelled by the last tick. */
    private static final Column<float[]> TRAVELLED = Column.floats("travelled");

    /** Of the present step: how far it had travelled at the start, and its speed. */
    static final Column<float[]> COVERED = Column.floats("covered"), SPEED = Column.floats("speed");

    /** With the leader's id, and the instants at which that is born and dies. */
    public final ParticleArrays rows =
            new ParticleArrays(List.of(Columns.ID, Columns.BORN, Columns.DEATH, NEXT, TRAVELLED, COVERED, SPEED));

    /** The leader's birth records, in the same rows. They stay when the leader's own are gone. */
    public final ParticleArrays records;

    private int firstSerial;

    /** The rows before this one have ended. */
    private int firstLiving;

    /** The rows from this one on belong to a step that is only shown. */
    private int kept;

    /** The state at one moment. */
    public record Snapshot(int firstSerial, ParticleArrays rows, ParticleArrays records) {
        public long bytes() {
            return rows.bytes() + records.bytes();
        }
    }

    public FollowerCopies(CompiledEmitter leader) {
        records = new ParticleArrays(leader.recorded);
        int room = leader.births.expected + leader.births.expected / 2 + 8;
        rows.reserve(room);
        records.reserve(room);
    }

    public int firstLiving() {
        return firstLiving;
    }

    public int nextSerial() {
        return firstSerial + rows.count();
    }

    /** The row of a serial number. It is negative for one that has left. */
    public int rowOf(int serial) {
        return serial - firstSerial;
    }

    /** Forgets the copies of a step that was not kept, and lets go of those that ended before an instant. */
    public void beginStep(long instant) {
        long[] ends = rows.column(Columns.DEATH);
        while (firstLiving < kept && ends[firstLiving] < instant) {
            firstLiving++;
        }
        // Sliding waits until it frees a fair share.
        if (firstLiving > kept / 4) {
            kept -= firstLiving;
            rows.move(firstLiving, 0, kept);
            records.move(firstLiving, 0, kept);
            firstSerial += firstLiving;
            firstLiving = 0;
        }
        rows.setCount(kept);
        records.setCount(kept);
    }

    /** Adds a copy for a newborn particle of the leader. */
    public void add(ParticleBatch batch, int i, long start, long end) {
        int row = rows.claim();
        batch.append(i, i + 1, records);
        rows.column(Columns.ID)[row] = batch.id[i];
        rows.column(Columns.BORN)[row] = rows.column(NEXT)[row] = start;
        rows.column(Columns.DEATH)[row] = end;
        rows.column(TRAVELLED)[row] = rows.column(COVERED)[row] = rows.column(SPEED)[row] = 0;
        kept = batch.step.kept ? row + 1 : kept;
    }

    /** Notes how far a copy moves in a step of some seconds. */
    public void travel(int row, double distance, double seconds, boolean stays) {
        rows.column(COVERED)[row] = rows.column(TRAVELLED)[row];
        rows.column(SPEED)[row] = seconds > 0 ? (float) (distance / seconds) : 0;
        rows.column(TRAVELLED)[row] += stays ? (float) distance : 0;
    }

    /** Makes each copy look at its schedule again after an instant, since the game may change that. */
    public void reschedule(long instant) {
        long[] next = rows.column(NEXT);
        for (int row = firstLiving; row < rows.count(); row++) {
            next[row] = Math.min(next[row], EmitterClock.bornBy(instant) + 1);
        }
    }

    public void clear() {
        firstLiving = kept = 0;
        beginStep(0);
    }

    public long bytes() {
        return rows.bytes() + records.bytes();
    }

    public Snapshot snapshot() {
        rows.setCount(kept);
        records.setCount(kept);
        return new Snapshot(firstSerial, rows.snapshot(), records.snapshot());
    }

    public void restore(Snapshot snapshot) {
        takeOver(snapshot);
        records.restore(snapshot.records());
    }

    /** As {@link #restore}, for a leader that is stepped from now on and may have other columns. */
    public void takeOver(Snapshot snapshot) {
        rows.restore(snapshot.rows());
        firstSerial = snapshot.firstSerial();
        firstLiving = 0;
        kept = rows.count();
        records.reserve(kept);
        records.setCount(kept);
    }
}
