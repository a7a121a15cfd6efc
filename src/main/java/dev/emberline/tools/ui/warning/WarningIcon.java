package dev.emberline.tools.ui.warning;

import dev.emberline.core.compile.Verdict;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleType;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.preview.OffScreenCost;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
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

    private final PanelContext context;
    private final int emitter;
    private final Optional<ModuleType<?>> module;
    private final Button button;

    private WarningIcon(PanelContext context, String id, int emitter, Optional<ModuleType<?>> module) {
        this.context = context;
        this.emitter = emitter;
        this.module = module;
        button = Nodes.styled(Nodes.iconButton(id, "alert", "Not procedural", this::open), "warning-icon");
        Nodes.onHover(button, button::getAccessibleText);
    }

    /** An icon for all of an emitter's reasons, or for those of one module. */
    public static BoundNode of(
            PanelContext context, String id, int emitter, Optional<ModuleType<?>> module, boolean counted) {
        WarningIcon icon = new WarningIcon(context, id, emitter, module);
        return new BoundNode(icon.button, () -> icon.refresh(counted));
    }

    private List<Verdict.Finding> findings() {
        return context.document().verdict(emitter).findings().stream()
                .filter(finding -> module.isEmpty()
                        || (finding.emitter() == emitter
                                && finding.reason().module().equals(module.get())))
                .toList();
    }

    private List<String> calls() {
        return module.isPresent()
                ? List.of()
                : context.document().invalidations(emitter).stream()
                        .map(call -> "From code: " + call + ". Stop and Play to reset.")
                        .toList();
    }

    private void refresh(boolean counted) {
        List<String> messages = Stream.concat(findings().stream().map(Verdict.Finding::message), calls().stream())
                .toList();
        String text = "Not procedural\n"
                + messages.stream().map(message -> "•  " + message + "\n").collect(Collectors.joining()) + "\n" + COST
                + " Click for fixes.";
        Nodes.show(button, !messages.isEmpty());
        button.setText(counted ? String.valueOf(messages.size()) : "");

        button.setAccessibleText(text);
    }

    private void open() {
        Label cost = Nodes.named(Nodes.paragraph("Off screen: measuring…", "muted"), "off-screen-cost");
        VBox body = new VBox(10, Nodes.label("Not procedural", "heading"), Nodes.paragraph(COST, "muted"));
        body.setPrefWidth(370);
        Runnable close = () -> body.getScene().getWindow().hide();
        VBox reasons = new VBox(10);
        findings().forEach(finding -> reasons.getChildren().add(entry(finding, close)));
        calls().forEach(call -> reasons.getChildren().add(Nodes.styled(new VBox(Nodes.paragraph(call)), "reason")));
        body.getChildren().addAll(reasons.getChildren().size() > MOST_UNSCROLLED ? scrolling(reasons) : reasons, cost);
        boolean onLeft = button.localToScene(0, 0).getX() < button.getScene().getWidth() / 2;
        Nodes.popOver(button, body, onLeft ? PopOver.ArrowLocation.LEFT_TOP : PopOver.ArrowLocation.RIGHT_TOP);
        // The tooltip says the same, and would cover the fixes.
        Optional.ofNullable(button.getTooltip()).ifPresent(Tooltip::hide);
        button.setTooltip(null);
        measure(cost);
    }

    private static ScrollPane scrolling(VBox reasons) {
        ScrollPane scroll = Nodes.scroll(reasons);
        scroll.setPrefHeight(380);
        return scroll;
    }

    private void measure(Label cost) {
        Effect effect = context.document().played();
        Worker.once(
                "cost",
                () -> {
                    double millis = OffScreenCost.measure(effect, emitter);
                    Platform.runLater(() -> cost.setText(Nodes.format(
                            "Off screen it takes %.3f ms a frame here. A procedural emitter takes 0.", millis)));
                },
                failure -> Platform.runLater(() -> cost.setText(failure)));
    }

    private Node entry(Verdict.Finding finding, Runnable close) {
        Hyperlink link = Nodes.styled(new Hyperlink(finding.message()), "reason-link");
        link.setMnemonicParsing(false);
        link.setWrapText(true);
        link.setMinHeight(Region.USE_PREF_SIZE);
        link.setOnAction(event -> {
            close.run();
            context.reveal().accept(finding);
        });
        FlowPane fixes = new FlowPane(6, 6);
        for (EmitterEdits.Fix fix : EmitterEdits.fixes(context.document().effect(), finding)) {
            fixes.getChildren()
                    .add(Nodes.styled(
                            Nodes.button(fix.label(), () -> {
                                close.run();
                                EmitterEdits.applyFix(context.document(), fix);
                            }),
                            "fix"));
        }
        return Nodes.styled(new VBox(link, fixes), "reason");
    }
}
