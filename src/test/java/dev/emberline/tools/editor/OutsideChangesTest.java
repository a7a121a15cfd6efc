package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.core.model.Effect;
import dev.emberline.tools.file.EffectReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutsideChangesTest {
    private Path file;
    private Document document;
    private OutsideChanges changes;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        file = Files.writeString(folder.resolve("a.json"), Samples.json("'seed':1,", Samples.STREAM));
        document = Document.open(file).document();
        changes = new OutsideChanges(document);
    }

    /** The file keeps its size and its time, as it can in a quick checkout. */
    private void changeOutside() throws IOException {
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, Samples.json("'seed':2,", Samples.STREAM)), time);
    }

    private void changeInside() {
        document.edit("Seed", effect -> effect.with(Effect.SEED, 3));
    }

    private int seed() {
        return document.effect().settings().get(Effect.SEED);
    }

    private Optional<OutsideChanges.Kind> conflict() {
        return changes.check().map(OutsideChanges.Conflict::kind);
    }

    @Test
    void aCleanDocumentReloadsAndStaysClean() throws IOException {
        changeOutside();
        assertThat(conflict()).isEmpty();
        assertThat(List.of(seed(), document.isDirty())).containsExactly(2, false);
        document.undo();
        assertThat(List.of(seed(), document.isDirty())).containsExactly(1, true);
    }

    @Test
    void theEditorsOwnSaveIsNoOutsideChange() throws IOException {
        changeInside();
        document.saveAs(file);
        document.undo();
        assertThat(conflict()).isEmpty();
        assertThat(seed()).isEqualTo(1);
    }

    @Test
    void aChangedDocumentAsksAndAReloadCanBeUndone() throws IOException {
        changeInside();
        changeOutside();
        assertThat(conflict()).contains(OutsideChanges.Kind.BOTH_CHANGED);
        assertThat(seed()).isEqualTo(3);
        assertThat(changes.reload()).isEmpty();
        assertThat(List.of(seed(), document.isDirty())).containsExactly(2, false);
        document.undo();
        assertThat(seed()).isEqualTo(3);
    }

    @Test
    void savingRefusesToReplaceAChangeThatNobodyHasNoticed() throws IOException {
        changeInside();
        changeOutside();
        assertThatThrownBy(() -> document.saveAs(file)).isInstanceOf(Document.ChangedOnDiskException.class);
        assertThat(file).content().contains("\"seed\":2");
        assertThat(document.isDirty()).isTrue();
    }

    @Test
    void keepingAllowsReplacingOnlyTheVersionThatWasAskedAbout() throws IOException {
        changeInside();
        changeOutside();
        changes.check();
        Files.writeString(file, Samples.json("'seed':4,"));
        changes.keep();
        assertThatThrownBy(() -> document.saveAs(file)).isInstanceOf(Document.ChangedOnDiskException.class);
        changes.check();
        changes.keep();
        document.saveAs(file);
        assertThat(EffectReader.read(file).effect()).isEqualTo(document.effect());
    }

    @Test
    void aFileInTheMiddleOfAMergeIsLeftAloneUntilItIsValid() throws IOException {
        Files.writeString(file, "{\n<<<<<<< HEAD\n");
        assertThat(changes.check().orElseThrow().message()).contains("a.json", "line 2", "merge");
        assertThat(seed()).isEqualTo(1);
        changeOutside();
        assertThat(conflict()).isEmpty();
        assertThat(seed()).isEqualTo(2);
    }

    @Test
    void aDocumentIsUnsavedForAsLongAsItsFileIsGone() throws IOException {
        Path away = Files.move(file, file.resolveSibling("away"));
        assertThat(conflict()).contains(OutsideChanges.Kind.MISSING);
        assertThat(document.isDirty()).isTrue();
        Files.move(away, file);
        assertThat(conflict()).isEmpty();
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void aDocumentIsUnsavedForAsLongAsItsFileIsDamaged() throws IOException {
        byte[] good = Files.readAllBytes(file);
        Files.writeString(file, "");
        assertThat(changes.check().orElseThrow().message()).endsWith("cannot be reloaded: it is empty");
        assertThat(document.isDirty()).isTrue();
        Files.write(file, good);
        assertThat(conflict()).isEmpty();
        assertThat(document.isDirty()).isFalse();
    }
}
