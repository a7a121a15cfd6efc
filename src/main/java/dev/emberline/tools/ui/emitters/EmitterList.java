package dev.emberline.tools.ui.emitters;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.ChildEdits;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EffectTree;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.NestingEdits;
import dev.emberline.tools.editor.PresetLibrary;
import dev.emberline.tools.editor.Starters;
import dev.emberline.tools.editor.TreeEdits;
import dev.emberline.tools.editor.Ungrouping;
import dev.emberline.tools.editor.Visibility;
import dev.emberline.tools.importer.SourceTool;
import dev.emberline.tools.ui.inspector.SubEmitterMenu;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.PresetDialog;
import dev.emberline.tools.ui.warning.WarningIcon;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The tree of groups and emitters, with sub-emitters and followers under their parents. Rows are renamed in place. */
public final class EmitterList {
    private final PanelContext context;
    private final Document document;
    private final Map<Item, HBox> rows = new HashMap<>();
    private final RowDrag drag;
    private final VBox node;
    private List<Item> followed = List.of();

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
        BoundNode list = BoundNode.rebuilt(document::rows, this::buildRows);
        ScrollPane scroll = Nodes.growing(Nodes.named(Nodes.scroll(list.node()), "emitter-tree"));
        drag = new RowDrag(document, rows, scroll);
        node = Nodes.styled(
                new VBox(Nodes.titleBar(Nodes.label("Emitters", "heading"), Nodes.spacer(), add), scroll, effect),
                "panel",
                "emitters");
        node.setMinWidth(200);
        node.setOnDragDropped(this::dropped);
        document.changed.listen(() -> {
            list.refresh().run();
            Nodes.mark(effect, "selected", document.selected().isEmpty());
            if (!document.selected().equals(followed)) {
                followed = document.selected();
                followed.stream()
                        .reduce((one, last) -> last)
                        .map(rows::get)
                        .ifPresent(row -> Nodes.scrollTo(scroll, row));
            }
        });
    }

    public Region node() {
        return node;
    }

    /** The items of "Add emitter". */
    public List<MenuItem> starters() {
        Stream<MenuItem> emitters = Starters.emitters().stream()
                .map(starter -> Nodes.item(Names.label(starter.name()), () -> EmitterEdits.add(document, starter)));
        Stream<MenuItem> presets = context.library().emitters().entrySet().stream()
                .map(preset -> Nodes.item(preset.getKey(), () -> PresetLibrary.add(document, preset.getValue())));
        Menu library = new Menu("From the library", null, presets.toArray(MenuItem[]::new));
        library.setDisable(library.getItems().isEmpty());
        return Stream.concat(
                        emitters,
                        Stream.of(
                                new SeparatorMenuItem(),
                                library,
                                Nodes.item("Empty group", () -> TreeEdits.group(document, List.of())),
                                Nodes.item(
                                        "Effect file…",
                                        () -> context.chooseEffect()
                                                .ifPresent(file -> NestingEdits.nest(document, file))),
                                Nodes.item("Gallery effect…", context.files()::addFromGallery)))
                .toList();
    }

    public void saveAsPreset(List<Item> items) {
        Document snapshot = new Document(document.effect(), document.file());
        PresetDialog.show(
                node,
                document,
                items.get(0).name(document.effect()),
                name -> context.library().saveEmitters(snapshot, items, name));
    }

    /** Effect files that are dropped here are nested. The window takes any others. */
    private void dropped(DragEvent event) {
        List<Path> files =
                event.getDragboard().getFiles().stream().map(File::toPath).toList();
        if (!files.isEmpty()
                && files.stream()
                        .allMatch(
                                file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".json")
                                        && !SourceTool.isForeign(file))) {
            event.setDropCompleted(true);
            event.consume();
            Platform.runLater(() -> files.forEach(file -> NestingEdits.nest(document, file)));
        }
    }

    /** Puts a text field over the name of what is selected. */
    public void rename() {
        Item item = document.selected().get(0);
        HBox row = rows.get(item);
        if (row == null || row.getChildren().get(1) instanceof TextField) {
            return;
        }
        Node label = row.getChildren().get(1);
        BoundNode field = Fields.text(
                "rename",
                "Name",
                Slot.of(() -> item.name(document.effect()), name -> TreeEdits.rename(document, item, name)));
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
        return BoundNode.in(new VBox(), document.rows().stream().map(this::row).toList());
    }

    /** What a click on one of a row's controls applies to. */
    private List<Item> with(Item item) {
        return Stream.concat(
                        Stream.of(item),
                        document.selected().contains(item) ? document.selected().stream() : Stream.empty())
                .distinct()
                .toList();
    }

    private BoundNode row(EffectTree.Row entry) {
        Item item = entry.item();
        String id = (item.isGroup() ? "group-" : "") + item.index();
        Visibility visibility = document.visibility;
        BoundNode enabled = Fields.flag(
                "enabled-" + id,
                item.isGroup() ? "Group on" : "Emitter on",
                Slot.of(() -> item.isEnabled(document.effect()), on -> TreeEdits.toggleEnabled(document, with(item))));
        Nodes.explained((CheckBox) enabled.node(), "On in the game. What is off stays in the file.");
        Label name = Nodes.growing(Nodes.named(new Label(), "name-" + id));
        Nodes.onHover(name, () -> item.name(document.effect()));
        BoundNode status = item.isGroup() ? groupStatus(item, name) : emitterStatus(item.index(), name);
        Button solo = Nodes.styled(
                Nodes.iconButton(
                        "solo-" + id,
                        "alpha-s-box-outline",
                        "Solo: preview this alone",
                        () -> visibility.toggleSolo(with(item))),
                "quiet");
        Button hide = Nodes.styled(
                Nodes.iconButton(
                        "hide-" + id, "eye-outline", "Hide in the preview", () -> visibility.toggleHidden(with(item))),
                "quiet");
        HBox row = Nodes.styled(
                Nodes.named(
                        new HBox(enabled.node(), name, status.node(), solo, hide),
                        item.isGroup() ? id : "emitter-" + id),
                "emitter");
        HBox.setMargin(enabled.node(), new Insets(0, 4, 0, 12 * Math.min(4, entry.depth())));
        rows.put(item, row);
        handleGestures(row, item);
        return new BoundNode(row, () -> {
            name.setText(item.label(document.effect()));
            row.setAccessibleText((item.isGroup() ? "Group " : "Emitter ") + name.getText());
            enabled.refresh().run();
            status.refresh().run();
            Nodes.mark(row, "selected", document.selected().contains(item));
            Nodes.mark(
                    row,
                    "off",
                    item.isGroup()
                            ? visibility.isHidden(item) || !item.isEnabled(document.effect())
                            : visibility.undrawn().contains(item.index()) || !document.compiled(item.index()).enabled);
            Nodes.mark(solo, "on", visibility.isSolo(item));
            Nodes.mark(hide, "on", visibility.isHidden(item));
            Nodes.setIcon(hide, visibility.isHidden(item) ? "eye-off-outline" : "eye-outline");
        });
    }

    private BoundNode emitterStatus(int emitter, Label name) {
        BoundNode warning = WarningIcon.of(context, "row-warning-" + emitter, emitter, Optional.empty(), false);
        return new BoundNode(warning.node(), () -> {
            CompiledEmitter compiled = document.compiled(emitter);
            Nodes.setIcon(
                    name,
                    compiled.leader != null ? "link-variant" : compiled.isSubEmitter ? "subdirectory-arrow-right" : "");
            warning.refresh().run();
        });
    }

    /** A group shows the warning of the first emitter that has no row to show it in, and a mark if its file cannot be read. */
    private BoundNode groupStatus(Item group, Label name) {
        Button fold = Nodes.iconButton(
                "fold-" + group.index(),
                "chevron-down",
                "Show or hide its rows",
                () -> document.visibility.toggleOpen(group));
        Label missing = Nodes.named(
                Nodes.styled(new Label("", Nodes.icon("link-variant-off")), "missing"), "missing-" + group.index());
        Nodes.onHover(
                missing, () -> NestingEdits.problem(document, group.index()).orElse(""));
        IntSupplier stepped = () -> IntStream.range(
                        document.visibility.isOpen(group)
                                ? document.effect().emitters().size()
                                : 0,
                        document.played().emitters().size())
                .filter(i -> document.compiled(i).enabled
                        && !document.verdict(i).isProcedural()
                        && group.holds(document.played(), i))
                .findFirst()
                .orElse(-1);
        BoundNode warning = BoundNode.rebuilt(
                stepped::getAsInt,
                () -> stepped.getAsInt() < 0
                        ? new BoundNode(new Region(), () -> {})
                        : WarningIcon.of(
                                context,
                                "group-warning-" + group.index(),
                                stepped.getAsInt(),
                                Optional.empty(),
                                false));
        return new BoundNode(Nodes.rigid(Nodes.row(missing, warning.node(), fold)), () -> {
            boolean nests = NestingEdits.fileOf(document, group.index()).isPresent();
            Nodes.setIcon(name, nests ? "file-link-outline" : "folder-outline");
            Nodes.setIcon(fold, document.visibility.isOpen(group) ? "chevron-down" : "chevron-right");
            Nodes.show(fold, !nests || !document.visibility.isOpen(group));
            Nodes.show(missing, NestingEdits.problem(document, group.index()).isPresent());
            warning.refresh().run();
        });
    }

    private void handleGestures(HBox row, Item item) {
        row.setFocusTraversable(true);
        row.setAccessibleRole(AccessibleRole.LIST_ITEM);
        row.setOnMousePressed(event -> {
            row.requestFocus();
            // A press on a selected row keeps the selection, so that all of it can be dragged.
            if (event.isShortcutDown()
                    || event.isShiftDown()
                    || !document.selected().contains(item)) {
                TreeEdits.click(document, item, event.isShortcutDown(), event.isShiftDown());
            }
            drag.begin(event.isPrimaryButtonDown() ? document.selected() : List.of());
            // The scroll pane would take the focus otherwise.
            event.consume();
        });
        row.setOnMouseClicked(event -> {
            if (event.isStillSincePress()
                    && event.getButton() == MouseButton.PRIMARY
                    && !event.isShortcutDown()
                    && !event.isShiftDown()) {
                document.select(List.of(item));
                if (event.getClickCount() == 2) {
                    Optional.of(item)
                            .filter(Item::isGroup)
                            .flatMap(group -> NestingEdits.fileOf(document, group.index()))
                            .ifPresentOrElse(context.files()::open, this::rename);
                }
            }
        });
        row.setOnMouseDragged(drag::move);
        row.setOnMouseReleased(drag::drop);
        row.setOnKeyPressed(event -> {
            if (event.getTarget().equals(row) && event.getCode() == KeyCode.ENTER) {
                document.select(List.of(item));
            } else if (event.getTarget().equals(row)
                    && !event.isAltDown()
                    && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
                selectNext(
                        event.isShiftDown() || document.selected().isEmpty()
                                ? item
                                : document.selected().get(0),
                        event.getCode() == KeyCode.UP ? -1 : 1,
                        event.isShiftDown());
                event.consume();
            }
        });
        Nodes.onContextMenu(row, () -> menu(item, with(item)));
    }

    private List<MenuItem> menu(Item item, List<Item> items) {
        List<MenuItem> menu = new ArrayList<>(List.of(
                Nodes.item("Rename", this::rename),
                Nodes.item("Duplicate", () -> TreeEdits.duplicate(document, items)),
                Nodes.item("Copy", () -> context.clipboard().copy(document, items)),
                Nodes.item(
                        "Paste",
                        context.clipboard().canPaste(),
                        () -> context.clipboard().paste(document)),
                Nodes.item("Group", () -> TreeEdits.group(document, items)),
                Nodes.item("Save as a preset…", () -> saveAsPreset(items)),
                new SeparatorMenuItem()));
        if (!item.isGroup()) {
            menu.add(new Menu(
                    "Add sub-emitter",
                    null,
                    SubEmitterMenu.of(document, item.index()).toArray(MenuItem[]::new)));
        }
        menu.addAll(ownActions(item, items));
        menu.addAll(List.of(new SeparatorMenuItem(), Nodes.item("Delete", () -> TreeEdits.remove(document, items))));
        return menu;
    }

    /** What only the first selected row's kind can do. */
    public List<MenuItem> ownActions() {
        List<Item> selected = document.selected();
        return selected.isEmpty() ? List.of() : ownActions(selected.get(0), selected);
    }

    private List<MenuItem> ownActions(Item item, List<Item> items) {
        int index = item.index();
        if (!item.isGroup()) {
            return List.of(Nodes.item(
                    "Detach from its parent",
                    document.compiled(index).isChild,
                    () -> ChildEdits.detach(document, RowDrag.emitters(items))));
        }
        return NestingEdits.fileOf(document, index)
                .map(file -> List.of(
                        Nodes.item("Open", () -> context.files().open(file)),
                        Nodes.item(
                                "Relink…",
                                () -> context.chooseEffect()
                                        .ifPresent(other -> NestingEdits.relink(document, index, other))),
                        Nodes.item("Unpack", () -> NestingEdits.unpack(document, index))))
                .orElseGet(() -> List.of(
                        Nodes.item("Ungroup", () -> Ungrouping.ungroup(document, item)),
                        Nodes.item(
                                "Save group as effect…", () -> context.files().saveGroup(index))));
    }

    private void selectNext(Item from, int direction, boolean ranges) {
        List<Item> order = document.rows().stream().map(EffectTree.Row::item).toList();
        Item next = order.get(Math.max(0, Math.min(order.size() - 1, order.indexOf(from) + direction)));
        TreeEdits.click(document, next, false, ranges);
        Objects.requireNonNull(rows.get(next)).requestFocus();
    }
}
