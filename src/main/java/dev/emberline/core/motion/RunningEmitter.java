package dev.emberline.core.motion;

import dev.emberline.core.birth.BirthSchedule;
import dev.emberline.core.birth.FollowerCopies;
import dev.emberline.core.birth.RateBirths;
import dev.emberline.core.birth.SubEmitterEvents;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.core.pool.Step;
import dev.emberline.core.pool.TrailStore;
import dev.emberline.math.Bounds;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One emitter of one instance: its clock, the particles that it shows, and the {@link Solver} that keeps its state. One with a
 * closed form changes over to the integrator when the game changes it, and back on the next play or once its inputs have settled.
 */
public final class RunningEmitter {
    private static final Pose UPRIGHT = new Pose();
    final int index;
    public final CompiledEmitter compiled;
    final InstanceContext context;

    final BirthSchedule schedule;
    public final Step step = new Step();

    final boolean showsVelocity;
    final EmitterBounds bounds;
    final BirthAdmission admission;
    final ParticleArrays ownShown;
    private final @Nullable ClosedFormSolver closedForm;

    /** Made when it is first needed, unless the settings say that it will be. */
    private @Nullable SteppedSolver integrator;

    public Solver solver;
    EventRouter router;

    @Nullable
    public SubEmitterEvents eventQueue;

    /** What carries it, if anything does. */
    @Nullable
    Carrier carrier;

    LeaderCarrier[] followers = {};

    private final Pose scratch = new Pose();

    /** The instant that the state is at. */
    public long instant;

    /** The instant after which emission has been stopped. */
    long stopAt = Nanos.NEVER;

    /** The time that it has spent paused: its clock is that far behind the instance's. */
    public long lag;

    /** How often births, trails or events have been dropped since the emitter was last emptied. */
    long drops;

    long seed;
    private long emitted;

    /** The room that its pools are given when they are first needed. */
    int room;

    /** The group that it plays in, if it is in a world. */
    private @Nullable EmitterGroup group;

    /** If the group has shown it last: in which round, from which row on, and how many. Otherwise the round is −1. */
    private int round = -1;

    /** What it has asked of its group. */
    boolean advances;

    long stateTime;
    long nextTime;
    long shownTime;

    /** Whether its kernels take the world's axes as they are, which saves comparing them. */
    boolean upright;

    private int firstRow;
    private int rows;

    /** The state at one moment. */
    public record Snapshot(
            long instant,
            ParticleArrays state,
            TrailStore.Snapshot trails,
            RateBirths.Meter distance,
            @Nullable ParticleArrays events,
            FollowerCopies.@Nullable Snapshot copies) {
        public long bytes() {
            return state.bytes()
                    + trails.bytes()
                    + (events == null ? 0 : events.bytes())
                    + (copies == null ? 0 : copies.bytes())
                    + 1024;
        }
    }

    public RunningEmitter(int index, CompiledEmitter compiled, InstanceContext context) {
        this.index = index;
        this.compiled = compiled;
        this.context = context;

        ownShown = new ParticleArrays(context.inspected ? compiled.inspected : compiled.shown);
        showsVelocity = ownShown.has(Columns.VELOCITY_X);
        schedule = new BirthSchedule(compiled.births);
        bounds = new EmitterBounds(compiled);
        admission = new BirthAdmission(this, compiled, context);

        router = new EventRouter(this, List.of());
        step.events = router;

        carrier = compiled.carried && compiled.leader == null ? new GroupCarrier(this) : null;
        closedForm = compiled.hasClosedForm ? new ClosedFormSolver(this) : null;
        solver = closedForm != null ? closedForm : integrator();
        reserve(compiled.births.expected);
    }

    SteppedSolver integrator() {
        if (integrator == null) {
            integrator = new SteppedSolver(this);
        }
        // In a group the newborn join the state before the dead leave it.
        integrator.state.reserve(compiled.sharesBatches ? room + room / 8 + 8 : room);
        return integrator;
    }

    /** Makes room for some particles and their trails. */
    void reserve(int particles) {
        room = Math.max(room, particles);
        if (!compiled.sharesBatches) {
            ownShown.reserve(room);
        }
        if (!compiled.hasClosedForm || compiled.expectsChange) {
            integrator();
        }
        step.trails.reserve((int) Math.ceil(particles * compiled.trailsPerParticle));
    }

