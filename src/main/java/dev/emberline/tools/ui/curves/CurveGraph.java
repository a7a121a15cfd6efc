package dev.emberline.tools.ui.curves;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.CurveEdits;
import dev.emberline.tools.editor.ValueForms;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.tools.ui.kit.ResizableCanvas;
import dev.emberline.tools.ui.kit.Swatches;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** The graph of a scalar's curves, on which keys are added, selected, dragged and given tangents. */
final class CurveGraph {
    private static final double GRAB = 9;
    private static final double HANDLE = 38;

    private final Slot<Scalar> slot;
    private final Limits limits;
    private final Region node;
    private final ResizableCanvas canvas = Nodes.named(new ResizableCanvas(), "curve-graph");
    private final GraphView view = new GraphView(canvas);
    private final Set<Integer> selected = new TreeSet<>();
    private Runnable selectionChanged = () -> {};

    private Optional<Rectangle2D> box = Optional.empty();
    private boolean high = true;
    private boolean snapping;

    CurveGraph(Slot<Scalar> slot, Limits limits, String unit, ObservableDoubleValue playhead) {
        PlayheadMark mark = new PlayheadMark(playhead, canvas, view::x);
        node = mark.node();
        this.slot = slot;
        this.limits = limits;
        view.fit(slot.get());
        canvas.setPainter(graphics -> {
            paint(graphics, unit);
            mark.place();
        });
        canvas.setFocusTraversable(true);
        canvas.setAccessibleText("Curve. Left and right select a key, Insert adds one, Delete removes it.");
        Nodes.onDrag(canvas, this::pressed);
        canvas.setOnMouseReleased(event -> {
            box = Optional.empty();
            canvas.repaint();
        });
        canvas.setOnScroll(event -> {
            view.zoom(Math.pow(1.004, -event.getDeltaY()), event.getX(), event.getY());
            canvas.repaint();
        });
        canvas.setOnKeyPressed(this::keyPressed);
    }

    Region node() {
        return node;
    }

    void onSelection(Runnable listener) {
        selectionChanged = listener;
    }

    void setSnapping(boolean on) {
        snapping = on;
    }

    void refresh() {
        selected.removeIf(index -> index >= curve().get().keys().size());
        canvas.repaint();
    }

    void fit() {
        view.fit(slot.get());
        canvas.repaint();
    }

    /** The first selected key. */
    Optional<Curve.Key> selectedKey() {
        return selected.stream().findFirst().map(curve().get().keys()::get);
    }

    void moveSelection(double later, double higher) {
        curve().update(curve -> CurveEdits.moved(curve, selected, later, higher, limits));
    }

    void removeSelection() {
        Curve left = CurveEdits.removed(curve().get(), selected);
        selected.clear();
        curve().set(left);
    }

    void setTangent(CurveEdits.Tangent tangent) {
        curve().update(curve -> CurveEdits.withTangent(curve, selected, tangent));
    }

    void replace(Curve preset) {
        selected.clear();
        curve().set(preset);
        fit();
    }

    /** The curve that is being edited. */
    Curve shown() {
        return curve().get();
    }

    private Slot<Curve> curve() {
        return ValueForms.curve(slot, high);
    }

    private void select(Collection<Integer> keys) {
        selected.clear();
        selected.addAll(keys);
        selectionChanged.run();
    }

