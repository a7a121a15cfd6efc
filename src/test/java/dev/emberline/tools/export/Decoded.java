package dev.emberline.tools.export;

import static org.assertj.core.api.Assertions.assertThat;

import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngReader;
import dev.emberline.math.Bounds;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** A picture as other people's decoders read it. */
public final class Decoded {
    public final int width;
    public final int height;
    public final int[] argb;

    Decoded(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        argb = image.getRGB(0, 0, width, height, null, 0, width);
        this.image = image;
    }

    private final BufferedImage image;

    public static Decoded png(Path file) throws IOException {
        return png(Files.readAllBytes(file));
    }

    /** ImageIO checks no checksum, so PNGJ reads it too, and the two must agree. */
    static Decoded png(byte[] bytes) throws IOException {
        Decoded picture = new Decoded(ImageIO.read(new ByteArrayInputStream(bytes)));
        PngReader strict = new PngReader(new ByteArrayInputStream(bytes));
        int[] second = new int[picture.argb.length];
        for (int y = 0, i = 0; y < picture.height; y++) {
            int[] row = ((ImageLineInt) strict.readRow()).getScanline();
            for (int at = 0; at < 4 * picture.width; at += 4) {
                second[i++] = row[at + 3] << 24 | row[at] << 16 | row[at + 1] << 8 | row[at + 2];
            }
        }
        strict.end();
        assertThat(Arrays.mismatch(second, picture.argb)).isEqualTo(-1);
        return picture;
    }

    public int at(int x, int y) {
        return argb[y * width + x];
    }

    /** Red, green, blue and alpha. */
    int[] rgba(int x, int y) {
        return new int[] {at(x, y) >> 16 & 0xFF, at(x, y) >> 8 & 0xFF, at(x, y) & 0xFF, at(x, y) >>> 24};
    }

    public Decoded part(int x, int y, int columns, int rows) {
        return new Decoded(image.getSubimage(x, y, columns, rows));
    }

    /** The box of the pixels that have any alpha, from the left and top of the first to the right and bottom of the last. */
    Bounds visible() {
        Bounds box = new Bounds();
        for (int i = 0; i < argb.length; i++) {
            if (argb[i] >>> 24 > 0) {
                int x = i % width, y = i / width;
                box.include(x, y, 0, x + 1, y + 1, 0);
            }
        }
        return box;
    }

    /** The mean difference of the colour channels. */
    double distanceTo(Decoded other) {
        return IntStream.range(0, 3 * argb.length)
                .map(i -> Math.abs((argb[i / 3] >> (i % 3 * 8) & 0xFF) - (other.argb[i / 3] >> (i % 3 * 8) & 0xFF)))
                .average()
                .orElseThrow();
    }

    /** For comparisons that print briefly. */
    public int hash() {
        return Objects.hash(width, Arrays.hashCode(argb));
    }
}
