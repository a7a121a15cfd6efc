package dev.emberline.tools.ui;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.tools.editor.preview.PreviewRenderer;
import dev.emberline.tools.editor.preview.Thumbnail;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.ui.kit.Modal;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.WindowSize;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;

/** File › New: an empty effect, and the shipped ones as playing thumbnails. */
final class Gallery {
    private static final int WIDTH = 168;
    private static final int HEIGHT = 126;
    private static final long FRAME = Nanos.SECOND / 24;

    private record Tile(Effect effect, Button button, WritableImage image) {}

    private record Request(long time, List<Tile> tiles) {}

    private final PreviewRenderer renderer = new PreviewRenderer(false);

    /** Only the worker thread uses these. */
    private final Map<Button, Thumbnail> players = new HashMap<>();

    private Gallery() {}

    static void show(Window owner, List<Effect> effects, boolean isNew, Consumer<Effect> chosen) {
        Stage stage = new Stage();
        FlowPane grid = Nodes.styled(new FlowPane(8, 8), "gallery");
        BiFunction<String, Effect, Button> add = (name, effect) -> {
            Button button = Nodes.styled(
                    Nodes.button(name, () -> {
                        stage.close();
                        chosen.accept(effect);
                    }),
                    "tile");
            grid.getChildren().add(button);
            return button;
        };
        StackPane blank = Nodes.styled(new StackPane(Nodes.icon("plus")), "blank");
        blank.setPrefSize(WIDTH, HEIGHT);
        if (isNew) {
            Nodes.named(add.apply("Empty effect", Effect.of("")), "new-empty").setGraphic(blank);
        }
        List<Tile> tiles = effects.stream()
                .map(effect -> new Tile(effect, add.apply(effect.name(), effect), new WritableImage(WIDTH, HEIGHT)))
                .toList();
        tiles.forEach(tile -> tile.button.setGraphic(new ImageView(tile.image)));
        ScrollPane scroll = Nodes.scroll(grid);
        Scene scene = new Scene(
                Nodes.styled(new StackPane(scroll), "panel"),
                5 * (WIDTH + 20) + 44,
                Math.min(700, owner.getHeight() - 80));
        scene.getStylesheets().add(Nodes.THEME);
        scene.getAccelerators().put(new KeyCodeCombination(KeyCode.ESCAPE), stage::close);
        Modal.over(owner, stage);
        stage.setTitle(isNew ? "New effect" : "Add from the gallery");
        stage.setScene(scene);
        WindowSize.guard(stage, 2 * WIDTH, 2 * HEIGHT, stage::centerOnScreen);
        new Gallery().animate(stage, tiles);
        stage.show();
    }

    private void animate(Stage stage, List<Tile> tiles) {
        Worker<Request> worker = new Worker<>(
                "gallery",
                (request, superseded) -> request.tiles().forEach(tile -> draw(tile, request.time())),
                failure -> Platform.runLater(() -> stage.setTitle(failure)));
        long opened = System.nanoTime();
        Predicate<Tile> inView = tile -> tile.button
                .localToScene(tile.button.getLayoutBounds())
                .intersects(0, 0, stage.getWidth(), stage.getHeight());
        Supplier<Request> next = () -> new Request(
                System.nanoTime() - opened, tiles.stream().filter(inView).toList());
        Timeline timer = new Timeline(new KeyFrame(Duration.millis(FRAME / 1e6), event -> worker.submit(next.get())));
        timer.setCycleCount(Animation.INDEFINITE);
        timer.play();
        stage.setOnHidden(event -> {
            timer.stop();
            worker.close();
        });
    }

    private void draw(Tile tile, long time) {
        Thumbnail player = players.computeIfAbsent(tile.button, button -> new Thumbnail(tile.effect, WIDTH, HEIGHT));
        PreviewRenderer.Picture picture = player.paint(renderer, time);
        Platform.runLater(() -> {
            tile.image
                    .getPixelWriter()
                    .setPixels(0, 0, WIDTH, HEIGHT, PixelFormat.getIntArgbPreInstance(), picture.pixels, 0, WIDTH);
            picture.recycle();
        });
    }
}
