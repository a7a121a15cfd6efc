package dev.emberline.tools.importer.designer;

import dev.emberline.tools.importer.draft.SourceImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** The image inside a Particle Designer file: base64, usually of a compressed stream. */
final class EmbeddedImage {
    private static final int MOST_BYTES = 20 << 20;

    private EmbeddedImage() {}

    /** Decodes it. A failure's message gives the cause in plain words. */
    static SourceImage decode(String base64) throws IOException {
        byte[] bytes;
        try (InputStream in = inflated(Base64.getMimeDecoder().decode(base64))) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException | IllegalArgumentException broken) {
            throw new IOException("the embedded image is damaged", broken);
        }
        if (bytes.length > MOST_BYTES) {
            throw new IOException("the embedded image is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        return SourceImage.of(bytes);
    }

    private static InputStream inflated(byte[] bytes) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        int first = bytes.length == 0 ? 0 : bytes[0];
        return first == 0x1F ? new GZIPInputStream(in) : first == 0x78 ? new InflaterInputStream(in) : in;
    }
}
