package dev.emberline.tools.export;

import dev.emberline.backend.software.Bloom;
import dev.emberline.backend.software.CenteredBounds;
import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The one camera of an export.
 *
 * <p>Automatic framing takes two passes. The first finds the box of every quad and strip, and aims a camera at it. That box is loose, since textures are mostly clear. So the second draws small pictures through that camera,
 * and the projection is then shifted and zoomed onto the pixels that were ever touched.
 *
 * @param blank whether framing found nothing to see
 */
record ExportCamera(Camera camera, boolean blank) {
    /** Clear pixels kept at each edge: one, and half of one for moving the pivot onto a whole pixel. */
    private static final double MARGIN = 1.5;

    /** A camera that culls nothing. */
    static Camera everything() {
        return new Camera().setOrthographic(0, 0, 1e30, 1e30);
    }

    static ExportCamera of(FramePipeline pipeline, Settings<ExportSettings> settings, StageSettings.View stageView)
            throws IOException {
        Viewpoint viewpoint = direction(settings, stageView);
        double aspect = (double) settings.get(ExportSettings.WIDTH) / settings.get(ExportSettings.HEIGHT);
        Optional<Vec3> center = settings.get(ExportSettings.CENTER).map(point -> new Vec3(point.x(), point.y(), 0));
        Optional<Double> height = settings.get(ExportSettings.WORLD_HEIGHT);
        if (height.isPresent()) {
            Camera given = viewpoint.at(center.orElse(Vec3.ZERO), height.get()).camera(aspect);
            return new ExportCamera(given, seesNothing(given, pipeline));
        }

        Bounds world = new Bounds();
        FrameCoverage.Seen seen = new FrameCoverage.Seen();
        boolean turning = viewpoint.view() == StageSettings.View.ORBIT;
        pipeline.run(
                Progress.Phase.MEASURING,
                everything(),
                () -> list -> FrameCoverage.inWorld(list, turning),
                (frame, box) -> world.include(box));
        if (!world.isEmpty()) {
            center.ifPresent(point -> CenteredBounds.about(point, world));
            Camera wide = viewpoint.framing(world, 1).camera(1);
            pipeline.run(
                    Progress.Phase.FRAMING,
                    wide,
                    () -> new FrameCoverage(wide, Bloom.NONE.with(settings).threshold())::onScreen,
                    (frame, box) -> seen.include(box));
            if (!seen.visible().isEmpty()) {
                center.ifPresent(point ->
                        List.of(seen.visible(), seen.bright()).forEach(box -> CenteredBounds.about(Vec3.ZERO, box)));
                return new ExportCamera(cropped(wide, seen, settings, center.isEmpty()), false);
            }
        }
        return new ExportCamera(viewpoint.camera(aspect), true);
    }

    /** A viewpoint that looks the way that the export does. */
    static Viewpoint direction(Settings<ExportSettings> settings, StageSettings.View stageView) {
        Viewpoint viewpoint =
                Viewpoint.standard(settings.get(ExportSettings.VIEW).orElse(stageView));
        Vec2 orbit = settings.get(ExportSettings.ORBIT);
        return ExportSettings.ORBIT.appliesTo(settings)
                ? new Viewpoint(viewpoint.view(), Vec3.ZERO, viewpoint.height(), orbit.x(), orbit.y())
                : viewpoint;
    }

    /** It stops at the first frame that shows anything, which is seldom far in. */
    private static boolean seesNothing(Camera camera, FramePipeline pipeline) throws IOException {
        FrameCoverage coverage = new FrameCoverage(camera, 1);
        DrawList list = new DrawList();
        for (int frame = 0; frame < pipeline.sequence().frames(); frame++) {
            pipeline.sequence().draw(frame, list, camera, pipeline.progress());
            Bounds seen = coverage.onScreen(list).visible();
            if (seen.min(0) < 1 && seen.max(0) > -1 && seen.min(1) < 1 && seen.max(1) > -1) {
                return false;
            }
            pipeline.progress()
                    .report(
                            Progress.Phase.FRAMING,
                            frame + 1,
                            pipeline.sequence().frames());
        }
        return true;
    }

    /** The camera whose picture is what was seen in a square camera's picture, widened to the frame's shape. */
    private static Camera cropped(
            Camera wide, FrameCoverage.Seen seen, Settings<ExportSettings> settings, boolean snapsPivot) {
        int[] pixels = {settings.get(ExportSettings.WIDTH), settings.get(ExportSettings.HEIGHT)};
        Bounds box = seen.visible();
        double pixel = 0;
        // Bloom reaches a number of pixels, whose size depends on the box. A few rounds converge.
        for (int round = 0; round < 16; round++) {
            box = seen.withGlow(Bloom.NONE.with(settings).reach(pixels[0], pixels[1]) * pixel);
            for (int axis = 0; axis < 2; axis++) {
                pixel = Math.max(pixel, box.size(axis) / Math.max(0.75 * pixels[axis], pixels[axis] - 2 * MARGIN));
            }
        }
        float[] matrix = new float[16];
        for (int row = 0; row < 4; row++) {
            double middle = 0, half = 1;
            if (row < 2) {
                middle = box.center(row);
                half = pixel * pixels[row] / 2;
                double pivot = (FrameCoverage.project(wide, row, Vec3.ZERO) - middle + half) / pixel;
                middle += snapsPivot && Double.isFinite(pivot) ? (pivot - Math.rint(pivot)) * pixel : 0;
            }
            for (int column = 0; column < 4; column++) {
                matrix[4 * column + row] =
                        (float) ((wide.matrix(row, column) - middle * wide.matrix(3, column)) / half);
            }
        }
        return new Camera().set(matrix);
    }

    /** Where the effect's origin lies, in shares of the frame from its top left. One behind the eye counts as the middle. */
    Vec2 pivot() {
        return camera.matrix(3, 3) > 0
                ? new Vec2(
                        (1 + FrameCoverage.project(camera, 0, Vec3.ZERO)) / 2,
                        (1 - FrameCoverage.project(camera, 1, Vec3.ZERO)) / 2)
                : new Vec2(0.5, 0.5);
    }

    /** The frame's height in world units, at the origin's depth. */
    double worldHeight() {
        Vec3 row = new Vec3(camera.matrix(1, 0), camera.matrix(1, 1), camera.matrix(1, 2));
        // A shifted projection mixes the view direction into the row.
        Vec3 ahead = new Vec3(camera.matrix(3, 0), camera.matrix(3, 1), camera.matrix(3, 2));
        return 2
                * Math.abs(camera.matrix(3, 3))
                / row.minus(ahead.times(row.dot(ahead))).length();
    }
}
