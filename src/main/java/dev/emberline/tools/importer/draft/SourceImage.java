package dev.emberline.tools.importer.draft;

import dev.emberline.images.codec.Images;
import dev.emberline.jvm.ImageHeader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * An image that is known to decode, as the bytes of a PNG or JPEG file that every reader shows alike. The other tools
 * ignore colour profiles, so an image that has one becomes a PNG of its stored levels, as any other kind does.
 */
public final class SourceImage {
    private final byte[] bytes;
    private final String extension;
    private final ImageHeader.Format sourceFormat;
    private final int width;
    private final int height;

    private SourceImage(byte[] bytes, String extension, ImageHeader.Format sourceFormat, Images.Pixels pixels) {
        this.bytes = bytes;
        this.extension = extension;
        this.sourceFormat = sourceFormat;
        this.width = pixels.width;
        this.height = pixels.height;
    }

    /** Reads a file. A failure's message gives the cause in plain words. */
    public static SourceImage read(Path file) throws IOException {
        return of(Images.bytes(file));
    }

    public static SourceImage of(byte[] bytes) throws IOException {
        Images.Pixels pixels = Images.readIgnoringProfile(bytes);
        ImageHeader header = ImageHeader.of(bytes);
        ImageHeader.Format format = header.format();
        boolean plain = header.profile().length == 0 && header.orientation().isUpright() && !header.isCmykJpeg();
        if (plain && format == ImageHeader.Format.JPEG) {
            return new SourceImage(bytes, ".jpg", format, pixels);
        }
        return new SourceImage(
                plain && format == ImageHeader.Format.PNG ? bytes : Images.png(pixels), ".png", format, pixels);
    }

    static SourceImage of(Images.Pixels pixels) throws IOException {
        return new SourceImage(Images.png(pixels), ".png", ImageHeader.Format.PNG, pixels);
    }

    /** The format of the file that it was read from. */
    public ImageHeader.Format sourceFormat() {
        return sourceFormat;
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

    Images.Pixels pixels() throws IOException {
        return Images.read(bytes);
    }
}
