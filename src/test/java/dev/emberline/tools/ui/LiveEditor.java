package dev.emberline.tools.ui;

import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.ui.kit.Choosers;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.stage.Stage;

/** The editor's window on a real display, for programs that measure it. Any thread but the window's may call it. */
public final class LiveEditor implements AutoCloseable {
    private final EditorWindow window;
    private final Stage stage;

    /** Starts JavaFX, and opens the window with its settings in a folder. */
    public LiveEditor(Path settings) {
        Logger.getLogger("javafx").setLevel(Level.SEVERE);
        Platform.startup(() -> {});
        stage = ask(Stage::new);
        window = ask(() -> {
            EditorWindow opened = new EditorWindow(stage, new Preferences(settings), Choosers.of(stage));
            opened.show(Optional.empty());
            return opened;
        });
    }

    /** Works out a value on the window's thread. */
    public static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    /** Opens a file, playing, in place of the document in front. */
    public void open(Path file) {
        ask(() -> {
            Document old = window.workspace.document();
            while (old.isDirty()) {
                old.undo();
            }
            Tab tab = window.workspace.tabs.getSelectionModel().getSelectedItem();
            window.workspace.open(file);
            Event.fireEvent(tab, new Event(Tab.TAB_CLOSE_REQUEST_EVENT));
            return true;
        });
    }

    /** Does something to the document, and returns once the picture of it has been drawn. It must end paused. */
    public void show(Consumer<Document> action) {
        CompletableFuture<Boolean> drawn = new CompletableFuture<>();
        Platform.runLater(() -> {
            action.accept(window.workspace.document());
            whenDrawn(() -> window.workspace.view().viewport.settledFrame().isPresent(), () -> drawn.complete(true));
        });
        drawn.join();
    }

    /** Waits for a pulse at which something is on show, and then for the next, which begins only once that is rendered. */
    public static void whenDrawn(BooleanSupplier onShow, Runnable then) {
        new AnimationTimer() {
            private boolean shown;

            @Override
            public void handle(long now) {
                if (shown) {
                    stop();
                    then.run();
                }
                shown = onShow.getAsBoolean();
            }
        }.start();
    }

    public void play() {
        ask(() -> {
            window.workspace.document().playback.setPlaying(true);
            return true;
        });
    }

    /** The read-out over the preview. */
    public String status() {
        return ask(() -> ((Label) window.workspace.view().node().lookup("#status")).getText());
    }

    @Override
    public void close() {
        ask(() -> {
            window.workspace.dispose();
            stage.close();
            return true;
        });
    }
}
