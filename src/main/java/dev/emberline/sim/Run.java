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
import dev.emberline.pool.Stage;
import dev.emberline.pool.Step;
import dev.emberline.pool.TrailStore;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One emitter of one instance. It has two pools: the state that it carries on from, and what is shown now.
 *
 * <p>Where motion has a closed form, the state is the {@link Ledger} of birth records. Under the integrator it is the particles
 * at the last tick, and a time between ticks is shown by a partial step that is never kept.
 */
public final class Run {
    final int index;
    final Blueprint blueprint;
    final Context context;

    final Schedule schedule;
    final Step step = new Step();
    final ReportedHits reportedHits = new ReportedHits();
    final List<Attribute<?>> zeroAtBirth;
    final boolean facing;
    private final ParticlePool shown;
    private final Ledger ledger;
    private final Sweep sweep;
    private final Evaluation evaluation;
    final Extent extent;
    private final Admission admission;
    private final Pose earlier = new Pose();
    private final Pose later = new Pose();

    @Nullable
    Inbox inbox;

    private Router router;

    /** The integrator's particles. An emitter that starts out with a ledger has no room here until it needs some. */
    ParticlePool state;

    /** The instant that the state is at. */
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
    private boolean recorded;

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
        ledger = new Ledger(blueprint);
        state = Pools.of(0, blueprint.stored);
        List<Attribute<?>> visible = new ArrayList<>(blueprint.shown);
        if (context.inspected) {
            visible.addAll(Columns.VELOCITY);
            visible.addAll(List.of(Columns.AGE, Columns.LIFETIME));
        }
        shown = blueprint.program.isSquare() ? Pools.ofSquares(0, visible) : Pools.of(0, visible);
        sweep = new Sweep(this);
        evaluation = new Evaluation(this, ledger);
        schedule = new Schedule(blueprint);
        extent = new Extent(blueprint);
        admission = new Admission(this, blueprint, context);

