package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.backend.software.Scene;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Flipbooks;
import dev.emberline.draw.Texture;
import dev.emberline.tools.export.loop.Loop;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The quad covers −2..2, so u = (x + 2) ÷ 4 and v = (2 − y) ÷ 4. Fades is 51, 102, 153 and 255 from left to right. */
class TextureMotionTest {
    private static final String FADES = "renderer: {texture: 'fades.png', filter: 'nearest'}, textureMotion: ";
    private static final String QUARTERS = "renderer: {texture: 'quarters.png', filter: 'nearest'}, textureMotion: ";

    private static void assertRow(Scene scene, int... greys) {
        for (int i = 0; i < greys.length; i++) {
            scene.shows(-2 + 4 * (i + 0.5) / greys.length, 0, greys[i]);
        }
    }

    @Test
    void theCoordinateIsTiledThenOffsetAndScrollsWithAge() {
        assertRow(new Scene(FADES + "{}"), 51, 102, 153, 255);
        assertRow(new Scene(FADES + "{tilingU: 2, offsetU: 0.25}"), 102, 153, 255, 51, 102, 153, 255, 51);
        assertRow(new Scene(FADES + "{scrollU: -0.5}").at(1.5), 102, 153, 255, 51);
        new Scene(QUARTERS + "{scrollV: 0.5}").at(1).shows(-1, 1, 0, 0, 255).shows(1, -1, 0, 255, 0);
    }

    @Test
    void aCurveRunsOverTheParticlesLife() {
        assertRow(
                new Scene(FADES + "{offsetU: {curve: [{time: 0, value: 0}, {time: 1, value: 1}]}}").at(1),
                153,
                255,
                51,
                102);
    }

    @Test
    void eachWrapFillsWhatLiesBeyondTheEdgeInItsOwnWay() {
        assertRow(new Scene(FADES + "{offsetU: 0.5, wrap: 'clamp'}"), 153, 255, 255, 255);
        assertRow(new Scene(FADES + "{offsetU: 0.5, wrap: 'mirror'}"), 153, 255, 255, 153);
        assertRow(new Scene(FADES + "{offsetU: -0.5, wrap: 'mirror'}"), 102, 51, 51, 102);
        assertRow(new Scene(FADES + "{offsetU: 0.5, wrap: 'clear'}"), 153, 255, 0, 0);
    }

    @Test
    void thePictureTurnsCounterClockwiseBeforeItIsTiled() {
        // Red goes from the upper left to the lower left, and green from the upper right to the upper left.
        new Scene(QUARTERS + "{turn: 90}").shows(-1, -1, 255, 0, 0).shows(-1, 1, 0, 255, 0);
        // The texture's u now runs upwards, twice: y = −0.25 is at 0.4375 × 2.
        new Scene(FADES + "{turn: 90, tilingU: 2}").shows(1, -0.25, 255).shows(1, 0.25, 51);
    }

    @Test
    void polarCoordinatesRunRoundAndOutwards() {
        new Scene(FADES + "{polar: true}")
                .shows(1, 1, 51)
                .shows(-1, 1, 102)
                .shows(-1, -1, 153)
                .shows(1, -1, 255);
        new Scene(FADES + "{polar: true, turn: 90}").shows(-1, 1, 51);
        // The upper half of the texture lies within 1 of the middle.
        new Scene(QUARTERS + "{polar: true}").shows(0, 0.8, 255, 0, 0).shows(0, 1.2, 0, 0, 255);
    }

    @Test
    void theFilterReachesAcrossTheEdgeOfAFrameToItsOtherSide() {
        // The first frame is 51 and 102. The pixel centred on x = 0.0625 is at u = 1 + 1/64, which is 17/32 of the way
        // from
        // the frame's last texel to its first: 102 − 51 × 17/32. The next frame's 153 must not show.
        new Scene("renderer: {texture: 'fades.png'}, textureSheet: {tilesX: 2, fps: 0}, textureMotion: {offsetU: 0.5}")
                .shows(0.06, 0, 75);
    }

    @Test
    void blendedFramesBothMove() {
        // Halfway from the frame of 51 and 102 to that of 153 and 255, with each frame's texels swapped.
        assertRow(
                new Scene("textureSheet: {tilesX: 2, fps: 1, blendFrames: true}, " + FADES + "{offsetU: 0.5}").at(0.5),
                179,
                102);
    }

