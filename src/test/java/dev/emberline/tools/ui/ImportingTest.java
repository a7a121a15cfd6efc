package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Effect;
import dev.emberline.images.codec.Images;
import dev.emberline.modules.Main;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.importer.DesignerFiles;
import dev.emberline.tools.importer.Imports;
import dev.emberline.tools.importer.Prefabs;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ImportingTest extends WindowTest {
    private void awaitImport(String emitter) {
        await("the import opens", () -> document().effect().indexOf(emitter) == 0 && shows("#import-done"));
    }

    @Test
    void aDroppedPrefabOpensUntitledWithItsReport() {
        open(Samples.RISER);
        drop(write("hit.prefab", Prefabs.one("LightsModule: {enabled: 1}")), "#renderer-texture");
        awaitImport("Sparks");
        assertThat(text("#import-summary"))
                .isEqualTo(
                        "1 emitter from Unity, at 1 Unity unit per unit. The look changes through: Lights, Material. Emitters that keep their look: 0 of 1.");
        assertThat(fx(() -> visible(".import-setting")
                        .map(node -> ((Label) node).getText())
                        .toList()))
                .contains("Lights");
        assertThat(fx(() -> document().file().isEmpty() && document().isDirty()))
                .isTrue();
        click("#import-done");
        assertThat(shows("#import-summary")).isFalse();
    }

    @Test
    void theScaleImportsAgainThePreviewFramesItAndSavingBringsTheTextureAlong() throws IOException {
        String words = "startParticleSize=4 startColorGreen=1 finishColorGreen=1 configName=dots"
                + DesignerFiles.embedding(Imports.png(1, 1, 0xFF00FF00));
        launch(Optional.of(write("tiny.plist", DesignerFiles.plist(words))));
        awaitImport("dots");
        await(
                "the preview is framed on four pixels",
                () -> view().viewport
                        .settledFrame()
                        .filter(frame -> frame.picture().viewpoint.height() < 1)
                        .isPresent());
        enter("#import-scale", "2");
        await(
                "it is imported again",
                () -> document()
                        .effect()
                        .emitters()
                        .get(0)
                        .modules()
                        .get(Main.START_SIZE)
                        .equals(Scalar.of(2)));
        click("#import-done");

        Files.createDirectory(folder.resolve("game"));
        Path mine = write("game/tiny-texture.png", "another file");
        chosen = Optional.of(folder.resolve("game/tiny.json"));
        menu("File", "Save as…");
        assertThat(EffectReader.read(chosen.get())
                        .effect()
                        .emitters()
                        .get(0)
                        .modules()
                        .get(Renderer.TEXTURE))
                .isEqualTo("tiny-texture-2.png");
        assertThat(Images.read(folder.resolve("game/tiny-texture-2.png")).argb).containsExactly(0xFF00FF00);
        assertThat(mine).hasContent("another file");
    }

    @Test
    void aFileThatIsRefusedSaysWhyAndOpensNothing() {
        open(Samples.RISER);
        Effect before = effect();
        chosen = Optional.of(write("bad.p", "nonsense"));
        shortcut(KeyCode.O);
        await("the report says why", () -> shows(".failed"));
        assertThat(text("#import-summary")).startsWith("This file is not a libGDX particle effect");
        assertThat(effect()).isEqualTo(before);
    }
}
