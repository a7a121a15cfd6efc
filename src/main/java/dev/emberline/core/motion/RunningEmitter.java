package dev.emberline.core.motion;

import dev.emberline.core.birth.BirthSchedule;
import dev.emberline.core.birth.ManualBirths;
import dev.emberline.core.birth.RateBirths;
import dev.emberline.core.birth.SubEmitterEvents;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.param.Lists;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.Step;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.math.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One emitter of one instance: its clock, the particles that it shows, and the {@link Solver} that keeps its state. One with a
 * closed form changes over to the integrator when the game changes it, and back on the next play.
 */
public final class RunningEmitter {
    final int index;
    public final CompiledEmitter compiled;
    final InstanceContext context;

    final BirthSchedule schedule;
    public final Step step = new Step();

    final List<Column<?>> zeroAtBirth;
    final boolean facing;
    final boolean showsVelocity;
    final EmitterBounds bounds;
    final BirthAdmission admission;
    private final ParticleArrays shown;
    private final @Nullable ClosedFormSolver closedForm;

    /** Made when it is first needed, unless the settings say that it will be. */
    private @Nullable SteppedSolver integrator;

    public Solver solver;
    EventRouter router;

    @Nullable
    public SubEmitterEvents eventQueue;

    /** The instant that the state is at. */
    public long instant;

    /** The instant after which emission has been stopped. */
    public long stopAt = Nanos.NEVER;

    /** The time that it has spent paused: its clock is that far behind the instance's. */
    public long lag;

    /** How often births, trails or events have been dropped since the emitter was last emptied. */
    long drops;

    long seed;
    private long emitted;

    /** The state at one moment. */
    public record Snapshot(
            long instant,
            ParticleArrays state,
            TrailStore.Snapshot trails,
            RateBirths.Meter distance,
            @Nullable ParticleArrays events) {
        public long bytes() {
            return state.bytes() + trails.bytes() + (events == null ? 0 : events.bytes()) + 1024;
        }
    }

    public RunningEmitter(int index, CompiledEmitter compiled, InstanceContext context) {
        this.index = index;
        this.compiled = compiled;
        this.context = context;

        List<Column<?>> visible = new ArrayList<>(compiled.shown);
        if (context.inspected) {
            visible.addAll(Columns.VELOCITY);
            visible.addAll(List.of(Columns.AGE, Columns.LIFETIME));
        }
        shown = compiled.needs(EmitterBuilder.Need.HEIGHT)
                ? new ParticleArrays(visible)
                : ParticleArrays.ofSquares(visible);
        showsVelocity = shown.has(Columns.VELOCITY_X);
        schedule = new BirthSchedule(compiled.births);
        bounds = new EmitterBounds(compiled);
        admission = new BirthAdmission(this, compiled, context);

        router = new EventRouter(this, List.of());
        step.events = router;
        facing = compiled.stored.contains(Columns.FACING.get(0));
        List<Column<?>> staged =
                List.of(Columns.ID, Columns.BORN, Columns.DEATH, Columns.LIFETIME, Columns.AGE_SHIFT, Columns.EPOCH);
        zeroAtBirth = compiled.stored.stream()
                .filter(column -> !staged.contains(column))
                .collect(Lists.immutable());
        closedForm = compiled.hasClosedForm ? new ClosedFormSolver(this) : null;
        solver = closedForm != null ? closedForm : integrator();
        reserve(compiled.births.expected);
    }

    SteppedSolver integrator() {
        if (integrator == null) {
            integrator = new SteppedSolver(this);
        }
        integrator.state.reserve(shown.capacity());
        return integrator;
    }

    /** Makes room for some particles and their trails. */
    void reserve(int particles) {
        shown.reserve(particles);
        if (!compiled.hasClosedForm || compiled.expectsChange) {
            integrator();
        }
        step.trails.reserve((int) Math.ceil(particles * compiled.trailsPerParticle));
    }

    public CompiledEmitter compiled() {
        return compiled;
    }

