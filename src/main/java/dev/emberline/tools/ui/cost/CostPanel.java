package dev.emberline.tools.ui.cost;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.CostBudget;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.tools.editor.Arithmetic;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.DragPath;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.preview.EffectCost;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.EntryField;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** What each emitter costs, the total against the budget, and the button that makes the effect procedural. It measures only while it shows. */
public final class CostPanel implements AutoCloseable {
    /** In the order of {@link CostBudget#ALL}, and no wider than their headings, to leave the names room. */
    private static final List<Integer> COLUMNS = List.of(54, 52, 56, 58, 66);

    private final Document document;
    private final Worker<PreviewInput> worker;
    private final PauseTransition editPause = new PauseTransition(Duration.millis(300));
    private final VBox rows = new VBox();
    private final List<Label> totals = new ArrayList<>();
    private final List<BoundNode> limits = new ArrayList<>();
    private final Label verdict = Nodes.named(Nodes.label("", "badge"), "cost-verdict");
    private final VBox node;

    private Optional<PreviewInput> asked = Optional.empty();
    private Optional<EffectCost> cost = Optional.empty();

    public CostPanel(Document document, Runnable makeProcedural) {
        this.document = document;
        worker = new Worker<>(
                "measuring of the cost",
                (input, superseded) -> EffectCost.measure(
                                input, () -> superseded.get().isPresent())
                        .ifPresent(found -> Platform.runLater(() -> show(found))),
                failure -> Platform.runLater(() -> document.showNotice(failure)));
        editPause.setOnFinished(event -> asked.ifPresent(worker::submit));
        CostBudget.ALL.forEach(figure -> {
            totals.add(Nodes.named(Nodes.label("", "strong"), "cost-" + figure.key()));
            limits.add(limit(figure));
        });
        Button fix = Nodes.explained(
                Nodes.button("make-procedural", "Make procedural", makeProcedural),
                "Apply every fix that keeps the look, and compare before and after");
        node = new VBox(
                Nodes.bar(Nodes.label("Cost", "strong"), verdict, Nodes.spacer(), fix),
                row(
                        Nodes.label("Emitter", "unit"),
                        CostBudget.ALL.stream()
                                .map(figure -> Nodes.explained(
                                        Nodes.label(
                                                figure.label() + (figure.unit().isEmpty() ? "" : ", " + figure.unit()),
                                                "unit"),
                                        figure.help()))
                                .toList()),
                Nodes.growing(Nodes.scroll(rows)),
                Nodes.styled(row(Nodes.label("Whole effect", "strong"), totals), "cost-total"),
                row(
                        Nodes.label("Budget", "muted"),
                        limits.stream().map(BoundNode::node).toList()));
        node.sceneProperty().addListener(scene -> refresh());
        document.changed.listen(this::refresh);
    }

    public Region node() {
        return node;
    }

    private static HBox row(Label name, List<? extends Region> cells) {
        HBox row = Nodes.styled(Nodes.row(Nodes.growing(name)), "cost-row");
        for (int column = 0; column < cells.size(); column++) {
            row.getChildren().add(Nodes.styled(Nodes.sized(cells.get(column), COLUMNS.get(column)), "figure"));
        }
        return row;
    }

    private Settings<CostBudget> budget() {
        return CostBudget.of(document.effect().stage());
    }

    /** An empty field sets no limit. */
    private BoundNode limit(Param<CostBudget, Optional<Double>> figure) {
        Function<String, Optional<Double>> parse =
                text -> Arithmetic.evaluate(text).stream().boxed().findFirst();
        EntryField field = new EntryField(
                () -> budget().get(figure).map(Palette::text).orElse(""),
                text -> text.isBlank()
                                || (parse.apply(text).isPresent()
                                        && figure.problem(parse.apply(text)).isEmpty())
                        ? Optional.empty()
                        : Optional.of("Must be a number of 0 or more, or empty"),
                text -> document.stage(StageSettings.BUDGET)
                        .set(
                                "Change the budget",
                                Optional.of(budget().with(figure, parse.apply(text)))
                                        .filter(set -> !set.equals(CostBudget.SECTION.defaults()))));
        field.setPromptText("none");
        return field.bind("budget-" + figure.key(), "Budget: " + figure.label());
    }

    private void refresh() {
        if (node.getScene() == null) {
            return;
        }
        Effect played = document.played();
        Optional<PreviewInput> input = Optional.of(new PreviewInput(
                played.withStage(played.stage().with(StageSettings.BUDGET, Optional.empty())),
                Optional.empty(),
                List.of(),
                document.inputs(),
                Nanos.NEVER,
                DragPath.STILL));
        if (!input.equals(asked)) {
            asked = input;
            cost = Optional.empty();
            editPause.playFromStart();
        }
        limits.forEach(field -> field.refresh().run());
        IntStream.range(0, totals.size())
                .forEach(column -> Nodes.mark(
                        totals.get(column),
                        "over",
                        cost.filter(found -> found.exceeds(budget(), CostBudget.ALL.get(column)))
                                .isPresent()));
        boolean over = cost.filter(found -> !found.over(budget()).isEmpty()).isPresent();
        verdict.setText(
                cost.isEmpty()
                        ? "Measuring…"
                        : over
                                ? "Over budget"
                                : budget().equals(CostBudget.SECTION.defaults()) ? "No budget set" : "Within budget");
        Nodes.mark(verdict, "over", over);
    }

    private void show(EffectCost found) {
        BiFunction<List<Double>, Integer, String> text =
                (figures, column) -> EffectCost.text(CostBudget.ALL.get(column), figures.get(column));
        cost = Optional.of(found);
        rows.getChildren().clear();
        Effect played = document.played();
        found.emitters().forEach((name, figures) -> {
            Label label = Nodes.explained(
                    Nodes.label(Item.emitter(0)
                            .named(played, name)
                            .map(item -> item.label(played))
                            .orElse(name)),
                    name);
            label.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
            HBox row = row(
                    label,
                    IntStream.range(0, figures.size())
                            .mapToObj(column -> Nodes.label(text.apply(figures, column)))
                            .toList());
            row.setOnMouseClicked(event -> Optional.of(document.effect().indexOf(name))
                    .filter(emitter -> emitter >= 0)
                    .ifPresent(document::select));
            rows.getChildren().add(row);
        });
        IntStream.range(0, totals.size())
                .forEach(column -> totals.get(column).setText(text.apply(found.total(), column)));
        refresh();
    }

    @Override
    public void close() {
        editPause.stop();
        worker.close();
    }
}
