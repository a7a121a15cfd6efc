package dev.emberline.tools.export;

import dev.emberline.backend.software.Rasterizer;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemExtent;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.core.math.Numbers;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Refraction;
import dev.emberline.value.Rgba;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Measures what one frame covers. It belongs to one thread. */
final class FrameCoverage {
    private static final int SIDE = 192;

    /** One pixel of the survey, on a screen that runs from −1 to 1. */
    private static final double PIXEL = 2.0 / SIDE;

    /** An item whose strongest channel is below this rounds to nothing by itself. */
    private static final float FAINTEST = 0.5f / 255;

    private final Camera camera;
    private final double bright;
    private final Rasterizer rasterizer = new Rasterizer(false);
    private final int[] pixels = new int[SIDE * SIDE];

    /** The boxes of what is visible and of what may bloom, on a screen that runs from −1 to 1 with Y up. */
    record Seen(Bounds visible, Bounds bright) {
        Seen() {
            this(new Bounds(), new Bounds());
        }

        void include(Seen other) {
            visible.include(other.visible);
            bright.include(other.bright);
        }

        /** All of it, with the bright part grown by a distance. */
        Bounds withGlow(double reach) {
            Bounds box = new Bounds();
            box.include(visible);
            box.include(
                    bright.min(0) - reach, bright.min(1) - reach, 0, bright.max(0) + reach, bright.max(1) + reach, 0);
            return box;
        }
    }

    FrameCoverage(Camera camera, double bloomThreshold) {
        this.camera = camera;
        // A peak is lower in a small picture.
        bright = bloomThreshold / 2;
    }

    /**
     * The box of every item that has any colour.
     *
     * @param turning whether the items may face another way in the picture than they do in this list
     */
    static Bounds inWorld(DrawList list, boolean turning) {
        Bounds box = new Bounds();
        for (int item = 0; item < list.size(); item++) {
            Vec3 center = vector(list.centers(), 3 * item),
                    first = vector(list.axes(), 6 * item),
                    second = vector(list.axes(), 6 * item + 3);
            double radius =
                    Math.max(first.plus(second).length(), first.minus(second).length());
            if (strength(list, item) > 0 && Double.isFinite(center.length() + radius)) {
                for (Vec3 point : turning ? List.of(center) : corners(list, item)) {
                    box.include(point.x(), point.y(), point.z(), turning ? radius : 0);
                }
            }
        }
        forEachShaded(list, item -> box.include(item.x, item.y, item.z, item.radius));
        return box;
    }

    /** Visits the shaded items that have any colour. */
    private static void forEachShaded(DrawList list, Consumer<ItemExtent> action) {
        BatchList batches = BatchList.of(list);
        ItemExtent extent = new ItemExtent();
        for (SurfaceBatch batch : batches.allSurfaces()) {
            for (int i = 0; i < batch.count; i++) {
                int item = batch.items[i];
                extent.set(batches.shaded, batch.material(), item);
                boolean shows = IntStream.range(batch.material().strips ? 4 * item - 4 : 4 * item, 4 * item + 4)
                        .anyMatch(at -> batches.shaded.colors[at] > 0);
                if (shows
                        && !batch.material().has(Refraction.STEP)
                        && Double.isFinite(extent.x + extent.y + extent.z + extent.radius)) {
                    action.accept(extent);
                }
            }
        }
    }

    Seen onScreen(DrawList list) {
        Seen seen = new Seen();
        rasterizer.render(list, camera, SIDE, SIDE, new Rgba(0), Rasterizer.Alpha.PREMULTIPLIED, pixels);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] != 0) {
                int column = i % SIDE, row = i / SIDE;
                int peak = Math.max(pixels[i] >> 16 & 0xFF, Math.max(pixels[i] >> 8 & 0xFF, pixels[i] & 0xFF));
                // What a pixel's centre hits may reach as far as the next one's.
                note(seen, (column + 0.5) * PIXEL - 1, 1 - (row + 0.5) * PIXEL, PIXEL, peak / 255.0);
            }
        }
        for (int item = 0; item < list.size(); item++) {
            float strength = strength(list, item);
            if (strength >= FAINTEST && isThin(list, item)) {
                corners(list, item)
                        .forEach(corner ->
                                note(seen, project(camera, 0, corner), project(camera, 1, corner), 0, strength));
            }
        }
        forEachShaded(list, item -> {
            double[] box = item.project(camera).onScreen;
            if (box[2] > box[0] && box[2] - box[0] < 4 * PIXEL) {
                note(seen, (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, (box[2] - box[0]) / 2, 0);
            }
        });
        return seen;
    }

    private void note(Seen seen, double x, double y, double radius, double brightness) {
        seen.visible.include(x, y, 0, radius);
        if (brightness > bright) {
            seen.bright.include(x, y, 0, radius);
        }
    }

    /** Whether an item may be lost in so small a picture, and yet show in the frame. */
    private boolean isThin(DrawList list, int item) {
        Vec3 center = vector(list.centers(), 3 * item);
        double first = vector(list.axes(), 6 * item).length(),
                second = vector(list.axes(), 6 * item + 3).length();
        double zoom =
                Numbers.length(camera.matrix(1, 0), camera.matrix(1, 1), camera.matrix(1, 2)) / row(camera, 3, center);
        // A rung has no second axis.
        double half = second == 0 ? first : Math.min(first, second);
        return first > 0 && Double.isFinite(first + second) && zoom > 0 && half * zoom < 2 * PIXEL;
    }

    /** A clear rung still shapes the strip between it and a neighbour that is not. */
    private static float strength(DrawList list, int item) {
        int first = list.joined()[item] ? item - 1 : item;
        int last = item + 1 < list.size() && list.joined()[item + 1] ? item + 1 : item;
        float most = 0;
        for (int i = 4 * first; i < 4 * last + 4; i++) {
            most = Math.max(most, list.colors()[i]);
        }
        return most;
    }

    private static List<Vec3> corners(DrawList list, int item) {
        Vec3 center = vector(list.centers(), 3 * item),
                first = vector(list.axes(), 6 * item),
                second = vector(list.axes(), 6 * item + 3);
        Vec3 left = center.minus(first), right = center.plus(first);
        return List.of(left.minus(second), left.plus(second), right.minus(second), right.plus(second));
    }

    private static Vec3 vector(float[] values, int at) {
        return new Vec3(values[at], values[at + 1], values[at + 2]);
    }

    /** A point's X or Y on a screen that runs from −1 to 1. */
    static double project(Camera camera, int axis, Vec3 point) {
        return row(camera, axis, point) / row(camera, 3, point);
    }

    private static double row(Camera camera, int row, Vec3 point) {
        return camera.matrix(row, 0) * point.x()
                + camera.matrix(row, 1) * point.y()
                + camera.matrix(row, 2) * point.z()
                + camera.matrix(row, 3);
    }
}
