package dev.emberline.core.seek;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.compile.LinkedTiming;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.motion.InstanceContext;
import dev.emberline.core.motion.ParticleListener;
import dev.emberline.core.motion.ReachBounds;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.motion.SubEmitterWiring;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.modules.Main;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Emitters that are joined as sub-emitters or followers and so play together; most such sets have one member. If one of them is not procedural, all are stepped. A set reaches
 * any time by the cheapest exact way: from where it is, from a checkpoint, from the start, or by the shortcut.
 *
 * <p><b>The shortcut.</b> A birth stops mattering after the set's memory M, unless it took a place in a full pool.
 * So start empty at t − 2M. If no birth is dropped on the way, the population from t − M on is what it would be with
 * no limit, which is at least the true one. The true pool then had room too, and the state at t is exact. A pool that
 * cannot fill needs only M.
 *
 * <p><b>Sleep.</b> Waking is a seek, so it is cheap only while the shortcut holds. A sleeper whose pool fills, or that the
 * game has changed, therefore keeps its state up to date, and saves only the work of showing it. One whose pool might
 * fill tries the shortcut every 8M, to find that out early.
 */
final class LinkedEmitters {
    /** The most births that a procedural emitter with a full pool replays in one seek. */
    private static final double MOST_BIRTHS = 1e8;

    private static final long CHECKPOINT_SPACING = Nanos.SECOND / 2;

    /** How far a sleeper that cannot take the shortcut falls behind. */
    private static final long LONGEST_BACKLOG = Nanos.SECOND / 4;

    /** An input that has kept its value for this long is no longer taken to be sliding. */
    private static final long SETTLING = Nanos.SECOND / 20;

    final RunningEmitter[] emitters;
    final List<Integer> members;
    final LinkedTiming timing;
    final Main.CullingMode culling;
    final ReachBounds reach;
    private final InstanceContext context;
    private final Ticks ticks;
    private final boolean mayDrop;
    private final boolean followsDistance;
    private final boolean followsPose;
    private final boolean raisesEvents;
    private final boolean stepsAll;
    private final boolean groupMoves;

    @Nullable
    Checkpoints checkpoints;

    /** Whether it is out of sight and not being updated. */
    boolean halted;

    /** The time that the members' state is at. */
    private long time;

    /** Whether nothing has been born yet, not even at {@link #time} itself. */
    private boolean unborn;

    /** Whether the game has changed it, so that its past cannot be replayed. */
    private boolean touched;

    /** Whether the state has changed since it was last shown. */
    private boolean outdated;

    /** Whether a birth has been dropped, so that the shortcut is not worth trying. */
    private boolean fills;

    private long lastBirth;

    private boolean startsInClosedForm;

    /** The drops that it had when its inputs last settled. */
    private long settledDrops;

    /** When the game last changed it, and so may have emitted into it. */
    private long touchedAt = -Nanos.NEVER;

    /** The time by which all that was born before the game last moved or changed it has gone. */
    private long steadyFrom;

    /** When to leave the metered rate, and when no particle will be left that the game's changes have marked. */
    private long meteredUntil = Nanos.NEVER, recoversAt = Nanos.NEVER;

    /** Whether the game has set a parameter or emitted, which lasts until the next play. */
    private boolean changedForGood;

    /** Whether its inputs have settled since they last invalidated it. */
    boolean recovered;

    LinkedEmitters(CompiledEffect effect, List<Integer> members, RunningEmitter[] all, InstanceContext context) {
        this.members = members;
        this.context = context;
        emitters = members.stream().map(member -> all[member]).toArray(RunningEmitter[]::new);
        timing = LinkedTiming.of(effect.emitters(), members);
        ticks = Ticks.forSpeed(timing.fastest(), effect.period);
        culling = emitters[0].compiled.culling;
        mayDrop = Stream.of(emitters).anyMatch(emitter -> emitter.compiled.mayDrop());
        followsDistance = Stream.of(emitters)
                .anyMatch(emitter -> !emitter.compiled.isChild && !emitter.compiled.births.distanceRate.isZero());
        followsPose = followsDistance
                || Stream.of(emitters)
                        .anyMatch(emitter ->
                                emitter.compiled.inWorld || emitter.compiled.needs(EmitterBuilder.Need.SURROUNDINGS));
        raisesEvents = Stream.of(emitters).anyMatch(emitter -> emitter.compiled.has(KernelStage.CONTACT));
        stepsAll = emitters.length > 1 && Stream.of(emitters).anyMatch(emitter -> !emitter.compiled.isProcedural());
        groupMoves = Stream.of(emitters).anyMatch(emitter -> emitter.compiled.group.moves);
        reach = new ReachBounds(emitters, context);
        SubEmitterWiring.connect(effect.effect(), emitters, all);
    }

