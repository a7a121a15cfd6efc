package dev.emberline.tools.export;

import java.io.IOException;
import java.util.Arrays;

/** Writes a sprite sheet as a PNG. It holds one row of frames at a time. */
final class Sheet {
    private Sheet() {}

    static void write(FrameSource source, SheetLayout layout, MarkedOutput out) throws IOException {
        Png png = new Png(out, layout.width(), layout.height());

        int[] strip = new int[layout.width() * layout.rowHeight()];
        try (PngCompressor lines = new PngCompressor(layout.width(), layout.height())) {
            source.play(Progress.Phase.DRAWING, argb -> argb, (frame, argb) -> {
                place(argb, layout, layout.x(frame), strip);
                if ((frame + 1) % layout.columns() == 0 || frame + 1 == layout.frames()) {
                    emit(strip, layout, lines, png);
                }
            });
            while (lines.rowsLeft() > 0) {
                emit(strip, layout, lines, png);
            }
        }
        png.end();
    }

    private static void place(int[] argb, SheetLayout layout, int left, int[] strip) {
        int width = layout.frameWidth(), height = layout.frameHeight(), extrude = layout.extrude();
        for (int y = -extrude; y < height + extrude; y++) {
            int from = Math.max(0, Math.min(height - 1, y)) * width, to = (y + extrude) * layout.width() + left;
            Arrays.fill(strip, to - extrude, to, argb[from]);
            System.arraycopy(argb, from, strip, to, width);
            Arrays.fill(strip, to + width, to + width + extrude, argb[from + width - 1]);
        }
    }

    /** Writes the strip, and leaves it clear. */
    private static void emit(int[] strip, SheetLayout layout, PngCompressor lines, Png png) throws IOException {
        png.chunk("IDAT", lines.add(strip, Math.min(layout.rowHeight(), lines.rowsLeft())));
        Arrays.fill(strip, 0);
    }
}
