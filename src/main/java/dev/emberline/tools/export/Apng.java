package dev.emberline.tools.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/** Writes an animated PNG that repeats for ever. Each frame replaces the whole of the one before. */
final class Apng {
    private static final int LARGEST_TERM = 0xFFFF;

    private Apng() {}

    static void write(FrameSource source, MarkedOutput out) throws IOException {
        Png png = new Png(out, source.width(), source.height());
        png.chunk("acTL", ByteBuffer.allocate(8).putInt(source.frames()).array());
        source.play(Progress.Phase.DRAWING, argb -> PngCompressor.of(argb, source.width()), (frame, data) -> {
            // Controls and data are numbered in one sequence, in which the first frame's data has no number.
            png.chunk("fcTL", control(source, Math.max(0, 2 * frame - 1)));
            if (frame == 0) {
                png.chunk("IDAT", data);
            } else {
                png.chunk(
                        "fdAT",
                        ByteBuffer.allocate(4 + data.length)
                                .putInt(2 * frame)
                                .put(data)
                                .array());
            }
        });
        png.end();
    }

    /** The delay is a fraction of two 16-bit numbers, so the usual frame rates are exact. */
    private static byte[] control(FrameSource source, int sequence) {
        int most = (int) (LARGEST_TERM / Math.max(1, source.fps()));
        int seconds = IntStream.range(1, most)
                .filter(each -> Math.abs(Math.IEEEremainder(each * source.fps(), 1)) < 1e-6)
                .findFirst()
                .orElse(most);
        return ByteBuffer.allocate(26)
                .putInt(sequence)
                .putInt(source.width())
                .putInt(source.height())
                .putLong(0)
                .putShort((short) seconds)
                .putShort((short) Math.round(seconds * source.fps()))
                .array();
    }
}
