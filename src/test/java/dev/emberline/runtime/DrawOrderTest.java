package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawOrderTest {
    private static final String STILL = "main: {startSpeed: 0}, " + Effects.ONE;

    private final EffectWorld world = new EffectWorld();

    private List<Float> depthsDrawn(Camera camera) {
        DrawList list = new DrawList();
        world.update(0.1);
        world.draw(list, camera);
        return IntStream.range(0, list.size())
                .mapToObj(item -> list.centers()[3 * item + 2])
                .toList();
    }

    private static Camera from(double z) {
        return new Camera().setPerspective(0, 0, z, 0, 0, 0, 60, 1);
    }

    @Test
    void aPerspectiveCameraGetsALayersInstancesFromFarToNear() {
        EffectAsset asset = Effects.asset(STILL);
        world.fire(asset, new Launch().at(0, 0, -9).layer(1));
        List.of(5, -5, 0).forEach(z -> world.fire(asset, 0, 0, z));
        assertThat(depthsDrawn(from(20))).containsExactly(-5f, 0f, 5f, -9f);
        assertThat(depthsDrawn(from(-20))).containsExactly(5f, 0f, -5f, -9f);
        assertThat(depthsDrawn(new Camera())).containsExactly(5f, -5f, 0f, -9f);
    }

    private static String emitter(String name, int z, int speed, String renderer) {
        return "name: '" + name + "', transform: {position: [0, 0, " + z + "], rotation: [90, 0, 0]}, renderer: {"
                + renderer + "}," + "main: {startSpeed: " + speed
                + "}, emission: {rateOverTime: 0, bursts: [{count: 1}, {count: 1, time: 0.1}]}";
    }

    @Test
    void emittersOfEqualOrderThatSortByDepthAreSortedTogether() {
        world.fire(
                Effects.asset(
                        emitter("a", 1, 20, "sort: 'depth'"),
                        emitter("b", 0, 20, "sort: 'depth', texture: 'builtin:spark', blend: 'multiply'"),
                        emitter("plain", -4, 0, ""),
                        emitter("front", -8, 0, "sort: 'depth', order: 1")),
                0,
                0,
                0);
        assertThat(depthsDrawn(from(20))).containsExactly(0f, 1f, 2f, 3f, -4f, -4f, -8f, -8f);
    }
}
