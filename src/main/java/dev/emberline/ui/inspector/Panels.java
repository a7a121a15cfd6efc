package dev.emberline.ui.inspector;

import dev.emberline.editor.Document;
import dev.emberline.editor.Place;
import dev.emberline.editor.Setting;
import dev.emberline.model.Staging;
import dev.emberline.modules.ModuleType;
import dev.emberline.modules.Modules;
import dev.emberline.param.Param;
import dev.emberline.param.Slot;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Fields;
import dev.emberline.ui.kit.Kit;
import dev.emberline.ui.warning.WarningIcon;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Makes the inspector's collapsible panels.
 *
 * @param collapsed the ids of the panels that are shut
 * @param query the search text, in lower case
 */
record Panels(Desk desk, Set<String> collapsed, Supplier<String> query, Runnable refreshAll) {
    <M> Bound plain(Place<M> place) {
        // The export's settings have a dialog of their own.
        List<Param<M, ?>> params = place.settings().section().params().stream()
                .filter(param -> !param.equals(Staging.EXPORT))
                .toList();
        return panel(place, params, "", List.of(), List.of(), () -> true);
    }

    <M> Bound module(int emitter, ModuleType<M> type) {
        Document document = desk.document();
        Place<M> place = Place.ofModule(document, emitter, type);
        Setting<Boolean> enabled = place.at(type.enabled());
        Bound on = Fields.flag(
                enabled.id(),
                type.label() + " on",
                Slot.of(enabled::get, value -> enabled.set("Turn " + type.label() + (value ? " on" : " off"), value)));
        // These two always apply, but a file may have switched them off.
        on.node().setVisible(!List.of(Modules.MAIN, Modules.TRANSFORM).contains(type) || !enabled.get());
        Button menu =
                Kit.menuButton("dots-horizontal", type.label() + " actions", () -> ModuleMenu.of(desk, emitter, type));
        List<Bound> trailing = List.of(
                WarningIcon.of(desk, "warning-" + type.key(), emitter, Optional.of(type), false),
                new Bound(Kit.named(menu, "menu-" + type.key()), () -> {}));
        List<Param<M, ?>> params = type.section().params();
        return panel(place, params.subList(1, params.size()), type.help(), List.of(on), trailing, enabled::get);
    }

    private <M> Bound panel(
            Place<M> place,
            List<Param<M, ?>> params,
            String help,
            List<Bound> leading,
            List<Bound> trailing,
            BooleanSupplier on) {
        Button title = Kit.styled(
                Kit.growing(Kit.named(
                        Kit.button(place.title(), () -> {
                            if (!collapsed.remove(place.id())) {
                                collapsed.add(place.id());
                            }
                            refreshAll.run();
                        }),
                        "title-" + place.id())),
                "flat",
                "module-title");
        FontIcon chevron = Kit.icon("chevron-down");
        title.setGraphic(chevron);
        Kit.onHover(title, () -> help);
        HBox header = Kit.styled(Kit.named(Kit.row(title), "row-" + place.id()), "module-header");
        Stream.concat(
                        trailing.stream().limit(1),
                        Stream.concat(leading.stream(), trailing.stream().skip(1)))
                .forEach(part -> header.getChildren().add(part.node()));

        Predicate<Param<M, ?>> matches = param -> (place.title() + " " + param.label() + " " + param.key())
                .toLowerCase(Locale.ROOT)
                .contains(query.get());
        BooleanSupplier open =
                () -> !collapsed.contains(place.id()) || !query.get().isEmpty();
        // A shut panel builds no rows, which keeps switching emitters quick.
        Bound body = Bound.rebuilt(open::getAsBoolean, () -> {
            Bound rows = Rows.of(desk, place, open.getAsBoolean() ? params : List.of(), matches);
            return new Bound(Kit.styled(rows.node(), "module-body"), rows.refresh());
        });
        VBox panel = Kit.styled(new VBox(header, body.node()), "module");
        return new Bound(panel, () -> {
            Kit.show(panel, params.stream().anyMatch(param -> matches.test(param) && place.uses(param)));
            Kit.show(body.node(), open.getAsBoolean());
            Kit.mark(panel, "off", !on.getAsBoolean());
            chevron.setRotate(open.getAsBoolean() ? 0 : -90);
            Stream.concat(Stream.concat(leading.stream(), trailing.stream()), Stream.of(body))
                    .forEach(part -> part.refresh().run());
        });
    }
}
