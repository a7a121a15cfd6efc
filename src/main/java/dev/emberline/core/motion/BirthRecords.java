package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.Compaction;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import org.jspecify.annotations.Nullable;

/**
 * The birth records of an emitter's living particles, oldest first, for when their motion has a closed form.
 *
 * <p>A frame of a large emitter is bound by memory traffic, so a record holds nothing that can be worked out again, and
 * few records move. Only the oldest can die, so the survivors among those close up towards the young end, and the
 * records creep up their arrays. They slide back down when they reach the top.
 */
final class BirthRecords {
    /** The spare room is 1 in this many records, and a few. That sets how often they slide. */
    private static final int SPARE = 16;

    /** Lifetimes are stored as floats, so they can be out by this share. */
    private static final float ROUNDING = 1e-6f;

    private final CompiledEmitter compiled;
    private final ParticleArrays pool;

    /** Whether a particle can die before its lifetime is over, with the one that it rides on. */
    private final boolean cutShort;

    private long[] born = {};
    private int[] id = {};
    private float[] lifetime = {};

    /** The row of the oldest record. The pool's count is the row after the youngest. */
    private int first;

    BirthRecords(CompiledEmitter compiled) {
        this.compiled = compiled;
        pool = new ParticleArrays(compiled.recorded);
        cutShort = compiled.leader != null && compiled.rides;
        reserve(compiled.births.expected);
    }

    private void reserve(int records) {
        pool.reserve(records + records / SPARE + SPARE / 2);
        born = pool.column(Columns.BORN);
        id = pool.column(Columns.ID);
        lifetime = pool.column(Columns.LIFETIME);
    }

    int count() {
        return pool.count() - first;
    }

    long bytes() {
        return pool.bytes();
    }

    void clear() {
        pool.clear();
        first = 0;
    }

    void append(ParticleBatch batch, int from, int to) {
        if (pool.count() + to - from > pool.capacity()) {
            slideDown();
            reserve(count() + to - from);
        }
        batch.append(from, to, pool);
    }

    private void slideDown() {
        pool.move(first, 0, count());
        pool.setCount(count());
        first = 0;
    }

    /** Removes the particles that do not outlive the horizon, and notes when they die. */
    void removeDead(ParticleBatch batch, long horizon, double[] inputs, @Nullable LongHeap deaths) {
        double oldestStart = compiled.births.startAge.magnitude(inputs);
        long latest = cutShort
                ? Nanos.NEVER
                : horizon - Nanos.of(compiled.births.lifetime.min(inputs) - oldestStart) + Nanos.SECOND / 1000;
        Compaction compaction = batch.compaction;
        int gone = 0;
        for (int end = firstBornAfter(latest), start; end > first; end = start) {
            start = Math.max(first, end - ParticleBatch.SIZE);
            compaction.begin(start, end);
            for (int row = suspectFrom(start, end, horizon, oldestStart);
                    row < end;
                    row = suspectFrom(row + 1, end, horizon, oldestStart)) {
                if (dies(row, horizon, inputs, deaths)) {
                    compaction.remove(row);
                }
            }
            gone += end - start - compaction.kept();
            compaction.closeUp(pool, start + gone);
        }
        first += gone;
    }

    /** The next row that may be dead. None is older than the first, so that one's age and the lifetimes are all that is read. */
    private int suspectFrom(int from, int end, long horizon, double oldestStart) {
        if (cutShort) {
            return ParticleBatch.firstDead(pool.column(Columns.DEATH), from, end, horizon);
        }
        float[] lifetimes = lifetime;
        float age =
                from < end ? (float) ((Nanos.elapsed(horizon + 1000 - born[from]) + oldestStart) * (1 + ROUNDING)) : 0;
        int row = from;
        while (row < end && lifetimes[row] > age) {
            row++;
        }
        return row;
    }

    /** The stored lifetime settles all but the closest cases. For those, and for a full pool, the instant is worked out again. */
    private boolean dies(int row, long horizon, double[] inputs, @Nullable LongHeap deaths) {
        double lived = Nanos.seconds(horizon - born[row]);
        if (deaths == null && lived > lifetime[row] * (1 + ROUNDING)) {
            return true;
        }
        if (lived + 1e-9 < lifetime[row] * (1 - ROUNDING) && !compiled.births.startsAged && !cutShort) {
            return false;
        }
        long death = deathOf(row, inputs);
        if (deaths != null && death <= horizon) {
            deaths.push(death);
        }
        return death <= horizon;
    }

    private int firstBornAfter(long instant) {
        int low = first, high = pool.count();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (born[middle] > instant) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private long deathOf(int row, double[] inputs) {
        return compiled.leader != null
                ? pool.column(Columns.DEATH)[row]
                : compiled.births.deathOf(born[row], id[row], inputs);
    }

    /** Adds some particles from the {@code offset}-th on to a batch, each with its whole life up to an instant as its span. */
    void load(ParticleBatch batch, int offset, int rows, long now) {
        Nanos.elapsed(batch.span, batch.n, born, first + offset, now, rows);
        batch.load(pool, first + offset, rows, false);
    }

    /** After {@link #load}: adds the instants of birth and death, which only the integrator needs. */
    void loadInstants(ParticleBatch batch, int offset) {
        for (int i = 0, row = first + offset; i < batch.n; i++, row++) {
            batch.born[i] = born[row];
            batch.death[i] = deathOf(row, batch.step.inputs);
        }
    }

    ParticleArrays snapshot() {
        slideDown();
        return pool.snapshot();
    }

    void restore(ParticleArrays snapshot) {
        reserve(snapshot.count());
        pool.restore(snapshot);
        first = 0;
    }
}
