package dev.emberline.backend.software;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemExtent;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.modules.Refraction;
import dev.emberline.value.Rgba;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    private static final PackedCache UNUSED = new PackedCache();

    private final boolean parallel;
    private final ProjectedItems projection = new ProjectedItems();
    private final PackedCache packed = new PackedCache();

    /** The items that touch each band, band after band, and where each band's items start. */
    private int[] binned = new int[0];

    private int[] binStarts = new int[0];

    /** The whole picture, between passes. */
    private PixelBand[] kept = {};

    /** Whether the pass has nothing behind to refract, as on a transparent background. */
    private boolean skipsRefraction;

    private Bloom bloom = Bloom.NONE;
    private float[] glowing = {};

    public Rasterizer(boolean parallel) {
        this.parallel = parallel;
    }

    /** Adds a glow to the pictures that it draws as ARGB. */
    public Rasterizer setBloom(Bloom glow) {
        bloom = glow;
        return this;
    }

    /** Draws into {@code out}: ARGB, in rows from the top. */
    public void render(DrawList list, Camera camera, int width, int height, Rgba background, Alpha alpha, int[] out) {
        if (bloom.strength() == 0) {
            paint(list, camera, width, height, background, band -> band.finish(alpha, out));
            return;
        }
        glowing = glowing.length < 4 * width * height ? new float[4 * width * height] : glowing;
        render(list, camera, width, height, background, glowing);
        bloom.addTo(glowing, width, height, background, parallel);
        PixelBand.finish(glowing, width * height, alpha, out);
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

    /** Refraction reads the whole picture so far, so each run of it starts a new pass over the bands. */
    private void paint(
            DrawList list, Camera camera, int width, int height, Rgba background, Consumer<PixelBand> finish) {
        BatchList batches = BatchList.of(list);
        SurfaceView view = new SurfaceView(camera, list.light(), width, height);
        projection.project(batches, view);
        int bands = (height + PixelBand.ROWS - 1) / PixelBand.ROWS;
        bin(list.size(), bands);
        int from = 0;
        for (int run = 0; run < batches.runs(); run++) {
            if (refracts(batches, run)) {
                boolean first = from == 0;
                pass(batches, view, bands, first ? background : null, first ? 0 : from - 1, run, null);
                int[] rectangle = new int[4];
                new ItemExtent()
                        .findRefracted(
                                batches,
                                Objects.requireNonNull(batches.surface(run)),
                                camera,
                                width,
                                height,
                                rectangle);
                skipsRefraction = background.get(3) < 1 || !view.behind.take(rectangle, kept, width, height);
                from = run + 1;
            }
        }
        pass(batches, view, bands, from == 0 ? background : null, Math.max(0, from - 1), batches.runs(), finish);
    }

    private static boolean refracts(BatchList list, int run) {
        return list.material(list.firstBatch(run)).has(Refraction.STEP);
    }

    /**
     * Draws some runs into every band.
     *
     * @param background for the first pass, which starts with the solids
     * @param finish for the last
     */
    private void pass(
            BatchList list,
            SurfaceView view,
            int bands,
            @Nullable Rgba background,
            int from,
            int to,
            @Nullable Consumer<PixelBand> finish) {
        boolean alone = background != null && finish != null;
        if (!alone && kept.length < bands) {
            kept = Stream.generate(PixelBand::new).limit(bands).toArray(PixelBand[]::new);
        }
        IntStream all = IntStream.range(0, bands);
        (parallel ? all.parallel() : all).forEach(index -> {
            BandRenderer renderer = RENDERER.get();
            renderer.use(packed);
            renderer.band.place(
                    view.width, index * PixelBand.ROWS, Math.min(view.height, (index + 1) * PixelBand.ROWS));
            if (!alone) {
                renderer.band.exchange(kept[index]);
            }
            if (background != null) {
                renderer.band.clear(background);
                list.solids.forEach(batch -> renderer.surfaces.draw(list.shaded, batch, projection.surfaceRows, view));
                renderer.surfaces.resolve();
            }
            drawRuns(list, view, renderer, index, from, to);
            if (finish != null) {
                finish.accept(renderer.band);
            }
            if (!alone) {
                renderer.band.exchange(kept[index]);
            }
            // The thread outlives this rasteriser, and must not keep its textures.
            renderer.use(UNUSED);
        });
    }

    private void drawRuns(BatchList list, SurfaceView view, BandRenderer renderer, int band, int from, int to) {
        int first = binStarts[band], last = binStarts[band + 1], i = first;
        while (i < last && binned[i] < list.start(list.firstBatch(from))) {
            i++;
        }
        for (int run = from; run < to; run++) {
            SurfaceBatch surface = list.surface(run);
            if (surface != null && !(skipsRefraction && refracts(list, run))) {
                renderer.surfaces.draw(list.shaded, surface, projection.surfaceRows, view);
                renderer.surfaces.resolve();
            }
            for (int batch = list.firstBatch(run), end = list.start(list.firstBatch(run + 1));
                    i < last && binned[i] < end;
                    i++) {
                if ((i - first) % BandRenderer.AHEAD == 0) {
                    renderer.prefetch(list.items, projection, binned, i, Math.min(last, i + BandRenderer.AHEAD));
                }
                while (binned[i] >= list.start(batch + 1)) {
                    batch++;
                }
                renderer.draw(list.items, projection, list.material(batch), binned[i], view);
            }
        }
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
