package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.Samples;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

class KeyboardTest extends WindowTest {
    private MenuItem item(String text) {
        return ((MenuBar) stage.getScene().lookup(".menu-bar"))
                .getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .filter(item -> String.valueOf(item.getText()).startsWith(text))
                        .findFirst()
                        .orElseThrow();
    }

    /** What JavaFX does for an item of the system menu bar, when it is clicked and after its key has reached the window. */
    private void fireFromSystemMenu(String text) {
        onFx(() -> {
            MenuItem item = item(text);
            if (item instanceof CheckMenuItem check) {
                check.setSelected(!check.isSelected());
            }
            item.fire();
        });
    }

    /** A key with the character that a keyboard sends after it. */
    private void typeKeys(String letters) {
        letters.chars()
                .mapToObj(Character::toString)
                .forEach(letter -> onFx(() -> {
                    Node target = stage.getScene().getFocusOwner();
                    KeyCode code = KeyCode.getKeyCode(letter.toUpperCase(Locale.ROOT));
                    Event.fireEvent(
                            target, new KeyEvent(KeyEvent.KEY_PRESSED, "", letter, code, false, false, false, false));
                    Event.fireEvent(
                            target,
                            new KeyEvent(
                                    KeyEvent.KEY_TYPED, letter, "", KeyCode.UNDEFINED, false, false, false, false));
                }));
    }

    @Test
    void aShortcutThatTheSystemMenuBarRepeatsFiresOnce() {
        open(Samples.SQUARE);
        click("#name-0");
        for (int copies = 2; copies <= 4; copies++) {
            shortcut(KeyCode.D);
            fireFromSystemMenu("Duplicate");
            assertThat(names()).hasSize(copies);
        }
        undo();
        fireFromSystemMenu("Undo");
        assertThat(names()).hasSize(3);

        onFx(() -> {
            item("Undo").getParentMenu().show();
            item("Undo").getParentMenu().hide();
        });
        fireFromSystemMenu("Undo");
        assertThat(names()).as("a click in the menu after the key").hasSize(2);

        keys(KeyCode.G);
        fireFromSystemMenu("Grid");
        assertThat(fx(() -> List.of(window.workspace.options.grid.get(), ((CheckMenuItem) item("Grid")).isSelected())))
                .containsOnly(false);
    }

    @Test
    void theSystemMenuBarClosesOneTabAndLeavesAFieldsKeysAlone() {
        open(Samples.SQUARE);
        onFx(() -> window.workspace.add(Effect.of(""), Optional.empty()));
        shortcut(KeyCode.W);
        fireFromSystemMenu("Close");
        assertThat(names()).containsExactly("square");

        click("#search");
        shortcut(KeyCode.D);
        fireFromSystemMenu("Duplicate");
        click("#add-module");
        shortcut(KeyCode.D);
        fireFromSystemMenu("Duplicate");
        assertThat(names()).containsExactly("square");
    }

    @Test
    void typingInADropdownPicksAnOption() {
        open(Samples.with(Samples.SQUARE, "'shape':{}"));
        click("#shape-type");
        typeKeys("s");
        await(
                "it is a sphere",
                () -> document().effect().emitters().get(0).modules().toString().contains("SPHERE"));
        assertThat(fx(() -> document().visibility.isSolo(Item.emitter(0)))).isFalse();

        keys(KeyCode.ENTER);
        typeKeys("s");
        assertThat(fx(() -> document().visibility.isSolo(Item.emitter(0))))
                .as("once it is closed")
                .isTrue();
    }

    @Test
    void typingInAMenuOrAPopUpGoesToAnEntryAndTriggersNoShortcut() {
        open(Samples.SQUARE);
        click("#add-emitter");
        typeKeys("sp");
        keys(KeyCode.DELETE);
        keys(KeyCode.ENTER);
        assertThat(names()).containsExactly("square", "sparks");

        click("#renderer-texture");
        typeKeys("g");
        keys(KeyCode.SPACE);
        assertThat(value(Renderer.TEXTURE)).isEqualTo("builtin:glow");
        assertThat(fx(() -> List.of(
                        document().visibility.isSolo(Item.emitter(0)),
                        !window.workspace.options.grid.get(),
                        document().playback.isPlaying())))
                .containsOnly(false);
    }

    @Test
    void onlyTheEmitterOnWhichALinksListClosesBecomesASubEmitter() {
        open(Samples.linked(Samples.RISER, "death", ""), Samples.STREAM, Samples.STREAM.replace("stream", "wake"));
        Emitter passed = effect().emitters().get(1);
        click("#subEmitters-list-0-emitter");
        typeKeys("sw");
        keys(KeyCode.ENTER);
        await(
                "it is linked",
                () -> document().effect().emitters().get(0).children().contains("wake"));

        assertThat(effect().emitters().get(1)).isEqualTo(passed);
        click("#name-2");
        assertThat(text("#emission-bursts-0-cycles")).isEqualTo("50");
        assertThat(List.of("#emission-rateOverTime", "#main-looping", "#emission-bursts-0-once"))
                .noneMatch(UiRobot::shows);
    }

    @Test
    void oneEscClosesTheColourPicker() {
        open(Samples.SQUARE);
        click("#main-startColor");
        find("#color-hex");
        keys(KeyCode.ESCAPE);

        assertThat(shows("#color-hex")).isFalse();
    }
}
