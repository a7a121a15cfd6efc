package dev.emberline.tools.ui.emitters;

import dev.emberline.core.param.Names;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.Starters;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.warning.WarningIcon;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The emitters, with sub-emitters nested under their parents. Rows are dragged to reorder, and renamed in place. */
public final class EmitterList {
    private final PanelContext context;
    private final Document document;
    private final Map<Integer, HBox> rows = new HashMap<>();

    private final VBox node;
    private int followed;

    /** The name of the emitter whose row is being dragged. */
    private Optional<String> dragged = Optional.empty();

    public EmitterList(PanelContext context) {
        this.context = context;
        document = context.document();
        Button effect = Nodes.styled(
                Nodes.growing(Nodes.button("effect-row", "Effect and stage", () -> document.select(Document.EFFECT))),
                "flat",
                "emitter");
        VBox.setVgrow(effect, Priority.NEVER);
        effect.setGraphic(Nodes.icon("tune"));
        Button add = Nodes.menuButton("add-emitter", "plus", "Add emitter", this::starters);
        add.getStyleClass().remove("flat");
        add.setText("Add emitter");
        BoundNode list = BoundNode.rebuilt(() -> EmitterEdits.rows(document.effect()), this::buildRows);
        ScrollPane scroll = Nodes.growing(Nodes.scroll(list.node()));
        node = Nodes.styled(
                new VBox(Nodes.titleBar(Nodes.label("Emitters", "heading"), Nodes.spacer(), add), scroll, effect),
                "panel",
                "emitters");
        node.setMinWidth(200);
        document.gestureEnded.listen(this::endDrag);
        document.changed.listen(() -> {
            list.refresh().run();
            Nodes.mark(effect, "selected", document.selection() == Document.EFFECT);
            if (document.selection() != followed) {
                followed = document.selection();
                Optional.ofNullable(rows.get(followed)).ifPresent(row -> Nodes.scrollTo(scroll, row));
            }
        });
    }

    public Region node() {
        return node;
    }

    /** The items of "Add emitter". */
    public List<MenuItem> starters() {
        return Starters.emitters().stream()
                .map(starter -> Nodes.item(Names.label(starter.name()), () -> EmitterEdits.add(document, starter)))
                .toList();
    }

    /** Puts a text field over the selected emitter's name. */
    public void rename() {
        int emitter = document.selection();
        HBox row = rows.get(emitter);
        if (row == null || row.getChildren().get(1) instanceof TextField) {
            return;
        }
        Node label = row.getChildren().get(1);
        BoundNode field = Fields.text(
                "rename",
                "Emitter name",
                Slot.of(() -> document.nameOf(emitter), name -> EmitterEdits.rename(document, emitter, name)));
        field.refresh().run();
        row.getChildren().set(1, field.node());
        field.node().requestFocus();
        field.node()
                .focusedProperty()
                .addListener((property, was, focused) ->
                        Platform.runLater(() -> row.getChildren().set(1, label)));
    }

    private BoundNode buildRows() {
        rows.clear();
        return BoundNode.in(
                new VBox(),
                EmitterEdits.rows(document.effect()).stream().map(this::row).toList());
    }

