package dev.emberline.export;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Writes an 8-bit RGBA PNG chunk by chunk. ImageIO needs a whole picture in memory, and cannot animate one. */
final class Png {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte BITS = 8;
    private static final byte RGBA = 6;

    private final DataOutputStream out;

    Png(OutputStream stream, int width, int height) throws IOException {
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
        chunk("IEND", new byte[0]);
    }
}
