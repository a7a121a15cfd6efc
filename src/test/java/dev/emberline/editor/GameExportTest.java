package dev.emberline.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.format.EffectReader;
import dev.emberline.images.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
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
        assertThat(target.resolveSibling("2-dot.png")).hasSameBinaryContentAs(red);
        assertThat(target.resolveSibling("3-dot.png")).hasSameBinaryContentAs(blue);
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
                .hasMessage("texture \"notes.png\": it is not a PNG or JPEG image");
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
}