    /** The particles as they look now, oldest first, in simulation space. */
    public ParticleArrays shown() {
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
    public boolean isStepped() {
        return solver instanceof SteppedSolver;
    }

    /** Whether it is procedural, and the game has not changed it. */
    public boolean isProcedural() {
        return !isStepped() && compiled.isProcedural();
    }

    /** The size of its arrays: of particles, of trails, and of the events that fire it. */
    public long bytes() {
        return (closedForm == null ? 0 : closedForm.bytes())
                + (integrator == null ? 0 : integrator.bytes())
                + shown.bytes()
                + step.trails.bytes()
                + (eventQueue == null ? 0 : eventQueue.bytes());
    }

    /** Grows a box to hold this emitter in the world: for its whole life if it is procedural, else as it is now. */
    public void includeBounds(Bounds out) {
        if (!compiled.source.enabled()) {
            return;
        }
        Bounds own = isProcedural()
                ? bounds.possible(context.worldAxes, context.inputs, 0, 1)
                : bounds.live(shown, step.trails, context.inputs);
        if (compiled.inWorld) {
            out.include(own);
        } else {
            context.pose.include(own, out);
        }
    }

    void route(List<EventRouter.Route> routes) {
        router = new EventRouter(this, routes);
        step.events = router;
    }

    /** Prepares for a new play. */
    public void begin(boolean alwaysStep) {
        solver.clear();
        solver = closedForm == null || alwaysStep ? integrator() : closedForm;
        seed = Hash.combine(
                Hash.combine(0, context.seed), compiled.source.settings().get(Emitter.SEED));
        stopAt = Nanos.NEVER;
        lag = 0;
        emitted = 0;
        if (compiled.inWorld) {
            step.worldAxes.reset();
        } else {
            step.worldAxes.set(context.worldAxes);
        }
    }

    /** Empties the emitter, as if nothing had been born up to an instant. */
    public void emptyAt(long at) {
        instant = at;
        drops = 0;
        solver.clear();
        shown.clear();
        bounds.expire();
        step.trails.clear();
        schedule.reset();
        router.endTick();
        if (eventQueue != null) {
            eventQueue.clear();
        }
    }

    public boolean isFinished() {
        boolean emitting =
                compiled.source.enabled() && !compiled.isChild && instant < Math.min(stopAt, compiled.births.lastBirth);
        return !emitting
                && solver.count() == 0
                && step.trails.count() == 0
                && (eventQueue == null || !eventQueue.isWaiting());
    }

    /** Starts on the scheduled births from an instant to the end of the step, while the emitter moves at some speed. */
    void openSchedule(long from, double speed) {
        schedule.open(seed, context.inputs, Math.min(from, stopAt), Math.min(step.to, stopAt), speed);
    }

    /** From the state's time on the game may change it, so it is stepped, and its rate is metered. */
    public void invalidate(long time) {
        if (solver instanceof ClosedFormSolver closed) {
            closed.handOver(time, integrator());
            solver = integrator();
        }
        if (eventQueue == null) {
            schedule.startMetering(seed, context.inputs, instant);
        }
    }

    /** Adds particles at the state's instant, which must be the present. */
    public void emit(ManualBirths manual, long time, int count, boolean withValues) {
        manual.open(Hash.combine(seed, -1 - emitted++), compiled.clock.instant(time), count, withValues);
        integrator().emit(manual, time);
    }

    /** Sets the step to lead from the state to a time, and returns the batch to take it with. */
    ParticleBatch prepare(long time, long tick, boolean kept) {
        step.from = instant;
        step.to = compiled.clock.instant(time);
        step.tick = tick;
        step.kept = kept;
        step.inputs = context.inputs;
        step.surroundings = context.surroundings;

        bounds.expire();
        return batch();
    }

    /** The calling thread's batch, on this emitter's step. */
    ParticleBatch batch() {
        ParticleBatch batch = ParticleBatch.ofThread();
        batch.step = step;
        return batch;
    }

    void fillShared(ParticleBatch batch, int count) {
        batch.n = count;

        if (!compiled.inWorld) {
            fillFrame(batch, compiled.needs(EmitterBuilder.Need.ORIGIN), compiled.needs(EmitterBuilder.Need.AXES));
        }
    }

    /** Fills in the emitter's own scale, place and axes, which local-space particles share and do not store. */
    void fillFrame(ParticleBatch batch, boolean origin, boolean axes) {
        Pose placement = compiled.placement;
        FloatArrays.fill(batch.scale, (float) placement.scale(), batch.n);
        if (origin) {
            FloatArrays.fill(batch.mirrored, 0, batch.n);
            for (int c = 0; c < 3; c++) {
                FloatArrays.fill(batch.origin[c], (float) placement.point(c, 0, 0, 0), batch.n);
            }
        }
        if (axes) {
            for (int at = 0; at < 9; at++) {
                FloatArrays.fill(batch.axes[at], (float) (placement.scale() * placement.axis(at / 3, at % 3)), batch.n);
            }
        }
    }

    /** What is shown is the whole velocity. */
    void addDrift(ParticleBatch batch) {
        if (showsVelocity) {
            for (int c = 0; c < 3; c++) {
                FloatArrays.add(batch.velocity[c], batch.drift[c], batch.n);
            }
        }
    }

    void poseAt(long at, Pose out) {
        context.poseTrack.poseAt(compiled.clock.time(at) + lag, out);
    }

    /** One component of how far the emitter moves from one pose of the effect to another. */
    double travel(int c, Pose from, Pose to) {
        Pose at = compiled.placement;
        return to.point(c, at.x(), at.y(), at.z()) - from.point(c, at.x(), at.y(), at.z());
    }

    public Snapshot snapshot() {
        RateBirths.Meter meter = new RateBirths.Meter();
        meter.set(schedule.distanceMeter);
        return new Snapshot(
                instant,
                solver.snapshot(),
                step.trails.snapshot(),
                meter,
                eventQueue == null ? null : eventQueue.snapshot());
    }

    public void restore(Snapshot snapshot) {
        instant = snapshot.instant();
        solver.restore(snapshot.state());
        step.trails.restore(snapshot.trails());
        schedule.distanceMeter.set(snapshot.distance());
        if (eventQueue != null && snapshot.events() != null) {
            eventQueue.restore(snapshot.events());
        }
    }

    /** Carries on from the same emitter before the game changed its settings. The old one must be stepped to now. */
    public void takeOver(RunningEmitter old, long time) {
        begin(true);
        instant = compiled.clock.instant(time);
        stopAt = old.stopAt == Nanos.NEVER ? old.stopAt : Math.min(instant, old.stopAt);
        lag = old.lag;
        emitted = old.emitted;
        step.jumps = old.step.jumps;
        schedule.takeOver(old.schedule);
        boolean trailsFit =
                compiled.trailShare >= 0 && old.instant == instant && old.compiled.inWorld == compiled.inWorld;
        if (trailsFit) {
            step.trails.restore(old.step.trails.snapshot());
        }
        ParticleMigration.carry(old, this, trailsFit);
    }
}
