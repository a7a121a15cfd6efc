package dev.emberline.tools.ui.kit;

import dev.emberline.core.param.Slot;
import dev.emberline.jvm.Message;
import dev.emberline.tools.editor.PresetLibrary;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** A row of ready colours: the library's, and then some standard ones. */
final class ColorSwatches {
    private static final List<Rgba> STANDARD = Stream.of(
                    "#ffffff", "#ffe070", "#ff9410", "#d42a00", "#6fd08c", "#5fb4ff", "#b070ff", "#000000")
            .map(Rgba::parse)
            .toList();

    private final PanelContext context;
    private final Slot<Rgba> slot;
    private final FlowPane node = new FlowPane(3, 3);

    private ColorSwatches(PanelContext context, Slot<Rgba> slot) {
        this.context = context;
        this.slot = slot;
    }

    /** The slot is set to opaque colours. */
    static Region of(PanelContext context, Slot<Rgba> slot) {
        ColorSwatches swatches = new ColorSwatches(context, slot);
        swatches.node.setPrefWrapLength(200);
        swatches.fill();
        return swatches.node;
    }

    private void fill() {
        node.getChildren()
                .setAll(Nodes.styled(
                        Nodes.iconButton("swatch-add", "plus", "Keep this colour in the library", this::add),
                        "color-swatch"));
        context.library()
                .values(PresetLibrary.COLORS, context.document()::showNotice)
                .forEach((name, color) -> {
                    Button swatch = Nodes.explained(swatch(color), name + ". A right click removes it.");
                    Nodes.onContextMenu(
                            swatch, () -> List.of(Nodes.item("Remove from the library", () -> remove(name))));
                });
        STANDARD.forEach(this::swatch);
    }

    private Button swatch(Rgba color) {
        Button button = Nodes.styled(
                Nodes.explained(Nodes.button("swatch-" + name(color), "", () -> slot.set(color)), "#" + name(color)),
                "flat",
                "color-swatch");
        button.setGraphic(new Rectangle(15, 15, Palette.of(color)));
        node.getChildren().add(button);
        return button;
    }

    private static String name(Rgba color) {
        return color.toString().substring(1, 7);
    }

    private void add() {
        Rgba color = slot.get().opaque();
        if (!context.library().values(PresetLibrary.COLORS, problem -> {}).containsValue(color)) {
            PresetDialog.save(
                    context.document(), name(color), name -> context.library().save(PresetLibrary.COLORS, name, color));
            fill();
        }
    }

    private void remove(String name) {
        try {
            context.library().remove(PresetLibrary.COLORS, name);
        } catch (IOException failure) {
            context.document().showNotice(Message.of("The colour was not removed: ", failure));
        }
        fill();
    }
}
