package dev.emberline.importer.draft;

import dev.emberline.images.Images;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decodes the TGA images that paint programs write, which ImageIO cannot: grey, RGB or RGBA, plain or in runs. */
final class Targa {
    private static final int HEADER = 18;
    private static final int COLOR = 2;
    private static final int GREY = 3;
    private static final int IN_RUNS = 8;
    private static final int FROM_RIGHT = 0x10;
    private static final int FROM_TOP = 0x20;

    private Targa() {}

    /** The format has no signature, so this goes by a header that makes sense. */
    static boolean matches(byte[] bytes) {
        if (bytes.length < HEADER || bytes[1] != 0) {
            return false;
        }
        int kind = bytes[2] & ~IN_RUNS, bits = bytes[16];
        return (kind == COLOR && (bits == 24 || bits == 32)) || (kind == GREY && bits == 8);
    }

    /** Thins the image to at most a number of pixels on a side. */
    static Images.Pixels decode(byte[] bytes, int side) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int width = in.getChar(12), height = in.getChar(14), depth = bytes[16] / 8;
        if (Math.min(width, height) == 0 || Math.max(width, height) > Images.LARGEST) {
            throw new IOException("it is " + width + " × " + height + " pixels; a side must be 1 to " + Images.LARGEST);
        }
        int stride = Math.floorDiv(Math.max(width, height) - 1, side) + 1;
        int across = (width - 1) / stride + 1, down = (height - 1) / stride + 1;
        int[] argb = new int[across * down];
        try {
            in.position(Math.min(bytes.length, HEADER + (bytes[0] & 0xFF)));
            for (int i = 0; i < width * height; ) {
                // A packet's top bit says whether it repeats one pixel, and the rest is its length less one.
                int packet = (bytes[2] & IN_RUNS) == 0 ? 0 : in.get(), color = 0;
                for (int n = 0; n <= (packet & 0x7F) && i < width * height; n++, i++) {
                    color = n > 0 && packet < 0 ? color : pixel(in, depth);
                    int x = (bytes[17] & FROM_RIGHT) == 0 ? i % width : width - 1 - i % width;
                    int y = (bytes[17] & FROM_TOP) == 0 ? height - 1 - i / width : i / width;
                    argb[y / stride * across + x / stride] = color;
                }
            }
        } catch (BufferUnderflowException cutShort) {
            throw new IOException("the image is damaged", cutShort);
        }
        return new Images.Pixels(across, down, argb);
    }

    private static int pixel(ByteBuffer in, int depth) {
        return switch (depth) {
            case 1 -> 0xFF000000 | (in.get() & 0xFF) * 0x010101;
            case 3 -> 0xFF000000 | in.getChar() | (in.get() & 0xFF) << 16;
            default -> in.getInt();
        };
    }
}
