package dev.emberline.tools.ui.curves;

import dev.emberline.core.math.Nanos;
import dev.emberline.tools.editor.CurveTime;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Track;
import dev.emberline.tools.editor.ValueForms;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableDoubleValue;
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

    /** The tracks tell where an emitter lies on the timeline. */
    public static Region of(PanelContext context, IntFunction<Optional<Track>> tracks) {
        DoubleProperty playhead = new SimpleDoubleProperty(Double.NaN);
        ObjectProperty<Optional<PanelContext.Focus>> focus = context.focus();
        BoundNode content = BoundNode.rebuilt(focus::get, () -> editor(context, playhead));
        Runnable follow = () -> playhead.set(focus.get()
                .map(PanelContext.Focus::setting)
                .filter(setting -> setting.emitter() != Document.EFFECT)
                .flatMap(setting -> tracks.apply(setting.emitter())
                        .map(track -> CurveTime.at(
                                        setting,
                                        track,
                                        Nanos.seconds(
                                                context.document().playback.time()))
                                .orElse(Double.NaN)))
                .orElse(Double.NaN));
        context.document().playback.changed.listen(follow);
        context.document().changed.listen(() -> {
            if (focus.get()
                    .filter(shown -> !stillExists(context.document(), shown))
                    .isPresent()) {
                focus.set(Optional.empty());
            }
            content.refresh().run();
            follow.run();
        });
        focus.addListener((property, old, now) -> {
            content.refresh().run();
            follow.run();
        });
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

    private static BoundNode editor(PanelContext context, ObservableDoubleValue playhead) {
        PanelContext.Focus focus = context.focus().get().orElse(null);
        if (focus instanceof PanelContext.Curves curves) {
            return new CurveEditor(context, curves, playhead).bind();
        }
        if (focus instanceof PanelContext.Gradients gradients) {
            return new GradientEditor(context, gradients, playhead).bind();
        }
        String hint =
                "Click a curve or a gradient in the inspector to edit it here. The ▾ beside a value turns it into one.";
        return new BoundNode(new StackPane(Nodes.paragraph(hint, "muted", "empty")), () -> {});
    }

    /** A menu item for each button of the editor that a dock is showing. */
    public static List<MenuItem> menuItems(Region dock) {
        return Nodes.visible(dock, ButtonBase.class::isInstance)
                .map(ButtonBase.class::cast)
                .map(button -> Nodes.item(button.getAccessibleText(), !button.isDisabled(), button::fire))
                .toList();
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
