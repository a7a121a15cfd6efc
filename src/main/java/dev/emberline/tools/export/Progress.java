package dev.emberline.tools.export;

import dev.emberline.core.seek.SeekMonitor;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** Follows an export, on the thread that runs it. Once it is cancelled, the export ends in a {@link CancellationException}. */
public record Progress(Listener listener, BooleanSupplier cancelled) {
    public static final Progress UNWATCHED = new Progress((phase, share) -> {}, () -> false);

    /** The passes over the frames, in their order. An export leaves out those that it does not need. */
    public enum Phase {
        TIMING,
        MEASURING,
        FRAMING,
        CHOOSING_COLORS,
        DRAWING
    }

    /** Hears how much of a phase is done, from 0 to 1. */
    @FunctionalInterface
    public interface Listener {
        void reached(Phase phase, double share);
    }

    void report(Phase phase, int done, int total) {
        listener.reached(phase, (double) done / total);
        check();
    }

    SeekMonitor monitor() {
        return (time, target) -> !cancelled.getAsBoolean();
    }

    void check() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
    }
}
