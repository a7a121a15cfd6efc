package dev.emberline.tools.ui.viewport;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Playback;
import dev.emberline.tools.editor.TexturePaths;
import dev.emberline.tools.editor.ViewportHandles;
import dev.emberline.tools.editor.preview.Overdraw;
import dev.emberline.tools.editor.preview.Preview;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.editor.preview.PreviewRenderer;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.value.Rgba;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The live preview of a document. It sends requests to the preview thread, and shows the frames that come back. */
public final class Viewport implements AutoCloseable {

    public final Comparison comparison;

    private final Document document;
    private final ViewOptions options;
    private final Supplier<Playback.Range> window;
    private final PictureView picture;
    private final Worker<Preview.Request> worker;

    private final ChangeListener<Boolean> optionListener = (property, old, on) -> refresh();
    private final Deque<Long> frameTimes = new ArrayDeque<>();
    private final VBox node;
    private Optional<Preview.Frame> frame = Optional.empty();
    private Optional<Preview.Request> requested = Optional.empty();
    private List<Long> imageStamp = List.of();
    private int framing = 1;

    private long statusShownAt;

    /**
     * Makes a viewport.
     *
     * @param window the times that the timeline shows
     * @param shown hears of each frame, and {@code progress} of how far a long replay has got
     */
    public Viewport(
            PanelContext context,
            ViewOptions options,
            Supplier<Playback.Range> window,
            Consumer<Preview.Frame> shown,
            LongConsumer progress,
            Node trailing) {

        this.options = options;
        this.window = window;
        document = context.document();
        picture = new PictureView(
                Viewpoint.standard(document.effect().stage().get(StageSettings.VIEW)),
                this::paintOverlay,
                this::grab,
                this::request);
        picture.canvas.setId("preview");
        picture.status.setId("status");
        picture.problems.setId("problems");
        picture.canvas.setAccessibleText("Preview");
        picture.canvas.setOnMouseMoved(event -> picture.canvas.setCursor(
                options.carry.get() || handleAt(event).isPresent() ? Cursor.OPEN_HAND : Cursor.DEFAULT));
        comparison = new Comparison(document, picture, this::request);
        LatestValueRelay<Preview.Frame> frames = new LatestValueRelay<>(next -> {
            show(next);
            comparison.show(next);
            shown.accept(next);
        });
        worker = new Worker<>(
                "preview",
                new Preview(frames, reached -> Platform.runLater(() -> progress.accept(reached))),
                failure -> Platform.runLater(() -> {
                    fail(document, failure);
                    picture.problems.setText("The preview failed, so this picture is out of date.");
                }));
        HBox bar = ViewportBar.of(context, options, this::frameAll);
        bar.getChildren()
                .addAll(
                        ViewportBar.toggle("view-grid-outline", "Show several seeds at once", comparison.seeds),
                        ViewportBar.toggle(
                                "pin-outline", "Pin a snapshot, and scrub it beside this version", comparison.pinned),
                        Nodes.spacer(),
                        trailing);
        BoundNode inputs = ViewportBar.inputs(context);
        node = new VBox(bar, comparison.node(), inputs.node());
        document.changed.listen(() -> {
            inputs.refresh().run();
            if (picture.viewpoint.view() != document.effect().stage().get(StageSettings.VIEW)) {
                picture.viewpoint =
                        picture.viewpoint.as(document.effect().stage().get(StageSettings.VIEW));
                picture.movedByUser = false;
            }
            // A new emitter may lie outside the picture. Other edits leave the framing alone, so that they can be
            // compared.
            framing += requested
                            .filter(last -> last.input().effect().emitters().size()
                                    < document.played().emitters().size())
                            .isPresent()
                    ? 1
                    : 0;
            refresh();
        });
        document.playback.changed.listen(this::request);
        Stream.of(options.grid, options.bounds, options.gizmos, options.overdraw, options.wireframe)
                .forEach(option -> option.addListener(new WeakChangeListener<>(optionListener)));
    }

    public Region node() {
        return node;
    }

    public Viewpoint viewpoint() {
        return picture.viewpoint;
    }

    /** The frame on show, if it answers the latest request. */
    public Optional<Preview.Frame> settledFrame() {
        return frame.filter(shown -> requested.filter(shown.request()::equals).isPresent());
    }

    /** Where a point of the world is in the preview. */
    public Optional<Point2D> project(Vec3 point) {
        return picture.projection().flatMap(projection -> projection.project(point));
    }

    public List<ViewportHandles.Grip> handles() {
        return gizmos().map(Gizmos::handles).orElse(List.of());
    }

    public void frameAll() {
        picture.movedByUser = false;
        framing++;
        request();
    }

    /** Loads again the images that have changed on disk. */
    public void checkImages() {
        List<Long> stamp = TexturePaths.stamp(document.played(), document.file());
        if (!stamp.equals(imageStamp)) {
            imageStamp = stamp;
            document.changed.fire();
        }
    }

    /** Playing on would fail again on every frame, and could use up the memory that saving needs. */
    static void fail(Document document, String notice) {
        document.playback.setPlaying(false);
        document.showNotice(notice);
    }

