package dev.emberline.tools.ui;

import dev.emberline.jvm.Message;
import dev.emberline.tools.editor.BundledEffects;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.ui.kit.Choosers;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Popups;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** The editor's one window: the menus over the workspace. */
final class EditorWindow {
    final Workspace workspace;
    private final Stage stage;
    private final Layout layout;

    EditorWindow(Stage stage, Preferences preferences, Choosers choosers) {
        this.stage = stage;
        layout = new Layout(preferences);
        workspace = new Workspace(stage, preferences, choosers);
    }

    /** Shows the window on a file, or on a shipped effect if there is none or it cannot be opened. */
    void show(Optional<Path> file) {
        Menus menus = new Menus(workspace, this::quit);
        VBox root = new VBox(menus.bar(), workspace.tabs);
        root.setOnDragOver(event -> event.acceptTransferModes(
                event.getDragboard().hasFiles() ? TransferMode.COPY_OR_MOVE : TransferMode.NONE));
        root.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(true);
            Platform.runLater(() -> workspace.drop(files));
        });
        Scene scene = layout.scene(root);
        scene.getStylesheets().add(Nodes.THEME);
        // When the focused control vanishes, JavaFX picks the next. A field would swallow every shortcut from then on.
        scene.focusOwnerProperty().addListener((property, old, owner) -> {
            if (old == null && owner instanceof TextInputControl) {
                Platform.runLater(workspace.tabs::requestFocus);
            }
        });
        stage.setScene(scene);
        Popups.captureTyping(stage);
        menus.listenTo(stage);
        for (int size : List.of(32, 256)) {
            stage.getIcons()
                    .add(new Image(Objects.requireNonNull(
                                    getClass().getResource("/dev/emberline/icons/emberline-" + size + ".png"))
                            .toExternalForm()));
        }
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        workspace.changed.listen(() -> stage.setTitle(
                workspace.document().title() + (workspace.document().isDirty() ? " •" : "") + " – Emberline"));
        // A network drive reports no changes, and coming back from another program is when one is likeliest.
        stage.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                workspace.view().checkFiles();
            }
        });
        layout.restore(stage, workspace.options);
        if (file.isEmpty() || !workspace.open(file.get())) {
            workspace.add(BundledEffects.first(), Optional.empty());
        }
        // Most of the window's nodes are the inspector's. They are styled while another thread paints the rest.
        afterFirstLayout(scene, workspace.view().inspector.withholdPanels());
        stage.show();
        workspace.offerRecovery();
    }

    private static void afterFirstLayout(Scene scene, Runnable action) {
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                Platform.runLater(action);
            }
        });
    }

    private void quit() {
        if (!workspace.mayQuit()) {
            return;
        }
        layout.remember(stage, workspace.options);
        try {
            workspace.preferences.save();
        } catch (IOException failure) {
            System.err.println(Message.of("emberline: the layout was not remembered: ", failure));
        }
        workspace.dispose();
        stage.close();
    }
}
