package dev.emberline.ui.viewport;

import dev.emberline.editor.Document;
import dev.emberline.editor.EmitterEdits;
import dev.emberline.editor.Place;
import dev.emberline.editor.Setting;
import dev.emberline.editor.TexturePaths;
import dev.emberline.model.Input;
import dev.emberline.model.Staging;
import dev.emberline.param.Names;
import dev.emberline.param.Settings;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Kit;
import dev.emberline.ui.kit.Swatches;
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
        all.put("Dark", Staging.BACKGROUND.defaultValue().toString());
        all.put("Grey", "#6e737c");
        all.put("Sky", "#8fb8e0");
        all.put("Light", "#e9ebee");
        return all;
    }

    static HBox of(Desk desk, ViewOptions options, Runnable frameAll) {
        Document document = desk.document();
        Place<Staging> stage = Place.ofStage(document);
        HBox bar = Kit.styled(Kit.row(), "bar", "title-bar");
        for (Staging.View view : Staging.View.values()) {
            ToggleButton button = Kit.named(
                    Kit.toggle(null, view.label(), view == Staging.View.FLAT ? "2D view" : "3D view"),
                    "view-" + view.key());
            button.setOnAction(event -> stage.at(Staging.VIEW).set(view));
            document.changed.listen(
                    () -> button.setSelected(stage.at(Staging.VIEW).get() == view));
            bar.getChildren().add(button);
        }
        bar.getChildren()
                .addAll(
                        Kit.named(
                                Kit.iconButton("fit-to-screen-outline", "Frame the effect (F)", frameAll), "frame-all"),
                        new Separator(Orientation.VERTICAL),
                        toggle("grid", "Grid", options.grid),
                        toggle("vector-square", "Bounds", options.bounds),
                        toggle("axis-arrow", "Handles and outlines", options.gizmos),
                        toggle("layers-triple-outline", "Overdraw: how many layers cover each pixel", options.overdraw),
                        Kit.named(
                                Kit.menuButton("palette-outline", "Background", () -> backgroundItems(desk)),
                                "background"),
                        new Separator(Orientation.VERTICAL),
                        toggle(
                                "hand-back-right-outline",
                                "Drag the whole effect, to judge world space (or hold Alt)",
                                options.carry),
                        Kit.named(Kit.menuButton("vector-curve", "Motion path", () -> motionItems(document)), "motion"),
                        Kit.named(
                                Kit.iconButton(
                                        "dice-5-outline", "Reroll the seed", () -> EmitterEdits.reroll(document)),
                                "reroll"));
        return bar;
    }

    private static ToggleButton toggle(String icon, String help, BooleanProperty option) {
        ToggleButton button = Kit.named(Kit.toggle(icon, "", help), "show-" + option.getName());
        button.selectedProperty().bindBidirectional(option);
        return button;
    }

    static List<MenuItem> backgroundItems(Desk desk) {
        Document document = desk.document();
        Place<Staging> stage = Place.ofStage(document);
        List<MenuItem> items = new ArrayList<>();
        BACKGROUNDS.forEach((name, hex) -> items.add(Swatches.preset(
                name,
                (graphics, sample) -> {
                    graphics.setFill(Color.web(hex));
                    graphics.fillRect(0, 0, sample.getWidth(), sample.getHeight());
                },
                () -> stage.at(Staging.BACKGROUND).set(Rgba.parse(hex)))));
        items.add(new SeparatorMenuItem());
        items.add(Kit.item("Another colour…", () -> document.select(Document.EFFECT)));
        items.add(Kit.item(
                "Image…",
                () -> desk.choosers()
                        .image(document.file())
                        .ifPresent(
                                image -> stage.at(Staging.BACKDROP).set(TexturePaths.naming(image, document.file())))));
        items.add(Kit.item("No image", !stage.at(Staging.BACKDROP).isDefault(), stage.at(Staging.BACKDROP)::reset));
        return items;
    }

    static List<MenuItem> motionItems(Document document) {
        Setting<Staging.Motion> motion = Place.ofStage(document).at(Staging.MOTION);
        return Stream.of(Staging.Motion.values())
                .map(path -> Kit.radioItem(Names.label(path), motion.get() == path, () -> motion.set(path)))
                .toList();
    }

    /** A slider for each of the effect's inputs, in a strip below the picture. */
    static Bound inputs(Document document) {
        return Bound.rebuilt(() -> document.effect().inputs(), () -> {
            FlowPane sliders = Kit.styled(new FlowPane(18, 4), "bar");
            Kit.show(sliders, !document.effect().inputs().isEmpty());
            for (Settings<Input> input : document.effect().inputs()) {
                String name = input.get(Input.NAME);
                Slider slider = Kit.explained(
                        new Slider(
                                input.get(Input.MIN),
                                input.get(Input.MAX),
                                document.inputs().getOrDefault(name, 0.0)),
                        "Input " + name);
                Label value = Kit.sized(Kit.label(Kit.format("%.2f", slider.getValue())), 40);
                slider.setId("input-" + sliders.getChildren().size());
                slider.setBlockIncrement((slider.getMax() - slider.getMin()) / 20);
                slider.valueProperty().addListener((property, old, to) -> {
                    value.setText(Kit.format("%.2f", to.doubleValue()));
                    document.setInput(name, to.doubleValue());
                });
                sliders.getChildren().add(Kit.row(Kit.label(name, "muted"), slider, value));
            }
            return new Bound(sliders, () -> {});
        });
    }
}