        router = new Router(this, List.of());
        step.events = router;
        facing = state.has(Columns.FACING.get(0));
        List<Attribute<?>> staged =
                List.of(Columns.ID, Columns.BORN, Columns.DEATH, Columns.LIFETIME, Columns.AGE_SHIFT, Columns.EPOCH);
        zeroAtBirth = blueprint.stored.stream()
                .filter(attribute -> !staged.contains(attribute))
                .toList();
        reserve(blueprint.expected);
    }

    /** Makes room for some particles and their trails. */
    void reserve(int particles) {
        Pools.reserve(shown, particles);
        if (!blueprint.isBallistic || blueprint.program.expectsChange()) {
            Pools.reserve(state, particles);
        }
        step.trails.reserve((int) Math.ceil(particles * blueprint.trailsPerParticle));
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
        return recorded && blueprint.isProcedural();
    }

    /** Whether its state is birth records, which need no ticks. */
    boolean isRecorded() {
        return recorded;
    }

    /** The size of its arrays: of particles, of trails, and of the events that fire it. */
    public long bytes() {
        return ledger.bytes()
                + Pools.bytes(state)
                + Pools.bytes(shown)
                + step.trails.bytes()
                + (inbox == null ? 0 : inbox.bytes());
    }

    /** Grows a box to hold this emitter in the world: for its whole life if it has a closed form, else as it is now. */
    public void includeBounds(Bounds out) {
        if (!blueprint.emitter.enabled()) {
            return;
        }
        Bounds own = isClosed()
                ? extent.possible(context.worldAxes, context.inputs, 0, 1)
                : extent.live(shown, step.trails, context.inputs);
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
    void begin(boolean byRecords) {
        setRecorded(byRecords);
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

    private void setRecorded(boolean byRecords) {
        recorded = byRecords;
        if (!recorded) {
            Pools.reserve(state, shown.capacity());
        }
    }

    /** Empties the emitter, as if nothing had been born up to an instant. */
    void emptyAt(long at) {
        instant = at;
        drops = 0;
        state.clear();
        ledger.clear();
        shown.clear();
        extent.expire();
        step.trails.clear();
        schedule.reset();
        reportedHits.clear();
        if (inbox != null) {
            inbox.clear();
        }
    }

    /** The particles in its state. */
    int count() {
        return state.count() + ledger.count();
    }

    boolean isFinished() {
        boolean emitting =
                blueprint.emitter.enabled() && !blueprint.isChild && instant < Math.min(stopAt, blueprint.lastBirth);
        return !emitting && count() == 0 && step.trails.count() == 0 && (inbox == null || !inbox.isWaiting());
    }

    /** Brings the birth records to a time. It replays births and deaths only, and moves nothing. */
    void record(long time) {
        Batch batch = prepare(time, 0, true);
        LongHeap deaths = admission.freshDeaths();
        ledger.removeDead(batch, Clock.deadBy(step.to), context.inputs, deaths);
        // Births that are already dead matter only for the places that they held in a full pool.
        long from = blueprint.canFill ? step.from : Math.max(step.from, step.to - blueprint.longestLife - 1000);
        schedule.open(seed, context.inputs, Math.min(from, stopAt), Math.min(step.to, stopAt), 0);
        admission.admit(schedule, batch, ledger.count(), deaths, Admission.Purpose.RECORD);
        instant = step.to;
    }

    /** Evaluates the birth records into the shown pool. */
    void evaluate(long time) {
        prepare(time, 0, false);
        evaluation.show(context.crew);
    }

    /** Leaves the closed form: the birth records become the state now, for the integrator to carry on from. */
    void open(long time) {
        prepare(time, 0, false);
        setRecorded(false);
        evaluation.handOver(state);
    }

    /** Integrator: steps from the state to a time, into the state if the step is kept and else into the shown pool. */
    void step(long startTime, long time, long tick, boolean kept) {
        Batch batch = prepare(time, tick, kept);
        LongHeap deaths = admission.freshDeaths();
        ParticlePool target = kept ? state : shown;
        reportedHits.beginStep();
        // Events and trails are recorded in the order of their particles, which only one thread can keep.
        boolean ordered = !blueprint.program.links().isEmpty()
                || blueprint.trailShare >= 0
                || (context.listener != null && blueprint.program.has(Stage.CONTACT));
        sweep.step(ordered ? Crew.ALONE : context.crew, target, deaths);
        long refused = step.trails.refused();
        if (inbox != null) {
            inbox.open(schedule, seed, context.inputs, step.from, step.to);
            admission.admit(inbox, batch, target.count(), deaths, Admission.Purpose.STEP);
        } else {
            long end = Math.min(step.to, stopAt);
            schedule.open(
                    seed,
                    context.inputs,
                    Math.min(step.from, stopAt),
                    end,
                    speed(startTime, Math.min(time, blueprint.clock.time(end))));
            admission.admit(schedule, batch, target.count(), deaths, Admission.Purpose.STEP);
        }
        if (kept) {
            instant = step.to;
            reportedHits.clear();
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
        admission.admit(manual, batch, state.count(), admission.freshDeaths(), Admission.Purpose.RECORD);
    }

    private Batch prepare(long time, long tick, boolean kept) {
        stepEnd = time;
        step.from = instant;
        step.to = blueprint.clock.instant(time);
        step.tick = tick;
        step.kept = kept;
        step.inputs = context.inputs;
        step.surroundings = context.surroundings;
        if (!recorded) {
            context.course.poseAt(time + lag, later);
            if (blueprint.inWorld) {
                step.fromEffect.set(later);
            } else {
                step.fromWorld.setInverse(later);
            }
        }
        extent.expire();
        return batch();
    }

    /** The calling thread's batch, on this emitter's step. */
    Batch batch() {
        Batch batch = Batch.ofThread();
        batch.step = step;
        return batch;
    }

    void load(Batch batch, int offset, int end) {
        fillShared(batch, Math.min(Batch.SIZE, end - offset));
        batch.load(state, offset, end, null);
    }

    void fillShared(Batch batch, int count) {
        batch.n = count;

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

    /** Takes in a batch of the newborn. */
    void receive(Batch batch, Admission.Purpose purpose) {
        if (recorded) {
            ledger.append(batch);
        } else if (purpose == Admission.Purpose.RECORD) {
            batch.appendAll(state);
        } else {
            advance(batch);
            batch.appendSurvivors(step.kept ? state : shown, Clock.deadBy(step.to), null);
        }
    }

    void advance(Batch batch) {
        Motion.step(batch, blueprint.program);
        router.afterStep(batch);
        addDrift(batch, !step.kept);
    }

    /** What is shown is the whole velocity. */
    void addDrift(Batch batch, boolean drifts) {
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
                instant,
                recorded ? ledger.snapshot() : Pools.snapshot(state),
                step.trails.snapshot(),
                meter,
                inbox == null ? null : inbox.snapshot());
    }

    void restore(Snapshot snapshot) {
        instant = snapshot.instant();
        if (recorded) {
            ledger.restore(snapshot.state());
        } else {
            Pools.copy(snapshot.state(), state);
        }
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
        boolean trailsFit =
                blueprint.trailShare >= 0 && old.instant == instant && old.blueprint.inWorld == blueprint.inWorld;
        if (trailsFit) {
            step.trails.restore(old.step.trails.snapshot());
        }
        Migration.carry(old, this, trailsFit);
    }
}
