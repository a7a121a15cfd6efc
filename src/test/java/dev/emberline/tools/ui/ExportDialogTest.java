package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Param;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.export.Export;
import dev.emberline.tools.export.ExportNames;
import dev.emberline.tools.export.Progress;
import dev.emberline.tools.file.EffectReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.control.Labeled;
import org.junit.jupiter.api.Test;

class ExportDialogTest extends WindowTest {
    private Path openDialog(String... emitters) {
        Path file = open(emitters);
        menu("File", "Export sprite sheet");
        return file;
    }

    private void awaitText(String query, String start) {
        await(
                query + " says " + start,
                () -> visible(query).anyMatch(node -> ((Labeled) node).getText().startsWith(start)));
    }

    @Test
    void itPreviewsExportsWhatTheCommandWouldAndKeepsItsSettings() throws IOException {
        Path file = openDialog(Samples.RISER);
        enter("#export-width", "64");
        enter("#export-height", "64");
        enter("#export-fps", "4");
        awaitText("#export-summary", "16 frames of 64 × 64, 4 s, on a sheet of 256 × 256");
        awaitText("#export-frame", "2 / 16");
        awaitText("#export-frame", "3 / 16");

        chosen = Optional.of(folder.resolve("baked"));
        click("#export-start");
        awaitText("#export-message", "Exported");
        click("#export-cancel");
        menu("File", "Save");

        Effect saved = EffectReader.read(file).effect();
        assertThat(ExportSettings.of(saved))
                .isEqualTo(ExportSettings.SECTION
                        .defaults()
                        .with(ExportSettings.WIDTH, 64)
                        .with(ExportSettings.HEIGHT, 64)
                        .with(ExportSettings.FPS, 4.0));
        new Export(saved, file, ExportSettings.of(saved), Progress.UNWATCHED)
                .write(new ExportNames(folder.resolve("again.png")));
        assertThat(folder.resolve("baked.png")).hasSameBinaryContentAs(folder.resolve("again.png"));
    }

    @Test
    void everySettingHasARowAndLookingChangesNothing() {
        openDialog(Samples.RISER);
        Supplier<List<String>> rows = () -> ExportSettings.SECTION.params().stream()
                .map(Param::key)
                .filter(key -> shows("#row-export-" + key))
                .toList();
        Set<String> seen = new HashSet<>(rows.get());
        click("#export-atlas");
        assertThat(fx(() -> document().isDirty())).isTrue();
        click("#export-atlas");
        assertThat(fx(() -> document().isDirty())).isFalse();
        onFx(() -> document()
                .edit(
                        "The rows that were hidden apply",
                        effect -> effect.withStage(effect.stage()
                                .with(StageSettings.PIXELS_PER_UNIT, Optional.of(8.0))
                                .with(
                                        StageSettings.EXPORT,
                                        Optional.of(ExportSettings.SECTION
                                                .defaults()
                                                .with(ExportSettings.FORMAT, ExportSettings.Format.GIF)
                                                .with(ExportSettings.VIEW, Optional.of(StageSettings.View.ORBIT))
                                                .with(ExportSettings.BACKGROUND, ExportSettings.Background.COLOR))))));
        seen.addAll(rows.get());
        assertThat(ExportSettings.SECTION.params()).allMatch(param -> seen.contains(param.key()));
    }

    @Test
    void whatCannotBeExportedIsExplainedUntilItIsUndone() {
        openDialog(Samples.RISER);
        click("#export-loop");
        awaitText("#export-message", "It cannot loop: riser › Main › Looping is off");
        assertThat(marked("#export-start", "disabled")).isTrue();
        undo();
        awaitText("#export-summary", "120 frames");
        assertThat(marked("#export-start", "disabled")).isFalse();
        assertThat(shows("#export-message")).isFalse();
    }

    @Test
    void itAsksBeforeReplacingAFileThatWasNotNamedAndCancelLeavesItAlone() throws IOException {
        openJson(Samples.json("'stage':{'export':{'format':'frames','frames':100000}},", Samples.STREAM));
        Path out = Files.createDirectory(folder.resolve("out")),
                older = Files.writeString(out.resolve("f_00000.png"), "older");
        menu("File", "Export sprite sheet");
        chosen = Optional.of(out.resolve("f.png"));
        click("#export-start", "Replace");
        awaitText("#export-cancel", "Cancel");
        assertThat(shows("#export-progress")).isTrue();
        click("#export-cancel");
        awaitText("#export-message", "Cancelled");
        click("#export-cancel");
        assertThat(out.toFile().list()).containsExactly("f_00000.png");
        assertThat(older).hasContent("older");
    }

    @Test
    void aRefusedLoopLinksToItsSettingInTheInspector() {
        openDialog(Samples.RISER);
        click("#export-loop", "#export-link");
        await("the row is shown", () -> marked("#row-main-looping", "revealed"));
        assertThat(shows("#export-start")).isFalse();
    }

    @Test
    void itAsksAboutACompanionOfTheNamedFileButNotAboutItsOwnExport() throws IOException {
        openJson(Samples.json("'stage':{'export':{'frames':2,'atlas':true}},", Samples.RISER));
        Path atlas = Files.writeString(folder.resolve("s.atlas"), "another's");
        chosen = Optional.of(Files.writeString(folder.resolve("s.png"), "named"));
        menu("File", "Export sprite sheet");
        click("#export-start", "Keep");
        assertThat(atlas).hasContent("another's");
        click("#export-start", "Replace");
        awaitText("#export-message", "Exported");
        enter("#export-width", "8");
        click("#export-start");
        awaitText("#export-message", "Exported");
        assertThat(atlas).content().contains("0, 0, 8, 256");
    }

    @Test
    void aMissingTextureIsNamedAndNothingCanBeExported() {
        openDialog(Samples.RISER.replace("builtin:square", "gone.png"));
        awaitText("#export-message", "Texture \"gone.png\"");
        assertThat(marked("#export-start", "disabled")).isTrue();
    }

    @Test
    void aSecondExportForAGameProposesTheFileOfTheFirst() throws IOException {
        Path game = Files.createDirectories(folder.resolve("game")).resolve("boom.json");
        open(Samples.SQUARE);
        chosen = Optional.of(game);
        onFx(() -> window.workspace.saving().exportForGame());
        onFx(() -> window.workspace.saving().exportForGame());
        assertThat(proposed).isEqualTo(game).exists();
    }
}