    void begin() {
        touched = fills = halted = outdated = changedForGood = recovered = false;
        meteredUntil = recoversAt = Nanos.NEVER;
        settledDrops = 0;
        steadyFrom = touchedAt = -Nanos.NEVER;
        lastBirth = timing.lastBirth();
        for (RunningEmitter emitter : emitters) {
            emitter.begin(context.alwaysStep || stepsAll);
        }
        startsInClosedForm = !isStepped();
        restart();
    }

    /** Carries on, at the present, from members that have been stepped to it. */
    void resume(long now) {
        time = now;
        invalidate(true);
        lastBirth = Math.max(now, !isStopped() ? timing.lastBirth() : now);
    }

    boolean isProcedural() {
        return emitters[0].isProcedural();
    }

    private boolean isStepped() {
        return emitters[0].isStepped();
    }

    /** Whether checkpoints would ever save it work. */
    boolean replays() {
        return isStepped() || mayDrop;
    }

    void keepCheckpoints(long budget) {
        checkpoints = new Checkpoints(
                budget,
                !isStepped()
                        ? Math.max(CHECKPOINT_SPACING, Math.min(Nanos.NEVER / 8, timing.memory()) * 2)
                        : CHECKPOINT_SPACING);
    }

    boolean isCached(long at) {
        return checkpoints == null || (!isStepped() && !fills) || checkpoints.covers(at);
    }

    long lag() {
        return culling == Main.CullingMode.PAUSE ? emitters[0].lag : 0;
    }

    /** Stops its clock for a while. */
    void fallBehind(long stretch) {
        for (RunningEmitter emitter : emitters) {
            emitter.lag += stretch;
        }
    }

    /** Stops emission at a time, or lets it go on for {@link Nanos#NEVER}. */
    void stopEmitting(long at) {
        lastBirth = Math.max(touchedAt, Math.min(at, timing.lastBirth()));
        for (RunningEmitter emitter : emitters) {
            emitter.stopAt(at == Nanos.NEVER ? at : emitter.compiled.clock.instant(at));
        }
    }

    boolean isStopped() {
        return emitters[0].isStopped();
    }

    /** A time by which nothing is left, without looking at any particle. */
    long endsBy() {
        return Math.min(Nanos.NEVER, lastBirth + timing.memory() + lag());
    }

    boolean isFinished() {
        for (RunningEmitter emitter : emitters) {
            if (!emitter.isFinished()) {
                return false;
            }
        }
        return true;
    }

    /** Drops whatever has been worked out for after a time. */
    void forgetAfter(long at) {
        if (checkpoints != null) {
            checkpoints.forgetAfter(at);
        }
        if (time > at) {
            restart();
        }
    }

    /** Notes that the effect has moved, up to a time. */
    void noteMove(long at) {
        if (followsPose) {
            steadyFrom = Math.max(steadyFrom, at + timing.memory());
        }
    }

    /** Whether the present pose and settings account for every living particle, so that a sleep can be made up from them. */
    boolean isSteady(long now) {
        return now >= steadyFrom;
    }

    /** Shows a time, unless it is too far or the watcher calls it off. */
    Simulation.Outcome seek(long target, SeekMonitor monitor) {
        Simulation.Outcome outcome = advance(target, true, monitor);
        if (outcome == Simulation.Outcome.REACHED) {
            show(target);
        }
        return outcome;
    }

    /**
     * Shows a later time. The game hears nothing of the events up to {@code unheard}.
     *
     * @param mayWait whether the work can be left to the emitter's group
     */
    void play(long unheard, long target, boolean mayWait) {
        if (mayWait && target >= time && time > lastBirth + timing.memory() && !halted && !outdated) {
            // Most layers of a one-shot end long before its last does.
            return;
        }
        if (mayWait && emitters[0].isGrouped()) {
            playInGroup(target);
            return;
        }
        if (isHeard() && unheard > Math.max(0, time)) {
            advanceUnheard(unheard);
        }
        advance(target, false, SeekMonitor.PATIENT);
        show(target);
    }

    private void playInGroup(long target) {
        long next = startOf(target);
        if (target < time || next - time > LONGEST_BACKLOG) {
            advance(target, false, SeekMonitor.PATIENT);
        } else if (isStepped() && next - time > ticks.length()) {
            advance(next - 1, false, SeekMonitor.PATIENT);
        }
        long from = time;
        unborn &= isStepped() && next <= from;
        time = Math.max(from, next);
        halted = outdated = false;
        emitters[0].playInGroup(from, time, target);
    }

    /** Stays halted up to a time, with its clock running. */
    void sleepUntil(long target) {
        if (target >= dueAsleep()) {
            advanceUnheard(target);
        }
        halted = true;
    }

