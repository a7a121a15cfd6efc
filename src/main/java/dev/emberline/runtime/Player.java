package dev.emberline.runtime;

import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Painter;
import dev.emberline.math.Bounds;
import dev.emberline.math.Nanos;
import dev.emberline.math.Numbers;
import dev.emberline.math.Pose;
import dev.emberline.math.Triples;
import dev.emberline.modules.Trails;
import dev.emberline.sim.Blueprint;
import dev.emberline.sim.Context;
import dev.emberline.sim.Listener;
import dev.emberline.sim.Run;
import dev.emberline.sim.Simulation;
import dev.emberline.sim.Watcher;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The pooled state behind an {@link EffectInstance}: a simulation, its clock and its place. */
final class Player {
    /** A longer step counts as this, a day, so that one wild number cannot use up the clock. */
    private static final double LONGEST_STEP = 86_400.0 * Nanos.SECOND;

    enum State {
        IDLE,
        PLAYING,
        PAUSED,
        FINISHED
    }

    /** Nothing while it is idle in a pool, so that the pool keeps no asset's images alive. */
    private @Nullable EffectAsset asset;

    final Context context;
    final Movement movement = new Movement();
    final Changes changes = new Changes(this);
    final float[] tint = new float[4];
    Simulation simulation;

    /** Nothing for a fire-and-forget play, and after release. */
    @Nullable
    EffectInstance handle;

    /** What hears its events during updates. */
    @Nullable
    Listener listener;

    State state = State.IDLE;
    long time;
    double speed;
    int layer;
    boolean hidden;

    /** Paused and hidden by a culling sphere, whatever the game itself has asked for. */
    boolean suspended;

    /** Whether the game has cleared it, and not played it since. */
    boolean cleared;

    /** Whether its world's present update has been done already, by one of several threads, and what that returned. */
    boolean updatedAhead;

    boolean justFinished;

    /** Whether emission has been stopped. */
    private boolean stopping;

    private long stopTime;

    /** Above 0 on a screen-space layer. */
    private double pixelsPerUnit;

    private final double[] position = new double[3];
    private double scale;

    /** The part of a nanosecond that the updates so far have left over. */
    private double residue;

    /** Whether the simulation has begun. That waits until it must, so that a first placement is no movement. */
    private boolean begun;

    /** While every emitter sleeps: the time until which only {@link #dormantBox} needs watching. Otherwise −1. */
    private long dormantUntil = -1;

    private final Bounds dormantBox = new Bounds();

    Player(EffectAsset asset, boolean inspected) {
        context = new Context(inspected);
        context.inputs = new double[asset.inputs.size()];
        simulation = new Simulation(asset.compiled, context);
        reset(asset);
    }

    EffectAsset asset() {
        return Objects.requireNonNull(asset);
    }

    /** Lets go of the asset, and of all that the game has changed. */
    void retire() {
        changes.retire();
        asset = null;
    }

    /** Starts a new use of the asset that it was made for. */
    void reset(EffectAsset same) {
        asset = same;
        changes.reset();
        context.seed = ThreadLocalRandom.current().nextInt();
        context.course = movement;
        context.forgotten = false;
        movement.reset();
        Arrays.fill(position, 0);
        Arrays.fill(tint, 1);
        speed = scale = 1;
        pixelsPerUnit = layer = 0;
        hidden = suspended = false;
        clear();
    }

    void clear() {
        state = State.IDLE;
        time = 0;
        residue = 0;
        stopping = cleared = false;
        changes.forget();
        movement.restart();
        context.pose.set(movement.target);
        beginAgain();
    }

    /** Whether play is still at its very start, so that a change can simply count from there. */
    boolean isFresh() {
        return time == 0 && !changes.hasEmitted();
    }

    void beginAgain() {
        begun = false;
        rouse();
    }

    /** Something has changed that a sleeping instance must look at. */
    void rouse() {
        dormantUntil = -1;
    }

    /** From now on no handle controls it, so it must end on time, seen or not. */
    void forget() {
        handle = null;
        context.forgotten = true;
        rouse();
    }

    void play() {
        if (stopping || !isShown()) {
            clear();
        }
        state = State.PLAYING;
    }

    void stop() {
        if (state != State.IDLE) {
            stopAt(time);
        }
    }