    private void refresh() {
        picture.canvas.repaint();
        request();
    }

    /** Asks for the picture that the document now calls for, unless that has been asked for already. */
    public void request() {
        if (picture.hasSize()) {
            PreviewRenderer.View view = picture.view(document.playback.isPlaying() || document.inGesture(), options);
            Preview.Request request = new Preview.Request(
                    PreviewInput.of(document, imageStamp),
                    document.playback.time(),
                    view,
                    document.visibility.undrawn(),
                    picture.movedByUser ? 0 : framing,
                    window.get());
            if (requested.filter(request::equals).isEmpty()) {
                requested = Optional.of(request);
                worker.submit(request);
            }
        }
    }

    private void show(Preview.Frame next) {
        frame = Optional.of(next);
        if (!picture.movedByUser) {
            picture.viewpoint = picture.viewpoint.at(
                    next.picture().viewpoint.center(), next.picture().viewpoint.height());
        }
        picture.show(next.picture());
        long now = System.nanoTime();
        frameTimes.addLast(now);
        frameTimes.removeIf(time -> now - time > Nanos.SECOND);
        // Figures that change sixty times a second cannot be read.
        if (!document.playback.isPlaying() || now - statusShownAt > Nanos.SECOND / 5) {
            statusShownAt = now;
            picture.status.setText(
                    document.played().emitters().isEmpty()
                            ? document.nestingProblems().stream()
                                    .findFirst()
                                    .map(Problem::cause)
                                    .orElse("No emitters yet: add one on the left.")
                            : status(next));
        }
        picture.problems.setText(String.join("\n", next.problems()));
    }

    /** Beside other pictures there is no room for the timings. */
    private String status(Preview.Frame shown) {
        String state = Nodes.format(
                "%,d particle%s · %s",
                shown.count(), shown.count() == 1 ? "" : "s", shown.isClosedForm() ? "procedural" : "stepped");
        return comparison.seeds.get() || comparison.pinned.get()
                ? state
                : Nodes.format(
                        "%s · %.1f ms step + %.1f ms draw%s",
                        state,
                        shown.simulationMillis(),
                        shown.drawMillis(),
                        document.playback.isPlaying() ? " · " + frameTimes.size() + " fps" : "");
    }

    private Optional<Gizmos> gizmos() {
        return frame.filter(shown -> options.gizmos.get())
                .flatMap(shown ->
                        picture.projection().map(projection -> new Gizmos(document, projection, shown.effectAt())));
    }

    private Optional<ViewportHandles.Grip> handleAt(MouseEvent event) {
        return gizmos().flatMap(gizmos -> gizmos.handleAt(event.getX(), event.getY()));
    }

    private Optional<Consumer<MouseEvent>> grab(MouseEvent press) {
        Vec3 carried = document.playback.dragPath().at(document.playback.time());
        return picture.projection().flatMap(projection -> {
            BiFunction<Vec3, MouseEvent, Vec3> moved =
                    (point, event) -> projection.moved(point, event.getX() - press.getX(), event.getY() - press.getY());
            if (options.carry.get() || press.isAltDown()) {
                return Optional.of(event -> document.playback.carryTo(moved.apply(carried, event)));
            }
            return handleAt(press).map(handle -> event -> handle.drag().accept(moved.apply(handle.at(), event)));
        });
    }

    private void paintOverlay(GraphicsContext graphics, ViewProjection projection) {
        if (options.grid.get()) {
            projection.grid(
                    graphics,
                    options.overdraw.get()
                            ? Color.WHITE
                            : PictureView.inkFor(document.effect().stage().get(StageSettings.BACKGROUND)));
        }
        List<Preview.Status> emitters = frame.filter(shown -> options.bounds.get())
                .map(Preview.Frame::emitters)
                .orElse(List.of());
        graphics.setStroke(Palette.faded(Palette.BOUNDS, 0.8));
        Bounds box = new Bounds();
        for (int i = 0;
                i < Math.min(emitters.size(), document.played().emitters().size());
                i++) {
            int emitter = i;
            if (document.selected().isEmpty()
                    || document.selected().stream().anyMatch(item -> item.holds(document.played(), emitter))) {
                box.include(emitters.get(i).bounds());
            }
        }
        projection.box(graphics, box);
        gizmos().ifPresent(gizmos -> gizmos.paint(graphics));
        if (options.overdraw.get()) {
            paintOverdrawKey(graphics, projection.width);
        }
    }

    private static void paintOverdrawKey(GraphicsContext graphics, double width) {
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        for (int i = 1; i < Overdraw.COLORS.size(); i++) {
            double y = 40 + 16 * i;
            graphics.setFill(Palette.of(new Rgba(Integer.rotateLeft(Overdraw.COLORS.get(i), 8))));
            graphics.fillRect(width - 44, y, 36, 16);
            graphics.setFill(i < 3 ? Color.WHITE : Color.BLACK);
            graphics.fillText((1 << (i - 1)) + (i > 1 ? "+" : ""), width - 26, y + 8);
        }
    }

    @Override
    public void close() {
        comparison.close();
        worker.close();
    }
}
