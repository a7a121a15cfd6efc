package dev.emberline.jvm;

import dev.emberline.core.motion.ParallelFor;
import dev.emberline.core.param.Lists;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveAction;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A {@link ParallelFor} on threads that all games and tools in the process share. */
public final class ForkJoinFor implements ParallelFor {
    /** About 100 µs of waiting, after which the other thread may need this core. */
    private static final int SPINS = 131_072;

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

    public ForkJoinFor(int threads) {
        tasks = Stream.generate(Task::new).limit(threads - 1L).collect(Lists.immutable());
    }

    @Override
    public int threads() {
        return tasks.size() + 1;
    }

    @Override
    public void run(int count, Job work) {
        if (count == 1) {
            ALONE.run(count, work);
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
                if (spins >= SPINS) {
                    LockSupport.parkNanos(1);
                }
            }
        }
        for (int i = 0; i < tasks.size(); i++) {
            tasks.get(i).join();
        }
    }
}
