package dev.emberline.core.motion;

import dev.emberline.core.birth.ManualBirths;
import dev.emberline.core.birth.SubEmitterEvents;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.math.LongHeap;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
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
    private final Consumer<ParticleBatch> storer;
    private final Pose earlier = new Pose();
    private final Pose later = new Pose();
    private int[] ends = new int[1];
    private LongHeap[] otherDeaths = new LongHeap[0];

    /** Of the present step: the pool that it fills, when its particles die, and how many it starts with. */
    private ParticleArrays target;

    private @Nullable LongHeap deaths;
    private int count;

    SteppedSolver(RunningEmitter emitter) {
        this.emitter = emitter;
        compiled = emitter.compiled;
        step = emitter.step;
        target = state = new ParticleArrays(compiled.stored);
        storer = batch -> batch.appendAll(state);
    }

    @Override
    public void advance(long from, long to, long tick) {
        long refused = step.trails.refused();
        step(from, to, tick, true);
        emitter.instant = step.to;
        emitter.router.endTick();
        step.trails.expire(step.to);
        SubEmitterEvents eventQueue = emitter.eventQueue;
        emitter.drops += step.trails.refused() > refused || (eventQueue != null && eventQueue.takeOverflow()) ? 1 : 0;
        if (eventQueue != null) {
            eventQueue.keep(step.to);
        } else {
            emitter.schedule.close();
        }
    }

    @Override
    public void show(long from, long to, long tick) {
        step(from, to, tick, false);
    }

    private void step(long from, long to, long tick, boolean kept) {
        ParticleBatch batch = prepare(to, tick, kept);
        deaths = emitter.admission.freshDeaths();
        target = kept ? state : emitter.shown();
        emitter.router.beginStep(to);
        // Events and trails are recorded in the order of their particles, which only one thread can keep.
        boolean ordered = !compiled.links.isEmpty()
                || compiled.trailShare >= 0
                || (emitter.context.listener != null && compiled.has(KernelStage.CONTACT));
        stepLiving(ordered ? ParallelFor.ALONE : emitter.context.parallel);
        SubEmitterEvents eventQueue = emitter.eventQueue;
        if (eventQueue != null) {
            eventQueue.open(emitter.schedule, emitter.seed, step.inputs, step.from, step.to);
        } else {
            emitter.openSchedule(
                    step.from, speed(from, Math.min(to, compiled.clock.time(Math.min(step.to, emitter.stopAt)))));
        }
        emitter.admission.admit(
                eventQueue != null ? eventQueue : emitter.schedule, batch, target.count(), deaths, true, stepper);
    }

    private ParticleBatch prepare(long time, long tick, boolean kept) {
        emitter.context.poseTrack.poseAt(time + emitter.lag, later);
        if (compiled.inWorld) {
            step.fromEffect.set(later);
        } else {
            step.fromWorld.setInverse(later);
        }
        return emitter.prepare(time, tick, kept);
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
            load(batch, offset, end);
            move(batch);
            row += batch.writeSurvivors(target, row, EmitterClock.deadBy(batch.step.to), dying);
        }
        ends[part] = row;
    }

    void load(ParticleBatch batch, int offset, int end) {
        emitter.fillShared(batch, Math.min(ParticleBatch.SIZE, end - offset));
        batch.load(state, offset, end, null);
    }

    private void stepNewborn(ParticleBatch batch) {
        move(batch);
        batch.appendSurvivors(target, EmitterClock.deadBy(step.to));
    }

    private void move(ParticleBatch batch) {
        MotionStep.step(batch, compiled);
        emitter.router.afterStep(batch);
        if (!step.kept) {
            emitter.addDrift(batch);
        }
    }

    /** Adds the game's particles at the state's time, which must be the present. */
    void emit(ManualBirths manual, long time) {
        emitter.admission.admit(
                manual, prepare(time, 0, true), state.count(), emitter.admission.freshDeaths(), false, storer);
    }

    /** The emitter's mean speed between two times, by its own clock. */
    private double speed(long from, long to) {
        double seconds = Nanos.seconds(compiled.clock.instant(to) - compiled.clock.instant(from));
        if (compiled.births.distanceRate.isZero() || seconds <= 0) {
            return 0;
        }
        emitter.context.poseTrack.poseAt(from + emitter.lag, earlier);
        emitter.context.poseTrack.poseAt(to + emitter.lag, later);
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
