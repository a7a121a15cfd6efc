package dev.emberline.tools.ui.timeline;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Marker;
import dev.emberline.core.seek.PoolOverflow;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EmitterEdits;
import dev.emberline.tools.editor.GroupEdits;
import dev.emberline.tools.editor.GroupTrack;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.MarkerEdits;
import dev.emberline.tools.editor.Playback;
import dev.emberline.tools.editor.SharedMoves;
import dev.emberline.tools.editor.Track;
import dev.emberline.tools.editor.preview.FirstEvents;
import dev.emberline.tools.editor.preview.ParticleCounts;
import dev.emberline.tools.editor.preview.Preview;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.play.StagePath;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.ResizableCanvas;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** The timeline: a ruler to scrub on, the markers, a track for each group and emitter whose parts can be dragged, and the live count. */
public final class Tracks implements AutoCloseable {
    private static final double GRAB = 6;

    /** Something under the mouse, and what dragging it by some seconds does. */
    private record Target(Cursor cursor, DoubleConsumer drag) {}

    /** A row's bar. Dragging it delays all the selected rows, which are known only once it has been pressed. */
    private static final Target BAR = new Target(Cursor.OPEN_HAND, seconds -> {});

    private final Document document;
    private final Playback playback;
    private final ResizableCanvas tracks = new ResizableCanvas();
    private final ResizableCanvas marks = Nodes.named(new ResizableCanvas(), "timeline");
    private final StackPane node = Nodes.growing(new StackPane(tracks, marks));
    private final Axis axis = new Axis(node);
    private final TrackRows rows;
    private final TrackPainter painter;
    private final Worker<ParticleCounts.Request> counter;
    private final ObjectProperty<Map<String, PoolOverflow>> overflows = new SimpleObjectProperty<>(Map.of());
    private final PauseTransition editPause = new PauseTransition(Duration.millis(200));
    private Optional<ParticleCounts.Request> counted = Optional.empty();
    private Optional<ParticleCounts> particleCounts = Optional.empty();
    private Map<String, Double> firstEvents = Map.of();
    private BitSet cached = new BitSet();
    private OptionalLong progress = OptionalLong.empty();

    private long followed = -1;
    private int fittedEmitters = -1;

    public Tracks(Document document) {
        this.document = document;
        playback = document.playback;
        rows = new TrackRows(document, node, tracks::repaint);
        painter = new TrackPainter(document, axis, rows, node);
        counter = new Worker<>(
                "timeline",
                (request, superseded) -> measure(request, () -> superseded.get().isPresent()),
                failure -> Platform.runLater(() -> document.showNotice(failure)));
        editPause.setOnFinished(event -> counted.ifPresent(counter::submit));
        tracks.setPainter(graphics -> painter.paint(graphics, particleCounts, firstEvents));
        marks.setPainter(graphics -> painter.paintMarks(graphics, cached, progress));
        marks.setAccessibleText("Timeline");
        marks.setOnMouseMoved(event -> marks.setCursor(targetAt(event).cursor()));
        Nodes.onDrag(marks, this::pressed);
        document.gestureEnded.listen(this::refresh);
        marks.setOnScroll(this::wheeled);
        marks.setOnContextMenuRequested(this::offerRemoval);
        document.changed.listen(this::refresh);
        playback.changed.listen(this::follow);
    }

    public Region node() {
        return node;
    }

    public Playback.Range window() {
        return axis.window();
    }

    /** Where a time lies on the timeline. */
    public double xOf(double seconds) {
        return axis.x(seconds);
    }

    /** The emitters that lose something for lack of room, by name. */
    public ObservableValue<Map<String, PoolOverflow>> overflows() {
        return overflows;
    }

    public Optional<ParticleCounts> particleCounts() {
        return particleCounts;
    }

    /** An emitter's track as it is drawn. */
    public Optional<Track> track(int emitter) {
        return Track.of(document, emitter, firstEvents);
    }

    public void zoom(double factor) {
        axis.zoom(factor, axis.x(Nanos.seconds(playback.time())));
        repaint();
    }

    public void fit() {
        axis.reset();
        followed = fittedEmitters = -1;
        refresh();
        follow();
    }

    /** Loops most of what is in view, or stops looping. */
    public void toggleLoop() {
        Playback.Range window = axis.window();
        playback.setLoop(
                playback.loop().isPresent()
                        ? Optional.empty()
                        : Optional.of(new Playback.Range(
                                window.start(), window.end() - (window.end() - window.start()) / 4)));
    }

    public void show(Preview.Frame frame) {
        cached = frame.isClosedForm() ? new BitSet() : frame.cached();
        progress = OptionalLong.empty();
        marks.repaint();
    }

    public void showProgress(long reached) {
        progress = OptionalLong.of(reached);
        marks.repaint();
    }

