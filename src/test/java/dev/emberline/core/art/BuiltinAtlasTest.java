package dev.emberline.core.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.core.param.Lists;
import dev.emberline.draw.Bitmap;
import dev.emberline.draw.Mipmaps;
import dev.emberline.draw.Texture;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BuiltinAtlasTest {
    private static final Bitmap ATLAS = Texture.builtin("soft").bitmap();
    private static final List<String> TILING =
            List.of("cloud", "cells", "streaks", "caustics", "bumps", "hexagons", "lightning");

    @Test
    void aTilingTextureHasTheSameValuesOnOppositeEdges() {
        for (BuiltinTexture texture : BuiltinTexture.ALL.stream()
                .filter(one -> TILING.contains(one.name()))
                .toList()) {
            TextureFrame image = texture.frames().apply(0);
            for (DoubleBinaryOperator value : Lists.appended(image.shades(), image.alpha())) {
                for (double at = -0.99; at < 1; at += 0.02) {
                    assertThat(value.applyAsDouble(-1, at))
                            .as(texture.name())
                            .isCloseTo(value.applyAsDouble(1, at), within(1e-6));
                    assertThat(value.applyAsDouble(at, -1))
                            .as(texture.name())
                            .isCloseTo(value.applyAsDouble(at, 1), within(1e-6));
                }
            }
        }
    }

    @Test
    void texturesShareOnePowerOfTwoBitmapWithoutOverlap() {
        assertThat(List.of(ATLAS.width(0), ATLAS.height(0))).allMatch(side -> Integer.bitCount(side) == 1);
        List<Texture> all = BuiltinTexture.SPRITES.stream()
                .map(BuiltinTexture::name)
                .map(Texture::builtin)
                .toList();
        for (Texture one : all) {
            assertThat(one.bitmap()).isSameAs(ATLAS);
            assertThat(Math.max(one.edge(2), one.edge(3))).isLessThanOrEqualTo(1);
            assertThat(all)
                    .filteredOn(other -> other.edge(0) < one.edge(2)
                            && one.edge(0) < other.edge(2)
                            && other.edge(1) < one.edge(3)
                            && one.edge(1) < other.edge(3))
                    .containsExactly(one);
        }
    }

    @Test
    void everyFrameHasContentAndFadesOutBeforeItsEdge() {
        for (BuiltinTexture texture : BuiltinTexture.ALL.stream()
                .filter(one -> !TILING.contains(one.name()))
                .toList()) {
            int tiles = texture.tiles(), last = texture.side() / tiles - 1;
            for (int frame = 0; frame < tiles * tiles; frame++) {
                TextureFrame image = texture.frames().apply(frame);
                double rim = IntStream.rangeClosed(0, last)
                        .flatMap(i -> IntStream.of(i, i + last * (last + 1), i * (last + 1), i * (last + 1) + last))
                        .mapToDouble(texel -> alpha(image, texel, last + 1))
                        .max()
                        .orElseThrow();
                assertThat(rim)
                        .as("the rim of %s, frame %d", texture.name(), frame)
                        .isLessThan(0.03);
                assertThat(IntStream.range(0, last * last).anyMatch(texel -> alpha(image, texel, last) > 0.7))
                        .as("%s, frame %d, has a dense part", texture.name(), frame)
                        .isTrue();
            }
        }
    }

    @Test
    void flipbooksMoveAndEitherLoopOrDieAway() {
        for (BuiltinTexture texture : BuiltinTexture.ALL.stream()
                .filter(one -> one.name().endsWith("4x4"))
                .toList()) {
            double step = difference(texture, 0, 1);
            assertThat(step).as(texture.name()).isGreaterThan(0.002);
            if (List.of("pixel-puff-4x4", "pixel-star-4x4", "pixel-ring-4x4").contains(texture.name())) {
                assertThat(cover(texture, 15)).as(texture.name()).isLessThan(cover(texture, 4) / 3);
            } else {
                assertThat(difference(texture, 15, 0)).as(texture.name()).isLessThan(1.5 * step);
            }
        }
    }

    @Test
    void anUnknownNameIsRefusedWithAHint() {
        assertThatThrownBy(() -> Texture.builtin("smok")).hasMessageContainingAll("\"smok\"", "smoke");
    }

    private static double difference(BuiltinTexture texture, int frame, int other) {
        TextureFrame first = texture.frames().apply(frame),
                second = texture.frames().apply(other);
        return IntStream.range(0, 64 * 64)
                .mapToDouble(texel -> Math.abs(alpha(first, texel, 64) - alpha(second, texel, 64)))
                .average()
                .orElseThrow();
    }

    private static double alpha(TextureFrame image, int texel, int side) {
        int row = texel / side;
        return image.alpha().applyAsDouble((2 * (texel % side) + 1.0) / side - 1, (2 * row + 1.0) / side - 1);
    }

    @Test
    void aTexturePaintedByItselfIsItsPartOfTheWholeAtlasAtEveryLevel() {
        Texture leaf = Texture.builtin("leaf");
        Mipmaps own = leaf.mipmaps(1, 1, false);
        assertThat(own.width(0)).isEqualTo(256);
        for (int level = 0; level < own.levels(); level++) {
            int side = own.width(level), stride = ATLAS.width(level);
            int corner = Math.round(leaf.edge(1) * ATLAS.height(level)) * stride + Math.round(leaf.edge(0) * stride);
            int[] whole = ATLAS.pixels(level);
            assertThat(own.pixels(level))
                    .isEqualTo(IntStream.range(0, side * side)
                            .map(i -> whole[corner + i / side * stride + i % side])
                            .toArray());
        }
    }

    private static double cover(BuiltinTexture texture, int frame) {
        int side = texture.side() / texture.tiles();
        TextureFrame image = texture.frames().apply(frame);
        return IntStream.range(0, side * side)
                .mapToDouble(texel -> alpha(image, texel, side))
                .sum();
    }
}
