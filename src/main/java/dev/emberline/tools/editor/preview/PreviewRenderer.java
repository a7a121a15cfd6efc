package dev.emberline.tools.editor.preview;

import dev.emberline.backend.software.Bloom;
import dev.emberline.backend.software.Rasterizer;
import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Vec3;
import dev.emberline.tools.play.PixelGrid;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.function.BiConsumer;

/** Turns a draw list into a picture. Under heavy overdraw it lowers the resolution for as long as things are moving. */
public final class PreviewRenderer {
    private static final double BUDGET_MILLIS = 22;
    private static final double COARSEST = 0.3;

    /**
     * What to draw with.
     *
     * @param moving whether a quick picture is worth more than a sharp one
     * @param gridPixels the height in pixels of the screen, which spaces the 3D grid; or 0 for no grid
     */
    public record View(Viewpoint viewpoint, int width, int height, boolean moving, Shading shading, double gridPixels) {
        /** A sharp picture of the effect alone. */
        public View(Viewpoint viewpoint, int width, int height) {
            this(viewpoint, width, height, false, Shading.COLORS, 0);
        }

        public double aspect() {
            return (double) width / height;
        }

        public View from(Viewpoint other) {
            return new View(other, width, height, moving, shading, gridPixels);
        }
    }

    /** What a picture shows. */
    public enum Shading {
        COLORS,
        /** How many layers cover each pixel. */
        OVERDRAW,
        /** The colours, under the edges of every face. */
        WIREFRAME
    }

    /** Finished pixels, as opaque ARGB. Whoever shows them calls {@link #recycle} when done. */
    public final class Picture {
        public final int[] pixels;
        public final int width;
        public final int height;
        public final Viewpoint viewpoint;

        private Picture(int width, int height, Viewpoint viewpoint) {
            int[] used = spare.poll();
            this.pixels = used != null && used.length >= width * height ? used : new int[width * height];
            this.width = width;
            this.height = height;
            this.viewpoint = viewpoint;
        }

        public void recycle() {
            spare.offer(pixels);
        }
    }

    private final Queue<int[]> spare = new ArrayBlockingQueue<>(2);
    private final DrawList list = new DrawList();
    private final Rasterizer rasterizer;
    private final StageProps props = new StageProps();
    private double scale = 1;

    public PreviewRenderer(boolean parallel) {
        rasterizer = new Rasterizer(parallel);
    }

    /** Pixel art is drawn on its grid, with no palette. */
    public Picture paint(View view, Settings<StageSettings> stage, BiConsumer<DrawList, Camera> scene) {
        return paint(view, stage, stage.get(StageSettings.PIXELS_PER_UNIT).map(PixelGrid::new), scene);
    }

    /** A grid's pixel is shown as a whole number of the screen's. From so far away that it would be less than one, the grid is left out. */
    Picture paint(
            View view,
            Settings<StageSettings> stage,
            Optional<PixelGrid> pixelGrid,
            BiConsumer<DrawList, Camera> scene) {
        int zoom = pixelGrid
                .map(grid -> (int) (view.height() / (view.viewpoint().height() * grid.pixelsPerUnit) + 1e-6))
                .orElse(0);
        if (zoom == 0) {
            return paintSmooth(view, stage, scene);
        }
        PixelGrid grid = pixelGrid.orElseThrow();
        // The small picture is the grid's pixels that the view covers, and one more all round.
        int width = view.width() / zoom + 3, height = view.height() / zoom + 3;
        Viewpoint shown = view.viewpoint().at(view.viewpoint().center(), view.height() / (zoom * grid.pixelsPerUnit)),
                aligned = grid.aligned(shown, width, height);
        Picture small =
                paintSmooth(new View(aligned, width, height, false, view.shading(), 0), stage, (items, camera) -> {
                    scene.accept(items, camera);
                    PixelGrid.snap(items, camera, width, height);
                });
        if (view.shading() == Shading.COLORS) {
            grid.applyPalette(
                    small.pixels,
                    width * height,
                    stage.get(StageSettings.BACKGROUND).opaque());
        }
        Vec3 offset = shown.center().minus(aligned.center()).times(grid.pixelsPerUnit * zoom);
        int left = (int) Math.rint((width * zoom - view.width()) / 2.0 + offset.dot(shown.right())),
                top = (int) Math.rint((height * zoom - view.height()) / 2.0 - offset.dot(shown.up()));
        // The floor's grid is no part of the art, and stays sharp wherever the background shows.
        boolean overGrid = shown.view() == StageSettings.View.ORBIT && view.gridPixels() > 0;
        Picture picture = overGrid
                ? paintSmooth(
                        new View(shown, view.width(), view.height(), false, view.shading(), view.gridPixels()),
                        stage.with(StageSettings.FLOOR, false)
                                .with(StageSettings.FIGURE, false)
                                .with(StageSettings.BLOOM, 0.0),
                        (items, camera) -> {})
                : new Picture(view.width(), view.height(), shown);
        int background =
                Integer.rotateRight(stage.get(StageSettings.BACKGROUND).opaque().packed(), Byte.SIZE);
        for (int y = 0; y < picture.height; y++) {
            for (int x = 0, row = (top + y) / zoom * width; x < picture.width; x++) {
                int pixel = small.pixels[row + (left + x) / zoom];
                if (!overGrid || pixel != background) {
                    picture.pixels[y * picture.width + x] = pixel;
                }
            }
        }
        small.recycle();
        return picture;
    }

    private Picture paintSmooth(View view, Settings<StageSettings> stage, BiConsumer<DrawList, Camera> scene) {
        double used = view.moving() ? scale : 1;
        Picture picture = new Picture(
                Math.max(1, (int) (view.width() * used)), Math.max(1, (int) (view.height() * used)), view.viewpoint());
        Camera camera = view.viewpoint().camera(view.aspect());
        list.clear();
        props.draw(list, camera, view, stage);
        scene.accept(list, camera);
        long start = System.nanoTime();
        if (view.shading() == Shading.OVERDRAW) {
            Overdraw.render(list, camera, picture.width, picture.height, picture.pixels);
        } else {
            rasterizer
                    .setBloom(Bloom.of(stage))
                    .render(
                            list,
                            camera,
                            picture.width,
                            picture.height,
                            stage.get(StageSettings.BACKGROUND).opaque(),
                            Rasterizer.Alpha.PREMULTIPLIED,
                            picture.pixels);
        }
        if (view.shading() == Shading.WIREFRAME) {
            // The floor and the figure are drawn, but their edges are not.
            list.clear();
            scene.accept(list, camera);
            Wireframe.draw(list, camera, picture.width, picture.height, picture.pixels);
        }
        if (view.moving()) {
            adapt((double) (System.nanoTime() - start) / 1e6);
        }
        return picture;
    }

    /** Steps of a fifth, with a dead band between them, so that the resolution does not hunt. */
    private void adapt(double millis) {
        if (millis > BUDGET_MILLIS * 1.3) {
            scale = Math.max(COARSEST, scale * 0.8);
        } else if (millis < BUDGET_MILLIS * 0.6) {
            scale = Math.min(1, scale / 0.8);
        }
    }
}
