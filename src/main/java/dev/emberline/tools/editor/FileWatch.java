package dev.emberline.tools.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Notices when a document's file, images, models or nested effects change on disk. Its thread sleeps until the system reports something in their
 * folders, and also polls, since network drives report nothing.
 */
public final class FileWatch {
    /** On macOS Java gets no events from the system, so there it polls often. */
    private static final long LOOK_MILLIS = System.getProperty("os.name").startsWith("Mac") ? 700 : 10_000;

    /** Lets a program finish writing. */
    private static final long SETTLE_MILLIS = 100;

    private final Runnable changed;
    private List<Path> watched = List.of();
    private Optional<Thread> thread = Optional.empty();

    /** The listener is called on a background thread, also whenever watching begins. */
    public FileWatch(Runnable changed) {
        this.changed = changed;
    }

    /** Watches the files that a document has now. With none, nothing runs. */
    public void watch(Document document) {
        Stream<Path> images = TexturePaths.hasFiles(document.compiled())
                ? TexturePaths.all(document.played()).stream()
                        .flatMap(texture -> TexturePaths.resolve(texture, document.file()).stream())
                : Stream.empty();
        watch(Stream.of(
                        document.file().stream(),
                        images,
                        document.nestedFiles().stream(),
                        ModelEdits.sources(document.effect()).stream()
                                .flatMap(source -> TexturePaths.resolve(source, document.file()).stream()))
                .flatMap(some -> some)
                .map(Path::toAbsolutePath)
                .toList());
    }

    public void stop() {
        watch(List.of());
    }

    private void watch(List<Path> files) {
        if (!files.equals(watched)) {
            watched = files;
            thread.ifPresent(Thread::interrupt);
            thread = files.isEmpty()
                    ? Optional.empty()
                    : Optional.of(DaemonThreads.named("files").newThread(() -> run(files)));
            thread.ifPresent(Thread::start);
        }
    }

    private void run(List<Path> files) {
        try (WatchService service = files.get(0).getFileSystem().newWatchService()) {
            List<String> stamps = List.of();
            while (true) {
                files.forEach(file -> listen(service, file));
                List<String> now = files.stream().map(FileWatch::stamp).toList();
                if (!now.equals(stamps)) {
                    stamps = now;
                    changed.run();
                }
                WatchKey key = service.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
                if (key != null) {
                    Thread.sleep(SETTLE_MILLIS);
                    key.pollEvents();
                    key.reset();
                }
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (IOException unavailable) {
            ErrorLog.report("Watching files", unavailable);
        }
    }

    /** Listens to a file's folder, that of a link's target, or while the folder is missing the nearest above it. */
    private static void listen(WatchService service, Path file) {
        for (Path place : List.of(file, TexturePaths.real(file))) {
            Path folder = place.getParent();
            while (folder != null && !register(service, folder)) {
                folder = folder.getParent();
            }
        }
    }

    private static boolean register(WatchService service, Path folder) {
        try {
            folder.register(
                    service,
                    StandardWatchEventKinds.ENTRY_CREATE,
                    StandardWatchEventKinds.ENTRY_MODIFY,
                    StandardWatchEventKinds.ENTRY_DELETE);
            return true;
        } catch (IOException absentOrClosed) {
            return false;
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
