package dev.emberline.ui.inspector;

import dev.emberline.editor.Forms;
import dev.emberline.editor.GradientEdits;
import dev.emberline.editor.Nudge;
import dev.emberline.editor.Setting;
import dev.emberline.param.Slot;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Kit;
import dev.emberline.ui.kit.Sketch;
import dev.emberline.ui.kit.Swatches;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

/** The controls for scalars and colours: fields, chips or a thumbnail according to the form, and a menu that changes the form. */
record VaryingControls(Desk desk, Setting<?> setting) {
    Bound scalar(boolean curves, Slot<Scalar> slot) {
        Nudge nudge = Nudge.of(setting.param());
        Desk.Focus focus = new Desk.Curves(setting, slot);
        Bound value = Bound.rebuilt(() -> Forms.of(slot.get()), () -> switch (Forms.of(slot.get())) {
            case CONSTANT -> number("", slot.part(VaryingControls::low, (old, number) -> Scalar.of(number)));
            case RANGE ->
                Controls.row(
                        number("-min", slot.part(VaryingControls::low, (old, min) -> Scalar.between(min, high(old)))),
                        new Bound(Kit.rigid(Kit.label("–", "muted")), () -> {}),
                        number("-max", slot.part(VaryingControls::high, (old, max) -> Scalar.between(low(old), max))));
            case CURVE, TWO_CURVES, PALETTE ->
                thumbnail(
                        focus,
                        slot::get,
                        (graphics, face) ->
                                Swatches.thumbnail(graphics, slot.get(), face.getWidth(), face.getHeight()));
        });
        Bound whole = withMenu(
                value,
                () -> menu(
                        Stream.of(Forms.Form.values())
                                .limit(curves ? 4 : 2)
                                .map(form -> Kit.radioItem(form.scalarLabel, form == Forms.of(slot.get()), () -> {
                                    slot.set(Forms.as(form, slot.get(), nudge.limits()));
                                    focusIf(slot.get().isCurved(), focus);
                                })),
                        () -> desk.clips().copy(slot.get()),
                        desk.clips().scalar().map(copied -> () -> slot.set(copied))));
        return new Bound(whole.node(), whole.refresh(), Optional.of(() -> {
            Scalar start = slot.get();
            return steps -> slot.set(nudge.apply(start, steps));
        }));
    }

    Bound tint(Slot<Tint> slot) {
        Desk.Focus focus = new Desk.Gradients(setting, slot);
        Function<Gradient, Rgba> flat = gradient -> GradientEdits.colorAt(gradient, 0);
        Bound value = Bound.rebuilt(() -> Forms.of(slot.get()), () -> switch (Forms.of(slot.get())) {
            case CONSTANT -> chip("", slot.part(tint -> flat.apply(tint.low()), (old, color) -> Tint.of(color)));
            case RANGE ->
                Controls.row(
                        chip(
                                "-min",
                                slot.part(
                                        tint -> flat.apply(tint.low()),
                                        (old, min) -> new Tint.Between(min, flat.apply(old.high())))),
                        chip(
                                "-max",
                                slot.part(
                                        tint -> flat.apply(tint.high()),
                                        (old, max) -> new Tint.Between(flat.apply(old.low()), max))));
            case CURVE, TWO_CURVES, PALETTE ->
                thumbnail(focus, slot::get, (graphics, face) -> {
                    double half = Math.floor(face.getHeight() / 2);
                    Swatches.gradient(graphics, slot.get().low(), 0, 0, face.getWidth(), face.getHeight());
                    if (Forms.of(slot.get()) == Forms.Form.TWO_CURVES) {
                        Swatches.gradient(
                                graphics, slot.get().high(), 0, half, face.getWidth(), face.getHeight() - half);
                    }
                });
        });
        return withMenu(
                value,
                () -> menu(
                        Stream.of(Forms.Form.values())
                                .map(form -> Kit.radioItem(form.tintLabel, form == Forms.of(slot.get()), () -> {
                                    slot.set(Forms.as(form, slot.get()));
                                    focusIf(form.hasCurves(), focus);
                                })),
                        () -> desk.clips().copy(slot.get()),
                        desk.clips().tint().map(copied -> () -> slot.set(copied))));
    }

    private static double low(Scalar scalar) {
        return scalar.low().keys().get(0).value();
    }

    private static double high(Scalar scalar) {
        return scalar.high().keys().get(0).value();
    }

    private Bound number(String suffix, Slot<Double> slot) {
        return new Controls(desk, setting).number(suffix, slot);
    }

    private Bound chip(String suffix, Slot<Rgba> slot) {
        return Swatches.chip(setting.id() + suffix, setting.title(), slot, desk.document());
    }

    private Bound thumbnail(Desk.Focus focus, Supplier<Object> value, BiConsumer<GraphicsContext, Sketch> painter) {
        Bound button =
                Swatches.button(setting.id(), "Edit " + setting.title(), painter, value, owner -> focusIf(true, focus));
        return new Bound(button.node(), () -> {
            Kit.mark(button.node(), "editing", desk.isFocused(setting));
            button.refresh().run();
        });
    }

    private void focusIf(boolean wanted, Desk.Focus focus) {
        if (wanted) {
            // Emptying it first brings the dock forward even if it already has this setting.
            desk.focus().set(Optional.empty());
            desk.focus().set(Optional.of(focus));
        }
    }

    private Bound withMenu(Bound value, Supplier<List<MenuItem>> items) {
        Button form = Kit.styled(
                Kit.named(
                        Kit.menuButton(
                                "menu-down", "Form of " + setting.title() + ": constant, random or varying", items),
                        setting.id() + "-form"),
                "form");
        return new Bound(Kit.styled(Kit.growing(new HBox(value.node(), form)), "varying"), value.refresh());
    }

    private List<MenuItem> menu(Stream<MenuItem> forms, Runnable copy, Optional<Runnable> paste) {
        return Stream.concat(
                        forms,
                        Stream.of(
                                new SeparatorMenuItem(),
                                Kit.item("Copy", copy),
                                Kit.item("Paste", paste.isPresent(), paste.orElse(() -> {})),
                                Kit.item("Reset to default", !setting.isDefault(), setting::reset)))
                .toList();
    }
}
