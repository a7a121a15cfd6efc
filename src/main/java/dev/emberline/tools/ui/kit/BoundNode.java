package dev.emberline.tools.ui.kit;

import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Nudge;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * A node, and how to bring it up to date with the document.
 *
 * @param scrub starts a drag of the node's label: it returns what to do for a distance in {@link Nudge} steps
 */
public record BoundNode(Region node, Runnable refresh, Optional<Supplier<DoubleConsumer>> scrub) {
    public BoundNode(Region node, Runnable refresh) {
        this(node, refresh, Optional.empty());
    }

    /** A node that is up to date once its parts are. */
    public static BoundNode of(Region node, List<BoundNode> parts) {
        return new BoundNode(node, () -> parts.forEach(part -> part.refresh().run()));
    }

    /** Adds parts to a pane, and refreshes them with it. */
    public static BoundNode in(Pane pane, List<BoundNode> parts) {
        parts.forEach(part -> pane.getChildren().add(part.node()));
        return of(pane, parts);
    }

    /** A node that is built anew whenever a key changes, such as a list's length, and otherwise only refreshed. */
    public static BoundNode rebuilt(Supplier<Object> key, Supplier<BoundNode> build) {
        StackPane holder = Nodes.growing(new StackPane());
        holder.setAlignment(Pos.TOP_LEFT);
        VBox.setVgrow(holder, Priority.NEVER);
        Slot<Object> builtFor = Slot.holding(new Object());
        Slot<BoundNode> content = Slot.holding(new BoundNode(holder, () -> {}));
        Runnable refresh = () -> {
            if (!key.get().equals(builtFor.get())) {
                builtFor.set(key.get());
                content.set(build.get());
                holder.getChildren().setAll(content.get().node());
            }
            content.get().refresh().run();
        };
        return new BoundNode(
                holder,
                refresh,
                Optional.of(() -> content.get().scrub().map(Supplier::get).orElse(steps -> {})));
    }

    /** Lets a horizontal drag on a label change the value. Shift makes it finer. */
    public void scrubFrom(Node label) {
        scrub.ifPresent(start -> {
            label.setCursor(Cursor.H_RESIZE);
            Nodes.onDrag(label, press -> {
                DoubleConsumer drag = start.get();
                Slot<Double> steps = Slot.holding(0.0);
                return Nodes.bySteps(press, (event, step) -> {
                    steps.update(sum -> sum + step.getX() * (event.isShiftDown() ? Nudge.FINE : 1));
                    if (event.isPrimaryButtonDown()) {
                        drag.accept(steps.get());
                    }
                });
            });
        });
    }
}
