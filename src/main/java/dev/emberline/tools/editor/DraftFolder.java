package dev.emberline.tools.editor;

import dev.emberline.tools.file.SafeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One editor's share of the folder of drafts. Its drafts are {@code RUN.N.json}, and it holds a lock on {@code
 * RUN.lock}, which the system releases however the process ends. So drafts whose lock is free belong to an editor that
 * has ended, and can be claimed.
 */
final class DraftFolder implements AutoCloseable {
    /** A lock file is made a moment before it is locked, so a young one is not swept away. */
    private static final Duration YOUNG = Duration.ofMinutes(1);

    private static final String NAME = "drafts";
    private static final String UNREADABLE = "unreadable";

    private final Path folder;
    private final String editorId =
            Long.toHexString(System.currentTimeMillis()) + "-" + Long.toHexString(new SplittableRandom().nextLong());
    private final AtomicInteger names = new AtomicInteger();
    private @Nullable FileChannel lock;

    DraftFolder(Path settings) {
        folder = settings.resolve(NAME);
    }

    /** Whether any editor, running or not, has a draft below a folder of settings. */
    static boolean holdsDrafts(Path settings) throws IOException {
        return !draftsBelow(settings.resolve(NAME)).isEmpty();
    }

    private static List<Path> draftsBelow(Path top) throws IOException {
        if (!Files.isDirectory(top)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(top)) {
            return all.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException failure) {
            throw new IOException(failure.getMessage(), failure);
        }
    }

    /** Moves a draft that cannot be read out of the way of {@link #claim}, and says where to. */
    Path setAside(Path draft) throws IOException {
        return Files.move(
                draft, Files.createDirectories(folder.resolve(UNREADABLE)).resolve(draft.getFileName()));
    }

    /** Claims the drafts that were set aside as unreadable and can now be read. */
    synchronized List<Path> reclaim(Predicate<Path> readable) throws IOException {
        List<Path> claimed = new ArrayList<>();
        for (Path draft : draftsBelow(folder.resolve(UNREADABLE))) {
            if (readable.test(draft)) {
                claim(draft).ifPresent(claimed::add);
            }
        }
        return claimed;
    }

    Path newName() {
        return folder.resolve(editorId + "." + names.incrementAndGet() + ".json");
    }

    synchronized void write(Path name, byte[] bytes) throws IOException {
        ensureLocked();
        SafeFile.write(name, bytes);
    }

    /** Claims the drafts of editors that are no longer running. Each is moved, so that only one editor gets it. */
    synchronized List<Path> claim() throws IOException {
        List<Path> claimed = new ArrayList<>();
        if (!Files.isDirectory(folder)) {
            return claimed;
        }
        List<Path> files;
        try (Stream<Path> all = Files.list(folder)) {
            files = all.sorted().toList();
        }
        for (String other :
                files.stream().map(DraftFolder::editorIdOf).distinct().toList()) {
            if (!other.equals(editorId) && !other.isEmpty() && hasEnded(other)) {
                List<Path> drafts = files.stream()
                        .filter(file -> editorIdOf(file).equals(other)
                                && file.toString().endsWith(".json"))
                        .toList();
                for (Path draft : drafts) {
                    claim(draft).ifPresent(claimed::add);
                }
                if (!drafts.isEmpty()
                        || lockOf(other).toFile().lastModified()
                                < Instant.now().minus(YOUNG).toEpochMilli()) {
                    Files.deleteIfExists(lockOf(other));
                }
            }
        }
        return claimed;
    }

    private Optional<Path> claim(Path draft) throws IOException {
        ensureLocked();
        try {
            return Optional.of(Files.move(draft, newName(), StandardCopyOption.ATOMIC_MOVE));
        } catch (NoSuchFileException takenByAnother) {
            return Optional.empty();
        }
    }

    /** The lock to test with is a shared one, so that two editors that start together do not take each other for its owner. */
    private boolean hasEnded(String other) {
        try (FileChannel channel = FileChannel.open(lockOf(other))) {
            return channel.tryLock(0, Long.MAX_VALUE, true) != null;
        } catch (NoSuchFileException quit) {
            return true;
        } catch (IOException | OverlappingFileLockException notOurs) {
            return false;
        }
    }

    /** Takes the lock, and takes it again if someone has cleared the folder meanwhile. */
    private void ensureLocked() throws IOException {
        if (lock == null || !Files.exists(lockOf(editorId))) {
            close();
            Files.createDirectories(folder);
            lock = FileChannel.open(lockOf(editorId), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
        }
    }

    private Path lockOf(String owner) {
        return folder.resolve(owner + ".lock");
    }

    private static String editorIdOf(Path file) {
        return String.valueOf(file.getFileName()).split("\\.", 2)[0];
    }

    /** Any drafts that are left go to the next editor that starts. */
    @Override
    public synchronized void close() throws IOException {
        if (lock != null) {
            lock.close();
            lock = null;
            Files.deleteIfExists(lockOf(editorId));
        }
    }
}
