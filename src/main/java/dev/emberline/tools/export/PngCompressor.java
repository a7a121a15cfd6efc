package dev.emberline.tools.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.DeflaterOutputStream;

/** Compresses a picture into a PNG's zlib stream, some rows at a time. */
final class PngCompressor implements AutoCloseable {
    private static final byte PAETH = 4;
    private static final byte SUB = 1;

    private final ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    private final DeflaterOutputStream zlib = new DeflaterOutputStream(compressed);
    private final int width;
    private int rowsLeft;

    PngCompressor(int width, int height) {
        this.width = width;
        rowsLeft = height;
    }

    /** The whole stream of one picture. */
    static byte[] of(int[] argb, int width) {
        try (PngCompressor compressor = new PngCompressor(width, argb.length / width)) {
            return compressor.add(argb, argb.length / width);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }

    int rowsLeft() {
        return rowsLeft;
    }

    /** Adds the next rows, and returns as much of the stream as is ready. After the last row it is complete. */
    byte[] add(int[] argb, int rows) throws IOException {
        for (int y = 0; y < rows; y++) {
            zlib.write(filtered(argb, y));
        }
        rowsLeft -= rows;
        if (rowsLeft == 0) {
            zlib.finish();
        }
        byte[] ready = compressed.toByteArray();
        compressed.reset();
        return ready;
    }

    /** The first row has none above it here. Paeth with zeros above is the filter Sub, which it is then marked as. */
    private byte[] filtered(int[] argb, int y) {
        byte[] bytes = new byte[1 + 4 * width];
        bytes[0] = y == 0 ? SUB : PAETH;
        for (int i = y * width, at = 1, left = 0, corner = 0; i < (y + 1) * width; i++) {
            int pixel = Integer.rotateLeft(argb[i], 8), above = y == 0 ? 0 : Integer.rotateLeft(argb[i - width], 8);
            for (int shift = 24; shift >= 0; shift -= 8) {
                bytes[at++] = (byte) ((pixel >>> shift)
                        - paeth(left >>> shift & 0xFF, above >>> shift & 0xFF, corner >>> shift & 0xFF));
            }
            left = pixel;
            corner = above;
        }
        return bytes;
    }

    private static int paeth(int left, int above, int corner) {
        int toLeft = Math.abs(above - corner),
                toAbove = Math.abs(left - corner),
                toCorner = Math.abs(left + above - 2 * corner);
        return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
    }

    @Override
    public void close() throws IOException {
        zlib.close();
    }
}
