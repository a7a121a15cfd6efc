package dev.emberline.sim;

import dev.emberline.math.LongHeap;
import dev.emberline.modules.Program;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;
import dev.emberline.pool.ParticlePool;
import dev.emberline.pool.Pools;
import dev.emberline.pool.Step;
import java.util.function.Consumer;

/**
 * Keeps only {@linkplain Ledger birth records}, and works out from them where each particle is and how it looks. Advancing
 * replays births and deaths, and moves nothing. Large emitters are shown in slices.
 */
final class ClosedForm implements Solver, Crew.Job {
    private final Run run;
    private final Blueprint blueprint;
    private final Ledger ledger;
    private final Consumer<Batch> recorder;

    ClosedForm(Run run) {
        this.run = run;
        blueprint = run.blueprint;
        ledger = new Ledger(blueprint);
        recorder = ledger::append;
    }

    @Override
    public void advance(long from, long to, long tick) {
        Batch batch = run.prepare(to, 0, true);
        Step step = run.step;
        LongHeap deaths = run.admission.freshDeaths();
        ledger.removeDead(batch, Clock.deadBy(step.to), step.inputs, deaths);
        // Births that are already dead matter only for the places that they held in a full pool.
        long first = blueprint.births.canFill
                ? step.from
                : Math.max(step.from, step.to - blueprint.births.longestLife - 1000);
        run.openSchedule(first, 0);
        run.admission.admit(run.schedule, batch, ledger.count(), deaths, false, recorder);
        run.instant = step.to;
    }

    @Override
    public void show(long from, long to, long tick) {
        run.prepare(to, 0, false);
        Pools.reserve(run.shown(), ledger.count());
        run.context.crew.run(run.context.crew.partsFor(ledger.count()), this);
        Pools.truncate(run.shown(), ledger.count());
    }

    @Override
    public void run(int part, int parts) {
        Batch batch = run.batch();
        int start = Crew.startOf(part, parts, ledger.count()), end = Crew.startOf(part + 1, parts, ledger.count());
        // No kernel writes to what all particles share, so one fill serves every block.
        run.fillShared(batch, Math.min(Batch.SIZE, end - start));
        for (int offset = start; offset < end; offset += Batch.SIZE) {
            ledger.load(batch, offset, end);
            Motion.fromBirth(batch, blueprint, run.showsVelocity);
            blueprint.looks.compute(batch);
            if (blueprint.needs(Program.Need.DRIFT)) {
                run.addDrift(batch);
            }
            batch.writeAll(run.shown(), offset);
        }
    }

    /** Gives up its particles, as they are at a time, for the integrator to carry on from. */
    void handOver(long time, Integrator integrator) {
        Batch batch = run.prepare(time, 0, false);
        run.fillShared(batch, Math.min(Batch.SIZE, ledger.count()));
        for (int offset = 0; offset < ledger.count(); offset += Batch.SIZE) {
            ledger.load(batch, offset, ledger.count());
            ledger.loadInstants(batch, offset);
            Motion.fromBirth(batch, blueprint, true);
            for (int c = 0; c < 3; c++) {
                batch.zero(Columns.REMAINDER.get(c));
            }
            batch.appendAll(integrator.state);
        }
        ledger.clear();
    }

    @Override
    public int count() {
        return ledger.count();
    }

    @Override
    public long bytes() {
        return ledger.bytes();
    }

    @Override
    public void clear() {
        ledger.clear();
    }

    @Override
    public ParticlePool snapshot() {
        return ledger.snapshot();
    }

    @Override
    public void restore(ParticlePool snapshot) {
        ledger.restore(snapshot);
    }
}
