package dev.emberline.jvm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;

/**
 * What an image file says beside its pixels, which decoders leave to their callers: which way is up, the colour profile,
 * and whether the file is whole. It needs no AWT, so that a game reads these as the editor does.
 */
public final class ImageHeader {
    /** The most pixels on a side of a texture. It is checked before decoding. */
    public static final int LARGEST = 8192;

    public static final String CUT_SHORT = "the image is damaged: the file is cut short";
    public static final String NOT_RGB = "its colours are not grey, RGB or CMYK; save it as RGB";

    private static final int MOST_PROFILE_BYTES = 16 << 20;
    private static final int PNG_GREY = 0;
    private static final int COLOR_SPACE_TAG = 262;
    private static final int ORIENTATION_TAG = 274;
    private static final int PROFILE_TAG = 34675;
    private static final Set<String> PNG_CHUNKS_IN_USE = Set.of("IHDR", "PLTE", "tRNS", "iCCP", "eXIf", "IDAT");

    /** The formats that are told by their first bytes here. */
    public enum Format {
        PNG,
        JPEG,
        WEBP,
        TIFF,
        OTHER
    }

    private final byte[] bytes;
    private final ByteArrayOutputStream profile = new ByteArrayOutputStream();
    private Format format = Format.OTHER;
    private int orientation = 1;
    private int bitDepth = 8;
    private int transparentGrey = -1;
    private int jpegChannels;
    private boolean lumaAndChroma;

