package dev.emberline.tools.ui.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.value.ChangeListener;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonType;
import javafx.scene.input.InputEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/**
 * Makes dialogs block their owner. On Linux, JavaFX 21 does that by fixing the owner at its unmaximised size, which
 * shrinks a maximised window (JDK-8332222). So there the owner's input is discarded instead.
 */
public final class Modal {
    private static final boolean LINUX = System.getProperty("os.name").startsWith("Linux");

    private Modal() {}

    /** Call it before the stage shows. */
    public static void over(Window owner, Stage stage) {
        stage.initOwner(owner);
        stage.initModality(LINUX ? Modality.NONE : Modality.WINDOW_MODAL);
        blockWhileShowing(owner, stage);
        keepOutOfCorner(owner, stage);
    }

    /** A question or a message, ready to show. */
    public static Alert alert(Window owner, String heading, Node content, ButtonType... buttons) {
        Alert alert = new Alert(Alert.AlertType.NONE, "", buttons);
        alert.initOwner(owner);
        alert.initModality(LINUX ? Modality.NONE : Modality.APPLICATION_MODAL);
        alert.setTitle("Emberline");
        alert.getDialogPane().setContent(new VBox(10, Nodes.label(heading, "heading"), content));
        Stage stage = (Stage) alert.getDialogPane().getScene().getWindow();
        blockWhileShowing(owner, stage);
        keepOutOfCorner(owner, stage);
        WindowSize.guard(stage, 0, 0, () -> centre(owner, stage));
        // A dialog that opens at launch may be centred on a window that has yet to get its size and place.
        InvalidationListener follow = any -> centre(owner, stage);
        List<Observable> frame =
                List.of(owner.xProperty(), owner.yProperty(), owner.widthProperty(), owner.heightProperty());
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> frame.forEach(side -> side.addListener(follow)));
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> frame.forEach(side -> side.removeListener(follow)));
        return alert;
    }

    /** On GTK a dialog's content falls to the screen's origin if the window manager reports its frame late. */
    private static void keepOutOfCorner(Window owner, Window dialog) {
        ChangeListener<Number> check = (property, old, place) -> Platform.runLater(() -> {
            Scene scene = dialog.getScene();
            if (dialog.isShowing() && dialog.getX() + scene.getX() == 0 && dialog.getY() + scene.getY() == 0) {
                centre(owner, dialog);
            }
        });
        dialog.xProperty().addListener(check);
        dialog.yProperty().addListener(check);
    }

    private static void centre(Window owner, Window dialog) {
        dialog.setX(owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2);
        dialog.setY(owner.getY() + (owner.getHeight() - dialog.getHeight()) / 2);
    }

    /** Runs one of the system's file dialogs, giving it the owner that it is to have. */
    static Optional<Path> chooseFile(Window owner, Function<@Nullable Window, @Nullable File> dialog) {
        EventHandler<Event> block = Modal::discardInput;
        boolean shrinks = LINUX && owner instanceof Stage stage && stage.isMaximized();
        owner.addEventFilter(Event.ANY, block);
        try {
            return Optional.ofNullable(dialog.apply(shrinks ? null : owner)).map(File::toPath);
        } finally {
            owner.removeEventFilter(Event.ANY, block);
        }
    }

    private static void blockWhileShowing(Window owner, Window dialog) {
        EventHandler<Event> block = Modal::discardInput;
        ChangeListener<Boolean> refocus = (property, was, focused) -> {
            if (focused) {
                dialog.requestFocus();
            }
        };
        dialog.showingProperty().addListener((property, was, showing) -> {
            if (showing) {
                owner.addEventFilter(Event.ANY, block);
                owner.focusedProperty().addListener(refocus);
            } else {
                owner.removeEventFilter(Event.ANY, block);
                owner.focusedProperty().removeListener(refocus);
            }
        });
    }

    private static void discardInput(Event event) {
        if (event instanceof InputEvent || event.getEventType() == WindowEvent.WINDOW_CLOSE_REQUEST) {
            event.consume();
        }
    }
}
