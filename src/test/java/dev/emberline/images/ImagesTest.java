package dev.emberline.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Fuzzer;
import dev.emberline.Jvm;
import dev.emberline.images.codec.Images;
import dev.emberline.jvm.ImageHeader;
import dev.emberline.jvm.MatrixProfile;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
    private static final String NAMES = "dev.emberline.images.TestImages#names";

    /** A level for rounding. Lossy WebP has another, since decoders may enlarge its chroma as they like. */
    private static int tolerance(String name) {
        return name.equals("lossy.webp") ? 2 : 1;
    }

    @ParameterizedTest
    @MethodSource(NAMES)
    void anImageIsWhatImageMagickShows(String name) throws IOException {
        TestImages.assertAlike(name, Images.read(TestImages.file(name)), TestImages.shown(name), tolerance(name));
    }

    @ParameterizedTest
    @MethodSource(NAMES)
    void aFileThatIsCutShortIsRefusedUnlessEveryPixelIsThere(String name) throws IOException {
        byte[] whole = TestImages.file(name);
        int[] expected = Images.read(whole).argb;
        for (int length = whole.length - 1; length >= 0; length -= 1 + whole.length / 25) {
            try {
                assertThat(Images.read(Arrays.copyOf(whole, length)).argb).isEqualTo(expected);
            } catch (IOException refusal) {
                assertThat(refusal)
                        .hasMessageMatching(length < 32 ? ".*(damaged|not a PNG|empty).*" : "the image is damaged.*");
            }
        }
    }

    @Test
    void aCmykPhotoHasItsColoursAndASidewaysOneStandsUp() throws IOException {
        assertThat(corners("cmyk.jpg")).containsExactly(0xFFC86432, 0xFF1EA05A, 0xFF808080, 0xFF0A14F0);
        assertThat(corners("exif6.jpg")).containsExactly(0xFFC86432, 0xFF1EA05A, 0xFF808080, 0xFF0A14F0);
    }

    private static List<Integer> corners(String name) throws IOException {
        int[] argb = Images.read(TestImages.resource(name)).argb;
        return List.of(argb[2 * 32 + 2], argb[2 * 32 + 29], argb[29 * 32 + 2], argb[29 * 32 + 29]);
    }

    private static void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> Images.read(bytes))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aRefusalGivesItsCause() throws IOException {
        assertRefused(TestImages.resource("truncated.jpg"), "cut short");
        assertRefused(new byte[0], "empty");
        assertRefused(
                "version https://git-lfs.github.com/spec/v1\n".getBytes(StandardCharsets.UTF_8), "Git LFS pointer");
        assertRefused("<html>Not found</html>".getBytes(StandardCharsets.UTF_8), "it is not a PNG, JPEG, WebP");
        byte[] png = TestImages.file("palette8.png"), jpeg = TestImages.file("plain.jpg");
        png[50] ^= 1;
        assertRefused(png, "PLTE chunk fails its checksum");
        // The end of the image is marked, but the last blocks before it are lost.
        byte[] holed = Arrays.copyOf(jpeg, jpeg.length - 40);
        ByteBuffer.wrap(holed).putChar(holed.length - 2, (char) 0xFFD9);
        assertRefused(holed, "its compressed pixels are corrupt");
    }

    @Test
    void brokenExifAndBytesAfterTheEndDoNoHarm() throws IOException {
        byte[] jpeg = Arrays.copyOf(TestImages.file("turned1.jpg"), 2000);
        ByteBuffer.wrap(jpeg).putInt(34, 60_000);
        TestImages.assertAlike("turned1.jpg", Images.read(jpeg), TestImages.shown("turned1.jpg"), 1);
    }

    private static int[] pixels(String hex) throws IOException {
        return Images.read(HexFormat.of().parseHex(hex.replace(" ", ""))).argb;
    }

    @Test
    void aTgaMayRunFromTheRightLeaveItsAlphaUndeclaredOrBeGreyWithAlpha() throws IOException {
        String size = " 000000000000000000 0200 0100 ";
        assertThat(pixels("000002" + size + "1810 ff0000 0000ff")).containsExactly(0xFFFF0000, 0xFF0000FF);
        assertThat(pixels("000002" + size + "2000 ff000080 0000ff00")).containsExactly(0x800000FF, 0x00FF0000);
        assertThat(pixels("000002" + size + "2000 ff000000 0000ff00")).containsExactly(0xFF0000FF, 0xFFFF0000);
        assertThat(pixels("000003" + size + "1008 4080 c0ff")).containsExactly(0x80404040, 0xFFC0C0C0);
    }

    @Test
    void aPsdHasItsAlphaChannelOrItsTransparencyWithoutTheWhiteBehindIt() throws IOException {
        String onePixel = "38425053 0001 000000000000 0004 00000001 00000001 0008 0003 00000000 00000000 ";
        assertThat(pixels(onePixel + "00000000 0000 ffcc99 66")).containsExactly(0x66FFCC99);
        // At an alpha of 0.4, the levels 1, 0.5 and 0 over white are 1, 0.8 and 0.6.
        assertThat(pixels(onePixel + "00000006 00000002 ffff 0000 ffcc99 66")[0])
                .isIn(0x66FF7F00, 0x66FF8000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"icc-srgb.png", "icc-p3.png", "icc-table.png", "icc-grey.png", "icc-p3.jpg"})
    void aGamesOwnColourConversionAgreesWithImageMagick(String name) throws IOException {
        MatrixProfile profile = MatrixProfile.of(
                        ImageHeader.of(TestImages.file(name)).profile())
                .orElseThrow();
        Images.Pixels pixels = Images.readIgnoringProfile(TestImages.file(name));
        Arrays.setAll(pixels.argb, i -> profile.toSrgb(pixels.argb[i]));
        TestImages.assertAlike(name, pixels, TestImages.shown(name), 1);
        assertThat(profile.isSrgb()).isEqualTo(name.contains("srgb"));
    }

    @Test
    void damagedFilesOfEveryKindLoadOrAreRefusedInPlainWords() throws IOException {
        Fuzzer.run("image", TestImages.names().stream().map(TestImages::file).toList(), 1500, Images::read);
    }

    @Test
    void aGameWithNoTwelveMonkeysAndNoDisplayReadsPngAndJpegAndRefusesWhatItCannot() throws IOException {
        String path = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.contains("twelvemonkeys"))
                .collect(Collectors.joining(File.pathSeparator));
        try (Jvm game = Jvm.start(Map.of("DISPLAY", "unopenable"), "-cp", path, Game.class)) {
            assertThat(game.rest())
                    .containsExactlyElementsOf(Stream.concat(
                                    TestImages.names().stream()
                                            .map(
                                                    name -> name.matches(".*(png|jpg|bmp|gif)")
                                                            ? name
                                                            : "it is not a PNG or JPEG image; the editor's Export for game converts other kinds"),
                                    Stream.of("headless: null"))
                            .toList());
        }
    }

    static final class Game {
        public static void main(String[] args) {
            for (String name : TestImages.names()) {
                try {
                    TestImages.assertAlike(name, Images.read(TestImages.file(name)), TestImages.shown(name), 1);
                    System.out.println(name);
                } catch (IOException refusal) {
                    System.out.println(refusal.getMessage());
                }
            }
            System.out.println("headless: " + System.getProperty("java.awt.headless"));
        }

        private Game() {}
    }
}
