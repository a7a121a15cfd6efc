package dev.emberline.sim;

import dev.emberline.math.Bounds;
import dev.emberline.math.Hash;
import dev.emberline.math.Lanes;
import dev.emberline.math.LongHeap;
import dev.emberline.math.Nanos;
import dev.emberline.math.Numbers;
import dev.emberline.math.Pose;
import dev.emberline.model.Emitter;
import dev.emberline.modules.Program;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Columns;
import dev.emberline.pool.ParticlePool;
import dev.emberline.pool.Pools;
import dev.emberline.pool.Step;
import dev.emberline.pool.TrailStore;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One emitter of one instance. It has two pools: the state that it carries on from, and what is shown now.
 *
 * <p>Under the closed form the state is each living particle's birth record. Under the integrator it is the particles
 * at the last tick, and a time between ticks is shown by a partial step that is never kept.
 */
public final class Run {
    final int index;
    final Blueprint blueprint;
    final Context context;
    final ParticlePool state;
    final Schedule schedule;
    final Step step = new Step();
    final List<Attribute<?>> zeroAtBirth;
    final boolean facing;
    private final ParticlePool shown;
    private final Extent extent;
    private final Admission admission;
    private final Pose earlier = new Pose();
    private final Pose later = new Pose();

    @Nullable
    Inbox inbox;

    private Router router;

    /** The instant that {@link #state} is at. */
    long instant;

    /** The instant after which emission has been stopped. */
    long stopAt = Nanos.NEVER;

    /** The time at which the current step ends. */
    long stepEnd;

    /** The time that the family has spent paused: its clock is that far behind the course's. */
    long lag;

    /** How often births, trails or events have been dropped since the emitter was last emptied. */
    long drops;

    private long seed;
    private long emitted;
    private boolean closed;

    /** The state at one moment. */
    record Snapshot(
            long instant,
            ParticlePool state,
            TrailStore.Snapshot trails,
            RateBirths.Meter distance,
            @Nullable ParticlePool events) {
        long bytes() {
            return Pools.bytes(state) + trails.bytes() + (events == null ? 0 : Pools.bytes(events)) + 1024;
        }
    }

    Run(int index, Blueprint blueprint, Context context) {
        this.index = index;
        this.blueprint = blueprint;
        this.context = context;
        state = Pools.of(blueprint.capacity, blueprint.stored);
        List<Attribute<?>> visible = new ArrayList<>(blueprint.shown);
        if (context.inspected) {
            visible.addAll(Columns.VELOCITY);
            visible.addAll(List.of(Columns.AGE, Columns.LIFETIME));
        }
        shown = Pools.of(blueprint.capacity, visible);
        schedule = new Schedule(blueprint);
        extent = new Extent(blueprint);
        admission = new Admission(this, blueprint, context);
        step.trails = new TrailStore(blueprint.trailCapacity);
        router = new Router(this, List.of());
        step.events = router;
        facing = state.has(Columns.FACING.get(0));
        List<Attribute<?>> staged =
                List.of(Columns.ID, Columns.BORN, Columns.DEATH, Columns.LIFETIME, Columns.AGE_SHIFT, Columns.EPOCH);
        zeroAtBirth = blueprint.stored.stream()
                .filter(attribute -> !staged.contains(attribute))
                .toList();
    }

    public Blueprint blueprint() {
        return blueprint;
    }

    /** The particles as they look now, oldest first, in simulation space. */
    public ParticlePool shown() {
        return shown;
    }

    public TrailStore trails() {
        return step.trails;
    }

    /** The instant that is shown. */
    public long shownInstant() {
        return step.to;
    }

    /** A number that rises whenever something is dropped for lack of room. */
    public long drops() {
        return drops;
    }

    /** Whether it plays by its closed form. */
    public boolean isClosed() {
        return closed;
    }

    /** Grows a box to hold this emitter in the world: for its whole life if it has a closed form, else as it is now. */
    public void includeBounds(Bounds out) {
        if (!blueprint.emitter.enabled()) {
            return;
        }
        Bounds own = closed ? extent.fixed(context) : extent.live(shown, step.trails, context.inputs);
        if (blueprint.inWorld) {
            out.include(own);
        } else {
            context.pose.include(own, out);
        }
    }

    void route(List<Router.Route> routes) {
        router = new Router(this, routes);
        step.events = router;
    }

    /** Prepares for a new play. */
    void begin(boolean closedForm) {
        closed = closedForm;
        seed = Hash.combine(
                Hash.combine(0, context.seed), blueprint.emitter.settings().get(Emitter.SEED));
        stopAt = Nanos.NEVER;
        lag = 0;
        emitted = 0;
        if (blueprint.inWorld) {
            step.worldAxes.reset();
        } else {
            step.worldAxes.set(context.worldAxes);
        }
    }

