package dev.emberline.images.codec;

import dev.emberline.jvm.ImageHeader;
import dev.emberline.jvm.Orientation;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The TGA files that TwelveMonkeys refuses or misreads: those of 32 bits that declare no alpha bits, grey with alpha,
 * rows from the right, and files shorter than the footer that it looks for.
 */
final class TgaVariants {
    private static final int TYPE = 2;
    private static final int BITS = 16;
    private static final int DESCRIPTOR = 17;
    private static final int FOOTER = 26;

    private static final int GREY = 3;
    private static final int IN_RUNS = 0x08;
    private static final int ALPHA_BITS = 0x0F;
    private static final int FROM_RIGHT = 0x10;

    private TgaVariants() {}

    /** The file as the reader takes it. */
    static byte[] normalized(byte[] file) throws IOException {
        if (file.length <= DESCRIPTOR) {
            throw new ImageDecoder.UnreadableImageException(ImageHeader.CUT_SHORT);
        }
        byte[] bytes = Arrays.copyOf(file, file.length + (file.length >= 18 + (file[0] & 0xFF) + FOOTER ? 0 : FOOTER));
        if (bytes.length > file.length) {
            requireWhole(file);
        }
        bytes[DESCRIPTOR] = (byte) ((file[DESCRIPTOR] & ~FROM_RIGHT) | (file[BITS] == 32 ? 8 : 0));
        return bytes;
    }

    /** The padding of a short file must not be taken for its missing pixels. */
    private static void requireWhole(byte[] file) throws IOException {
        int at = 18 + (file[0] & 0xFF) + word(file, 5) * ((file[7] + 7) / 8), size = (file[BITS] + 7) / 8;
        long left = (long) word(file, 12) * word(file, 14);
        while (left > 0 && at < file.length) {
            // A packet's top bit says whether it repeats one pixel, and the rest is its length less one.
            int packet = (file[TYPE] & IN_RUNS) == 0 ? 0 : file[at++], count = (packet & 0x7F) + 1;
            at += packet < 0 ? size : count * size;
            left -= count;
        }
        if (left > 0 || at > file.length) {
            throw new ImageDecoder.UnreadableImageException(ImageHeader.CUT_SHORT);
        }
    }

    static ImageChannels channels(BufferedImage image, byte[] file) throws IOException {
        int width = image.getWidth(), height = image.getHeight();
        if ((file[TYPE] & ~IN_RUNS) == GREY && file[BITS] == 16) {
            Raster pairs = image.getRaster();
            return new ImageChannels(
                    width,
                    height,
                    1,
                    (x, y, channel) -> (pairs.getSample(x, y, 0) & 0xFF) / 255.0,
                    (x, y) -> (pairs.getSample(x, y, 0) >> 8) / 255.0);
        }
        ImageChannels channels = ImageChannels.of(image);
        // An undeclared fourth byte is alpha, unless it is zero throughout.
        boolean padding = (file[DESCRIPTOR] & ALPHA_BITS) == 0
                && IntStream.range(0, width * height)
                        .allMatch(i -> channels.alpha().at(i % width, i / width) == 0);
        return padding ? channels.withAlpha((x, y) -> 1) : channels;
    }

    static Orientation orientation(byte[] file) {
        return new Orientation((file[DESCRIPTOR] & FROM_RIGHT) == 0 ? 1 : 2);
    }

    private static int word(byte[] file, int at) {
        return (file[at] & 0xFF) | (file[at + 1] & 0xFF) << 8;
    }
}
