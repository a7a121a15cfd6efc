package dev.emberline.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.raster.Scene;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StripsTest {
    private static final String HALF_WHITE = "renderer: {mode: 'none'}, main: {startSize: 1, startColor: '#ffffff80', ";

    @Test
    void aTrailCoversItsPathOnce() {
        Scene scene = new Scene(HALF_WHITE + "startSpeed: 3}, trails: {texture: 'builtin:square'}").at(1);
        scene.fills(-0.5, 0, 0.5, 3);
        assertThat(scene.list().size()).isGreaterThan(10);
        assertThat(IntStream.of(scene.render()).distinct()).containsOnly(0xFF000000, 0xFF808080);
    }

    @Test
    void aTrailEndsWhereItsPointsExpire() {
        new Scene(HALF_WHITE + "startSpeed: 3}, trails: {texture: 'builtin:square', lifetime: 0.25}")
                .at(1)
                .fills(-0.5, 1.5, 0.5, 3);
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
