package dev.emberline.tools.ui.curves;

import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.PresetLibrary;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.PresetDialog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.Region;

/** The buttons that the curve editor and the gradient editor share. */
final class DockButtons {
    /** Paints a preset at a size. */
    interface Painter<T> {
        void paint(GraphicsContext graphics, T preset, double width, double height);
    }

    private DockButtons() {}

    /** Offers the standard presets and the library's, each with a picture, and to save the present value as one. */
    static <T> Button presets(
            PanelContext context,
            String icon,
            Supplier<Map<String, T>> presets,
            PresetLibrary.Category<T> category,
            Supplier<T> present,
            Painter<T> painter,
            Consumer<T> chosen) {
        Function<Map.Entry<String, T>, MenuItem> toItem = preset -> {
            Canvas sample = new Canvas(56, 18);
            painter.paint(sample.getGraphicsContext2D(), preset.getValue(), sample.getWidth(), sample.getHeight());
            MenuItem item = Nodes.item(preset.getKey(), () -> chosen.accept(preset.getValue()));
            item.setGraphic(sample);
            return item;
        };
        Slot<Node> owner = Slot.holding(new Region());
        Button button = Nodes.menuButton("presets", icon, "Replace it by a preset", () -> {
            T value = present.get();
            List<MenuItem> items = new ArrayList<>(List.of(Nodes.item(
                    "Save as a preset…",
                    () -> PresetDialog.show(
                            owner.get(),
                            context.document(),
                            "",
                            name -> context.library().save(category, name, value)))));
            context.library().values(category, context.document()::showNotice).entrySet().stream()
                    .map(toItem)
                    .forEach(items::add);
            items.add(new SeparatorMenuItem());
            presets.get().entrySet().stream().map(toItem).forEach(items::add);
            return items;
        });
        owner.set(button);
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
