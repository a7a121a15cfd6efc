package dev.emberline.tools.ui.inspector;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Slot;
import dev.emberline.modules.Modules;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.SettingsLocation;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.warning.WarningIcon;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Makes the inspector's collapsible panels.
 *
 * @param collapsed the ids of the panels that are shut
 * @param query the search text, in lower case
 */
record Panels(PanelContext context, Set<String> collapsed, Supplier<String> query, Runnable refreshAll) {
    <M> BoundNode plain(SettingsLocation<M> location) {
        // The export's settings have a dialog of their own, and the emitter list has the others.
        List<Param<M, ?>> params = location.settings().section().params().stream()
                .filter(param -> !List.of(
                                StageSettings.EXPORT,
                                Effect.GROUPS,
                                Group.NAME,
                                Group.ENABLED,
                                Emitter.NAME,
                                Emitter.ENABLED)
                        .contains(param))
                .toList();
        return panel(location, params, "", List.of(), () -> true);
    }

    <M> BoundNode module(int emitter, ModuleType<M> type) {
        Document document = context.document();
        SettingsLocation<M> location = SettingsLocation.ofModule(document, emitter, type);
        Setting<Boolean> enabled = location.at(type.enabled());
        BoundNode on = Fields.flag(
                enabled.id(),
                type.label() + " on",
                Slot.of(enabled::get, value -> enabled.set("Turn " + type.label() + (value ? " on" : " off"), value)));
        // These two always apply, but a file may have switched them off.
        on.node().setVisible(!List.of(Modules.MAIN, Modules.TRANSFORM).contains(type) || !enabled.get());
        Button menu = Nodes.menuButton(
                "menu-" + type.key(),
                "dots-horizontal",
                type.label() + " actions",
                () -> ModuleMenu.of(context, emitter, type));
        BoundNode warning = WarningIcon.of(context, "warning-" + type.key(), emitter, Optional.of(type), false);
        List<BoundNode> controls = List.of(warning, on, new BoundNode(menu, () -> {}));
        List<Param<M, ?>> params = type.section().params();
        return panel(location, params.subList(1, params.size()), type.help(), controls, enabled::get);
    }

    private <M> BoundNode panel(
            SettingsLocation<M> location,
            List<Param<M, ?>> params,
            String help,
            List<BoundNode> controls,
            BooleanSupplier on) {
        Button title = Nodes.styled(
                Nodes.growing(Nodes.button("title-" + location.id(), location.title(), () -> {
                    if (!collapsed.remove(location.id())) {
                        collapsed.add(location.id());
                    }
                    refreshAll.run();
                })),
                "flat",
                "module-title");
        FontIcon chevron = Nodes.icon("chevron-down");
        title.setGraphic(chevron);
        Nodes.onHover(title, () -> help);
        BoundNode header = BoundNode.in(
                Nodes.styled(Nodes.named(Nodes.row(title), "row-" + location.id()), "module-header"), controls);

        Predicate<Param<M, ?>> matches = param -> (location.title() + " " + param.label() + " " + param.key())
                .toLowerCase(Locale.ROOT)
                .contains(query.get());
        BooleanSupplier open =
                () -> !collapsed.contains(location.id()) || !query.get().isEmpty();
        // A shut panel builds no rows, which keeps switching emitters quick.
        BoundNode body = BoundNode.rebuilt(open::getAsBoolean, () -> {
            BoundNode rows = Rows.of(context, location, open.getAsBoolean() ? params : List.of(), matches);
            boolean hasPresets = open.getAsBoolean() && params.contains(ParticleMesh.KIND);
            return new BoundNode(
                    Nodes.styled(
                            hasPresets
                                    ? new VBox(MeshPresetPicker.of(context.document(), location.emitter()), rows.node())
                                    : rows.node(),
                            "module-body"),
                    rows.refresh());
        });
        VBox panel = Nodes.styled(new VBox(header.node(), body.node()), "module");
        return new BoundNode(panel, () -> {
            Nodes.show(panel, params.stream().anyMatch(param -> matches.test(param) && location.uses(param)));
            Nodes.show(body.node(), open.getAsBoolean());
            Nodes.mark(panel, "off", !on.getAsBoolean());
            chevron.setRotate(open.getAsBoolean() ? 0 : -90);
            header.refresh().run();
            body.refresh().run();
        });
    }
}
