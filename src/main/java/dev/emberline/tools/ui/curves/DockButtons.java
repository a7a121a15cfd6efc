package dev.emberline.tools.ui.curves;

import dev.emberline.core.param.Slot;
import dev.emberline.tools.ui.kit.Nodes;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;

/** The buttons that the curve editor and the gradient editor share. */
final class DockButtons {
    /** Paints a preset at a size. */
    interface Painter<T> {
        void paint(GraphicsContext graphics, T preset, double width, double height);
    }

    private DockButtons() {}

    /** Offers presets, each with a picture. */
    static <T> Button presets(String icon, Supplier<Map<String, T>> presets, Painter<T> painter, Consumer<T> chosen) {
        Function<Map.Entry<String, T>, MenuItem> toItem = preset -> {
            Canvas sample = new Canvas(56, 18);
            painter.paint(sample.getGraphicsContext2D(), preset.getValue(), sample.getWidth(), sample.getHeight());
            MenuItem item = Nodes.item(preset.getKey(), () -> chosen.accept(preset.getValue()));
            item.setGraphic(sample);
            return item;
        };
        Button button = Nodes.menuButton(
                "presets",
                icon,
                "Replace it by a preset",
                () -> presets.get().entrySet().stream().map(toItem).toList());
        button.setText("Presets");
        return button;
    }

    static Button remove(String what, Runnable action) {
        return Nodes.iconButton("dock-remove", "delete-outline", "Remove the " + what, action);
    }

    static <T> Button copy(String what, Slot<T> value, Slot<Optional<T>> clipboard) {
        return Nodes.iconButton(
                "dock-copy", "content-copy", "Copy the " + what, () -> clipboard.set(Optional.of(value.get())));
    }

    static <T> Button paste(String what, Slot<Optional<T>> clipboard, Consumer<T> paste) {
        return Nodes.iconButton(
                "dock-paste",
                "content-paste",
                "Paste a " + what,
                () -> clipboard.get().ifPresent(paste));
    }
}
