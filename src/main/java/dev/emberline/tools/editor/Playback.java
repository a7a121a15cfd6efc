package dev.emberline.tools.editor;

import dev.emberline.core.math.Nanos;
import dev.emberline.math.Vec3;
import java.util.Optional;

/** The playhead. Times are nanoseconds. */
public final class Playback {
    public static final int FRAMES_PER_SECOND = 60;

    /** The pause between the end of a one-shot and its replay. */
    private static final long REPLAY_PAUSE = Nanos.SECOND / 3;

    private static final long LATEST = 1_000_000_000L * Nanos.SECOND;

    /** A stretch of time. */
    public record Range(long start, long end) {
        public Range {
            start = Math.max(0, start);
            end = Math.max(end, start + Nanos.SECOND / FRAMES_PER_SECOND);
        }
    }

    public final Signal changed = new Signal();

    private long time;
    private boolean playing = true;
    private double speed = 1;
    private Optional<Range> loop = Optional.empty();
    private long naturalEnd = Nanos.NEVER;
    private long stopEmittingAt = Nanos.NEVER;
    private DragPath dragPath = DragPath.STILL;

    public long time() {
        return time;
    }

    public boolean isPlaying() {
        return playing;
    }

    public double speed() {
        return speed;
    }

    public Optional<Range> loop() {
        return loop;
    }

    /** When births stop, or {@link Nanos#NEVER}. */
    public long stopEmittingAt() {
        return stopEmittingAt;
    }

    /** Where the designer has dragged the effect. */
    public DragPath dragPath() {
        return dragPath;
    }

    public void setPlaying(boolean on) {
        playing = on;
        changed.fire();
    }

    public void togglePlaying() {
        setPlaying(!playing);
    }

    /** Below 0 it plays backward. */
    public void setSpeed(double factor) {
        speed = factor;
        changed.fire();
    }

    public void setLoop(Optional<Range> range) {
        loop = range;
        changed.fire();
    }

    void setNaturalEnd(long end) {
        naturalEnd = end;
    }

    public void seek(long target) {
        time = Math.max(0, Math.min(LATEST, target));
        changed.fire();
    }

    /** Pauses, and goes to the next or the previous whole frame. */
    public void step(int direction) {
        double frame = Nanos.seconds(time) * FRAMES_PER_SECOND;
        playing = false;
        seek(Nanos.of(
                (direction > 0 ? Math.floor(frame + 1e-4) + 1 : Math.ceil(frame - 1e-4) - 1) / FRAMES_PER_SECOND));
    }

    /** Pauses at the start, with emission on and the effect back at its origin. */
    public void stop() {
        playing = false;
        stopEmittingAt = Nanos.NEVER;
        dragPath = DragPath.STILL;
        seek(loop.map(Range::start).orElse(0L));
    }

    /** Stops births at the playhead while time runs on, as a game's stop does; or takes that back. */
    public void toggleEmitting() {
        stopEmittingAt = stopEmittingAt == Nanos.NEVER ? time : Nanos.NEVER;
        changed.fire();
    }

    /** Carries the effect to a place at the playhead. */
    public void carryTo(Vec3 offset) {
        dragPath = dragPath.with(time, offset);
        changed.fire();
    }

    /** Lets real time pass. The loop range repeats, and so does a one-shot. */
    public void advance(long elapsed) {
        if (!playing) {
            return;
        }
        if (naturalEnd == 0) {
            // With nothing to play, the playhead waits at the start for the first emitter.
            seek(0);
            return;
        }
        long next = time + Math.round((double) elapsed * speed);
        Optional<Range> range = loop.or(() ->
                naturalEnd >= Nanos.NEVER ? Optional.empty() : Optional.of(new Range(0, naturalEnd + REPLAY_PAUSE)));
        if (range.isPresent()) {
            long start = range.get().start(), end = range.get().end();
            boolean wasInside = time >= start && time <= end;
            next = wasInside ? start + Math.floorMod(next - start, end - start) : speed < 0 ? end : start;
        } else if (next <= 0 && speed < 0) {
            playing = false;
        }
        seek(next);
    }
}
