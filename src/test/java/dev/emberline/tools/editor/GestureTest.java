package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.modules.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GestureTest {
    private final Document document = Samples.document(Samples.SQUARE, Samples.RISER);

    static Stream<Named<Consumer<Document>>> commands() {
        return Stream.of(
                Named.of("delete", document -> TreeEdits.remove(document, List.of(Item.emitter(0)))),
                Named.of("duplicate", document -> TreeEdits.duplicate(document, List.of(Item.emitter(0)))),
                Named.of("reorder", document -> TreeEdits.shift(document, List.of(Item.emitter(0)), 1)),
                Named.of("rename", document -> TreeEdits.rename(document, Item.emitter(0), "other")),
                Named.of("select", document -> document.select(1)),
                Named.of("reroll", EmitterEdits::reroll),
                Named.of(
                        "the same edit",
                        document -> Samples.setting(document, 0, Main.DURATION).set(7.0)),
                Named.of("undo", Document::undo),
                Named.of("redo", Document::redo));
    }

    private void dragTo(double duration) {
        document.continueGesture(
                () -> Samples.setting(document, 0, Main.DURATION).set(duration));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandDuringADragActsAsIfTheMouseHadBeenReleased(Consumer<Document> command) {
        Document released = Samples.document(Samples.SQUARE, Samples.RISER);
        Samples.setting(released, 0, Main.DURATION).set(4.0);
        command.accept(released);

        document.beginGesture();
        dragTo(3);
        dragTo(4);
        command.accept(document);
        dragTo(5);
        document.endGesture();

        for (int step = 0; step < 3; step++) {
            assertThat(document.effect()).as("after %d undos", step).isEqualTo(released.effect());
            document.undo();
            released.undo();
        }
    }

    @Test
    void deletingTheOnlyEmitterEndsItsDrag() {
        TreeEdits.remove(document, List.of(Item.emitter(1)));
        document.beginGesture();
        dragTo(3);
        TreeEdits.remove(document, List.of(Item.emitter(0)));
        dragTo(4);

        assertThat(document.effect().emitters()).isEmpty();
    }

    @Test
    void aDragFindsItsEmitterByName() {
        TreeEdits.shift(document, List.of(Item.emitter(0)), 1);
        EmitterEdits.change(document, "square", "Drag", modules -> modules.with(Main.DURATION, 9.0));
        EmitterEdits.change(document, "gone", "Drag", modules -> modules.with(Main.DURATION, 8.0));

        assertThat(document.effect().emitters())
                .extracting(emitter -> emitter.modules().get(Main.DURATION))
                .containsExactly(1.0, 9.0);
    }

    @Test
    void aReloadEndsADragThatHasChangedNothingYet(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.json");
        document.saveAs(file);
        document.beginGesture();
        Files.writeString(file, Samples.json("", Samples.RISER));

        assertThat(new OutsideChanges(document).check()).isEmpty();
        dragTo(4);
        assertThat(document.effect()).isEqualTo(Samples.effect(Samples.RISER));
    }

    @Test
    void savingEndsADrag(@TempDir Path folder) throws IOException {
        document.beginGesture();
        dragTo(3);
        document.saveAs(folder.resolve("a.json"));
        dragTo(4);

        assertThat(document.isDirty()).isFalse();
    }
}