    private void refresh() {
        rows.refresh();
        // Only a change in what the timeline holds rescales it. A track that is edited stays under the mouse.
        if (document.played().emitters().size() != fittedEmitters && !document.inGesture()) {
            fittedEmitters = document.played().emitters().size();
            axis.fitTo(document.compiled());
        }
        repaint();
    }

    private void follow() {
        Playback.Range before = axis.window();
        if (playback.time() != followed && !marks.isPressed()) {
            axis.follow(Nanos.seconds(playback.time()));
        }
        followed = playback.time();
        if (before.equals(axis.window())) {
            marks.repaint();
            count();
        } else {
            repaint();
        }
    }

    private void repaint() {
        tracks.repaint();
        marks.repaint();
        count();
    }

    /** Counts again once the edits pause, so that a drag does not compete with it. */
    private void count() {
        Optional<ParticleCounts.Request> request =
                Optional.of(new ParticleCounts.Request(PreviewInput.of(document, List.of()), axis.window()));
        if (!request.equals(counted)) {
            counted = request;
            editPause.playFromStart();
        }
    }

    /** Runs on the worker's thread. */
    private void measure(ParticleCounts.Request request, BooleanSupplier superseded) {
        FirstEvents.find(request.input(), request.window().end(), superseded)
                .ifPresent(events -> Platform.runLater(() -> {
                    firstEvents = events;
                    tracks.repaint();
                }));
        ParticleCounts.measure(request, superseded)
                .ifPresent(result -> Platform.runLater(() -> {
                    particleCounts = Optional.of(result);
                    tracks.repaint();
                }));
        Effect effect = request.input().effect();
        Map<String, PoolOverflow> found = PoolOverflow.find(
                        new CompiledEffect(effect),
                        StagePath.of(effect.stage()),
                        (time, target) -> !superseded.getAsBoolean())
                .stream()
                .collect(Collectors.toMap(
                        each -> effect.emitters().get(each.emitter()).name(), each -> each));
        if (!superseded.getAsBoolean()) {
            Platform.runLater(() -> overflows.set(found));
        }
    }

    private void wheeled(ScrollEvent event) {
        if (event.getX() < Axis.LEFT && rows.scrolls()) {
            rows.scrollBy(-event.getDeltaY());
        } else {
            axis.zoom(Math.pow(1.005, -event.getDeltaY()), event.getX());
            repaint();
        }
    }

    private Consumer<MouseEvent> pressed(MouseEvent press) {
        if (!press.isPrimaryButtonDown()) {
            return Nodes.bySteps(press, (event, step) -> {
                axis.pan(step.getX());
                repaint();
            });
        }
        Target target = targetAt(press);
        rows.itemAt(press.getY())
                .filter(item -> target.cursor() != Cursor.DEFAULT || press.getX() < Axis.LEFT)
                // A press on the bar of a selected row keeps the selection, so that all of it can be dragged.
                .filter(item -> !target.equals(BAR) || !document.selected().contains(item))
                .ifPresent(item -> document.select(List.of(item)));
        DoubleConsumer drag = target.equals(BAR) ? SharedMoves.ofSelection(document)::delay : target.drag();
        if (press.getClickCount() == 2
                && isOnMarkers(press.getY())
                && press.getX() >= Axis.LEFT
                && markerAt(press.getX()).isEmpty()) {
            MarkerEdits.add(document, axis.seconds(press.getX()));
        }
        double start = axis.seconds(press.getX());
        if (target.cursor() == Cursor.DEFAULT) {
            target.drag().accept(0);
        }
        return event -> drag.accept(axis.seconds(event.getX()) - start);
    }

    private Target targetAt(MouseEvent event) {
        double x = event.getX(), time = axis.seconds(x);
        if (x < Axis.LEFT - GRAB) {
            return new Target(Cursor.DEFAULT, seconds -> {});
        }
        Optional<Target> handle = event.getY() < TrackRows.RULER
                ? playback.loop().flatMap(range -> loopEnd(range, x))
                : isOnMarkers(event.getY())
                        ? markerAt(x).map(this::markerTarget)
                        : rows.itemAt(event.getY())
                                .flatMap(item -> item.isGroup()
                                        ? groupPart(GroupTrack.of(document, item.index()), x)
                                        : track(item.index()).flatMap(track -> trackPart(track, x)));
        return handle.orElse(new Target(Cursor.DEFAULT, seconds -> {
            playback.setPlaying(false);
            playback.seek(Nanos.of(Numbers.round(time + seconds, 3)));
        }));
    }

    private static boolean isOnMarkers(double y) {
        return y >= TrackRows.RULER && y < TrackRows.RULER + TrackRows.MARKERS;
    }

