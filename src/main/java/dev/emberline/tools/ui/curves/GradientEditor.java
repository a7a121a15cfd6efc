package dev.emberline.tools.ui.curves;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.GradientEdits;
import dev.emberline.tools.editor.GradientEdits.Stop;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.PresetLibrary;
import dev.emberline.tools.editor.ValueForms;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.ColorPanel;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.ResizableCanvas;
import dev.emberline.tools.ui.kit.Swatches;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** The gradient editor: alpha stops above a bar and colour stops below it, and a picker for the selected one. */
final class GradientEditor {
    private static final double MARGIN = 18;
    private static final double LANE = 21;
    private static final double HEIGHT = 64;
    private static final double GRAB = 8;

    private final PanelContext context;
    private final PanelContext.Gradients focus;
    private final Slot<Gradient> gradient;
    private final ResizableCanvas bar = Nodes.named(new ResizableCanvas(), "gradient-bar");
    private final PlayheadMark mark;
    private Stop stop = new Stop(false, 0);

    private Runnable refresh = () -> {};
    private boolean high;

    GradientEditor(PanelContext context, PanelContext.Gradients focus, ObservableDoubleValue playhead) {
        mark = new PlayheadMark(playhead, bar, this::x);
        this.context = context;
        this.focus = focus;
        gradient = ValueForms.gradient(focus.slot(), () -> high);
    }

    private boolean isRandom() {
        return ValueForms.of(focus.slot().get()) == ValueForms.Form.PALETTE;
    }

    private double timeFor(double time) {
        return GradientEdits.timeFor(gradient.get(), time, isRandom());
    }

    BoundNode bind() {
        bar.setPainter(graphics -> {
            paint(graphics);
            mark.place();
        });
        bar.setMinHeight(HEIGHT);
        bar.setPrefHeight(HEIGHT);
        bar.setFocusTraversable(true);
        bar.setAccessibleText("Gradient. The arrow keys select a stop, and Delete removes it.");
        Nodes.onDrag(bar, this::pressed);
        bar.setOnKeyPressed(this::keyPressed);
        Slot<Rgba> color = gradient.part(
                old -> old.colors().get(stop.alpha() ? 0 : stop.index()).color(),
                (old, to) -> GradientEdits.withColor(old, stop.index(), to));
        BoundNode picker = new ColorPanel(context, color, false).bind();
        BoundNode time = Fields.number(
                "Time",
                "stop-time",
                "Stop time",
                Slot.of(
                        () -> GradientEdits.times(gradient.get(), stop.alpha()).get(stop.index()),
                        to -> apply(GradientEdits.moved(gradient.get(), stop, timeFor(to)))),
                Nudge.within(0, 1));
        Slot<Double> opacity = gradient.part(
                old -> old.alphas().get(stop.alpha() ? stop.index() : 0).alpha(),
                (old, to) -> GradientEdits.withAlpha(old, stop.index(), to));
        BoundNode alpha = Fields.number("Alpha", "stop-alpha", "Stop alpha", opacity, Nudge.within(0, 1));
        Slider slider = Nodes.explained(Nodes.named(new Slider(0, 1, 1), "stop-alpha-slider"), "Stop alpha");
        slider.setBlockIncrement(0.05);
        slider.valueProperty().addListener((property, old, to) -> {
            if (to.doubleValue() != opacity.get()) {
                opacity.set(Numbers.round(to.doubleValue(), 2));
            }
        });
        VBox alphaSide = Nodes.growing(new VBox(
                8,
                Nodes.row(Nodes.sized(alpha.node(), 100), Nodes.growing(slider)),
                Nodes.paragraph("Click above the bar to add an alpha stop, below it for a colour.", "unit")));
        BoundNode step = Fields.flag(
                "gradient-step",
                "Step",
                gradient.part(Gradient::step, (old, on) -> GradientEdits.withStep(old, on, isRandom())));
        Nodes.explained((CheckBox) step.node(), "Hold each stop until the next, without blending")
                .setText("Step");
        ToggleButton second = Nodes.toggle("second-gradient", "", "Second", "Edit the second of the two gradients");
        second.setOnAction(event -> {
            high = second.isSelected();
            refresh.run();
        });
        refresh = () -> {
            stop = new Stop(
                    stop.alpha(),
                    Math.min(
                            stop.index(),
                            GradientEdits.times(gradient.get(), stop.alpha()).size() - 1));
            Nodes.show(second, ValueForms.of(focus.slot().get()) == ValueForms.Form.TWO_CURVES);
            Nodes.show(picker.node(), !stop.alpha());
            Nodes.show(alphaSide, stop.alpha());
            Stream.of(picker, time, alpha, step).forEach(part -> part.refresh().run());
            slider.setValue(opacity.get());
            bar.repaint();
        };
        VBox stopSide = Nodes.sized(
                new VBox(
                        4,
                        Nodes.row(time.node()),
                        Nodes.row(Nodes.rigid(step.node()), Nodes.spacer(), DockButtons.remove("stop", this::remove))),
                96);
        Region marked = mark.node();
        VBox.setVgrow(marked, Priority.NEVER);
        HBox below = Nodes.growing(
                Nodes.styled(new HBox(10, stopSide, Nodes.growing(picker.node()), alphaSide), "dock-side"));
        below.setMinHeight(0);
        below.setPrefHeight(0);
        return new BoundNode(new VBox(toolbar(second), marked, below), () -> refresh.run());
    }

