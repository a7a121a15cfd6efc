package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.param.Lists;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Every version of an effect so far, and a pointer to the present one. The edits of one gesture are one step. */
public final class History {
    private record Version(String step, Effect effect) {}

    private enum Gesture {
        NONE,
        OPEN,
        EDITING
    }

    private List<Version> versions;
    private int present;
    private Gesture gesture = Gesture.NONE;

    /** The versions before the gesture's step, with whatever could be redone then. */
    private List<Version> beforeGesture = List.of();

    History(Effect first) {
        versions = List.of(new Version("", first));
    }

    Effect effect() {
        return versions.get(present).effect();
    }

    void record(String step, Effect effect) {
        if (gesture == Gesture.EDITING && versions.get(present).step().equals(step)) {
            dropGestureStep();
        }
        if (!effect.equals(effect())) {
            beforeGesture = versions;
            versions = Lists.appended(versions.subList(0, ++present), new Version(step, effect));
            gesture = gesture == Gesture.NONE ? gesture : Gesture.EDITING;
        }
    }

    private void dropGestureStep() {
        versions = beforeGesture;
        present--;
        gesture = Gesture.OPEN;
    }

    /** Changes every version alike, as when the file moves and its texture paths must follow. */
    void rewrite(UnaryOperator<Effect> change) {
        UnaryOperator<List<Version>> each = old -> old.stream()
                .map(version -> new Version(version.step(), change.apply(version.effect())))
                .toList();
        versions = each.apply(versions);
        beforeGesture = gesture == Gesture.EDITING ? each.apply(beforeGesture) : List.of();
    }

    void setGesture(boolean open) {
        gesture = open ? Gesture.OPEN : Gesture.NONE;
    }

    boolean inGesture() {
        return gesture != Gesture.NONE;
    }

    /** Takes back the step that the gesture has made, if any. */
    void revertGesture() {
        if (gesture == Gesture.EDITING) {
            dropGestureStep();
        }
    }

    /** The name of the step that undo would take back. */
    public Optional<String> undoStep() {
        return present > 0 ? Optional.of(versions.get(present).step()) : Optional.empty();
    }

    public Optional<String> redoStep() {
        return present + 1 < versions.size()
                ? Optional.of(versions.get(present + 1).step())
                : Optional.empty();
    }

    void move(int steps) {
        present = Math.max(0, Math.min(versions.size() - 1, present + steps));
    }
}