    private Optional<Integer> markerAt(double x) {
        return nearest(
                x,
                MarkerEdits.of(document.effect()).stream()
                        .map(marker -> marker.get(Marker.TIME))
                        .toList());
    }

    private Optional<Integer> nearest(double x, List<Double> times) {
        return IntStream.range(0, times.size())
                .filter(i -> near(x, times.get(i)))
                .boxed()
                .min(Comparator.comparingDouble(i -> Math.abs(axis.x(times.get(i)) - x)));
    }

    private Target markerTarget(int marker) {
        double time = MarkerEdits.of(document.effect()).get(marker).get(Marker.TIME);
        return new Target(Cursor.H_RESIZE, seconds -> MarkerEdits.move(document, marker, time + seconds));
    }

    private Optional<Target> groupPart(GroupTrack track, double x) {
        boolean onBar = x >= axis.x(track.start()) && x <= Math.max(axis.x(track.start()) + GRAB, axis.x(track.end()));
        return nearest(x, track.keys())
                .map(key -> new Target(Cursor.H_RESIZE, seconds -> track.dragKey(document, key, seconds)))
                .or(() -> barIf(onBar));
    }

    /** A right click on a marker or a key offers to remove it. */
    private void offerRemoval(ContextMenuEvent event) {
        Optional<MenuItem> removal = isOnMarkers(event.getY())
                ? markerAt(event.getX())
                        .map(marker -> Nodes.item("Remove marker", () -> MarkerEdits.remove(document, marker)))
                : rows.itemAt(event.getY())
                        .filter(Item::isGroup)
                        .flatMap(group -> nearest(
                                        event.getX(),
                                        GroupTrack.of(document, group.index()).keys())
                                .map(key -> Nodes.item(
                                        "Remove key", () -> GroupEdits.removeKey(document, group.index(), key))));
        removal.ifPresent(item ->
                new ContextMenu(item).show(marks.getScene().getWindow(), event.getScreenX(), event.getScreenY()));
    }

    private Optional<Target> loopEnd(Playback.Range range, double x) {
        boolean atEnd = near(x, Nanos.seconds(range.end()));
        if (!atEnd && !near(x, Nanos.seconds(range.start()))) {
            return Optional.empty();
        }
        return Optional.of(new Target(
                Cursor.H_RESIZE,
                seconds -> playback.setLoop(Optional.of(
                        atEnd
                                ? new Playback.Range(range.start(), range.end() + Nanos.of(seconds))
                                : new Playback.Range(range.start() + Nanos.of(seconds), range.end())))));
    }

    /** A looping track has its handles in every cycle, if those are wide enough to tell apart. */
    private Optional<Target> trackPart(Track track, double x) {
        double cycle = track.duration(), time = axis.seconds(x);
        DoubleUnaryOperator cyclesAfter =
                first -> painter.repeatsHandles(track) ? Math.max(0, Math.rint((time - first) / cycle)) : 0;
        DoublePredicate isAt = first -> near(x, first + cycle * cyclesAfter.applyAsDouble(first));
        boolean onBar = time > track.start()
                && (time < track.start() + cycle || painter.repeatsHandles(track))
                && !track.isPrewarmed();
        List<List<Double>> bursts = track.bursts();
        return IntStream.range(0, bursts.size())
                .filter(burst -> isAt.test(bursts.get(burst).get(0))
                        && (track.repeats(burst) || near(x, bursts.get(burst).get(0))))
                .mapToObj(burst -> new Track.Handle(Track.Part.BURST, burst))
                .findFirst()
                .or(() -> handleIf(isAt.test(track.start() + cycle), Track.Part.DURATION))
                .or(() -> handleIf(isAt.test(track.tailEnd()), Track.Part.TAIL))
                .map(handle -> {
                    // The end of the nth cycle moves n times as far as the duration changes.
                    double lever = handle.part() == Track.Part.DURATION
                            ? 1 + cyclesAfter.applyAsDouble(track.start() + cycle)
                            : 1;
                    return new Target(
                            Cursor.H_RESIZE,
                            seconds -> EmitterEdits.change(
                                    document,
                                    track.name(),
                                    Track.stepOf(handle),
                                    old -> track.dragged(handle, seconds / lever)));
                })
                .or(() -> barIf(onBar));
    }

    private static Optional<Target> barIf(boolean hit) {
        return hit ? Optional.of(BAR) : Optional.empty();
    }

    private static Optional<Track.Handle> handleIf(boolean hit, Track.Part part) {
        return hit ? Optional.of(new Track.Handle(part, 0)) : Optional.empty();
    }

    private boolean near(double x, double seconds) {
        return Math.abs(axis.x(seconds) - x) <= GRAB;
    }

    @Override
    public void close() {
        editPause.stop();
        counter.close();
    }
}
