package dev.emberline.core.play;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.motion.EmitterGroup;
import dev.emberline.core.motion.InstanceContext;
import dev.emberline.core.motion.ParticleListener;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One playing of an effect: a simulation, its clock and its place. A game's instance, the editor's preview and an export are
 * each one of these.
 */
public class Player {
    /** A longer step counts as this, a day, so that one wild number cannot use up the clock. */
    private static final double LONGEST_STEP = 86_400.0 * Nanos.SECOND;

    public enum State {
        IDLE,
        PLAYING,
        PAUSED,
        FINISHED
    }

    /** Nothing while it is idle in a pool, so that the pool keeps no images alive. */
    private @Nullable LoadedEffect effect;

    public final InstanceContext context;
    public final PoseHistory movement = new PoseHistory();
    public final InstanceChanges changes = new InstanceChanges(this);
    private final List<EmitterGroup> groups;
    private final SwitchHistory switches = new SwitchHistory();
    private final PlayerDrawing drawing = new PlayerDrawing(this);
    public final float[] tint = new float[4];
    public Simulation simulation;

    public State state = State.IDLE;
    public long time;

    /** The last update passed the markers after this time. */
    public long passedFrom = Nanos.NEVER;

    public double speed;

    /** Degrees that the game adds to the hue. */
    public double hue;

    public boolean hidden;

    /** Paused and hidden by a culling sphere, whatever the game itself has asked for. */
    public boolean suspended;

    /** Paused and hidden by its world, for lack of room in a budget. */
    public boolean heldBack;

    /** Whether the game has cleared it, and not played it since. */
    public boolean cleared;

    /** Whether emission has been stopped. */
    private boolean stopping;

    private long stopTime;

    /** The game's units in one of the effect's. */
    private double pixelsPerUnit;

    private boolean onScreen;

    private final double[] position = new double[3];
    private double scale;

    /** The part of a nanosecond that the updates so far have left over. */
    private double residue;

    /** Whether the simulation has begun. That waits until it must, so that a first placement is no movement. */
    private boolean begun;

    /** While every emitter sleeps: the time until which only {@link #dormantBox} needs watching. Otherwise −1. */
    private long dormantUntil = -1;

    private final Bounds dormantBox = new Bounds();

    /** An inspected one also shows its particles' age, lifetime and velocity. */
    public Player(LoadedEffect effect, boolean inspected) {
        this(effect, inspected, List.of());
    }

    /** One whose emitters play in groups: one for each, or none. */
    protected Player(LoadedEffect effect, boolean inspected, List<EmitterGroup> groups) {
        this.groups = groups;
        context = new InstanceContext(inspected);
        context.inputs = new double[effect.initialInputs.length];
        simulation = newSimulation(effect.compiled);
        reset(effect);
    }

    final Simulation newSimulation(CompiledEffect compiled) {
        Simulation made = new Simulation(compiled, context);
        made.join(groups);
        return made;
    }

    /** The player behind a game's instance that has not been released. */
    public static Player of(PlayerHandle handle) {
        return Objects.requireNonNull(handle.player);
    }

    public LoadedEffect effect() {
        return Objects.requireNonNull(effect);
    }

    /** Lets go of the effect, and of all that the game has changed. */
    public void retire() {
        changes.retire();
        effect = null;
    }

    /** Starts a new use of the effect that it was made for. */
    public final void reset(LoadedEffect same) {
        effect = same;
        changes.reset();
        context.seed = ThreadLocalRandom.current().nextInt();
        context.poseTrack = movement;
        context.forgotten = false;
        movement.reset();
        Arrays.fill(position, 0);
        Arrays.fill(tint, 1);
        speed = scale = pixelsPerUnit = 1;
        hue = 0;
        hidden = suspended = heldBack = onScreen = context.withholdsBirths = false;
        clear();
    }

    public void clear() {
        state = State.IDLE;
        time = 0;
        residue = 0;
        stopping = cleared = heldBack = false;
        changes.forget();
        switches.clear();
        movement.restart();
        context.pose.set(movement.target);
        beginAgain();
    }

    /** Whether play is still at its very start, so that a change can simply count from there. */
    boolean isFresh() {
        return time == 0 && !changes.hasEmitted();
    }

    public void beginAgain() {
        begun = false;
        rouse();
    }

    /** Something has changed that a sleeping instance must look at. */
    void rouse() {
        dormantUntil = -1;
        context.version++;
    }

    /** From now on no handle controls it, so it must end on time, seen or not. */
    public void forget() {
        context.forgotten = true;
        rouse();
    }

    public void play() {
        if (stopping || !isShown()) {
            clear();
        }
        state = State.PLAYING;
    }

    public void pause() {
        if (state == State.PLAYING) {
            state = State.PAUSED;
        }
    }

    /** Lets it play out by itself: a looping one stops emitting. */
    public void release() {
        forget();
        suspended = false;
        state = state == State.PAUSED ? State.PLAYING : state;
        speed = speed > 0 ? speed : 1;
        if (simulation.compiled().loops()) {
            stop();
        }
    }

