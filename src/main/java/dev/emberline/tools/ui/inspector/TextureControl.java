package dev.emberline.tools.ui.inspector;

import dev.emberline.core.model.Effect;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.TextureSlots;
import dev.emberline.core.param.Slot;
import dev.emberline.draw.Texture;
import dev.emberline.images.codec.Images;
import dev.emberline.jvm.Message;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.ProjectImages;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.TextureEdits;
import dev.emberline.tools.editor.TexturePaths;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import org.controlsfx.control.PopOver;

/** A texture: its picture with any flipbook grid, a picker, a target for dropped files, and Relink when it is missing. */
record TextureControl(PanelContext context, Setting<?> setting, Slot<String> slot) {
    BoundNode bind() {
        BoundNode content = BoundNode.rebuilt(
                () -> List.of(slot.get(), file().map(path -> path.toFile().lastModified()), tiles(), isNearest()),
                this::build);
        content.node().setOnDragOver(event -> {
            if (droppedImage(event.getDragboard()).isPresent()) {
                event.acceptTransferModes(TransferMode.COPY, TransferMode.LINK);
                event.consume();
            }
        });
        content.node()
                .setOnDragDropped(event -> droppedImage(event.getDragboard()).ifPresent(image -> {
                    use(image);
                    event.setDropCompleted(true);
                    event.consume();
                }));
        return new BoundNode(content.node(), content.refresh());
    }

    private static Optional<Path> droppedImage(Dragboard board) {
        return board.getFiles().stream()
                .map(File::toPath)
                .filter(Images::isImageName)
                .findFirst();
    }

    private Optional<Path> file() {
        return TextureSlots.isFile(slot.get())
                ? TexturePaths.resolve(slot.get(), setting.document().file())
                : Optional.empty();
    }

    private EmitterBuilder.Tiles tiles() {
        return setting.param().equals(Renderer.TEXTURE)
                ? setting.document().compiled(setting.emitter()).tiles
                : new EmitterBuilder.Tiles(1, 1);
    }

    private boolean isNearest() {
        return setting.emitter() != Document.EFFECT
                && setting.document().compiled(setting.emitter()).style.get(Renderer.FILTER) == Renderer.Filter.NEAREST;
    }

    private BoundNode build() {
        int height = tiles().equals(new EmitterBuilder.Tiles(1, 1)) ? 30 : 64, width = Math.max(64, height);
        String name = slot.get(),
                builtin = name.substring(name.startsWith(Texture.BUILTIN) ? Texture.BUILTIN.length() : 0);
        Optional<TextureThumbnail> picture = TextureSlots.isFile(name)
                ? file().flatMap(path -> TextureThumbnail.ofFile(path, width, height, isNearest()))
                : Optional.of(builtin)
                        .filter(Texture.builtinNames()::contains)
                        .map(known -> TextureThumbnail.ofBuiltin(known, height));
        Button pick = Nodes.styled(
                Nodes.growing(Nodes.button(setting.id(), name.isEmpty() ? "None" : builtin, () -> {})), "texture");
        pick.setOnAction(event -> showPicker(pick));
        pick.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        pick.setPrefWidth(40);
        pick.setAccessibleText(setting.title());
        VBox column = Nodes.growing(new VBox(4, pick));
        if (!name.isEmpty()) {
            pick.setGraphic(picture.orElseGet(() -> TextureThumbnail.ofBuiltin("missing", height))
                    .canvas(tiles()));
        }
        if (!name.isEmpty() && picture.isEmpty()) {
            column.getChildren()
                    .add(Nodes.row(
                            Nodes.label("Missing", "problem"),
                            Nodes.spacer(),
                            Nodes.button(setting.id() + "-relink", "Relink…", this::chooseFile)));
        }
        return new BoundNode(column, () -> {});
    }

    private void showPicker(Button owner) {
        FlowPane tiles = new FlowPane(4, 4);
        tiles.setPrefWrapLength(10 * 82);
        boolean backdrop = setting.emitter() == Document.EFFECT;
        Consumer<Runnable> choose = action -> {
            tiles.getScene().getWindow().hide();
            action.run();
        };
        for (String name : backdrop ? List.<String>of() : Texture.builtinNames()) {
            if (!name.equals("missing")) {
                Button tile = Nodes.styled(
                        Nodes.sized(
                                Nodes.button(
                                        "texture-" + name,
                                        name,
                                        () -> choose.accept(() -> set(Texture.BUILTIN + name))),
                                78),
                        "flat",
                        "tile");
                tile.setGraphic(TextureThumbnail.ofBuiltin(name, 56).canvas(new EmitterBuilder.Tiles(1, 1)));
                Nodes.mark(tile, "on", slot.get().equals(Texture.BUILTIN + name));
                tiles.getChildren().add(tile);
            }
        }
        HBox files = Nodes.row(
                Nodes.button("texture-file", "Choose a file…", () -> choose.accept(this::chooseFile)),
                Nodes.label("or drop an image on the field", "muted"));
        if (setting.param().defaultValue().equals("")) {
            files.getChildren().add(0, Nodes.button("None", () -> choose.accept(() -> slot.set(""))));
        }
        FlowPane own = Nodes.named(new FlowPane(4, 4), "project-images");
        Label heading = Nodes.label("In this project and the library", "muted");
        Nodes.show(heading, false);
        ScrollPane scroll =
                Nodes.scroll(new VBox(6, heading, own, Nodes.label(backdrop ? "" : "Built in", "muted"), tiles));
        scroll.setPrefSize(10 * 82 + 16, backdrop ? 200 : 476);
        PopOver popOver = Nodes.popOver(owner, new VBox(8, scroll, files), PopOver.ArrowLocation.RIGHT_CENTER);
        AtomicBoolean closed = new AtomicBoolean();
        popOver.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.set(true));
        findImages(closed::get, (image, thumbnail) -> {
            Button tile = Nodes.styled(
                    Nodes.sized(
                            Nodes.explained(
                                    Nodes.button(
                                            Message.of(image.getFileName()), () -> choose.accept(() -> use(image))),
                                    Message.of(image)),
                            78),
                    "flat",
                    "tile");
            StackPane frame = new StackPane(thumbnail.canvas(new EmitterBuilder.Tiles(1, 1)));
            frame.setMinHeight(56);
            tile.setGraphic(frame);
            Nodes.mark(tile, "on", file().equals(Optional.of(image)));
            Nodes.show(heading, true);
            own.getChildren().add(tile);
        });
    }

    /** Reads the project's images off the window's thread, and hands each over as it is ready. */
    private void findImages(BooleanSupplier calledOff, BiConsumer<Path, TextureThumbnail> found) {
        Effect effect = setting.document().effect();
        Optional<Path> file = setting.document().file();
        Path library = context.preferences().library();
        boolean nearest = isNearest();
        Worker.once(
                "search for images",
                () -> ProjectImages.find(effect, file, library).stream()
                        .takeWhile(image -> !calledOff.getAsBoolean())
                        .forEach(image -> TextureThumbnail.ofFile(image, 70, 56, nearest)
                                .ifPresent(thumbnail -> Platform.runLater(() -> found.accept(image, thumbnail)))),
                failure -> Platform.runLater(() -> setting.document().showNotice(failure)));
    }

    private void chooseFile() {
        context.chooseImage().ifPresent(this::use);
    }

    private void use(Path image) {
        set(TexturePaths.naming(image, setting.document().file()));
    }

    private void set(String texture) {
        if (setting.param().equals(Renderer.TEXTURE)) {
            TextureEdits.choose(setting.document(), setting.emitter(), texture);
        } else {
            slot.set(texture);
        }
    }
}
