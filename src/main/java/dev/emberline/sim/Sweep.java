package dev.emberline.sim;

import dev.emberline.math.LongHeap;
import dev.emberline.pool.Batch;
import dev.emberline.pool.ParticlePool;
import dev.emberline.pool.Pools;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the particles that an emitter already has through one step of the integrator. Large emitters are cut into
 * slices, each of which packs its survivors at its own start; the slices are then joined in order.
 */
final class Sweep implements Crew.Job {
    private final Run run;
    private int[] ends = new int[1];
    private LongHeap[] otherDeaths = new LongHeap[0];
    private ParticlePool target;
    private @Nullable LongHeap deaths;
    private int count;

    Sweep(Run run) {
        this.run = run;
        target = run.shown();
    }

    /** Replaces the target's particles by the survivors, and notes when the others die. The target may be the state itself. */
    void step(Crew crew, ParticlePool into, @Nullable LongHeap dying) {
        target = into;
        deaths = dying;
        count = run.state.count();
        Pools.reserve(target, count);
        int parts = crew.partsFor(count);
        if (parts > ends.length) {
            ends = new int[parts];
            otherDeaths = Stream.generate(LongHeap::new).limit(parts - 1L).toArray(LongHeap[]::new);
        }
        crew.run(parts, this);
        int end = ends[0];
        for (int part = 1; part < parts; part++) {
            int start = Crew.startOf(part, parts, count);
            Pools.move(target, start, end, ends[part] - start);
            end += ends[part] - start;
            while (dying != null && otherDeaths[part - 1].size() > 0) {
                dying.push(otherDeaths[part - 1].pop());
            }
        }
        Pools.truncate(target, end);
    }

    @Override
    public void run(int part, int parts) {
        Batch batch = run.batch();
        LongHeap dying = part == 0 || deaths == null ? deaths : otherDeaths[part - 1];
        int row = Crew.startOf(part, parts, count), end = Crew.startOf(part + 1, parts, count);
        for (int offset = row; offset < end; offset += Batch.SIZE) {
            run.load(batch, offset, end);
            run.advance(batch);
            row += batch.writeSurvivors(target, row, Clock.deadBy(batch.step.to), dying);
        }
        ends[part] = row;
    }
}
