package dev.emberline.tools.ui;

import dev.emberline.draw.Texture;
import dev.emberline.tools.editor.BundledEffects;
import dev.emberline.tools.editor.ErrorLog;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.ui.kit.Choosers;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX and opens the editor, or says in one line what the machine lacks. */
public final class Launcher {
    /** Held here, because a logger that nothing refers to is collected and forgets its level. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /**
     * Returns when the window has been closed.
     *
     * @throws IOException if no window can be opened
     */
    public static void open(Optional<Path> file) throws IOException {
        boolean linux = System.getProperty("os.name").startsWith("Linux");
        if (linux && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isEmpty()) {
            throw new IOException(
                    "emberline: the editor needs a display, and DISPLAY is not set; the commands in --help work without one");
        }
        Preferences preferences = new Preferences(Preferences.standardFolder());
        Worker.once("warm-up", Launcher::warmUp, System.err::println);
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        startToolkit(linux);
        Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                stage.setOnHidden(event -> closed.complete(true));
                EditorWindow window = new EditorWindow(stage, preferences, Choosers.of(stage));
                window.show(file);
                guard(window.workspace);
            } catch (RuntimeException | LinkageError failure) {
                closed.completeExceptionally(failure);
            }
        });
        closed.join();
    }

    /** From here on a failure is a notice and a line in the log, and a logout or a kill signal leaves current drafts. */
    private static void guard(Workspace workspace) {
        ErrorLog.openIn(workspace.preferences.folder());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> workspace.report(failure));
        Runtime.getRuntime().addShutdownHook(new Thread(workspace.autosave::flush));
    }

    /** Loads the reader and the simulation, and paints the built-in textures, while JavaFX starts on another core. */
    private static void warmUp() {
        Framing.ofEffect(PreviewInput.plain(BundledEffects.first()).player());
        Texture.builtinNames()
                .forEach(name -> Texture.builtin(name).mipmaps(1, 1, false).pixels(0));
    }

    /** JavaFX prints its own traces while it fails to start, so they are held back until it is known to have started. */
    private static void startToolkit(boolean linux) throws IOException {
        // It warns of being on the class path, which is where one runnable jar must have it.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        PrintStream err = System.err;
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError failure) {
            boolean noDisplay = String.valueOf(failure.getMessage()).contains("DISPLAY");
            String lack = noDisplay
                    ? "a display, and " + System.getenv("DISPLAY") + " cannot be opened"
                    : linux
                            ? "GTK 3, which cannot be loaded; install it (on Debian and Ubuntu: libgtk-3-0)"
                            : "JavaFX for this system; build the jar on the machine that runs it";
            throw new IOException("emberline: the editor needs " + lack, failure);
        } finally {
            System.setErr(err);
            JAVAFX_LOG.setLevel(null);
        }
    }
}