    /** Once play has moved on from its start, the seed applies from the next start. */
    public void setSeed(long seed) {
        context.seed = seed;
        if (isFresh()) {
            beginAgain();
        }
    }

    /** Runs ahead, unseen and unheard. */
    public void simulate(double seconds) {
        state = state == State.IDLE ? State.PAUSED : state;
        if (advance(seconds, null, null, false)) {
            noteFinish();
        }
    }

    public void stop() {
        if (state != State.IDLE) {
            stopAt(time);
        }
    }

    /** Switches the emitters' own births on or off. Their clocks run on, and the living particles with them. */
    public void setEmitting(boolean on) {
        if (on != context.withholdsBirths) {
            return;
        }
        if (isFresh()) {
            beginAgain();
        } else {
            prepareChange();
            simulation.beforeSwitch(time);
            switches.add(time);
        }
        context.withholdsBirths = !on;
    }

    /** Carries on, at the same time and in the same place, from a player of another version of the effect. Call it on a new one. */
    public void takeOver(Player old) {
        changes.takeOver(old.changes);
        context.seed = old.context.seed;
        context.parallel = old.context.parallel;
        context.surroundings = old.context.surroundings;
        context.forgotten = old.context.forgotten;
        context.withholdsBirths = old.context.withholdsBirths ^ (old.switches.count() % 2 == 1);
        System.arraycopy(old.tint, 0, tint, 0, tint.length);
        hue = old.hue;
        speed = old.speed;
        hidden = old.hidden;
        scale = old.scale;
        movement.target.set(old.movement.target);
        setUnits(old.pixelsPerUnit, old.onScreen);
        teleport(old.position[0], old.position[1], old.position[2]);
        stopping = old.stopping;
        stopTime = old.stopTime;
        for (int i = 0; i < old.switches.count(); i++) {
            replayTo(old.switches.time(i));
            setEmitting(context.withholdsBirths);
        }
        replayTo(old.time);
        state = old.state;
        cleared = old.cleared;
        suspended = old.suspended;
        heldBack = old.heldBack;
    }

    private void replayTo(long target) {
        long from = time;
        if (target > from) {
            begin();
            time = target;
            movement.step(from, time);
            movement.noteUpdate();
            simulation.play(from, time, null, false);
        }
    }

    /** Stops births after a time, unless they stop earlier. */
    public void stopAt(long at) {
        stopTime = stopping ? Math.min(stopTime, at) : at;
        stopping = true;
        if (begun) {
            simulation.stopEmitting(stopTime);
        }
        rouse();
    }

    /** Starts the simulation if it has not started. Nothing is shown until it is played or sought. */
    private boolean begin() {
        if (begun) {
            return false;
        }
        begun = true;
        simulation.begin();
        if (movement.isPending()) {
            context.pose.set(movement.target);
        }
        if (stopping) {
            simulation.stopEmitting(stopTime);
        }
        changes.invalidateNoted();
        return true;
    }

    /** Makes what is shown current, for a query or a change between updates. */
    public void prepare() {
        if (begin() && state != State.IDLE) {
            simulation.play(0, 0, null, false);
        }
        simulation.refresh();
    }

    /** As {@link #prepare}, for a change that is followed by no query. */
    void prepareChange() {
        if (!begun) {
            prepare();
        }
        rouse();
    }

    /** Plays on for some seconds of the game's time. True if it has just finished. */
    public boolean update(double seconds, @Nullable Predicate<Bounds> view, @Nullable ParticleListener listener) {
        return startUpdate(seconds, view, listener, false) && noteFinish();
    }

    /**
     * As {@link #update}, but for {@link #noteFinish}. False if no emitter was looked at.
     *
     * @param mayWait whether emitters may leave the work to their groups, which must then be played before anything else
     */
    public boolean startUpdate(
            double seconds, @Nullable Predicate<Bounds> view, @Nullable ParticleListener listener, boolean mayWait) {
        passedFrom = Nanos.NEVER;
        if (!isRunning()) {
            return false;
        }
        long before = time;
        boolean played = advance(seconds * speed, isOnScreen() ? null : view, listener, mayWait);
        if (time > before) {
            movement.noteUpdate();
            passedFrom = before == 0 ? -1 : before;
        }
        return played;
    }

    private boolean advance(
            double seconds, @Nullable Predicate<Bounds> view, @Nullable ParticleListener audience, boolean mayWait) {
        double exact = Math.min(LONGEST_STEP, seconds * Nanos.SECOND) + residue;
        if (!(seconds > 0) || Double.isInfinite(seconds)) {
            return false;
        }
        long step = Math.min(Nanos.round(exact), Nanos.NEVER / 2 - time), from = time;
        residue = Numbers.clamp(exact - (double) step, -1, 1);
        if (step <= 0) {
            return false;
        }
        if (from + step < dormantUntil && view != null && !view.test(dormantBox)) {
            time += step;
            return false;
        }
        begin();
        time += step;
        movement.step(from, time);
        if (!context.poseTrack.isStill()) {
            context.poseTrack.poseAt(time, context.pose);
            context.version++;
        }
        context.listener = audience;
        simulation.play(from, time, view, mayWait);
        context.listener = null;
        dormantUntil = simulation.dormantUntil(dormantBox);
        return true;
    }