    /** Its 32 columns are black and white in turn. One repeat fits the quad's 32 pixels, and more need a smaller level. */
    @ParameterizedTest
    @CsvSource({
        "tilingU: 1, 0, 255",
        "tilingU: 5, 128, 128",
        "'tilingU: 5, turn: 90', 128, 128",
        "'tilingU: 40, polar: true', 128, 128"
    })
    void tilingPicksTheMipmapLevel(String motion, int least, int most) {
        int[] stripes = IntStream.range(0, 32 * 32)
                .map(i -> i % 2 == 0 ? 0xFF000000 : -1)
                .toArray();
        int[] argb = new Scene(
                        path -> Texture.of(32, 32, stripes),
                        "renderer: {texture: 'a.png'}, textureMotion: {" + motion + "}")
                .render();
        IntSummaryStatistics blues = IntStream.range(0, 32 * 32)
                .map(i -> argb[(16 + i / 32) * Scene.SIDE + 16 + i % 32] & 0xFF)
                .summaryStatistics();
        assertThat(List.of(blues.getMin(), blues.getMax())).containsExactly(least, most);
    }

    @Test
    void aRepeatingFrameShowsNoneOfItsNeighboursAtAnyLevel() {
        for (Flipbooks sheet : Flipbooks.ALL) {
            for (Scene scene :
                    sheet.scenes(Texture.of(sheet.width(), sheet.height(), sheet.argb()), Flipbooks.MOVING)) {
                assertThat(scene.light()).as("%s", sheet).isZero();
                assertThat(IntStream.of(scene.render()).anyMatch(argb -> (argb & 0xFF00) > 0x3200))
                        .isTrue();
            }
        }
    }

    @Test
    void aTiltedQuadMovesItsTextureToo() {
        new Scene(
                        "renderer: {texture: 'fades.png', filter: 'nearest', mode: 'horizontal'}, textureMotion: {offsetU: 0.25}")
                .from(0, 3, 3)
                .shows(-0.4, 0, 153)
                .shows(0.4, 0, 255);
    }

    @Test
    void aTrailScrollsWithItsParticlesAgeAndGoesOnAfterItsDeath() {
        String trail =
                "renderer: {mode: 'none', filter: 'nearest'}, trails: {texture: 'quarters.png'}, textureMotion: {scrollV: 0.25},"
                        + "main: {startSize: 1, startSpeed: 3, startLifetime: %s}";
        // It runs from its head at y = 3 to 0, so v = (3 − y) ÷ 3 + 0.25, and red is on the left where v is below a
        // half.
        new Scene(trail.formatted(2))
                .at(1)
                .shows(-0.25, 2.5, 255, 0, 0)
                .shows(-0.25, 2, 0, 0, 255)
                .shows(-0.25, 0.5, 255, 0, 0);
        // Half a second after its death it runs from y = 3 to 1.5, with v from 0.5 to 1, plus 0.375: that is 1 at y =
        // 2.625.
        new Scene(trail.formatted(1)).at(1.5).shows(-0.25, 2.8, 0, 0, 255).shows(-0.25, 2.4, 255, 0, 0);
    }

    @Test
    void eachPointOfARibbonScrollsWithItsOwnAge() {
        // Particles of ages 0.5 and 1.5 lie at y = 1 and 3, so v = (y − 1) ÷ 2 + 0.5 × y ÷ 2: a half at y = 1.33, and 1
        // at y = 2.
        new Scene("""
                renderer: {mode: 'none', filter: 'nearest'}, trails: {mode: 'ribbon', texture: 'quarters.png'},
                main: {startSize: 1, startSpeed: 2}, emission: {bursts: [{count: 1, cycles: 2, interval: 1}]}, textureMotion: {scrollV: 0.5}""")
                .at(1.5)
                .shows(0.25, 1.2, 255, 0, 0)
                .shows(0.25, 1.5, 0, 0, 255)
                .shows(0.25, 1.85, 0, 0, 255)
                .shows(0.25, 2.15, 255, 0, 0);
    }

    @Test
    void itIsProceduralAndARendererOfPlainItemsSkipsIt() {
        Scene scene = new Scene("textureMotion: {}", "");
        DrawList list = scene.list();
        assertThat(scene.instance.isProcedural()).isTrue();
        assertThat(List.of(list.runs(), list.end(0) - list.start(0), list.end(1) - list.start(1)))
                .containsExactly(2, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"repeat, 2, -1.5", "mirror, 2, -1", "clear, 2, -1.3", "repeat, 0.7, -1.3"})
    void aLoopRoundsTheScrollOfAParticleThatLivesForOneCycle(String wrap, double lifetime, double fitted)
            throws Loop.Impossible {
        Effect effect =
                Effects.of("main: {duration: 2, startLifetime: %s}, emission: {rateOverTime: 0, bursts: [{count: 1}]},"
                                .formatted(lifetime)
                        + "textureMotion: {scrollU: -1.3, wrap: '" + wrap + "'}");
        Effect loop = Loop.of(effect, 4 * Nanos.SECOND, SeekMonitor.PATIENT).effect();
        assertThat(loop.emitters().get(0).modules().get(TextureMotion.MAPPING.scrollU))
                .isCloseTo(fitted, within(1e-9));
    }
}