    private BoundNode row(EmitterEdits.Row entry) {
        int emitter = entry.emitter();
        BoundNode enabled = Fields.flag(
                "enabled-" + emitter,
                "Emitter on",
                Slot.of(
                        () -> document.emitter(emitter).enabled(),
                        on -> EmitterEdits.toggleEnabled(document, emitter)));
        Nodes.explained((CheckBox) enabled.node(), "On in the game. An emitter that is off stays in the file.");
        Label name = Nodes.growing(Nodes.named(new Label(), "name-" + emitter));
        Nodes.onHover(name, name::getText);
        BoundNode warning = WarningIcon.of(context, "row-warning-" + emitter, emitter, Optional.empty(), false);
        Button solo = Nodes.styled(
                Nodes.iconButton(
                        "solo-" + emitter,
                        "alpha-s-box-outline",
                        "Solo: preview this emitter alone",
                        () -> document.toggleSolo(emitter)),
                "quiet");
        Button hide = Nodes.styled(
                Nodes.iconButton(
                        "hide-" + emitter,
                        "eye-off-outline",
                        "Hide in the preview",
                        () -> document.toggleHidden(emitter)),
                "quiet");
        HBox row = Nodes.styled(
                Nodes.named(new HBox(enabled.node(), name, warning.node(), solo, hide), "emitter-" + emitter),
                "emitter");
        HBox.setMargin(enabled.node(), new Insets(0, 4, 0, 14 * Math.min(4, entry.depth())));
        rows.put(emitter, row);
        handleGestures(row, emitter);
        return new BoundNode(row, () -> {
            name.setText(document.nameOf(emitter));
            row.setAccessibleText("Emitter " + document.nameOf(emitter));
            enabled.refresh().run();
            warning.refresh().run();
            Nodes.mark(row, "selected", document.selection() == emitter);
            Nodes.mark(
                    row,
                    "off",
                    document.undrawn().contains(emitter)
                            || !document.emitter(emitter).enabled());
            Nodes.mark(solo, "on", document.isSolo(emitter));
            Nodes.mark(hide, "on", document.isHidden(emitter));
        });
    }

    private void handleGestures(HBox row, int emitter) {
        row.setFocusTraversable(true);
        row.setAccessibleRole(AccessibleRole.LIST_ITEM);
        row.setOnMousePressed(event -> {
            row.requestFocus();
            dragged = event.isPrimaryButtonDown() ? Optional.of(document.nameOf(emitter)) : Optional.empty();
            document.select(emitter);
            // The scroll pane would take the focus otherwise.
            event.consume();
        });
        row.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && event.isStillSincePress()) {
                rename();
            }
        });
        row.setOnMouseDragged(event -> rows.forEach((other, target) ->
                Nodes.mark(target, "target", dragged.isPresent() && other != emitter && other == rowAt(event))));
        row.setOnMouseReleased(event -> dragged.ifPresent(
                name -> EmitterEdits.move(document, document.effect().indexOf(name), rowAt(event))));
        row.setOnKeyPressed(event -> {
            if (event.getTarget().equals(row) && event.getCode() == KeyCode.ENTER) {
                document.select(emitter);
            } else if (event.getTarget().equals(row)
                    && !event.isAltDown()
                    && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
                selectNext(event.getCode() == KeyCode.UP ? -1 : 1);
                event.consume();
            }
        });
        Nodes.onContextMenu(
                row,
                () -> List.of(
                        Nodes.item("Rename", this::rename),
                        Nodes.item("Duplicate", () -> EmitterEdits.duplicate(document, emitter)),
                        Nodes.item("Copy emitter", () -> context.clipboard().copyEmitter(document, emitter)),
                        Nodes.item(
                                "Paste emitter",
                                context.clipboard().hasEmitter(),
                                () -> context.clipboard().pasteEmitter(document)),
                        Nodes.item("Add sub-emitter", () -> EmitterEdits.addSubEmitter(document, emitter)),
                        new SeparatorMenuItem(),
                        Nodes.item("Delete", () -> EmitterEdits.remove(document, emitter))));
    }

    private void selectNext(int direction) {
        List<Integer> order = EmitterEdits.order(document.effect());
        int next = order.get(Math.max(0, Math.min(order.size() - 1, order.indexOf(document.selection()) + direction)));
        document.select(next);
        Objects.requireNonNull(rows.get(next)).requestFocus();
    }

    private void endDrag() {
        dragged = Optional.empty();
        rows.values().forEach(target -> Nodes.mark(target, "target", false));
    }

    /** The emitter whose row is level with the mouse, or −1. */
    private int rowAt(MouseEvent event) {
        for (Map.Entry<Integer, HBox> row : rows.entrySet()) {
            double y = row.getValue().sceneToLocal(0, event.getSceneY()).getY();
            if (row.getValue().contains(1, y)) {
                return row.getKey();
            }
        }
        return -1;
    }
}
