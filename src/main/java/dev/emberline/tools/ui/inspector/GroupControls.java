package dev.emberline.tools.ui.inspector;

import dev.emberline.core.model.Group;
import dev.emberline.core.model.Input;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.NestingEdits;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The controls that only groups need: the hue slider, the nested file and its inputs. */
final class GroupControls {
    private GroupControls() {}

    /** A slider round the colour wheel, before the number. */
    static BoundNode hue(Setting<?> setting, Slot<Double> slot, BoundNode number) {
        Slider slider =
                Nodes.styled(Nodes.growing(Nodes.named(new Slider(-180, 180, 0), setting.id() + "-slider")), "hue");
        slider.setAccessibleText(setting.title());
        slider.setBlockIncrement(5);
        Slot<Boolean> refreshing = Slot.holding(false);
        slider.valueProperty().addListener((property, old, to) -> {
            if (!refreshing.get()) {
                slot.set(Math.rint(to.doubleValue()));
            }
        });
        return new BoundNode(
                Nodes.growing(Nodes.row(slider, Nodes.sized(number.node(), 52))),
                () -> {
                    refreshing.set(true);
                    slider.setValue(Math.IEEEremainder(slot.get(), 360));
                    refreshing.set(false);
                    number.refresh().run();
                },
                number.scrub());
    }

    /** The selected group's file, with what can be done to it. */
    static BoundNode file(PanelContext context, Setting<?> setting) {
        Document document = context.document();
        int group = document.selectedGroup().orElseThrow();
        Button choose = Nodes.growing(Nodes.button(
                setting.id(),
                "",
                () -> context.chooseEffect().ifPresent(file -> NestingEdits.relink(document, group, file))));
        Button open = Nodes.button(
                setting.id() + "-open",
                "Open",
                () -> NestingEdits.fileOf(document, group).ifPresent(context.files()::open));
        Button unpack = Nodes.explained(
                Nodes.button(setting.id() + "-unpack", "Unpack", () -> NestingEdits.unpack(document, group)),
                "Copy the file's contents into this effect, and drop the link");
        Button save = Nodes.button(
                setting.id() + "-save",
                "Save group as effect…",
                () -> context.files().saveGroup(group));
        Label problem = Nodes.named(Nodes.paragraph("", "problem"), setting.id() + "-problem");
        HBox actions = Nodes.row(open, unpack, save);
        return new BoundNode(Nodes.growing(new VBox(4, choose, actions, problem)), () -> {
            String name = document.effect().groups().get(group).get(Group.EFFECT);
            boolean exists = NestingEdits.fileOf(document, group)
                    .filter(Files::isRegularFile)
                    .isPresent();
            choose.setText(
                    name.isEmpty() ? "Choose a file…" : exists ? name.substring(name.lastIndexOf('/') + 1) : "Relink…");
            Nodes.show(open, exists);
            Nodes.show(unpack, exists);
            Nodes.show(save, name.isEmpty());
            problem.setText(NestingEdits.problem(document, group).orElse(""));
            Nodes.show(problem, !problem.getText().isEmpty());
        });
    }

    /** A row for each input of the selected group's file. A value that is set here replaces that file's default. */
    static BoundNode inputs(PanelContext context, Setting<?> setting, Slot<Map<String, InputValue>> values) {
        Document document = context.document();
        int group = document.selectedGroup().orElseThrow();
        Supplier<Map<String, InputValue>> nested = () -> {
            String prefix = Item.group(group).name(document.effect()) + "/";
            return document.played().inputs().stream()
                    .filter(input -> input.get(Input.NAME).startsWith(prefix))
                    .collect(Collectors.toMap(
                            input -> input.get(Input.NAME).substring(prefix.length()),
                            Input::initial,
                            (one, other) -> one,
                            LinkedHashMap::new));
        };
        return BoundNode.rebuilt(
                () -> nested.get().keySet(),
                () -> BoundNode.in(
                        nested.get().isEmpty()
                                ? new VBox(Nodes.label("That effect has no inputs.", "muted"))
                                : new VBox(4),
                        nested.get().entrySet().stream()
                                .map(input -> row(
                                        context,
                                        setting,
                                        input.getKey(),
                                        () -> nested.get().getOrDefault(input.getKey(), input.getValue()),
                                        values))
                                .toList()));
    }

    private static BoundNode row(
            PanelContext context,
            Setting<?> setting,
            String name,
            Supplier<InputValue> value,
            Slot<Map<String, InputValue>> values) {
        Consumer<Consumer<Map<String, InputValue>>> change = edit -> {
            Map<String, InputValue> changed = new HashMap<>(values.get());
            edit.accept(changed);
            values.set(Map.copyOf(changed));
        };
        BoundNode control = new Controls(context, setting)
                .input(Slot.of(value, given -> change.accept(all -> all.put(name, given))));
        Button reset = Nodes.iconButton(
                setting.id() + "-reset",
                "close",
                "Use the file's own value",
                () -> change.accept(all -> all.remove(name)));
        return new BoundNode(
                new VBox(Nodes.row(Nodes.label(name, "muted"), Nodes.spacer(), reset), control.node()), () -> {
                    reset.setVisible(values.get().containsKey(name));
                    control.refresh().run();
                });
    }
}
