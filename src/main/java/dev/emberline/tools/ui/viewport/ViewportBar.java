package dev.emberline.tools.ui.viewport;

import dev.emberline.core.model.Input;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Settings;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.SettingsLocation;
import dev.emberline.tools.editor.TexturePaths;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.Swatches;
import dev.emberline.value.Rgba;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
import javafx.scene.paint.Color;

/** The controls above the preview. */
final class ViewportBar {
    private static final Map<String, String> BACKGROUNDS = backgrounds();

    private ViewportBar() {}

    private static Map<String, String> backgrounds() {
        Map<String, String> all = new LinkedHashMap<>();
        all.put("Black", "#000000");
        all.put("Dark", StageSettings.BACKGROUND.defaultValue().toString());
        all.put("Grey", "#6e737c");
        all.put("Sky", "#8fb8e0");
        all.put("Light", "#e9ebee");
        return all;
    }

    static HBox of(PanelContext context, ViewOptions options, Runnable frameAll) {
        Document document = context.document();
        SettingsLocation<StageSettings> stage = SettingsLocation.ofStage(document);
        HBox bar = Nodes.styled(Nodes.row(), "bar", "title-bar");
        for (StageSettings.View view : StageSettings.View.values()) {
            ToggleButton button = Nodes.named(
                    Nodes.toggle(null, view.label(), view == StageSettings.View.FLAT ? "2D view" : "3D view"),
                    "view-" + view.key());
            button.setOnAction(event -> stage.at(StageSettings.VIEW).set(view));
            document.changed.listen(
                    () -> button.setSelected(stage.at(StageSettings.VIEW).get() == view));
            bar.getChildren().add(button);
        }
        bar.getChildren()
                .addAll(
                        Nodes.named(
                                Nodes.iconButton("fit-to-screen-outline", "Frame the effect (F)", frameAll),
                                "frame-all"),
                        new Separator(Orientation.VERTICAL),
                        toggle("grid", "Grid", options.grid),
                        toggle("vector-square", "Bounds", options.bounds),
                        toggle("axis-arrow", "Handles and outlines", options.gizmos),
                        toggle("layers-triple-outline", "Overdraw: how many layers cover each pixel", options.overdraw),
                        Nodes.named(
                                Nodes.menuButton("palette-outline", "Background", () -> backgroundItems(context)),
                                "background"),
                        new Separator(Orientation.VERTICAL),
                        toggle(
                                "hand-back-right-outline",
                                "Drag the whole effect, to judge world space (or hold Alt)",
                                options.carry),
                        Nodes.named(
                                Nodes.menuButton("vector-curve", "Motion path", () -> motionItems(document)), "motion"),
                        Nodes.named(
                                Nodes.iconButton(
                                        "dice-5-outline", "Reroll the seed", () -> EmitterEdits.reroll(document)),
                                "reroll"));
        return bar;
    }

    private static ToggleButton toggle(String icon, String help, BooleanProperty option) {
        ToggleButton button = Nodes.named(Nodes.toggle(icon, "", help), "show-" + option.getName());
        button.selectedProperty().bindBidirectional(option);
        return button;
    }

    static List<MenuItem> backgroundItems(PanelContext context) {
        Document document = context.document();
        SettingsLocation<StageSettings> stage = SettingsLocation.ofStage(document);
        List<MenuItem> items = new ArrayList<>();
        BACKGROUNDS.forEach((name, hex) -> items.add(Swatches.preset(
                name,
                (graphics, sample) -> {
                    graphics.setFill(Color.web(hex));
                    graphics.fillRect(0, 0, sample.getWidth(), sample.getHeight());
                },
                () -> stage.at(StageSettings.BACKGROUND).set(Rgba.parse(hex)))));
        items.add(new SeparatorMenuItem());
        items.add(Nodes.item("Another colour…", () -> document.select(Document.EFFECT)));
        items.add(Nodes.item(
                "Image…",
                () -> context.choosers()
                        .image(document.file())
                        .ifPresent(image ->
                                stage.at(StageSettings.BACKDROP).set(TexturePaths.naming(image, document.file())))));
        items.add(Nodes.item(
                "No image", !stage.at(StageSettings.BACKDROP).isDefault(), stage.at(StageSettings.BACKDROP)::reset));
        return items;
    }

    static List<MenuItem> motionItems(Document document) {
        Setting<StageSettings.Motion> motion =
                SettingsLocation.ofStage(document).at(StageSettings.MOTION);
        return Stream.of(StageSettings.Motion.values())
                .map(path -> Nodes.radioItem(Names.label(path), motion.get() == path, () -> motion.set(path)))
                .toList();
    }

    /** A slider for each of the effect's inputs, in a strip below the picture. */
    static BoundNode inputs(Document document) {
        return BoundNode.rebuilt(() -> document.effect().inputs(), () -> {
            FlowPane sliders = Nodes.styled(new FlowPane(18, 4), "bar");
            Nodes.show(sliders, !document.effect().inputs().isEmpty());
            for (Settings<Input> input : document.effect().inputs()) {
                String name = input.get(Input.NAME);
                Slider slider = Nodes.explained(
                        new Slider(
                                input.get(Input.MIN),
                                input.get(Input.MAX),
                                document.inputs().getOrDefault(name, 0.0)),
                        "Input " + name);
                Label value = Nodes.sized(Nodes.label(Nodes.format("%.2f", slider.getValue())), 40);
                slider.setId("input-" + sliders.getChildren().size());
                slider.setBlockIncrement((slider.getMax() - slider.getMin()) / 20);
                slider.valueProperty().addListener((property, old, to) -> {
                    value.setText(Nodes.format("%.2f", to.doubleValue()));
                    document.setInput(name, to.doubleValue());
                });
                sliders.getChildren().add(Nodes.row(Nodes.label(name, "muted"), slider, value));
            }
            return new BoundNode(sliders, () -> {});
        });
    }
}
