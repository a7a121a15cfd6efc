package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.jvm.FileNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveTest {
    /** A draft as it was first released. It is never edited. */
    private static final Path VERSION_1 = Path.of("src/test/resources/dev/emberline/tools/editor/draft-1.json");

    @TempDir
    Path folder;

    private final List<String> troubles = new CopyOnWriteArrayList<>();

    private Autosave editor() {
        return new Autosave(folder, troubles::add);
    }

    private List<String> drafts() {
        return Stream.ofNullable(folder.resolve("drafts").toFile().list())
                .flatMap(Stream::of)
                .filter(name -> name.endsWith(".json"))
                .toList();
    }

    /** Changes a document in an editor, which then ends without closing it. */
    private void leave(Document document) {
        try (Autosave editor = editor()) {
            editor.track(document);
            EmitterEdits.reroll(document);
        }
    }

    private Document recovered() {
        try (Autosave editor = editor()) {
            List<Autosave.Recoverable> recoverables = editor.recoverables();
            assertThat(recoverables).hasSize(1);
            return recoverables.get(0).restore();
        }
    }

    private Document saved() throws IOException {
        return Document.open(Files.writeString(folder.resolve("a.json"), Samples.json("", Samples.STREAM)))
                .document();
    }

    @Test
    void aDraftOfTheFirstVersionReads() throws IOException {
        Draft draft = Draft.read(VERSION_1);
        assertThat(draft.file().map(FileNames::text).orElseThrow()).endsWith("/art/décor/rain.json");
        assertThat(draft.base()).isEqualTo(ContentHash.of("x".getBytes(StandardCharsets.UTF_8)));
        assertThat(draft.effect().settings().unknown()).containsOnlyKeys("studio");
        assertThat(TexturePaths.all(draft.effect())).containsExactly("textures/drop.png");
    }

    @Test
    void aDraftExistsOnlyWhileThereIsSomethingToLose() throws IOException {
        Document document = saved();
        try (Autosave editor = editor()) {
            editor.track(document);
            List<Integer> counts = new ArrayList<>();
            for (Runnable step : List.<Runnable>of(
                    () -> {},
                    () -> EmitterEdits.reroll(document),
                    document::undo,
                    document::redo,
                    () -> editor.forget(document))) {
                step.run();
                editor.flush();
                counts.add(drafts().size());
            }
            assertThat(counts).containsExactly(0, 1, 0, 1, 0);
        }
        assertThat(folder.resolve("drafts")).isEmptyDirectory();
    }

    @Test
    void anUntitledDocumentComesBackUnsavedHoweverOftenTheEditorEnds() {
        Document document = Samples.document(Samples.STREAM);
        leave(document);
        for (int run = 0; run < 2; run++) {
            Document back = recovered();
            assertThat(List.of(back.effect(), back.file(), back.isDirty()))
                    .containsExactly(document.effect(), Optional.empty(), true);
        }
    }

    @Test
    void undoLeadsFromTheRecoveredWorkBackToItsFile() throws IOException {
        Document document = saved();
        leave(document);
        Document back = recovered();
        assertThat(List.of(back.effect(), back.file(), back.isDirty()))
                .containsExactly(document.effect(), document.file(), true);
        back.undo();
        assertThat(back.isDirty()).isFalse();
    }

    @Test
    void recoveredWorkDoesNotReplaceAFileThatChangedMeanwhile() throws IOException {
        leave(saved());
        Path file = Files.writeString(folder.resolve("a.json"), Samples.json("", Samples.SQUARE));
        assertThatThrownBy(() -> recovered().saveAs(file)).isInstanceOf(Document.ChangedOnDiskException.class);
    }

    @Test
    void whatOneEditorHasClaimedNoOtherGets() {
        leave(Samples.document(Samples.STREAM));
        try (Autosave first = editor();
                Autosave second = editor()) {
            List<Autosave.Recoverable> recoverables = first.recoverables();
            assertThat(second.recoverables()).isEmpty();
            assertThat(recoverables).hasSize(1);
            recoverables.get(0).discard();
        }
        assertThat(drafts()).isEmpty();
    }

    @Test
    void aDraftThatCannotBeReadIsNamedOnceAndComesBackWhenItCanBe() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("drafts")).resolve("old.1.json"),
                Files.readString(VERSION_1).replace("{\"version\":1", "{\"version\":2"));
        for (int start = 0; start < 2; start++) {
            try (Autosave editor = editor()) {
                assertThat(editor.recoverables()).isEmpty();
            }
        }
        Path kept = folder.resolve("drafts/unreadable").toFile().listFiles()[0].toPath();
        assertThat(troubles).singleElement().asString().contains(kept.toString(), "version 2", "up to version 1");
        Files.writeString(kept, Files.readString(VERSION_1));
        assertThat(TexturePaths.all(recovered().effect())).containsExactly("textures/drop.png");
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedOnceAndTriedAgain() throws IOException {
        Path obstacle = Files.createFile(folder.resolve("drafts"));
        try (Autosave editor = editor()) {
            editor.track(Document.unsaved(Samples.effect(Samples.STREAM)));
            editor.flush();
            editor.flush();
            Files.delete(obstacle);
        }
        assertThat(troubles).singleElement().asString().startsWith("Autosave cannot write to " + obstacle);
        assertThat(drafts()).hasSize(1);
    }
}
