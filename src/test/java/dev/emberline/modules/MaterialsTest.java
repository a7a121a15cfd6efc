package dev.emberline.modules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.backend.software.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each step of a pixel, against values worked out by hand. The quad covers −2..2, so u = (x + 2) ÷ 4. Fades has the alphas 0.2,
 * 0.4, 0.6 and 1 from left to right, and grey is an opaque 0.4.
 */
class MaterialsTest {
    private static final String FADES = "renderer: {texture: 'fades.png', filter: 'nearest'},";

    private static void assertRow(Scene scene, int... reds) {
        for (int i = 0; i < reds.length; i++) {
            scene.shows(-2 + 4 * (i + 0.5) / reds.length, 0, reds[i]);
        }
    }

    @Test
    void warpMovesTheCoordinateByItsRedAndGreen() {
        // (2 × 1 − 1) × 0.25 is one texel to the right, and the last is held at the edge.
        assertRow(new Scene(FADES + "warp: {texture: 'rightward.png', strength: 0.25}"), 102, 153, 255, 255);
        assertRow(
                new Scene(FADES + "textureMotion: {}, warp: {texture: 'rightward.png', strength: -0.5}"),
                153,
                255,
                51,
                102);
    }

    @Test
    void greyOnBlackBecomesWhiteWithThatAlpha() {
        new Scene("renderer: {texture: 'grey.png', alphaFrom: 'brightness'}")
                .on("#0000ff")
                .shows(0, 0, 102, 102, 255);
    }

    @Test
    void aMaskMultipliesTheAlphaOrTheColourOrAddsToIt() {
        String mask = "main: {startColor: '#ff0000'}, mask: {texture: 'grey.png', amount: 0.5, use: '%s'}";
        // mix(1, 0.4, 0.5) = 0.7.
        new Scene(mask.formatted("alpha")).on("#0000ff").shows(0, 0, 179, 0, 77);
        new Scene(mask.formatted("color")).on("#0000ff").shows(0, 0, 179, 0, 0);
        new Scene("renderer: {texture: 'grey.png'}," + mask.formatted("add")).shows(0, 0, 153, 0, 0);
        new Scene(mask.formatted("dissolve")).on("#0000ff").shows(0, 0, 255, 0, 0);
    }

    @Test
    void aMaskHasItsOwnMotionAndChannel() {
        assertRow(
                new Scene(
                                "renderer: {filter: 'nearest'}, mask: {texture: 'fades.png', channel: 'alpha', scrollU: 0.25}")
                        .at(1),
                102,
                153,
                255,
                51);
        assertRow(new Scene("renderer: {filter: 'nearest'}, mask: {texture: 'fades.png'}"), 255, 255, 255, 255);
    }

    @Test
    void dissolveCutsByTheMaskAndItsEdgeGlows() {
        // Erosion starts at 0.4 × 1.25 = 0.5 and is complete at 0.25, so 0.4 keeps 0.6. The edge reaches to 0.7.
        new Scene(
                        "renderer: {filter: 'nearest'}, mask: {texture: 'fades.png', channel: 'alpha', use: 'dissolve'},"
                                + "dissolve: {threshold: 0.4, softness: 0.25, edgeWidth: 0.2, edgeColor: '#400000', edgeIntensity: 2}")
                .shows(-1.5, 0, 0, 0, 0)
                .shows(-0.5, 0, 77, 0, 0)
                .shows(0.5, 0, 128, 0, 0)
                .shows(1.5, 0, 255, 255, 255);
    }

    @Test
    void aTrailDissolvesOnlyIfAskedTo() {
        String trail =
                "main: {startSpeed: 3}, renderer: {mode: 'none', filter: 'nearest'}, trails: {texture: 'fades.png'}, dissolve: {threshold: 0.5, softness: 0%s}";
        new Scene(trail.formatted("")).at(1).shows(-0.5, 1.5, 102);
        new Scene(trail.formatted(", trails: true")).at(1).shows(-0.5, 1.5, 0).shows(0.5, 1.5, 153);
    }

    @Test
    void aTrailCanRepeatItsTextureByLength() {
        // From the head at y = 3, red covers the first half of each metre.
        new Scene(
                        "main: {startSpeed: 3, startSize: 1}, renderer: {mode: 'none', filter: 'nearest'}, trails: {texture: 'quarters.png', repeatLength: 1}")
                .at(1)
                .shows(-0.25, 2.75, 255, 0, 0)
                .shows(-0.25, 2.25, 0, 0, 255)
                .shows(-0.25, 0.75, 255, 0, 0);
    }

