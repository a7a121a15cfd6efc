package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Jvm;
import dev.emberline.images.ImageFolder;
import dev.emberline.jvm.FileNames;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.tools.file.EffectReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextureLinksTest {
    @TempDir
    Path folder;

    private static Document project(Path folder, String texture) throws IOException {
        Samples.png(folder.resolve(FileNames.path(texture)), 0xFFFF0000);
        return Document.open(Files.writeString(
                        folder.resolve("a.json"), Samples.json("", Samples.SQUARE.replace("builtin:square", texture))))
                .document();
    }

    private static List<String> missing(Path file) throws IOException {
        return EffectAsset.load(file).withTextures(ImageFolder.beside(file)).warnings();
    }

    /** Opens a project, saves it into a folder below, and prints what it names and what is missing there. */
    static final class Mover {
        public static void main(String[] args) throws IOException {
            Path folder = Path.of(args[0]).resolve(FileNames.path("été")),
                    copy = folder.resolve(FileNames.path("копия/b.json"));
            Document document = project(folder, "火/дым.png");
            Files.createDirectory(copy.getParent());
            document.saveAs(copy);
            System.out.println(
                    "result " + TexturePaths.all(document.effect()).equals(Set.of("../火/дым.png")) + missing(copy));
        }
    }

    @Test
    void linksSurviveSavingElsewhereAndMovingTheProject() throws IOException {
        Document document = project(folder.resolve("project"), "textures/a.png");
        document.saveAs(Files.createDirectory(folder.resolve("project/deep")).resolve("b.json"));
        Path moved = Files.move(folder.resolve("project"), folder.resolve("moved"));
        assertThat(missing(moved.resolve("a.json"))).isEmpty();
        assertThat(missing(moved.resolve("deep/b.json"))).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void linksSurviveSavingIntoALinkedFolderAndOutAgain() throws IOException {
        Document document = project(folder, "a.png");
        Path link =
                Files.createSymbolicLink(folder.resolve("link"), Files.createDirectories(folder.resolve("far/away")));
        for (Path target : List.of(link.resolve("b.json"), folder.resolve("c.json"))) {
            document.saveAs(target);
            assertThat(missing(target)).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "C.UTF-8"})
    void namesInAnyScriptWorkInAnyLocale(String locale) throws IOException {
        try (Jvm jvm = Jvm.start(Map.of("LC_ALL", locale), "-XX:TieredStopAtLevel=1", Mover.class, folder)) {
            assertThat(jvm.awaitLine("result ")).isEqualTo("true[]");
        }
    }

    @Test
    void aNameOnAnotherComputerIsRefusedBeforeAnythingLooksForIt() {
        for (String name : List.of("//localhost/share/a.png", "\\\\localhost\\share\\a.png", "/\\localhost/a.png")) {
            assertThatThrownBy(() -> FileNames.resolve(folder, name)).hasMessageContaining("another computer");
        }
    }

    @Test
    void linksSurviveRenamingTheFolderOfAnOpenProject() throws IOException {
        Document document = project(folder.resolve("project"), "textures/a.png");
        Path file =
                Files.move(folder.resolve("project"), folder.resolve("renamed")).resolve("a.json");
        document.saveAs(file);
        assertThat(TexturePaths.all(document.effect())).containsExactly("textures/a.png");
        assertThat(missing(file)).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anEffectOpenedThroughALinkFindsItsTexturesAndKeepsThemForTheRealFile() throws IOException {
        Path real = project(folder.resolve("project"), "textures/a.png").file().orElseThrow();
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), real);
        assertThat(missing(link)).isEmpty();
        Document document = Document.open(link).document();
        assertThat(TexturePaths.naming(Samples.png(folder.resolve("b.png"), -1), document.file()))
                .isEqualTo("../b.png");
        document.saveAs(link);
        assertThat(missing(real)).isEmpty();
        document.saveAs(folder.resolve("copy.json"));
        assertThat(TexturePaths.all(document.effect())).containsExactly("project/textures/a.png");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingThroughADanglingLinkWritesItsTargetAndKeepsTheTextures() throws IOException {
        Path image = Samples.png(folder.resolve("art/dot.png"), 0xFFFF0000);
        Path real = Files.createDirectories(folder.resolve("deep/er")).resolve("real.json");
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), real);
        Document document = Samples.document(Samples.SQUARE);
        TextureEdits.choose(document, 0, TexturePaths.naming(image, document.file()));
        document.saveAs(link);
        assertThat(link).isSymbolicLink();
        assertThat(document.isDirty()).isFalse();
        for (Path file : List.of(link, real)) {
            String texture = TexturePaths.all(EffectReader.read(file).effect())
                    .iterator()
                    .next();
            assertThat(TexturePaths.resolve(texture, Optional.of(file)).orElseThrow())
                    .hasSameBinaryContentAs(image);
        }
    }
}
