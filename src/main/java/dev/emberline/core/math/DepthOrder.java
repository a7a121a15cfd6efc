package dev.emberline.core.math;

/** Sorts indices from far to near, and those of equal depth upwards. It allocates only to outgrow its largest size so far. */
public final class DepthOrder {
    private final LongHeap keys = new LongHeap();

    public void clear() {
        keys.clear();
    }

    public void add(double depth, int index) {
        int bits = Float.floatToIntBits((float) -depth + 0f);
        // Flipping the other bits of a negative float makes its bits sort as an int does.
        keys.push((long) (bits ^ (bits >> 31 & Integer.MAX_VALUE)) << 32 | index);
    }

    public boolean isEmpty() {
        return keys.size() == 0;
    }

    /** Removes the farthest, and returns its index. */
    public int next() {
        return (int) keys.pop();
    }
}
