package dev.emberline.sim;

import dev.emberline.math.Bounds;
import dev.emberline.math.Hash;
import dev.emberline.math.Lanes;
import dev.emberline.math.Nanos;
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
 * One emitter of one instance: its clock, the particles that it shows, and the {@link Solver} that keeps its state. One with a
 * closed form changes over to the integrator when the game changes it, and back on the next play.
 */
public final class Run {
    final int index;
    final Blueprint blueprint;
    final Context context;

    final Schedule schedule;
    final Step step = new Step();

    final List<Attribute<?>> zeroAtBirth;
    final boolean facing;
    final boolean showsVelocity;
    final Extent extent;
    final Admission admission;
    private final ParticlePool shown;
    private final @Nullable ClosedForm closedForm;

    /** Made when it is first needed, unless the settings say that it will be. */
    private @Nullable Integrator integrator;

    Solver solver;
    Router router;

    @Nullable
    Inbox inbox;

    /** The instant that the state is at. */
    long instant;

    /** The instant after which emission has been stopped. */
    long stopAt = Nanos.NEVER;

    /** The time that the family has spent paused: its clock is that far behind the course's. */
    long lag;

    /** How often births, trails or events have been dropped since the emitter was last emptied. */
    long drops;

    long seed;
    private long emitted;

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

        List<Attribute<?>> visible = new ArrayList<>(blueprint.shown);
        if (context.inspected) {
            visible.addAll(Columns.VELOCITY);
            visible.addAll(List.of(Columns.AGE, Columns.LIFETIME));
        }
        shown = blueprint.needs(Program.Need.HEIGHT) ? Pools.of(0, visible) : Pools.ofSquares(0, visible);
        showsVelocity = shown.has(Attribute.VELOCITY_X);
        schedule = new Schedule(blueprint.births);
        extent = new Extent(blueprint);
        admission = new Admission(this, blueprint, context);

        router = new Router(this, List.of());
        step.events = router;
        facing = blueprint.stored.contains(Columns.FACING.get(0));
        List<Attribute<?>> staged =
                List.of(Columns.ID, Columns.BORN, Columns.DEATH, Columns.LIFETIME, Columns.AGE_SHIFT, Columns.EPOCH);
        zeroAtBirth = blueprint.stored.stream()
                .filter(attribute -> !staged.contains(attribute))
                .toList();
        closedForm = blueprint.hasClosedForm ? new ClosedForm(this) : null;
        solver = closedForm != null ? closedForm : integrator();
        reserve(blueprint.births.expected);
    }

    Integrator integrator() {
        if (integrator == null) {
            integrator = new Integrator(this);
        }
        Pools.reserve(integrator.state, shown.capacity());
        return integrator;
    }

    /** Makes room for some particles and their trails. */
    void reserve(int particles) {
        Pools.reserve(shown, particles);
        if (!blueprint.hasClosedForm || blueprint.expectsChange) {
            integrator();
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

    /** Whether it is played by the integrator, tick by tick. */
    boolean isStepped() {
        return solver instanceof Integrator;
    }

    /** Whether it is procedural, and the game has not changed it. */
    public boolean isProcedural() {
        return !isStepped() && blueprint.isProcedural();
    }

    /** The size of its arrays: of particles, of trails, and of the events that fire it. */
    public long bytes() {
        return (closedForm == null ? 0 : closedForm.bytes())
                + (integrator == null ? 0 : integrator.bytes())
                + Pools.bytes(shown)
                + step.trails.bytes()
                + (inbox == null ? 0 : inbox.bytes());
    }

    /** Grows a box to hold this emitter in the world: for its whole life if it is procedural, else as it is now. */
    public void includeBounds(Bounds out) {
        if (!blueprint.source.enabled()) {
            return;
        }
        Bounds own = isProcedural()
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
    void begin(boolean alwaysStep) {
        solver.clear();
        solver = closedForm == null || alwaysStep ? integrator() : closedForm;
        seed = Hash.combine(
                Hash.combine(0, context.seed), blueprint.source.settings().get(Emitter.SEED));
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
        solver.clear();
        shown.clear();
        extent.expire();
        step.trails.clear();
        schedule.reset();
        router.endTick();
        if (inbox != null) {
            inbox.clear();
        }
    }

    boolean isFinished() {
        boolean emitting = blueprint.source.enabled()
                && !blueprint.isChild
                && instant < Math.min(stopAt, blueprint.births.lastBirth);
        return !emitting && solver.count() == 0 && step.trails.count() == 0 && (inbox == null || !inbox.isWaiting());
    }

    /** Starts on the scheduled births from an instant to the end of the step, while the emitter moves at some speed. */
    void openSchedule(long from, double speed) {
        schedule.open(seed, context.inputs, Math.min(from, stopAt), Math.min(step.to, stopAt), speed);
    }

    /** From the state's time on the game may change it, so it is stepped, and its rate is metered. */
    void invalidate(long time) {
        if (solver instanceof ClosedForm closed) {
            closed.handOver(time, integrator());
            solver = integrator();
        }
        if (inbox == null) {
            schedule.startMetering(seed, context.inputs, instant);
        }
    }

    /** Adds particles at the state's instant, which must be the present. */
    void emit(Manual manual, long time, int count, boolean withValues) {
        manual.open(Hash.combine(seed, -1 - emitted++), blueprint.clock.instant(time), count, withValues);
        integrator().emit(manual, time);
    }

    /** Sets the step to lead from the state to a time, and returns the batch to take it with. */
    Batch prepare(long time, long tick, boolean kept) {
        step.from = instant;
        step.to = blueprint.clock.instant(time);
        step.tick = tick;
        step.kept = kept;
        step.inputs = context.inputs;
        step.surroundings = context.surroundings;

        extent.expire();
        return batch();
    }

    /** The calling thread's batch, on this emitter's step. */
    Batch batch() {
        Batch batch = Batch.ofThread();
        batch.step = step;
        return batch;
    }

    void fillShared(Batch batch, int count) {
        batch.n = count;

        if (!blueprint.inWorld) {
            fillFrame(batch, blueprint.needs(Program.Need.ORIGIN), blueprint.needs(Program.Need.AXES));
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
        if (axes) {
            for (int at = 0; at < 9; at++) {
                Lanes.fill(batch.axes[at], (float) (placement.scale() * placement.axis(at / 3, at % 3)), batch.n);
            }
        }
    }

    /** What is shown is the whole velocity. */
    void addDrift(Batch batch) {
        if (showsVelocity) {
            for (int c = 0; c < 3; c++) {
                Lanes.add(batch.velocity[c], batch.drift[c], batch.n);
            }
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

    Snapshot snapshot() {
        RateBirths.Meter meter = new RateBirths.Meter();
        meter.set(schedule.distanceMeter);
        return new Snapshot(
                instant, solver.snapshot(), step.trails.snapshot(), meter, inbox == null ? null : inbox.snapshot());
    }

    void restore(Snapshot snapshot) {
        instant = snapshot.instant();
        solver.restore(snapshot.state());
        step.trails.restore(snapshot.trails());
        schedule.distanceMeter.set(snapshot.distance());
        if (inbox != null && snapshot.events() != null) {
            inbox.restore(snapshot.events());
        }
    }

    /** Carries on from the same emitter before the game changed its settings. The old one must be stepped to now. */
    void takeOver(Run old, long time) {
        begin(true);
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
