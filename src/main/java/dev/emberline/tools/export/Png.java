package dev.emberline.tools.export;

import dev.emberline.images.codec.Images;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Writes an 8-bit RGBA PNG chunk by chunk. ImageIO needs a whole picture in memory, and cannot animate one. */
public final class Png {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte BITS = 8;
    private static final byte RGBA = 6;

    private static final String COMMENT = "tEXtComment\0";

    private final MarkedOutput marked;
    private final DataOutputStream out;

    Png(MarkedOutput stream, int width, int height) throws IOException {
        marked = stream;
        out = new DataOutputStream(stream);
        out.writeLong(SIGNATURE);
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(height)
                        .put(BITS)
                        .put(RGBA)
                        .array());
    }

    /** Writes a whole picture, with no colour profile. */
    public static void write(Images.Pixels pixels, MarkedOutput out) throws IOException {
        write(pixels.width, pixels.height, PngCompressor.of(pixels.argb, pixels.width), out);
    }

    static void write(int width, int height, byte[] compressed, MarkedOutput out) throws IOException {
        Png png = new Png(out, width, height);
        png.chunk("IDAT", compressed);
        png.end();
    }

    void chunk(String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 crc = new CRC32();
        crc.update(name);
        crc.update(data);
        out.writeInt(data.length);
        out.write(name);
        out.write(data);
        out.writeInt((int) crc.getValue());
    }

    void end() throws IOException {
        out.writeInt(COMMENT.length() - 4 + ExportMark.LENGTH);
        out.writeBytes(COMMENT);
        String mark = marked.mark();
        CRC32 crc = new CRC32();
        crc.update((COMMENT + mark).getBytes(StandardCharsets.US_ASCII));
        out.writeBytes(mark);
        out.writeInt((int) crc.getValue());
        chunk("IEND", new byte[0]);
    }
}
