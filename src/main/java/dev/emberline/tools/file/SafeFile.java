package dev.emberline.tools.file;

import dev.emberline.jvm.Message;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.UUID;

/** Replaces a file so that, whatever fails and whenever, it is either the old one or the new one. */
public final class SafeFile {
    /** The points after which a test can make a save fail. */
    enum Point {
        FOUND,
        CREATED,
        WRITTEN,
        FORCED
    }

    /** Told of each point as it is passed. */
    @FunctionalInterface
    interface Probe {
        void passed(Point point) throws IOException;
    }

    private static final int MOST_LINKS = 40;

    private SafeFile() {}

    /** Writes a sibling file, forces it to disk and moves it into place. It keeps permissions and follows links. */
    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, bytes, point -> {});
    }

    static void write(Path file, byte[] bytes, Probe probe) throws IOException {
        try {
            boolean exists = Files.exists(file);
            Path target = exists ? file.toRealPath() : linkedTo(file.toAbsolutePath());
            if (exists && !Files.isRegularFile(target)) {
                throw new IOException("it is not an ordinary file");
            }
            if (exists && !Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            probe.passed(Point.FOUND);
            replace(target, exists, bytes, probe);
        } catch (IOException failure) {
            throw new IOException(Message.of(file, ": cannot be written: ", failure), failure);
        }
    }

    /** A link whose file is missing, as on an unplugged drive, still says where the file belongs. */
    public static Path linkedTo(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void replace(Path target, boolean exists, byte[] bytes, Probe probe) throws IOException {
        Path sibling = hiddenBeside(target);
        try {
            try (FileChannel channel =
                    FileChannel.open(sibling, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) {
                    copyPermissions(target, sibling);
                }
                probe.passed(Point.CREATED);
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                probe.passed(Point.WRITTEN);
                channel.force(true);
            }
            probe.passed(Point.FORCED);
            Files.move(sibling, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            ifPossible(() -> Files.deleteIfExists(sibling));
            throw failure;
        }
        // The move itself survives a power cut only once the folder is on disk. Windows cannot open a folder so.
        ifPossible(() -> {
            try (FileChannel folder = FileChannel.open(target.resolveSibling(""))) {
                folder.force(true);
            }
        });
    }

    /** Only some users may give a file away, and some drives have no permissions to set. Neither is a reason not to save. */
    public static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        AclFileAttributeView windows = Files.getFileAttributeView(to, AclFileAttributeView.class);
        if (posix != null) {
            PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
            ifPossible(() -> posix.setGroup(old.group()));
            ifPossible(() -> posix.setPermissions(old.permissions()));
            ifPossible(() -> posix.setOwner(old.owner()));
        } else if (windows != null) {
            ifPossible(() -> windows.setAcl(
                    Files.getFileAttributeView(from, AclFileAttributeView.class).getAcl()));
        }
    }

    private interface Step {
        void run() throws IOException;
    }

    private static void ifPossible(Step step) {
        try {
            step.run();
        } catch (IOException unsupported) {
            System.getLogger(SafeFile.class.getName())
                    .log(System.Logger.Level.DEBUG, "A step of saving was left out", unsupported);
        }
    }

    /** A new name beside a file, under which to write what will replace it. */
    public static Path hiddenBeside(Path file) {
        return file.resolveSibling(".emberline-" + UUID.randomUUID() + ".tmp");
    }
}
