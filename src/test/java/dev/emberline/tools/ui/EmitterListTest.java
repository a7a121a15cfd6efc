package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Emitter;
import dev.emberline.tools.editor.Samples;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class EmitterListTest extends WindowTest {
    @Test
    void emittersAreDuplicatedRenamedReorderedAndDeleted() {
        open(Samples.SQUARE, Samples.RISER);
        click("#name-0");
        shortcut(KeyCode.D);
        assertThat(names()).containsExactly("square", "square 2", "riser");
        assertThat(effect().emitters())
                .extracting(emitter -> emitter.settings().get(Emitter.SEED))
                .doesNotHaveDuplicates();
        keys(KeyCode.F2);
        enter("#rename", "_twin_");
        assertThat(text("#name-1")).isEqualTo("_twin_");

        hold(at("#name-2"), at("#name-0"), MouseButton.PRIMARY);
        keys(KeyCode.ESCAPE);
        release(MouseButton.PRIMARY);
        assertThat(names()).containsExactly("square", "_twin_", "riser");
        drag(at("#name-2"), at("#emitter-0", 0.4, 0.1));
        assertThat(names()).containsExactly("riser", "square", "_twin_");
        keys(KeyCode.DOWN);
        keys(KeyCode.DELETE);
        assertThat(names()).containsExactly("riser", "_twin_");
    }

    @Test
    void aNameThatIsTakenIsRefusedWithAMessage() {
        open(Samples.SQUARE, Samples.RISER);
        doubleClick(at("#name-1"));
        enter("#rename", "square");
        assertThat(text("#notice")).contains("square");
        assertThat(names()).containsExactly("square", "riser");
    }

    @Test
    void hideAndSoloChangeThePictureButOnlyDisablingChangesTheFile() {
        open(Samples.SQUARE, Samples.RISER);
        enter("#time", "1.5");
        Supplier<List<String>> picture = () -> List.of(pixel(0, 0), pixel(0, 1.5));
        click("#hide-0");
        assertThat(picture.get()).containsExactly("#14161c", "#ffffff");
        click("#solo-0");
        assertThat(picture.get()).containsExactly("#ff0000", "#14161c");
        assertThat(fx(() -> document().isDirty())).isFalse();
        click("#enabled-0");
        assertThat(picture.get()).containsOnly("#14161c");
        assertThat(effect().emitters().get(0).enabled()).isFalse();
    }

    @Test
    void aSubEmitterNestsComesWithABurstAndIsCopiedWithItsParent() {
        open(Samples.RISER, Samples.SQUARE);
        menu("Effect", "Add sub-emitter");
        click("New emitter");
        assertThat(at("#name-2").getY())
                .isStrictlyBetween(at("#name-0").getY(), at("#name-1").getY());
        assertThat(at("#name-2", 0, 0).getX()).isGreaterThan(at("#name-0", 0, 0).getX());
        enter("#time", "4.1");
        assertThat(frame().emitters().get(2).count()).isEqualTo(6);

        click("#name-0");
        shortcut(KeyCode.C);
        chosen = Optional.of(write("other.json", Samples.json("", Samples.RISER)));
        shortcut(KeyCode.O);
        shortcut(KeyCode.V);
        assertThat(names()).containsExactly("riser", "riser 2", "child");
        assertThat(effect().graph().parentsOf(2)).containsExactly(1);
    }
}
