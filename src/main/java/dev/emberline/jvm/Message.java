package dev.emberline.jvm;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Words a message about files, as in {@code Message.of(file, ": cannot be read: ", failure)}. */
public final class Message {
    private Message() {}

    /** Joins some parts. A path is spelled with its own letters in any locale, and an I/O failure in plain words. */
    public static String of(@Nullable Object... parts) {
        StringBuilder text = new StringBuilder();
        for (Object part : parts) {
            if (part instanceof Path path) {
                text.append(spelling(path));
            } else {
                text.append(part instanceof IOException failure ? cause(failure) : part);
            }
        }
        return text.toString();
    }

    /** In the C locale, which containers often have, {@link Path#toString} loses all but ASCII. */
    private static String spelling(Path path) {
        String text = path.toString();
        return text.indexOf('\uFFFD') >= 0 && File.separatorChar == '/'
                ? Paths.get("/").resolve(path).toUri().getPath().substring(path.isAbsolute() ? 0 : 1)
                : text;
    }

    private static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null || reason.isEmpty()
                ? "the system gave no reason"
                : reason.substring(0, 1).toLowerCase(Locale.ROOT) + reason.substring(1);
    }
}
