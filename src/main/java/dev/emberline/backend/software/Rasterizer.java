package dev.emberline.backend.software;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.value.Rgba;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Turns a draw list into pixels. The picture is cut into bands of rows, each small enough to stay in cache and drawn
 * by one thread in list order, so the result is the same for any number of threads. It belongs to one calling thread.
 */
public final class Rasterizer {
    /** How a pixel's colour relates to its alpha. */
    public enum Alpha {
        PREMULTIPLIED,
        STRAIGHT
    }

    /** Takes a picture a row at a time. */
    @FunctionalInterface
    public interface RowSink {
        /** The row is premultiplied red, green, blue and alpha in 0..1, and its array is used again for the next. */
        void accept(int y, float[] rgba);
    }

    private static final ThreadLocal<BandRenderer> RENDERER = ThreadLocal.withInitial(BandRenderer::new);

    private final boolean parallel;
    private final ProjectedItems projection = new ProjectedItems();

    /** The items that touch each band, band after band, and where each band's items start. */
    private int[] binned = new int[0];

    private int[] binStarts = new int[0];

    public Rasterizer(boolean parallel) {
        this.parallel = parallel;
    }

    /** Draws into {@code out}: ARGB, in rows from the top. */
    public void render(DrawList list, Camera camera, int width, int height, Rgba background, Alpha alpha, int[] out) {
        paint(list, camera, width, height, background, band -> band.finish(alpha, out));
    }

    /** As the other {@code render}, without rounding to bytes. Rows come from the top, unless it is parallel: then in any order, on any thread. */
    public void render(DrawList list, Camera camera, int width, int height, Rgba background, RowSink out) {
        paint(list, camera, width, height, background, band -> band.finish(out));
    }

    /** As the {@code render} that gives rows, into one array. */
    public void render(DrawList list, Camera camera, int width, int height, Rgba background, float[] out) {
        render(
                list,
                camera,
                width,
                height,
                background,
                (y, row) -> System.arraycopy(row, 0, out, 4 * y * width, 4 * width));
    }

    private void paint(
            DrawList list, Camera camera, int width, int height, Rgba background, Consumer<PixelBand> finish) {
        BatchList batches = BatchList.of(list);
        projection.project(batches.items, camera, width, height);
        int bands = (height + PixelBand.ROWS - 1) / PixelBand.ROWS;
        bin(list.size(), bands);
        IntStream all = IntStream.range(0, bands);
        (parallel ? all.parallel() : all).forEach(index -> {
            BandRenderer renderer = RENDERER.get();
            renderer.band.begin(
                    width, index * PixelBand.ROWS, Math.min(height, (index + 1) * PixelBand.ROWS), background);
            int batch = 0;
            for (int i = binStarts[index]; i < binStarts[index + 1]; i++) {
                if ((i - binStarts[index]) % BandRenderer.AHEAD == 0) {
                    renderer.prefetch(
                            batches.items,
                            projection,
                            binned,
                            i,
                            Math.min(binStarts[index + 1], i + BandRenderer.AHEAD));
                }
                while (binned[i] >= batches.start(batch + 1)) {
                    batch++;
                }
                renderer.draw(batches.items, projection, batches.material(batch), binned[i]);
            }
            finish.accept(renderer.band);
        });
    }

    /** A counting sort, which keeps list order within each band. */
    private void bin(int items, int bands) {
        binStarts = new int[bands + 2];
        for (int item = 0; item < items; item++) {
            for (int band = projection.firstBand(item); band < projection.endBand(item); band++) {
                binStarts[band + 2]++;
            }
        }
        Arrays.parallelPrefix(binStarts, Math::addExact);
        if (binned.length < binStarts[bands + 1]) {
            binned = new int[binStarts[bands + 1] * 3 / 2];
        }
        for (int item = 0; item < items; item++) {
            for (int band = projection.firstBand(item); band < projection.endBand(item); band++) {
                binned[binStarts[band + 1]++] = item;
            }
        }
    }
}
