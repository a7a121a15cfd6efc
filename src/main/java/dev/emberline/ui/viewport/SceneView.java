package dev.emberline.ui.viewport;

import dev.emberline.editor.Document;
import dev.emberline.editor.Nudge;
import dev.emberline.editor.preview.SceneTest;
import dev.emberline.editor.preview.Subject;
import dev.emberline.editor.preview.Worker;
import dev.emberline.math.Numbers;
import dev.emberline.math.Vec3;
import dev.emberline.model.Staging;
import dev.emberline.param.Limits;
import dev.emberline.param.Slot;
import dev.emberline.raster.Viewpoint;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Fields;
import dev.emberline.ui.kit.Kit;
import dev.emberline.ui.kit.Palette;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** The scene test: copies of the effect on a grid, played through the game's API, with a map of which are awake. */
public final class SceneView implements AutoCloseable {
    private static final int GRAPH_FRAMES = 150;
    private static final double PANEL = 150;

    /** Beyond this many, outlines would cost more than the effects do. */
    private static final int MOST_OUTLINES = 150;

    private final Document document;
    private final ViewOptions options;
    private final Screen screen;
    private final Worker<SceneTest.Request> worker;
    private final Label status = Kit.named(Kit.label("", "hud"), "scene-status");
    private final Deque<Double> updateMillis = new ArrayDeque<>();
    private final List<Bound> fields = new ArrayList<>();
    private final VBox node;
    private SceneTest.Layout layout;
    private Optional<SceneTest.Frame> frame = Optional.empty();
    private boolean playing = true;
    private boolean closed;
    private long clock;
    private int stops;
    private int emits;

    /** Starts the test, with copies spaced to suit the preview's viewpoint. */
    public SceneView(Document document, ViewOptions options, Viewpoint from, Runnable leave) {
        this.document = document;
        this.options = options;
        layout = new SceneTest.Layout(120, Palette.roundStep(from.height()), 0, false);
        screen = new Screen(
                from.at(from.center(), 2.4 * layout.spacing()),
                this::paintOverlay,
                press -> Optional.empty(),
                this::request);
        screen.sketch.setId("scene");
        screen.sketch.setAccessibleText("Scene test");
        worker = new Worker<>(
                "scene",
                new SceneTest(new Latest<>(this::show)),
                failure -> Platform.runLater(() -> document.complain(failure)));
        Bound inputs = ViewportBar.inputs(document);
        fields.add(inputs);
        node = new VBox(bar(leave), Kit.growing(Hud.over(screen.sketch, status, inputs.node())));
        refresh();
    }

    private Node bar(Runnable leave) {
        Slot<SceneTest.Layout> slot = Slot.of(() -> layout, changed -> {
            layout = changed;
            refresh();
        });
        Bound copies = Fields.captioned(
                "Copies",
                Fields.number(
                        "copies",
                        "Copies",
                        slot.part(
                                old -> (double) old.copies(),
                                (old, n) ->
                                        new SceneTest.Layout(n.intValue(), old.spacing(), old.sphere(), old.twins())),
                        new Nudge(new Limits(1, 2500, false), true, false)));
        Bound spacing = Fields.captioned(
                "Spacing",
                Fields.number(
                        "spacing",
                        "Spacing in metres",
                        slot.part(
                                SceneTest.Layout::spacing,
                                (old, metres) -> new SceneTest.Layout(old.copies(), metres, old.sphere(), old.twins())),
                        Nudge.within(0.01, 10_000)));
        Bound sphere = Fields.captioned(
                "Culling sphere",
                Fields.number(
                        "sphere",
                        "Radius of a custom culling sphere; 0 for none",
                        slot.part(
                                SceneTest.Layout::sphere,
                                (old, radius) ->
                                        new SceneTest.Layout(old.copies(), old.spacing(), radius, old.twins())),
                        Nudge.within(0, 10_000)));
        Kit.explained(
                (Control) sphere.node().lookup("#sphere"),
                "The radius of a sphere that pauses and hides each copy while it is out of view; 0 for none");
        Bound twins = Fields.flag(
                "twins",
                "Twins",
                slot.part(
                        SceneTest.Layout::twins,
                        (old, on) -> new SceneTest.Layout(old.copies(), old.spacing(), old.sphere(), on)));
        Kit.explained((CheckBox) twins.node(), "Stand an unculled twin beside each copy, to see it drift out of step")
                .setText("Twins");
        fields.addAll(List.of(
                copies,
                spacing,
                sphere,
                twins,
                new Bound(twins.node(), () -> twins.node().setDisable(layout.sphere() == 0))));
        HBox buttons = Kit.styled(
                Kit.row(
                        Kit.label("Scene test", "strong"),
                        Kit.named(Kit.iconButton("play", "Play", this::play), "scene-play"),
                        Kit.named(
                                Kit.iconButton(
                                        "stop", "Stop and clear. The next Play is procedural again.", this::stop),
                                "scene-stop"),
                        Kit.named(
                                Kit.explained(Kit.button("Emit", this::emit), "Call emit(30) on every copy"),
                                "scene-emit"),
                        Kit.spacer(),
                        Kit.named(Kit.button("Back to preview", leave), "scene-leave")),
                "bar",
                "title-bar");
        return new VBox(
                buttons,
                Kit.styled(
                        Kit.row(
                                Kit.sized(copies.node(), 104),
                                Kit.sized(spacing.node(), 110),
                                Kit.sized(sphere.node(), 146),
                                Kit.rigid(twins.node())),
                        "bar"));
    }

    public Region node() {
        return node;
    }

