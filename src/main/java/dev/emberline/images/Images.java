package dev.emberline.images;

import dev.emberline.format.Failures;
import dev.emberline.value.Mask;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** PNG and JPEG files as pixel arrays. */
public final class Images {
    /** The most pixels on a side of a texture. It is checked before decoding. */
    public static final int LARGEST = 8192;

    /** The most pixels on a side of a mask made from an image. */
    private static final int MASK_SIDE = 96;

    private static final String NO_MEMORY =
            "there is not enough memory for it; use a smaller image, or give Java more with -Xmx";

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

    /** Whether a file is named as a PNG or JPEG is. */
    public static boolean isImageName(Path file) {
        return file.toString().matches("(?is).*\\.(png|jpe?g)");
    }

    /** Reads an image. A failure's message gives the cause in plain words. */
    public static Pixels read(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // Opening a pipe would wait for ever.
            throw new IOException("it is not an ordinary file");
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            return read(bytes);
        } catch (IOException failure) {
            throw new IOException(Failures.describe(failure), failure);
        }
    }

    /** As {@link #read(Path)}, from a file's bytes. */
    public static Pixels read(byte[] bytes) throws IOException {
        return read(new ByteArrayInputStream(bytes));
    }

    private static Pixels read(InputStream bytes) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG or JPEG image");
            }
            return decode(readers.next(), in);
        }
    }

    private static Pixels decode(ImageReader reader, ImageInputStream in) throws IOException {
        try {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0), height = reader.getHeight(0);
            if (Math.max(width, height) > LARGEST) {
                throw new IOException(
                        "it is " + width + " × " + height + " pixels; the limit is " + LARGEST + " on a side");
            }
            return new Pixels(width, height, argbOf(reader.read(0)));
        } catch (IIOException | EOFException | RuntimeException broken) {
            // ImageIO's decoders report some damage by unchecked exceptions, and wrap a lack of memory in a checked
            // one.
            throw new IOException(
                    broken.getCause() instanceof OutOfMemoryError
                            ? NO_MEMORY
                            : "the image is damaged, or of a kind that cannot be read",
                    broken);
        } catch (OutOfMemoryError full) {
            throw new IOException(NO_MEMORY, full);
        } finally {
            reader.dispose();
        }
    }

    private static int[] argbOf(BufferedImage image) {
        int width = image.getWidth();
        int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
            // getRGB takes grey levels to be linear light and brightens them; in image files they are sRGB.
            double toByte = 255.0 / ((1 << image.getColorModel().getComponentSize(0)) - 1);
            Arrays.setAll(
                    argb,
                    i -> (argb[i] & 0xFF000000)
                            | (int) Math.round(image.getRaster().getSample(i % width, i / width, 0) * toByte)
                                    * 0x010101);
        }
        return argb;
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
