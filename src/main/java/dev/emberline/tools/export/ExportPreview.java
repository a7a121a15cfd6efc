package dev.emberline.tools.export;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.math.Vec2;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What an export will look like, small enough to keep in memory and play. A long one leaves frames out. */
public final class ExportPreview {
    private static final int MOST_PIXELS = 24 << 20;
    private static final int STILL_EVERY = 8;

    public final int width;
    public final int height;
    public final int frames;
    public final double fps;

    /** Where the effect's origin lies, in shares of the frame from its top left. */
    public final Vec2 pivot;

    public final Optional<SheetLayout> sheet;

    private final List<int[]> pictures = new ArrayList<>();
    private final int step;
    private final boolean premultiplied;

    private ExportPreview(FrameSource source, int frames, Optional<SheetLayout> sheet, int side) {
        double scale = Math.min(1, (double) side / Math.max(source.width(), source.height()));
        width = (int) Math.max(1, Math.round(source.width() * scale));
        height = (int) Math.max(1, Math.round(source.height() * scale));
        this.frames = frames;
        fps = source.fps();
        pivot = source.camera().pivot();
        this.sheet = sheet;
        step = (int) Math.ceil((double) frames * width * height / MOST_PIXELS);
        premultiplied = FrameRenderer.isPremultiplied(source.settings());
    }

    static ExportPreview of(FrameSource full, Optional<SheetLayout> sheet, int side, Consumer<ExportPreview> stills)
            throws IOException {
        ExportPreview preview = new ExportPreview(full, full.frames(), sheet, side);
        FramePipeline pipeline = full.pipeline();
        FrameSource small = new FrameSource(
                new FramePipeline(pipeline.sequence().every(preview.step), pipeline.threads(), pipeline.progress()),
                full.camera(),
                full.settings().with(ExportSettings.WIDTH, preview.width).with(ExportSettings.HEIGHT, preview.height),
                full.background(),
                full.grid());
        small.play(Progress.Phase.DRAWING, argb -> argb, (frame, argb) -> {
            if (preview.pictures.size() % STILL_EVERY == 0) {
                ExportPreview still = new ExportPreview(full, 1, Optional.empty(), side);
                still.pictures.add(argb);
                stills.accept(still);
            }
            preview.pictures.add(argb);
        });
        if (full.settings().get(ExportSettings.FORMAT) == ExportSettings.Format.GIF) {
            ColorHistogram histogram = new ColorHistogram();
            preview.pictures.forEach(histogram::add);
            GifPalette palette = GifPalette.of(histogram, small);
            for (int i = 0; i < preview.pictures.size(); i++) {
                preview.pictures.set(i, palette.shown(preview.pictures.get(i), preview.width));
                pipeline.progress().report(Progress.Phase.CHOOSING_COLORS, i + 1, preview.pictures.size());
            }
        }
        return preview;
    }

    /** As {@link #over}, for a point of the sheet. */
    public int sheetOver(int behind, double across, double down) {
        SheetLayout layout = sheet.orElseThrow();
        double x = across * layout.width(), y = down * layout.height();
        int column = (int) x / layout.columnWidth(), frame = (int) y / layout.rowHeight() * layout.columns() + column;
        boolean inside = column < layout.columns()
                && frame < frames
                && x % layout.columnWidth() < layout.columnWidth() - layout.padding()
                && y % layout.rowHeight() < layout.rowHeight() - layout.padding();
        return inside
                ? over(
                        behind,
                        frame,
                        (x - layout.x(frame)) / layout.frameWidth(),
                        (y - layout.y(frame)) / layout.frameHeight())
                : 0xFF000000 | behind;
    }

    /** A point of a frame, in shares of its size, as an engine would blend it over an RGB colour. The result is opaque ARGB. */
    public int over(int behind, int frame, double across, double down) {
        int x = (int) Numbers.clamp(across * width, 0, width - 1),
                y = (int) Numbers.clamp(down * height, 0, height - 1);
        int pixel = pictures.get(frame / step)[y * width + x], alpha = pixel >>> 24, out = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum =
                    (pixel >> shift & 0xFF) * (premultiplied ? 255 : alpha) + (behind >> shift & 0xFF) * (255 - alpha);
            out |= Math.min(255, (sum + 127) / 255) << shift;
        }
        return out;
    }
}