    /** Empties the emitter, as if nothing had been born up to an instant. */
    void emptyAt(long at) {
        instant = at;
        drops = 0;
        state.clear();
        shown.clear();
        extent.expire();
        step.trails.clear();
        schedule.reset();
        if (inbox != null) {
            inbox.clear();
        }
    }

    boolean isFinished() {
        boolean emitting =
                blueprint.emitter.enabled() && !blueprint.isChild && instant < Math.min(stopAt, blueprint.lastBirth);
        return !emitting && state.count() == 0 && step.trails.count() == 0 && (inbox == null || !inbox.isWaiting());
    }

    /** Closed form: brings the birth records to a time. It replays births and deaths only, and moves nothing. */
    void record(long time) {
        Batch batch = prepare(time, 0, true);
        LongHeap deaths = admission.freshDeaths();
        batch.removeDead(state, oldEnough(Clock.deadBy(step.to)), Clock.deadBy(step.to), deaths);
        schedule.open(seed, context.inputs, Math.min(step.from, stopAt), Math.min(step.to, stopAt), 0);
        admission.admit(schedule, batch, state, deaths, Admission.Purpose.RECORD);
        instant = step.to;
    }

    /** How many particles can have died by an instant. They are in birth order, so the rest need not be looked at. */
    private int oldEnough(long horizon) {
        long[] born = state.column(Columns.BORN);
        long latest = horizon
                - Nanos.of(blueprint.lifetime.min(context.inputs) - blueprint.startAge.magnitude(context.inputs))
                + Nanos.SECOND / 1000;
        int count = 0;
        while (count < state.count() && born[count] <= latest) {
            count += Batch.SIZE;
        }
        return count;
    }

    /** Closed form: evaluates the birth records into the shown pool. */
    void evaluate(long time) {
        Batch batch = prepare(time, 0, false);
        shown.clear();
        // No kernel writes to what all particles share, so one fill serves every block.
        fillShared(batch, Math.min(Batch.SIZE, state.count()));
        for (int offset = 0; offset < state.count(); offset += Batch.SIZE) {
            batch.load(state, offset, state.count(), Columns.DEATH);
            Motion.fromBirth(batch, blueprint.program, shown.has(Attribute.VELOCITY_X));
            Motion.dress(batch, blueprint.program);
            addDrift(batch, blueprint.program.needs(Program.Need.DRIFT));
            batch.appendAll(shown);
        }
    }

    /** Leaves the closed form: the birth records become the state now, for the integrator to carry on from. */
    void open(long time) {
        Batch batch = prepare(time, 0, false);
        int count = state.count();
        state.clear();
        for (int offset = 0; offset < count; offset += Batch.SIZE) {
            load(batch, offset, count);
            Motion.fromBirth(batch, blueprint.program, true);
            batch.appendAll(state);
        }
        closed = false;
    }

    /** Integrator: steps from the state to a time, into the state if the step is kept and else into the shown pool. */
    void step(long startTime, long time, long tick, boolean kept) {
        Batch batch = prepare(time, tick, kept);
        LongHeap deaths = admission.freshDeaths();
        ParticlePool target = kept ? state : shown;
        int count = state.count();
        target.clear();
        for (int offset = 0; offset < count; offset += Batch.SIZE) {
            load(batch, offset, count);
            advance(batch, target, deaths);
        }
        long refused = step.trails.refused();
        if (inbox != null) {
            inbox.open(schedule, seed, context.inputs, step.from, step.to);
            admission.admit(inbox, batch, target, deaths, kept ? Admission.Purpose.KEEP : Admission.Purpose.SHOW);
        } else {
            long end = Math.min(step.to, stopAt);
            schedule.open(
                    seed,
                    context.inputs,
                    Math.min(step.from, stopAt),
                    end,
                    speed(startTime, Math.min(time, blueprint.clock.time(end))));
            admission.admit(schedule, batch, target, deaths, kept ? Admission.Purpose.KEEP : Admission.Purpose.SHOW);
        }
        if (kept) {
            instant = step.to;
            step.trails.expire(instant);
            drops += step.trails.refused() > refused || (inbox != null && inbox.takeOverflow()) ? 1 : 0;
            if (inbox != null) {
                inbox.keep(instant);
            } else {
                schedule.close();
            }
        }
    }

    /** From now on the game may change the rate. */
    void startMetering() {
        if (inbox == null) {
            schedule.startMetering(seed, context.inputs, instant);
        }
    }

    /** Adds particles at the state's instant, which must be the present. */
    void emit(Manual manual, long time, int count, boolean withValues) {
        Batch batch = prepare(time, 0, true);
        manual.open(Hash.combine(seed, -1 - emitted++), step.to, count, withValues);
        admission.admit(manual, batch, state, admission.freshDeaths(), Admission.Purpose.RECORD);
    }

