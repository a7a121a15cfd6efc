package dev.emberline.tools.export;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.draw.Camera;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.tools.play.PixelGrid;
import java.io.IOException;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Works out the size and the camera of frames that are drawn on a pixel grid. */
final class PixelFrame {
    /** Pixels beyond what was seen, on each side: one that is clear, and one for snapping. */
    private static final int MARGIN = 2;

    private PixelFrame() {}

    /** The settings with a width, a height, a centre and a world height that put the frame's pixels on the grid. */
    static Settings<ExportSettings> of(
            PixelGrid grid, FramePipeline pipeline, Settings<ExportSettings> settings, StageSettings.View stageView)
            throws IOException {
        boolean fits = settings.get(ExportSettings.FIT);
        Optional<Double> worldHeight = settings.get(ExportSettings.WORLD_HEIGHT);
        if (!fits && worldHeight.isPresent()) {
            return settings;
        }
        Viewpoint viewpoint = ExportCamera.direction(settings, stageView);
        Bounds seen = visible(pipeline, viewpoint);
        Vec3 center = settings.get(ExportSettings.CENTER)
                .map(point -> new Vec3(point.x(), point.y(), 0))
                .orElse(
                        worldHeight.isPresent() || seen.isEmpty()
                                ? Vec3.ZERO
                                : new Vec3(
                                        viewpoint.view() == StageSettings.View.FLAT ? seen.center(0) : 0,
                                        seen.center(1) / viewpoint.up().y(),
                                        0));
        IntUnaryOperator needed = axis -> {
            double middle = center.dot(axis == 0 ? viewpoint.right() : viewpoint.up());
            return seen.isEmpty()
                    ? 1
                    : grid.pixels(2 * Math.max(seen.max(axis) - middle, middle - seen.min(axis))) + 2 * MARGIN;
        };
        int width = fits ? needed.applyAsInt(0) : settings.get(ExportSettings.WIDTH),
                height =
                        fits
                                ? worldHeight.map(grid::pixels).orElseGet(() -> needed.applyAsInt(1))
                                : settings.get(ExportSettings.HEIGHT);
        if (ExportSettings.WIDTH.problem(Math.max(width, height)).isPresent()) {
            throw new ImpossibleExport("a frame would be " + width + " × " + height + " pixels, but the limit is "
                    + (int) ExportSettings.WIDTH.limits().max()
                    + " on a side; lower the stage's pixels per unit, or give a size");
        }
        Viewpoint aligned = grid.aligned(viewpoint.at(center, 1), width, height);
        return settings.with(ExportSettings.WIDTH, width)
                .with(ExportSettings.HEIGHT, height)
                .with(
                        ExportSettings.CENTER,
                        Optional.of(
                                new Vec2(aligned.center().x(), aligned.center().y())))
                .with(ExportSettings.WORLD_HEIGHT, Optional.of(aligned.height()));
    }

    /** The box of all that any frame shows, in metres to the right of the origin and above it as the viewpoint sees them. */
    private static Bounds visible(FramePipeline pipeline, Viewpoint direction) throws IOException {
        Bounds world = new Bounds(), box = new Bounds();
        pipeline.run(
                Progress.Phase.MEASURING,
                ExportCamera.everything(),
                () -> list -> FrameCoverage.inWorld(list, direction.view() == StageSettings.View.ORBIT),
                (frame, part) -> world.include(part));
        Viewpoint wide = direction.framing(world, 1);
        Camera camera = wide.camera(1);
        FrameCoverage.Seen seen = new FrameCoverage.Seen();
        pipeline.run(
                Progress.Phase.FRAMING,
                camera,
                () -> new FrameCoverage(camera, 1)::onScreen,
                (frame, part) -> seen.include(part));
        if (!seen.visible().isEmpty()) {
            Vec3 least = wide.pointAt(seen.visible().min(0) / 2, seen.visible().min(1) / 2),
                    most =
                            wide.pointAt(
                                    seen.visible().max(0) / 2, seen.visible().max(1) / 2);
            box.include(
                    least.dot(wide.right()), least.dot(wide.up()), 0, most.dot(wide.right()), most.dot(wide.up()), 0);
        }
        return box;
    }
}
