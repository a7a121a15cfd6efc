package dev.emberline.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AtlasTest {
    private static final Bitmap ATLAS = Texture.builtin("soft").bitmap();

    @Test
    void texturesShareOnePowerOfTwoBitmapWithoutOverlap() {
        assertThat(List.of(ATLAS.width(0), ATLAS.height(0))).allMatch(side -> Integer.bitCount(side) == 1);
        List<Texture> all =
                Texture.builtinNames().stream().map(Texture::builtin).toList();
        for (Texture one : all) {
            assertThat(one.bitmap()).isSameAs(ATLAS);
            assertThat(Math.max(one.right, one.bottom)).isLessThanOrEqualTo(1);
            assertThat(all)
                    .filteredOn(other -> other.left < one.right
                            && one.left < other.right
                            && other.top < one.bottom
                            && one.top < other.bottom)
                    .containsExactly(one);
        }
    }

    @Test
    void everyFrameHasContentAndFadesOutBeforeItsEdge() {
        for (Artwork artwork : Artwork.ALL) {
            int tiles = artwork.tiles(), last = artwork.side() / tiles - 1;
            for (int frame = 0; frame < tiles * tiles; frame++) {
                Picture picture = artwork.frames().apply(frame);
                double rim = IntStream.rangeClosed(0, last)
                        .flatMap(i -> IntStream.of(i, i + last * (last + 1), i * (last + 1), i * (last + 1) + last))
                        .mapToDouble(texel -> alpha(picture, texel, last + 1))
                        .max()
                        .orElseThrow();
                assertThat(rim)
                        .as("the rim of %s, frame %d", artwork.name(), frame)
                        .isLessThan(0.03);
                assertThat(IntStream.range(0, last * last).anyMatch(texel -> alpha(picture, texel, last) > 0.7))
                        .as("%s, frame %d, has a dense part", artwork.name(), frame)
                        .isTrue();
            }
        }
    }

    @Test
    void flipbooksMoveAndEndWhereTheyBegan() {
        for (Artwork artwork :
                Artwork.ALL.stream().filter(one -> one.name().endsWith("4x4")).toList()) {
            double step = difference(artwork, 0, 1);
            assertThat(step).as(artwork.name()).isGreaterThan(0.002);
            assertThat(difference(artwork, 15, 0)).as(artwork.name()).isLessThan(1.5 * step);
        }
    }

    @Test
    void anUnknownNameIsRefusedWithAHint() {
        assertThatThrownBy(() -> Texture.builtin("smok")).hasMessageContainingAll("\"smok\"", "smoke");
    }

    private static double difference(Artwork artwork, int frame, int other) {
        Picture first = artwork.frames().apply(frame), second = artwork.frames().apply(other);
        return IntStream.range(0, 64 * 64)
                .mapToDouble(texel -> Math.abs(alpha(first, texel, 64) - alpha(second, texel, 64)))
                .average()
                .orElseThrow();
    }

    private static double alpha(Picture picture, int texel, int side) {
        int row = texel / side;
        return picture.alpha().applyAsDouble((2 * (texel % side) + 1.0) / side - 1, (2 * row + 1.0) / side - 1);
    }
}
