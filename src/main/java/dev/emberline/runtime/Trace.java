package dev.emberline.runtime;

import dev.emberline.math.Nanos;
import dev.emberline.math.Pose;
import dev.emberline.sim.Course;

/**
 * Where the game has put an instance lately. Between two updates the pose is interpolated, so that births spread
 * evenly along the way. It remembers back to the last tick, which is as far as the integrator looks.
 */
final class Trace implements Course {
    private static final int MOST_KEYS = 24;
    private static final long MEMORY = Nanos.SECOND / 60 + 1000;

    private final Pose last = new Pose();
    private final long[] times = new long[MOST_KEYS];
    private final double[] poses = new double[MOST_KEYS * Pose.NUMBERS];
    private int count;

    /** Puts the instance somewhere, as if it had always been there. */
    void place(Pose pose) {
        last.set(pose);
        count = 0;
    }

    /** Notes a move between two times. */
    void move(long from, long to, Pose pose) {
        if (count == 0 || times[count - 1] < from) {
            add(from);
        }
        last.set(pose);
        add(to);
    }

    /** Forgets what no step from a time on can ask for. */
    void forgetBefore(long time) {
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
