package dev.emberline.backend.software;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.value.Rgba;
import java.util.DoubleSummaryStatistics;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each quick way of drawing a sprite against the {@link Reference}, on a crowd of overlapping ones of 8 to 90 pixels. */
class ReferenceTest {
    private static final int SIDE = 96;
    private static final Texture COLORED =
            Texture.of(16, 16, new Random(1).ints(256).toArray());

    /** Too large for a stencil, and drawn larger still. */
    private static final Texture LARGE = Texture.of(
            600,
            600,
            IntStream.range(0, 360_000)
                    .map(i -> 0xC0000000 | (i % 600 / 3) << 16 | i / 2400)
                    .toArray());

    private static Stream<Arguments> looks() {
        return Stream.of(
                        "renderer: {}",
                        "renderer: {texture: 'builtin:smoke', blend: 'additive'}",
                        "renderer: {texture: 'builtin:snowflake', blend: 'multiply'}",
                        "renderer: {texture: 'builtin:square'}, variety: {mirrorX: 0.5, mirrorY: 0.5, aspect: {min: 1, max: 2}}",
                        "renderer: {texture: 'colored.png'}",
                        "renderer: {texture: 'builtin:smoke'}, dissolve: {threshold: 0.4, softness: 0.08}",
                        "renderer: {texture: 'large.png'}",
                        "renderer: {texture: 'builtin:flare'}, glow: {intensity: {min: 0.5, max: 3}, additive: {min: 0, max: 1}}",
                        "renderer: {texture: 'builtin:smoke-4x4'}, dissolve: {threshold: {min: 0, max: 0.6}, softness: 0.3}, textureSheet: {tilesX: 4, tilesY: 4, blendFrames: true}",
                        "renderer: {texture: 'colored.png'}, textureSheet: {tilesX: 2, tilesY: 2, blendFrames: true}")
                .flatMap(look -> Stream.of(Arguments.of(look, 0), Arguments.of(look, 360)));
    }

    @ParameterizedTest
    @MethodSource("looks")
    void isWithinThreeLevels(String look, int turn) {
        boolean large = look.contains("large");
        Effect effect = Effects.of("main: {startSpeed: 0, startLifetime: 1.1, startSize: "
                + (large ? "{min: 450, max: 900}" : "{min: 8, max: 90}")
                + ", startRotation: {min: 0, max: " + turn
                + "}, startColor: {min: '#ff402008', max: '#30a0ffff'}}, emission: {rateOverTime: " + (large ? 5 : 40)
                + "}, "
                + "shape: {type: 'box', size: [110, 110, 0]}, " + look);
        DrawList list = new DrawList();
        Camera camera = new Camera().setOrthographic(0, 0, SIDE, SIDE);
        new TestPlayer(TestPlayer.asset(effect, path -> large ? LARGE : COLORED), false)
                .instance()
                .seek(1)
                .draw(list, camera);
        Rgba background = new Rgba(turn == 0 ? 0x204060FF : 0x80808040);
        int[] quick = new int[SIDE * SIDE];
        new Rasterizer(false).render(list, camera, SIDE, SIDE, background, Rasterizer.Alpha.PREMULTIPLIED, quick);
        double[][] plain = Reference.render(list, camera, SIDE, background);

        DoubleSummaryStatistics errors = IntStream.range(0, 4 * quick.length)
                .mapToDouble(i -> 255 * Math.abs(Reference.channel(quick[i / 4], i % 4) - plain[i / 4][i % 4]))
                .summaryStatistics();
        assertThat(IntStream.of(quick).distinct().count()).isGreaterThan(50);
        assertThat(errors.getMax()).isLessThanOrEqualTo(3);
        assertThat(errors.getAverage()).isLessThan(1);
    }

    @Test
    void aThousandFaintLayersAddUp() {
        // 1 − (1 − 1/255)¹⁰⁰⁰ is 0.980. Blending in bytes would stall at a half.
        new Scene("main: {startColor: '#ffffff01'}, emission: {bursts: [{count: 1000}]}").shows(0, 0, 250, 250, 250);
    }

    @Test
    void aRendererThatKnowsNoMaterialsSkipsThemAndDrawsTheRest() {
        String plain = "renderer: {texture: 'builtin:leaf'}, dissolve: {threshold: 0.3}";
        Scene alone = new Scene(plain),
                mixed = new Scene("mesh: {}", plain, plain + ", textureMotion: {tilingU: 3, turn: 40}");
        assertThat(mixed.render()).isNotEqualTo(alone.render());
        assertThat(Reference.render(mixed.list(), mixed.camera(), SIDE, new Rgba(0)))
                .isDeepEqualTo(Reference.render(alone.list(), alone.camera(), SIDE, new Rgba(0)));
    }
}
