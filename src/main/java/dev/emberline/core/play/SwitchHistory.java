package dev.emberline.core.play;

/** The times at which the game has lately switched an instance's births on or off, oldest first, so that they can be replayed. */
final class SwitchHistory {
    private static final int MOST = 16;

    private final long[] times = new long[MOST];
    private int count;

    void add(long time) {
        if (count == MOST) {
            System.arraycopy(times, 1, times, 0, --count);
        }
        times[count++] = time;
    }

    int count() {
        return count;
    }

    long time(int index) {
        return times[index];
    }

    void clear() {
        count = 0;
    }
}
