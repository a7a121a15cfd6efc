package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.modules.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryTest {
    private final Document document = Samples.document(Samples.SQUARE);
    private final Setting<Double> duration = Samples.setting(document, 0, Main.DURATION);

    private void dragThrough(double... values) {
        document.beginGesture();
        Arrays.stream(values).forEach(value -> document.continueGesture(() -> duration.set(value)));
    }

    @Test
    void aDragIsOneNamedStep() {
        dragThrough(3, 4, 5);
        document.endGesture();
        assertThat(document.history().undoStep()).contains("Change Main › Duration");
        document.undo();
        assertThat(duration.get()).isEqualTo(2);
        assertThat(document.isDirty()).isFalse();
    }

    @Test
    void aDragThatEndsWhereItBeganIsNoStep() {
        dragThrough(3, 2);
        document.endGesture();
        assertThat(document.history().undoStep()).isEmpty();
    }

    @Test
    void aCancelledDragKeepsWhatCouldBeRedone() {
        duration.set(9.0);
        document.undo();
        dragThrough(3, 4);
        document.cancelGesture();
        document.continueGesture(() -> duration.set(5.0));
        document.endGesture();
        assertThat(duration.get()).isEqualTo(2);
        document.redo();
        assertThat(duration.get()).isEqualTo(9);
    }

    @Test
    void anEditAfterUndoDropsWhatCouldBeRedone() {
        duration.set(9.0);
        document.undo();
        duration.set(3.0);
        assertThat(document.history().redoStep()).isEmpty();
    }

    @Test
    void aRefusedEditIsExplainedAndIsNoStep() {
        List<String> noticeListener = new ArrayList<>();
        document.onNotice(noticeListener::add);
        duration.set(-1.0);
        assertThat(noticeListener).singleElement().asString().contains("Duration", "above 0");
        assertThat(document.history().undoStep()).isEmpty();
    }

    @Test
    void savingElsewhereKeepsTheTexturesOfEveryVersion(@TempDir Path folder) throws IOException {
        document.saveAs(folder.resolve("a.json"));
        TextureEdits.choose(document, 0, "old.png");
        TextureEdits.choose(document, 0, "new.png");
        document.saveAs(Files.createDirectory(folder.resolve("deeper")).resolve("a.json"));
        assertThat(TexturePaths.all(document.effect())).containsExactly("../new.png");
        document.undo();
        assertThat(TexturePaths.all(document.effect())).containsExactly("../old.png");
    }
}
