package dev.emberline.ui.inspector;

import dev.emberline.editor.Clips;
import dev.emberline.editor.Document;
import dev.emberline.editor.Place;
import dev.emberline.modules.ModuleType;
import dev.emberline.modules.Modules;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Kit;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** What can be done to one module of an emitter, for the module's own button and for the menu bar. */
public final class ModuleMenu {
    private ModuleMenu() {}

    /** A submenu for each module of the selected emitter. */
    public static List<MenuItem> ofSelection(Desk desk) {
        int emitter = desk.document().selection();
        return desk.document().selectedModules().stream()
                .<MenuItem>map(type ->
                        new Menu(type.label(), null, of(desk, emitter, type).toArray(MenuItem[]::new)))
                .toList();
    }

    static <M> List<MenuItem> of(Desk desk, int emitter, ModuleType<M> type) {
        Document document = desk.document();
        Clips clips = desk.clips();
        String copied = clips.module().map(ModuleType::label).orElse("module");
        Runnable reset = () -> Place.ofModule(document, emitter, type)
                .slotFor()
                .apply("Reset " + type.label())
                .set(type.section().defaults());
        Runnable remove = () -> document.edit(
                "Remove " + type.label(), effect -> effect.withModules(emitter, modules -> modules.without(type)));
        return List.of(
                Kit.item("Copy module", () -> clips.copyModule(document, emitter, type)),
                Kit.item("Paste " + copied, clips.module().isPresent(), () -> clips.pasteModule(document, emitter)),
                new SeparatorMenuItem(),
                Kit.item("Reset module", reset),
                Kit.item("Remove module", !Modules.REQUIRED.contains(type), remove));
    }
}
