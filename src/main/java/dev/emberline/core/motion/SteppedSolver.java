package dev.emberline.core.motion;

import dev.emberline.core.birth.BirthCursor;
import dev.emberline.core.birth.SubEmitterEvents;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.Step;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the particles as they are at the last tick, and steps them to the next. A time between ticks is shown by a partial
 * step that is never kept. Large emitters are cut into slices, each of which packs its survivors at its own start; the slices
 * are then joined in order.
 */
final class SteppedSolver implements Solver, ParallelFor.Job {
    final ParticleArrays state;

    private final RunningEmitter emitter;
    private final CompiledEmitter compiled;
    private final Step step;
    private final Consumer<ParticleBatch> stepper = this::stepNewborn;

    private final Consumer<ParticleBatch> storer = this::storeEmitted;
    private final Pose earlier = new Pose();
    private final Pose later = new Pose();
    private int[] ends = new int[1];
    private LongHeap[] otherDeaths = new LongHeap[0];

    /** Of the present step: the pool that it fills, when its particles die, and how many it starts with. */
    private ParticleArrays target;

    private @Nullable LongHeap deaths;
    private int count;

    /** How many survivors a group has written back in the present step. */
    private int written;

    SteppedSolver(RunningEmitter emitter) {
        this.emitter = emitter;
        compiled = emitter.compiled;
        step = emitter.step;
        target = state = new ParticleArrays(compiled.stored);
    }

    @Override
    public void advance(long from, long to, long tick) {
        long refused = step.trails.refused();
        step(from, to, tick, true);
        emitter.drops += step.trails.refused() > refused ? 1 : 0;
        endTick();
    }

    private void endTick() {
        emitter.instant = step.to;
        emitter.router.endTick();
        step.trails.expire(step.to);
        SubEmitterEvents eventQueue = emitter.eventQueue;
        if (eventQueue != null) {
            emitter.drops += eventQueue.takeOverflow() ? 1 : 0;
            eventQueue.keep(step.to);
        } else if (compiled.leader == null) {
            emitter.schedule.close();
        }
    }

    @Override
    public void show(long from, long to, long tick) {
        step(from, to, tick, false);
    }

    private void step(long from, long to, long tick, boolean kept) {
        emitter.aimStep(to, tick, kept);
        target = kept ? state : emitter.ownShown;
        // Sub-emitters are idle for most of their time.
        if (state.count() == 0 && emitter.eventQueue != null && emitter.eventQueue.events.count() == 0) {
            target.clear();
            return;
        }
        ParticleBatch batch = prepare(to);
        emitter.findRiddenFrames(false);
        deaths = emitter.admission.freshDeaths(batch);
        emitter.router.beginStep(to);
        // Events and trails are recorded in the order of their particles, which only one thread can keep.
        boolean ordered = !compiled.links.isEmpty()
                || compiled.leads
                || compiled.trailShare >= 0
                || (emitter.context.listener != null && compiled.has(KernelStage.CONTACT));
        stepLiving(ordered ? ParallelFor.ALONE : emitter.context.parallel);
        batch.n = 0;
        emitter.admission.admit(openBirths(from, to), batch, target.count(), deaths, true, stepper);
        stepNewborn(batch);
    }

    private BirthCursor openBirths(long from, long to) {
        SubEmitterEvents eventQueue = emitter.eventQueue;
        if (eventQueue != null) {
            eventQueue.open(emitter.schedule, emitter.seed, step.inputs, step.from, step.to);
            return eventQueue;
        }
        if (emitter.carrier instanceof LeaderCarrier copies) {
            copies.births.open(emitter.seed, step, -Nanos.NEVER, true);
            return copies.births;
        }
        boolean byDistance = !compiled.births.distanceRate.isZero();
        emitter.openSchedule(
                step.from,
                byDistance ? speed(from, Math.min(to, compiled.clock.time(Math.min(step.to, emitter.stopAt)))) : 0);
        return emitter.schedule;
    }

    /** In a group there are no contacts, so who dies in a step is known before it, and the newborn can take it with the others. */
    @Override
    public void admit(long from, long to, boolean kept, ParticleBatch batch, Consumer<ParticleBatch> whenFull) {
        emitter.aimStep(to, 0, kept);
        count = state.count();
        written = 0;
        BirthCursor births = openBirths(from, to);
        if (births.instant == Nanos.NEVER) {
            return;
        }
        LongHeap dying = emitter.admission.freshDeaths(batch);
        if (dying != null) {
            long[] death = state.column(Columns.DEATH);
            long horizon = EmitterClock.deadBy(step.to);
            for (int i = 0; i < count; i++) {
                if (death[i] <= horizon) {
                    dying.push(death[i]);
                }
            }
        }
        emitter.admission.admit(births, batch, count - (dying == null ? 0 : dying.size()), dying, true, whenFull);
    }

    @Override
    public void store(ParticleBatch batch, int from, int to) {
        batch.append(from, to, state);
    }

    /** Writes the survivors among some rows of a batch back into the state, after those written before them in this step. */
    void writeBack(ParticleBatch batch, int from, int to) {
        batch.compaction.begin(from, to);
        batch.removeDead(from, to, EmitterClock.deadBy(step.to), null);
        written += batch.writeKept(state, written);
    }

    /** Ends a step that a group has taken it through. */
    void endStep() {
        state.setCount(step.kept ? written : count);
        if (step.kept) {
            endTick();
        }
    }

