package dev.emberline.core.math;

import java.util.Arrays;

/** A binary min-heap of {@code long}s that allocates only when it outgrows its largest size so far. */
public final class LongHeap {
    private long[] items = new long[64];
    private int size;

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public void reserve(int capacity) {
        if (capacity > items.length) {
            items = Arrays.copyOf(items, capacity);
        }
    }

    /** The smallest item, or {@link Long#MAX_VALUE} if there is none. */
    public long peek() {
        return size == 0 ? Long.MAX_VALUE : items[0];
    }

    public void push(long item) {
        if (size == items.length) {
            reserve(2 * size);
        }
        int at = size++;
        while (at > 0 && items[(at - 1) / 2] > item) {
            items[at] = items[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        items[at] = item;
    }

    public long pop() {
        long smallest = items[0];
        long last = items[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && items[child + 1] < items[child]) {
                child++;
            }
            if (items[child] >= last) {
                break;
            }
            items[at] = items[child];
            at = child;
        }
        items[at] = last;
        return smallest;
    }
}
