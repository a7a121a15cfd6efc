package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.Effect;
import dev.emberline.images.codec.Images;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.editor.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TexturesTest extends WindowTest {
    private static final String TEXTURED = Samples.RISER.replace("builtin:square", "smoke.png");

    @Test
    void aFlipbookBringsItsTilesInTheSameStep() {
        open(Samples.SQUARE);
        Effect before = effect();
        click("#renderer-texture", "#texture-smoke-4x4");
        assertThat(List.of(text("#textureSheet-tilesX"), text("#textureSheet-tilesY")))
                .containsExactly("4", "4");
        undo();
        assertThat(effect()).isEqualTo(before);
    }

    @Test
    void aDroppedImageIsUsedAndReloadsWhenItChanges() throws IOException {
        open(Samples.RISER);
        Path image = Samples.png(folder.resolve("art/dot.png"), 0xFF00FF00);
        drop(image, "#renderer-texture");
        assertThat(value(Renderer.TEXTURE)).isEqualTo("art/dot.png");
        assertThat(pixel(0, 0.5)).isEqualTo("#00ff00");
        Viewpoint camera = frame().picture().viewpoint;

        Path next = Samples.png(folder.resolve("art/next.png"), 0xFF0000FF);
        next.toFile().setLastModified(image.toFile().lastModified() + 5000);
        Files.move(next, image, java.nio.file.StandardCopyOption.REPLACE_EXISTING);
        await(
                "it reloads",
                () -> view().viewport
                        .settledFrame()
                        .filter(frame -> frame.request()
                                .input()
                                .imageStamp()
                                .contains(image.toFile().lastModified()))
                        .isPresent());
        assertThat(pixel(0, 0.5)).isEqualTo("#0000ff");
        assertThat(frame().picture().viewpoint).isEqualTo(camera);
    }

    @Test
    void aMissingTextureIsNamedRelinkedAndMovesWithItsFolder() throws IOException {
        Path file = open(TEXTURED);
        assertThat(text("#problems")).contains("smoke.png");
        assertThat(pixel(0.1, 0.6)).isNotEqualTo("#14161c");
        chosen = Optional.of(Samples.png(folder.resolve("textures/smoke.png"), 0xFF00FF00));
        click("#renderer-texture-relink");
        assertThat(pixel(0, 0.5)).isEqualTo("#00ff00");
        assertThat(shows("#problems")).isFalse();
        shortcut(KeyCode.S);

        Path moved = Files.createDirectory(folder.resolve("moved"));
        Files.move(folder.resolve("textures"), moved.resolve("textures"));
        chosen = Optional.of(Files.move(file, moved.resolve("effect.json")));
        shortcut(KeyCode.O);
        enter("#time", "0.5");
        assertThat(pixel(0, 0.5)).isEqualTo("#00ff00");
    }

    @Test
    void exportForGameWritesTheEffectBesideItsImage() throws IOException {
        Path image = Samples.png(folder.resolve("smoke.png"), 0xFF00FF00);
        open(TEXTURED);
        chosen = Optional.of(Files.createDirectory(folder.resolve("game")).resolve("puff.json"));
        menu("File", "Export for game");
        assertThat(text("#notice")).contains("puff.json");
        assertThat(Images.read(folder.resolve("game/smoke.png")).argb).isEqualTo(Images.read(image).argb);
    }

    @Test
    void aThumbnailKeepsItsShapeAndIsCrispWithNearest() throws IOException {
        int[] stripes = IntStream.range(0, 32 * 8)
                .map(i -> i % 2 == 0 ? 0xFFFF0000 : 0xFF0000FF)
                .toArray();
        Files.write(folder.resolve("smoke.png"), Images.png(new Images.Pixels(32, 8, stripes)));
        open(TEXTURED);
        Supplier<Image> thumbnail = () -> {
            Labeled button = (Labeled) find("#renderer-texture");
            return fx(() -> button.getGraphic().snapshot(null, null));
        };
        assertThat(thumbnail.get().getWidth() / thumbnail.get().getHeight()).isEqualTo(4);

        click("#renderer-filter", "Nearest");
        Image crisp = thumbnail.get();
        assertThat(List.of(crisp.getWidth(), crisp.getHeight())).containsExactly(64.0, 16.0);
        assertThat(IntStream.range(0, 64)).allMatch(x -> crisp.getPixelReader().getArgb(x, 8) == stripes[x / 2]);
    }

    @Test
    void aBuiltInTexturesThumbnailIsSquare() {
        open(Samples.STREAM);
        Labeled button = (Labeled) find("#renderer-texture");

        assertThat(fx(() -> button.getGraphic().getLayoutBounds().getWidth()
                        / button.getGraphic().getLayoutBounds().getHeight()))
                .isEqualTo(1);
    }
}
