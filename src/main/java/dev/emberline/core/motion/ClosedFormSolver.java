package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.Step;
import java.util.function.Consumer;

/**
 * Keeps only {@linkplain BirthRecords birth records}, and works out from them where each particle is and how it looks. Advancing
 * replays births and deaths, and moves nothing. Large emitters are shown in slices, and small ones in a world by their
 * {@link EmitterGroup}.
 */
final class ClosedFormSolver implements Solver, ParallelFor.Job {
    /** Opening the schedule costs as much as several births, so it is opened for this long and then carried on. */
    private static final long LOOK_AHEAD = Nanos.SECOND;

    private final RunningEmitter emitter;
    private final BirthRecords records;

    private final CompiledEmitter compiled;
    private final Consumer<ParticleBatch> recorder = this::record;

    /** The instant up to which the schedule is open, and that of the first birth that waits in it. */
    private long openUntil = -Nanos.NEVER;

    private long nextBirth;

    ClosedFormSolver(RunningEmitter emitter) {
        this.emitter = emitter;
        compiled = emitter.compiled;
        records = new BirthRecords(compiled);
    }

    @Override
    public void advance(long from, long to, long tick) {
        ParticleBatch batch = emitter.batch();
        batch.n = 0;
        if (emitter.carrier instanceof LeaderCarrier copies) {
            admitCopies(to, copies, batch);
        } else {
            admit(from, to, true, batch, recorder);
        }
        record(batch);
        if (compiled.leads) {
            // Those that were born and died on the way were raised only for their followers.
            records.removeDead(batch, EmitterClock.deadBy(emitter.instant), emitter.step.inputs, null);
        }
    }

    private void admitCopies(long time, LeaderCarrier carrier, ParticleBatch batch) {
        emitter.aimStep(time, 0, true);
        Step step = emitter.step;
        LongHeap deaths = emitter.admission.freshDeaths(batch);
        records.removeDead(batch, EmitterClock.deadBy(step.to), step.inputs, deaths);
        emitter.instant = step.to;
        carrier.births.open(emitter.seed, step, earliestThatMatters(-Nanos.NEVER), false);
        emitter.admission.admit(carrier.births, batch, records.count(), deaths, compiled.leads, recorder);
    }

    /** Births that are already dead matter only for the places that they held in a full pool, and for their followers. */
    private long earliestThatMatters(long first) {
        return compiled.births.canFill || compiled.leads
                ? first
                : Math.max(first, emitter.step.to - compiled.births.longestLife - 1000);
    }

    @Override
    public void admit(long from, long time, boolean kept, ParticleBatch batch, Consumer<ParticleBatch> whenFull) {
        emitter.aimStep(time, 0, true);
        Step step = emitter.step;
        long end = Math.min(step.to, emitter.stopAt);
        boolean opens = end > openUntil, bears = opens || nextBirth <= EmitterClock.bornBy(end);
        LongHeap deaths = bears ? emitter.admission.freshDeaths(batch) : null;
        records.removeDead(batch, EmitterClock.deadBy(step.to), step.inputs, deaths);
        emitter.instant = step.to;
        if (opens) {
            long first = earliestThatMatters(step.from);
            openUntil = end + Math.min(LOOK_AHEAD, compiled.births.longestLife);
            emitter.schedule.open(emitter.seed, step.inputs, Math.min(first, emitter.stopAt), openUntil, 0);
        }
        if (bears) {
            emitter.schedule.limitTo(end);
            emitter.admission.admit(emitter.schedule, batch, records.count(), deaths, compiled.leads, whenFull);
            nextBirth = emitter.schedule.firstWaiting();
        }
    }

    private void record(ParticleBatch batch) {
        if (batch.n > 0) {
            BirthInitializer.ofThread().initialize(batch, emitter);
            records.append(batch, 0, batch.n);
            batch.n = 0;
        }
    }

    @Override
    public void show(long from, long to, long tick) {
        emitter.aimStep(to, 0, false);
        emitter.findRiddenFrames(true);
        emitter.ownShown.reserve(records.count());
        emitter.context.parallel.run(emitter.context.parallel.partsFor(records.count()), this);
        emitter.ownShown.setCount(records.count());
    }

    @Override
    public void run(int part, int parts) {
        ParticleBatch batch = emitter.batch();
        int start = ParallelFor.startOf(part, parts, records.count()),
                end = ParallelFor.startOf(part + 1, parts, records.count());
        // No kernel writes to what all particles share, so one fill serves every block.
        MotionStep.fillShared(batch, compiled, Math.min(ParticleBatch.SIZE, end - start));
        for (int offset = start; offset < end; offset += ParticleBatch.SIZE) {
            batch.n = 0;
            load(batch, offset, Math.min(ParticleBatch.SIZE, end - offset));
            move(batch);
            batch.write(0, batch.n, emitter.ownShown, offset);
        }
    }

    @Override
    public void store(ParticleBatch batch, int from, int to) {
        records.append(batch, from, to);
    }

    @Override
    public void load(ParticleBatch batch, int offset, int rows) {
        records.load(batch, offset, rows, emitter.step.to);
    }

    @Override
    public void move(ParticleBatch batch) {
        fly(batch, emitter.showsVelocity);
        compiled.looks.compute(batch);
        if (compiled.needs(EmitterBuilder.Need.DRIFT)) {
            emitter.addDrift(batch);
        }
    }

    private void fly(ParticleBatch batch, boolean wantsVelocity) {
        MotionStep.fillBirthPlace(batch, compiled);
        Carrier ridden = emitter.ridden();
        if (ridden != null) {
            if (ridden.turns || compiled.needs(EmitterBuilder.Need.ORIGIN)) {
                // The ride of the block before has changed them.
                MotionStep.fillShared(batch, compiled, batch.n);
            }
            ridden.ride(batch);
        }
        MotionStep.fromBirth(batch, compiled, wantsVelocity);
    }

    /** Gives up its particles, as they are at a time, for the integrator to carry on from. */
    void handOver(long time, SteppedSolver integrator) {
        emitter.aimStep(time, 0, false);
        emitter.findRiddenFrames(true);
        Carrier ridden = emitter.ridden();
        ParticleBatch batch = emitter.batch();
        MotionStep.fillShared(batch, compiled, Math.min(ParticleBatch.SIZE, records.count()));
        for (int offset = 0; offset < records.count(); offset += ParticleBatch.SIZE) {
            batch.n = 0;
            load(batch, offset, Math.min(ParticleBatch.SIZE, records.count() - offset));
            records.loadInstants(batch, offset);
            fly(batch, true);
            if (ridden != null) {
                ridden.present.keep(batch, ridden.presentRows(batch));
            }
            for (int c = 0; c < 3; c++) {
                batch.zero(Columns.REMAINDER.get(c));
            }
            batch.append(0, batch.n, integrator.state);
        }
        clear();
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
        closeSchedule();
    }

    /** Makes the next step open the schedule anew. */
    void closeSchedule() {
        openUntil = -Nanos.NEVER;
    }

    @Override
    public ParticleArrays snapshot() {
        return records.snapshot();
    }

    @Override
    public void restore(ParticleArrays snapshot) {
        records.restore(snapshot);
        closeSchedule();
    }
}
