package dev.emberline.ui.inspector;

import dev.emberline.editor.Document;
import dev.emberline.editor.Place;
import dev.emberline.editor.Setting;
import dev.emberline.format.EffectWriter;
import dev.emberline.param.Kind;
import dev.emberline.param.Param;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Complaint;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Kit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A row for each parameter: its label, its control and its unit, with any complaint beneath. */
public final class Rows {
    private static final double LABEL_WIDTH = 122;
    private static final double UNIT_WIDTH = 28;

    private Rows() {}

    public static <M> Bound of(Desk desk, Place<M> place, List<Param<M, ?>> params, Predicate<Param<M, ?>> wanted) {
        List<Bound> rows = new ArrayList<>();
        for (Param<M, ?> param : params) {
            Bound row = row(desk, place.at(param));
            rows.add(new Bound(row.node(), () -> {
                Kit.show(row.node(), place.uses(param) && wanted.test(param));
                row.refresh().run();
            }));
        }
        return Bound.of(Kit.styled(new VBox(rows.stream().map(Bound::node).toArray(Node[]::new)), "rows"), rows);
    }

    private static <T> Bound row(Desk desk, Setting<T> setting) {
        Param<?, T> param = setting.param();
        Bound control = Controls.of(desk, setting);
        Label label = label(setting);
        control.scrubFrom(label);
        VBox row = Kit.styled(Kit.named(new VBox(), "row-" + setting.id()), "param");
        if (param.kind() instanceof Kind.Items<?>) {
            row.getChildren().addAll(label, control.node());
        } else {
            // Rows in cards give up the cards' padding, so that all controls line up.
            long cards = setting.id().chars().filter(c -> c == '-').count() / 2;
            Region field = HBox.getHgrow(control.node()) == Priority.ALWAYS
                    ? control.node()
                    : Kit.growing(Kit.row(control.node()));
            row.getChildren()
                    .add(Kit.row(
                            Kit.sized(label, LABEL_WIDTH - 7 * (int) cards),
                            field,
                            Kit.sized(Kit.label(unitOf(param), "unit"), UNIT_WIDTH)));
        }
        Label complaint = Kit.paragraph("", "complaint");
        Kit.show(complaint, false);
        row.getChildren().add(complaint);
        row.addEventHandler(Complaint.TYPE, event -> {
            complaint.setText(event.message());
            Kit.show(complaint, !event.message().isEmpty());
            event.consume();
        });
        return new Bound(row, () -> {
            Kit.mark(label, "changed", !setting.isDefault());
            Kit.mark(label, "guilty", isGuilty(setting));
            control.refresh().run();
        });
    }

    /** A bare × at the end of a row would be taken for a button that deletes it. */
    private static String unitOf(Param<?, ?> param) {
        return param.unit().equals("×") ? "" : param.unit();
    }

    private static boolean isGuilty(Setting<?> setting) {
        return setting.emitter() != Document.EFFECT
                && setting.document().verdict(setting.emitter()).findings().stream()
                        .anyMatch(finding -> finding.emitter() == setting.emitter()
                                && finding.reason()
                                        .param()
                                        .filter(setting.param()::equals)
                                        .isPresent());
    }

    private static Label label(Setting<?> setting) {
        Label label = Kit.named(Kit.label(setting.param().label(), "param-label"), "label-" + setting.id());
        Kit.onHover(label, () -> help(setting.param()));
        Kit.onContextMenu(label, () -> List.of(Kit.item("Reset to default", !setting.isDefault(), setting::reset)));
        return label;
    }

    static <T> String help(Param<?, T> param) {
        String limits = param.limits().describe(), initial = EffectWriter.value(param.kind(), param.defaultValue());
        return param.help() + (limits.isEmpty() ? "" : "\nRange: " + (limits + " " + param.unit()).strip())
                + (initial.isEmpty() || initial.contains("\n") ? "" : "\nDefault: " + initial.replace("\"", ""))
                + "\nIn files: " + param.key();
    }
}
