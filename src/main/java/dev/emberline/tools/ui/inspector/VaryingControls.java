package dev.emberline.tools.ui.inspector;

import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.GradientEdits;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.ValueForms;
import dev.emberline.tools.editor.ValueForms.Form;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.ResizableCanvas;
import dev.emberline.tools.ui.kit.Swatches;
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
    private static final List<Form> FIXED_FORMS = List.of(Form.CONSTANT, Form.CURVE);

    BoundNode scalar(Kind.Varying kind, Slot<Scalar> slot) {
        Nudge nudge = Nudge.of(setting.param());
        PanelContext.Focus focus = new PanelContext.Curves(setting, slot);
        Controls controls = new Controls(context, setting);
        Slot<Double> only = slot.part(VaryingControls::low, (old, to) -> Scalar.of(to));
        Slot<Double> min = slot.part(VaryingControls::low, (old, to) -> Scalar.between(to, high(old)));
        Slot<Double> max = slot.part(VaryingControls::high, (old, to) -> Scalar.between(low(old), to));
        BoundNode dash = new BoundNode(Nodes.rigid(Nodes.label("–", "muted")), () -> {});
        Supplier<BoundNode> build = () -> switch (ValueForms.of(slot.get())) {
            case CONSTANT -> controls.number("", only);
            case RANGE -> Controls.row(controls.number("-min", min), dash, controls.number("-max", max));
            case CURVE, TWO_CURVES, PALETTE ->
                thumbnail(
                        focus,
                        slot::get,
                        (graphics, face) ->
                                Swatches.thumbnail(graphics, slot.get(), face.getWidth(), face.getHeight()));
        };
        BoundNode value = BoundNode.rebuilt(() -> ValueForms.of(slot.get()), build);
        List<Form> forms = kind.random() ? List.of(Form.values()).subList(0, kind.curves() ? 4 : 2) : FIXED_FORMS;
        BoundNode whole = withMenu(
                value,
                slot,
                context.clipboard().scalar,
                forms,
                form -> Nodes.radioItem(form.scalarLabel, form == ValueForms.of(slot.get()), () -> {
                    slot.set(ValueForms.as(form, slot.get(), nudge.limits()));
                    focusIf(slot.get().isCurved(), focus);
                }));
        return new BoundNode(whole.node(), whole.refresh(), Optional.of(() -> {
            Scalar start = slot.get();
            return steps -> slot.set(nudge.apply(start, steps));
        }));
    }

    BoundNode tint(Kind.Tinted kind, Slot<Tint> slot) {
        PanelContext.Focus focus = new PanelContext.Gradients(setting, slot);
        Function<Tint, Rgba> low = tint -> GradientEdits.colorAt(tint.low(), 0),
                high = tint -> GradientEdits.colorAt(tint.high(), 0);
        Slot<Rgba> min = slot.part(low, (old, to) -> new Tint.Between(to, high.apply(old)));
        Slot<Rgba> max = slot.part(high, (old, to) -> new Tint.Between(low.apply(old), to));
        Supplier<BoundNode> build = () -> switch (ValueForms.of(slot.get())) {
            case CONSTANT -> chip("", slot.part(low, (old, to) -> Tint.of(to)));
            case RANGE -> Controls.row(chip("-min", min), chip("-max", max));
            case CURVE, TWO_CURVES, PALETTE ->
                thumbnail(focus, slot::get, (graphics, face) -> paint(graphics, slot.get(), face));
        };
        BoundNode value = BoundNode.rebuilt(() -> ValueForms.of(slot.get()), build);
        return withMenu(
                value,
                slot,
                context.clipboard().tint,
                kind.random() ? List.of(Form.values()) : FIXED_FORMS,
                form -> Nodes.radioItem(form.tintLabel, form == ValueForms.of(slot.get()), () -> {
                    slot.set(ValueForms.as(form, slot.get()));
                    focusIf(form.hasCurves(), focus);
                }));
    }

    private static double low(Scalar scalar) {
        return scalar.low().keys().get(0).value();
    }

    private static double high(Scalar scalar) {
        return scalar.high().keys().get(0).value();
    }

    private static void paint(GraphicsContext graphics, Tint tint, ResizableCanvas face) {
        double half = Math.floor(face.getHeight() / 2);
        Swatches.gradient(graphics, tint.low(), 0, 0, face.getWidth(), face.getHeight());
        if (ValueForms.of(tint) == Form.TWO_CURVES) {
            Swatches.gradient(graphics, tint.high(), 0, half, face.getWidth(), face.getHeight() - half);
        }
    }

    private BoundNode chip(String suffix, Slot<Rgba> slot) {
        return Swatches.chip(setting.id() + suffix, setting.title(), slot, context);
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

    private <T> BoundNode withMenu(
            BoundNode value,
            Slot<T> slot,
            Slot<Optional<T>> copied,
            List<Form> forms,
            Function<Form, MenuItem> formItem) {
        Supplier<Stream<MenuItem>> commands = () -> Stream.of(
                new SeparatorMenuItem(),
                Nodes.item("Copy", () -> copied.set(Optional.of(slot.get()))),
                Nodes.item("Paste", copied.get().isPresent(), () -> copied.get().ifPresent(slot::set)),
                Nodes.item("Reset to default", !setting.isDefault(), setting::reset));
        Button menu = Nodes.menuButton(
                setting.id() + "-form",
                "menu-down",
                "Form of " + setting.title() + ": constant, random or varying",
                () -> Stream.concat(forms.stream().map(formItem), commands.get())
                        .toList());
        HBox both = Nodes.growing(new HBox(value.node(), Nodes.styled(menu, "form")));
        return new BoundNode(Nodes.styled(both, "varying"), value.refresh());
    }
}