    private ImageHeader(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Reads a whole file's bytes. A failure's message gives the cause in plain words. */
    public static ImageHeader of(byte[] bytes) throws IOException {
        ImageHeader header = new ImageHeader(bytes);
        try {
            header.read();
        } catch (IndexOutOfBoundsException pastTheEnd) {
            throw new IOException(CUT_SHORT, pastTheEnd);
        }
        return header;
    }

    /** Refuses an image that is too large to be a texture. */
    public static void requireSize(int width, int height) throws IOException {
        if (Math.max(width, height) > LARGEST) {
            throw new IOException(
                    "it is " + width + " × " + height + " pixels; the limit is " + LARGEST + " on a side");
        }
    }

    public Format format() {
        return format;
    }

    public Orientation orientation() {
        return new Orientation(orientation);
    }

    /** The ICC profile, or no bytes. */
    public byte[] profile() {
        return profile.toByteArray();
    }

    /** The bits in a sample of a PNG. */
    public int bitDepth() {
        return bitDepth;
    }

    /** The level that is transparent in a grey PNG, or −1. */
    public int transparentGrey() {
        return transparentGrey;
    }

    public boolean isCmykJpeg() {
        return jpegChannels == 4;
    }

    /** Whether a JPEG's first three channels are Y, Cb and Cr. */
    public boolean hasLumaAndChroma() {
        return lumaAndChroma;
    }

    private void read() throws IOException {
        if (bytes.length == 0) {
            throw new IOException("the file is empty");
        } else if (LfsPointer.isOne(bytes)) {
            throw new IOException("it " + LfsPointer.CAUSE);
        } else if (has(0, "\u0089PNG")) {
            format = Format.PNG;
            readPng();
        } else if (has(0, "\u00FF\u00D8\u00FF")) {
            format = Format.JPEG;
            readJpeg();
        } else if (has(0, "RIFF") && has(8, "WEBP")) {
            format = Format.WEBP;
            readWebp();
        } else if (has(0, "II*\0") || has(0, "MM\0*")) {
            format = Format.TIFF;
            readTags(0, bytes.length);
        }
    }

    /** A chunk is its length, its type, its data, and a checksum of the last two. */
    private void readPng() throws IOException {
        if (!has(4, "\r\n\u001A\n")) {
            throw new IOException(bytes.length < 8 ? CUT_SHORT : "the image is damaged: its line endings were changed");
        }
        if (has(12, "CgBI")) {
            throw new IOException("it is a PNG that Xcode has rewritten for iOS; use the original");
        }
        ByteBuffer in = ByteBuffer.wrap(bytes);
        requireSize(in.getInt(16), in.getInt(20));
        bitDepth = in.get(24);
        for (int at = 8; !has(at + 4, "IEND"); ) {
            int start = at + 8, end = end(start, in.getInt(at));
            String type = new String(bytes, at + 4, 4, StandardCharsets.ISO_8859_1);
            CRC32 checksum = new CRC32();
            checksum.update(bytes, at + 4, end - at - 4);
            if (in.getInt(end) != (int) checksum.getValue() && PNG_CHUNKS_IN_USE.contains(type)) {
                throw new IOException("the image is damaged: its " + type + " chunk fails its checksum");
            }
            if (type.equals("eXIf")) {
                readExif(start, end);
            } else if (type.equals("iCCP")) {
                readPngProfile(start, end);
            } else if (type.equals("tRNS") && in.get(25) == PNG_GREY) {
                transparentGrey = in.getChar(start);
            }
            at = end + 4;
        }
    }

    /** The profile's name, a zero, the method of compression, and the compressed profile. */
    private void readPngProfile(int start, int end) throws IOException {
        int at = start;
        while (bytes[at] != 0) {
            at++;
        }
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(bytes, at + 2, end - at - 2))) {
            byte[] piece = new byte[8192];
            for (int count; profile.size() < MOST_PROFILE_BYTES && (count = in.read(piece)) > 0; ) {
                profile.write(piece, 0, count);
            }
        } catch (IOException broken) {
            throw new IOException("the image is damaged: its colour profile cannot be unpacked", broken);
        }
    }

    /** Goes from marker to marker until the one that ends the image. Coded pixels hold no byte pair that is a marker. */
    private void readJpeg() throws IOException {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int adobeTransform = -1;
        boolean jfif = false, namedRgb = false;
        for (int at = 2; in.getChar(at) != 0xFFD9; ) {
            int marker = in.getChar(at), start = at + 4;
            if (marker < 0xFFC0 || marker == 0xFFFF || (marker >= 0xFFD0 && marker <= 0xFFD8)) {
                at++;
                continue;
            }
            int end = end(at + 2, in.getChar(at + 2));
            if (marker <= 0xFFCF && marker != 0xFFC4 && marker != 0xFFCC) {
                requireSize(in.getChar(start + 3), in.getChar(start + 1));
                jpegChannels = in.get(start + 5);
                namedRgb = has(start + 6, "R") && has(start + 9, "G") && has(start + 12, "B");
            } else if (marker == 0xFFE0 && has(start, "JFIF\0")) {
                jfif = true;
            } else if (marker == 0xFFE1 && has(start, "Exif\0")) {
                readExif(start, end);
            } else if (marker == 0xFFE2 && has(start, "ICC_PROFILE\0") && end >= start + 14) {
                profile.write(bytes, start + 14, end - start - 14);
            } else if (marker == 0xFFEE && has(start, "Adobe")) {
                adobeTransform = in.get(start + 11);
            }
            at = end;
        }
        lumaAndChroma = jpegChannels == 3
                ? jfif || (adobeTransform < 0 ? !namedRgb : adobeTransform != 0)
                : jpegChannels == 4 && adobeTransform > 0;
    }

    /** A chunk is its type, its length, and its data padded to an even length. */
    private void readWebp() throws IOException {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 12, last = end(8, in.getInt(4)); at + 8 <= last; ) {
            int start = at + 8, end = end(start, in.getInt(at + 4));
            if (has(at, "EXIF")) {
                readExif(start, end);
            } else if (has(at, "ICCP")) {
                profile.write(bytes, start, end - start);
            }
            at = end + end % 2;
        }
    }

    private void readExif(int start, int end) {
        try {
            readTags(has(start, "Exif\0") ? start + 6 : start, end);
        } catch (IndexOutOfBoundsException | IllegalArgumentException | IOException broken) {
            // Editors often leave broken EXIF beside whole pixels, and viewers then show those as they are stored.
        }
    }

    /** Reads a TIFF's first directory, which is also the form of EXIF. An entry is a tag, a type, a count and a value. */
    private void readTags(int start, int end) throws IOException {
        ByteBuffer in = ByteBuffer.wrap(Arrays.copyOfRange(bytes, start, end))
                .order(has(start, "II") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = in.getInt(4);
        for (int i = 0; i < in.getChar(directory); i++) {
            int at = directory + 2 + 12 * i, tag = in.getChar(at);
            if (tag == ORIENTATION_TAG) {
                orientation = in.getChar(at + 2) == 4 ? in.getInt(at + 8) : in.getChar(at + 8);
            } else if (tag == COLOR_SPACE_TAG && in.getChar(at + 8) >= 8 && format == Format.TIFF) {
                throw new IOException(NOT_RGB);
            } else if (tag == PROFILE_TAG && format == Format.TIFF && profile.size() == 0) {
                int first = in.getInt(at + 8);
                profile.write(bytes, first, end(first, in.getInt(at + 4)) - first);
            }
        }
    }

    private int end(int start, int length) throws IOException {
        if (length < 0 || length > bytes.length - start) {
            throw new IOException(CUT_SHORT);
        }
        return start + length;
    }

    private boolean has(int at, String letters) {
        return at <= bytes.length - letters.length()
                && letters.equals(new String(bytes, at, letters.length(), StandardCharsets.ISO_8859_1));
    }
}