    /** The time at which a sleeper must next bring its state up to date, to keep waking cheap. */
    long dueAsleep() {
        long backlog = fills || touched || hasDropped()
                ? LONGEST_BACKLOG
                : mayDrop ? 8 * Math.min(Nanos.NEVER / 8, timing.memory()) : Nanos.NEVER;
        return Math.max(0, time) + Math.max(LONGEST_BACKLOG, backlog);
    }

    private boolean isHeard() {
        return raisesEvents && context.listener != null;
    }

    private void advanceUnheard(long target) {
        ParticleListener listener = context.listener;
        context.listener = null;
        advance(target, false, SeekMonitor.PATIENT);
        context.listener = listener;
    }

    /**
     * Brings the state to a time, or to the last tick before it.
     *
     * @param exact whether to give up if the time is too far. Otherwise it skips what no particle can have outlived, so the
     *     only difference is which births a full pool has admitted.
     */
    private Simulation.Outcome advance(long target, boolean exact, SeekMonitor monitor) {
        halted = false;
        resumeBefore(target);
        if (target - time > timing.memory() && !isHeard() && !takeShortcut(target, monitor)) {
            return Simulation.Outcome.CALLED_OFF;
        }
        if (isTooFar(time, target)) {
            if (exact) {
                return Simulation.Outcome.TOO_FAR;
            }
            long start = startOf(target - timing.memory());
            if (start > time) {
                emptyAt(start);
            }
        }
        return replay(target, checkpoints, monitor) ? Simulation.Outcome.REACHED : Simulation.Outcome.CALLED_OFF;
    }

    /** Passes through every birth up to a time, taking no shortcut. False if called off. */
    boolean replay(long target, SeekMonitor monitor) {
        return replay(target, null, monitor);
    }

    /** Goes to the latest state at hand that is not after a time. */
    private void resumeBefore(long target) {
        if (target < time) {
            restart();
        }
        Map.Entry<Long, List<RunningEmitter.Snapshot>> checkpoint =
                checkpoints == null ? null : checkpoints.latest(target);
        if (checkpoint != null && (checkpoint.getKey() > time || unborn)) {
            restore(checkpoint.getKey(), checkpoint.getValue());
        }
    }

    /** Keeps the state at the present, between ticks if need be, so that the game can change something from here on. */
    void settle(long now) {
        advance(now, false, SeekMonitor.PATIENT);
        if (isStepped() && (now > time || unborn)) {
            stepTo(now, true);
        }
        outdated = true;
    }

    /** After {@link #settle}: notes that the past cannot be replayed, until all that was born by now has gone. */
    void touch() {
        touched = outdated = true;
        unborn = false;
        checkpoints = null;
        touchedAt = time;
        lastBirth = Math.max(lastBirth, time);
        steadyFrom = Math.max(steadyFrom, time + timing.memory());
        recoversAt = changedForGood ? Nanos.NEVER : Math.min(Nanos.NEVER, time + 2 * SETTLING + timing.memory());
    }

    /** As {@link #touch}, and it leaves the closed form. */
    void invalidate(boolean forGood) {
        changedForGood |= forGood;
        recovered = false;
        meteredUntil = changedForGood ? Nanos.NEVER : time + SETTLING;
        touch();
        for (RunningEmitter emitter : emitters) {
            emitter.invalidate(time);
        }
    }

    /** Whether {@link #recover} has anything to do before a time is shown. */
    boolean isRecovering(long target) {
        return target >= Math.min(meteredUntil, recoversAt);
    }

    /**
     * Undoes a change of inputs in two stages. First births go back to the schedule. A lifetime later every particle is one that
     * an instance with these inputs would have anyway, so the closed form takes over unseen.
     *
     * @param hidden whether it is out of view. In a full pool, who is alive depends on the whole past, so the swap waits for that.
     */
    void recover(long target, boolean hidden) {
        if (target >= meteredUntil) {
            advance(meteredUntil, false, SeekMonitor.PATIENT);
            meteredUntil = Nanos.NEVER;
            settledDrops = drops();
            for (RunningEmitter emitter : emitters) {
                emitter.stopMetering();
            }
        }
        boolean full = drops() > settledDrops;
        if (target < recoversAt || !isSteady(target) || (full && !hidden)) {
            return;
        }
        recoversAt = Nanos.NEVER;
        recovered = true;
        if (isStepped() && startsInClosedForm) {
            for (RunningEmitter emitter : emitters) {
                emitter.returnToClosedForm();
            }
            fills = full;
            emptyAt(target - timing.memory() - 1000);
            replay(target, null, SeekMonitor.PATIENT);
            outdated = true;
        }
        touched = fills || hasDropped();
    }

    /** Whether only world space keeps it from being procedural. While its effect stands still, it is as predictable. */
    boolean sleepsWhenStill() {
        return !isStepped() && !isProcedural();
    }