    public Simulation.Outcome seek(long target, SeekMonitor monitor) {
        if (movement.isPending() && isFresh()) {
            beginAgain();
        }
        movement.jump(PoseHistory.ALL);
        begin();
        rouse();
        if (target < time) {
            switches.clear();
        }
        time = target;
        residue = 0;
        context.poseTrack.poseAt(time, context.pose);
        Simulation.Outcome outcome = simulation.seek(time, monitor);
        state = state == State.PLAYING ? state : State.PAUSED;
        return outcome;
    }

    /** True if it has just finished. */
    public boolean noteFinish() {
        if (state == State.PLAYING && !isEndless() && isOver()) {
            state = State.FINISHED;
            return true;
        }
        return false;
    }

    /** The last update passed the markers up to this time. Those after a stop are never passed. */
    public long passedUntil() {
        return stopping ? Math.min(time, stopTime) : time;
    }

    /** A marker after the last particle is still played to, unless the effect has been stopped before it. */
    private boolean isOver() {
        List<CompiledEffect.Moment> markers = simulation.compiled().markers;
        long last = markers.isEmpty() ? 0 : markers.get(markers.size() - 1).time();
        return (time >= last || (stopping && stopTime < last)) && simulation.isFinished();
    }

    public boolean isFinished() {
        return state == State.FINISHED
                || (state == State.IDLE && cleared)
                || (state != State.IDLE && begun && time > 0 && isOver());
    }

    public boolean isOnScreen() {
        return onScreen;
    }

    /** −1 on a screen-space layer, where the game's Y points down and the simulation's still points up. */
    public double ySign() {
        return isOnScreen() ? -1 : 1;
    }

    public double position(int axis) {
        return position[axis];
    }

    public void setPosition(double x, double y, double z) {
        boolean jumps = movement.place(PoseHistory.POSITION);
        if (x != position[0] || y != position[1] || z != position[2]) {
            Vectors.set(position, x, y, z);
            posed(jumps ? PoseHistory.POSITION : 0);
        }
    }

    public void teleport(double x, double y, double z) {
        Vectors.set(position, x, y, z);
        movement.noteTeleport();
        posed(PoseHistory.ALL);
    }

    /** After the target's rotation has been set. */
    public void turned() {
        posed(movement.place(PoseHistory.ROTATION) ? PoseHistory.ROTATION : 0);
    }

    public void setScale(double factor) {
        scale = factor;
        posed(movement.place(PoseHistory.SCALE) ? PoseHistory.SCALE : 0);
    }

    public void setMirrored(boolean mirrored) {
        if (movement.target.isMirrored() != mirrored) {
            movement.target.setMirrored(mirrored);
            posed(PoseHistory.MIRROR);
        }
    }

    /** Says what the game measures in. On a screen-space layer Y points down, and nothing is culled. */
    public void setUnits(double pixels, boolean screenSpace) {
        if (pixels != pixelsPerUnit || screenSpace != onScreen) {
            pixelsPerUnit = pixels;
            onScreen = screenSpace;
            posed(PoseHistory.ALL);
        }
    }

    /** Takes note of a change to the pose. Some parts jump, and the others move during the next update, if time is passing. */
    private void posed(int jumping) {
        Pose target = movement.target;
        target.setPosition(position[0], ySign() * position[1], position[2]);
        target.setScale(scale * pixelsPerUnit);
        int jumps = isRunning() ? jumping : PoseHistory.ALL;
        if (jumps != 0) {
            if (isFresh()) {
                beginAgain();
            } else {
                simulation.beforeJump(time);
            }
            movement.jump(jumps);
        }
        movement.aim();
        context.pose.set(target);
        rouse();
    }

    /** Whether its clock runs. */
    public boolean isRunning() {
        return state == State.PLAYING && !suspended && !heldBack;
    }

    /** Whether it goes on until the game stops it. */
    public boolean isEndless() {
        return !stopping && simulation.compiled().loops();
    }

    public boolean isShown() {
        return state == State.PLAYING || state == State.PAUSED;
    }

    public boolean isAwake() {
        if (isShown() && !suspended && !heldBack) {
            for (int index = 0; index < simulation.size(); index++) {
                if (!simulation.isHalted(index)) {
                    return true;
                }
            }
        }
        return false;
    }

    public int count() {
        if (!isShown()) {
            return 0;
        }
        prepare();
        int count = 0;
        for (int index = 0; index < simulation.size(); index++) {
            count += simulation.isHalted(index) ? 0 : simulation.emitter(index).shownCount();
        }
        return count;
    }

    public boolean mayBeSeen(Camera camera) {
        return isShown() && !hidden && !suspended && !heldBack && (time >= dormantUntil || camera.sees(dormantBox));
    }

    /** Appends the emitters that a camera sees. */
    public void draw(DrawList list, Camera camera) {
        if (mayBeSeen(camera)) {
            prepare();
            drawing.draw(list, camera);
        }
    }
}
