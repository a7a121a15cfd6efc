package dev.emberline.tools.ui.export;

import dev.emberline.tools.editor.ErrorLog;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.export.Progress;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import javafx.application.Platform;

/** Runs previews and exports on a thread of their own, one at a time, and passes the latest one's results to the window's thread. */
final class ExportQueue implements AutoCloseable {
    /** Work for the other thread. It returns what the window is then to do. */
    @FunctionalInterface
    interface Job {
        Runnable run(Progress progress) throws IOException;
    }

    private final ObjDoubleConsumer<Optional<Progress.Phase>> progressed;
    private final Consumer<String> failed;
    private final Worker<Runnable> worker;

    private RunningJob latest = new RunningJob();
    private Runnable whenCancelled = () -> {};

    /** One job's link to the window. Once another has started, its updates are ignored. */
    private final class RunningJob implements Progress.Listener {
        private volatile boolean cancelled;
        private int postedPercent = -1;

        void post(Runnable update) {
            Platform.runLater(() -> {
                if (latest.equals(this)) {
                    update.run();
                }
            });
        }

        @Override
        public void reached(Progress.Phase phase, double share) {
            int percent = (int) (100 * share);
            if (percent != postedPercent) {
                postedPercent = percent;
                post(() -> progressed.accept(Optional.of(phase), share));
            }
        }
    }

    /** Both listeners hear on the window's thread. Progress with no phase means that nothing is running. */
    ExportQueue(ObjDoubleConsumer<Optional<Progress.Phase>> progressed, Consumer<String> failed) {
        this.progressed = progressed;
        this.failed = failed;
        worker = new Worker<>(
                "export", (work, superseded) -> work.run(), failure -> Platform.runLater(() -> failed.accept(failure)));
    }

    /** Starts a job, and cancels the one before it. */
    void start(Job job) {
        RunningJob running = renew();
        progressed.accept(Optional.of(Progress.Phase.TIMING), 0);
        worker.submit(() -> {
            Runnable outcome = outcome(job, new Progress(running, () -> running.cancelled));
            running.post(() -> {
                progressed.accept(Optional.empty(), 0);
                outcome.run();
            });
        });
    }

    private Runnable outcome(Job job, Progress progress) {
        try {
            return job.run(progress);
        } catch (CancellationException cancelled) {
            return () -> whenCancelled.run();
        } catch (IOException failure) {
            return () -> failed.accept(String.valueOf(failure.getMessage()));
        } catch (RuntimeException | VirtualMachineError unexpected) {
            String notice = ErrorLog.report("The export", unexpected);
            return () -> failed.accept(notice);
        }
    }

    /** Lets a running job show something before it ends. */
    void post(Progress progress, Runnable update) {
        ((RunningJob) progress.listener()).post(update);
    }

    /** Asks the latest job to stop, and says what to do once it has cleaned up. It may finish all the same. */
    void cancel(Runnable then) {
        whenCancelled = then;
        latest.cancelled = true;
    }

    private RunningJob renew() {
        latest.cancelled = true;
        latest = new RunningJob();
        return latest;
    }

    @Override
    public void close() {
        renew();
        worker.close();
    }
}