    private Batch prepare(long time, long tick, boolean kept) {
        stepEnd = time;
        step.from = instant;
        step.to = blueprint.clock.instant(time);
        step.tick = tick;
        step.kept = kept;
        step.inputs = context.inputs;
        step.surroundings = context.surroundings;
        if (!closed) {
            context.course.poseAt(time + lag, later);
            if (blueprint.inWorld) {
                step.fromEffect.set(later);
            } else {
                step.fromWorld.setInverse(later);
            }
        }
        extent.expire();
        Batch batch = Batch.ofThread();
        batch.step = step;
        return batch;
    }

    void load(Batch batch, int offset, int end) {
        fillShared(batch, Math.min(Batch.SIZE, end - offset));
        batch.load(state, offset, end, null);
    }

    private void fillShared(Batch batch, int count) {
        batch.n = count;
        blueprint.program.fillFixed(batch);
        if (!blueprint.inWorld) {
            fillFrame(batch, blueprint.program.needs(Program.Need.ORIGIN), blueprint.program.needs(Program.Need.AXES));
        }
    }

    /** Fills in the emitter's own scale, place and axes, which local-space particles share and do not store. */
    void fillFrame(Batch batch, boolean origin, boolean axes) {
        Pose placement = blueprint.placement;
        Lanes.fill(batch.scale, (float) placement.scale(), batch.n);
        if (origin) {
            Lanes.fill(batch.mirrored, 0, batch.n);
            for (int c = 0; c < 3; c++) {
                Lanes.fill(batch.origin[c], (float) placement.point(c, 0, 0, 0), batch.n);
            }
        }
        for (int at = 0; at < 9 && axes; at++) {
            Lanes.fill(batch.axes[at], (float) (placement.scale() * placement.axis(at / 3, at % 3)), batch.n);
        }
    }

    void advance(Batch batch, ParticlePool target, @Nullable LongHeap deaths) {
        Motion.step(batch, blueprint.program);
        router.afterStep(batch);
        addDrift(batch, !step.kept);
        batch.appendSurvivors(target, Clock.deadBy(step.to), deaths);
    }

    /** What is shown is the whole velocity. */
    private void addDrift(Batch batch, boolean drifts) {
        for (int c = 0; c < 3 && drifts && shown.has(Attribute.VELOCITY_X); c++) {
            Lanes.add(batch.velocity[c], batch.drift[c], batch.n);
        }
    }

    void poseAt(long at, Pose out) {
        context.course.poseAt(blueprint.clock.time(at) + lag, out);
    }

    /** One component of how far the emitter moves from one pose of the effect to another. */
    double travel(int c, Pose from, Pose to) {
        Pose at = blueprint.placement;
        return to.point(c, at.x(), at.y(), at.z()) - from.point(c, at.x(), at.y(), at.z());
    }

    /** The emitter's mean speed between two times, by its own clock. */
    private double speed(long from, long to) {
        double seconds = Nanos.seconds(blueprint.clock.instant(to) - blueprint.clock.instant(from));
        if (blueprint.distanceRate.isZero() || seconds <= 0) {
            return 0;
        }
        context.course.poseAt(from + lag, earlier);
        context.course.poseAt(to + lag, later);
        return Numbers.length(travel(0, earlier, later), travel(1, earlier, later), travel(2, earlier, later))
                / seconds;
    }

    Snapshot snapshot() {
        RateBirths.Meter meter = new RateBirths.Meter();
        meter.set(schedule.distanceMeter);
        return new Snapshot(
                instant, Pools.snapshot(state), step.trails.snapshot(), meter, inbox == null ? null : inbox.snapshot());
    }

    void restore(Snapshot snapshot) {
        instant = snapshot.instant();
        Pools.copy(snapshot.state(), state);
        step.trails.restore(snapshot.trails());
        schedule.distanceMeter.set(snapshot.distance());
        if (inbox != null && snapshot.events() != null) {
            inbox.restore(snapshot.events());
        }
    }

    /** Carries on from the same emitter before the game changed its settings. The old one must be stepped to now. */
    void takeOver(Run old, long time) {
        begin(false);
        instant = blueprint.clock.instant(time);
        stopAt = old.stopAt == Nanos.NEVER ? old.stopAt : Math.min(instant, old.stopAt);
        lag = old.lag;
        emitted = old.emitted;
        step.jumps = old.step.jumps;
        schedule.takeOver(old.schedule);
        boolean trailsFit = old.step.trails.capacity() <= step.trails.capacity()
                && old.instant == instant
                && old.blueprint.inWorld == blueprint.inWorld;
        if (trailsFit) {
            step.trails.restore(old.step.trails.snapshot());
        }
        Migration.carry(old, this, trailsFit);
    }
}
