package dev.emberline.editor;

import dev.emberline.model.Effect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notices when a document's file or images change on disk. It polls, since a {@code WatchService} misses network drives
 * and folders that are replaced, and polls far more slowly on macOS. A slow drive holds up only its own thread.
 */
public final class FileWatch {
    private static final long PERIOD_MILLIS = 700;
    private static final ScheduledExecutorService THREAD =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("files"));

    private record Watched(Effect effect, Optional<Path> file) {}

    private final Runnable changed;
    private final AtomicReference<@Nullable Watched> next = new AtomicReference<>();
    private @Nullable Future<?> polling;

    // These two belong to the polling thread.
    private List<Path> paths = List.of();
    private List<String> stamps = List.of();

    /** The listener is called on a background thread, also when the set of files is another. */
    public FileWatch(Runnable changed) {
        this.changed = changed;
    }

    /** Watches the files that a document has now. With none, nothing runs. */
    public void watch(Document document) {
        next.set(new Watched(document.effect(), document.file()));
        if (document.file().isEmpty() && !TexturePaths.hasFiles(document.compiled())) {
            stop();
        } else if (polling == null) {
            polling = THREAD.scheduleWithFixedDelay(this::poll, 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    public void stop() {
        if (polling != null) {
            polling.cancel(false);
            polling = null;
        }
    }

    private void poll() {
        Watched watched = next.getAndSet(null);
        if (watched != null) {
            paths = Stream.concat(
                            watched.file().stream(),
                            TexturePaths.all(watched.effect()).stream()
                                    .flatMap(texture -> TexturePaths.resolve(texture, watched.file()).stream()))
                    .toList();
        }
        List<String> now = paths.stream().map(FileWatch::stamp).toList();
        if (!now.equals(stamps)) {
            stamps = now;
            changed.run();
        }
    }

    /** Text that changes when a file is written, replaced or removed. */
    private static String stamp(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return now.lastModifiedTime().to(TimeUnit.NANOSECONDS) + " " + now.size() + " " + now.fileKey();
        } catch (IOException absent) {
            return "";
        }
    }
}
