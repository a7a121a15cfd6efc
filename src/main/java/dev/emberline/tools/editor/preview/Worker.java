package dev.emberline.tools.editor.preview;

import dev.emberline.tools.editor.DaemonThreads;
import dev.emberline.tools.editor.ErrorLog;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread that runs requests one at a time. A new request replaces the one that is waiting. */
public final class Worker<Q> implements AutoCloseable {
    /** The work. A long job asks {@code superseded} now and then, and may give up. */
    @FunctionalInterface
    public interface Job<Q> {
        void run(Q request, Supplier<Optional<Q>> superseded);
    }

    private final AtomicReference<@Nullable Q> pending = new AtomicReference<>();
    private final ExecutorService thread;
    private final String name;
    private final Job<Q> job;
    private final Consumer<String> failures;
    private volatile boolean closed;

    /**
     * Starts a worker.
     *
     * @param name what the job is, in words that follow "The" in a notice
     * @param failures hears, on the worker's thread, of a job that failed; the worker goes on with the next request
     */
    public Worker(String name, Job<Q> job, Consumer<String> failures) {
        this.job = job;
        this.failures = failures;
        this.name = name;
        thread = Executors.newSingleThreadExecutor(DaemonThreads.named(name));
    }

    /** Does one piece of work on a thread of its own, which then ends. */
    public static void once(String name, Runnable work, Consumer<String> failures) {
        Worker<Runnable> worker = new Worker<>(name, (request, superseded) -> request.run(), failures);
        worker.submit(work);
        worker.thread.shutdown();
    }

    public void submit(Q request) {
        if (!closed && pending.getAndSet(request) == null) {
            thread.execute(this::work);
        }
    }

    private void work() {
        try {
            Optional.ofNullable(pending.getAndSet(null))
                    .ifPresent(request -> job.run(request, () -> {
                        if (closed) {
                            throw new CancellationException();
                        }
                        return Optional.ofNullable(pending.get());
                    }));
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError failure) {
            if (!closed) {
                failures.accept(ErrorLog.report("The " + name, failure));
            }
        }
    }

    /** Ends the thread once it has finished what it is doing. A job that asks whether it is superseded is cancelled. */
    @Override
    public void close() {
        closed = true;
        thread.shutdown();
    }
}
