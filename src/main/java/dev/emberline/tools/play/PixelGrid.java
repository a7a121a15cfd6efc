package dev.emberline.tools.play;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.TextureSource;
import dev.emberline.math.Vec3;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** The grid that a stage draws pixel art on, and its palette. In 3D the grid's scale holds at the depth of the picture's centre. */
public final class PixelGrid {
    private static final int MOST_COLORS = 256;

    public final double pixelsPerUnit;

    /** RGB. It is empty if any colour may be used. */
    private final int[] palette;

    public PixelGrid(double pixelsPerUnit) {
        this(pixelsPerUnit, new int[0]);
    }

    private PixelGrid(double pixelsPerUnit, int[] palette) {
        this.pixelsPerUnit = pixelsPerUnit;
        this.palette = palette;
    }

    /**
     * A stage's grid, if it has one.
     *
     * @throws IOException with the palette's name and the cause
     */
    public static Optional<PixelGrid> of(Settings<StageSettings> stage, TextureSource images) throws IOException {
        String name = stage.get(StageSettings.PALETTE);
        Optional<Double> scale = stage.get(StageSettings.PIXELS_PER_UNIT);
        if (scale.isEmpty() || name.isEmpty()) {
            return scale.map(PixelGrid::new);
        }
        try {
            int[] colors = IntStream.of(images.load(name).bitmap().pixels(0))
                    .filter(pixel -> pixel >>> 24 == 0xFF)
                    .distinct()
                    .limit(MOST_COLORS + 1)
                    .map(pixel -> pixel & 0xFFFFFF)
                    .toArray();
            if (colors.length == 0 || colors.length > MOST_COLORS) {
                throw new IOException("it must have 1 to " + MOST_COLORS + " opaque colours");
            }
            return Optional.of(new PixelGrid(scale.get(), colors));
        } catch (IOException | IllegalArgumentException unusable) {
            throw new IOException("palette \"" + name + "\": " + unusable.getMessage(), unusable);
        }
    }

    /** The whole pixels that cover a length. */
    public int pixels(double length) {
        return (int) Math.max(1, Math.ceil(length * pixelsPerUnit - 1e-6));
    }

    /** The viewpoint near another whose picture of some size has the grid's pixels. */
    public Viewpoint aligned(Viewpoint near, int width, int height) {
        DoubleBinaryOperator middle =
                (at, side) -> (Math.rint(at * pixelsPerUnit - side / 2) + side / 2) / pixelsPerUnit;
        Vec3 center = near.center();
        return near.at(
                new Vec3(middle.applyAsDouble(center.x(), width), middle.applyAsDouble(center.y(), height), center.z()),
                height / pixelsPerUnit);
    }

    /** Moves each quad so that a side of a whole number of pixels lies between pixels, and each mesh onto a pixel's corner. */
    public static void snap(DrawList items, Camera camera, int width, int height) {
        BatchList list = BatchList.of(items);
        for (int batch = 0; batch < list.firstBatch(list.runs()); batch++) {
            for (int item = list.start(batch); item < list.start(batch + 1) && !list.material(batch).strips; item++) {
                snap(list.items, item, true, camera, width, height);
            }
        }
        for (SurfaceBatch batch : list.allSurfaces()) {
            for (int i = 0; i < batch.count && !batch.material().strips; i++) {
                snap(list.shaded, batch.items[i], !batch.material().isMesh, camera, width, height);
            }
        }
    }

    private static void snap(ItemArrays items, int item, boolean isQuad, Camera camera, int width, int height) {
        double w = along(camera, 3, items.centers, 3 * item) + camera.matrix(3, 3);
        for (int axis = 0; axis < 2 && w > 0; axis++) {
            double half = (axis == 0 ? width : height) / 2.0;
            double at = half * (1 + (along(camera, axis, items.centers, 3 * item) + camera.matrix(axis, 3)) / w);
            double reach = Math.abs(along(camera, axis, items.axes, 6 * item))
                    + Math.abs(along(camera, axis, items.axes, 6 * item + 3));
            double side = isQuad ? Math.max(1, Math.rint(2 * half * reach / w)) : 0;
            // A particle on a pixel's edge must fall on the same side in every frame, whatever rounding has done.
            double shift = Math.floor(at - side / 2 + 0.501) + side / 2 - at;
            float[] way = new float[3];
            for (int c = 0; c < 3; c++) {
                way[c] = (float) (axis == 0 ? camera.right(c) : camera.up(c));
            }
            for (int c = 0; c < 3; c++) {
                items.centers[3 * item + c] += (float) (way[c] * shift * w / (half * along(camera, axis, way, 0)));
            }
        }
    }

    /** A row of the camera's matrix times a vector in an array. */
    private static double along(Camera camera, int row, float[] numbers, int at) {
        return camera.matrix(row, 0) * numbers[at]
                + camera.matrix(row, 1) * numbers[at + 1]
                + camera.matrix(row, 2) * numbers[at + 2];
    }

    /** Gives each of some straight ARGB pixels the nearest colour of the palette or the background, and makes it opaque or clear. */
    public void applyPalette(int[] argb, int count, Rgba background) {
        int[] colors = background.get(3) == 1
                ? IntStream.concat(IntStream.of(background.packed() >>> 8), IntStream.of(palette))
                        .toArray()
                : palette;
        for (int i = 0, last = 0, found = 0; i < count && palette.length > 0; i++) {
            if (argb[i] != last) {
                last = argb[i];
                found = last >>> 24 < 0x80 ? 0 : 0xFF000000 | nearest(colors, last);
            }
            argb[i] = found;
        }
    }

    public boolean hasPalette() {
        return palette.length > 0;
    }

    /** The eye weighs green most and blue least. */
    private static int nearest(int[] colors, int pixel) {
        int best = 0, least = Integer.MAX_VALUE;
        for (int color : colors) {
            int red = (color >> 16 & 0xFF) - (pixel >> 16 & 0xFF),
                    green = (color >> 8 & 0xFF) - (pixel >> 8 & 0xFF),
                    blue = (color & 0xFF) - (pixel & 0xFF);
            int distance = 3 * red * red + 4 * green * green + 2 * blue * blue;
            if (distance < least) {
                least = distance;
                best = color;
            }
        }
        return best;
    }
}
