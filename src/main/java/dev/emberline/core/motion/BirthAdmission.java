package dev.emberline.core.motion;

import dev.emberline.core.birth.BirthCursor;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleBatch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which births find room in one emitter's pool, and adds those to a batch. */
final class BirthAdmission {

    private final RunningEmitter emitter;
    private final CompiledEmitter compiled;
    private final InstanceContext context;

    BirthAdmission(RunningEmitter emitter, CompiledEmitter compiled, InstanceContext context) {
        this.emitter = emitter;
        this.compiled = compiled;
        this.context = context;
    }

    /** The heap for this interval's deaths, or nothing if the pool always has room. */
    @Nullable
    LongHeap freshDeaths(ParticleBatch batch) {
        if (!compiled.births.canFill) {
            return null;
        }
        batch.deaths.clear();
        batch.deaths.reserve(Math.min(compiled.births.capacity, 1 << 16));
        return batch.deaths;
    }

    /**
     * Lets births in while there is room, in time order. The survivors are those that outlive the interval;
     * {@code deaths} says until when each of the others still holds its place.
     *
     * @param keepsShortLived whether the batch also gets those that die within the interval
     * @param whenFull empties the batch. What is in it at the end is left to the caller.
     */
    void admit(
            BirthCursor births,
            ParticleBatch batch,
            int survivors,
            @Nullable LongHeap deaths,
            boolean keepsShortLived,
            Consumer<ParticleBatch> whenFull) {
        if (context.withholdsBirths && births.equals(emitter.schedule)) {
            births.skipTo(Nanos.NEVER);
            return;
        }
        long[] epochs = batch.column(Columns.EPOCH);
        long horizon = EmitterClock.deadBy(emitter.step.to);
        int alive = survivors + (deaths == null ? 0 : deaths.size());
        while (births.instant != Nanos.NEVER) {
            long born = births.instant;
            if (deaths != null) {
                for (; deaths.peek() <= born + EmitterClock.TIE; alive--) {
                    deaths.pop();
                }
                if (alive >= compiled.births.capacity) {
                    emitter.drops += emitter.step.kept ? 1 : 0;
                    births.skipTo(Math.min(deaths.peek() - EmitterClock.TIE, Nanos.NEVER));
                    continue;
                }
            }
            long death = stage(births, batch, keepsShortLived ? born + EmitterClock.TIE : horizon, epochs);
            if (death > born + EmitterClock.TIE) {
                alive++;
                if (deaths != null && death <= horizon) {
                    deaths.push(death);
                }
            }
            births.next();
            if (batch.n == ParticleBatch.SIZE) {
                whenFull.accept(batch);
            }
        }
    }

    /**
     * Works out when a birth dies, and adds it to the batch if that is after {@code outlives}. One that is born and
     * dies within the interval still holds a place meanwhile, but is only worth raising if it is to be stepped.
     */
    private long stage(BirthCursor births, ParticleBatch batch, long outlives, long[] epochs) {
        double phase = compiled.births.phaseAt(births.instant - births.epoch);
        double lifetime = compiled.births.lifetime.value(phase, births.id, context.inputs);
        double age = compiled.births.ageAtBirth(phase, births.id, context.inputs);
        long death = Math.min(births.cutoff, births.instant + Nanos.of(lifetime - age));
        if (death > Math.max(outlives, births.instant + EmitterClock.TIE)) {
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
            batch.event[i] = births.event;
        }
        return death;
    }
}
