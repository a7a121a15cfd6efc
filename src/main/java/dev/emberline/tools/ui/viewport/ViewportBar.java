package dev.emberline.tools.ui.viewport;

import dev.emberline.core.model.Input;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.TexturePaths;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.Swatches;
import dev.emberline.value.Rgba;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Rectangle;

/** The controls above the preview. */
public final class ViewportBar {
    private static final List<Map.Entry<String, Rgba>> BACKGROUNDS = List.of(
            Map.entry("Black", Rgba.parse("#000000")),
            Map.entry("Dark", StageSettings.BACKGROUND.defaultValue()),
            Map.entry("Grey", Rgba.parse("#6e737c")),
            Map.entry("Sky", Rgba.parse("#8fb8e0")),
            Map.entry("Light", Rgba.parse("#e9ebee")));

    private ViewportBar() {}

    static HBox of(PanelContext context, ViewOptions options, Runnable frameAll) {
        Document document = context.document();
        Setting<StageSettings.View> shown = document.stage(StageSettings.VIEW);
        HBox bar = Nodes.titleBar();
        for (StageSettings.View view : StageSettings.View.values()) {
            ToggleButton button = Nodes.toggle(
                    "view-" + view.key(), "", view.label(), view == StageSettings.View.FLAT ? "2D view" : "3D view");
            button.setOnAction(event -> shown.set(view));
            document.changed.listen(() -> button.setSelected(shown.get() == view));
            bar.getChildren().add(button);
        }
        bar.getChildren()
                .addAll(
                        Nodes.iconButton("frame-all", "fit-to-screen-outline", "Frame the effect (F)", frameAll),
                        new Separator(Orientation.VERTICAL),
                        toggle("grid", "Grid", options.grid),
                        toggle("vector-square", "Bounds", options.bounds),
                        toggle("axis-arrow", "Handles and outlines", options.gizmos),
                        toggle("layers-triple-outline", "Overdraw: how many layers cover each pixel", options.overdraw),
                        toggle("vector-triangle", "Wireframe", options.wireframe),
                        Nodes.menuButton(
                                "background",
                                "palette-outline",
                                "Background, floor and figure",
                                () -> backgroundItems(context)),
                        new Separator(Orientation.VERTICAL),
                        toggle(
                                "hand-back-right-outline",
                                "Drag the whole effect, to judge world space (or hold Alt)",
                                options.carry),
                        Nodes.menuButton("motion", "vector-curve", "Motion path", () -> motionItems(document)),
                        Nodes.iconButton(
                                "reroll", "dice-5-outline", "Reroll the seed", () -> EmitterEdits.reroll(document)));
        return bar;
    }

    static ToggleButton toggle(String icon, String help, BooleanProperty option) {
        ToggleButton button = Nodes.toggle("show-" + option.getName(), icon, "", help);
        button.selectedProperty().bindBidirectional(option);
        return button;
    }

    public static List<MenuItem> backgroundItems(PanelContext context) {
        Document document = context.document();
        Setting<String> backdrop = document.stage(StageSettings.BACKDROP);
        List<MenuItem> items = new ArrayList<>();
        for (Map.Entry<String, Rgba> preset : BACKGROUNDS) {
            MenuItem item = Nodes.item(
                    preset.getKey(),
                    () -> document.stage(StageSettings.BACKGROUND).set(preset.getValue()));
            item.setGraphic(new Rectangle(56, 18, Palette.of(preset.getValue())));
            items.add(item);
        }
        items.add(new SeparatorMenuItem());
        items.add(Nodes.item("Another colour…", () -> document.select(Document.EFFECT)));
        items.add(Nodes.item(
                "Image…",
                () -> context.chooseImage()
                        .ifPresent(image -> backdrop.set(TexturePaths.naming(image, document.file())))));
        items.add(Nodes.item("No image", !backdrop.isDefault(), backdrop::reset));
        items.add(new SeparatorMenuItem());
        for (Param<StageSettings, Boolean> prop : List.of(StageSettings.FLOOR, StageSettings.FIGURE)) {
            Setting<Boolean> shown = document.stage(prop);
            items.add(Nodes.radioItem(prop.label() + " (3D)", shown.get(), () -> shown.set(!shown.get())));
        }
        return items;
    }

    public static List<MenuItem> motionItems(Document document) {
        Setting<StageSettings.Motion> motion = document.stage(StageSettings.MOTION);
        return Stream.of(StageSettings.Motion.values())
                .map(path -> Nodes.radioItem(Names.label(path), motion.get() == path, () -> motion.set(path)))
                .toList();
    }

    /** A slider or a swatch for each of the effect's inputs, in a strip below the picture. A point has its handle in the picture. */
    static BoundNode inputs(PanelContext context) {
        Document document = context.document();
        return BoundNode.rebuilt(() -> document.played().inputs(), () -> {
            List<Settings<Input>> inputs = document.played().inputs();
            FlowPane strip = Nodes.styled(new FlowPane(18, 4), "bar");
            Nodes.show(strip, !inputs.isEmpty());
            return BoundNode.in(
                    strip,
                    IntStream.range(0, inputs.size())
                            .mapToObj(i -> BoundNode.in(
                                    Nodes.row(Nodes.label(inputs.get(i).get(Input.NAME), "muted")),
                                    List.of(input(context, inputs.get(i), "input-" + i))))
                            .toList());
        });
    }

    private static BoundNode input(PanelContext context, Settings<Input> input, String id) {
        Document document = context.document();
        String name = input.get(Input.NAME);
        Slot<InputValue> slot = Slot.of(
                () -> document.inputs().getOrDefault(name, Input.initial(input)),
                value -> document.setInput(name, value));
        Label text = Nodes.label("");
        return switch (input.get(Input.TYPE)) {
            case NUMBER -> {
                Slider slider = Nodes.explained(
                        Nodes.named(
                                new Slider(
                                        input.get(Input.MIN),
                                        input.get(Input.MAX),
                                        slot.get().get(0)),
                                id),
                        "Input " + name);
                slider.setBlockIncrement((slider.getMax() - slider.getMin()) / 20);
                slider.valueProperty()
                        .addListener((property, old, to) -> slot.set(new InputValue.Amount(to.doubleValue())));
                yield new BoundNode(
                        Nodes.row(slider, Nodes.sized(text, 40)),
                        () -> text.setText(Nodes.format("%.2f", slider.getValue())));
            }
            case COLOR -> {
                BoundNode chip = Swatches.chip(
                        id,
                        "Input " + name,
                        slot.part(
                                value -> Rgba.of(value.get(0), value.get(1), value.get(2), value.get(3)),
                                (old, color) -> new InputValue.Color(color)),
                        context);
                Nodes.sized(chip.node(), 44);
                yield chip;
            }
            case POINT ->
                new BoundNode(
                        Nodes.named(text, id),
                        () -> text.setText(Nodes.format(
                                "%.2f, %.2f, %.2f",
                                slot.get().get(0), slot.get().get(1), slot.get().get(2))));
        };
    }
}
