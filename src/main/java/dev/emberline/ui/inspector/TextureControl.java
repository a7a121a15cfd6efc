package dev.emberline.ui.inspector;

import dev.emberline.draw.Texture;
import dev.emberline.editor.Document;
import dev.emberline.editor.Setting;
import dev.emberline.editor.TextureEdits;
import dev.emberline.editor.TexturePaths;
import dev.emberline.images.Images;
import dev.emberline.model.Staging;
import dev.emberline.modules.Program;
import dev.emberline.modules.Renderer;
import dev.emberline.param.Slot;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Kit;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** A texture: its picture with any flipbook grid, a picker, a target for dropped files, and Relink when it is missing. */
record TextureControl(Desk desk, Setting<?> setting, Slot<String> slot) {
    Bound bind() {
        Bound content = Bound.rebuilt(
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
        return new Bound(content.node(), content.refresh());
    }

    private static Optional<Path> droppedImage(Dragboard board) {
        return board.getFiles().stream()
                .map(File::toPath)
                .filter(Images::isImageName)
                .findFirst();
    }

    private Optional<Path> file() {
        return TexturePaths.isFile(slot.get())
                ? TexturePaths.resolve(slot.get(), desk.document().file())
                : Optional.empty();
    }

    private Program.Tiles tiles() {
        return setting.param().equals(Renderer.TEXTURE)
                ? desk.document().compiled().blueprints().get(setting.emitter()).tiles
                : new Program.Tiles(1, 1);
    }

    private boolean isNearest() {
        return setting.emitter() != Document.EFFECT
                && desk.document()
                                .compiled()
                                .blueprints()
                                .get(setting.emitter())
                                .style
                                .filter()
                        == Renderer.Filter.NEAREST;
    }

    private Bound build() {
        int height = tiles().equals(new Program.Tiles(1, 1)) ? 30 : 96, width = Math.max(64, height);
        String name = slot.get(),
                builtin = name.substring(name.startsWith(Texture.BUILTIN) ? Texture.BUILTIN.length() : 0);
        Optional<TextureThumbnail> picture = TexturePaths.isFile(name)
                ? file().flatMap(path -> TextureThumbnail.ofFile(path, width, height, isNearest()))
                : Optional.of(builtin)
                        .filter(Texture.builtinNames()::contains)
                        .map(known -> TextureThumbnail.ofBuiltin(known, height));
        Button pick = Kit.styled(
                Kit.growing(Kit.named(Kit.button(name.isEmpty() ? "None" : builtin, () -> {}), setting.id())),
                "texture");
        pick.setOnAction(event -> showPicker(pick));
        pick.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        pick.setPrefWidth(40);
        pick.setAccessibleText(setting.title());
        VBox column = Kit.growing(new VBox(4, pick));
        if (!name.isEmpty()) {
            pick.setGraphic(picture.orElseGet(() -> TextureThumbnail.ofBuiltin("missing", height))
                    .canvas(tiles()));
        }
        if (!name.isEmpty() && picture.isEmpty()) {
            column.getChildren()
                    .add(Kit.row(
                            Kit.label("Missing", "complaint"),
                            Kit.spacer(),
                            Kit.named(Kit.button("Relink…", this::chooseFile), setting.id() + "-relink")));
        }
        return new Bound(column, () -> {});
    }

    private void showPicker(Button owner) {
        FlowPane tiles = new FlowPane(4, 4);
        tiles.setPrefWrapLength(8 * 82);
        boolean backdrop = setting.param().equals(Staging.BACKDROP);
        Consumer<Runnable> choose = action -> {
            tiles.getScene().getWindow().hide();
            action.run();
        };
        for (String name : backdrop ? List.<String>of() : Texture.builtinNames()) {
            if (!name.equals("missing")) {
                Button tile = Kit.styled(
                        Kit.sized(
                                Kit.named(
                                        Kit.button(name, () -> choose.accept(() -> set(Texture.BUILTIN + name))),
                                        "texture-" + name),
                                78),
                        "flat",
                        "tile");
                tile.setGraphic(TextureThumbnail.ofBuiltin(name, 56).canvas(new Program.Tiles(1, 1)));
                Kit.mark(tile, "on", slot.get().equals(Texture.BUILTIN + name));
                tiles.getChildren().add(tile);
            }
        }
        HBox files = Kit.row(
                Kit.named(Kit.button("Choose a file…", () -> choose.accept(this::chooseFile)), "texture-file"),
                Kit.label("or drop an image on the field", "muted"));
        if (backdrop) {
            files.getChildren().add(0, Kit.button("None", () -> choose.accept(() -> slot.set(""))));
        }
        Kit.popOver(owner, new VBox(8, tiles, files), PopOver.ArrowLocation.RIGHT_CENTER);
    }

    private void chooseFile() {
        desk.choosers().image(desk.document().file()).ifPresent(this::use);
    }

    private void use(Path image) {
        set(TexturePaths.naming(image, desk.document().file()));
    }

    private void set(String texture) {
        if (setting.param().equals(Renderer.TEXTURE)) {
            TextureEdits.choose(desk.document(), setting.emitter(), texture);
        } else {
            slot.set(texture);
        }
    }
}