    private HBox toolbar(Node second) {
        Button presets = DockButtons.presets(
                context,
                "gradient-horizontal",
                () -> GradientEdits.presets(gradient.get(), isRandom()),
                PresetLibrary.GRADIENTS,
                gradient::get,
                (graphics, preset, width, height) -> Swatches.gradient(graphics, preset, 0, 0, width, height),
                preset -> gradient.set(preset));
        return Nodes.bar(
                Nodes.label(focus.setting().title(), "strong"),
                Nodes.spacer(),
                second,
                presets,
                DockButtons.copy("gradient", focus.slot(), context.clipboard().tint),
                DockButtons.paste("gradient", context.clipboard().tint, focus.slot()::set));
    }

    private void apply(GradientEdits.Edited edited) {
        stop = edited.stop();
        gradient.set(edited.gradient());
        refresh.run();
    }

    private void remove() {
        gradient.update(old -> GradientEdits.removed(old, stop));
    }

    private void keyPressed(KeyEvent event) {
        switch (event.getCode()) {
            case LEFT -> stop = new Stop(stop.alpha(), Math.max(0, stop.index() - 1));
            case RIGHT -> stop = new Stop(stop.alpha(), stop.index() + 1);
            case UP, DOWN -> stop = new Stop(event.getCode() == KeyCode.UP, 0);
            default -> {
                return;
            }
        }
        refresh.run();
        event.consume();
    }

    private Consumer<MouseEvent> pressed(MouseEvent press) {
        boolean alpha = press.getY() < bar.getHeight() / 2;
        List<Double> times = GradientEdits.times(gradient.get(), alpha);
        Optional<Integer> nearest = IntStream.range(0, times.size())
                .boxed()
                .filter(i -> Math.abs(x(times.get(i)) - press.getX()) <= GRAB)
                .min(Comparator.comparingDouble(i -> Math.abs(x(times.get(i)) - press.getX())));
        GradientEdits.Edited start = nearest.map(
                        index -> new GradientEdits.Edited(gradient.get(), new Stop(alpha, index)))
                .orElseGet(() -> GradientEdits.added(gradient.get(), alpha, time(press.getX())));
        apply(start);
        return event -> apply(GradientEdits.moved(start.gradient(), start.stop(), time(event.getX())));
    }

    private double x(double time) {
        return MARGIN + time * (bar.getWidth() - 2 * MARGIN);
    }

    private double time(double x) {
        return timeFor((x - MARGIN) / (bar.getWidth() - 2 * MARGIN));
    }

    private void paint(GraphicsContext graphics) {
        Gradient shown = gradient.get();
        graphics.setFill(Palette.WELL);
        graphics.fillRect(0, 0, bar.getWidth(), bar.getHeight());
        Swatches.gradient(
                graphics, shown, MARGIN, LANE, Math.floor(bar.getWidth() - 2 * MARGIN), bar.getHeight() - 2 * LANE);
        for (int i = 0; i < shown.alphas().size(); i++) {
            Gradient.AlphaStop each = shown.alphas().get(i);
            marker(graphics, new Stop(true, i), each.time(), Color.gray(each.alpha()));
        }
        for (int i = 0; i < shown.colors().size(); i++) {
            Gradient.ColorStop each = shown.colors().get(i);
            marker(graphics, new Stop(false, i), each.time(), Palette.of(each.color()));
        }
    }

    private void marker(GraphicsContext graphics, Stop which, double time, Color fill) {
        double x = Palette.crisp(x(time)),
                tip = which.alpha() ? LANE - 1 : bar.getHeight() - LANE + 1,
                away = which.alpha() ? -1 : 1;
        double[] xs = {x, x + 7, x + 7, x - 7, x - 7},
                ys = {tip, tip + 6 * away, tip + 19 * away, tip + 19 * away, tip + 6 * away};
        graphics.setFill(fill);
        graphics.fillPolygon(xs, ys, 5);
        graphics.setLineWidth(which.equals(stop) ? 2.5 : 1);
        graphics.setStroke(which.equals(stop) ? Palette.COOL : Palette.MUTED);
        graphics.strokePolygon(xs, ys, 5);
    }
}
