package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.Main;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.modules.TextureSheet;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.importer.Imports;
import dev.emberline.tools.ui.kit.Palette;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Colours, presets and the project's images. */
class LibraryTest extends WindowTest {
    private String color() {
        return value(Main.START_COLOR).low().colors().get(0).color().toString().substring(0, 7);
    }

    @Test
    void thePickerTakesNumbersKeysSwatchesAndAColourFromTheScreen() {
        open(Samples.SQUARE);
        click("#main-startColor");
        enter("#color-s", "100");
        enter("#color-h", "120");
        assertThat(color()).isEqualTo("#00ff00");
        onFx(() -> visible("#color-square").findFirst().orElseThrow().requestFocus());
        keys(KeyCode.DOWN);
        assertThat(color()).isEqualTo("#00f200");
        click("#swatch-add", "#swatch-ff9410");
        assertThat(color()).isEqualTo("#ff9410");
        click("#color-pick");
        awaitPulse();
        click(at("#emitter-tree", 0.5, 0.8));
        assertThat(color()).isEqualTo(Palette.rgba(Palette.PANEL).toString().substring(0, 7));
        keys(KeyCode.ESCAPE);
        click("#main-startColor", "#swatch-00f200");
        assertThat(color()).isEqualTo("#00f200");
    }

    @Test
    void presetsAreFilesInAChosenFolderAndComeBackInAnotherEffect() throws IOException {
        Files.write(folder.resolve("art.png"), Imports.png(1, 1, 0xFFFF0000));
        open(
                "{'name':'mine','renderer':{'texture':'art.png'},'sizeOverLifetime':{'size':{'curve':[{'time':0,'value':3},{'time':1,'value':7}]}},"
                        + "'colorOverLifetime':{'color':{'gradient':{'colors':[{'time':0,'color':'#123456'}]}}}}");
        ModuleSet saved = modules();
        chosen = Optional.of(folder.resolve("team"));
        menu("File", "Preset library folder…");
        for (String setting : List.of("#sizeOverLifetime-size", "#colorOverLifetime-color")) {
            click(setting, "#presets", "Save as a preset…");
            enter("#preset-name", "../House style");
        }
        rightClick("#emitter-0");
        click("Save as a preset…", "Save");
        assertThat(Stream.of(
                                "curves/House style.json",
                                "gradients/House style.json",
                                "emitters/mine.json",
                                "emitters/art.png")
                        .map(folder.resolve("team")::resolve))
                .allMatch(Files::isRegularFile);

        Files.writeString(folder.resolve("team/curves/merged.json"), "<<<<<<< HEAD");
        onFx(() -> window.workspace.add(Effect.of(""), Optional.empty()));
        click("#add-emitter", "Smoke", "#sizeOverLifetime-size", "#presets", "House style");
        assertThat(text("#notice")).contains("merged.json", "line 1");
        click("#colorOverLifetime-color", "#presets", "House style");
        assertThat(List.of(value(SizeOverLifetime.SIZE), value(ColorOverLifetime.COLOR)))
                .containsExactly(saved.get(SizeOverLifetime.SIZE), saved.get(ColorOverLifetime.COLOR));
        click("#add-emitter", "From the library", "mine");
        assertThat(value(Renderer.TEXTURE)).endsWith("team/emitters/art.png");
        assertThat(frame().problems()).isEmpty();
    }

    @Test
    void theTexturePickerShowsTheProjectsImagesAndANameSetsUpASheet() throws IOException {
        Files.write(Files.createDirectory(folder.resolve("art")).resolve("smoke-4x1.png"), Imports.png(8, 2, -1));
        Files.write(folder.resolve("icon-16x16.png"), Imports.png(16, 16, -1));
        open(Samples.SQUARE);
        click("#renderer-texture", "smoke-4x1.png");
        assertThat(List.of(value(Renderer.TEXTURE), value(TextureSheet.TILES_X), value(TextureSheet.TILES_Y)))
                .isEqualTo(List.of("art/smoke-4x1.png", 4, 1));
        click("#renderer-texture", "icon-16x16.png");
        assertThat(value(TextureSheet.TILES_X)).isOne();
    }
}
