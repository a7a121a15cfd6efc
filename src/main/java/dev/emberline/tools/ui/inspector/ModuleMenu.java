package dev.emberline.tools.ui.inspector;

import dev.emberline.core.module.ModuleType;
import dev.emberline.modules.Modules;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EditorClipboard;
import dev.emberline.tools.editor.ModuleEdits;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** What can be done to one module of an emitter, for the module's own button and for the menu bar. */
public final class ModuleMenu {
    private ModuleMenu() {}

    /** A submenu for each module of the selected emitter. */
    public static List<MenuItem> ofSelection(PanelContext context) {
        int emitter = context.document().selection();
        return context.document().selectedModules().stream()
                .<MenuItem>map(type ->
                        new Menu(type.label(), null, of(context, emitter, type).toArray(MenuItem[]::new)))
                .toList();
    }

    static <M> List<MenuItem> of(PanelContext context, int emitter, ModuleType<M> type) {
        Document document = context.document();
        EditorClipboard clipboard = context.clipboard();
        String copied = clipboard.module().map(ModuleType::label).orElse("module");

        Runnable remove =
                () -> document.editModules("Remove " + type.label(), emitter, modules -> modules.without(type));
        return List.of(
                Nodes.item("Copy module", () -> clipboard.copyModule(document, emitter, type)),
                Nodes.item(
                        "Paste " + copied,
                        clipboard.module().isPresent(),
                        () -> clipboard.pasteModule(document, emitter)),
                new SeparatorMenuItem(),
                Nodes.item("Reset module", () -> ModuleEdits.reset(document, emitter, type)),
                Nodes.item("Remove module", !Modules.REQUIRED.contains(type), remove));
    }
}
