package dev.emberline.tools.ui.viewport;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.math.Pose;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.Outline;
import dev.emberline.draw.Camera;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Transform;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.preview.StageProps;
import dev.emberline.tools.ui.kit.Palette;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;

/** Draws lines and points of the world on a canvas, as a picture's viewpoint sees them. */
final class ViewProjection {
    private static final double NEAREST = 1e-3;

    final Viewpoint viewpoint;
    final double width;
    final double height;
    private final Camera camera;

    ViewProjection(Viewpoint viewpoint, double width, double height) {
        this.viewpoint = viewpoint;
        this.width = width;
        this.height = height;
        camera = viewpoint.camera(width / height);
    }

    private double row(int row, Vec3 p) {
        return camera.matrix(row, 0) * p.x()
                + camera.matrix(row, 1) * p.y()
                + camera.matrix(row, 2) * p.z()
                + camera.matrix(row, 3);
    }

    /** Where a point appears, unless it is behind the eye. */
    Optional<Point2D> project(Vec3 point) {
        double w = row(3, point);
        return w > 0
                ? Optional.of(new Point2D((1 + row(0, point) / w) * width / 2, (1 - row(1, point) / w) * height / 2))
                : Optional.empty();
    }

    /** The world units that a pixel covers at a point's depth. */
    double unitsPerPixel(Vec3 point) {
        return viewpoint.height() / height * row(3, point) / row(3, viewpoint.center());
    }

    /** A point moved by some pixels, at its own depth. */
    Vec3 moved(Vec3 point, double dx, double dy) {
        return point.plus(viewpoint.right().times(dx * unitsPerPixel(point)))
                .minus(viewpoint.up().times(dy * unitsPerPixel(point)));
    }

    /** Clips to just outside the view first: a line that runs far off the canvas is slow to stroke, or behind the eye. */
    void line(GraphicsContext graphics, Vec3 from, Vec3 to) {
        double enter = 0, leave = 1;
        for (int side = 0; side < 5; side++) {
            double a = inside(side, from), b = inside(side, to);
            if (a < 0 && b < 0) {
                return;
            }
            enter = a < 0 ? Math.max(enter, a / (a - b)) : enter;
            leave = b < 0 ? Math.min(leave, a / (a - b)) : leave;
        }
        Optional<Point2D> start = project(from.plus(to.minus(from).times(enter))),
                end = project(from.plus(to.minus(from).times(leave)));
        if (enter <= leave && start.isPresent() && end.isPresent()) {
            stroke(
                    graphics,
                    Palette.crisp(start.get().getX()),
                    Palette.crisp(start.get().getY()),
                    Palette.crisp(end.get().getX()),
                    Palette.crisp(end.get().getY()));
        }
    }

    /** Without a graphics card, stroking a 2D grid took longer than all else in a frame. A thin rectangle looks the same. */
    private static void stroke(GraphicsContext graphics, double x0, double y0, double x1, double y1) {
        if ((x0 != x1 && y0 != y1) || graphics.getLineWidth() != 1 || graphics.getLineDashes() != null) {
            graphics.strokeLine(x0, y0, x1, y1);
            return;
        }
        Paint fill = graphics.getFill();
        graphics.setFill(graphics.getStroke());
        graphics.fillRect(Math.min(x0, x1) - 0.5, Math.min(y0, y1) - 0.5, Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1);
        graphics.setFill(fill);
    }

    private double inside(int side, Vec3 point) {
        return side == 4
                ? row(3, point) - NEAREST * viewpoint.height() / 1e4
                : 1.02 * row(3, point) + (side % 2 == 0 ? 1 : -1) * row(side / 2, point);
    }

    void polyline(GraphicsContext graphics, List<Vec3> points) {
        List<Point2D> seen = points.stream()
                .flatMap(point -> project(point).stream())
                .filter(at -> at.magnitude() < 2 * (width + height))
                .toList();
        if (points.size() > 5 && seen.size() == points.size()) {
            graphics.strokePolyline(
                    seen.stream().mapToDouble(Point2D::getX).toArray(),
                    seen.stream().mapToDouble(Point2D::getY).toArray(),
                    seen.size());
        } else {
            IntStream.range(1, points.size()).forEach(i -> line(graphics, points.get(i - 1), points.get(i)));
        }
    }

    void box(GraphicsContext graphics, Bounds box) {
        if (!box.isEmpty()) {
            boolean flat = viewpoint.view() == StageSettings.View.FLAT;
            Pose center = Transform.pose(new Vec3(box.center(0), box.center(1), box.center(2)), Vec3.ZERO);
            Outline.box(center, new Vec3(box.size(0), box.size(1), flat ? 0 : box.size(2))).stream()
                    .distinct()
                    .filter(edge -> !edge.get(0).equals(edge.get(1)))
                    .forEach(edge -> polyline(graphics, edge));
        }
    }

    /** The XY plane in 2D, with its spacing written in metres. In 3D the grid is part of the picture, and only its spacing is written. */
    void grid(GraphicsContext graphics, Color ink) {
        graphics.setTextBaseline(VPos.BOTTOM);
        graphics.setFill(Palette.faded(ink, 0.45));
        if (viewpoint.view() == StageSettings.View.ORBIT) {
            graphics.fillText("grid " + Palette.text(StageProps.gridStep(viewpoint, height)) + " m", 8, height - 5);
            return;
        }
        double step = Nudge.roundStep(viewpoint.height() / height * 56),
                reach = viewpoint.height() * Math.max(1, width / height) / 2;
        Vec3 middle = viewpoint.center();
        for (int axis : List.of(0, 1)) {
            int along = 1 - axis;
            for (double at : Palette.multiples(middle.get(axis) - reach, middle.get(axis) + reach, step)) {
                Vec3 point = middle.with(axis, at);
                graphics.setStroke(Palette.faded(ink, at == 0 ? 0.2 : 0.065));
                line(
                        graphics,
                        point.with(along, middle.get(along) - reach),
                        point.with(along, middle.get(along) + reach));
                project(point)
                        .filter(seen -> seen.getY() < height - 24
                                && seen.getY() > 40
                                && seen.getX() > 40
                                && (axis != 0 || seen.getX() < width - 44))
                        .ifPresent(seen -> graphics.fillText(
                                Palette.text(at) + " m",
                                axis == 0 ? seen.getX() + 4 : 5,
                                axis == 0 ? height - 3 : seen.getY() - 1));
            }
        }
    }
}
