package dev.emberline.tools.ui.inspector;

import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Setting;
import dev.emberline.tools.editor.SettingsLocation;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.ValidationEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A row for each parameter: its label, its control and its unit, with any problem beneath. */
public final class Rows {
    private static final double LABEL_WIDTH = 122;
    private static final double UNIT_WIDTH = 28;

    private Rows() {}

    public static <M> BoundNode of(
            PanelContext context,
            SettingsLocation<M> location,
            List<Param<M, ?>> params,
            Predicate<Param<M, ?>> wanted) {
        List<BoundNode> rows = new ArrayList<>();
        for (Param<M, ?> param : params) {
            // A row is built when it first shows, since most rare ones never do.
            Slot<Boolean> built = Slot.holding(false);
            BoundNode row = BoundNode.rebuilt(built::get, () -> row(context, location, param));
            rows.add(new BoundNode(row.node(), () -> {
                Nodes.show(row.node(), location.uses(param) && wanted.test(param));
                built.set(built.get() || row.node().isVisible());
                if (built.get()) {
                    row.refresh().run();
                    Nodes.mark(row.node().getChildrenUnmodifiable().get(0), "mixed", location.isMixed(param));
                }
            }));
        }
        return BoundNode.in(Nodes.styled(new VBox(), "rows"), rows);
    }

    private static <M, T> BoundNode row(PanelContext context, SettingsLocation<M> location, Param<M, T> param) {
        Setting<T> setting = location.at(param);
        BoundNode control = Controls.of(context, setting);
        Label label = label(setting);
        Nodes.onContextMenu(
                label,
                () -> Stream.concat(
                                Stream.of(Nodes.item("Reset to default", !setting.isDefault(), setting::reset)),
                                Stream.of(Nodes.item("Give to all selected", () -> location.share(param)))
                                        .filter(any -> location.isMixed(param)))
                        .toList());
        control.scrubFrom(label);
        VBox row = Nodes.styled(Nodes.named(new VBox(), "row-" + setting.id()), "param");
        if (param.kind() instanceof Kind.Items<?>) {
            row.getChildren().addAll(label, control.node());
        } else {
            // Rows in cards give up the cards' padding, so that all controls line up.
            long cards = setting.id().chars().filter(c -> c == '-').count() / 2;
            Region field = HBox.getHgrow(control.node()) == Priority.ALWAYS
                    ? control.node()
                    : Nodes.growing(Nodes.row(control.node()));
            row.getChildren()
                    .add(Nodes.row(
                            Nodes.sized(label, LABEL_WIDTH - 7 * (int) cards),
                            field,
                            Nodes.sized(Nodes.label(unitOf(param), "unit"), UNIT_WIDTH)));
        }
        Label problem = Nodes.paragraph("", "problem");
        Nodes.show(problem, false);
        row.getChildren().add(problem);
        row.addEventHandler(ValidationEvent.TYPE, event -> {
            problem.setText(event.message());
            Nodes.show(problem, !event.message().isEmpty());
            event.consume();
        });
        return new BoundNode(row, () -> {
            Nodes.mark(label, "changed", !setting.isDefault());
            Nodes.mark(label, "not-procedural", breaksProceduralMode(setting));
            control.refresh().run();
        });
    }

    /** A bare × at the end of a row would be taken for a button that deletes it. */
    private static String unitOf(Param<?, ?> param) {
        return param.unit().equals("×") ? "" : param.unit();
    }

    private static boolean breaksProceduralMode(Setting<?> setting) {
        return setting.emitter() != Document.EFFECT
                && setting.document().verdict(setting.emitter()).findings().stream()
                        .anyMatch(finding -> finding.emitter() == setting.emitter()
                                && finding.reason()
                                        .param()
                                        .filter(setting.param()::equals)
                                        .isPresent());
    }

    private static Label label(Setting<?> setting) {
        Label label = Nodes.named(Nodes.label(setting.param().label(), "param-label"), "label-" + setting.id());
        Nodes.onHover(label, () -> help(setting.param()));

        return label;
    }

    static <T> String help(Param<?, T> param) {
        String limits = param.limits().describe(), initial = EffectWriter.value(param.kind(), param.defaultValue());
        return param.help() + (limits.isEmpty() ? "" : "\nRange: " + (limits + " " + param.unit()).strip())
                + (initial.isEmpty() || initial.contains("\n") ? "" : "\nDefault: " + initial.replace("\"", ""))
                + "\nIn files: " + param.key();
    }
}
