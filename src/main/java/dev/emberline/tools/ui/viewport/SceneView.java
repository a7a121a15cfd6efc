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
import dev.emberline.tools.ui.kit.PanelContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The scene test: copies of the effect on a grid, played through the game's API, with a map of which are awake. */
public final class SceneView implements AutoCloseable {
    private final Document document;
    private final ViewOptions options;
    private final PictureView picture;
    private final Worker<SceneTest.Request> worker;

    private final SceneOverlay overlay;
    private final List<BoundNode> fields = new ArrayList<>();
    private final VBox node;
    private final Slot<Double> copies = option(120.0);
    private final Slot<Double> spacing;
    private final Slot<Double> sphere = option(0.0);
    private final Slot<Boolean> twins = option(false);

    private boolean playing = true;
    private boolean closed;
    private long clock;
    private int stops;
    private int emits;

    /** Starts the test, with copies spaced to suit the preview's viewpoint. */
    public SceneView(PanelContext context, ViewOptions options, Viewpoint from, Runnable leave) {
        document = context.document();
        this.options = options;
        overlay = new SceneOverlay(document, options);
        spacing = option(Nudge.roundStep(from.height()));
        picture = new PictureView(
                from.at(from.center(), 2.4 * spacing.get()), overlay::paint, press -> Optional.empty(), this::request);
        picture.canvas.setId("scene");
        picture.status.setId("scene-status");
        picture.problems.setId("scene-shortage");
        picture.canvas.setAccessibleText("Scene test");
        worker = new Worker<>(
                "scene test",
                new SceneTest(new LatestValueRelay<>(this::show)),
                failure -> Platform.runLater(() -> Viewport.fail(document, failure)));
        BoundNode inputs = ViewportBar.inputs(context);
        fields.add(inputs);
        node = new VBox(bar(leave), picture.node, inputs.node());
        refresh();
    }

    /** A value of the layout. Setting it lays the scene out again. */
    private <T> Slot<T> option(T initial) {
        Slot<T> value = Slot.holding(initial);
        return Slot.of(value::get, changed -> {
            value.set(changed);
            refresh();
        });
    }

    private Node bar(Runnable leave) {
        BoundNode count =
                Fields.number("Copies", "copies", "Copies", copies, new Nudge(new Limits(1, 2500, false), true, false));
        BoundNode gap = Fields.number("Spacing", "spacing", "Spacing in metres", spacing, Nudge.within(0.01, 10_000));
        String help = "The radius of a sphere that pauses and hides each copy while it is out of view; 0 for none";
        BoundNode radius = Fields.number("Culling sphere", "sphere", help, sphere, Nudge.within(0, 10_000));
        Nodes.explained((Control) radius.node().lookup("#sphere"), help);
        BoundNode twin = Fields.flag("twins", "Twins", twins);
        Nodes.explained((CheckBox) twin.node(), "Stand an unculled twin beside each copy, to see it drift out of step")
                .setText("Twins");
        BoundNode twinEnabled = new BoundNode(twin.node(), () -> twin.node().setDisable(sphere.get() == 0));
        fields.addAll(List.of(count, gap, radius, twin, twinEnabled));
        HBox buttons = Nodes.titleBar(
                Nodes.label("Scene test", "strong"),
                Nodes.iconButton("scene-play", "play", "Play", this::play),
                Nodes.iconButton(
                        "scene-stop", "stop", "Stop and clear. The next Play is procedural again.", this::stop),
                Nodes.explained(Nodes.button("scene-emit", "Emit", this::emit), "Call emit(30) on every copy"),
                Nodes.spacer(),
                Nodes.button("scene-leave", "Back to preview", leave));
        return new VBox(
                buttons,
                Nodes.bar(
                        Nodes.sized(count.node(), 104),
                        Nodes.sized(gap.node(), 110),
                        Nodes.sized(radius.node(), 146),
                        Nodes.rigid(twin.node())));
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
                    new SceneTest.Layout(copies.get().intValue(), spacing.get(), sphere.get(), twins.get()),
                    picture.view(document.playback.isPlaying(), options),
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
        picture.status.setText(Nodes.format(
                "%d of %d awake · %,d particles",
                next.copies().stream().filter(SceneTest.Copy::awake).count(),
                next.copies().size(),
                next.particles()));
        String shortage = "No memory for %,d of the copies.%nLower Max particles, then Stop and Play.";
        picture.problems.setText(next.leftOut() == 0 ? "" : Nodes.format(shortage, next.leftOut()));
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