    /** Shows the present again if the game has changed it. */
    void refresh() {
        if (outdated) {
            show(time);
        }
    }

    private void show(long target) {
        outdated = false;
        stepTo(target, false);
    }

    private boolean isTooFar(long from, long target) {
        if (!isStepped()) {
            double births = 0;
            for (RunningEmitter emitter : emitters) {
                EmitterClock clock = emitter.compiled.clock;
                births += Nanos.seconds(clock.instant(Math.min(target, lastBirth)) - clock.instant(from))
                        * emitter.compiled.births.turnover;
            }
            return (mayDrop || emitters.length > 1) && births > MOST_BIRTHS;
        }
        return target - Math.max(0, from) > Simulation.LONGEST_REPLAY;
    }

    /** Jumps close to a far target if that is exact, and otherwise stays where it is. False if called off. */
    private boolean takeShortcut(long target, SeekMonitor monitor) {
        fills |= hasDropped();
        boolean over = target - 2 * timing.memory() > lastBirth;
        if (!over && (touched || fills || (followsDistance && (groupMoves || !context.poseTrack.isStill())))) {
            return true;
        }
        // With checkpoints it lands a little early, so that scrubbing about the target finds some.
        long landing = !isStepped()
                ? target
                : startOf(checkpoints == null || over ? target : target - target % (4 * CHECKPOINT_SPACING));
        long slack = !isStepped() ? 1000 : Numbers.round(2 * ticks.warmingLength());
        long start = startOf(Math.max(-Nanos.NEVER, landing - (mayDrop && !over ? 2 : 1) * timing.memory() - slack));
        if (start <= time || (touched && start <= lastBirth) || isTooFar(start, landing)) {
            return true;
        }
        boolean filled = fills;
        emptyAt(start);
        boolean arrived = replay(landing, null, monitor);
        if (!arrived || (fills && !filled)) {
            restart();
            resumeBefore(target);
        }
        return arrived;
    }

    private boolean hasDropped() {
        return drops() > 0;
    }

    private long drops() {
        long drops = 0;
        for (RunningEmitter emitter : emitters) {
            drops += emitter.drops();
        }
        return drops;
    }

    /** The last time at or before a given one that the state can be at. */
    private long startOf(long at) {
        return !isStepped() ? at : ticks.time(ticks.at(at));
    }

    private boolean replay(long target, @Nullable Checkpoints recorder, SeekMonitor monitor) {
        long goal = startOf(target);
        long stride = recorder == null || !fills ? Nanos.NEVER : Math.max(recorder.spacing(), (goal - time) / 256);
        // Followers keep a copy for every birth of their leader within a stride.
        stride = emitters.length > 1 ? Math.min(stride, Math.max(CHECKPOINT_SPACING, timing.memory())) : stride;
        while (time < goal || (unborn && !isStepped())) {
            stepTo(isStepped() ? ticks.time(ticks.at(time) + 1) : Math.min(goal, Math.max(0, time) + stride), true);
            fills |= hasDropped();
            if (recorder != null && (fills || isStepped())) {
                recorder.offer(time, emitters);
            }
            if (time < goal && !monitor.proceed(time, target)) {
                return false;
            }
        }
        return true;
    }

    private void stepTo(long target, boolean kept) {
        for (RunningEmitter emitter : emitters) {
            if (emitter.eventQueue != null) {
                emitter.eventQueue.beginStep();
            }
        }
        long tick = isStepped() ? (ticks.at(time) + 1) % ticks.repeat() : 0;
        for (RunningEmitter emitter : emitters) {
            if (kept) {
                emitter.solver.advance(time, target, tick);
            } else {
                emitter.solver.show(time, target, tick);
            }
        }
        if (kept) {
            time = target;
            unborn = false;
        }
    }

    private void restart() {
        emptyAt(timing.beginning());
        unborn = true;
        for (RunningEmitter emitter : emitters) {
            // Just before the beginning, and before the first cycle however the clock rounds.
            boolean fromFirstCycle =
                    emitter.compiled.isProcedural() || emitter.compiled.clock.offset() <= LinkedTiming.LONGEST_PREWARM;
            emitter.instant = (fromFirstCycle ? Math.min(0, emitter.instant) : emitter.instant) - 2 * EmitterClock.TIE;
        }
    }

    private void emptyAt(long at) {
        time = at;
        unborn = touched = false;
        for (RunningEmitter emitter : emitters) {
            emitter.emptyAt(emitter.compiled.clock.instant(at));
        }
    }

    private void restore(long at, List<RunningEmitter.Snapshot> snapshots) {
        time = at;
        unborn = false;
        for (int i = 0; i < emitters.length; i++) {
            emitters[i].restore(snapshots.get(i));
        }
    }
}
