package dev.emberline.tools.ui.curves;

import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Swatches;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;

/** The button that offers an editor's presets, each with a picture. */
final class Presets {
    /** Paints a preset at a size. */
    interface Painter<T> {
        void paint(GraphicsContext graphics, T preset, double width, double height);
    }

    private Presets() {}

    static <T> Button button(String icon, Supplier<Map<String, T>> presets, Painter<T> painter, Consumer<T> chosen) {
        Button button = Nodes.menuButton(
                icon,
                "Replace it by a preset",
                () -> presets.get().entrySet().stream()
                        .map(preset -> Swatches.preset(
                                preset.getKey(),
                                (graphics, sample) -> painter.paint(
                                        graphics, preset.getValue(), sample.getWidth(), sample.getHeight()),
                                () -> chosen.accept(preset.getValue())))
                        .toList());
        button.setText("Presets");
        return Nodes.named(button, "presets");
    }
}
