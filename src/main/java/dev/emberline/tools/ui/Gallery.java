package dev.emberline.tools.ui;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.tools.editor.BundledEffects;
import dev.emberline.tools.editor.preview.PreviewRenderer;
import dev.emberline.tools.editor.preview.Thumbnail;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.ui.kit.Modal;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.WindowSize;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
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
                .sorted(Comparator.comparing(
                        (Effect effect) -> effect.stage().get(StageSettings.VIEW) == StageSettings.View.FLAT))
                .map(effect -> new Tile(effect, add.apply(effect.name(), effect), poster(effect)))
                .toList();
        tiles.forEach(tile -> tile.button.setGraphic(new ImageView(tile.image)));
        Label nothing = Nodes.label("No effect matches.", "caption");
        grid.getChildren().add(nothing);
        ScrollPane scroll = Nodes.scroll(grid);
        Scene scene = new Scene(
                Nodes.styled(new VBox(filters(tiles, nothing), Nodes.growing(scroll)), "panel"),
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

    private static WritableImage poster(Effect effect) {
        return BundledEffects.poster(effect)
                .map(url -> new WritableImage(
                        new Image(url.toExternalForm(), WIDTH, HEIGHT, false, true).getPixelReader(), WIDTH, HEIGHT))
                .orElseGet(() -> new WritableImage(WIDTH, HEIGHT));
    }

    /** A search field and a button for each category, which hide the tiles that do not match. */
    private static Node filters(List<Tile> tiles, Node nothing) {
        TextField search = Nodes.growing(Nodes.named(new TextField(), "gallery-search"));
        search.setPromptText("Search");
        ToggleGroup categories = new ToggleGroup();
        HBox bar = Nodes.bar(search);
        Function<Tile, String> categoryOf = tile -> tile.effect.stage().get(StageSettings.CATEGORY);
        tiles.stream().map(categoryOf).distinct().sorted().forEach(category -> {
            ToggleButton button =
                    Nodes.toggle("category-" + category.replace(' ', '-'), "", category, "Show only " + category);
            button.setToggleGroup(categories);
            bar.getChildren().add(button);
        });
        Runnable filter = () -> {
            tiles.forEach(tile -> Nodes.show(
                    tile.button,
                    BundledEffects.matches(tile.effect, search.getText())
                            && (!(categories.getSelectedToggle() instanceof ToggleButton chosen)
                                    || chosen.getText().equals(categoryOf.apply(tile)))));
            Nodes.show(nothing, tiles.stream().noneMatch(tile -> tile.button.isVisible()));
        };
        search.textProperty().addListener(text -> filter.run());
        categories.selectedToggleProperty().addListener(toggle -> filter.run());
        search.setOnAction(enter -> tiles.stream()
                .map(Tile::button)
                .filter(Button::isVisible)
                .findFirst()
                .ifPresent(Button::fire));
        filter.run();
        return bar;
    }

    private void animate(Stage stage, List<Tile> tiles) {
        Worker<Request> worker = new Worker<>(
                "gallery",
                (request, superseded) -> request.tiles().forEach(tile -> draw(tile, request.time())),
                failure -> Platform.runLater(() -> stage.setTitle(failure)));
        long opened = System.nanoTime();
        Predicate<Tile> inView = tile -> tile.button.isVisible()
                && tile.button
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
