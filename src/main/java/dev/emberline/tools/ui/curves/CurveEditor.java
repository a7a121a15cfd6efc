package dev.emberline.tools.ui.curves;

import dev.emberline.core.module.CurveLimit;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.CurveEdits;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.PresetLibrary;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.ValueForms;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.Swatches;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The curve editor: a graph, and beside it the selected key's numbers, the tangents and the presets. */
final class CurveEditor {
    private final PanelContext context;
    private final PanelContext.Curves focus;
    private final CurveGraph graph;
    private final Limits limits;

    CurveEditor(PanelContext context, PanelContext.Curves focus, ObservableDoubleValue playhead) {
        this.context = context;
        this.focus = focus;
        limits = focus.setting().param().limits();
        graph = new CurveGraph(focus.slot(), limits, focus.setting().param().unit(), playhead);
    }

    BoundNode bind() {
        Slot<Scalar> slot = focus.slot();
        Nudge nudge = Nudge.of(focus.setting().param());
        BoundNode time = Fields.number(
                "Time",
                "key-time",
                "Key time",
                keySlot(Curve.Key::time, (key, to) -> graph.moveSelection(to - key.time(), 0)),
                Nudge.within(0, 1));
        BoundNode value = Fields.number(
                "Value",
                "key-value",
                "Key value",
                keySlot(Curve.Key::value, (key, to) -> graph.moveSelection(0, to - key.value())),
                nudge);
        BoundNode peak = Fields.number(
                "Peak",
                "curve-peak",
                "Scales the whole curve to this peak",
                Slot.of(() -> ValueForms.peak(slot.get()), this::scaleTo),
                nudge);
        Map<CurveEdits.Tangent, ToggleButton> tangents = new EnumMap<>(CurveEdits.Tangent.class);
        for (CurveEdits.Tangent tangent : CurveEdits.Tangent.values()) {
            ToggleButton button = Nodes.toggle(
                    "tangent-" + Names.key(tangent),
                    "",
                    Names.label(tangent),
                    Names.label(tangent) + " tangents for the selected keys");
            button.setOnAction(event -> graph.setTangent(tangent));
            tangents.put(tangent, button);
        }
        FlowPane modes = new FlowPane(2, 2, tangents.values().toArray(Node[]::new));
        VBox keys = new VBox(4, time.node(), value.node(), modes);
        Label hint = Nodes.paragraph("Click a key to edit it. Double-click to add one.", "unit");
        StackPane.setAlignment(hint, Pos.TOP_LEFT);
        hint.visibleProperty().bind(keys.visibleProperty().not());
        VBox side = Nodes.styled(Nodes.sized(new VBox(4, peak.node(), new StackPane(keys, hint)), 136), "dock-side");
        Stream.of(time, value, peak).forEach(field -> VBox.setVgrow(field.node(), Priority.NEVER));
        Label segments = Nodes.rigid(Nodes.explained(
                Nodes.named(Nodes.label("", "badge"), "segments"),
                "Segments are the keys, plus one for each end that has none. More than " + CurveLimit.SEGMENTS
                        + " breaks procedural mode."));
        Runnable refresh = () -> {
            graph.refresh();
            Stream.of(time, value, peak).forEach(field -> field.refresh().run());
            keys.setVisible(graph.selectedKey().isPresent());
            tangents.forEach((tangent, button) -> button.setSelected(
                    graph.selectedKey().map(CurveEdits::tangentOf).equals(Optional.of(tangent))));
            int count = CurveLimit.segments(slot.get());
            Setting<?> setting = focus.setting();
            Nodes.show(
                    segments,
                    setting.document().compiled(setting.emitter()).limitedCurves.contains(setting.param()));
            segments.setText(count + " of " + CurveLimit.SEGMENTS + " segments");
            Nodes.mark(segments, "over", count > CurveLimit.SEGMENTS);
        };
        graph.onSelection(refresh);
        return new BoundNode(new VBox(toolbar(segments), Nodes.growing(new HBox(graph.node(), side))), refresh);
    }

    private void scaleTo(double peak) {
        double old = ValueForms.peak(focus.slot().get());
        setAndFit(ValueForms.scaled(focus.slot().get(), old > 0 ? peak / old : 1, limits));
    }

    private void setAndFit(Scalar value) {
        focus.slot().set(value);
        graph.fit();
    }

    private Slot<Double> keySlot(ToDoubleFunction<Curve.Key> read, BiConsumer<Curve.Key, Double> write) {
        return Slot.of(
                () -> graph.selectedKey().map(read::applyAsDouble).orElse(0.0),
                to -> graph.selectedKey().ifPresent(key -> write.accept(key, to)));
    }

    private HBox toolbar(Label segments) {
        Slot<Scalar> slot = focus.slot();
        ToggleButton snap = Nodes.toggle("snap", "magnet", "", "Snap keys to the grid");
        snap.setOnAction(event -> graph.setSnapping(snap.isSelected()));
        Button presets = DockButtons.presets(
                context,
                "chart-bell-curve",
                CurveEdits::presets,
                PresetLibrary.CURVES,
                graph::shown,
                (graphics, curve, width, height) -> Swatches.thumbnail(graphics, Scalar.of(curve), width, height),
                graph::replace);
        return Nodes.bar(
                Nodes.explained(
                        Nodes.label(focus.setting().title(), "strong"),
                        focus.setting().title()),
                segments,
                Nodes.spacer(),
                presets,
                snap,
                DockButtons.remove("selected keys", graph::removeSelection),
                DockButtons.copy("curve", slot, context.clipboard().scalar),
                DockButtons.paste("curve", context.clipboard().scalar, this::setAndFit),
                Nodes.iconButton("fit-curve", "fit-to-screen-outline", "Fit the curve in view", graph::fit));
    }
}
