package dev.emberline.tools.ui.inspector;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Slot;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.ModuleGroup;
import dev.emberline.tools.editor.Preferences;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.SettingsLocation;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.warning.WarningIcon;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Makes the inspector's collapsible panels. Which are open, and which show their rare settings, is remembered by their ids.
 *
 * @param query the search text, in lower case
 */
record Panels(PanelContext context, Supplier<String> query, Runnable refreshAll) {
    /** These stand at the top of the inspector, and not in their modules' panels. */
    private static final List<Param<Renderer, ?>> FIRST_OF_RENDERER = List.of(Renderer.TEXTURE, Renderer.BLEND);

    private static final List<Param<Main, ?>> FIRST_OF_MAIN = List.of(Main.START_COLOR, Main.START_SIZE);

    private static final Set<String> SHUT_AT_FIRST = Set.of("transform", "emitter");

    /** Opens a panel, and unfolds its rare settings if asked. */
    static void open(Preferences preferences, String id, boolean rare) {
        preferences.setFlag("open." + id, true);
        if (rare) {
            preferences.setFlag("more." + id, true);
        }
    }

    BoundNode essentials(int emitter) {
        VBox column = Nodes.named(Nodes.styled(new VBox(), "module-body"), "essentials");
        BoundNode rows = BoundNode.in(
                column,
                List.of(
                        rows(
                                SettingsLocation.ofModule(context.document(), emitter, Modules.RENDERER),
                                FIRST_OF_RENDERER),
                        rows(SettingsLocation.ofModule(context.document(), emitter, Modules.MAIN), FIRST_OF_MAIN)));
        return new BoundNode(column, () -> {
            rows.refresh().run();
            Nodes.show(
                    column,
                    Nodes.visible(column.getChildren().get(0), Panels::isRow)
                                    .findAny()
                                    .isPresent()
                            || Nodes.visible(column.getChildren().get(1), Panels::isRow)
                                    .findAny()
                                    .isPresent());
        });
    }

    private static boolean isRow(Node node) {
        return node.getStyleClass().contains("param");
    }

    private <M> BoundNode rows(SettingsLocation<M> location, List<Param<M, ?>> params) {
        return Rows.of(context, location, params, param -> matches(location, param));
    }

    private boolean matches(SettingsLocation<?> location, Param<?, ?> param) {
        return (location.title() + " " + param.label() + " " + param.key())
                .toLowerCase(Locale.ROOT)
                .contains(query.get());
    }

    /** The panels of a group of modules, under its heading. */
    BoundNode group(ModuleGroup group, int emitter, List<ModuleType<?>> types) {
        List<BoundNode> panels = types.stream()
                .filter(type -> ModuleGroup.of(type) == group)
                .map(type -> module(emitter, type))
                .toList();
        BoundNode all = BoundNode.in(
                new VBox(Nodes.named(
                        Nodes.label(Names.label(group).toUpperCase(Locale.ROOT), "module-group"),
                        "modules-" + Names.key(group))),
                panels);
        return new BoundNode(all.node(), () -> {
            all.refresh().run();
            Nodes.show(
                    all.node(), panels.stream().anyMatch(panel -> panel.node().isVisible()));
        });
    }

    private boolean isOpen(String id) {
        return context.preferences().flag("open." + id, !SHUT_AT_FIRST.contains(id));
    }

    <M> BoundNode plain(SettingsLocation<M> location) {
        return panel(location, plainParams(location), "", List.of(), () -> true);
    }

    /** The export's settings and the budget have places of their own, and the emitter list has the others. */
    static <M> List<Param<M, ?>> plainParams(SettingsLocation<M> location) {
        return location.settings().section().params().stream()
                .filter(param -> !List.of(
                                StageSettings.EXPORT,
                                StageSettings.BUDGET,
                                Effect.GROUPS,
                                Group.NAME,
                                Group.ENABLED,
                                Emitter.NAME,
                                Emitter.ENABLED)
                        .contains(param))
                .toList();
    }

    private <M> BoundNode module(int emitter, ModuleType<M> type) {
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
        return panel(
                location,
                params.stream()
                        .skip(1)
                        .filter(param -> !FIRST_OF_MAIN.contains(param) && !FIRST_OF_RENDERER.contains(param))
                        .toList(),
                type.help(),
                controls,
                enabled::get);
    }

    private <M> BoundNode panel(
            SettingsLocation<M> location,
            List<Param<M, ?>> params,
            String help,
            List<BoundNode> controls,
            BooleanSupplier on) {
        Button title = Nodes.styled(
                Nodes.growing(Nodes.button("title-" + location.id(), location.title(), () -> {
                    context.preferences().setFlag("open." + location.id(), !isOpen(location.id()));
                    refreshAll.run();
                })),
                "flat",
                "module-title");
        FontIcon chevron = Nodes.icon("chevron-down");
        title.setGraphic(chevron);
        Nodes.onHover(title, () -> help);
        BoundNode header = BoundNode.in(
                Nodes.styled(Nodes.named(Nodes.row(title), "row-" + location.id()), "module-header"), controls);

        Predicate<Param<M, ?>> matches = param -> matches(location, param);
        BooleanSupplier unfolded = () -> context.preferences().flag("more." + location.id(), false);
        // A rare setting that has been changed stays in view, even once it is back at its default.
        Set<Param<M, ?>> changed = new HashSet<>();
        Predicate<Param<M, ?>> folds = param -> ModuleGroup.isRare(param)
                && !changed.contains(param)
                && query.get().isEmpty();
        Button more = Nodes.styled(
                Nodes.button("more-" + location.id(), "", () -> {
                    context.preferences().setFlag("more." + location.id(), !unfolded.getAsBoolean());
                    refreshAll.run();
                }),
                "flat",
                "link",
                "more");
        BooleanSupplier open = () -> isOpen(location.id()) || !query.get().isEmpty();
        // A shut panel builds no rows, which keeps switching emitters quick.
        BoundNode body = BoundNode.rebuilt(open::getAsBoolean, () -> {
            BoundNode rows = Rows.of(
                    context,
                    location,
                    open.getAsBoolean() ? params : List.of(),
                    matches.and(param -> unfolded.getAsBoolean() || !folds.test(param)));
            boolean hasPresets = open.getAsBoolean() && params.contains(ParticleMesh.KIND);
            return new BoundNode(
                    Nodes.styled(
                            hasPresets
                                    ? new VBox(MeshPresetPicker.of(context.document(), location.emitter()), rows.node())
                                    : rows.node(),
                            "module-body"),
                    rows.refresh());
        });
        VBox panel = Nodes.styled(new VBox(header.node(), body.node(), more), "module");
        return new BoundNode(panel, () -> {
            Nodes.show(panel, params.stream().anyMatch(param -> matches.test(param) && location.uses(param)));
            params.stream().filter(param -> !location.at(param).isDefault()).forEach(changed::add);
            long folded = params.stream().filter(folds.and(location::uses)).count();
            Nodes.show(more, open.getAsBoolean() && folded > 0);
            more.setText(
                    unfolded.getAsBoolean()
                            ? "Fewer settings"
                            : folded + (folded == 1 ? " more setting" : " more settings"));
            Nodes.show(body.node(), open.getAsBoolean());
            Nodes.mark(panel, "off", !on.getAsBoolean());
            chevron.setRotate(open.getAsBoolean() ? 0 : -90);
            header.refresh().run();
            body.refresh().run();
        });
    }
}
