package dev.emberline.tools.ui.viewport;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Pose;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.Outline;
import dev.emberline.core.module.OutlineRole;
import dev.emberline.math.Vec3;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.GroupEdits;
import dev.emberline.tools.editor.Handles;
import dev.emberline.tools.editor.ViewportHandles;
import dev.emberline.tools.ui.kit.Palette;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws the outlines of shapes, colliders, volumes and fields, the selected group's path, and the handles. */
record Gizmos(Document document, ViewProjection projection, Vec3 effectAt) {
    private static final double ARROW_PIXELS = 52;
    private static final double GRAB = 9;

    private ViewportHandles source() {
        return new ViewportHandles(
                document,
                effectAt,
                at -> ARROW_PIXELS * projection.unitsPerPixel(at),
                projection.viewpoint.view() == StageSettings.View.FLAT);
    }

    List<ViewportHandles.Grip> handles() {
        return source().all();
    }

    Optional<ViewportHandles.Grip> handleAt(double x, double y) {
        ToDoubleFunction<ViewportHandles.Grip> distance = handle ->
                projection.project(handle.at()).map(at -> at.distance(x, y)).orElse(Double.MAX_VALUE);
        return handles().stream()
                .filter(handle -> distance.applyAsDouble(handle) <= GRAB)
                .min(Comparator.comparingDouble(distance));
    }

    void paint(GraphicsContext graphics) {
        List<CompiledEmitter> emitters = document.compiled().emitters();
        for (int i = 0; i < emitters.size(); i++) {
            Pose placement = emitters.get(i).transform,
                    group = source().poseOf(emitters.get(i).source.group());
            for (Outline outline : emitters.get(i).source.enabled() ? emitters.get(i).guides : List.<Outline>of()) {
                if (i == document.selection() || outline.role() != OutlineRole.SHAPE) {
                    graphics.setStroke(Palette.faded(colorOf(outline.role()), i == document.selection() ? 0.7 : 0.3));
                    outline.lines()
                            .get()
                            .forEach(line -> projection.polyline(
                                    graphics,
                                    line.stream()
                                            .map(point -> inWorld(outline, placement, group, point))
                                            .toList()));
                }
            }
        }
        document.selectedGroup().ifPresent(group -> paintRoute(graphics, group));
        handles().forEach(handle -> paint(graphics, handle));
    }

    private static Vec3 inWorld(Outline outline, Pose placement, Pose group, Vec3 point) {
        return switch (outline.frame()) {
            case EMITTER -> group.point(placement.point(point));
            case GROUP -> group.point(point);
            case WORLD -> point;
        };
    }

    /** The way that the selected group takes, with a dot at each key. */
    private void paintRoute(GraphicsContext graphics, int group) {
        graphics.setStroke(Palette.faded(Palette.ACCENT, 0.8));
        graphics.setFill(Palette.ACCENT);
        projection.polyline(
                graphics,
                GroupEdits.route(document, group).stream().map(effectAt::plus).toList());
        GroupEdits.keyPlaces(document, group)
                .forEach(place -> projection
                        .project(effectAt.plus(place))
                        .ifPresent(at -> graphics.fillOval(at.getX() - 3, at.getY() - 3, 6, 6)));
    }

    private static Color colorOf(OutlineRole role) {
        return switch (role) {
            case SHAPE -> Palette.COOL;
            case COLLIDER -> Palette.GOOD;
            case VOLUME -> Color.web("#e08cff");
            case FIELD -> Color.web("#5fe0d8");
        };
    }

    private void paint(GraphicsContext graphics, ViewportHandles.Grip handle) {
        Color color = switch (handle.role()) {
            case MOVE -> Palette.TEXT;
            case AXIS_X -> Palette.DANGER;
            case AXIS_Y, OBSTACLE -> Palette.GOOD;
            case AXIS_Z, SHAPE -> Palette.COOL;
            case TURN -> Palette.ACCENT;
            case TARGET -> Palette.WARNING;
            case MESH -> Color.web("#e08cff");
        };
        graphics.setStroke(Palette.faded(color, handle.role() == Handles.Role.TURN ? 0.35 : 0.8));
        projection.line(graphics, handle.root(), handle.at());
        graphics.setFill(color);
        graphics.setStroke(Palette.WELL);
        projection.project(handle.at()).ifPresent(at -> {
            Point2D way = at.subtract(projection.project(handle.root()).orElse(at))
                    .normalize()
                    .multiply(5);
            double x = at.getX(), y = at.getY(), dx = way.getX(), dy = way.getY();
            switch (handle.role()) {
                case AXIS_X, AXIS_Y, AXIS_Z ->
                    graphics.fillPolygon(
                            new double[] {x + dx, x - dx + 0.8 * dy, x - dx - 0.8 * dy},
                            new double[] {y + dy, y - dy - 0.8 * dx, y - dy + 0.8 * dx},
                            3);
                case MOVE, TURN -> {
                    graphics.fillOval(x - 4.5, y - 4.5, 9, 9);
                    graphics.strokeOval(x - 4.5, y - 4.5, 9, 9);
                }
                case TARGET -> {
                    graphics.fillOval(x - 2, y - 2, 4, 4);
                    graphics.fillText(handle.label(), x + 10, y - 8);
                    graphics.setStroke(color);
                    graphics.strokeOval(x - 7, y - 7, 14, 14);
                }
                case SHAPE, MESH, OBSTACLE -> {
                    graphics.fillRect(x - 3.5, y - 3.5, 7, 7);
                    graphics.strokeRect(x - 3.5, y - 3.5, 7, 7);
                }
            }
        });
    }
}
