package dev.emberline.tools.ui.curves;

import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.ValueForms;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Shows the editor for whichever curve or gradient has the focus, and lets go of one that no longer exists. */
public final class CurveDock {
    /** Keys that act on the emitter elsewhere, and the editors' buttons that they press while the focus is here. */
    private static final Map<KeyCombination, String> BUTTONS = Map.of(
            KeyCombination.valueOf("Shortcut+C"), "#dock-copy",
            KeyCombination.valueOf("Shortcut+V"), "#dock-paste",
            KeyCombination.valueOf("Delete"), "#dock-remove",
            KeyCombination.valueOf("Backspace"), "#dock-remove");

    private CurveDock() {}

    public static Region of(PanelContext context) {
        BoundNode content = BoundNode.rebuilt(
                () -> context.focus().get(),
                () -> context.focus()
                        .get()
                        .map(focus -> focus instanceof PanelContext.Curves curves
                                ? new CurveEditor(context, curves).bind()
                                : new GradientEditor(context, (PanelContext.Gradients) focus).bind())
                        .orElseGet(() -> new BoundNode(
                                new StackPane(Nodes.label(
                                        "Click a curve or a gradient in the inspector to edit it here. The ▾ beside a value turns it into one.",
                                        "muted")),
                                () -> {})));
        Runnable refresh = () -> {
            if (context.focus()
                    .get()
                    .filter(focus -> !stillExists(context.document(), focus))
                    .isPresent()) {
                context.focus().set(Optional.empty());
            }
            content.refresh().run();
        };
        context.document().changed.listen(refresh);
        context.focus().addListener((property, old, focus) -> content.refresh().run());
        VBox.setVgrow(content.node(), Priority.ALWAYS);
        content.node()
                .setOnKeyPressed(event -> BUTTONS.forEach((keys, id) -> {
                    if (keys.match(event)
                            && !(event.getTarget() instanceof TextInputControl)
                            && content.node().lookup(id) instanceof Button button) {
                        button.fire();
                        event.consume();
                    }
                }));
        return content.node();
    }

    /** A menu item for each button of the editor that a dock is showing. */
    public static List<MenuItem> menuItems(Region dock) {
        return buttons(dock)
                .map(button -> Nodes.item(button.getAccessibleText(), !button.isDisabled(), button::fire))
                .toList();
    }

    private static Stream<ButtonBase> buttons(Node node) {
        if (node instanceof ButtonBase button) {
            return button.isVisible() ? Stream.of(button) : Stream.empty();
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(CurveDock::buttons)
                : Stream.empty();
    }

    private static boolean stillExists(Document document, PanelContext.Focus focus) {
        return focus.setting().emitter() == document.selection()
                && focus.setting().exists().getAsBoolean()
                && (focus instanceof PanelContext.Curves curves
                        ? curves.slot().get().isCurved()
                        : ValueForms.of(((PanelContext.Gradients) focus).slot().get())
                                .hasCurves());
    }
}
