package dev.emberline.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.backend.software.Scene;
import dev.emberline.core.math.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class QuadsTest {
    /** Sends particles along +X. */
    private static final String RIGHTWARD = "transform: {rotation: [0, 0, -90]}, ";

    private static final String RED_THEN_BLUE = """
            emission: {bursts: [{count: 1, cycles: 2, interval: 0.5}]},
            main: {duration: 1, startColor: {gradient: {colors: [{time: 0, color: '#ff0000'}, {time: 0.5, color: '#0000ff'}]}},
            """;

    @Test
    void aBillboardFacesTheCameraFromAnySide() {
        new Scene("").from(4, 0, 0).fills(-2, -2, 2, 2).from(0, 4, 0).fills(-2, -2, 2, 2);
    }

    @Test
    void aStretchedQuadLiesAlongItsVelocity() {
        // 1 × 2 + 4 × 0.5 long, centred on x = 1.
        new Scene(
                        RIGHTWARD
                                + "main: {startSize: 1, startSpeed: 4}, renderer: {mode: 'stretched', lengthScale: 2, speedScale: 0.5}")
                .at(0.25)
                .fills(-1, -0.5, 3, 0.5);
    }

    @Test
    void aStretchedQuadAtRestIsABillboard() {
        new Scene("renderer: {mode: 'stretched', lengthScale: 2}").fills(-2, -2, 2, 2);
    }

    @Test
    void aVelocityAlignedQuadPointsItsTopAheadAndKeepsItsSize() {
        new Scene(
                        RIGHTWARD
                                + "main: {startSpeed: 9}, renderer: {mode: 'velocityAligned', texture: 'quarters.png', filter: 'nearest'}")
                .shows(1.9, 1, 255, 0, 0)
                .shows(1.9, -1, 0, 255, 0)
                .shows(2.1, 1, 0, 0, 0);
    }

    @Test
    void aHorizontalQuadShowsFromAboveOnly() {
        Scene scene = new Scene("renderer: {mode: 'horizontal'}");
        assertThat(scene.light()).isZero();
        scene.from(0, 4, 0).fills(-2, -2, 2, 2);
    }

    @Test
    void aVerticalQuadTurnsToTheCameraButStaysUpright() {
        Scene scene = new Scene("renderer: {mode: 'vertical'}").from(4, 0, 0).fills(-2, -2, 2, 2);
        assertThat(Arrays.copyOf(scene.from(3, 5, 0).list().axes(), 6))
                .containsExactly(new float[] {0, 0, -2, 0, 2, 0}, within(1e-6f));
    }

    @Test
    void modeNoneDrawsNoQuad() {
        assertThat(new Scene("renderer: {mode: 'none'}").list().size()).isZero();
    }

    @Test
    void onlyEmitterAlignmentTurnsWithTheEmitter() {
        String turned = "transform: {rotation: [0, 60, 0]}, renderer: {alignment: '%s'}";
        new Scene(turned.formatted("view")).fills(-2, -2, 2, 2);
        new Scene(turned.formatted("emitter")).fills(-1, -2, 1, 2);
    }

    @Test
    void tumblingForeshortensTheQuad() {
        new Scene("rotationOverLifetime: {angularVelocity: 0, angularVelocityX: 60}")
                .at(1)
                .fills(-2, -1, 2, 1);
    }

    @Test
    void aQuadTurnsAboutItsPivot() {
        new Scene("main: {startSize: 2}, renderer: {pivot: [0, 0.5]}").fills(-1, 0, 1, 2);
        new Scene("main: {startSize: 2, startRotation: 90}, renderer: {pivot: [0, 0.5]}").fills(-2, -1, 0, 1);
    }

    @Test
    void sortingByAgePutsTheChosenEndInFront() {
        new Scene(RED_THEN_BLUE + "startSpeed: 0}").at(1).shows(0, 0, 0, 0, 255);
        new Scene(RED_THEN_BLUE + "startSpeed: 0}, renderer: {sort: 'oldestInFront'}")
                .at(1)
                .shows(0, 0, 255, 0, 0);
    }

    @Test
    void sortingByDepthPutsTheNearestInFront() {
        // Both fly along +Z, where red is ahead.
        Scene scene = new Scene(
                        RED_THEN_BLUE + "startSpeed: 1}, transform: {rotation: [90, 0, 0]}, renderer: {sort: 'depth'}")
                .at(1);
        scene.from(0, 0, 4).shows(0, 0, 255, 0, 0);
        scene.from(0, 0, -4).shows(0, 0, 0, 0, 255);
    }

    @Test
    void aHigherOrderIsInFrontAndThenTheLaterEmitter() {
        String red = "main: {startColor: '#ff0000'}", blue = "main: {startColor: '#0000ff'}";
        new Scene(red, blue).shows(0, 0, 0, 0, 255);
        new Scene(red + ", renderer: {order: 1}", blue).shows(0, 0, 255, 0, 0);
    }

    @Test
    void survivorsNeverSwapOrderAndSeekingAgreesWithPlay() {
        String emitter = """
                main: {looping: true, startLifetime: {min: 0.5, max: 1}}, emission: {rateOverTime: 70, bursts: []},
                shape: {type: 'box'}""";
        Scene played = new Scene(emitter);
        played.instance.play();
        List<Float> before = List.of();
        for (int frame = 0; frame < 300; frame++) {
            played.instance.update(0.02);
            List<Float> now = places(played);
            assertThat(now.stream().filter(before::contains).toList())
                    .isEqualTo(before.stream().filter(now::contains).toList());
            before = now;
        }
        assertThat(before).hasSizeGreaterThan(40).isEqualTo(places(new Scene(emitter).at(6)));
    }

    /** Particles at rest are told apart by their random x. */
    private static List<Float> places(Scene scene) {
        DrawList list = scene.list();
        return IntStream.range(0, list.size())
                .mapToObj(i -> list.centers()[3 * i])
                .toList();
    }

    @Test
    void aStreakAimedAtTheCameraNeverGrows() {
        Scene scene = new Scene("transform: {rotation: [90, 0, 0]}, main: {startSize: 0.1, startSpeed: 5},"
                + "renderer: {mode: 'stretched', speedScale: 0.1}");
        for (int degrees = 0; degrees < 360; degrees++) {
            double sin = Math.sin(Math.toRadians(degrees)), cos = Math.cos(Math.toRadians(degrees));
            float[] axes = scene.from(4 * sin, 0, 4 * cos).list().axes();
            assertThat(2 * Numbers.length(axes[0], axes[1], axes[2])).isCloseTo(0.1, within(1e-5));
            assertThat(2 * Numbers.length(axes[3], axes[4], axes[5]))
                    .as("length at %d°", degrees)
                    .isCloseTo(0.1 + 0.5 * Math.abs(sin), within(1e-5));
        }
    }
}
