package dev.emberline.tools.ui.inspector;

import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.GradientEdits;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.ValueForms;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.ResizableCanvas;
import dev.emberline.tools.ui.kit.Swatches;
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
record VaryingControls(PanelContext context, Setting<?> setting) {
    BoundNode scalar(boolean curves, Slot<Scalar> slot) {
        Nudge nudge = Nudge.of(setting.param());
        PanelContext.Focus focus = new PanelContext.Curves(setting, slot);
        BoundNode value = BoundNode.rebuilt(() -> ValueForms.of(slot.get()), () -> switch (ValueForms.of(slot.get())) {
            case CONSTANT -> number("", slot.part(VaryingControls::low, (old, number) -> Scalar.of(number)));
            case RANGE ->
                Controls.row(
                        number("-min", slot.part(VaryingControls::low, (old, min) -> Scalar.between(min, high(old)))),
                        new BoundNode(Nodes.rigid(Nodes.label("–", "muted")), () -> {}),
                        number("-max", slot.part(VaryingControls::high, (old, max) -> Scalar.between(low(old), max))));
            case CURVE, TWO_CURVES, PALETTE ->
                thumbnail(
                        focus,
                        slot::get,
                        (graphics, face) ->
                                Swatches.thumbnail(graphics, slot.get(), face.getWidth(), face.getHeight()));
        });
        BoundNode whole = withMenu(
                value,
                () -> menu(
                        Stream.of(ValueForms.Form.values())
                                .limit(curves ? 4 : 2)
                                .map(form ->
                                        Nodes.radioItem(form.scalarLabel, form == ValueForms.of(slot.get()), () -> {
                                            slot.set(ValueForms.as(form, slot.get(), nudge.limits()));
                                            focusIf(slot.get().isCurved(), focus);
                                        })),
                        () -> context.clipboard().copy(slot.get()),
                        context.clipboard().scalar().map(copied -> () -> slot.set(copied))));
        return new BoundNode(whole.node(), whole.refresh(), Optional.of(() -> {
            Scalar start = slot.get();
            return steps -> slot.set(nudge.apply(start, steps));
        }));
    }

    BoundNode tint(Slot<Tint> slot) {
        PanelContext.Focus focus = new PanelContext.Gradients(setting, slot);
        Function<Gradient, Rgba> flat = gradient -> GradientEdits.colorAt(gradient, 0);
        BoundNode value = BoundNode.rebuilt(() -> ValueForms.of(slot.get()), () -> switch (ValueForms.of(slot.get())) {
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
                    if (ValueForms.of(slot.get()) == ValueForms.Form.TWO_CURVES) {
                        Swatches.gradient(
                                graphics, slot.get().high(), 0, half, face.getWidth(), face.getHeight() - half);
                    }
                });
        });
        return withMenu(
                value,
                () -> menu(
                        Stream.of(ValueForms.Form.values())
                                .map(form -> Nodes.radioItem(form.tintLabel, form == ValueForms.of(slot.get()), () -> {
                                    slot.set(ValueForms.as(form, slot.get()));
                                    focusIf(form.hasCurves(), focus);
                                })),
                        () -> context.clipboard().copy(slot.get()),
                        context.clipboard().tint().map(copied -> () -> slot.set(copied))));
    }

    private static double low(Scalar scalar) {
        return scalar.low().keys().get(0).value();
    }

    private static double high(Scalar scalar) {
        return scalar.high().keys().get(0).value();
    }

    private BoundNode number(String suffix, Slot<Double> slot) {
        return new Controls(context, setting).number(suffix, slot);
    }

    private BoundNode chip(String suffix, Slot<Rgba> slot) {
        return Swatches.chip(setting.id() + suffix, setting.title(), slot, context.document());
    }

    private BoundNode thumbnail(
            PanelContext.Focus focus, Supplier<Object> value, BiConsumer<GraphicsContext, ResizableCanvas> painter) {
        BoundNode button =
                Swatches.button(setting.id(), "Edit " + setting.title(), painter, value, owner -> focusIf(true, focus));
        return new BoundNode(button.node(), () -> {
            Nodes.mark(button.node(), "editing", context.isFocused(setting));
            button.refresh().run();
        });
    }

    private void focusIf(boolean wanted, PanelContext.Focus focus) {
        if (wanted) {
            // Emptying it first brings the dock forward even if it already has this setting.
            context.focus().set(Optional.empty());
            context.focus().set(Optional.of(focus));
        }
    }

    private BoundNode withMenu(BoundNode value, Supplier<List<MenuItem>> items) {
        Button form = Nodes.styled(
                Nodes.named(
                        Nodes.menuButton(
                                "menu-down", "Form of " + setting.title() + ": constant, random or varying", items),
                        setting.id() + "-form"),
                "form");
        return new BoundNode(Nodes.styled(Nodes.growing(new HBox(value.node(), form)), "varying"), value.refresh());
    }

    private List<MenuItem> menu(Stream<MenuItem> forms, Runnable copy, Optional<Runnable> paste) {
        return Stream.concat(
                        forms,
                        Stream.of(
                                new SeparatorMenuItem(),
                                Nodes.item("Copy", copy),
                                Nodes.item("Paste", paste.isPresent(), paste.orElse(() -> {})),
                                Nodes.item("Reset to default", !setting.isDefault(), setting::reset)))
                .toList();
    }
}
