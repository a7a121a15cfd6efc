package dev.emberline.tools.export;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.Adler32;
import java.util.zip.Deflater;

/**
 * Compresses a picture into a PNG's zlib stream, some rows at a time. Blocks of rows are deflated apart and end on a
 * byte, so that they can be made on all cores and then joined.
 */
final class PngCompressor {
    private static final int BLOCK_PIXELS = 1 << 17;
    private static final byte PAETH = 4;
    private static final byte SUB = 1;
    private static final byte[] ZLIB_HEADER = {0x78, (byte) 0x9C};
    private static final byte[] EMPTY_LAST_BLOCK = {0x03, 0x00};

    private final int width;
    private final Adler32 checksum = new Adler32();
    private int rowsLeft;
    private boolean begun;

    PngCompressor(int width, int height) {
        this.width = width;
        rowsLeft = height;
    }

    /** The whole stream of one picture. */
    static byte[] of(int[] argb, int width) {
        return new PngCompressor(width, argb.length / width).add(argb, argb.length / width);
    }

    int rowsLeft() {
        return rowsLeft;
    }

    /** The part of the stream for the next rows. After the last row it is complete. */
    byte[] add(int[] argb, int rows) {
        int step = Math.max(1, BLOCK_PIXELS / width);
        List<byte[]> blocks = IntStream.range(0, (rows + step - 1) / step)
                .parallel()
                .mapToObj(block -> filtered(argb, block * step, Math.min(rows, (block + 1) * step)))
                .toList();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        if (!begun) {
            out.writeBytes(ZLIB_HEADER);
            begun = true;
        }
        blocks.forEach(checksum::update);
        blocks.parallelStream().map(PngCompressor::deflated).forEachOrdered(out::writeBytes);
        rowsLeft -= rows;
        if (rowsLeft == 0) {
            out.writeBytes(EMPTY_LAST_BLOCK);
            out.writeBytes(
                    ByteBuffer.allocate(4).putInt((int) checksum.getValue()).array());
        }
        return out.toByteArray();
    }

    /** The first row has none above it here. Paeth with zeros above is the filter Sub, which it is then marked as. */
    private byte[] filtered(int[] argb, int top, int bottom) {
        byte[] bytes = new byte[(bottom - top) * (1 + 4 * width)];
        for (int y = top, at = 0; y < bottom; y++) {
            bytes[at++] = y == 0 ? SUB : PAETH;
            for (int i = y * width, left = 0, corner = 0; i < (y + 1) * width; i++) {
                int pixel = Integer.rotateLeft(argb[i], 8), above = y == 0 ? 0 : Integer.rotateLeft(argb[i - width], 8);
                for (int shift = 24; shift >= 0; shift -= 8) {
                    bytes[at++] = (byte) ((pixel >>> shift)
                            - paeth(left >>> shift & 0xFF, above >>> shift & 0xFF, corner >>> shift & 0xFF));
                }
                left = pixel;
                corner = above;
            }
        }
        return bytes;
    }

    private static int paeth(int left, int above, int corner) {
        int toLeft = Math.abs(above - corner),
                toAbove = Math.abs(left - corner),
                toCorner = Math.abs(left + above - 2 * corner);
        return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
    }

    private static byte[] deflated(byte[] block) {
        Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        try {
            deflater.setInput(block);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] buffer = new byte[1 << 14];
            for (int count = buffer.length; count == buffer.length; ) {
                count = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
                out.write(buffer, 0, count);
            }
            return out.toByteArray();
        } finally {
            deflater.end();
        }
    }
}
