package dev.emberline.tools.ui.kit;

import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Arithmetic;
import dev.emberline.tools.editor.Nudge;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Fields for numbers, text and choices, bound to slots. */
public final class Fields {
    private Fields() {}

    /** A number that takes sums, and arrow keys, and can be scrubbed from a label. */
    public static BoundNode number(String id, String name, Slot<Double> slot, Nudge nudge) {
        Function<String, Optional<String>> problem = text -> {
            OptionalDouble value = Arithmetic.evaluate(text);
            if (value.isEmpty() || (nudge.whole() && value.getAsDouble() != Math.rint(value.getAsDouble()))) {
                return Optional.of(
                        nudge.whole() ? "Must be a whole number" : "Must be a number or a sum, such as 1.5 or 360/8");
            }
            return nudge.limits().problem(value.getAsDouble()).map(cause -> "M" + cause.substring(1));
        };
        EntryField field = new EntryField(
                () -> Palette.text(slot.get()),
                problem,
                text -> slot.set(Arithmetic.evaluate(text).orElseThrow()));
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                double steps = Nudge.ARROW_KEY * (event.isShiftDown() ? Nudge.FINE : 1);
                field.finish(true);
                slot.set(nudge.apply(slot.get(), event.getCode() == KeyCode.UP ? steps : -steps));
                event.consume();
            }
        });
        BoundNode control = field.bind(id, name);
        return new BoundNode(control.node(), control.refresh(), Optional.of(() -> {
            double start = slot.get();
            return steps -> slot.set(nudge.apply(start, steps));
        }));
    }

    public static BoundNode number(String caption, String id, String name, Slot<Double> slot, Nudge nudge) {
        return captioned(caption, number(id, name, slot, nudge));
    }

    /** A number with a caption before it, which scrubs it. */
    public static BoundNode captioned(String caption, BoundNode number, String... captionClasses) {
        Label label = Nodes.rigid(Nodes.styled(Nodes.label(caption, "caption"), captionClasses));
        number.scrubFrom(label);
        return new BoundNode(
                Nodes.styled(Nodes.growing(new HBox(label, number.node())), "captioned"), number.refresh());
    }

    public static BoundNode text(String id, String name, Slot<String> slot) {
        return new EntryField(slot::get, text -> Optional.empty(), slot::set).bind(id, name);
    }

    public static BoundNode flag(String id, String name, Slot<Boolean> slot) {
        CheckBox box = Nodes.named(new CheckBox(), id);
        box.setAccessibleText(name);
        box.setOnAction(event -> slot.set(box.isSelected()));
        return new BoundNode(box, () -> box.setSelected(slot.get()));
    }

    /** A drop-down list. Its options may change with the document. */
    public static <T> BoundNode choice(
            String id, String name, Slot<T> slot, Supplier<List<T>> options, Function<T, String> label) {
        return choice(id, name, slot, options, label, true);
    }

    /**
     * A drop-down list.
     *
     * @param live whether each option that the keys pass over is set, and not only the one on which the list closes
     */
    public static <T> BoundNode choice(
            String id, String name, Slot<T> slot, Supplier<List<T>> options, Function<T, String> label, boolean live) {
        ComboBox<T> box = Nodes.growing(Nodes.named(new ComboBox<>(), id));
        box.setAccessibleText(name);
        box.setPrefWidth(40);
        box.setVisibleRowCount(14);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T option) {
                return option == null ? "" : label.apply(option);
            }

            @Override
            public T fromString(String text) {
                return box.getValue();
            }
        });
        boolean[] refreshing = {false};
        Runnable commit = () -> {
            T chosen = box.getValue();
            if (!refreshing[0] && chosen != null && (live || !box.isShowing()) && !chosen.equals(slot.get())) {
                // The edit may refresh this very box, which must not happen while it is still selecting.
                Platform.runLater(() -> slot.set(chosen));
            }
        };
        box.valueProperty().addListener((property, old, chosen) -> commit.run());
        box.showingProperty().addListener((property, was, showing) -> {
            // It also closes when its emitter goes, and then there is nothing to set.
            Platform.runLater(() -> {
                if (!live && box.getScene() != null) {
                    commit.run();
                }
            });
        });
        return new BoundNode(box, () -> {
            refreshing[0] = true;
            if (!box.getItems().equals(options.get())) {
                box.getItems().setAll(options.get());
            }
            box.setValue(slot.get());
            refreshing[0] = false;
        });
    }
}