    private void keyPressed(KeyEvent event) {
        List<Curve.Key> keys = curve().get().keys();
        int first = selected.stream().findFirst().orElse(-1);
        switch (event.getCode()) {
            case LEFT -> select(List.of(Math.max(0, first - 1)));
            case RIGHT -> select(List.of(Math.min(keys.size() - 1, first + 1)));
            case INSERT -> {
                double time = ((first < 0 ? 0 : keys.get(first).time())
                                + (first + 1 < keys.size() && first >= 0
                                        ? keys.get(first + 1).time()
                                        : 1))
                        / 2;
                add(time, CubicSpline.of(curve().get()).value(time));
            }
            case F -> fit();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void add(double time, double value) {
        double at = Numbers.clamp(time, 0, 1);
        CurveEdits.indexFor(curve().get(), at).ifPresent(index -> {
            curve().update(curve -> CurveEdits.added(curve, at, value, limits));
            select(List.of(index));
        });
    }

    private Consumer<MouseEvent> pressed(MouseEvent press) {
        if (!press.isPrimaryButtonDown()) {
            return Nodes.bySteps(press, (event, step) -> {
                view.pan(step.getX(), step.getY());
                canvas.repaint();
            });
        }
        Point2D at = new Point2D(press.getX(), press.getY());
        Optional<Consumer<MouseEvent>> grabbed = grabHandle(at)
                .or(() -> grabKey(at, press.isShiftDown(), high))
                .or(() -> slot.get().isRandom() ? grabKey(at, false, !high) : Optional.empty());
        if (grabbed.isEmpty() && press.getClickCount() == 2) {
            add(snapTime(view.time(at.getX())), snapValue(view.value(at.getY())));
            return event -> {};
        }
        return grabbed.orElseGet(() -> startBox(at, press.isShiftDown()));
    }

    private Consumer<MouseEvent> startBox(Point2D start, boolean adding) {
        Set<Integer> before = adding ? Set.copyOf(selected) : Set.of();
        List<Curve.Key> keys = curve().get().keys();
        select(before);
        return event -> {
            Rectangle2D area = new Rectangle2D(
                    Math.min(start.getX(), event.getX()),
                    Math.min(start.getY(), event.getY()),
                    Math.abs(start.getX() - event.getX()),
                    Math.abs(start.getY() - event.getY()));
            box = Optional.of(area);
            select(IntStream.range(0, keys.size())
                    .filter(i -> before.contains(i) || area.contains(pointOf(keys.get(i))))
                    .boxed()
                    .toList());
        };
    }

    private Optional<Consumer<MouseEvent>> grabKey(Point2D at, boolean adding, boolean onHigh) {
        Curve start = ValueForms.curve(slot, onHigh).get();
        Optional<Integer> nearest = IntStream.range(0, start.keys().size())
                .boxed()
                .filter(i -> pointOf(start.keys().get(i)).distance(at) <= GRAB)
                .min(Comparator.comparingDouble(
                        i -> pointOf(start.keys().get(i)).distance(at)));
        return nearest.map(index -> {
            boolean keepsOthers = onHigh == high && (adding || selected.contains(index));
            high = onHigh;
            select(keepsOthers ? Lists.appended(List.copyOf(selected), index) : List.of(index));
            Curve.Key key = start.keys().get(index);
            Point2D offset = pointOf(key).subtract(at);
            return event -> curve().set(CurveEdits.moved(
                    start,
                    selected,
                    snapTime(view.time(event.getX() + offset.getX())) - key.time(),
                    snapValue(view.value(event.getY() + offset.getY())) - key.value(),
                    limits));
        });
    }

    private Optional<Consumer<MouseEvent>> grabHandle(Point2D at) {
        Curve start = curve().get();
        for (int index : selected) {
            for (boolean leaving : List.of(false, true)) {
                if (handle(start, index, leaving)
                        .filter(tip -> tip.distance(at) <= GRAB)
                        .isPresent()) {
                    return Optional.of(event -> bend(start, index, leaving, event));
                }
            }
        }
        return Optional.empty();
    }

    private void bend(Curve start, int index, boolean leaving, MouseEvent event) {
        Curve.Key key = start.keys().get(index);
        double keyX = pointOf(key).getX(),
                x = leaving ? Math.max(event.getX(), keyX + 1) : Math.min(event.getX(), keyX - 1);
        double slope = (view.value(event.getY()) - key.value()) / (view.time(x) - key.time());
        boolean joined =
                List.of(CurveEdits.Tangent.SMOOTH, CurveEdits.Tangent.FLAT).contains(CurveEdits.tangentOf(key));
        curve().set(CurveEdits.withSlope(start, index, leaving, slope, event.isAltDown() || !joined));
    }

    private double snapTime(double time) {
        return CurveEdits.snapped(time, snapping ? view.timeStep() / 2 : 0.001);
    }

    private double snapValue(double value) {
        return CurveEdits.snapped(value, view.valueStep() / (snapping ? 2 : 100));
    }

    private Point2D pointOf(Curve.Key key) {
        return new Point2D(view.x(key.time()), view.y(key.value()));
    }

    /** The tip of a tangent handle, on a side where the key has a slope that matters. */
    private Optional<Point2D> handle(Curve curve, int index, boolean leaving) {
        int segment = leaving ? index : index - 1;
        if (segment < 0
                || segment + 1 >= curve.keys().size()
                || curve.keys().get(segment).step()) {
            return Optional.empty();
        }
        Point2D along = new Point2D(view.x(1) - view.x(0), view.y(CurveEdits.slope(curve, index, leaving)) - view.y(0));
        return Optional.of(
                pointOf(curve.keys().get(index)).add(along.normalize().multiply(leaving ? HANDLE : -HANDLE)));
    }

    private void paint(GraphicsContext graphics, String unit) {
        view.paintGrid(graphics, unit);
        Scalar scalar = slot.get();
        graphics.setLineWidth(2);
        Swatches.curves(
                graphics,
                scalar,
                (int) Numbers.clamp((view.x(1) - view.x(0)) / 3, 50, 4000),
                view::x,
                view::y,
                Palette.COOL,
                Palette.ACCENT);
        graphics.setLineWidth(1.2);
        if (scalar.isRandom()) {
            ValueForms.curve(slot, !high)
                    .get()
                    .keys()
                    .forEach(key ->
                            dot(graphics, pointOf(key), 3.5, Palette.WELL, high ? Palette.COOL : Palette.ACCENT));
        }
        Curve curve = curve().get();
        for (int index = 0; index < curve.keys().size(); index++) {
            Point2D at = pointOf(curve.keys().get(index));
            for (boolean leaving : selected.contains(index) ? List.of(false, true) : List.<Boolean>of()) {
                handle(curve, index, leaving).ifPresent(tip -> {
                    graphics.setStroke(Palette.MUTED);
                    graphics.strokeLine(at.getX(), at.getY(), tip.getX(), tip.getY());
                    dot(graphics, tip, 3, Palette.WELL, Palette.TEXT);
                });
            }
            dot(
                    graphics,
                    at,
                    4.5,
                    selected.contains(index) ? Color.WHITE : high || !scalar.isRandom() ? Palette.ACCENT : Palette.COOL,
                    Palette.WELL);
        }
        box.ifPresent(area -> {
            graphics.setFill(Palette.faded(Palette.COOL, 0.15));
            graphics.fillRect(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
        });
    }

    private static void dot(GraphicsContext graphics, Point2D at, double radius, Color fill, Color edge) {
        graphics.setFill(fill);
        graphics.setStroke(edge);
        graphics.fillOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
        graphics.strokeOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
    }
}
