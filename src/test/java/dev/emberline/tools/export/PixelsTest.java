package dev.emberline.tools.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.backend.software.Bloom;
import dev.emberline.core.model.Effect;
import dev.emberline.images.codec.Images;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PixelsTest extends Exports {
    /** One frame, at 8 pixels a metre. */
    private static final String STILL = "frames: 1, worldHeight: 4";

    private Decoded still(Effect effect, String more) throws IOException {
        return frames(effect, STILL + more).get(0);
    }

    private static void assertClose(int[] actual, int... expected) {
        for (int channel = 0; channel < expected.length; channel++) {
            assertThat(actual[channel]).as(Arrays.toString(actual)).isCloseTo(expected[channel], within(1));
        }
    }

    @Test
    void aHalfClearQuadKeepsItsColourInStraightAlpha() throws IOException {
        Effect orange = square("#ff800080", "alpha");
        assertClose(still(orange, "").rgba(16, 16), 255, 128, 0, 128);
        assertClose(still(orange, ", background: 'color', color: '#ffffff'").rgba(16, 16), 255, 191, 127, 255);
        assertClose(still(orange, ", alpha: 'premultiplied'").rgba(16, 16), 128, 64, 0, 128);
    }

    @Test
    void aSoftEdgeAndTheClearPixelsBesideItAreNotDark() throws IOException {
        Decoded frame =
                still(Effects.of("main: {startSpeed: 0, startSize: 2, startColor: '#ff8000'}, " + Effects.ONE), "");
        int edge = (int) frame.visible().max(0);
        assertThat(frame.rgba(edge - 1, 16)[3]).isBetween(1, 30);
        for (int x = 16; x < edge + 4; x++) {
            assertClose(frame.rgba(x, 16), 255, 128, 0);
        }
        assertThat(frame.at(0, 0)).isZero();
    }

    @Test
    void addedLightHasNoAlphaWhenPremultipliedAndTheLeastThatHoldsItWhenStraight() throws IOException {
        Effect light = square("#804000", "additive");
        assertClose(still(light, ", alpha: 'premultiplied'").rgba(16, 16), 128, 64, 0, 0);
        assertClose(still(light, "").rgba(16, 16), 255, 128, 0, 128);
    }

    @Test
    void aPremultipliedFrameBlendsToWhatIsDrawnOnTheBackground() throws IOException {
        // Light lies both behind smoke and before it, and is nowhere so bright that it clips.
        String cloud =
                "shape: {type: 'circle'}, " + Effects.burst(6) + ", main: {startSpeed: 0, startSize: 2, startColor: ";
        String light = cloud + "'#281808'}, renderer: {blend: 'additive'}";
        Effect mixed = Effects.of(light, cloud + "'#60606090'}", light);
        Decoded clear = frames(mixed, "frames: 1, supersample: 1, alpha: 'premultiplied'")
                .get(0);
        Decoded direct = frames(mixed, "frames: 1, supersample: 1, background: 'color', color: '#305070'")
                .get(0);
        int[] behind = {0x30, 0x50, 0x70};
        for (int i = 0; i < 32 * 32; i++) {
            int[] source = clear.rgba(i % 32, i / 32);
            assertClose(
                    direct.rgba(i % 32, i / 32),
                    IntStream.range(0, 3)
                            .map(c -> (int) Math.min(255, Math.round(source[c] + behind[c] * (1 - source[3] / 255.0))))
                            .toArray());
        }
    }

    @Test
    void layersTooFaintForEightBitsAddUp() throws IOException {
        // Each adds 0.25 of a step to the grey: 1 − (1 − 1/255)^200 of 64 is 34.8.
        Effect smoke =
                Effects.of("main: {startSpeed: 0, startColor: '#40404001'}, renderer: {texture: 'builtin:square'}, "
                        + Effects.burst(200));
        assertClose(still(smoke, ", background: 'color'").rgba(16, 16), 35, 35, 35, 255);
    }

    @Test
    void supersamplingResolvesWhatIsFinerThanAPixel() throws IOException {
        // Stripes of one texel, four to a pixel, of which one in four is white.
        int[] stripes = IntStream.range(0, 32)
                .map(x -> x % 4 == 0 ? 0xFFFFFFFF : 0xFF000000)
                .toArray();
        Files.write(folder.resolve("stripes.png"), Images.png(new Images.Pixels(32, 1, stripes)));
        Effect effect = Effects.of(
                "main: {startSpeed: 0}, renderer: {texture: 'stripes.png', filter: 'nearest'}, " + Effects.ONE);
        assertClose(still(effect, ", supersample: 4").rgba(16, 16), 64, 64, 64, 255);
        assertClose(still(effect, ", supersample: 1").rgba(16, 16), 0, 0, 0, 255);
    }

    @Test
    void bloomSpreadsItsStrengthTimesTheBrightLightEvenlyAndNoFurtherThanItsRadius() throws IOException {
        String large =
                "frames: 1, width: 64, height: 64, worldHeight: 8, alpha: 'premultiplied', bloomRadius: 25, bloom: 0.5";
        Decoded frame = frames(square("#ff0000", "alpha"), large).get(0);
        assertThat(frame.rgba(37, 32)[0])
                .isGreaterThan(frame.rgba(40, 32)[0])
                .isEqualTo(frame.rgba(26, 32)[0])
                .isEqualTo(frame.rgba(32, 37)[0]);
        assertThat(frame.rgba(40, 32))
                .satisfies(glow -> assertThat(glow[0]).isPositive())
                .endsWith(0, 0, 0);
        assertThat(frame.at(36 + 16, 32)).isZero();

        float[] picture = new float[4 * 64 * 64];
        picture[4 * (32 * 64 + 32)] = 1;
        Bloom.NONE.with(settings(large)).addTo(picture, 64, 64, new Rgba(0), false);
        assertThat(IntStream.range(0, picture.length)
                        .mapToDouble(i -> picture[i])
                        .sum())
                .isCloseTo(1.5, within(1e-4));
    }

    @Test
    void neitherDimPixelsNorABrightBackgroundBloom() throws IOException {
        Effect dim = square("#606060", "alpha");
        for (String background : List.of("", ", background: 'color', color: '#e0e0e0'")) {
            assertThat(still(dim, background + ", bloom: 2").hash())
                    .isEqualTo(still(dim, background).hash());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet", "gif", "apng"})
    void theBytesAreTheSameForAnyNumberOfThreads(String format) throws IOException {
        String settings = "format: '" + format + "', fps: 5, bloom: 1";
        Path one = plan(gallery("firework"), settings)
                .threads(1)
                .write(to("one.png"))
                .get(0);
        Path five = plan(gallery("firework"), settings)
                .threads(5)
                .write(to("five.png"))
                .get(0);
        assertThat(five).hasSameBinaryContentAs(one);
    }

    @Test
    void theDialogsProofShowsTheExportedPixels() throws IOException {
        String settings = "fps: 4, background: 'stage', padding: 2, columns: 3";
        Decoded sheet = Decoded.png(export(gallery("explosion"), settings, "s.png"));
        List<ExportPreview> stills = new ArrayList<>();
        ExportPreview preview = plan(gallery("explosion"), settings).preview(512, stills::add);
        assertThat(stills).hasSize((preview.frames + 7) / 8);
        assertThat(stills.get(0).over(0, 0, 0.5, 0.5)).isEqualTo(preview.over(0, 0, 0.5, 0.5));
        for (int i = 0; i < sheet.argb.length; i++) {
            int x = i % sheet.width, y = i / sheet.width;
            assertThat(preview.sheetOver(0, (x + 0.5) / sheet.width, (y + 0.5) / sheet.height))
                    .isEqualTo(sheet.argb[i] | 0xFF000000);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", center: [0.013, 0.027], worldHeight: 3"})
    void pixelArtKeepsItsColoursByDefault(String camera) throws IOException {
        int red = 0xFFFF0000, blue = 0xFF0000FF;
        Files.write(folder.resolve("art.png"), Images.png(new Images.Pixels(2, 2, new int[] {red, blue, blue, red})));
        Effect art = Effects.of("main: {looping: false, startLifetime: 1, startSpeed: 0.37}, " + Effects.ONE
                + ", renderer: {texture: 'art.png', filter: 'nearest'}");
        int[] argb = Decoded.png(export(art, "atlas: true" + camera, "s.png")).argb;
        assertThat(IntStream.of(argb).filter(pixel -> pixel >>> 24 != 0).distinct())
                .containsOnly(red, blue);
        assertThat(folder.resolve("s.atlas")).content().contains("filter: Nearest, Nearest");
    }

    @Test
    void pixelArtKeepsItsColoursBesideASmoothEmitter() throws IOException {
        int red = 0xFFFF0000, blue = 0xFF0000FF;
        Files.write(folder.resolve("art.png"), Images.png(new Images.Pixels(2, 2, new int[] {red, blue, blue, red})));
        Effect mixed = Effects.of(
                "main: {startSpeed: 0}, renderer: {texture: 'art.png', filter: 'nearest'}, " + Effects.ONE,
                "transform: {position: [1.5, 0, 0]}, main: {startSpeed: 0, startColor: '#00ff00'}, " + Effects.ONE);
        int[] argb = frames(mixed, "frames: 1, worldHeight: 4.3, center: [0.05, 0.05]")
                .get(0)
                .argb;
        assertThat(IntStream.of(argb)
                        .filter(pixel -> pixel >>> 24 != 0)
                        .map(pixel -> pixel & 0xFFFFFF)
                        .distinct())
                .containsOnly(0xFF0000, 0x0000FF, 0x00FF00);
    }
}
