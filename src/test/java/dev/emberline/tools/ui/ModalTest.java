package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.Samples;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModalTest extends WindowTest {
    @EnabledOnOs(OS.LINUX)
    @ParameterizedTest
    @ValueSource(strings = {"New", "Export sprite sheet", "Close"})
    void aDialogBlocksTheWindowWithoutTheModalityThatShrinksIt(String item) {
        open(Samples.SQUARE);
        onFx(() -> EmitterEdits.reroll(document()));
        Node row = find("#name-0");
        Runnable delete = () -> Event.fireEvent(
                row, new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DELETE, false, false, false, false));
        menu("File", item);
        Stage dialog =
                fx(() -> (Stage) Window.getWindows().get(Window.getWindows().size() - 1));
        assertThat(dialog.getOwner()).isEqualTo(stage);
        assertThat(dialog.getModality()).isEqualTo(Modality.NONE);

        onFx(delete);
        assertThat(names()).hasSize(1);
        onFx(dialog::hide);
        onFx(delete);
        assertThat(names()).isEmpty();
    }
}
