package dev.emberline.tools.ui.inspector;

import dev.emberline.core.compile.Verdict;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.seek.PoolOverflow;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.GroupEdits;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.ModuleGroup;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.SettingsLocation;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.warning.WarningIcon;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The settings of the selected emitter, a panel for each module in use; or those of the effect itself. */
public final class Inspector {
    private final PanelContext context;
    private final Document document;
    private final TextField search = Nodes.growing(Nodes.named(new TextField(), "search"));

    private final ScrollPane scroll;
    private final BoundNode header;
    private final BoundNode overflow;
    private final BoundNode panels;
    private final VBox node;

    /** The row that stays highlighted until the next click in the inspector. */
    private Optional<Node> revealed = Optional.empty();

    private Optional<Item> shown = Optional.empty();

    public Inspector(PanelContext context, ObservableValue<Map<String, PoolOverflow>> overflows) {
        this.context = context;
        overflow = overflowBar(overflows);
        document = context.document();
        header = BoundNode.rebuilt(document::selected, this::buildHeader);
        panels = BoundNode.rebuilt(
                () -> List.of(document.selected().stream().limit(1).toList(), document.selectedModules()),
                this::buildPanels);
        scroll = Nodes.growing(Nodes.named(Nodes.scroll(panels.node()), "inspector-scroll"));
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        search.setPromptText("Search parameters");
        search.setAccessibleText("Search parameters");
        search.textProperty().addListener((property, old, text) -> refresh());
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
                scroll.requestFocus();
            }
        });
        Button add = Nodes.button("add-module", "Add module", this::addModule);
        add.setGraphic(Nodes.icon("plus"));
        node = Nodes.styled(
                new VBox(header.node(), overflow.node(), Nodes.bar(Nodes.icon("magnify"), search, add), scroll),
                "panel");
        node.setMinWidth(384);
        node.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> highlight(Optional.empty()));
        document.changed.listen(() -> add.setDisable(document.selection() == Document.EFFECT));
        document.changed.listen(this::refresh);
        context.focus().addListener((property, old, focus) -> refresh());
    }

    public Region node() {
        return node;
    }

    /** Takes the panels out of the window, and returns what puts them back. */
    public Runnable withholdPanels() {
        scroll.setContent(null);
        return () -> {
            scroll.setContent(panels.node());
            node.applyCss();
        };
    }

    public void focusSearch() {
        search.requestFocus();
    }

    /** Opens the list of modules that the selected emitter lacks. */
    public void addModule() {
        if (document.selection() != Document.EFFECT) {
            AddModule.show(node.lookup("#add-module"), context, type -> reveal(type.key(), type.key()));
        }
    }

    /** Shows a module of the selected emitter, which gets it if it lacks it. */
    public void showModule(ModuleType<?> type) {
        if (!document.emitter(document.selection()).modules().has(type)) {
            EmitterEdits.addModule(document, document.selection(), type);
        }
        if (document.selectedModules().contains(type)) {
            reveal(type.key(), type.key());
        }
    }

    /** The settings that show when no row is selected. */
    public static List<Setting<?>> effectSettings(Document document) {
        return Stream.concat(shownIn(SettingsLocation.ofEffect(document)), shownIn(SettingsLocation.ofStage(document)))
                .toList();
    }

    private static <M> Stream<Setting<?>> shownIn(SettingsLocation<M> location) {
        return Panels.plainParams(location).stream().filter(location::uses).map(location::at);
    }

    /** Scrolls to one of those, and highlights it. */
    public void showSetting(Setting<?> setting) {
        document.select(Document.EFFECT);
        reveal(setting.id().substring(0, setting.id().indexOf('-')), setting.id());
    }

    /** Scrolls to the setting that a reason is about, and highlights it. */
    public void reveal(Verdict.Finding finding) {
        if (finding.emitter() >= document.effect().emitters().size()) {
            document.showNotice("That setting is in a nested effect. Double-click its group to open it.");
            return;
        }
        document.select(finding.emitter());
        String module = finding.reason().module().key();
        reveal(
                module,
                module
                        + finding.reason()
                                .param()
                                .map(param -> "-" + param.key())
                                .orElse(""));
    }

    private void reveal(String module, String id) {
        Panels.open(
                context.preferences(),
                module,
                Modules.find(module).stream()
                        .flatMap(type -> type.section().params().stream())
                        .anyMatch(param -> ModuleGroup.isRare(param) && id.equals(module + "-" + param.key())));
        search.clear();
        refresh();
        node.applyCss();
        node.layout();
        Node row = Objects.requireNonNullElse(node.lookup("#row-" + id), node.lookup("#row-" + module));
        double spare = panels.node().getHeight() - scroll.getViewportBounds().getHeight();
        scroll.setVvalue(
                spare > 0 ? (panels.node().sceneToLocal(row.localToScene(0, 0)).getY() - 60) / spare : 0);
        highlight(Optional.of(row));
    }

    private void highlight(Optional<Node> row) {
        revealed.ifPresent(old -> Nodes.mark(old, "revealed", false));
        revealed = row;
        revealed.ifPresent(now -> Nodes.mark(now, "revealed", true));
    }

    private void refresh() {
        header.refresh().run();
        overflow.refresh().run();
        panels.refresh().run();
        Optional<Item> first = document.selected().stream().findFirst();
        if (!first.equals(shown)) {
            shown = first;
            scroll.setVvalue(0);
        }
    }

    /** Says so if the selected emitter's pool drops births, and leads to the setting. */
    private BoundNode overflowBar(ObservableValue<Map<String, PoolOverflow>> overflows) {
        Label message = Nodes.growing(Nodes.named(Nodes.paragraph(""), "overflow-message"));
        Button show = Nodes.rigid(Nodes.button(
                "overflow-show", "Show", () -> reveal("main", "main-" + Main.MAX_PARTICLES.key())));
        Region bar = Nodes.named(Nodes.styled(Nodes.row(Nodes.icon("alert"), message, show), "conflict"), "overflow");
        Runnable refresh = () -> {
            Optional<PoolOverflow> found = Optional.of(document.selection())
                    .filter(emitter -> emitter != Document.EFFECT)
                    .map(emitter -> overflows.getValue().get(document.nameOf(emitter)));
            found.map(PoolOverflow::message)
                    .ifPresent(
                            text -> message.setText(Character.toUpperCase(text.charAt(0)) + text.substring(1) + "."));
            Nodes.show(show, found.filter(PoolOverflow::ofTrails).isEmpty());
            Nodes.show(bar, found.isPresent());
        };
        overflows.addListener((property, old, now) -> refresh.run());
        Nodes.show(bar, false);
        return new BoundNode(bar, refresh);
    }

    private BoundNode buildHeader() {
        int emitter = document.selection();
        Label title = Nodes.growing(Nodes.named(Nodes.label("Effect", "heading"), "inspector-title"));
        if (emitter == Document.EFFECT) {
            HBox bar = Nodes.titleBar(title);
            document.selectedGroup()
                    .ifPresent(
                            group -> bar.getChildren()
                                    .add(
                                            Nodes.explained(
                                                    Nodes.button(
                                                            "set-key",
                                                            "Set key",
                                                            () -> GroupEdits.addKey(document, group)),
                                                    "Key the position at the playhead. From then on, moving the group sets a key there.")));
            return new BoundNode(bar, () -> title.setText(title()));
        }
        Label procedural = Nodes.rigid(Nodes.explained(
                Nodes.named(Nodes.label("Procedural", "badge"), "procedural"),
                "It has a closed form: it jumps to any time, has fixed bounds and sleeps off screen."));
        BoundNode warning = WarningIcon.of(context, "warning", emitter, Optional.empty(), true);
        return new BoundNode(Nodes.titleBar(title, procedural, warning.node()), () -> {
            title.setText(title());
            warning.refresh().run();
            Nodes.show(procedural, !warning.node().isVisible());
        });
    }

    private String title() {
        return document.selected().stream()
                .findFirst()
                .map(item -> item.name(document.effect())
                        + (document.selectedWith(item).isEmpty()
                                ? ""
                                : " and " + document.selectedWith(item).size() + " more"))
                .orElse("Effect");
    }

    private List<BoundNode> selectedPanels(Panels maker) {
        int emitter = document.selection();
        if (emitter != Document.EFFECT) {
            List<BoundNode> all = new ArrayList<>(List.of(maker.essentials(emitter)));
            Stream.of(ModuleGroup.values())
                    .forEach(group -> all.add(maker.group(group, emitter, document.selectedModules())));
            all.add(maker.plain(SettingsLocation.ofEmitter(document, emitter)));
            return all;
        }
        return document.selectedGroup()
                .map(group -> List.of(maker.plain(SettingsLocation.ofGroup(document, group))))
                .orElseGet(() -> List.of(
                        maker.plain(SettingsLocation.ofEffect(document)),
                        maker.plain(SettingsLocation.ofStage(document))));
    }

    private BoundNode buildPanels() {
        Panels maker = new Panels(context, () -> search.getText().strip().toLowerCase(Locale.ROOT), this::refresh);
        List<BoundNode> all = selectedPanels(maker);
        Label nothing = Nodes.paragraph(
                "No parameter here matches. It may be in a module that has not been added.", "muted", "empty");
        VBox column = new VBox(all.stream().map(BoundNode::node).toArray(Node[]::new));
        column.getChildren().add(nothing);
        return new BoundNode(column, () -> {
            all.forEach(panel -> panel.refresh().run());
            Nodes.show(nothing, all.stream().noneMatch(panel -> panel.node().isVisible()));
        });
    }
}
