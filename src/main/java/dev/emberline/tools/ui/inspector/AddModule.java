package dev.emberline.tools.ui.inspector;

import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.modules.Modules;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.Starters;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** The searchable list of the modules that an emitter lacks. Those that break procedural mode are marked. */
final class AddModule {
    private static final double ENTRY_WIDTH = 366;

    private AddModule() {}

    static void show(Node owner, PanelContext context, Consumer<ModuleType<?>> added) {
        Document document = context.document();
        int emitter = document.selection();
        ModuleSet modules = document.emitter(emitter).modules();
        TextField search = Nodes.named(new TextField(), "module-search");
        search.setPromptText("Search modules");
        search.setAccessibleText("Search modules");
        VBox list = new VBox();
        Map<Button, String> entries = new LinkedHashMap<>();
        for (ModuleType<?> type : Modules.ALL) {
            if (!modules.has(type)) {
                entries.put(
                        entry(type, () -> {
                            list.getScene().getWindow().hide();
                            EmitterEdits.addModule(document, emitter, type);
                            added.accept(type);
                        }),
                        (type.label() + " " + type.key() + " " + type.help() + " "
                                        + type.section().params())
                                .toLowerCase(Locale.ROOT));
            }
        }
        Consumer<String> filter = query -> list.getChildren()
                .setAll(entries.keySet().stream()
                        .filter(entry -> entries.getOrDefault(entry, "").contains(query))
                        .sorted(Comparator.<Button, Boolean>comparing(entry -> !entry.getAccessibleText()
                                        .toLowerCase(Locale.ROOT)
                                        .startsWith(query))
                                .thenComparing(entry -> !entries.getOrDefault(entry, "")
                                        .matches("(?s).*\\b" + Pattern.quote(query) + ".*")))
                        .toList());
        filter.accept("");
        search.textProperty()
                .addListener((property, old, text) -> filter.accept(text.strip().toLowerCase(Locale.ROOT)));
        search.setOnAction(
                event -> list.getChildren().stream().findFirst().ifPresent(first -> ((Button) first).fire()));
        ScrollPane scroll = Nodes.scroll(list);
        scroll.setPrefSize(400, 420);
        HBox key = Nodes.row(warningMark(), Nodes.label("breaks procedural mode", "muted"));
        Nodes.popOver(owner, new VBox(8, search, scroll, key), PopOver.ArrowLocation.TOP_RIGHT);
        search.requestFocus();
    }

    private static Node warningMark() {
        return Nodes.styled(new StackPane(Nodes.icon("alert")), "warning-icon");
    }

    private static Button entry(ModuleType<?> type, Runnable action) {
        boolean breaks = Starters.breaksProceduralMode(type);
        HBox title = Nodes.row(Nodes.label(type.label()), Nodes.spacer());
        if (breaks) {
            title.getChildren().add(warningMark());
        }
        // A button measures its graphic at no width, so text that wraps needs a width of its own.
        Label summary = Nodes.sized(Nodes.paragraph(type.help().split("(?<=\\.) ", 2)[0], "unit"), ENTRY_WIDTH);
        VBox face = Nodes.sized(new VBox(1, title, summary), ENTRY_WIDTH);
        Button entry = Nodes.styled(Nodes.button("add-" + type.key(), "", action), "flat");
        entry.setGraphic(face);
        Nodes.onHover(entry, type::help);
        entry.setAccessibleText(type.label() + (breaks ? ", breaks procedural mode" : ""));
        return entry;
    }
}
