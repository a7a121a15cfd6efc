package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.LongHeap;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.Step;
import java.util.function.Consumer;

/**
 * Keeps only {@linkplain BirthRecords birth records}, and works out from them where each particle is and how it looks. Advancing
 * replays births and deaths, and moves nothing. Large emitters are shown in slices.
 */
final class ClosedFormSolver implements Solver, ParallelFor.Job {
    private final RunningEmitter emitter;
    private final CompiledEmitter compiled;
    private final BirthRecords records;
    private final Consumer<ParticleBatch> recorder;

    ClosedFormSolver(RunningEmitter emitter) {
        this.emitter = emitter;
        compiled = emitter.compiled;
        records = new BirthRecords(compiled);
        recorder = records::append;
    }

    @Override
    public void advance(long from, long to, long tick) {
        ParticleBatch batch = emitter.prepare(to, 0, true);
        Step step = emitter.step;
        LongHeap deaths = emitter.admission.freshDeaths();
        records.removeDead(batch, EmitterClock.deadBy(step.to), step.inputs, deaths);
        // Births that are already dead matter only for the places that they held in a full pool.
        long first =
                compiled.births.canFill ? step.from : Math.max(step.from, step.to - compiled.births.longestLife - 1000);
        emitter.openSchedule(first, 0);
        emitter.admission.admit(emitter.schedule, batch, records.count(), deaths, false, recorder);
        emitter.instant = step.to;
    }

    @Override
    public void show(long from, long to, long tick) {
        emitter.prepare(to, 0, false);
        emitter.shown().reserve(records.count());
        emitter.context.parallel.run(emitter.context.parallel.partsFor(records.count()), this);
        emitter.shown().setCount(records.count());
    }

    @Override
    public void run(int part, int parts) {
        ParticleBatch batch = emitter.batch();
        int start = ParallelFor.startOf(part, parts, records.count()),
                end = ParallelFor.startOf(part + 1, parts, records.count());
        // No kernel writes to what all particles share, so one fill serves every block.
        emitter.fillShared(batch, Math.min(ParticleBatch.SIZE, end - start));
        for (int offset = start; offset < end; offset += ParticleBatch.SIZE) {
            records.load(batch, offset, end);
            MotionStep.fromBirth(batch, compiled, emitter.showsVelocity);
            compiled.looks.compute(batch);
            if (compiled.needs(EmitterBuilder.Need.DRIFT)) {
                emitter.addDrift(batch);
            }
            batch.writeAll(emitter.shown(), offset);
        }
    }

    /** Gives up its particles, as they are at a time, for the integrator to carry on from. */
    void handOver(long time, SteppedSolver integrator) {
        ParticleBatch batch = emitter.prepare(time, 0, false);
        emitter.fillShared(batch, Math.min(ParticleBatch.SIZE, records.count()));
        for (int offset = 0; offset < records.count(); offset += ParticleBatch.SIZE) {
            records.load(batch, offset, records.count());
            records.loadInstants(batch, offset);
            MotionStep.fromBirth(batch, compiled, true);
            for (int c = 0; c < 3; c++) {
                batch.zero(Columns.REMAINDER.get(c));
            }
            batch.appendAll(integrator.state);
        }
        records.clear();
    }

    @Override
    public int count() {
        return records.count();
    }

    @Override
    public long bytes() {
        return records.bytes();
    }

    @Override
    public void clear() {
        records.clear();
    }

    @Override
    public ParticleArrays snapshot() {
        return records.snapshot();
    }

    @Override
    public void restore(ParticleArrays snapshot) {
        records.restore(snapshot);
    }
}
