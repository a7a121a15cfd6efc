package dev.emberline.sim;

import dev.emberline.modules.Program;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;
import dev.emberline.pool.ParticlePool;
import dev.emberline.pool.Pools;

/** Works out where the particles of a {@link Ledger} are, and how they look, by the closed form. Large emitters are cut into slices. */
final class Evaluation implements Crew.Job {
    private final Run run;
    private final Ledger ledger;
    private final Program program;

    Evaluation(Run run, Ledger ledger) {
        this.run = run;
        this.ledger = ledger;
        program = run.blueprint.program;
    }

    /** Fills the shown pool, as at the end of the emitter's step. */
    void show(Crew crew) {
        Pools.reserve(run.shown(), ledger.count());
        crew.run(crew.partsFor(ledger.count()), this);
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
            Motion.fromBirth(batch, program, run.shown().has(Attribute.VELOCITY_X));
            program.looks().dress(batch);
            run.addDrift(batch, program.needs(Program.Need.DRIFT));
            batch.writeAll(run.shown(), offset);
        }
    }

    /** Appends the particles to the integrator's pool instead, so that it can carry on from them. */
    void handOver(ParticlePool state) {
        Batch batch = run.batch();
        run.fillShared(batch, Math.min(Batch.SIZE, ledger.count()));
        for (int offset = 0; offset < ledger.count(); offset += Batch.SIZE) {
            ledger.load(batch, offset, ledger.count());
            ledger.loadInstants(batch, offset);
            Motion.fromBirth(batch, program, true);
            for (int c = 0; c < 3; c++) {
                batch.zero(Columns.REMAINDER.get(c));
            }
            batch.appendAll(state);
        }
        ledger.clear();
    }
}
