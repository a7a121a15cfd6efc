package dev.emberline.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Replaces a file so that, whatever fails and whenever, it is either the old one or the new one. */
public final class SafeFile {
    /** The points after which a test can make a save fail. */
    enum Point {
        CREATED,
        WRITTEN,
        FORCED
    }

    /** Told of each point as it is passed. */
    @FunctionalInterface
    interface Probe {
        void passed(Point point) throws IOException;
    }

    private SafeFile() {}

    /** Writes a sibling file, forces it to disk and moves it into place. It keeps permissions and follows links. */
    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, bytes, point -> {});
    }

    static void write(Path file, byte[] bytes, Probe probe) throws IOException {
        try {
            boolean exists = Files.exists(file);
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            if (exists && !Files.isRegularFile(target)) {
                throw new IOException("it is not an ordinary file");
            }
            if (exists && !Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            replace(target, exists, bytes, probe);
        } catch (IOException failure) {
            throw new IOException(file + ": cannot be written: " + Failures.describe(failure), failure);
        }
    }

    private static void replace(Path target, boolean exists, byte[] bytes, Probe probe) throws IOException {
        Path sibling = target.resolveSibling(".emberline-" + UUID.randomUUID() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(sibling, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(sibling, Files.getPosixFilePermissions(target));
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
        } finally {
            Files.deleteIfExists(sibling);
        }
    }
}
