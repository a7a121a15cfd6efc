package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.images.codec.Images;
import dev.emberline.tools.file.EffectReader;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameExportTest {
    @TempDir
    Path folder;

    private Document textured(String first, String second) {
        return new Document(
                Samples.effect(
                        Samples.SQUARE.replace("builtin:square", first),
                        Samples.RISER.replace("builtin:square", second)),
                Optional.of(folder.resolve("source.json")));
    }

    @Test
    void imagesOfOneNameAreKeptApartAndReplaceNothing() throws IOException {
        Path red = Samples.png(folder.resolve("a/dot.png"), 0xFFFF0000),
                blue = Samples.png(folder.resolve("b/dot.png"), 0xFF0000FF);
        Path other = Samples.png(folder.resolve("game/dot.png"), 0xFF00FF00), target = folder.resolve("game/out.json");
        GameExport.write(textured("a/dot.png", "b/dot.png"), target);
        assertThat(TexturePaths.all(EffectReader.read(target).effect())).containsExactly("2-dot.png", "3-dot.png");
        assertThat(Images.read(target.resolveSibling("2-dot.png")).argb).isEqualTo(Images.read(red).argb);
        assertThat(Images.read(target.resolveSibling("3-dot.png")).argb).isEqualTo(Images.read(blue).argb);
        assertThat(Images.read(other).argb[0]).isEqualTo(0xFF00FF00);
    }

    @Test
    void aMissingImageIsNamedAndNothingIsWritten() throws IOException {
        Samples.png(folder.resolve("here.png"), 0xFFFF0000);
        Path game = Files.createDirectory(folder.resolve("game"));
        assertThatThrownBy(() -> GameExport.write(textured("here.png", "gone.png"), game.resolve("out.json")))
                .hasMessageContaining("gone.png");
        assertThat(game).isEmptyDirectory();
    }

    @Test
    void aFileThatIsNoImageIsNeverCopied() throws IOException {
        Files.writeString(folder.resolve("notes.png"), "private");
        Path game = Files.createDirectory(folder.resolve("game"));
        assertThatThrownBy(() -> GameExport.write(textured("notes.png", "builtin:soft"), game.resolve("out.json")))
                .hasMessage("texture \"notes.png\": it is not a PNG, JPEG, WebP, TGA, PSD, TIFF, BMP or GIF image");
        assertThat(game).isEmptyDirectory();
    }

    @Test
    void copiesLieInTheFolderAndAreNamedAsImages() throws IOException {
        Samples.png(folder.resolve("a/start.sh"), 0xFFFF0000);
        Samples.png(folder.resolve(".profile"), 0xFF0000FF);
        Path game = Files.createDirectory(folder.resolve("game"));
        GameExport.write(textured("a/start.sh", "a/../.profile"), game.resolve("out.json"));
        assertThat(game.toFile().list()).containsExactlyInAnyOrder("out.json", "start.sh.png", "profile.png");
    }

    @Test
    void aRepaintedImageReplacesItsOwnCopyAndTheRenameIsNamed() throws IOException {
        Path other = Samples.png(folder.resolve("game/dot.png"), 0xFF00FF00), target = folder.resolve("game/out.json");
        for (int color : List.of(0xFFFF0000, 0xFF0000FF)) {
            Samples.png(folder.resolve("dot.png"), color);
            assertThat(GameExport.write(textured("dot.png", "./dot.png"), target))
                    .containsExactly("dot.png is exported as 2-dot.png, since another file is called dot.png.");
            assertThat(Images.read(target.resolveSibling("2-dot.png")).argb[0]).isEqualTo(color);
        }
        assertThat(target.getParent().toFile().list()).containsExactlyInAnyOrder("out.json", "dot.png", "2-dot.png");
        assertThat(Images.read(other).argb[0]).isEqualTo(0xFF00FF00);
    }

    @Test
    void besideTheEffectAPlainImageServesAsItIsAndADeepOneBecomesPlain() throws IOException {
        byte[] plain = Files.readAllBytes(Samples.png(folder.resolve("plain.png"), 0xFFFF0000));
        BufferedImage deep = new BufferedImage(1, 1, BufferedImage.TYPE_USHORT_GRAY);
        deep.getRaster().setSample(0, 0, 0, 0x8080);
        ImageIO.write(deep, "png", folder.resolve("deep.png").toFile());
        GameExport.write(textured("plain.png", "deep.png"), folder.resolve("out.json"));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("out.json", "plain.png", "deep.png", "2-deep.png");
        assertThat(folder.resolve("plain.png")).hasBinaryContent(plain);
        assertThat(ImageIO.read(folder.resolve("2-deep.png").toFile())
                        .getRaster()
                        .getPixel(0, 0, new int[4]))
                .containsExactly(0x80, 0x80, 0x80, 0xFF);
    }
}
