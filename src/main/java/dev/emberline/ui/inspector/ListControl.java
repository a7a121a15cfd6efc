package dev.emberline.ui.inspector;

import dev.emberline.editor.EmitterEdits;
import dev.emberline.editor.Place;
import dev.emberline.editor.Setting;
import dev.emberline.param.Kind;
import dev.emberline.param.Lists;
import dev.emberline.param.Param;
import dev.emberline.param.Section;
import dev.emberline.param.Settings;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Kit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A list of items: a table if they are all numbers, as bursts are, and otherwise a card for each. */
record ListControl<I>(Desk desk, Setting<List<Settings<I>>> list, Section<I> item) {
    Bound bind() {
        boolean numeric = item.params().stream()
                .map(Param::kind)
                .allMatch(kind ->
                        kind instanceof Kind.Decimal || kind instanceof Kind.Whole || kind instanceof Kind.Varying);
        Bound items = Bound.rebuilt(() -> list.get().size(), () -> numeric ? table() : cards());
        Button add = Kit.styled(
                Kit.named(
                        Kit.button(
                                "Add " + item.label().toLowerCase(Locale.ROOT), () -> EmitterEdits.addItem(list, item)),
                        list.id() + "-add"),
                "flat",
                "link");
        add.setGraphic(Kit.icon("plus"));
        return new Bound(new VBox(2, items.node(), add), items.refresh());
    }

    private Button removeButton(int index) {
        String step = "Remove " + item.label().toLowerCase(Locale.ROOT);
        return Kit.named(
                Kit.iconButton("close", step, () -> list.set(step, Lists.removed(list.get(), index))),
                list.id() + "-" + index + "-remove");
    }

    private Bound table() {
        GridPane grid = Kit.styled(new GridPane(), "table");
        List<Bound> cells = new ArrayList<>();
        for (int column = 0; column < item.params().size() && !list.get().isEmpty(); column++) {
            Param<I, ?> param = item.params().get(column);
            ColumnConstraints width =
                    new ColumnConstraints(20, param.kind() instanceof Kind.Varying ? 112 : 48, Double.MAX_VALUE);
            width.setHgrow(Priority.ALWAYS);
            grid.getColumnConstraints().add(width);
            grid.add(Kit.explained(Kit.label(param.label(), "unit"), Rows.help(param)), column, 0);
            for (int index = 0; index < list.get().size(); index++) {
                Bound cell = Controls.of(desk, Place.ofItem(list, index).at(param));
                cells.add(cell);
                grid.add(cell.node(), column, index + 1);
            }
        }
        IntStream.range(0, list.get().size())
                .forEach(index -> grid.add(removeButton(index), item.params().size(), index + 1));
        return Bound.of(grid, cells);
    }

    private Bound cards() {
        VBox column = new VBox(4);
        List<Bound> cards = new ArrayList<>();
        for (int index = 0; index < list.get().size(); index++) {
            Place<I> place = Place.ofItem(list, index);
            Bound rows = Rows.of(desk, place, item.params(), param -> true);
            cards.add(rows);
            column.getChildren()
                    .add(Kit.styled(
                            new VBox(
                                    Kit.row(Kit.label(place.title(), "muted"), Kit.spacer(), removeButton(index)),
                                    rows.node()),
                            "card"));
        }
        return Bound.of(column, cards);
    }
}