    /** The carrier that its particles ride on. */
    @Nullable
    Carrier ridden() {
        return compiled.rides ? carrier : null;
    }

    void findRiddenFrames(boolean inClosedForm) {
        if (compiled.rides && carrier != null) {
            carrier.findPresent(inClosedForm);
        }
    }

    /** Whether its group's clock has yet to start, which only matters if it has been prewarmed. */
    private boolean isEarly() {
        return step.time < compiled.start;
    }

    public CompiledEmitter compiled() {
        return compiled;
    }

    /** Plays in a group from now on, whenever it can. Without one it makes room to show its particles itself. */
    public void join(@Nullable EmitterGroup wanted) {
        group = wanted != null
                        && wanted.compiled.equals(compiled)
                        && compiled.sharesBatches
                        && room <= EmitterGroup.MOST_PARTICLES
                ? wanted
                : null;
        if (group == null || compiled.expectsChange) {
            ownShown.reserve(room);
        }
    }

    /** Whether {@link #playInGroup} can be called. */
    public boolean isGrouped() {
        return group != null && isStepped() != compiled.hasClosedForm && solver.count() <= EmitterGroup.MOST_PARTICLES;
    }

    /** Leaves it to the group to advance the state from one time to the next, in one step at most, and to show a third. */
    public void playInGroup(long from, long next, long shown) {
        advances = next > from || !isStepped();
        stateTime = from;
        nextTime = next;
        shownTime = shown;
        Objects.requireNonNull(group).add(this);
    }

    void startShowing(int groupRound) {
        round = groupRound;
        rows = 0;
    }

    /** Its group has shown some more of its particles, from a row on. */
    void showRows(int row, int count) {
        firstRow = row - rows;
        rows += count;
    }

    /** The arrays that hold its particles as they look now, in simulation space: {@link #shownCount} rows from {@link #shownFrom} on. */
    ParticleArrays shownArrays() {
        if (round < 0 || group == null) {
            return ownShown;
        }
        if (round == group.round) {
            return group.shown;
        }
        // It has stood still while the group played on, and given its rows to others.
        solver.show(nextTime, shownTime, 0);
        return ownShown;
    }

    /** Call {@link #shownArrays} first. */
    int shownFrom() {
        return round < 0 ? 0 : firstRow;
    }

    public int shownCount() {
        return isEarly() ? 0 : round < 0 ? ownShown.count() : rows;
    }

    /** The particles as they look now, oldest first, in arrays of their own. */
    public ParticleArrays shown() {
        ParticleArrays arrays = shownArrays();
        if (round >= 0) {
            ownShown.copyRows(arrays, firstRow, rows);
            round = -1;
        }
        if (isEarly()) {
            ownShown.clear();
        }
        return ownShown;
    }

    /** Points at the particles as they look now, wherever they are, until the emitter is next played. */
    public ParticleRows shown(ParticleRows out) {
        ParticleArrays arrays = shownArrays();
        return out.set(arrays, shownFrom(), shownCount());
    }

    /** Whether it shows no particle and no trail. */
    public boolean isEmpty() {
        return shownCount() == 0 && (compiled.trailShare < 0 || step.trails.count() == 0 || isEarly());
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
                + ownShown.bytes()
                + step.trails.bytes()
                + (eventQueue == null ? 0 : eventQueue.bytes())
                + (carrier instanceof LeaderCarrier leader ? leader.copies.bytes() : 0);
    }

    /** Grows a box to hold this emitter in the world: for its whole life if it is procedural, else as it is now. */
    public void includeBounds(Bounds out) {
        if (compiled.enabled) {
            out.include(isProcedural() ? bounds.fixedInWorld(context) : bounds.liveInWorld(liveBounds(), context));
        }
    }

    private Bounds liveBounds() {
        ParticleArrays arrays = shownArrays();
        return bounds.live(arrays, shownFrom(), shownFrom() + shownCount(), step.trails, context.inputs);
    }

    void route(List<EventRouter.Route> routes) {
        router = new EventRouter(this, routes);
        step.events = router;
    }

