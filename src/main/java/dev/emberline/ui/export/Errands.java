package dev.emberline.ui.export;

import dev.emberline.editor.ErrorLog;
import dev.emberline.editor.preview.Worker;
import dev.emberline.export.Progress;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import javafx.application.Platform;

/** Runs previews and exports on a thread of their own, one at a time, and brings what the latest says back to the window's. */
final class Errands implements AutoCloseable {
    /** Work for the other thread. It returns what the window is then to do. */
    @FunctionalInterface
    interface Errand {
        Runnable run(Progress progress) throws IOException;
    }

    private final ObjDoubleConsumer<Optional<Progress.Phase>> progressed;
    private final Consumer<String> failed;
    private final Worker<Runnable> worker;

    private Ticket latest = new Ticket();
    private Runnable whenCancelled = () -> {};

    /** One errand's link to the window. Once another has started, the window no longer hears it. */
    private final class Ticket implements Progress.Listener {
        private volatile boolean cancelled;
        private int told = -1;

        void tell(Runnable news) {
            Platform.runLater(() -> {
                if (latest.equals(this)) {
                    news.run();
                }
            });
        }

        @Override
        public void reached(Progress.Phase phase, double share) {
            int percent = (int) (100 * share);
            if (percent != told) {
                told = percent;
                tell(() -> progressed.accept(Optional.of(phase), share));
            }
        }
    }

    /** Both listeners hear on the window's thread. Progress with no phase means that nothing is running. */
    Errands(ObjDoubleConsumer<Optional<Progress.Phase>> progressed, Consumer<String> failed) {
        this.progressed = progressed;
        this.failed = failed;
        worker = new Worker<>(
                "export", (work, superseded) -> work.run(), failure -> Platform.runLater(() -> failed.accept(failure)));
    }

    /** Calls off the errand before it. */
    void start(Errand errand) {
        Ticket ticket = renew();
        progressed.accept(Optional.of(Progress.Phase.TIMING), 0);
        worker.submit(() -> {
            Runnable outcome = outcome(errand, new Progress(ticket, () -> ticket.cancelled));
            ticket.tell(() -> {
                progressed.accept(Optional.empty(), 0);
                outcome.run();
            });
        });
    }

    private Runnable outcome(Errand errand, Progress progress) {
        try {
            return errand.run(progress);
        } catch (CancellationException cancelled) {
            return () -> whenCancelled.run();
        } catch (IOException failure) {
            return () -> failed.accept(String.valueOf(failure.getMessage()));
        } catch (RuntimeException | VirtualMachineError unexpected) {
            String notice = ErrorLog.report("The export", unexpected);
            return () -> failed.accept(notice);
        }
    }

    /** Lets a running errand show something before it ends. */
    void meanwhile(Progress progress, Runnable news) {
        Platform.runLater(() -> {
            if (latest.equals(progress.listener())) {
                news.run();
            }
        });
    }

    /** Asks the latest errand to stop, and says what to do once it has cleaned up. It may finish all the same. */
    void cancel(Runnable then) {
        whenCancelled = then;
        latest.cancelled = true;
    }

    private Ticket renew() {
        latest.cancelled = true;
        latest = new Ticket();
        return latest;
    }

    @Override
    public void close() {
        renew();
        worker.close();
    }
}
