package dev.emberline.backend.software;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RasterizerTest {
    private static final String QUARTERS = "renderer: {texture: 'quarters.png', filter: 'nearest'}";

    @Test
    void aSizeIsTheQuadsFullWidthAndHeight() {
        new Scene("main: {startSizeY: 2}").fills(-2, -1, 2, 1);
    }

    @Test
    void colourAndInstanceTintMultiplyTheTexel() {
        Scene scene = new Scene("main: {startColor: '#c86432'}, " + QUARTERS);
        scene.shows(1, -1, 200, 100, 50).shows(1, 1, 0, 100, 0);
        scene.instance.setTint(0x33FF66FF);
        scene.shows(1, -1, 40, 100, 20);
    }

    @Test
    void rotationTurnsCounterClockwise() {
        new Scene(QUARTERS).shows(-1, 1, 255, 0, 0).shows(-1, -1, 0, 0, 255);
        new Scene("main: {startRotation: 90}, " + QUARTERS)
                .shows(-1, -1, 255, 0, 0)
                .shows(-1, 1, 0, 255, 0);
    }

    @Test
    void linearFilteringMixesTexelsAndNearestDoesNot() {
        // The top texels' centres are at x = −1 and 1. The pixel centred on −0.4375 is 0.28125 of the way across.
        new Scene("renderer: {texture: 'quarters.png'}").shows(-0.44, 1.5, 183, 72, 0);
        new Scene(QUARTERS).shows(-0.44, 1.5, 255, 0, 0);
    }

    @Test
    void aClearBlackTexelLeavesNoDarkFringe() {
        new Scene("renderer: {texture: 'cutout.png'}").on("#00000000").shows(-0.44, 0, 255, 255, 255, 183);
    }

    /** The source is (200, 100, 50) at an alpha of 0.6, and the background (100, 200, 250). */
    @ParameterizedTest
    @CsvSource({
        "alpha, 160, 140, 130", // 0.6 s + 0.4 d
        "additive, 220, 255, 255", // 0.6 s + d
        "multiply, 87, 127, 129" // d × (0.6 s ÷ 255 + 0.4)
    })
    void blendsByItsEquation(String blend, int red, int green, int blue) {
        new Scene("main: {startColor: '#c8643299'}, renderer: {blend: '" + blend + "'}")
                .on("#64c8fa")
                .shows(0, 0, red, green, blue)
                .shows(3, 3, 100, 200, 250);
    }

    @Test
    void aPremultipliedImageIsNotMultipliedAgain() {
        // 64 + 100 × 127/255, against 64 × 128/255 + 100 × 127/255.
        new Scene("renderer: {texture: 'half-grey.png', blend: 'premultiplied'}")
                .on("#646464")
                .shows(0, 0, 114, 114, 114);
        new Scene("renderer: {texture: 'half-grey.png'}").on("#646464").shows(0, 0, 82, 82, 82);
    }

    @Test
    void halfTransparentPixelsKeepTheirColourInStraightAlpha() {
        Scene scene = new Scene("main: {startColor: '#ff800080'}").on("#00000000");
        scene.shows(0, 0, 255, 128, 0, 128).shows(3, 3, 0, 0, 0, 0);
        assertThat(scene.render(false, Rasterizer.Alpha.PREMULTIPLIED)[32 * Scene.SIDE + 32])
                .isEqualTo(0x80804000);
        scene.on("#ffffff").shows(0, 0, 255, 191, 127, 255);
    }

    @Test
    void addedLightOnATransparentPictureGetsTheLeastAlphaThatHoldsIt() {
        new Scene("main: {startColor: '#ff800080'}, renderer: {blend: 'additive'}")
                .on("#00000000")
                .shows(0, 0, 255, 128, 0, 128);
    }

    @Test
    void aQuadSeenAtAnAngleIsTexturedInPerspective() {
        // From 45° above, the quad's middle stays in the middle, though its near edge (at −2.19) is drawn twice as
        // far away as its far edge (at 1.04).
        new Scene("renderer: {texture: 'quarters.png', filter: 'nearest', mode: 'horizontal'}")
                .from(0, Math.sqrt(8), Math.sqrt(8))
                .shows(-0.5, 0.06, 255, 0, 0)
                .shows(-0.5, -0.06, 0, 0, 255)
                .shows(0.5, 0.94, 0, 255, 0)
                .shows(0.5, 1.19, 0, 0, 0)
                .shows(0.5, -2.06, 255, 255, 255)
                .shows(0.5, -2.31, 0, 0, 0);
    }

    @Test
    void threadsDoNotChangeAPixel() {
        Scene scene = new Scene("""
                main: {startSpeed: 3, startSize: {min: 0.1, max: 2}, startColor: {min: '#ff000040', max: '#00ffffc0'}},
                emission: {rateOverTime: 200}, shape: {type: 'sphere'}, rotationOverLifetime: {angularVelocityX: 200},
                glow: {intensity: {min: 0.5, max: 3}}, dissolve: {threshold: 0.3}, trails: {width: 0.2},
                textureSheet: {tilesX: 4, tilesY: 4, blendFrames: true}, renderer: {texture: 'builtin:smoke-4x4'}""").from(1, 2, 4).at(1);
        int[] alone = scene.render(false, Rasterizer.Alpha.STRAIGHT);
        assertThat(IntStream.of(alone).distinct().count()).isGreaterThan(1000);
        assertThat(scene.render(true, Rasterizer.Alpha.STRAIGHT)).isEqualTo(alone);
    }

    @Test
    void aQuadSmallerThanAPixelGivesItsAreasWorthOfLight() {
        Scene scene = new Scene("main: {startSize: 0.0625}");
        // Half a pixel square, on the corner of four pixels.
        scene.shows(0.06, 0.06, 16, 16, 16).shows(-0.06, -0.06, 16, 16, 16);
        scene.instance.setPosition(0.0625, 0.0625, 0);
        scene.shows(0.06, 0.06, 64, 64, 64).shows(-0.06, -0.06, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "soft, 1.3",
        "soft, 2.5",
        "soft, 4.4",
        "glow, 5.5",
        "glow, 11",
        "disc, 1.7",
        "disc, 7.3",
        "star, 3.3",
        "square, 2.5"
    })
    void aSmallSpriteDoesNotShimmerAsItMoves(String texture, double pixels) {
        Scene scene =
                new Scene("main: {startSize: %s}, renderer: {texture: 'builtin:%s'}".formatted(pixels / 8, texture));
        DoubleSummaryStatistics light = new DoubleSummaryStatistics();
        for (int step = 0; step < 40; step++) {
            scene.instance.setPosition(step * 0.0131, step * 0.0217, 0);
            light.accept(scene.light());
        }
        // Taking whole pixels by their centres varies by 100% and more at the smaller of these sizes.
        assertThat(light.getMax() / light.getMin()).isCloseTo(1, within(0.15));
    }

    @Test
    void aThinStreakKeepsItsTaper() {
        int[] argb =
                new Scene("main: {startSize: 0.125, startSizeY: 6}, renderer: {texture: 'builtin:streak'}").render();
        int head = argb[20 * Scene.SIDE + 32] & 0xFF,
                middle = argb[38 * Scene.SIDE + 32] & 0xFF,
                tail = argb[54 * Scene.SIDE + 32] & 0xFF;
        assertThat(head).isGreaterThan(2 * middle);
        assertThat(middle).isGreaterThan(4 * tail);
    }
}
