package dev.emberline.importer.draft;

import dev.emberline.format.EffectFileException;
import dev.emberline.format.TextFile;
import dev.emberline.images.Images;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** An image that is known to decode, as the bytes of a PNG or JPEG file. Other kinds are converted to PNG. */
public final class SourceImage {
    /** The most pixels on a side of an image that is decoded whole. A larger one is thinned, which bounds the memory. */
    static final int WORKING_SIDE = 2048;

    /** Enough pixels on a side to read every row of the data, and so to find any damage. */
    private static final int GLANCE = 64;

    private final byte[] bytes;
    private final String extension;
    private final int width;
    private final int height;

    private SourceImage(byte[] bytes, String extension, int width, int height) {
        this.bytes = bytes;
        this.extension = extension;
        this.width = width;
        this.height = height;
    }

    /** Reads a file. A failure's message gives the cause in plain words. */
    public static SourceImage read(Path file) throws IOException {
        try {
            return of(TextFile.bytes(file));
        } catch (EffectFileException unreadable) {
            throw new IOException("it " + unreadable.problems().get(0).cause(), unreadable);
        }
    }

    /** Takes TGA, and what ImageIO reads: PNG, JPEG, TIFF, BMP and GIF. */
    public static SourceImage of(byte[] bytes) throws IOException {
        if (Targa.matches(bytes)) {
            return of(Targa.decode(bytes, WORKING_SIDE));
        }
        return decode(bytes, reader -> {
            String format = reader.getFormatName().toLowerCase(Locale.ROOT);
            if (!format.equals("png") && !format.equals("jpeg")) {
                return of(pixels(reader, WORKING_SIDE));
            }
            pixels(reader, GLANCE);
            return new SourceImage(
                    bytes, format.equals("png") ? ".png" : ".jpg", reader.getWidth(0), reader.getHeight(0));
        });
    }

    static SourceImage of(Images.Pixels pixels) throws IOException {
        return new SourceImage(Images.png(pixels), ".png", pixels.width, pixels.height);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    int size() {
        return bytes.length;
    }

    String extension() {
        return extension;
    }

    boolean isSameAs(SourceImage other) {
        return Arrays.equals(bytes, other.bytes);
    }

    /** At most {@link #WORKING_SIDE} on a side. */
    Images.Pixels pixels() throws IOException {
        return decode(bytes, reader -> pixels(reader, WORKING_SIDE));
    }

    private interface Decoding<T> {
        T from(ImageReader reader) throws IOException;
    }

    private static <T> T decode(byte[] bytes, Decoding<T> decoding) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException("it is not a PNG, JPEG, TIFF, BMP or GIF image, or a full-colour or grey TGA");
            }
            ImageReader reader = readers.next();
            String size;
            try {
                reader.setInput(in, true, true);
                // A TIFF is decoded by tiles, which can claim any size of their own.
                int width = Math.max(reader.getWidth(0), reader.getTileWidth(0));
                int height = Math.max(reader.getHeight(0), reader.getTileHeight(0));
                if (Math.max(width, height) <= Images.LARGEST) {
                    return decoding.from(reader);
                }
                size = width + " × " + height;
            } catch (IOException | RuntimeException | OutOfMemoryError broken) {
                // ImageIO's decoders report damage in all these ways: some allocate whatever a header asks for.
                throw new IOException("the image is damaged", broken);
            } finally {
                reader.dispose();
            }
            throw new IOException("it is " + size + " pixels; the limit is " + Images.LARGEST + " on a side");
        }
    }

    private static Images.Pixels pixels(ImageReader reader, int side) throws IOException {
        int stride = (Math.max(reader.getWidth(0), reader.getHeight(0)) + side - 1) / side;
        ImageReadParam thinning = reader.getDefaultReadParam();
        thinning.setSourceSubsampling(stride, stride, 0, 0);
        BufferedImage image = reader.read(0, thinning);
        int width = image.getWidth();
        int[] argb = new int[width * image.getHeight()];
        boolean stored = holdsPlainSamples(image);
        Arrays.setAll(
                argb, i -> stored ? storedColor(image, i % width, i / width) : image.getRGB(i % width, i / width));
        return new Images.Pixels(width, image.getHeight(), argb);
    }

    private static boolean holdsPlainSamples(BufferedImage image) {
        int space = image.getColorModel().getColorSpace().getType();
        return image.getColorModel() instanceof ComponentColorModel
                && image.getRaster().getTransferType() <= DataBuffer.TYPE_USHORT
                && (space == ColorSpace.TYPE_RGB || space == ColorSpace.TYPE_GRAY);
    }

    /** The samples as a game would upload them. {@code getRGB} would apply the file's colour profile. */
    private static int storedColor(BufferedImage image, int x, int y) {
        Raster raster = image.getRaster();
        int colors = image.getColorModel().getNumColorComponents();
        double full = (1 << image.getColorModel().getComponentSize(0)) - 1;
        double alpha = image.getColorModel().hasAlpha() ? raster.getSample(x, y, colors) : full;
        double white = image.isAlphaPremultiplied() && alpha > 0 ? alpha : full;
        int argb = (int) Math.round(255 * alpha / full);
        for (int channel = 0; channel < 3; channel++) {
            argb = argb << 8 | (int) Math.min(255, Math.round(255 * raster.getSample(x, y, channel % colors) / white));
        }
        return argb;
    }
}
