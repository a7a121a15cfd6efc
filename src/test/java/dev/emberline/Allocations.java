package dev.emberline;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;

/** Holds code to allocating nothing after warm-up, by the thread's own allocation counter. */
public final class Allocations {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Allocations() {}

    /**
     * Runs rounds of some frames. The first grows the arrays, and the JVM itself allocates on a thread now and then, as when
     * it swaps in compiled code. That is rare, so one of a few rounds is free of it; whatever a frame allocates shows in all.
     */
    public static void assertNone(int frames, IntConsumer frame) {
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 6 && least > 0; round++) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < frames; i++) {
                frame.accept(round * frames + i);
            }
            least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