    @Test
    void aRampReplacesTheColourAndMultipliesTheAlpha() {
        String ramp =
                "ramp: {color: {colors: [{time: 0, color: '#ff0000'}, {time: 0.8, color: '#00ff00'}], alphas: [{time: 0, alpha: 0.5}]%s}%s}";
        new Scene("renderer: {texture: 'grey.png'}," + ramp.formatted("", "")).shows(0, 0, 64, 64, 0);
        new Scene("renderer: {texture: 'grey.png'}," + ramp.formatted(", step: true", "")).shows(0, 0, 128, 0, 0);
        // An alpha of 0.2 is a quarter of the way: (0.75, 0.25, 0) × 0.2 × 0.5, or × 0.5 alone.
        new Scene(FADES + ramp.formatted("", ", source: 'alpha'")).shows(-1.5, 0, 19, 6, 0);
        new Scene(FADES + ramp.formatted("", ", source: 'alpha', replaceAlpha: true")).shows(-1.5, 0, 96, 32, 0);
    }

    @Test
    void pureLightSurvivesEveryStep() {
        new Scene("renderer: {texture: 'light.png', blend: 'premultiplied'}, mask: {texture: 'grey.png'}")
                .on("#0000ff")
                .shows(0, 0, 51, 26, 255);
    }

    @Test
    void aQuadIsLitAsABallAndAMeshByItsFaces() {
        // The light comes from (−1, 2, 1) ÷ √6, so +Z gets 0.3 + 0.7 × 0.408.
        new Scene("mesh: {type: 'box'}, lighting: {}").shows(1, 1, 149);
        new Scene("mesh: {type: 'box'}, lighting: {amount: 0.5}").shows(1, 1, 202);
        // At (−0.469, 0.469) of the radius the normal's z is 0.749, and n · l = 0.880. The far side has only the
        // ambient.
        new Scene("lighting: {}").shows(-0.9375, 0.9375, 234).shows(1.1, -1.3, 77);
    }

    @Test
    void aNormalMapTiltsTheNormalAndTheGameSetsTheLight() {
        Scene scene = new Scene("lighting: {normalMap: 'rightward.png'}");
        scene.shows(0, 0, 77);
        scene.list().light().setDirection(1, 0, 0).setColor(0.5, 0, 0).setAmbient(0, 0.2, 0);
        scene.shows(0, 0, 128, 51, 0);
    }

    @Test
    void rimMixesTwoColoursByHowSquarelyAFaceIsSeen() {
        // Turned by 60°, |n · eye| is a half.
        String rim =
                "main: {startRotationY: 60}, mesh: {inner: 0}, rim: {edgeColor: '#ff0000', facingColor: '#0000ff', power: %s}";
        new Scene(rim.formatted(2)).shows(0, 1, 191, 0, 64);
        new Scene(rim.formatted(0.5)).shows(0, 1, 75, 0, 180);
    }

    @Test
    void softFadeRisesFromTheEffectsGround() {
        Scene scene = new Scene("softFade: {distance: 2, groundY: -1}");
        scene.shows(0, -1.5, 0).shows(0, 0.0625, 135).shows(0, 1.5, 255);
        scene.instance.setPosition(0, 1, 0).setScale(0.5);
        // The ground is now at 0.5, and the fade is 1 long.
        scene.shows(0, 1.0625, 143);
    }

    @Test
    void subtractTakesItsColourAwayDownToNothing() {
        new Scene("main: {startColor: '#ff400080'}, renderer: {blend: 'subtract'}")
                .on("#404040")
                .shows(0, 0, 0, 32, 64, 255);
    }

    @Test
    void refractionShowsWhatLiesBesideByAShareOfItsWidth() {
        String haze =
                "main: {startColor: '#ffffff%s'}, renderer: {texture: 'rightward.png'}, refraction: {strength: 0.25}";
        String behind = "renderer: {texture: 'fades.png', filter: 'nearest'}";
        assertRow(new Scene(behind, haze.formatted("ff")), 102, 153, 255, 0);
        assertRow(new Scene(behind, haze.formatted("80")), 77, 128, 204, 127);
        assertRow(
                new Scene(behind, haze.formatted("ff"), haze.formatted("ff"), "main: {startSize: 0.5}"),
                153,
                255,
                0,
                0);
        new Scene(behind, haze.formatted("ff")).on("#00000000").shows(-1.5, 0, 255, 255, 255, 51);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mask", "warp", "ramp", "lighting", "rim", "softFade", "mesh"})
    void aModuleWithNoKeysShowsSomethingAndStaysProcedural(String module) {
        Scene plain = new Scene("renderer: {texture: 'builtin:soft'}"),
                scene = new Scene("renderer: {texture: 'builtin:soft'}, " + module + ": {}");
        assertThat(scene.light()).isGreaterThan(10);
        assertThat(scene.render()).isNotEqualTo(plain.render());
        assertThat(scene.instance.isProcedural()).isTrue();
    }
}
