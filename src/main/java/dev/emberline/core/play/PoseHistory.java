package dev.emberline.core.play;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.motion.PoseTrack;

/**
 * Where the game has put an instance lately. Between two updates the pose is interpolated, so that births spread
 * evenly along the way. It remembers back to the last tick, which is as far as the integrator looks.
 *
 * <p>Each part of the pose moves or jumps by itself, so the order in which a game sets them does not matter.
 */
public final class PoseHistory implements PoseTrack {
    static final int POSITION = 1;
    static final int ROTATION = 2;
    static final int SCALE = 4;
    static final int MIRROR = 8;
    static final int ALL = POSITION | ROTATION | SCALE | MIRROR;
    private static final int MOST_KEYS = 24;
    private static final long MEMORY = Nanos.SECOND / 60 + 1000;

    /** The pose that the game has asked for, which the next step ends at. */
    public final Pose target = new Pose();

    /** The pose that the next step starts from. */
    private final Pose last = new Pose();

    private final long[] times = new long[MOST_KEYS];
    private final double[] poses = new double[MOST_KEYS * Pose.NUMBERS];
    private int count;
    private boolean pending;

    /** The parts that the game has set since the last update. */
    private int placed;

    private boolean updated;
    private boolean teleported;

    /** Goes back to the origin, for a new use. */
    void reset() {
        target.reset();
        placed = 0;
        restart();
    }

    /** Starts a new play where the instance is. */
    void restart() {
        updated = teleported = false;
        jump(ALL);
    }

    /**
     * Notes that the game has set a part, and says whether that is a jump. A part's first placement before the first update
     * is one. So is a turn or a scale that goes with a teleport.
     */
    boolean place(int part) {
        boolean first = !updated && (placed & part) == 0;
        placed |= part;
        return first || (teleported && part != POSITION);
    }

    void noteTeleport() {
        placed |= POSITION;
        teleported = true;
    }

    void noteUpdate() {
        updated = true;
        placed = 0;
    }

    /** Gives some parts their target at once, as if they had always had it. */
    void jump(int parts) {
        if ((parts & POSITION) != 0) {
            last.setPosition(target.x(), target.y(), target.z());
        }
        if ((parts & ROTATION) != 0) {
            last.setRotation(target);
        }
        if ((parts & SCALE) != 0) {
            last.setScale(target.scale());
        }
        last.setMirrored(target.isMirrored());
        pending &= parts != ALL;
        count = 0;
    }

    /** Lets the next step go to the target. */
    void aim() {
        pending = !last.isSameAs(target);
    }

    boolean isPending() {
        return pending;
    }

    /** Takes the step between two times. */
    void step(long from, long to) {
        forgetBefore(from);
        teleported = false;
        if (pending) {
            if (count == 0 || times[count - 1] < from) {
                add(from);
            }
            last.set(target);
            add(to);
            pending = false;
        }
    }

    /** Forgets what no step from a time on can ask for. */
    private void forgetBefore(long time) {
        while (count > 0 && times[Math.min(1, count - 1)] <= time - MEMORY) {
            remove(0);
        }
    }

    private void add(long time) {
        if (count == MOST_KEYS) {
            // At a very high frame rate, keep the span and lose some detail.
            remove(1);
        }
        times[count] = time;
        last.write(poses, count++ * Pose.NUMBERS);
    }

    private void remove(int key) {
        count--;
        System.arraycopy(times, key + 1, times, key, count - key);
        System.arraycopy(poses, (key + 1) * Pose.NUMBERS, poses, key * Pose.NUMBERS, (count - key) * Pose.NUMBERS);
    }

    @Override
    public void poseAt(long time, Pose out) {
        if (count < 2 || time >= times[count - 1]) {
            out.set(last);
            return;
        }
        int next = 1;
        while (times[next] < time) {
            next++;
        }
        double share = (double) Math.max(0, time - times[next - 1]) / (double) (times[next] - times[next - 1]);
        out.interpolate(poses, (next - 1) * Pose.NUMBERS, next * Pose.NUMBERS, share);
    }

    @Override
    public boolean isStill() {
        return count < 2;
    }
}