    public Optional<SceneTest.Frame> frame() {
        return frame;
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
        if (screen.hasSize()) {
            worker.submit(new SceneTest.Request(
                    Subject.of(document, List.of()),
                    layout,
                    screen.view(document.playback.isPlaying(), options.overdraw.get()),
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
        frame = Optional.of(next);
        updateMillis.addLast(next.updateMillis());
        if (updateMillis.size() > GRAPH_FRAMES) {
            updateMillis.removeFirst();
        }
        status.setText(Kit.format(
                "%d of %d awake · %,d particles",
                next.copies().stream().filter(SceneTest.Copy::awake).count(),
                next.copies().size(),
                next.particles()));
        screen.show(next.picture());
        document.setInvalidations(next.invalidations());
    }

    private void paintOverlay(GraphicsContext graphics, Lens lens) {
        if (options.grid.get()) {
            lens.grid(graphics, Screen.inkFor(document.effect().stage().get(Staging.BACKGROUND)));
        }
        frame.ifPresent(shown -> {
            shown.copies().stream()
                    .sorted(Comparator.comparingDouble(
                            copy -> copy.at().minus(lens.viewpoint.center()).length()))
                    .limit(MOST_OUTLINES)
                    .forEach(copy -> outline(graphics, lens, copy, shown.layout()));
            paintMap(graphics, lens, shown);
            paintGraph(graphics, lens.width - PANEL - 8, PANEL + 14);
        });
    }

    private void outline(GraphicsContext graphics, Lens lens, SceneTest.Copy copy, SceneTest.Layout shown) {
        graphics.setStroke(Palette.faded(Palette.BOUNDS, 0.6));
        if (options.bounds.get() && copy.sphereSeen().isEmpty()) {
            lens.box(graphics, copy.bounds());
        }
        lens.project(copy.at()).filter(at -> at.magnitude() < 2 * lens.width).ifPresent(at -> {
            double radius = Math.min(4 * lens.width, shown.sphere() / lens.unitsPerPixel(copy.at()));
            copy.sphereSeen().ifPresent(seen -> {
                graphics.setStroke(seen ? Palette.BOUNDS : Color.GRAY);
                graphics.strokeOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
            });
            if (shown.twins() && shown.sphere() > 0) {
                graphics.setFill(Palette.TEXT);
                graphics.fillText(Kit.format("%.1f s", copy.time()), at.getX() - 12, at.getY() + 24);
            }
        });
    }

    /** The grid from above: orange for awake, a yellow or grey ring for a culling sphere, and the camera in white. */
    private static void paintMap(GraphicsContext graphics, Lens lens, SceneTest.Frame shown) {
        double left = lens.width - PANEL - 8, top = 8;
        boolean flat = lens.viewpoint.view() == Staging.View.FLAT;
        double scale = (PANEL - 8)
                / ((Math.ceil(Math.sqrt(shown.layout().copies())) + 1.5)
                        * shown.layout().spacing());
        double size = Numbers.clamp(0.36 * scale * shown.layout().spacing(), 1.5, 8);
        Function<Vec3, Point2D> onMap = at ->
                new Point2D(left + PANEL / 2 + scale * at.x(), top + PANEL / 2 + scale * (flat ? -at.y() : at.z()));
        graphics.save();
        panel(graphics, left, top, PANEL);
        graphics.beginPath();
        graphics.rect(left, top, PANEL, PANEL);
        graphics.clip();
        for (SceneTest.Copy copy : shown.copies()) {
            Point2D at = onMap.apply(copy.at());
            graphics.setFill(copy.awake() ? Palette.ACCENT : Palette.LINE.brighter());
            graphics.fillRect(at.getX() - size / 2, at.getY() - size / 2, size, size);
            copy.sphereSeen().ifPresent(seen -> {
                graphics.setStroke(seen ? Palette.BOUNDS : Color.GRAY);
                graphics.strokeOval(at.getX() - size, at.getY() - size, 2 * size, 2 * size);
            });
        }
        Point2D center = onMap.apply(lens.viewpoint.center());
        double tall = flat ? scale * lens.viewpoint.height() : 6, wide = flat ? tall * lens.width / lens.height : 6;
        graphics.setStroke(Color.WHITE);
        graphics.strokeRect(center.getX() - wide / 2, center.getY() - tall / 2, wide, tall);
        graphics.restore();
    }

    private void paintGraph(GraphicsContext graphics, double left, double top) {
        double height = 56,
                most =
                        Palette.roundStep(Math.max(
                                0.01,
                                updateMillis.stream()
                                        .mapToDouble(millis -> millis)
                                        .max()
                                        .orElse(0)));
        panel(graphics, left, top, height);
        double[] ys = updateMillis.stream()
                .mapToDouble(millis -> top + height - 3 - millis / most * (height - 22))
                .toArray();
        graphics.setStroke(Palette.COOL);
        graphics.strokePolyline(
                IntStream.range(0, ys.length)
                        .mapToDouble(i -> left + i * PANEL / GRAPH_FRAMES)
                        .toArray(),
                ys,
                ys.length);
        graphics.setFill(Palette.TEXT);
        graphics.setTextBaseline(VPos.TOP);
        graphics.fillText(
                Kit.format(
                        "update %.2f ms",
                        updateMillis.stream()
                                .mapToDouble(millis -> millis)
                                .average()
                                .orElse(0)),
                left + 6,
                top + 4);
    }

    private static void panel(GraphicsContext graphics, double left, double top, double height) {
        graphics.setFill(Palette.faded(Palette.PANEL, 0.92));
        graphics.fillRoundRect(left, top, PANEL, height, 8, 8);
    }

    @Override
    public void close() {
        closed = true;
        worker.close();
        document.setInvalidations(List.of());
    }
}