    /** Finds the poses that kernels need at the end of the step. */
    private ParticleBatch prepare(long time) {
        if ((compiled.takesEmits && emitter.context.manualBirths.given)
                || compiled.needs(EmitterBuilder.Need.SURROUNDINGS)) {
            step.surroundings = emitter.context.surroundings;
            emitter.context.poseTrack.poseAt(time + emitter.lag, later);
            if (compiled.inWorld) {
                step.fromEffect.set(later);
            } else {
                step.fromWorld.setInverse(later);
            }
            step.fromGroup.set(step.fromEffect);
            if (!compiled.group.equals(PosePath.ROOT)) {
                compiled.group.poseAt(time, step.fromGroup);
                step.fromGroup.then(step.fromEffect);
            }
            step.fromEmitter.set(compiled.transform);
            step.fromEmitter.then(step.fromGroup);
        }
        return emitter.batch();
    }

    /** Replaces the target's particles by the survivors, and notes when the others die. The target may be the state itself. */
    private void stepLiving(ParallelFor parallel) {
        LongHeap dying = deaths;
        count = state.count();
        target.reserve(count);
        int parts = parallel.partsFor(count);
        if (parts > ends.length) {
            ends = new int[parts];
            otherDeaths = Stream.generate(LongHeap::new).limit(parts - 1L).toArray(LongHeap[]::new);
        }
        parallel.run(parts, this);
        int end = ends[0];
        for (int part = 1; part < parts; part++) {
            int start = ParallelFor.startOf(part, parts, count);
            target.move(start, end, ends[part] - start);
            end += ends[part] - start;
            while (dying != null && otherDeaths[part - 1].size() > 0) {
                dying.push(otherDeaths[part - 1].pop());
            }
        }
        target.setCount(end);
    }

    @Override
    public void run(int part, int parts) {
        ParticleBatch batch = emitter.batch();
        LongHeap dying = part == 0 || deaths == null ? deaths : otherDeaths[part - 1];
        int row = ParallelFor.startOf(part, parts, count), end = ParallelFor.startOf(part + 1, parts, count);
        for (int offset = row; offset < end; offset += ParticleBatch.SIZE) {
            MotionStep.fillShared(batch, compiled, Math.min(ParticleBatch.SIZE, end - offset));
            batch.n = 0;
            load(batch, offset, Math.min(ParticleBatch.SIZE, end - offset));
            move(batch);
            batch.compaction.begin(0, batch.n);
            batch.removeDead(0, batch.n, EmitterClock.deadBy(step.to), dying);
            row += batch.writeKept(target, row);
        }
        ends[part] = row;
    }

    @Override
    public void load(ParticleBatch batch, int offset, int rows) {
        batch.load(state, offset, rows, true);
        MotionStep.measureSpans(batch, batch.n - rows, batch.n, step);
    }

    private void stepNewborn(ParticleBatch batch) {
        if (batch.n > 0) {
            BirthInitializer.ofThread().initialize(batch, emitter);
            MotionStep.measureSpans(batch, 0, batch.n, step);
            move(batch);
            batch.compaction.begin(0, batch.n);
            batch.removeDead(0, batch.n, EmitterClock.deadBy(step.to), null);
            batch.appendKept(target);
            batch.n = 0;
        }
    }

    @Override
    public void move(ParticleBatch batch) {
        Carrier ridden = emitter.ridden();
        if (ridden == null) {
            MotionStep.step(batch, compiled);
        } else {
            ridden.step(batch);
        }
        emitter.router.afterStep(batch);
        for (LeaderCarrier follower : emitter.followers) {
            follower.track(batch);
        }
        if (!step.kept) {
            emitter.addDrift(batch);
        }
    }

    /** Adds the game's particles at the state's time, which must be the present. */
    void emit(long time) {
        emitter.aimStep(time, 0, true);
        ParticleBatch batch = prepare(time);
        batch.n = 0;
        emitter.admission.admit(
                emitter.context.manualBirths,
                batch,
                state.count(),
                emitter.admission.freshDeaths(batch),
                false,
                storer);
        storeEmitted(batch);
    }

    private void storeEmitted(ParticleBatch batch) {
        BirthInitializer.ofThread().initialize(batch, emitter);
        if (emitter.context.manualBirths.given) {
            emitter.context.manualBirths.impose(batch, compiled);
        }
        batch.append(0, batch.n, state);
        batch.n = 0;
    }

    /** The emitter's mean speed between two times, by its own clock. */
    private double speed(long from, long to) {
        double seconds = Nanos.seconds(compiled.clock.instant(to) - compiled.clock.instant(from));
        if (seconds <= 0) {
            return 0;
        }
        emitter.carrierAt(from, earlier);
        emitter.carrierAt(to, later);
        return Numbers.length(
                        emitter.travel(0, earlier, later),
                        emitter.travel(1, earlier, later),
                        emitter.travel(2, earlier, later))
                / seconds;
    }

    @Override
    public int count() {
        return state.count();
    }

    @Override
    public long bytes() {
        return state.bytes();
    }

    @Override
    public void clear() {
        state.clear();
    }

    @Override
    public ParticleArrays snapshot() {
        return state.snapshot();
    }

    @Override
    public void restore(ParticleArrays snapshot) {
        state.restore(snapshot);
    }
}
