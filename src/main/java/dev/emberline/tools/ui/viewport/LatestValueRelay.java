package dev.emberline.tools.ui.viewport;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Hands a worker's results to the window's thread. If they come faster than they are shown, only the latest is. */
final class LatestValueRelay<T> implements Consumer<T> {
    private final AtomicReference<@Nullable T> waiting = new AtomicReference<>();
    private final Consumer<T> show;

    LatestValueRelay(Consumer<T> show) {
        this.show = show;
    }

    @Override
    public void accept(T result) {
        if (waiting.getAndSet(result) == null) {
            Platform.runLater(() -> show.accept(Objects.requireNonNull(waiting.getAndSet(null))));
        }
    }
}
