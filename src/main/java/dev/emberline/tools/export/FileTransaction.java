package dev.emberline.tools.export;

import dev.emberline.jvm.Message;
import dev.emberline.tools.file.SafeFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Replaces several files together. Each is written under a hidden name first, and all are moved into place at the end.
 * Closing a transaction that has not been committed leaves everything as it was, folders included.
 */
public final class FileTransaction implements AutoCloseable {
    /** Writes one file's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** One change to the file system. */
    @FunctionalInterface
    private interface Step {
        void run() throws IOException;
    }

    /** A file, and the hidden one that is to replace it; or nothing, if it is to go. */
    private record Change(Path target, Optional<Path> replacement) {}

    private final List<Change> changes = new ArrayList<>();

    /** The steps that undo everything so far, the latest first. */
    private final Deque<Step> undo = new ArrayDeque<>();

    /** Fails for a file that could not be replaced. */
    static void check(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw unwritable(file, new IOException("it is not an ordinary file"));
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw unwritable(file, new AccessDeniedException(Message.of(file)));
        }
    }

    /** It keeps an older file's permissions, and follows links. */
    public void write(Path file, Content content) throws IOException {
        check(file);
        try {
            boolean exists = Files.exists(file);
            Path target = exists ? file.toRealPath() : SafeFile.linkedTo(file.toAbsolutePath()),
                    hidden = SafeFile.hiddenBeside(target);
            makeFolder(target.resolveSibling(""));
            try (FileChannel channel =
                    FileChannel.open(hidden, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                undo.push(() -> Files.deleteIfExists(hidden));
                if (exists) {
                    SafeFile.copyPermissions(target, hidden);
                }
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            changes.add(new Change(target, Optional.of(hidden)));
        } catch (ImpossibleExport refused) {
            throw refused;
        } catch (IOException failure) {
            throw unwritable(file, failure);
        }
    }

    void remove(Path file) {
        changes.add(new Change(file, Optional.empty()));
    }

    private void makeFolder(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(Message.of(folder, " is not a folder"));
        }
        Path parent = folder.getParent();
        if (!Files.exists(folder) && parent != null) {
            makeFolder(parent);
            // Another export may be making it at this moment.
            Files.createDirectories(folder);
            undo.push(() -> Files.delete(folder));
        }
    }

    /** Older files are set aside until every new one is in place, so that a failure half way can be taken back. */
    public void commit() throws IOException {
        List<Path> older = new ArrayList<>();
        for (Change change : changes) {
            check(change.target);
            try {
                if (Files.exists(change.target, LinkOption.NOFOLLOW_LINKS)) {
                    Path aside = SafeFile.hiddenBeside(change.target);
                    move(change.target, aside);
                    older.add(aside);
                }
                if (change.replacement.isPresent()) {
                    move(change.replacement.get(), change.target);
                }
            } catch (IOException failure) {
                throw unwritable(change.target, failure);
            }
        }
        undo.clear();
        older.forEach(aside -> undo.push(() -> Files.delete(aside)));
    }

    private void move(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        undo.push(() -> Files.move(to, from, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Takes every step even if one fails, and then reports the first that did. */
    @Override
    public void close() throws IOException {
        Optional<IOException> first = Optional.empty();
        while (!undo.isEmpty()) {
            try {
                undo.pop().run();
            } catch (IOException failure) {
                first = first.or(() -> Optional.of(failure));
            }
        }
        if (first.isPresent()) {
            throw new IOException("a temporary file is left: " + first.get().getMessage(), first.get());
        }
    }

    static IOException unwritable(Path file, IOException failure) {
        return new IOException(Message.of(file, ": cannot be written: ", failure), failure);
    }
}
