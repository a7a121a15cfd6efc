package dev.emberline.tools.ui.viewport;

import dev.emberline.core.model.Effect;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.TexturePaths;
import dev.emberline.tools.editor.preview.Preview;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.ui.kit.Nodes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.StackPane;

/** Further pictures beside the preview, at its time and from its viewpoint: a pinned snapshot, or other seeds. */
public final class Comparison implements AutoCloseable {
    private static final int OTHER_SEEDS = 3;

    /** Whether other seeds are shown. */
    public final BooleanProperty seeds = new SimpleBooleanProperty(this, "seeds");

    /** Whether there is a snapshot. Switching it on pins the present version. It waits while seeds are shown. */
    public final BooleanProperty pinned = new SimpleBooleanProperty(this, "snapshot");

    private final Document document;
    private final PictureView main;
    private final Runnable steered;
    private final GridPane grid = Nodes.growing(new GridPane());
    private final List<Cell> cells = new ArrayList<>();
    private Optional<Preview.Frame> shown = Optional.empty();
    private Optional<Snapshot> snapshot = Optional.empty();

    /** A version of the effect, with and without its nested effects, and the file that its paths start from. */
    private record Snapshot(Effect played, Effect own, Optional<Path> file) {}

    /** One picture. It makes its effect from the preview's. */
    private final class Cell {
        final PictureView picture =
                new PictureView(main.viewpoint, (graphics, projection) -> {}, press -> Optional.empty(), this::steer);
        final UnaryOperator<Effect> effect;
        final Worker<Preview.Request> worker = new Worker<>(
                "comparison",
                new Preview(new LatestValueRelay<Preview.Frame>(frame -> picture.show(frame.picture())), reached -> {}),
                failure -> Platform.runLater(() -> Viewport.fail(document, failure)));

        Cell(UnaryOperator<Effect> effect) {
            this.effect = effect;
            picture.canvas.setId("compared-" + cells.size());
        }

        private void steer() {
            if (picture.movedByUser) {
                picture.movedByUser = false;
                main.viewpoint = picture.viewpoint;
                main.movedByUser = true;
                steered.run();
            }
        }
    }

    Comparison(Document document, PictureView main, Runnable steered) {
        this.document = document;
        this.main = main;
        this.steered = steered;
        grid.setMinHeight(0);
        grid.setHgap(2);
        grid.setVgap(2);
        seeds.addListener((property, was, on) -> rebuild());
        pinned.addListener((property, was, on) -> {
            snapshot = on
                    ? Optional.of(new Snapshot(document.played(), document.effect(), document.file()))
                    : Optional.empty();
            seeds.set(seeds.get() && !on);
            rebuild();
        });
        arrange();
    }

    Region node() {
        return grid;
    }

    /** Pins the present version, in place of any other. */
    public void pin() {
        pinned.set(false);
        pinned.set(true);
    }

    private void rebuild() {
        close();
        snapshot.filter(any -> !seeds.get()).ifPresent(kept -> cells.add(cellOf(kept)));
        IntStream.rangeClosed(1, seeds.get() ? OTHER_SEEDS : 0).forEach(more -> cells.add(seed(more)));
        arrange();
        shown.ifPresent(this::show);
    }

    private Cell cellOf(Snapshot kept) {
        Cell cell = new Cell(now ->
                TexturePaths.moved(kept.played, kept.file, document.file()).withStage(now.stage()));
        cell.picture.status.setText("Snapshot");
        offer(
                cell,
                Nodes.button(
                        "snapshot-restore",
                        "Restore",
                        () -> document.editExactly(
                                "Restore the snapshot",
                                now -> TexturePaths.moved(kept.own, kept.file, document.file())
                                        .withStage(now.stage()))));
        return cell;
    }

    private Cell seed(int more) {
        UnaryOperator<Effect> reseeded =
                now -> now.with(Effect.SEED, (now.settings().get(Effect.SEED) + more) % 1_000_000_000);
        Cell cell = new Cell(reseeded);
        cell.picture.status.setText("Seed + " + more);
        offer(cell, Nodes.button("seed-use-" + more, "Use", () -> document.edit("Change seed", reseeded)));
        return cell;
    }

    private static void offer(Cell cell, Button button) {
        StackPane.setAlignment(button, Pos.TOP_RIGHT);
        StackPane.setMargin(button, new Insets(8));
        cell.picture.node.getChildren().add(button);
    }

    /** The snapshot stands on the left, as what came before. */
    private void arrange() {
        List<Node> pictures =
                new ArrayList<>(cells.stream().map(cell -> cell.picture.node).toList());
        pictures.add(seeds.get() ? 0 : cells.size(), main.node);
        int columns = Math.min(2, pictures.size()), rows = pictures.size() / columns;
        grid.getChildren().clear();
        grid.getColumnConstraints()
                .setAll(Stream.generate(ColumnConstraints::new).limit(columns).toList());
        grid.getRowConstraints()
                .setAll(Stream.generate(RowConstraints::new).limit(rows).toList());
        grid.getColumnConstraints().forEach(column -> column.setPercentWidth(100.0 / columns));
        grid.getRowConstraints().forEach(row -> row.setPercentHeight(100.0 / rows));
        IntStream.range(0, pictures.size()).forEach(i -> grid.add(pictures.get(i), i % columns, i / columns));
    }

    /** Asks for the pictures that go with a frame of the preview. */
    void show(Preview.Frame frame) {
        Preview.Request request = frame.request();
        shown = Optional.of(frame);
        for (Cell cell : cells) {
            cell.picture.viewpoint = main.viewpoint;
            cell.worker.submit(new Preview.Request(
                    request.input().with(cell.effect.apply(request.input().effect())),
                    request.time(),
                    request.view().from(frame.picture().viewpoint),
                    seeds.get() ? request.undrawn() : Set.of(),
                    0,
                    request.window()));
        }
    }

    @Override
    public void close() {
        cells.forEach(cell -> cell.worker.close());
        cells.clear();
    }
}
