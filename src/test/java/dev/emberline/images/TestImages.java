package dev.emberline.images;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.images.codec.Images;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.imageio.ImageIO;

/** Small images of every kind, and each as ImageMagick shows it. The script beside their archive writes them. */
public final class TestImages {
    private static final Map<String, byte[]> ENTRIES = unpacked();

    private TestImages() {}

    private static Map<String, byte[]> unpacked() {
        Map<String, byte[]> entries = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(resource("images.zip")))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                entries.put(entry.getName(), in.readAllBytes());
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        return entries;
    }

    static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(TestImages.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        }
    }

    public static List<String> names() {
        return ENTRIES.keySet().stream()
                .filter(name -> name.startsWith("files/"))
                .map(name -> name.substring("files/".length()))
                .toList();
    }

    public static byte[] file(String name) {
        return Objects.requireNonNull(ENTRIES.get("files/" + name), name).clone();
    }

    public static Images.Pixels shown(String name) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(ENTRIES.get("shown/" + name + ".png")));
        int width = image.getWidth(), height = image.getHeight();
        return new Images.Pixels(width, height, image.getRGB(0, 0, width, height, null, 0, width));
    }

    /** Compares what is seen, which is the alpha and the colours times it. */
    public static void assertAlike(String name, Images.Pixels actual, Images.Pixels expected, int levels) {
        assertThat(List.of(actual.width, actual.height)).as(name).containsExactly(expected.width, expected.height);
        int worst = 0;
        for (int i = 0; i < actual.argb.length; i++) {
            for (int shift = 0; shift < 32; shift += 8) {
                worst = Math.max(worst, Math.abs(seen(actual.argb[i], shift) - seen(expected.argb[i], shift)));
            }
        }
        assertThat(worst).as(name).isLessThanOrEqualTo(levels);
    }

    private static int seen(int argb, int shift) {
        return shift == 24 ? argb >>> 24 : Math.round((argb >> shift & 0xFF) * (argb >>> 24) / 255f);
    }
}
