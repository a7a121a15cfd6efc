package dev.emberline.ui.inspector;

import dev.emberline.editor.Document;
import dev.emberline.editor.Place;
import dev.emberline.modules.Main;
import dev.emberline.sim.Overflow;
import dev.emberline.sim.Verdict;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Kit;
import dev.emberline.ui.warning.WarningIcon;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The settings of the selected emitter, a panel for each module in use; or those of the effect itself. */
public final class Inspector {
    private final Desk desk;
    private final Document document;
    private final TextField search = Kit.growing(Kit.named(new TextField(), "search"));
    private final Set<String> collapsed = new HashSet<>(Set.of("transform"));
    private final ScrollPane scroll;
    private final Bound header;
    private final Bound overflow;
    private final Bound panels;
    private final VBox node;

    /** The row that stays highlighted until the next click in the inspector. */
    private Optional<Node> revealed = Optional.empty();

    public Inspector(Desk desk, ObservableValue<Map<String, Overflow>> overflows) {
        this.desk = desk;
        overflow = overflowBar(overflows);
        document = desk.document();
        header = Bound.rebuilt(document::selection, this::buildHeader);
        panels = Bound.rebuilt(() -> List.of(document.selection(), document.selectedModules()), this::buildPanels);
        scroll = Kit.growing(Kit.named(Kit.scroll(panels.node()), "inspector-scroll"));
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
        Button add = Kit.named(Kit.button("Add module", this::addModule), "add-module");
        add.setGraphic(Kit.icon("plus"));
        node = Kit.styled(
                new VBox(
                        header.node(),
                        overflow.node(),
                        Kit.styled(Kit.row(Kit.icon("magnify"), search, add), "bar"),
                        scroll),
                "panel");
        node.setMinWidth(384);
        node.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> highlight(Optional.empty()));
        document.changed.listen(() -> add.setDisable(document.selection() == Document.EFFECT));
        document.changed.listen(this::refresh);
        desk.focus().addListener((property, old, focus) -> refresh());
    }

    public Region node() {
        return node;
    }

    public void focusSearch() {
        search.requestFocus();
    }

    /** Opens the list of modules that the selected emitter lacks. */
    public void addModule() {
        if (document.selection() != Document.EFFECT) {
            AddModule.show(node.lookup("#add-module"), desk, type -> reveal(type.key(), type.key()));
        }
    }

    /** Scrolls to the setting that a reason is about, and highlights it. */
    public void reveal(Verdict.Finding finding) {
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
        collapsed.remove(module);
        search.clear();
        refresh();
        node.applyCss();
        node.layout();
        Node row = node.lookup("#row-" + id);
        double spare = panels.node().getHeight() - scroll.getViewportBounds().getHeight();
        scroll.setVvalue(
                spare > 0 ? (panels.node().sceneToLocal(row.localToScene(0, 0)).getY() - 60) / spare : 0);
        highlight(Optional.of(row));
    }

    private void highlight(Optional<Node> row) {
        revealed.ifPresent(old -> Kit.mark(old, "revealed", false));
        revealed = row;
        revealed.ifPresent(now -> Kit.mark(now, "revealed", true));
    }

    private void refresh() {
        header.refresh().run();
        overflow.refresh().run();
        panels.refresh().run();
    }

    /** Says so if the selected emitter's pool drops births, and leads to the setting. */
    private Bound overflowBar(ObservableValue<Map<String, Overflow>> overflows) {
        Label message = Kit.growing(Kit.named(Kit.paragraph(""), "overflow-message"));
        Button show = Kit.rigid(Kit.named(
                Kit.button("Show", () -> reveal("main", "main-" + Main.MAX_PARTICLES.key())), "overflow-show"));
        Region bar = Kit.named(Kit.styled(Kit.row(Kit.icon("alert"), message, show), "conflict"), "overflow");
        Runnable refresh = () -> {
            Optional<Overflow> found = Optional.ofNullable(
                    document.selection() == Document.EFFECT
                            ? null
                            : overflows
                                    .getValue()
                                    .get(document.effect()
                                            .emitters()
                                            .get(document.selection())
                                            .name()));
            found.map(Overflow::message)
                    .ifPresent(
                            text -> message.setText(Character.toUpperCase(text.charAt(0)) + text.substring(1) + "."));
            Kit.show(show, found.filter(Overflow::ofTrails).isEmpty());
            Kit.show(bar, found.isPresent());
        };
        overflows.addListener((property, old, now) -> refresh.run());
        Kit.show(bar, false);
        return new Bound(bar, refresh);
    }

    private Bound buildHeader() {
        int emitter = document.selection();
        Label title = Kit.growing(Kit.named(Kit.label("Effect", "heading"), "inspector-title"));
        if (emitter == Document.EFFECT) {
            return new Bound(Kit.styled(Kit.row(title), "bar", "title-bar"), () -> {});
        }
        Label procedural = Kit.rigid(Kit.explained(
                Kit.named(Kit.label("Procedural", "badge"), "procedural"),
                "It has a closed form: it jumps to any time, has fixed bounds and sleeps off screen."));
        Bound warning = WarningIcon.of(desk, "warning", emitter, Optional.empty(), true);
        return new Bound(Kit.styled(Kit.row(title, procedural, warning.node()), "bar", "title-bar"), () -> {
            title.setText(document.effect().emitters().get(emitter).name());
            warning.refresh().run();
            Kit.show(procedural, !warning.node().isVisible());
        });
    }

    private Bound buildPanels() {
        Panels maker =
                new Panels(desk, collapsed, () -> search.getText().strip().toLowerCase(Locale.ROOT), this::refresh);
        int emitter = document.selection();
        List<Bound> all = emitter == Document.EFFECT
                ? List.of(maker.plain(Place.ofEffect(document)), maker.plain(Place.ofStage(document)))
                : document.selectedModules().stream()
                        .map(type -> maker.module(emitter, type))
                        .toList();
        Label nothing = Kit.paragraph(
                "No parameter here matches. It may be in a module that has not been added.", "muted", "empty");
        VBox column = new VBox(all.stream().map(Bound::node).toArray(Node[]::new));
        column.getChildren().add(nothing);
        return new Bound(column, () -> {
            all.forEach(panel -> panel.refresh().run());
            Kit.show(nothing, all.stream().noneMatch(panel -> panel.node().isVisible()));
        });
    }
}
