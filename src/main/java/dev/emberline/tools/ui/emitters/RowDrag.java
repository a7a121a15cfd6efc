package dev.emberline.tools.ui.emitters;

import dev.emberline.core.param.Names;
import dev.emberline.modules.SubEmitter;
import dev.emberline.pool.Space;
import dev.emberline.tools.editor.ChildEdits;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.TreeEdits;
import dev.emberline.tools.ui.kit.Nodes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/**
 * Drags the selected rows. Dropped on a row's edge, they move there. Dropped on a group, they go into it; on an emitter, a menu
 * asks what they are to be to it; and below the last row, they leave all groups.
 */
final class RowDrag {
    /** The share of a row's height at its top and at its bottom that counts as its edge. */
    private static final double EDGE = 0.28;

    private enum Zone {
        ABOVE,
        TARGET,
        BELOW
    }

    private record Drop(Item item, Zone zone) {}

    private final Document document;
    private final Map<Item, HBox> rows;
    private final Region area;
    private List<Item> dragged = List.of();

    RowDrag(Document document, Map<Item, HBox> rows, Region area) {
        this.document = document;
        this.rows = rows;
        this.area = area;
        document.gestureEnded.listen(() -> {
            dragged = List.of();
            show(Optional.empty());
        });
    }

    static List<Integer> emitters(List<Item> items) {
        return items.stream().filter(item -> !item.isGroup()).map(Item::index).toList();
    }

    void begin(List<Item> items) {
        dragged = items;
    }

    void move(MouseEvent event) {
        show(dropAt(event));
    }

    private void show(Optional<Drop> drop) {
        rows.forEach((item, row) -> Stream.of(Zone.values())
                .forEach(zone -> Nodes.mark(row, Names.key(zone), drop.equals(Optional.of(new Drop(item, zone))))));
    }

    void drop(MouseEvent event) {
        List<Item> items = dragged;
        if (items.isEmpty() || event.isStillSincePress()) {
            return;
        }
        Optional<Drop> drop = dropAt(event);
        if (drop.isEmpty()) {
            if (rowAt(event).isEmpty() && area.contains(area.sceneToLocal(event.getSceneX(), event.getSceneY()))) {
                TreeEdits.moveInto(document, items, "");
            }
        } else if (drop.get().zone() != Zone.TARGET) {
            TreeEdits.moveBeside(document, items, drop.get().item(), drop.get().zone() == Zone.BELOW);
        } else if (drop.get().item().isGroup()) {
            TreeEdits.moveInto(document, items, drop.get().item().name(document.effect()));
        } else {
            new ContextMenu(roles(emitters(items), drop.get().item().index()).toArray(MenuItem[]::new))
                    .show(area.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        }
    }

    private List<MenuItem> roles(List<Integer> children, int parent) {
        Stream<MenuItem> followers = Stream.of(
                Nodes.item("Follow, and ride along", () -> ChildEdits.follow(document, children, parent, Space.LOCAL)),
                Nodes.item(
                        "Follow, and leave a tail", () -> ChildEdits.follow(document, children, parent, Space.EFFECT)),
                new SeparatorMenuItem());
        return Stream.concat(
                        followers,
                        Stream.of(SubEmitter.Event.values())
                                .map(event -> Nodes.item(
                                        "Sub-emitter on " + Names.key(event),
                                        () -> ChildEdits.link(document, children, parent, event))))
                .toList();
    }

    private Optional<Drop> dropAt(MouseEvent event) {
        return rowAt(event)
                .filter(row -> !dragged.isEmpty() && !dragged.contains(row.getKey()))
                .map(row -> {
                    double share =
                            row.getValue().sceneToLocal(0, event.getSceneY()).getY()
                                    / row.getValue().getHeight();
                    // Only emitters can be the children of an emitter.
                    double edge = row.getKey().isGroup() || dragged.stream().noneMatch(Item::isGroup) ? EDGE : 0.5;
                    return new Drop(
                            row.getKey(), share < edge ? Zone.ABOVE : share >= 1 - edge ? Zone.BELOW : Zone.TARGET);
                });
    }

    private Optional<Map.Entry<Item, HBox>> rowAt(MouseEvent event) {
        return rows.entrySet().stream()
                .filter(row -> row.getValue()
                        .contains(
                                1,
                                row.getValue()
                                        .sceneToLocal(0, event.getSceneY())
                                        .getY()))
                .findFirst();
    }
}
