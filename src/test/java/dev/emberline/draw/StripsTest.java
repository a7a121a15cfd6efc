package dev.emberline.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Particle;
import dev.emberline.backend.software.Scene;
import dev.emberline.core.art.Distances;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StripsTest {
    private static final String HALF_WHITE = "renderer: {mode: 'none'}, main: {startSize: 1, startColor: '#ffffff80', ";
    private static final String PARENTS = """
            main: {startSpeed: 5, startLifetime: 0.5}, emission: {bursts: [{count: 3}]}, renderer: {mode: 'none'},
            shape: {type: 'circle', radius: 0.01, radiusThickness: 0, arcMode: 'burstSpread'},""";
    private static final String RIBBON = """
            main: {startSize: 0.02, startSpeed: 0.5}, renderer: {mode: 'none'}, trails: {mode: 'ribbon'},
            emission: {bursts: [{count: 1, cycles: 8, interval: 0.04}]}""";

    @Test
    void aTrailCoversItsPathOnce() {
        Scene scene = new Scene(HALF_WHITE + "startSpeed: 3}, trails: {texture: 'builtin:square'}").at(1);
        coversOnce(scene, 0.5, (x, y) -> Math.hypot(x, y - Math.max(0, Math.min(3, y))));
        assertThat(scene.list().size()).isGreaterThan(10);
        assertThat(IntStream.of(scene.render()).distinct()).containsOnly(0xFF000000, 0xFF808080);
    }

    @Test
    void aTrailEndsWhereItsPointsExpire() {
        coversOnce(
                new Scene(HALF_WHITE + "startSpeed: 3}, trails: {texture: 'builtin:square', lifetime: 0.25}").at(1),
                0.5,
                (x, y) -> Math.hypot(x, y - Math.max(1.5, Math.min(3, y))));
    }

    /** Thrown at 7 m/s from (0, −2), it rises 2.5 m and falls back beside or on its own path. */
    @ParameterizedTest
    @CsvSource({"0, 1", "2, 1", "5, 1", "12, 1", "5, 3", "25, 2.5"})
    void aHairpinIsCoveredOnce(double degrees, double width) {
        Scene scene = new Scene("""
                transform: {position: [0, -2, 0], rotation: [0, 0, %s]}, renderer: {mode: 'none'},
                main: {startSize: %s, startColor: '#ffffff80', startSpeed: 7, gravityModifier: 1},
                trails: {texture: 'builtin:square', minVertexDistance: 0.02}""".formatted(degrees, width)).at(1.1);
        double vx = -7 * Math.sin(Math.toRadians(degrees)), vy = 7 * Math.cos(Math.toRadians(degrees));
        coversOnce(
                scene,
                width / 2,
                (x, y) -> IntStream.rangeClosed(0, 1100)
                        .mapToDouble(ms -> ms / 1000.0)
                        .map(t -> Math.hypot(x - vx * t, y + 2 - vy * t + 9.81 / 2 * t * t))
                        .min()
                        .orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRibbonWiderThanItsCircleIsCoveredOnce(boolean perspective) {
        Scene scene = new Scene("""
                renderer: {mode: 'none'}, main: {startSize: 4, startColor: '#ffffff80'}, emission: {bursts: [{count: 30}]},
                transform: {position: [0.03, 0.01, 0]}, trails: {mode: 'ribbon', texture: 'builtin:square'},
                shape: {type: 'circle', radius: 1, radiusThickness: 0, arcMode: 'burstSpread'}""");
        coversOnce(perspective ? scene.from(0, 0, 4) : scene, 3, (x, y) -> Math.hypot(x - 0.03, y - 0.01));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWideTrailTapersSmoothlyFromARoundHead(boolean perspective) {
        Scene scene = new Scene("""
                renderer: {mode: 'none'}, main: {startSize: 6, startSpeed: 2}, transform: {position: [0, -2, 0]},
                trails: {width: {curve: [{time: 0, value: 1}, {time: 1, value: 0}]}}""").at(1);
        int[] argb = (perspective ? scene.from(0, 0, 4) : scene).render();
        for (int i = 0; i < argb.length; i++) {
            double x = (i % 64 + 0.5) / 8 - 4, y = 4 - (Math.floorDiv(i, 64) + 0.5) / 8;
            // The head is at the origin with a radius of 3, and the tip is 2 below it.
            double across = y > 0 ? Math.hypot(x, y) / 3 : Math.abs(x) / (3 + 1.5 * y);
            if (y > -1.4) {
                assertThat((double) (argb[i] & 0xFF))
                        .as("at %s, %s", x, y)
                        .isCloseTo(255 * Distances.falloff(across), within(10.0));
            }
        }
    }

    @Test
    void aTrailThatPassesTheEyeIsDrawnUpToIt() {
        // It runs along Z, 1 below the eye, so it widens from the middle of the view to the bottom.
        new Scene(HALF_WHITE + "startSpeed: 12}, transform: {position: [0, -1, -4], rotation: [90, 0, 0]},"
                        + "trails: {texture: 'builtin:square'}")
                .at(1)
                .from(0, 0, 4)
                .shows(0.06, -3.9, 128)
                .shows(0.06, -1, 128)
                .shows(0.06, 1, 0);
    }

    /** Three parents leave the origin at 5 m/s, and no child strays as much as 0.3 m from its own. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "subEmitters: {list: [{event: 'birth', emitter: 'emitter 1'}]}",
                "subEmitters: {list: [{event: 'death', emitter: 'emitter 1'}]}",
                "subEmitters: {list: [{event: 'collision', emitter: 'emitter 1'}]}, collision: {lifetimeLoss: 1, colliders: [%s]}",
                "subEmitters: {list: [{event: 'trigger', emitter: 'emitter 1'}]}, triggers: {enter: 'callback', volumes: [%s]}"
            })
    void eachParentHasItsOwnRibbon(String link) {
        String balls =
                "{type: 'sphere', radius: 0.5, center: [2, 0, 0]}, {type: 'sphere', radius: 0.5, center: [-1, 1.73, 0]},"
                        + "{type: 'sphere', radius: 0.5, center: [-1, -1.73, 0]}";
        assertRibbons(3, new Scene(PARENTS + link.formatted(balls), RIBBON).at(0.7));
    }

    @Test
    void eachParentOfANestedEmitterHasItsOwnRibbon() {
        assertRibbons(
                9,
                new Scene(
                                PARENTS + "subEmitters: {list: [{event: 'death', emitter: 'emitter 2'}]}",
                                RIBBON,
                                PARENTS + "subEmitters: {list: [{event: 'death', emitter: 'emitter 1'}]}")
                        .at(1.2));
    }

    @ParameterizedTest
    @CsvSource({"world, world, 2", "world, local, 2", "local, world, 2", "local, local, 1"})
    void aRibbonDoesNotJoinAcrossATeleport(String parentSpace, String childSpace, int ribbons) {
        Scene scene = new Scene(
                "main: {startSpeed: 2, simulationSpace: '" + parentSpace + "'}, renderer: {mode: 'none'},"
                        + "subEmitters: {list: [{event: 'birth', emitter: 'emitter 1'}]}",
                "main: {startSize: 0.02, simulationSpace: '" + childSpace + "'}, renderer: {mode: 'none'},"
                        + "emission: {rateOverTime: 20, bursts: []}, trails: {mode: 'ribbon'}");
        scene.instance.play().update(0.42).teleport(3, 0, 0).update(0.42);
        assertThat(Particle.all(scene.instance, 1)).hasSizeGreaterThan(15);
        // A child in the world stays with a parent in the world, but the teleport is a break all the same.
        assertRibbons(ribbons, scene);
    }

    /** Checks the number of straight ribbons, each of which has one head, and that no segment is as long as 0.3. */
    private static void assertRibbons(int expected, Scene scene) {
        DrawList list = scene.list();
        float[] at = list.centers();
        List<Double> steps = new ArrayList<>();
        int heads = 0;
        for (int i = 1; i < list.size(); i++) {
            if (list.joined()[i]) {
                steps.add(Math.hypot(at[3 * i] - at[3 * i - 3], at[3 * i + 1] - at[3 * i - 2]));
                heads += list.uvs()[4 * i - 3] == list.stripEdge(0, 1) && list.uvs()[4 * i + 1] > list.stripEdge(0, 1)
                        ? 1
                        : 0;
            }
        }
        assertThat(steps).allMatch(step -> step < 0.3);
        assertThat(heads).isEqualTo(expected);
    }

    /**
     * Checks that what lies within a reach of a path is half white and the rest black. Two pieces meet to within a thousandth of the
     * reach, so the centre of a lone pixel can fall in both or neither: at most one does. A fold would cover dozens.
     */
    private static void coversOnce(Scene scene, double reach, DoubleBinaryOperator distance) {
        int[] argb = scene.render();
        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < argb.length; i++) {
            double x = (i % 64 + 0.5) / 8 - 4, y = 4 - (Math.floorDiv(i, 64) + 0.5) / 8;
            // A round outline is drawn with chords, which fall short by 2%, and so is the path.
            double beyond = distance.applyAsDouble(x, y) - reach, slack = 0.02 * reach + 0.015;
            int blue = argb[i] & 0xFF;
            if (!(blue == 128 && beyond <= slack) && !(blue == 0 && beyond >= -slack)) {
                wrong.add("%d at %s, %s".formatted(blue, x, y));
            }
        }
        assertThat(wrong).hasSizeLessThanOrEqualTo(1);
    }

    @Test
    void colourRunsFromHeadToTail() {
        // The pixel centred on y = 0.9375 is 0.6875 of the way from the head at 3.
        new Scene("""
                renderer: {mode: 'none'}, main: {startSize: 1, startSpeed: 3}, trails: {texture: 'builtin:square',
                color: {gradient: {colors: [{time: 0, color: '#ff0000'}, {time: 1, color: '#0000ff'}]}}}""").at(1).shows(0, 0.94, 80, 0, 175);
    }

    @Test
    void aBentRibbonHasNoGapsAndNoDoubledJoints() {
        Scene scene = new Scene(HALF_WHITE + """
                startSpeed: 0}, emission: {bursts: [{count: 25}]}, trails: {mode: 'ribbon', texture: 'builtin:square'},
                shape: {type: 'circle', radius: 3, radiusThickness: 0, arc: 180, arcMode: 'burstSpread'}""");
        int[] argb = scene.render();
        assertThat(IntStream.of(argb).distinct()).containsOnly(0xFF000000, 0xFF808080);
        for (int row = 0; row < 29; row++) {
            for (int column = 0; column < Scene.SIDE; column++) {
                // The ribbon is a half ring of radii 20 and 28 pixels, and its chords stray from that by under 0.1.
                if (Math.abs(Math.hypot(column - 31.5, row - 31.5) - 24) < 3.8) {
                    assertThat(argb[row * Scene.SIDE + column]).isEqualTo(0xFF808080);
                }
            }
        }
    }

    @Test
    void aTrailThinnerThanAPixelIsFaintButUnbroken() {
        Scene scene = new Scene("transform: {rotation: [0, 0, -10]}, renderer: {mode: 'none'},"
                        + "main: {startSize: 0.05, startSpeed: 4}, trails: {}")
                .at(1);
        int[] argb = scene.render();
        for (int row = 3; row < 30; row++) {
            int light = IntStream.range(row * Scene.SIDE, (row + 1) * Scene.SIDE)
                    .map(i -> argb[i] & 0xFF)
                    .sum();
            // 0.4 pixels wide, over cos 10°, times the texture's mean of 52/105. The sum of three samples strays a
            // little.
            assertThat(light).as("row %d", row).isCloseTo(51, within(8));
        }
    }
}
