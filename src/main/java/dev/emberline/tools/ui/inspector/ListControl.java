package dev.emberline.tools.ui.inspector;

import dev.emberline.core.model.Effect;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.SubEmitters;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.SettingsLocation;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A list of items: a table if they are all numbers and flags, as bursts are, and otherwise a card for each. A long list is shown a page at a time. */
record ListControl<I>(PanelContext context, Setting<List<Settings<I>>> list, Section<I> item) {
    /** An item's controls take megabytes, and a list may have thousands. */
    private static final int PAGE = 16;

    BoundNode bind() {
        boolean tabular = item.params().stream().allMatch(param -> columnWidth(param.kind()) > 0);
        Slot<Integer> page = Slot.holding(0);
        BoundNode items = BoundNode.rebuilt(
                () -> List.of(shown(page.get()), columns()),
                () -> tabular ? table(shown(page.get())) : cards(shown(page.get())));
        Label range = Nodes.named(Nodes.label("", "muted"), list.id() + "-page");
        HBox pager = Nodes.row(range);
        Runnable refresh = () -> {
            page.set(Math.max(0, Math.min(page.get(), (list.get().size() - 1) / PAGE)));
            items.refresh().run();
            Nodes.show(pager, list.get().size() > PAGE);
            range.setText(Nodes.format(
                    "%d–%d of %d",
                    page.get() * PAGE + 1,
                    page.get() * PAGE + shown(page.get()).size(),
                    list.get().size()));
        };
        IntConsumer turnTo = number -> {
            page.set(number);
            refresh.run();
        };
        Button previous = Nodes.iconButton(
                list.id() + "-previous", "chevron-left", "Previous page", () -> turnTo.accept(page.get() - 1));
        Button next = Nodes.iconButton(
                list.id() + "-next", "chevron-right", "Next page", () -> turnTo.accept(page.get() + 1));
        pager.getChildren().addAll(previous, next);
        Button add = Nodes.styled(
                Nodes.button(list.id() + "-add", "Add " + item.label().toLowerCase(Locale.ROOT), () -> {
                    if (list.param().equals(Effect.MODELS)) {
                        context.chooseModel(ParticleMesh.MODEL);
                    } else {
                        EmitterEdits.addItem(list, item);
                    }
                    if (list.exists().getAsBoolean()) {
                        turnTo.accept(Integer.MAX_VALUE);
                    }
                }),
                "flat",
                "link");
        add.setGraphic(Nodes.icon("plus"));
        if (list.param().equals(SubEmitters.LIST)) {
            add.setOnAction(event -> new ContextMenu(SubEmitterMenu.of(context.document(), list.emitter())
                            .toArray(MenuItem[]::new))
                    .show(add, Side.BOTTOM, 0, 0));
        }
        return new BoundNode(new VBox(2, pager, items.node(), add), refresh);
    }

    /** The width that a kind of value takes in a table, or 0 if it needs a row of its own. */
    private static double columnWidth(Kind<?> kind) {
        if (kind instanceof Kind.Decimal || kind instanceof Kind.Whole) {
            return 46;
        }
        return kind instanceof Kind.Varying ? 96 : kind instanceof Kind.Flag ? 30 : 0;
    }

    private List<Param<I, ?>> columns() {
        return item.params().stream()
                .filter(param -> context.document().uses(list.emitter(), param))
                .toList();
    }

    private List<Integer> shown(int page) {
        return IntStream.range(page * PAGE, Math.min(list.get().size(), (page + 1) * PAGE))
                .boxed()
                .toList();
    }

    private Button removeButton(int index) {
        String step = "Remove " + item.label().toLowerCase(Locale.ROOT);
        return Nodes.iconButton(
                list.id() + "-" + index + "-remove",
                "close",
                step,
                () -> list.set(step, Lists.removed(list.get(), index)));
    }

    private BoundNode table(List<Integer> shown) {
        GridPane grid = Nodes.styled(new GridPane(), "table");
        List<BoundNode> cells = new ArrayList<>();
        List<Param<I, ?>> columns = columns();
        for (int column = 0; column < columns.size() && !list.get().isEmpty(); column++) {
            Param<I, ?> param = columns.get(column);
            ColumnConstraints width = new ColumnConstraints(20, columnWidth(param.kind()), Double.MAX_VALUE);
            width.setHgrow(Priority.ALWAYS);
            grid.getColumnConstraints().add(width);
            // A flag's label is a phrase, and its column has room for a word.
            String heading = param.kind() instanceof Kind.Flag ? Names.label(param.key()) : param.label();
            grid.add(Nodes.explained(Nodes.label(heading, "unit"), Rows.help(param)), column, 0);
            for (int index : shown) {
                BoundNode cell = Controls.of(
                        context, SettingsLocation.ofItem(list, index).at(param));
                cells.add(cell);
                grid.add(cell.node(), column, index % PAGE + 1);
            }
        }
        shown.forEach(index -> grid.add(removeButton(index), columns.size(), index % PAGE + 1));
        return BoundNode.of(grid, cells);
    }

    private BoundNode cards(List<Integer> shown) {
        return BoundNode.in(new VBox(4), shown.stream().map(this::card).toList());
    }

    private BoundNode card(int index) {
        SettingsLocation<I> location = SettingsLocation.ofItem(list, index);
        HBox header = Nodes.row(Nodes.label(location.title(), "muted"), Nodes.spacer(), removeButton(index));
        return BoundNode.in(
                Nodes.styled(new VBox(header), "card"),
                List.of(Rows.of(context, location, item.params(), param -> true)));
    }
}
