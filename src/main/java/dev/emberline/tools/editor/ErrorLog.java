package dev.emberline.tools.editor;

import dev.emberline.jvm.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.stream.Stream;

/** Keeps unexpected failures in a file for a bug report, and makes the notice that the designer sees. */
public final class ErrorLog extends Handler implements AutoCloseable {
    private static final long LARGEST = 1 << 20;

    /** Held here, because a logger that nothing refers to is collected and forgets its handlers. */
    private static final Logger PROJECT = Logger.getLogger("dev.emberline");

    private final Path file;
    private String last = "";

    private ErrorLog(Path file) {
        this.file = file;
    }

    /** Logs to a file in a folder until it is closed. Neither is made before there is something to write. */
    public static ErrorLog openIn(Path folder) {
        ErrorLog log = new ErrorLog(folder.resolve("emberline.log"));
        PROJECT.addHandler(log);
        PROJECT.setUseParentHandlers(false);
        return log;
    }

    /**
     * Logs a failure, and returns what to tell the designer.
     *
     * @param what what failed, such as "The preview"
     */
    public static String report(String what, Throwable failure) {
        PROJECT.log(Level.SEVERE, what + " failed", failure);
        String cause = failure instanceof OutOfMemoryError
                ? " ran out of memory. Lower Max particles or the picture's size, or give Java more with -Xmx."
                : " failed unexpectedly.";
        return what + cause + " Your effect is unharmed, and can be saved."
                + Stream.of(PROJECT.getHandlers())
                        .flatMap(handler -> handler instanceof ErrorLog log ? Stream.of(log.file) : Stream.empty())
                        .map(file -> Message.of("\nThe details are in ", file))
                        .findFirst()
                        .orElse("");
    }

    /** A failure that repeats on every frame is written once. */
    @Override
    public synchronized void publish(LogRecord entry) {
        String summary = entry.getMessage() + entry.getThrown();
        if (summary.equals(last)) {
            return;
        }
        last = summary;
        String text = "Emberline "
                + Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "(development build)")
                + ", Java " + Runtime.version() + ", " + System.getProperty("os.name") + "\n"
                + new SimpleFormatter().format(entry);
        try {
            Files.createDirectories(file.resolveSibling(""));
            if (Files.exists(file) && Files.size(file) > LARGEST) {
                Files.move(file, file.resolveSibling("emberline.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(
                    file, text.getBytes(StandardCharsets.UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException unwritable) {
            System.err.println(text);
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        PROJECT.removeHandler(this);
        PROJECT.setUseParentHandlers(true);
    }
}
