package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.math.Vec3;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Samples;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CommandsDuringDragsTest extends WindowTest {
    private static final String LOOKS = """
            'sizeOverLifetime':{'size':{'curve':[{'time':0,'value':0},{'time':0.5,'value':1,'in':0,'out':0},{'time':1,'value':0}]}},
            'colorOverLifetime':{'color':{'gradient':{'alphas':[{'time':0,'alpha':0.5},{'time':1,'alpha':0}]}}}""";

    enum Drag {
        HANDLE,
        TRACK,
        LABEL,
        KEY,
        TANGENT,
        STOP,
        SLIDER,
        PICKER,
        ROW
    }

    private void openThree() {
        open(Stream.of("a", "b", "c")
                .map(name -> Samples.with(Samples.RISER.replace("riser", name), LOOKS))
                .toArray(String[]::new));
    }

    private Point2D handle(Drag drag) {
        switch (drag) {
            case KEY, TANGENT -> click("#sizeOverLifetime-size");
            case STOP, SLIDER -> click("#colorOverLifetime-color");
            case PICKER -> click("#main-startColor");
            default -> frame();
        }
        return switch (drag) {
            case HANDLE -> onScreen(Vec3.ZERO);
            case TRACK -> onTimeline(0.5, 0);
            case LABEL -> at("#label-main-duration");
            case KEY -> CurveEditorTest.on(0.5, 1);
            case TANGENT -> {
                click(CurveEditorTest.on(0.5, 1));
                yield CurveEditorTest.on(0.5, 1).add(38, 0);
            }
            case STOP -> at("#gradient-bar", 0.5, 0.92);
            case SLIDER -> {
                click(at("#gradient-bar", 0, 0.08).add(18, 0));
                yield at("#stop-alpha-slider");
            }
            case PICKER -> at("#color-square");
            case ROW -> at("#name-0");
        };
    }

    /** The row's drag passes over the other rows, and every other drag has changed the effect. */
    private Point2D begin(Drag drag) {
        Point2D handle = handle(drag), held = handle.add(20, 20);
        hold(handle, held, MouseButton.PRIMARY);
        assertThat(fx(() -> document().isDirty())).isEqualTo(drag != Drag.ROW);
        return held;
    }

    private void assertTheRestOfTheDragDoesNothing(Point2D held) {
        Effect after = effect();
        moveTo(held.add(15, 12));
        release(MouseButton.PRIMARY);
        assertThat(effect()).isEqualTo(after);
    }

    @ParameterizedTest
    @EnumSource(Drag.class)
    void aShortcutEndsEveryKindOfDrag(Drag drag) {
        openThree();
        Point2D held = begin(drag);
        shortcut(KeyCode.D);

        assertThat(names()).containsExactly("a", "a 2", "b", "c");
        assertTheRestOfTheDragDoesNothing(held);
    }

    @ParameterizedTest
    @EnumSource(Drag.class)
    void escCancelsEveryKindOfDrag(Drag drag) {
        openThree();
        Point2D held = begin(drag);
        keys(KeyCode.ESCAPE);

        assertThat(fx(() -> document().isDirty())).isFalse();
        assertTheRestOfTheDragDoesNothing(held);
    }

    @ParameterizedTest
    @EnumSource(names = {"HANDLE", "KEY"})
    void whatIsDeletedInMidDragStaysDeletedAndTheNextEmitterIsUntouched(Drag drag) {
        openThree();
        Emitter next = effect().emitters().get(1);
        Point2D held = begin(drag);
        keys(KeyCode.DELETE);

        assertTheRestOfTheDragDoesNothing(held);
        assertThat(effect().emitters()).contains(next).hasSize(drag == Drag.KEY ? 3 : 2);
    }

    @Test
    void anotherTabComingToTheFrontEndsTheDrag() {
        openThree();
        Document behind = fx(this::document);
        Point2D held = begin(Drag.HANDLE);
        Effect dragged = effect();
        onFx(() -> window.workspace.add(Effect.of(""), Optional.empty()));

        assertTheRestOfTheDragDoesNothing(held);
        assertThat(fx(behind::effect)).isEqualTo(dragged);
    }

    @Test
    void aRowsMenuClosesWhenAnUndoMovesItsEmitter() {
        openThree();
        drag(at("#name-2"), at("#emitter-0", 0.4, 0.1));
        rightClick("#name-0");
        find("Duplicate");
        undo();

        assertThat(shows(".menu-item")).isFalse();
    }
}
