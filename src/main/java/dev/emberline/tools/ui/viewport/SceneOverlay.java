package dev.emberline.tools.ui.viewport;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.StageSettings;
import dev.emberline.math.Vec3;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.preview.SceneTest;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.tools.ui.kit.ResizableCanvas;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** What the scene test draws over its picture: outlines, the map of who is awake, and the graph of update time. */
final class SceneOverlay {
    private static final int GRAPH_FRAMES = 150;
    private static final double PANEL = 150;

    /** Beyond this many, outlines would cost more than the effects do. */
    private static final int MOST_OUTLINES = 150;

    private final Document document;
    private final ViewOptions options;
    private final Deque<Double> updateMillis = new ArrayDeque<>();
    private Optional<SceneTest.Frame> frame = Optional.empty();

    SceneOverlay(Document document, ViewOptions options) {
        this.document = document;
        this.options = options;
    }

    Optional<SceneTest.Frame> frame() {
        return frame;
    }

    void show(SceneTest.Frame next) {
        frame = Optional.of(next);
        updateMillis.addLast(next.updateMillis());
        if (updateMillis.size() > GRAPH_FRAMES) {
            updateMillis.removeFirst();
        }
    }

    void paint(GraphicsContext graphics, ViewProjection projection) {
        if (options.grid.get()) {
            projection.grid(
                    graphics, PictureView.inkFor(document.effect().stage().get(StageSettings.BACKGROUND)));
        }
        frame.ifPresent(shown -> {
            shown.copies().stream()
                    .sorted(Comparator.comparingDouble(copy ->
                            copy.at().minus(projection.viewpoint.center()).length()))
                    .limit(MOST_OUTLINES)
                    .forEach(copy -> outline(graphics, projection, copy, shown.layout()));
            paintMap(graphics, projection, shown);
            paintGraph(graphics, projection.width - PANEL - 8, PANEL + 14);
        });
    }

    private void outline(
            GraphicsContext graphics, ViewProjection projection, SceneTest.Copy copy, SceneTest.Layout shown) {
        graphics.setStroke(Palette.faded(Palette.BOUNDS, 0.6));
        if (options.bounds.get() && copy.sphereSeen().isEmpty()) {
            projection.box(graphics, copy.bounds());
        }
        projection
                .project(copy.at())
                .filter(at -> at.magnitude() < 2 * projection.width)
                .ifPresent(at -> {
                    double radius =
                            Math.min(4 * projection.width, shown.sphere() / projection.unitsPerPixel(copy.at()));
                    copy.sphereSeen().ifPresent(seen -> {
                        graphics.setStroke(seen ? Palette.BOUNDS : Color.GRAY);
                        graphics.strokeOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
                    });
                    if (shown.twins() && shown.sphere() > 0) {
                        graphics.setFill(Palette.TEXT);
                        graphics.fillText(Nodes.format("%.1f s", copy.time()), at.getX() - 12, at.getY() + 24);
                    }
                });
    }

    /** The grid from above: orange for awake, a yellow or grey ring for a culling sphere, and the camera in white. */
    private static void paintMap(GraphicsContext graphics, ViewProjection projection, SceneTest.Frame shown) {
        double left = projection.width - PANEL - 8, top = 8;
        boolean flat = projection.viewpoint.view() == StageSettings.View.FLAT;
        double scale = (PANEL - 8)
                / ((Math.ceil(Math.sqrt(shown.layout().copies())) + 1.5)
                        * shown.layout().spacing());
        double size = Numbers.clamp(0.36 * scale * shown.layout().spacing(), 1.5, 8);
        Function<Vec3, Point2D> onMap = at ->
                new Point2D(left + PANEL / 2 + scale * at.x(), top + PANEL / 2 + scale * (flat ? -at.y() : at.z()));
        graphics.save();
        panel(graphics, left, top, PANEL);
        ResizableCanvas.clip(graphics, left, top, PANEL, PANEL);
        for (SceneTest.Copy copy : shown.copies()) {
            Point2D at = onMap.apply(copy.at());
            graphics.setFill(copy.awake() ? Palette.ACCENT : Palette.LINE.brighter());
            graphics.fillRect(at.getX() - size / 2, at.getY() - size / 2, size, size);
            copy.sphereSeen().ifPresent(seen -> {
                graphics.setStroke(seen ? Palette.BOUNDS : Color.GRAY);
                graphics.strokeOval(at.getX() - size, at.getY() - size, 2 * size, 2 * size);
            });
        }
        Point2D center = onMap.apply(projection.viewpoint.center());
        double tall = flat ? scale * projection.viewpoint.height() : 6,
                wide = flat ? tall * projection.width / projection.height : 6;
        graphics.setStroke(Color.WHITE);
        graphics.strokeRect(center.getX() - wide / 2, center.getY() - tall / 2, wide, tall);
        graphics.restore();
    }

    private void paintGraph(GraphicsContext graphics, double left, double top) {
        DoubleSummaryStatistics times = updateMillis.stream().collect(Collectors.summarizingDouble(millis -> millis));
        double height = 56, most = Nudge.roundStep(Math.max(0.01, times.getMax()));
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
        graphics.fillText(Nodes.format("update %.2f ms", times.getAverage()), left + 6, top + 4);
    }

    private static void panel(GraphicsContext graphics, double left, double top, double height) {
        graphics.setFill(Palette.faded(Palette.PANEL, 0.92));
        graphics.fillRoundRect(left, top, PANEL, height, 8, 8);
    }
}
