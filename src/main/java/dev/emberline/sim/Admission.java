package dev.emberline.sim;

import dev.emberline.math.LongHeap;
import dev.emberline.math.Nanos;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which births find room in one emitter's pool, and hands those to the {@link Nursery} in batches. */
final class Admission {

    private final Run run;
    private final Blueprint blueprint;
    private final Context context;

    Admission(Run run, Blueprint blueprint, Context context) {
        this.run = run;
        this.blueprint = blueprint;
        this.context = context;
    }

    /** The heap for this interval's deaths, or nothing if the pool always has room. */
    @Nullable
    LongHeap freshDeaths() {
        if (!blueprint.births.canFill) {
            return null;
        }
        LongHeap deaths = Nursery.ofThread().deaths;
        deaths.clear();
        deaths.reserve(Math.min(blueprint.births.capacity, 1 << 16));
        return deaths;
    }

    /**
     * Lets births in while there is room, in time order. The survivors are those that outlive the interval;
     * {@code deaths} says until when each of the others still holds its place.
     *
     * @param keepsShortLived whether the receiver also wants those that die within the interval
     */
    void admit(
            Births births,
            Batch batch,
            int survivors,
            @Nullable LongHeap deaths,
            boolean keepsShortLived,
            Consumer<Batch> receiver) {
        int[] events = Nursery.ofThread().events;
        long[] epochs = batch.column(Columns.EPOCH);
        long horizon = Clock.deadBy(run.step.to);
        int alive = survivors + (deaths == null ? 0 : deaths.size());
        batch.n = 0;
        while (births.instant != Nanos.NEVER) {
            long born = births.instant;
            if (deaths != null) {
                for (; deaths.peek() <= born + Clock.TIE; alive--) {
                    deaths.pop();
                }
                if (alive >= blueprint.births.capacity) {
                    run.drops += run.step.kept ? 1 : 0;
                    births.skipTo(Math.min(deaths.peek() - Clock.TIE, Nanos.NEVER));
                    continue;
                }
            }
            long death = stage(births, batch, keepsShortLived ? born + Clock.TIE : horizon, epochs, events);
            if (death > born + Clock.TIE) {
                alive++;
                if (deaths != null && death <= horizon) {
                    deaths.push(death);
                }
            }
            births.next();
            if (batch.n == Batch.SIZE) {
                deliver(births, batch, receiver);
            }
        }
        if (batch.n > 0) {
            deliver(births, batch, receiver);
        }
    }

    /**
     * Works out when a birth dies, and adds it to the batch if that is after {@code outlives}. One that is born and
     * dies within the interval still holds a place meanwhile, but is only worth raising if it is to be stepped.
     */
    private long stage(Births births, Batch batch, long outlives, long[] epochs, int[] events) {
        double phase = blueprint.births.phaseAt(births.instant - births.epoch);
        double lifetime = blueprint.births.lifetime.value(phase, births.id, context.inputs);
        double age = blueprint.births.ageAtBirth(phase, births.id, context.inputs);
        long death = births.instant + Nanos.of(lifetime - age);
        if (death > Math.max(outlives, births.instant + Clock.TIE)) {
            int i = batch.n++;
            batch.id[i] = births.id;
            batch.born[i] = births.instant;
            batch.death[i] = death;
            batch.lifetime[i] = (float) lifetime;
            batch.ageShift[i] = (float) age;
            batch.cycleTime[i] = (float) phase;
            batch.burstIndex[i] = births.burstIndex;
            batch.burstSize[i] = births.burstSize;
            epochs[i] = births.epoch;
            events[i] = births.event;
        }
        return death;
    }

    private void deliver(Births births, Batch batch, Consumer<Batch> receiver) {
        Nursery.ofThread().raise(batch, run);
        if (births instanceof Manual manual && manual.given) {
            manual.impose(batch, blueprint);
        }
        receiver.accept(batch);
        batch.n = 0;
    }
}
