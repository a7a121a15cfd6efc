package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.core.model.Effect;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Drag;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.Samples;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class InspectorTest extends WindowTest {
    @Test
    void aFieldTakesSumsCommasAndArrowKeys() {
        open(Samples.SQUARE);
        enter("#main-duration", "(1,5+0.5)*2");
        assertThat(value(Main.DURATION)).isEqualTo(4);
        click("#main-startSize");
        keys(KeyCode.UP);
        assertThat(value(Main.START_SIZE)).isEqualTo(Scalar.of(1.1));
        keys(KeyCode.SHIFT, KeyCode.DOWN);
        assertThat(text("#main-startSize")).isEqualTo("1.09");
    }

    @Test
    void aRefusedValueIsExplainedInItsRowAndChangesNothing() {
        open(Samples.SQUARE);
        enter("#main-duration", "-1");
        assertThat(text("#row-main-duration .problem")).contains("above 0");
        assertThat(marked("#main-duration", "invalid")).isTrue();
        keys(KeyCode.ESCAPE);
        assertThat(text("#main-duration")).isEqualTo("2");
        assertThat(shows("#row-main-duration .problem")).isFalse();
        assertThat(fx(() -> document().isDirty())).isFalse();
    }

    @Test
    void draggingALabelIsOneNamedStepThatEscCancels() {
        open(Samples.SQUARE);
        Point2D label = at("#label-main-duration");
        dragBy(label, 100, 0);
        assertThat(value(Main.DURATION)).isEqualTo(3);
        holding(KeyCode.SHIFT, () -> dragBy(label, 100, 0));
        assertThat(value(Main.DURATION)).isEqualTo(3.1);
        hold(label, label.add(60, 0), MouseButton.PRIMARY);
        keys(KeyCode.ESCAPE);
        moveTo(label.add(90, 0));
        release(MouseButton.PRIMARY);
        assertThat(value(Main.DURATION)).isEqualTo(3.1);

        menu("Edit", "Undo change Main › Duration");
        undo();
        assertThat(value(Main.DURATION)).isEqualTo(2);
        shortcut(KeyCode.Y);
        shortcut(KeyCode.SHIFT, KeyCode.Z);
        assertThat(value(Main.DURATION)).isEqualTo(3.1);
    }

    @Test
    void aChangedValueIsMarkedUntilItIsReset() {
        open(Samples.SQUARE);
        assertThat(marked("#label-main-startSpeed", "changed")).isTrue();
        click("#main-startSpeed-form", "Random between two");
        enter("#main-startSpeed-max", "3");
        assertThat(value(Main.START_SPEED)).isEqualTo(Scalar.between(0, 3));
        click("#main-startSpeed-form", "Reset to default");
        assertThat(value(Main.START_SPEED)).isEqualTo(Scalar.of(5));
        assertThat(marked("#label-main-startSpeed", "changed")).isFalse();
    }

    @Test
    void searchShowsOnlyMatchingRowsEvenOfShutPanels() {
        open(Samples.SQUARE);
        click("#title-main");
        assertThat(shows("#row-main-gravityModifier")).isFalse();
        type("#search", "grav");
        assertThat(fx(() -> visible(".param").map(Node::getId).toList())).containsExactly("row-main-gravityModifier");
    }

    @Test
    void addModuleIsSearchableAndMarksWhatBreaksProceduralMode() {
        open(Samples.SQUARE);
        assertThat(shows("#row-noise")).isFalse();
        click("#add-module");
        assertThat(shows("#add-noise .warning-icon")).isTrue();
        assertThat(shows("#add-wobble .warning-icon")).isFalse();
        enter("#module-search", "noi");
        assertThat(shows("#warning-noise")).isTrue();
        click("#noise-enabled");
        assertThat(shows("#warning")).isFalse();
        click("#menu-noise", "Remove module");
        assertThat(effect()).isEqualTo(Samples.effect(Samples.SQUARE));
    }

    @Test
    void aBurstIsOneRowOfATable() {
        open(Samples.SQUARE);
        Node once = find("#emission-bursts-0-once"), time = find("#emission-bursts-0-time");
        assertThat(fx(() -> once.localToScene(once.getLayoutBounds()).getCenterY()
                        - time.localToScene(time.getLayoutBounds()).getCenterY()))
                .isCloseTo(0, within(2.0));
        click("#emission-bursts-0-once");
        assertThat(value(Emission.BURSTS).get(0).get(Burst.ONCE)).isTrue();
    }

    @Test
    void theListOfModulesShowsSeveralAtOnce() {
        open(Samples.SQUARE);
        click("#add-module");
        Node list = fx(find("#add-noise")::getParent);
        assertThat(fx(() -> list.lookupAll(".button").stream()
                        .map(entry -> entry.getLayoutBounds().getHeight())
                        .toList()))
                .hasSizeGreaterThan(20)
                .allSatisfy(height -> assertThat(height).isBetween(30.0, 70.0));
    }

    @Test
    void everyModuleCanBeAddedShownAndPlayed() {
        open(Samples.STREAM);
        onFx(() -> Modules.ALL.stream()
                .filter(type -> !Modules.REQUIRED.contains(type))
                .forEach(type -> EmitterEdits.addModule(document(), 0, type)));
        click("#title-transform");
        assertThat(Modules.ALL).allMatch(type -> shows("#row-" + type.key()));
        assertThat(frame().problems()).isEmpty();
        assertThat(fx(() -> visible("*")
                        .filter(node -> node instanceof ButtonBase
                                || node instanceof TextField
                                || node instanceof ComboBox
                                || node instanceof Slider)
                        .filter(node -> !isAccessible(node))
                        .map(Node::toString)
                        .toList()))
                .as("controls without a name, or out of Tab's reach")
                .isEmpty();
    }

    private static boolean isAccessible(Node node) {
        boolean named = node.getAccessibleText() != null
                || (node instanceof Labeled labeled && !labeled.getText().isEmpty());
        return named && (node.isFocusTraversable() || node.getStyleClass().contains("menu-button"));
    }

    @Test
    void hoveringOverALabelGivesItsRangeAndDefault() {
        open(Samples.SQUARE);
        moveTo(at("#label-main-duration"));
        assertThat(text(Main.DURATION.help())).contains("Range: above 0 s", "Default: 5");
    }

    @Test
    void aModuleIsCopiedToAnotherEmitter() {
        open(Samples.with(Samples.SQUARE, "'drag':{'coefficient':7}"), Samples.RISER);
        click("#menu-drag", "Copy module", "#name-1", "#menu-main", "Paste Drag");
        assertThat(value(Drag.COEFFICIENT)).isEqualTo(Scalar.of(7));
    }

    @Test
    void theBurstTableAddsEditsAndRemoves() {
        open(Samples.SQUARE);
        click("#emission-bursts-add");
        enter("#emission-bursts-1-count", "4");
        assertThat(frame().count()).isEqualTo(5);
        click("#emission-bursts-0-remove");
        assertThat(frame().count()).isEqualTo(4);
    }

    @Test
    void typingInAFieldTriggersNoShortcut() {
        open(Samples.SQUARE);
        Effect before = effect();
        for (String field : List.of("#search", "#add-module")) {
            click(field);
            Stream.of(KeyCode.SPACE, KeyCode.R, KeyCode.DIGIT3, KeyCode.PERIOD, KeyCode.HOME, KeyCode.DELETE)
                    .forEach(this::keys);
            shortcut(KeyCode.D);
            assertThat(effect()).as(field).isSameAs(before);
            assertThat(isPlaying()).isFalse();
            assertThat(time()).isEqualTo(0.5);
        }
    }

    @Test
    void tabCommitsAndMovesToTheNextControl() {
        open(Samples.SQUARE);
        type("#main-duration", "4");
        keys(KeyCode.TAB);
        keys(KeyCode.SPACE);
        assertThat(value(Main.DURATION)).isEqualTo(4);
        assertThat(value(Main.LOOPING)).isFalse();
        assertThat(isPlaying()).isFalse();
        keys(KeyCode.F1);
        find(".shortcuts");
        assertThat(fx(() -> visible(".shortcuts .label")
                        .map(label -> ((Label) label).getText())
                        .toList()))
                .contains("F2", "Rename");
    }

    @Test
    void noParametersLabelIsCutShort() throws IOException {
        openJson(Files.readString(Path.of("src/test/resources/dev/emberline/tools/cli/every-key.json")));
        for (int i = Document.EFFECT; i < names().size(); i++) {
            int emitter = i;
            onFx(() -> document().select(emitter));
            List<String> drawn = fx(() -> visible(".param-label > .text")
                    .map(text -> ((Text) text).getText())
                    .toList());
            assertThat(drawn).isNotEmpty().noneMatch(text -> text.endsWith("..."));
        }
    }
}
