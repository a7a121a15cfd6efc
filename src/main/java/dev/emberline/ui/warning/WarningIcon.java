package dev.emberline.ui.warning;

import dev.emberline.editor.EmitterEdits;
import dev.emberline.editor.preview.OffScreenCost;
import dev.emberline.editor.preview.Worker;
import dev.emberline.model.Effect;
import dev.emberline.modules.ModuleType;
import dev.emberline.modules.Reason;
import dev.emberline.sim.Verdict;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Desk;
import dev.emberline.ui.kit.Kit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Shows while an emitter is not procedural. Hovering lists the reasons; clicking offers to go to each, and to fix it. */
public final class WarningIcon {
    private static final String COST = "It cannot sleep off screen, and seeking replays it instead of jumping.";

    /** More reasons than this would not fit the smallest window. */
    private static final int MOST_UNSCROLLED = 5;

    private final Desk desk;
    private final int emitter;
    private final Optional<ModuleType<?>> module;
    private final Button button = Kit.styled(Kit.iconButton("alert", "Not procedural", this::open), "warning-icon");

    private WarningIcon(Desk desk, int emitter, Optional<ModuleType<?>> module) {
        this.desk = desk;
        this.emitter = emitter;
        this.module = module;
        Kit.onHover(button, button::getAccessibleText);
    }

    /** An icon for all of an emitter's reasons, or for those of one module. */
    public static Bound of(Desk desk, String id, int emitter, Optional<ModuleType<?>> module, boolean counted) {
        WarningIcon icon = new WarningIcon(desk, emitter, module);
        return new Bound(Kit.named(icon.button, id), () -> icon.refresh(counted));
    }

    private List<Verdict.Finding> findings() {
        return desk.document().verdict(emitter).findings().stream()
                .filter(finding -> module.isEmpty()
                        || (finding.emitter() == emitter
                                && finding.reason().module().equals(module.get())))
                .toList();
    }

    private List<String> calls() {
        return module.isPresent()
                ? List.of()
                : desk.document().invalidations(emitter).stream()
                        .map(call -> "From code: " + call + ". Stop and Play to reset.")
                        .toList();
    }

    private void refresh(boolean counted) {
        List<String> messages = Stream.concat(findings().stream().map(Verdict.Finding::message), calls().stream())
                .toList();
        String text = "Not procedural\n"
                + messages.stream().map(message -> "•  " + message + "\n").collect(Collectors.joining()) + "\n" + COST
                + " Click for fixes.";
        Kit.show(button, !messages.isEmpty());
        button.setText(counted ? String.valueOf(messages.size()) : "");

        button.setAccessibleText(text);
    }

    private void open() {
        Label cost = Kit.named(Kit.paragraph("Off screen: measuring…", "muted"), "off-screen-cost");
        VBox body = new VBox(10, Kit.label("Not procedural", "heading"), Kit.paragraph(COST, "muted"));
        body.setPrefWidth(370);
        Runnable close = () -> body.getScene().getWindow().hide();
        VBox reasons = new VBox(10);
        findings().forEach(finding -> reasons.getChildren().add(entry(finding, close)));
        calls().forEach(call -> reasons.getChildren().add(Kit.styled(new VBox(Kit.paragraph(call)), "reason")));
        body.getChildren().addAll(reasons.getChildren().size() > MOST_UNSCROLLED ? scrolling(reasons) : reasons, cost);
        boolean onLeft = button.localToScene(0, 0).getX() < button.getScene().getWidth() / 2;
        Kit.popOver(button, body, onLeft ? PopOver.ArrowLocation.LEFT_TOP : PopOver.ArrowLocation.RIGHT_TOP);
        // The tooltip says the same, and would cover the fixes.
        Optional.ofNullable(button.getTooltip()).ifPresent(Tooltip::hide);
        button.setTooltip(null);
        measure(cost);
    }

    private static ScrollPane scrolling(VBox reasons) {
        ScrollPane scroll = Kit.scroll(reasons);
        scroll.setPrefHeight(380);
        return scroll;
    }

    private void measure(Label cost) {
        Effect effect = desk.document().effect();
        Worker.once(
                "cost",
                () -> {
                    double millis = OffScreenCost.measure(effect, emitter);
                    Platform.runLater(() -> cost.setText(Kit.format(
                            "Off screen it takes %.3f ms a frame here. A procedural emitter takes 0.", millis)));
                },
                failure -> Platform.runLater(() -> cost.setText(failure)));
    }

    private Node entry(Verdict.Finding finding, Runnable close) {
        Hyperlink link = Kit.styled(new Hyperlink(finding.message()), "reason-link");
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setMinHeight(Region.USE_PREF_SIZE);
        link.setOnAction(event -> {
            close.run();
            desk.reveal().accept(finding);
        });
        FlowPane fixes = new FlowPane(6, 6);
        for (Reason.Fix fix : finding.reason().fixes().get()) {
            fixes.getChildren()
                    .add(Kit.styled(
                            Kit.button(fix.label(), () -> {
                                close.run();
                                EmitterEdits.applyFix(desk.document(), finding, fix);
                            }),
                            "fix"));
        }
        return Kit.styled(new VBox(link, fixes), "reason");
    }
}
