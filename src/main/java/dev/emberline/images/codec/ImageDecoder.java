package dev.emberline.images.codec;

import dev.emberline.jvm.ImageHeader;
import dev.emberline.jvm.Orientation;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * Decodes an image with ImageIO's readers, TwelveMonkeys' among them where they are on the class path. The readers differ
 * in what they do with colour profiles, so each is asked only for the stored samples.
 */
final class ImageDecoder {
    static final String NO_MEMORY =
            "there is not enough memory for it; use a smaller image, or give Java more with -Xmx";

    /** libjpeg only warns of damage, and paints the rest grey. A few spare bytes are padding that some encoders write. */
    private static final Pattern JPEG_DAMAGE =
            Pattern.compile("Corrupt JPEG data: (premature|bad|found|\\d\\d+ extraneous bytes before marker 0xd)");

    private ImageDecoder() {}

    /**
     * Decodes a file's bytes.
     *
     * @param managed whether an RGB or grey image is converted from its colour profile. CMYK always is.
     */
    static Images.Pixels decode(byte[] bytes, boolean managed) throws IOException {
        ImageHeader header = ImageHeader.of(bytes);
        ImageReader reader = reader(bytes);
        try {
            return decode(reader, bytes, header, managed);
        } catch (RuntimeException | AssertionError | IOException failure) {
            throw explained(failure);
        } catch (OutOfMemoryError full) {
            throw new IOException(NO_MEMORY, full);
        } finally {
            reader.dispose();
        }
    }

    private static ImageReader reader(byte[] bytes) throws IOException {
        try (ImageInputStream in = stream(bytes)) {
            for (Iterator<ImageReader> readers = ImageIO.getImageReaders(in); readers.hasNext(); ) {
                ImageReader reader = readers.next();
                // The JDK's WBMP reader accepts files that are no images, and its TIFF reader misreads several kinds.
                if (!reader.getClass().getName().matches("com\\.sun\\..*(WBMP|TIFF)ImageReader")) {
                    return reader;
                }
            }
        }
        throw new IOException(
                ImageIO.getImageReadersByFormatName("psd").hasNext()
                        ? "it is not a PNG, JPEG, WebP, TGA, PSD, TIFF, BMP or GIF image"
                        : "it is not a PNG or JPEG image; the editor's Export for game converts other kinds");
    }

    private static Images.Pixels decode(ImageReader reader, byte[] bytes, ImageHeader header, boolean managed)
            throws IOException {
        String format = reader.getFormatName().toLowerCase(Locale.ROOT);
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        ImageChannels channels = switch (format) {
            case "jpeg" -> ImageChannels.ofJpeg(open(reader, bytes).readRaster(0, null), header.hasLumaAndChroma());
            case "png" -> png(open(reader, bytes).read(0), header);
            case "tga" ->
                TgaVariants.channels(open(reader, TgaVariants.normalized(bytes)).read(0), bytes);
            case "psd" -> psd(reader, new PsdFile(bytes));
            case "tif", "tiff", "bigtiff" -> ImageChannels.of(raw(open(reader, bytes)));
            case "webp" ->
                ImageChannels.of(open(reader, webpWithoutProfile(bytes, header)).read(0));
            default -> ImageChannels.of(open(reader, bytes).read(0));
        };
        if (warnings.stream().anyMatch(JPEG_DAMAGE.asPredicate())) {
            throw new UnreadableImageException("the image is damaged: its compressed pixels are corrupt");
        }
        byte[] profile = format.equals("psd") ? new PsdFile(bytes).profile() : header.profile();
        Orientation orientation = format.equals("tga") ? TgaVariants.orientation(bytes) : header.orientation();
        return channels.toSrgb(managed || channels.isCmyk() ? profile : new byte[0], orientation);
    }

    /** Below 8 bits, the JDK's reader misses the grey level that stands for transparent. */
    private static ImageChannels png(BufferedImage image, ImageHeader header) throws IOException {
        ImageChannels channels = ImageChannels.of(image);
        if (header.bitDepth() >= 8 || header.transparentGrey() < 0) {
            return channels;
        }
        int brightest = (1 << header.bitDepth()) - 1;
        return channels.withAlpha((x, y) ->
                Math.round(channels.color().at(x, y, 0) * brightest) == header.transparentGrey() ? 0 : 1);
    }

    private static ImageChannels psd(ImageReader reader, PsdFile file) throws IOException {
        BufferedImage colors = raw(open(reader, file.flattened()));
        return file.withAlpha(ImageChannels.of(colors), colors.getRaster().getNumBands());
    }

    private static ImageReader open(ImageReader reader, byte[] bytes) throws IOException {
        reader.setInput(stream(bytes), false, true);
        // A TIFF is decoded by tiles, which can claim any size of their own.
        int width = Math.max(reader.getWidth(0), reader.getTileWidth(0));
        int height =
                reader.isImageTiled(0) ? Math.max(reader.getHeight(0), reader.getTileHeight(0)) : reader.getHeight(0);
        try {
            ImageHeader.requireSize(width, height);
        } catch (IOException tooLarge) {
            throw new UnreadableImageException(String.valueOf(tooLarge.getMessage()));
        }
        return reader;
    }

    private static ImageInputStream stream(byte[] bytes) {
        return new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    }

    private static BufferedImage raw(ImageReader reader) throws IOException {
        ImageReadParam asStored = reader.getDefaultReadParam();
        asStored.setDestination(reader.getRawImageType(0).createBufferedImage(reader.getWidth(0), reader.getHeight(0)));
        return reader.read(0, asStored);
    }

    /** The reader would apply the profile itself, and refuse some. A flag in the first chunk says that there is one. */
    private static byte[] webpWithoutProfile(byte[] file, ImageHeader header) {
        byte[] bytes = file.clone();
        if (header.profile().length > 0) {
            bytes[20] &= ~0x20;
        }
        return bytes;
    }

    /** Readers report damage by exceptions of every kind, and wrap a lack of memory in a checked one. */
    private static IOException explained(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof UnreadableImageException unreadable) {
                return unreadable;
            } else if (cause instanceof OutOfMemoryError) {
                return new IOException(NO_MEMORY, failure);
            } else if (cause instanceof EOFException) {
                return new IOException(ImageHeader.CUT_SHORT, failure);
            }
        }
        return new IOException("the image is damaged, or of a kind that cannot be read", failure);
    }

    /** A failure whose message is already in plain words. */
    static final class UnreadableImageException extends IOException {
        UnreadableImageException(String cause) {
            super(cause);
        }
    }
}
