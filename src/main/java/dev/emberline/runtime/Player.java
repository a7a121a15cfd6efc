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

    final EffectAsset asset;
    final Context context;
    final Trace trace = new Trace();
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

    private boolean moved;

    /** While every emitter sleeps: the time until which only {@link #dormantBox} needs watching. Otherwise −1. */
    private long dormantUntil = -1;

    private final Bounds dormantBox = new Bounds();

    Player(EffectAsset asset, boolean inspected) {
        this.asset = asset;
        context = new Context(inspected);
        context.inputs = new double[asset.inputs.size()];
        simulation = new Simulation(asset.compiled, context);
        reset();
    }

    /** Forgets everything about the last use. */
    void reset() {
        changes.reset();
        context.seed = ThreadLocalRandom.current().nextInt();
        context.course = trace;
        context.pose.reset();
        trace.place(context.pose);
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
        stopping = cleared = moved = false;
        changes.forget();
        trace.place(context.pose);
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
        if (stopping) {
            simulation.stopEmitting(stopTime);
        }
        changes.invalidateNoted();
        return true;
    }

    /** Makes what is shown current, for a query or a change between updates. */
    void prepare() {
        if (begin() && state != State.IDLE) {
            simulation.play(0, null);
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
    boolean update(double seconds, @Nullable Predicate<Bounds> view) {
        return state == State.PLAYING && !suspended && advance(seconds * speed, isOnScreen() ? null : view, listener);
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
        trace.forgetBefore(from);
        if (moved) {
            trace.move(from, time, context.pose);
            moved = false;
        }
        context.course.poseAt(time, context.pose);
        context.listener = audience;
        simulation.play(time, view);
        context.listener = null;
        dormantUntil = simulation.dormantUntil(dormantBox);
        return noteFinish();
    }

    Simulation.Outcome seek(long target, Watcher watcher) {
        trace.place(context.pose);
        moved = false;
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

    void setPosition(double x, double y, double z, boolean jumps) {
        if (jumps || x != position[0] || y != position[1] || z != position[2]) {
            Triples.set(position, x, y, z);
            posed(jumps);
        }
    }

    void setScale(double factor) {
        scale = factor;
        posed(false);
    }

    void setLayer(int number, double pixels) {
        layer = number;
        if (pixels != pixelsPerUnit) {
            pixelsPerUnit = pixels;
            posed(true);
        }
    }

    /** Takes note of a change to the pose. Unless it jumps, the instance moves there during the next update. */
    void posed(boolean jumps) {
        Pose pose = context.pose;
        pose.setPosition(position[0], ySign() * position[1], position[2]);
        pose.setScale(isOnScreen() ? scale * pixelsPerUnit : scale);
        rouse();
        moved = !isFresh() && !jumps && state == State.PLAYING && !suspended;
        if (isFresh()) {
            beginAgain();
        } else if (!moved) {
            simulation.beforeJump();
        }
        if (!moved) {
            trace.place(pose);
        }
    }

    boolean isShown() {
        return state == State.PLAYING || state == State.PAUSED;
    }

    boolean isAwake() {
        for (int emitter = 0; isShown() && !suspended && emitter < simulation.size(); emitter++) {
            if (!simulation.isHalted(emitter)) {
                return true;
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

    void draw(DrawList list, Camera camera, Bounds scratch) {
        if (!isShown() || hidden || suspended || (time < dormantUntil && !camera.sees(dormantBox))) {
            return;
        }
        prepare();
        Painter painter = Painter.of(list);
        for (int place = 0; place < simulation.size(); place++) {
            int emitter = simulation.compiled().drawnAt(place);
            Run run = simulation.run(emitter);
            scratch.clear();
            run.includeBounds(scratch);
            if (!changes.isMuted(emitter) && (isOnScreen() || camera.sees(scratch))) {
                if (simulation.isHalted(emitter)) {
                    // The camera has moved since the update, or is not one of the world's.
                    simulation.wake(emitter, time);
                    rouse();
                }
                paint(painter, camera, run, emitter);
            }
        }
    }

    private void paint(Painter painter, Camera camera, Run run, int emitter) {
        Blueprint blueprint = run.blueprint();
        Optional<Trails.Style> trails = blueprint.program().trails();
        painter.begin(camera, blueprint.isInWorld() ? null : context.pose, isOnScreen(), tint, blueprint.style());
        if (trails.isPresent()) {
            painter.trails(
                    trails.get(),
                    changes.texture(emitter, true),
                    run.shown(),
                    run.trails(),
                    run.shownInstant(),
                    context.inputs);
        }
        painter.quads(
                run.shown(),
                changes.texture(emitter, false),
                blueprint.program().tiles());
    }
}
