package dev.emberline.sim;

import dev.emberline.math.LongHeap;
import dev.emberline.math.Nanos;
import dev.emberline.math.Numbers;
import dev.emberline.math.Pose;
import dev.emberline.pool.Batch;
import dev.emberline.pool.ParticlePool;
import dev.emberline.pool.Pools;
import dev.emberline.pool.Stage;
import dev.emberline.pool.Step;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the particles as they are at the last tick, and steps them to the next. A time between ticks is shown by a partial
 * step that is never kept. Large emitters are cut into slices, each of which packs its survivors at its own start; the slices
 * are then joined in order.
 */
final class Integrator implements Solver, Crew.Job {
    final ParticlePool state;

    private final Run run;
    private final Blueprint blueprint;
    private final Step step;
    private final Consumer<Batch> stepper = this::stepNewborn;
    private final Consumer<Batch> storer;
    private final Pose earlier = new Pose();
    private final Pose later = new Pose();
    private int[] ends = new int[1];
    private LongHeap[] otherDeaths = new LongHeap[0];

    /** Of the present step: the pool that it fills, when its particles die, and how many it starts with. */
    private ParticlePool target;

    private @Nullable LongHeap deaths;
    private int count;

    Integrator(Run run) {
        this.run = run;
        blueprint = run.blueprint;
        step = run.step;
        target = state = Pools.of(0, blueprint.stored);
        storer = batch -> batch.appendAll(state);
    }

    @Override
    public void advance(long from, long to, long tick) {
        long refused = step.trails.refused();
        step(from, to, tick, true);
        run.instant = step.to;
        run.router.endTick();
        step.trails.expire(step.to);
        Inbox inbox = run.inbox;
        run.drops += step.trails.refused() > refused || (inbox != null && inbox.takeOverflow()) ? 1 : 0;
        if (inbox != null) {
            inbox.keep(step.to);
        } else {
            run.schedule.close();
        }
    }

    @Override
    public void show(long from, long to, long tick) {
        step(from, to, tick, false);
    }

    private void step(long from, long to, long tick, boolean kept) {
        Batch batch = prepare(to, tick, kept);
        deaths = run.admission.freshDeaths();
        target = kept ? state : run.shown();
        run.router.beginStep(to);
        // Events and trails are recorded in the order of their particles, which only one thread can keep.
        boolean ordered = !blueprint.links.isEmpty()
                || blueprint.trailShare >= 0
                || (run.context.listener != null && blueprint.has(Stage.CONTACT));
        stepLiving(ordered ? Crew.ALONE : run.context.crew);
        Inbox inbox = run.inbox;
        if (inbox != null) {
            inbox.open(run.schedule, run.seed, step.inputs, step.from, step.to);
        } else {
            run.openSchedule(step.from, speed(from, Math.min(to, blueprint.clock.time(Math.min(step.to, run.stopAt)))));
        }
        run.admission.admit(inbox != null ? inbox : run.schedule, batch, target.count(), deaths, true, stepper);
    }

    private Batch prepare(long time, long tick, boolean kept) {
        run.context.course.poseAt(time + run.lag, later);
        if (blueprint.inWorld) {
            step.fromEffect.set(later);
        } else {
            step.fromWorld.setInverse(later);
        }
        return run.prepare(time, tick, kept);
    }

    /** Replaces the target's particles by the survivors, and notes when the others die. The target may be the state itself. */
    private void stepLiving(Crew crew) {
        LongHeap dying = deaths;
        count = state.count();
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
            load(batch, offset, end);
            move(batch);
            row += batch.writeSurvivors(target, row, Clock.deadBy(batch.step.to), dying);
        }
        ends[part] = row;
    }

    void load(Batch batch, int offset, int end) {
        run.fillShared(batch, Math.min(Batch.SIZE, end - offset));
        batch.load(state, offset, end, null);
    }

    private void stepNewborn(Batch batch) {
        move(batch);
        batch.appendSurvivors(target, Clock.deadBy(step.to));
    }

    private void move(Batch batch) {
        Motion.step(batch, blueprint);
        run.router.afterStep(batch);
        if (!step.kept) {
            run.addDrift(batch);
        }
    }

    /** Adds the game's particles at the state's time, which must be the present. */
    void emit(Manual manual, long time) {
        run.admission.admit(manual, prepare(time, 0, true), state.count(), run.admission.freshDeaths(), false, storer);
    }

    /** The emitter's mean speed between two times, by its own clock. */
    private double speed(long from, long to) {
        double seconds = Nanos.seconds(blueprint.clock.instant(to) - blueprint.clock.instant(from));
        if (blueprint.births.distanceRate.isZero() || seconds <= 0) {
            return 0;
        }
        run.context.course.poseAt(from + run.lag, earlier);
        run.context.course.poseAt(to + run.lag, later);
        return Numbers.length(
                        run.travel(0, earlier, later), run.travel(1, earlier, later), run.travel(2, earlier, later))
                / seconds;
    }

    @Override
    public int count() {
        return state.count();
    }

    @Override
    public long bytes() {
        return Pools.bytes(state);
    }

    @Override
    public void clear() {
        state.clear();
    }

    @Override
    public ParticlePool snapshot() {
        return Pools.snapshot(state);
    }

    @Override
    public void restore(ParticlePool snapshot) {
        Pools.copy(snapshot, state);
    }
}
