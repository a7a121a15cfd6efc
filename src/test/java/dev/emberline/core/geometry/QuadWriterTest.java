package dev.emberline.core.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.backend.software.Scene;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleRows;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.runtime.EffectInstance;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The loops for billboards against the general one, which a pivot too small to show selects, and the order of quads. */
class QuadWriterTest {
    private static final int COUNT = 300;
    private static final Camera CAMERA = new Camera().setPerspective(3, 4, 9, 0, 1, 0, 60, 1);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "rotationOverLifetime: {},",
                "glow: {intensity: 3, additive: 0.5}, dissolve: {threshold: 0.2},",
                "textureSheet: {tilesX: 3, tilesY: 2, startFrame: {min: 0, max: 6}, blendFrames: true},"
            })
    void billboardsMatchTheGeneralPathInReverseOrder(String modules) {
        DrawList general = fill(new DrawList(), modules, "pivot: [1e-12, 0], sort: 'oldestInFront'");
        DrawList quick = fill(new DrawList(), modules, "");
        assertThat(quick.size()).isEqualTo(COUNT + 1);
        assertReversed(quick, general, DrawList::centers, 3);
        assertReversed(quick, general, DrawList::axes, 6);
        assertReversed(quick, general, DrawList::uvs, 4);
        assertReversed(quick, general, DrawList::colors, 4);
        assertReversed(quick, general, DrawList::dissolves, 2);
        assertReversed(quick, general, DrawList::nextFrames, 3);
    }

    @Test
    void anAngleHasItsSineAndCosine() {
        Angles angles = new Angles();
        for (float degrees = -1000; degrees < 1000; degrees += 0.37f) {
            ParticleArrays one = new ParticleArrays(List.of(Columns.ROTATION));
            int row = one.claim();
            one.column(Columns.ROTATION)[row] = degrees;
            angles.set(new ParticleRows().set(one, 0, 1), Columns.ROTATION);
            assertThat(angles.sines[0]).isCloseTo(Math.sin(Math.toRadians(degrees)), within(2e-11));
            assertThat(angles.cosines[0]).isCloseTo(Math.cos(Math.toRadians(degrees)), within(2e-11));
        }
    }

    /** One square, and then the pool. */
    private static DrawList fill(DrawList list, String modules, String renderer) {
        String spin = modules.startsWith("rotation") ? ", startRotation: {min: -400, max: 400}" : "";
        EffectInstance instance = new Scene("", """
                %s main: {startSize: {min: 0.1, max: 1}, startSizeY: 0.3, startSpeed: 2, startColor: '#ffc04080', maxParticles: 5000 %s},
                shape: {type: 'sphere'}, emission: {bursts: [{count: %d}]}, renderer: {%s}""".formatted(modules, spin, COUNT, renderer)).instance;
        instance.setPosition(1, 2, 3)
                .setRotation(10, 20, 30)
                .setScale(1.5)
                .setFlipX(true)
                .setTint(0x80FFC0E0);
        instance.seek(0.5).draw(list, CAMERA);
        return list;
    }

    private static void assertReversed(
            DrawList quick, DrawList general, Function<DrawList, float[]> array, int perItem) {
        float[] reversed = new float[perItem * COUNT];
        for (int i = 0; i < COUNT; i++) {
            System.arraycopy(array.apply(general), perItem * (COUNT - i), reversed, perItem * i, perItem);
        }
        // The quick path rounds to float at every step, and coordinates reach about 10.
        assertThat(Arrays.copyOfRange(array.apply(quick), perItem, perItem * (COUNT + 1)))
                .containsExactly(reversed, within(4e-6f));
    }
}
