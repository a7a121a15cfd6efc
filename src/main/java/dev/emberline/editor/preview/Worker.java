package dev.emberline.editor.preview;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A thread with a one-slot mailbox: a new request replaces one that is waiting, so the latest always wins. */
public final class Worker<Q> implements AutoCloseable {
    /** The work. A long job asks {@code superseded} now and then, and may give up. */
    @FunctionalInterface
    public interface Job<Q> {
        void run(Q request, Supplier<Optional<Q>> superseded);
    }

    private final AtomicReference<@Nullable Q> mailbox = new AtomicReference<>();
    private final ExecutorService thread;
    private final Job<Q> job;
    private final Consumer<String> failures;
    private volatile boolean closed;

    /**
     * Starts a worker.
     *
     * @param failures hears, on the worker's thread, of a job that failed; the worker goes on with the next request
     */
    public Worker(String name, Job<Q> job, Consumer<String> failures) {
        this.job = job;
        this.failures = failures;
        thread = Executors.newSingleThreadExecutor(work -> {
            Thread daemon = new Thread(work, "emberline-" + name);
            daemon.setDaemon(true);
            return daemon;
        });
    }

    /** Does one piece of work on a thread of its own, which then ends. */
    public static void once(String name, Runnable work, Consumer<String> failures) {
        Worker<Runnable> worker = new Worker<>(name, (request, superseded) -> request.run(), failures);
        worker.submit(work);
        worker.thread.shutdown();
    }

    public void submit(Q request) {
        if (!closed && mailbox.getAndSet(request) == null) {
            thread.execute(this::work);
        }
    }

    private void work() {
        try {
            Optional.ofNullable(mailbox.getAndSet(null))
                    .ifPresent(request -> job.run(request, () -> {
                        if (closed) {
                            throw new CancellationException();
                        }
                        return Optional.ofNullable(mailbox.get());
                    }));
        } catch (OutOfMemoryError full) {
            failures.accept("There is not enough memory to play this effect. Lower Max particles.");
        } catch (RuntimeException failure) {
            if (!closed) {
                System.getLogger(Worker.class.getName())
                        .log(System.Logger.Level.WARNING, "A background job failed", failure);
                failures.accept("The preview failed: " + failure);
            }
        }
    }

    /** Ends the thread once it has finished what it is doing. A job that asks whether it is superseded is called off. */
    @Override
    public void close() {
        closed = true;
        thread.shutdown();
    }
}