    /** Stops births after a time, unless they stop earlier. */
    void stopAt(long at) {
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
    void prepare() {
        if (begin() && state != State.IDLE) {
            simulation.play(0, 0, null);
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
    boolean update(double seconds, @Nullable Predicate<Bounds> view, boolean heard) {
        if (state != State.PLAYING || suspended) {
            return false;
        }
        long before = time;
        boolean finished = advance(seconds * speed, isOnScreen() ? null : view, heard ? listener : null);
        if (time > before) {
            movement.noteUpdate();
        }
        return finished;
    }

    boolean advance(double seconds, @Nullable Predicate<Bounds> view, @Nullable Listener audience) {
        double exact = Math.min(LONGEST_STEP, seconds * Nanos.SECOND) + residue;
        if (!(seconds > 0) || Double.isInfinite(seconds)) {
            return false;
        }
        long step = Math.min(Math.round(exact), Nanos.NEVER / 2 - time), from = time;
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
        context.course.poseAt(time, context.pose);
        context.listener = audience;
        simulation.play(from, time, view);
        context.listener = null;
        dormantUntil = simulation.dormantUntil(dormantBox);
        return noteFinish();
    }

    Simulation.Outcome seek(long target, Watcher watcher) {
        if (movement.isPending() && isFresh()) {
            beginAgain();
        }
        movement.jump(Movement.ALL);
        begin();
        rouse();
        time = target;
        residue = 0;
        context.course.poseAt(time, context.pose);
        Simulation.Outcome outcome = simulation.seek(time, watcher);
        state = state == State.PLAYING ? state : State.PAUSED;
        return outcome;
    }

    private boolean noteFinish() {
        if (state == State.PLAYING && simulation.isFinished()) {
            state = State.FINISHED;
            return true;
        }
        return false;
    }

    boolean isFinished() {
        return state == State.FINISHED
                || (state == State.IDLE && cleared)
                || (state != State.IDLE && begun && time > 0 && simulation.isFinished());
    }

    boolean isOnScreen() {
        return pixelsPerUnit > 0;
    }

    /** −1 on a screen-space layer, where the game's Y points down and the simulation's still points up. */
    double ySign() {
        return isOnScreen() ? -1 : 1;
    }

    double position(int axis) {
        return position[axis];
    }

    void setPosition(double x, double y, double z) {
        boolean jumps = movement.place(Movement.POSITION);
        if (x != position[0] || y != position[1] || z != position[2]) {
            Triples.set(position, x, y, z);
            posed(jumps ? Movement.POSITION : 0);
        }
    }

    void teleport(double x, double y, double z) {
        Triples.set(position, x, y, z);
        movement.noteTeleport();
        posed(Movement.ALL);
    }

    /** After the target's rotation has been set. */
    void turned() {
        posed(movement.place(Movement.ROTATION) ? Movement.ROTATION : 0);
    }

    void setScale(double factor) {
        scale = factor;
        posed(movement.place(Movement.SCALE) ? Movement.SCALE : 0);
    }

    void setMirrored(boolean mirrored) {
        if (movement.target.isMirrored() != mirrored) {
            movement.target.setMirrored(mirrored);
            posed(Movement.MIRROR);
        }
    }

    void setLayer(int number, double pixels) {
        layer = number;
        if (pixels != pixelsPerUnit) {
            pixelsPerUnit = pixels;
            posed(Movement.ALL);
        }
    }

    /** Takes note of a change to the pose. Some parts jump, and the others move during the next update, if time is passing. */
    private void posed(int jumping) {
        Pose target = movement.target;
        target.setPosition(position[0], ySign() * position[1], position[2]);
        target.setScale(isOnScreen() ? scale * pixelsPerUnit : scale);
        int jumps = state == State.PLAYING && !suspended ? jumping : Movement.ALL;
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

    boolean isShown() {
        return state == State.PLAYING || state == State.PAUSED;
    }

    boolean isAwake() {
        if (isShown() && !suspended) {
            for (int emitter = 0; emitter < simulation.size(); emitter++) {
                if (!simulation.isHalted(emitter)) {
                    return true;
                }
            }
        }
        return false;
    }

    int count() {
        if (!isShown()) {
            return 0;
        }
        prepare();
        int count = 0;
        for (int emitter = 0; emitter < simulation.size(); emitter++) {
            count += simulation.isHalted(emitter)
                    ? 0
                    : simulation.run(emitter).shown().count();
        }
        return count;
    }

    boolean mayBeSeen(Camera camera) {
        return isShown() && !hidden && !suspended && (time >= dormantUntil || camera.sees(dormantBox));
    }

    void draw(DrawList list, Camera camera, Bounds scratch) {
        if (!mayBeSeen(camera)) {
            return;
        }
        prepare();
        Painter painter = Painter.of(list);
        for (int place = 0; place < simulation.size(); place++) {
            int emitter = simulation.compiled().drawnAt(place);
            Run run = simulation.run(emitter);
            scratch.clear();
            simulation.includeVisible(emitter, scratch);
            if (!changes.isMuted(emitter) && (isOnScreen() || camera.sees(scratch))) {
                if (simulation.isHalted(emitter)) {
                    // The camera has moved since the update, or is not one of the world's.
                    simulation.wake(emitter, time);
                    rouse();
                }
                paint(painter, camera, run, emitter);
            }
            if (simulation.compiled().endsSort(place)) {
                painter.flushSorted();
            }
        }
    }

    private void paint(Painter painter, Camera camera, Run run, int emitter) {
        Blueprint blueprint = run.blueprint();
        Optional<Trails.Style> trails = blueprint.trails;
        painter.begin(camera, blueprint.inWorld ? null : context.pose, isOnScreen(), tint, blueprint.style);
        if (trails.isPresent()) {
            painter.trails(
                    trails.get(),
                    changes.texture(emitter, true),
                    run.shown(),
                    run.trails(),
                    run.shownInstant(),
                    context.inputs);
        }
        painter.quads(run.shown(), changes.texture(emitter, false), blueprint.tiles);
    }
}
