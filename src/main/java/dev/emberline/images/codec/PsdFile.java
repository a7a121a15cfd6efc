package dev.emberline.images.codec;

import dev.emberline.jvm.ImageHeader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The parts of a Photoshop file's merged image: its colours, its profile and its alpha. TwelveMonkeys leaves out the alpha
 * channel of a flattened file, which is how game textures are often painted, and finishes it only for RGB of 8 bits.
 */
final class PsdFile {
    private static final int HEADER = 26;
    private static final int CHANNELS = 12;
    private static final int DEPTH = 22;
    private static final int MODE = 24;
    private static final short GREY = 1;
    private static final short PROFILE_RESOURCE = 1039;

    private final ByteBuffer in;

    /** The bytes in a section's length, which the large variant, PSB, doubles. */
    private final int wide;

    private final int resources;
    private final int layerSection;
    private final int pixelSection;

    PsdFile(byte[] file) throws IOException {
        in = ByteBuffer.wrap(file);
        if (in.getShort(DEPTH) == 32) {
            throw new ImageDecoder.UnreadableImageException("it has 32 bits a channel; save it with 8 or 16");
        }
        wide = in.getShort(4) == 2 ? 8 : 4;
        resources = HEADER + 4 + in.getInt(HEADER);
        layerSection = resources + 4 + in.getInt(resources);
        pixelSection = layerSection + wide + in.getInt(layerSection + wide - 4);
        if (pixelSection > file.length) {
            throw new ImageDecoder.UnreadableImageException(ImageHeader.CUT_SHORT);
        }
    }

    /** The file without its resources and layers, of which the reader gives the stored colours alone. */
    byte[] flattened() {
        return ByteBuffer.allocate(resources + 4 + wide + in.limit() - pixelSection)
                .put(in.array(), 0, resources)
                .put(new byte[4 + wide])
                .put(in.array(), pixelSection, in.limit() - pixelSection)
                .array();
    }

    /** The ICC profile, or no bytes. A resource is a signature, a number, a name and data, each of an even length. */
    byte[] profile() {
        for (int at = resources + 4; at + 12 <= layerSection; ) {
            int start = at + 10 + ((in.get(at + 6) & 0xFF) + 2) / 2 * 2, length = in.getInt(start - 4);
            Objects.checkFromIndexSize(start, length, layerSection);
            if (in.getShort(at + 4) == PROFILE_RESOURCE) {
                return Arrays.copyOfRange(in.array(), start, start + length);
            }
            at = start + length + length % 2;
        }
        return new byte[0];
    }

    /** Adds the alpha, which is the channel after those that the colours came from. */
    ImageChannels withAlpha(ImageChannels colors, int channels) throws IOException {
        if (in.getShort(CHANNELS) <= channels) {
            return colors;
        }
        int width = colors.width();
        int[] levels = ImageDecoder.decode(asGreyFile(channels, width, colors.height()), false).argb;
        ImageChannels.Alpha alpha = (x, y) -> (levels[y * width + x] & 0xFF) / 255.0;
        double white = colors.isCmyk() ? 0 : 1;
        // Photoshop blends transparent layers with white, so no colour is further from white than its alpha. Other
        // programs do not blend them.
        boolean blended = mayHaveTransparentLayers()
                && IntStream.range(0, levels.length)
                        .allMatch(i -> IntStream.range(0, colors.colors())
                                .allMatch(channel -> Math.abs(colors.color().at(i % width, i / width, channel) - white)
                                        < alpha.at(i % width, i / width) + 0.02));
        ImageChannels.Color unblended =
                (x, y, channel) -> white + (colors.color().at(x, y, channel) - white) / Math.max(1e-9, alpha.at(x, y));
        return new ImageChannels(width, colors.height(), colors.colors(), blended ? unblended : colors.color(), alpha);
    }

    /** A negative count of layers says so. A file of 16 bits keeps its layers elsewhere in the section. */
    private boolean mayHaveTransparentLayers() {
        int count = layerSection + 2 * wide;
        return count + 2 <= pixelSection && (in.getShort(count) < 0 || in.getShort(DEPTH) == 16);
    }

    /** A file that holds one channel as its grey. Compressed rows are preceded by the lengths of them all. */
    private byte[] asGreyFile(int channel, int width, int height) {
        short compression = in.getShort(pixelSection);
        int lengths = pixelSection + 2, table = compression == 0 ? 0 : height * wide / 2;
        int pixels = lengths + table * in.getShort(CHANNELS);
        if (compression == 0) {
            pixels += channel * height * width * (in.getShort(DEPTH) / 8);
        }
        for (int row = lengths; row < lengths + table * channel; row += wide / 2) {
            pixels += wide == 8 ? in.getInt(row) : in.getChar(row);
        }
        byte[] emptySections = new byte[8 + wide];
        return ByteBuffer.allocate(HEADER + emptySections.length + 2 + table + in.limit() - pixels)
                .put(in.array(), 0, HEADER)
                .putShort(CHANNELS, (short) 1)
                .putShort(MODE, GREY)
                .put(emptySections)
                .putShort(compression)
                .put(in.array(), lengths + table * channel, table)
                .put(in.array(), pixels, in.limit() - pixels)
                .array();
    }
}
