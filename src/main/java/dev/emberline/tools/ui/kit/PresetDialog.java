package dev.emberline.tools.ui.kit;

import dev.emberline.jvm.Message;
import dev.emberline.tools.editor.Document;
import java.io.IOException;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextField;

/** Asks for a preset's name, saves it, and says where it went. */
public final class PresetDialog {
    /** Saves under a name, and returns the file. */
    public interface Saving {
        Path as(String name) throws IOException;
    }

    private PresetDialog() {}

    public static void show(Node owner, Document document, String proposed, Saving saving) {
        ButtonType save = new ButtonType("Save", ButtonBar.ButtonData.OK_DONE);
        TextField name = Nodes.named(new TextField(proposed), "preset-name");
        name.setAccessibleText("Name");
        name.setPromptText("Name");
        name.setPrefColumnCount(28);
        Alert alert = Modal.alert(
                owner.getScene().getWindow(),
                "Save as a preset",
                name,
                save,
                new ButtonType("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
        alert.setOnShown(event -> Platform.runLater(name::requestFocus));
        alert.setOnHidden(event -> {
            if (save.equals(alert.getResult())) {
                save(document, name.getText(), saving);
            }
        });
        alert.show();
    }

    static void save(Document document, String name, Saving saving) {
        try {
            document.showNotice("Saved " + Message.of(saving.as(name)));
        } catch (IOException failure) {
            document.showNotice(Message.of("The preset was not saved: ", failure));
        }
    }
}
