package dev.emberline.images.codec;

import dev.emberline.jvm.Message;
import dev.emberline.value.Mask;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Image files as pixel arrays. WebP, TGA and PSD need TwelveMonkeys, which the tools have and a game need not. */
public final class Images {
    public static final List<String> EXTENSIONS =
            List.of(".png", ".jpg", ".jpeg", ".webp", ".tga", ".psd", ".tif", ".tiff", ".bmp", ".gif");

    /** Room for the largest texture, uncompressed at 16 bits a channel. */
    private static final int MOST_BYTES = 600 << 20;

    /** The most pixels on a side of a mask made from an image. */
    private static final int MASK_SIDE = 96;

    /** ARGB pixels with straight alpha, in rows from the top. */
    public static final class Pixels {
        public final int width;
        public final int height;
        public final int[] argb;

        public Pixels(int width, int height, int[] argb) {
            this.width = width;
            this.height = height;
            this.argb = argb;
        }
    }

    private Images() {}

    /** Whether a file is named as an image is. */
    public static boolean isImageName(Path file) {
        return EXTENSIONS.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }

    /** Such as {@code *.png} and {@code *.PNG}, for a file chooser. */
    public static List<String> patterns() {
        return EXTENSIONS.stream()
                .flatMap(extension -> Stream.of("*" + extension, "*" + extension.toUpperCase(Locale.ROOT)))
                .toList();
    }

    /** Reads an image as a viewer shows it: upright, and in sRGB. A failure's message gives the cause in plain words. */
    public static Pixels read(Path file) throws IOException {
        return read(bytes(file));
    }

    /** As {@link #read(Path)}, from a file's bytes. */
    public static Pixels read(byte[] bytes) throws IOException {
        return ImageDecoder.decode(bytes, true);
    }

    /** As {@link #read(byte[])}, but takes grey and RGB levels as they are stored, as other game engines do. */
    public static Pixels readIgnoringProfile(byte[] bytes) throws IOException {
        return ImageDecoder.decode(bytes, false);
    }

    /** An image file's bytes. A failure's message gives the cause in plain words. */
    public static byte[] bytes(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // Opening a pipe would wait for ever.
            throw new IOException("it is not an ordinary file");
        }
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new IOException("it is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw new IOException(Message.of(failure), failure);
        } catch (OutOfMemoryError full) {
            throw new IOException(ImageDecoder.NO_MEMORY, full);
        }
    }

    /** The pixels that are at least half opaque, or for an image with no transparency at least half bright. */
    public static Mask mask(Pixels image) {
        boolean opaque = IntStream.of(image.argb).allMatch(pixel -> pixel >>> 24 == 0xFF);
        double step = Math.max(1, (double) Math.max(image.width, image.height) / MASK_SIDE);
        List<String> rows = new ArrayList<>();
        for (double y = step / 2; y < image.height; y += step) {
            StringBuilder row = new StringBuilder();
            for (double x = step / 2; x < image.width; x += step) {
                int pixel = image.argb[((int) y) * image.width + (int) x];
                int level =
                        opaque ? Math.max(pixel >> 16 & 0xFF, Math.max(pixel >> 8 & 0xFF, pixel & 0xFF)) : pixel >>> 24;
                row.append(level >= 128 ? '#' : '.');
            }
            rows.add(row.toString());
        }
        return new Mask(rows);
    }

    public static byte[] png(Pixels pixels) throws IOException {
        BufferedImage image = new BufferedImage(pixels.width, pixels.height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, pixels.width, pixels.height, pixels.argb);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }
}
