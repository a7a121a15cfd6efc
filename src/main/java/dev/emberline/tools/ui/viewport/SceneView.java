package dev.emberline.tools.ui.viewport;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.editor.preview.SceneTest;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The scene test: copies of the effect on a grid, played through the game's API, with a map of which are awake. */
public final class SceneView implements AutoCloseable {
    private final Document document;
    private final ViewOptions options;
    private final PictureView picture;
    private final Worker<SceneTest.Request> worker;
    private final Label status = Nodes.named(Nodes.label("", "hud"), "scene-status");
    private final Label shortage = Nodes.named(Nodes.paragraph("", "hud", "problem"), "scene-shortage");
    private final SceneOverlay overlay;
    private final List<BoundNode> fields = new ArrayList<>();
    private final VBox node;
    private SceneTest.Layout layout;

    private boolean playing = true;
    private boolean closed;
    private long clock;
    private int stops;
    private int emits;

    /** Starts the test, with copies spaced to suit the preview's viewpoint. */
    public SceneView(Document document, ViewOptions options, Viewpoint from, Runnable leave) {
        this.document = document;
        this.options = options;
        overlay = new SceneOverlay(document, options);
        layout = new SceneTest.Layout(120, Palette.roundStep(from.height()), 0, false);
        picture = new PictureView(
                from.at(from.center(), 2.4 * layout.spacing()),
                overlay::paint,
                press -> Optional.empty(),
                this::request);
        picture.canvas.setId("scene");
        picture.canvas.setAccessibleText("Scene test");
        worker = new Worker<>(
                "scene test",
                new SceneTest(new LatestValueRelay<>(this::show)),
                failure -> Platform.runLater(() -> Viewport.fail(document, failure)));
        BoundNode inputs = ViewportBar.inputs(document);
        fields.add(inputs);
        node = new VBox(
                bar(leave), Nodes.growing(Hud.over(picture.canvas, new VBox(4, status, shortage))), inputs.node());
        shortage.setVisible(false);
        refresh();
    }

    private Node bar(Runnable leave) {
        Slot<SceneTest.Layout> slot = Slot.of(() -> layout, changed -> {
            layout = changed;
            refresh();
        });
        BoundNode copies = Fields.captioned(
                "Copies",
                Fields.number(
                        "copies",
                        "Copies",
                        slot.part(
                                old -> (double) old.copies(),
                                (old, n) ->
                                        new SceneTest.Layout(n.intValue(), old.spacing(), old.sphere(), old.twins())),
                        new Nudge(new Limits(1, 2500, false), true, false)));
        BoundNode spacing = Fields.captioned(
                "Spacing",
                Fields.number(
                        "spacing",
                        "Spacing in metres",
                        slot.part(
                                SceneTest.Layout::spacing,
                                (old, metres) -> new SceneTest.Layout(old.copies(), metres, old.sphere(), old.twins())),
                        Nudge.within(0.01, 10_000)));
        BoundNode sphere = Fields.captioned(
                "Culling sphere",
                Fields.number(
                        "sphere",
                        "Radius of a custom culling sphere; 0 for none",
                        slot.part(
                                SceneTest.Layout::sphere,
                                (old, radius) ->
                                        new SceneTest.Layout(old.copies(), old.spacing(), radius, old.twins())),
                        Nudge.within(0, 10_000)));
        Nodes.explained(
                (Control) sphere.node().lookup("#sphere"),
                "The radius of a sphere that pauses and hides each copy while it is out of view; 0 for none");
        BoundNode twins = Fields.flag(
                "twins",
                "Twins",
                slot.part(
                        SceneTest.Layout::twins,
                        (old, on) -> new SceneTest.Layout(old.copies(), old.spacing(), old.sphere(), on)));
        Nodes.explained((CheckBox) twins.node(), "Stand an unculled twin beside each copy, to see it drift out of step")
                .setText("Twins");
        fields.addAll(List.of(
                copies,
                spacing,
                sphere,
                twins,
                new BoundNode(twins.node(), () -> twins.node().setDisable(layout.sphere() == 0))));
        HBox buttons = Nodes.styled(
                Nodes.row(
                        Nodes.label("Scene test", "strong"),
                        Nodes.named(Nodes.iconButton("play", "Play", this::play), "scene-play"),
                        Nodes.named(
                                Nodes.iconButton(
                                        "stop", "Stop and clear. The next Play is procedural again.", this::stop),
                                "scene-stop"),
                        Nodes.named(
                                Nodes.explained(Nodes.button("Emit", this::emit), "Call emit(30) on every copy"),
                                "scene-emit"),
                        Nodes.spacer(),
                        Nodes.named(Nodes.button("Back to preview", leave), "scene-leave")),
                "bar",
                "title-bar");
        return new VBox(
                buttons,
                Nodes.styled(
                        Nodes.row(
                                Nodes.sized(copies.node(), 104),
                                Nodes.sized(spacing.node(), 110),
                                Nodes.sized(sphere.node(), 146),
                                Nodes.rigid(twins.node())),
                        "bar"));
    }

    public Region node() {
        return node;
    }

    public Optional<SceneTest.Frame> frame() {
        return overlay.frame();
    }

    public void play() {
        playing = true;
        document.playback.setPlaying(true);
        request();
    }

    public void stop() {
        playing = false;
        stops++;
        request();
    }

    public void emit() {
        emits++;
        request();
    }

    /** Lets real time pass. */
    public void advance(long elapsed) {
        clock += elapsed;
        request();
    }

    public void refresh() {
        fields.forEach(field -> field.refresh().run());
        request();
    }

    private void request() {
        if (picture.hasSize()) {
            worker.submit(new SceneTest.Request(
                    PreviewInput.of(document, List.of()),
                    layout,
                    picture.view(document.playback.isPlaying(), options.overdraw.get()),
                    clock,
                    playing,
                    stops,
                    emits));
        }
    }

    private void show(SceneTest.Frame next) {
        if (closed) {
            return;
        }
        overlay.show(next);
        status.setText(Nodes.format(
                "%d of %d awake · %,d particles",
                next.copies().stream().filter(SceneTest.Copy::awake).count(),
                next.copies().size(),
                next.particles()));
        shortage.setVisible(next.leftOut() > 0);
        shortage.setText(Nodes.format(
                "No memory for %,d of the copies.%nLower Max particles, then Stop and Play.", next.leftOut()));
        picture.show(next.picture());
        document.setInvalidations(next.invalidations());
    }

    @Override
    public void close() {
        closed = true;
        worker.close();
        document.setInvalidations(List.of());
    }
}
