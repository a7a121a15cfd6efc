package dev.emberline.tools.ui.inspector;

import dev.emberline.modules.SubEmitter;
import dev.emberline.tools.editor.ChildEdits;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.ui.kit.Nodes;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;

/** The ways to give an emitter a sub-emitter: a new one, or one that the effect has. */
public final class SubEmitterMenu {
    private SubEmitterMenu() {}

    public static List<MenuItem> of(Document document, int parent) {
        return Stream.concat(
                        Stream.of(Nodes.item("New emitter", () -> EmitterEdits.addSubEmitter(document, parent))),
                        EmitterEdits.linkable(document, parent).stream()
                                .map(child -> Nodes.item(
                                        "Link " + document.nameOf(child),
                                        () -> ChildEdits.link(
                                                document, List.of(child), parent, SubEmitter.Event.DEATH))))
                .toList();
    }
}
