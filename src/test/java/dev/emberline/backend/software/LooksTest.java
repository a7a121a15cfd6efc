package dev.emberline.backend.software;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.draw.DrawList;
import org.junit.jupiter.api.Test;

/** Glow, dissolve and frame blending, in pixels. */
class LooksTest {
    private static final String FADES = "renderer: {texture: 'fades.png', filter: 'nearest'}, ";
    private static final String FALLING = "{curve: [{time: 0, value: 1}, {time: 1, value: 0}]}";
    private static final String FLIPBOOK = "renderer: {texture: 'quarters.png'}, textureSheet: {tilesX: 2, tilesY: 2, ";

    @Test
    void intensityMultipliesTheLightAndLeavesTheCover() {
        // 0.6 × 2 × (100, 50, 0) + 0.4 × 100.
        new Scene("main: {startColor: '#64320099'}, glow: {intensity: 2}")
                .on("#646464")
                .shows(0, 0, 160, 100, 40);
    }

    @Test
    void aHotCoreBurnsToWhiteWhileItsEdgeKeepsItsColour() {
        // Pure red at 5 gives 1, 2, 3 and 5 across the texture, and a quarter of the excess over 1 spills.
        new Scene(FADES + "main: {startColor: '#ff0000'}, glow: {intensity: 5}")
                .shows(-1.5, 0, 255, 0, 0)
                .shows(-0.5, 0, 255, 64, 64)
                .shows(0.5, 0, 255, 128, 128)
                .shows(1.5, 0, 255, 255, 255);
    }

    @Test
    void theAdditiveAmountTurnsLightIntoCover() {
        Scene scene = new Scene("main: {startColor: '#643200'}, glow: {additive: " + FALLING + "}").on("#505050");
        scene.at(0).shows(0, 0, 180, 130, 80);
        scene.at(1.5).shows(0, 0, 120, 70, 20);
    }

    @Test
    void aTrailTakesItsParticlesGlow() {
        String emitter = "main: {startSpeed: 3, startSize: 1, startColor: '#ff0000'}, renderer: {mode: 'none'},"
                + "emission: {rateOverTime: 2}, glow: {intensity: 3}, trails: {texture: 'builtin:square', mode: '%s'}";
        new Scene(emitter.formatted("particle")).at(1).shows(0, 2.5, 255, 128, 128);
        new Scene(emitter.formatted("ribbon")).at(1).shows(0, 2.5, 255, 128, 128);
    }

    @Test
    void dissolveErodesTheThinnestTexelsFirst() {
        // Erosion starts at 0.5 × 1.4 = 0.7 and is complete at 0.3, so 0.4 keeps a quarter and 0.6 three quarters.
        new Scene(FADES + "dissolve: {threshold: 0.5, softness: 0.4}")
                .shows(-1.5, 0, 0, 0, 0)
                .shows(-0.5, 0, 26, 26, 26)
                .shows(0.5, 0, 115, 115, 115)
                .shows(1.5, 0, 255, 255, 255);
    }

    @Test
    void aSharpDissolveRunsOverTheLifetime() {
        Scene scene = new Scene(FADES + "dissolve: {softness: 0, threshold: " + FALLING + "}");
        assertThat(scene.at(0).light()).isZero();
        scene.at(1).fills(0, -2, 2, 2).shows(0.5, 0, 153, 153, 153);
        scene.at(1.9).fills(-2, -2, 2, 2);
    }

    @Test
    void aReusedListKeepsNothingOfAnEarlierDissolveOrBlend() {
        Scene scene =
                new Scene("main: {startLifetime: 1}, dissolve: {threshold: 1}, " + FLIPBOOK + "blendFrames: true}", "");
        assertThat(scene.at(0.1).list().nextFrames()[2]).isPositive();
        DrawList list = scene.at(1.5).list();
        assertThat(list.dissolves()).containsOnly(0);
        assertThat(list.nextFrames()).containsOnly(0);
    }

    @Test
    void aFlipbookStepsUnlessItBlends() {
        // Four frames in 2 s: at 0.625 s it is a quarter of the way from green to blue, which is on the next row.
        new Scene(FLIPBOOK + "blendFrames: false}").at(0.625).shows(0, 0, 0, 255, 0);
        new Scene(FLIPBOOK + "blendFrames: true}").at(0.625).on("#ffffff").shows(0, 0, 0, 191, 64);
    }

    @Test
    void theLastFrameBlendsIntoTheFirstOnlyIfTheFlipbookRepeats() {
        new Scene(FLIPBOOK + "blendFrames: true}").at(1.75).shows(0, 0, 255, 255, 255);
        new Scene(FLIPBOOK + "blendFrames: true, fps: 2}").at(1.75).shows(0, 0, 255, 128, 128);
    }

    @Test
    void tiltedQuadsAreShadedAsFlatOnesAre() {
        // Green and blue at 0.75 and 0.25, times 2, with (1.5 − 1) ÷ 4 spilt.
        new Scene("glow: {intensity: 2}, renderer: {texture: 'quarters.png', mode: 'horizontal'},"
                        + "textureSheet: {tilesX: 2, tilesY: 2, blendFrames: true}")
                .from(0, 3, 3)
                .at(0.625)
                .shows(0, 0, 32, 255, 159);
    }

    @Test
    void noneOfThemBreaksProceduralModeOrSplitsARun() {
        Scene scene = new Scene(
                "glow: {intensity: 3, additive: " + FALLING + "}, dissolve: {threshold: " + FALLING + "},"
                        + "variety: {mirrorX: 0.5, reverseSpin: 0.5, aspect: 2, together: ['size'], opposite: ['speed']},"
                        + "textureSheet: {tilesX: 4, tilesY: 4, blendFrames: true}, renderer: {texture: 'builtin:smoke-4x4'}",
                "renderer: {blend: 'additive'}");
        assertThat(scene.instance.isProcedural()).isTrue();
        assertThat(scene.at(1).list().size()).isEqualTo(2);
        assertThat(scene.list().runs()).isEqualTo(1);
    }
}
