package dev.emberline.core.motion;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Shares out numbered parts of a job among some threads, the caller's included, without allocating. It serves one
 * calling thread, and a job must not use the one that runs it.
 */
public final class ParallelFor {
    /** Does every part on the calling thread. */
    public static final ParallelFor ALONE = new ParallelFor(1);

    /** With fewer particles than this, waking another thread costs about as much as it saves. */
    public static final int LEAST_PARTICLES = 16_384;

    /** About 100 µs of waiting, after which the other thread may need this core. */
    private static final int SPINS = 4096;

    /** Work whose parts can be done in any order, and at the same time. */
    @FunctionalInterface
    public interface Job {
        void run(int part, int parts);
    }

    /** Its threads are daemons, which start with the first job and end when they have long been idle. */
    private static final class Shared {
        static final ForkJoinPool POOL = new ForkJoinPool();
    }

    private final class Task extends RecursiveAction {
        @Override
        protected void compute() {
            work();
        }
    }

    private final List<Task> tasks;
    private final AtomicInteger next = new AtomicInteger();
    private Job job = (part, count) -> {};
    private int parts;

    public ParallelFor(int threads) {
        tasks = Stream.generate(Task::new).limit(threads - 1L).toList();
    }

    public int threads() {
        return tasks.size() + 1;
    }

    /** The first of the items that belong to a part. */
    public static int startOf(int part, int parts, int items) {
        return (int) ((long) items * part / parts);
    }

    /** How many parts to cut some particles into. */
    int partsFor(int particles) {
        return particles < LEAST_PARTICLES ? 1 : threads();
    }

    /** Returns when every part is done. */
    public void run(int count, Job work) {
        if (count == 1 || tasks.isEmpty()) {
            for (int part = 0; part < count; part++) {
                work.run(part, count);
            }
            return;
        }
        job = work;
        parts = count;
        next.set(0);
        for (int i = 0; i < tasks.size(); i++) {
            tasks.get(i).reinitialize();
            Shared.POOL.execute(tasks.get(i));
        }
        try {
            work();
        } finally {
            await();
        }
    }

    private void work() {
        for (int part = next.getAndIncrement(); part < parts; part = next.getAndIncrement()) {
            job.run(part, parts);
        }
    }

    private void await() {
        // The wait is at most one part long, and blocking in join() would allocate.
        for (int i = 0; i < tasks.size(); i++) {
            for (int spins = 0; !tasks.get(i).isDone(); spins++) {
                if (spins < SPINS) {
                    Thread.onSpinWait();
                } else {
                    LockSupport.parkNanos(1);
                }
            }
        }
        for (int i = 0; i < tasks.size(); i++) {
            tasks.get(i).join();
        }
    }
}
