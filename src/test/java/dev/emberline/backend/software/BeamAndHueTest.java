package dev.emberline.backend.software;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.math.Bounds;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BeamAndHueTest {
    private static final String LINE =
            "transform: {position: [-3, 0, 0]}, main: {startSize: 0.5}, beam: {target: [3, 0, 0]";

    @Test
    void aBeamRunsFromItsParticleToItsTargetAsWideAsTheParticle() {
        new Scene(LINE + "}")
                .shows(-2.9, 0.1, 255)
                .shows(2.9, -0.1, 255)
                .shows(0, 0.5, 0)
                .shows(3.6, 0, 0);
    }

    @Test
    void itsMiddleSagsByTheSag() {
        new Scene(LINE + ", sag: 2}").shows(0, -2, 255).shows(0, 0, 0).shows(1.5, -1.5, 255);
    }

    @Test
    void itGrowsByItsReachAndKeepsItsColoursInPlace() {
        new Scene(
                        LINE
                                + ", reach: {curve: [{time: 0, value: 0}, {time: 1, value: 1}]}, color: {gradient: {colors: [{time: 0, color: '#ff0000'}, {time: 1, color: '#0000ff'}]}}}")
                .at(1)
                .shows(1, 0, 0, 0, 0)
                .shows(-1.5 + 1 / 16.0, 0, 189, 0, 66);
    }

    @Test
    void jitterPinsBothEndsStaysWithinItsLimitAndChangesWithTheFlicker() {
        Scene bolt = new Scene(LINE + ", jitter: 1, flicker: 2}");
        int[] first = bolt.at(0.1).shows(-3, 0, 255).shows(3, 0, 255).render();
        assertThat(IntStream.range(0, first.length)
                        .filter(i -> (first[i] & 0xFF) > 0)
                        .mapToObj(i -> Math.abs(4 - (Math.floorDiv(i, Scene.SIDE) + 0.5) / 8)))
                .allMatch(y -> y < 1.4)
                .anyMatch(y -> y > 0.5);
        assertThat(bolt.at(0.49).render()).isEqualTo(first);
        assertThat(bolt.at(0.5).render()).isNotEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", repeatLength: 1"})
    void aBeamShowsOneFrameOfItsFlipbookAllAlong(String repeat) {
        Scene scene = new Scene(
                LINE + repeat + "}, renderer: {texture: 'quarters.png'}, textureSheet: {tilesX: 2, tilesY: 2}");
        int[][] frames = {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}};
        for (int frame = 0; frame < frames.length; frame++) {
            scene.at(0.5 * frame + 0.25).shows(-2.4, 0.1, frames[frame]).shows(2.1, -0.1, frames[frame]);
        }
    }

    @Test
    void aBeamBlendsItsFrames() {
        new Scene(
                        LINE
                                + "}, renderer: {texture: 'quarters.png'}, textureSheet: {tilesX: 2, tilesY: 2, blendFrames: true}")
                .at(0.625)
                .shows(0, 0.1, 0, 191, 64);
    }

    @Test
    void branchesAddToTheBeam() {
        assertThat(new Scene(LINE + ", branches: 4}").light()).isGreaterThan(1.03 * new Scene(LINE + "}").light());
    }

    @Test
    void aPointInputMovesTheTargetAndTheBoundsAndInvalidatesNothing() {
        Scene scene = Scene.with(
                        "inputs: [{name: 'end', type: 'point', default: [3, 0, 0], targets: [{emitter: 'emitter 0', parameter: 'beam/target'}]}]",
                        LINE + "}")
                .at(1);
        scene.instance.setPosition(0, 1, 0).aim("end", -3, -3.5, 0);
        scene.shows(-3, -3.4, 255).shows(0, 1, 0);
        assertThat(scene.instance.bounds(new Bounds()).min(1)).isCloseTo(-3.77, within(0.05));
        assertThat(scene.instance.isProcedural()).isTrue();
    }

    @Test
    void aGroupChangesHueSaturationAndBrightnessAsInHsv() {
        // Orange has the hue 30°. At 150° and half the saturation it is (0.5, 1, 0.75), and then it is halved.
        Scene.with(
                        "groups: [{name: 'a', hue: 100, brightness: 0.5}, {name: 'b', group: 'a', hue: 20, saturation: 0.5}]",
                        "group: 'b', main: {startColor: '#ff8000'}")
                .shows(0, 0, 64, 128, 96);
    }

    @Test
    void theGamesHueAddsToTheEffectsAndSparesAProp() {
        Scene scene = Scene.with(
                        "hue: 120",
                        "main: {startSize: 2, startColor: '#ff0000'}",
                        "recolor: false, transform: {position: [3, 0, 0]}, main: {startSize: 2, startColor: '#804000'}")
                .shows(0, 0, 0, 255, 0);
        scene.instance.setHue(120);
        scene.shows(0, 0, 0, 0, 255).shows(3, 0, 128, 64, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ramp: {color: '#ff0000'}",
                "rim: {facingColor: '#ff0000', edgeColor: '#ff0000'}",
                "mesh: {type: 'sphere', colorAcross: '#ff0000'}",
                "dissolve: {threshold: 0.5, softness: 0, edgeWidth: 1, edgeColor: '#ff0000'}",
                LINE + ", color: '#ff0000'}"
            })
    void aHueTurnsTheColoursOfMaterialsToo(String look) {
        Scene.with("hue: 240", look).shows(0, 0, 0, 0, 255);
    }

    @Test
    void aHueLeavesTexelsAlone() {
        Scene.with("hue: 120", "renderer: {texture: 'quarters.png', filter: 'nearest'}")
                .shows(-1, 1, 255, 0, 0);
    }

    @Test
    void aColourInputMultipliesItsTargetAndInvalidatesNothing() {
        Scene scene = Scene.with(
                        "inputs: [{name: 'team', type: 'color', default: '#ff0000', targets: [{emitter: 'emitter 0', parameter: 'main/startColor'}]}]",
                        "main: {startColor: '#8080ff'}")
                .at(1)
                .shows(0, 0, 128, 0, 0);
        scene.instance.setColorInput("team", 0x00FF80FF);
        scene.shows(0, 0, 0, 128, 128);
        assertThat(scene.instance.isProcedural()).isTrue();
        assertThatThrownBy(() -> scene.instance.setInput("team", 1))
                .hasMessage("the input \"team\" takes a colour, not a number");
    }
}