    /** Prepares for a new play. */
    public void begin(boolean alwaysStep) {
        solver.clear();
        solver = closedForm == null || alwaysStep ? integrator() : closedForm;
        seed = Hash.combine(Hash.combine(0, compiled.fixedSeed ? 0 : context.seed), compiled.seed);
        stopAt = Nanos.NEVER;
        lag = 0;
        emitted = 0;
        if (compiled.inWorld) {
            step.worldAxes.reset();
        } else {
            step.worldAxes.set(context.worldAxes);
        }
        upright = !compiled.needs(EmitterBuilder.Need.WORLD_AXES) || step.worldAxes.hasSameAxes(UPRIGHT);
        step.inputs = context.inputs;
    }

    /** Empties the emitter, as if nothing had been born up to an instant. */
    public void emptyAt(long at) {
        instant = at;
        drops = 0;
        solver.clear();
        ownShown.clear();
        round = -1;
        bounds.expire();
        step.trails.clear();
        schedule.reset();
        router.endTick();
        if (carrier instanceof LeaderCarrier leader) {
            leader.copies.clear();
        }
        if (eventQueue != null) {
            eventQueue.clear();
        }
    }

    /** Stops emission after an instant, or lets it go on for {@link Nanos#NEVER}. */
    public void stopAt(long last) {
        stopAt = last;
        if (closedForm != null) {
            closedForm.closeSchedule();
        }
    }

    public boolean isStopped() {
        return stopAt != Nanos.NEVER;
    }

    public boolean isFinished() {
        boolean emitting =
                compiled.enabled && !compiled.isChild && instant < Math.min(stopAt, compiled.births.lastBirth);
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
        if (carrier instanceof LeaderCarrier leader) {
            leader.copies.reschedule(instant);
        } else if (eventQueue == null) {
            schedule.startMetering(seed, context.inputs, instant);
        }
    }

    /** From the state's time on it bears what it would have, had its inputs always been as they are. */
    public void stopMetering() {
        schedule.stopMetering();
    }

    /** Goes back to the closed form, which must then be {@linkplain #emptyAt emptied} and played. */
    public void returnToClosedForm() {
        solver.clear();
        solver = Objects.requireNonNull(closedForm);
    }

    /** Adds particles at the state's instant, which must be the present. */
    public void emit(long time, int count, boolean withValues) {
        context.manualBirths.open(Hash.combine(seed, -1 - emitted++), compiled.clock.instant(time), count, withValues);
        integrator().emit(time);
    }

    /** Sets the step to lead from the state to a time. */
    void aimStep(long time, long tick, boolean kept) {
        round = -1;
        step.from = instant;
        step.to = compiled.clock.instant(time);
        step.time = time;
        step.tick = tick;
        step.kept = kept;
        bounds.expire();
        for (LeaderCarrier follower : followers) {
            follower.copies.beginStep(kept ? follower.emitter.instant : -Nanos.NEVER);
        }
    }

    /** The calling thread's batch, on this emitter's step. */
    ParticleBatch batch() {
        ParticleBatch batch = ParticleBatch.ofThread();
        batch.step = step;
        return batch;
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

    /** The pose in the world of what the emitter's placement is measured in, at a time. */
    void carrierAt(long time, Pose out) {
        context.poseTrack.poseAt(time + lag, compiled.carried ? scratch : out);
        if (compiled.carried) {
            compiled.group.poseAt(time, out);
            out.then(scratch);
        }
    }

    /** One component of how far the emitter moves from one pose of {@link #carrierAt} to another. */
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
                eventQueue == null ? null : eventQueue.snapshot(),
                carrier instanceof LeaderCarrier leader ? leader.copies.snapshot() : null);
    }

    public void restore(Snapshot snapshot) {
        instant = snapshot.instant();
        solver.restore(snapshot.state());
        step.trails.restore(snapshot.trails());
        schedule.distanceMeter.set(snapshot.distance());
        if (eventQueue != null && snapshot.events() != null) {
            eventQueue.restore(snapshot.events());
        }
        if (carrier instanceof LeaderCarrier leader && snapshot.copies() != null) {
            leader.copies.restore(snapshot.copies());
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
        step.time = time;
        eventQueue = compiled.isSubEmitter ? old.eventQueue : null;
        carrier = compiled.leader == null ? carrier : old.carrier;
        schedule.takeOver(old.schedule);
        boolean trailsFit =
                compiled.trailShare >= 0 && old.instant == instant && old.compiled.inWorld == compiled.inWorld;
        if (trailsFit) {
            step.trails.restore(old.step.trails.snapshot());
        }
        ParticleMigration.carry(old, this, trailsFit);
    }
}
