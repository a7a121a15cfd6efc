package dev.emberline.tools.ui;

import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.OutsideChanges;
import dev.emberline.tools.ui.kit.Nodes;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Asks what to do about another program's change to the file. It is not a dialog, so that it never takes a key meant for a field. */
final class ConflictBar {
    private final OutsideChanges changes;
    private final Label message = Nodes.growing(Nodes.named(Nodes.paragraph(""), "conflict-message"));
    private final Button reload;
    private final Button keep;
    private final HBox node;

    ConflictBar(Document document) {
        changes = new OutsideChanges(document);
        reload = Nodes.explained(
                Nodes.button("conflict-reload", "Reload", () -> show(changes.reload())),
                "Take the file's version. Undo brings yours back.");
        keep = Nodes.explained(
                Nodes.button("conflict-keep", "Keep mine", this::keep),
                "Go on with this version. Saving will replace the file.");
        node = Nodes.named(Nodes.styled(Nodes.row(Nodes.icon("alert"), message, reload, keep), "conflict"), "conflict");
        show(Optional.empty());
    }

    Region node() {
        return node;
    }

    /** Looks at the file again. */
    void check() {
        show(changes.check());
    }

    private void keep() {
        changes.keep();
        show(Optional.empty());
    }

    private void show(Optional<OutsideChanges.Conflict> conflict) {
        Nodes.show(node, conflict.isPresent());
        conflict.ifPresent(found -> {
            message.setText(found.message());
            Nodes.show(reload, found.kind() == OutsideChanges.Kind.BOTH_CHANGED);
            keep.setText(found.kind() == OutsideChanges.Kind.MISSING ? "OK" : "Keep mine");
        });
    }
}
