package dev.emberline.tools.ui;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.draw.Texture;
import dev.emberline.tools.editor.BundledEffects;
import dev.emberline.tools.editor.ErrorLog;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.editor.preview.PreviewRenderer;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.ScriptedPlayer;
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
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Duration;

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
                paintTexturesLater();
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

    /** Draws a small picture of the first effect while JavaFX starts on another core, so that its code and its textures are ready. */
    private static void warmUp() {
        Effect first = BundledEffects.first();
        ScriptedPlayer player = PreviewInput.plain(first).player();
        Viewpoint viewpoint =
                Viewpoint.standard(first.stage().get(StageSettings.VIEW)).framing(Framing.ofEffect(player), 1);
        new PreviewRenderer(false).paint(new PreviewRenderer.View(viewpoint, 128, 128), first.stage(), player::draw);
    }

    /** The texture picker needs them all, but the first frame must not wait for that. */
    private static void paintTexturesLater() {
        PauseTransition pause = new PauseTransition(Duration.seconds(3));
        pause.setOnFinished(event -> Worker.once(
                "textures",
                () -> Texture.builtinNames()
                        .forEach(name ->
                                Texture.builtin(name).mipmaps(1, 1, false).pixels(0)),
                System.err::println));
        pause.play();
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
