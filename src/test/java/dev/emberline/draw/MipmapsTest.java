package dev.emberline.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.backend.software.Scene;
import dev.emberline.core.art.BuiltinTexture;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MipmapsTest {
    private static List<Flipbooks> sheets() {
        return Flipbooks.ALL;
    }

    @ParameterizedTest
    @MethodSource("sheets")
    void aFrameShowsNoneOfItsNeighbours(Flipbooks sheet) {
        sheet.scenes(Texture.of(sheet.width(), sheet.height(), sheet.argb()), "")
                .forEach(MipmapsTest::assertGreen);
    }

    @ParameterizedTest
    @CsvSource({"0.1, billboard", "0.6, billboard", "3, billboard", "0.1, none", "0.6, none", "3, none"})
    void aRegionShowsNoneOfItsSurroundingsAsAQuadOrATrail(double size, String mode) {
        Texture region =
                Texture.of(300, 300, new Flipbooks(300, 300, 3, 3, 4).argb()).region(1 / 3f, 1 / 3f, 2 / 3f, 2 / 3f);
        assertGreen(new Scene(
                        path -> region,
                        "main: {startSpeed: 2, startSize: %s}, renderer: {texture: 'a.png', mode: '%s'}, trails: {texture: 'a.png'}"
                                .formatted(size, mode))
                .at(1));
    }

    @Test
    void aBuiltInTextureShowsNoneOfItsNeighboursAtAnyLevel() {
        Mipmaps atlas = Texture.builtin("soft").bitmap().mipmaps();
        for (BuiltinTexture sprite : BuiltinTexture.SPRITES) {
            String name = sprite.name();
            Texture cell = Texture.builtin(name);
            double side = sprite.side();
            for (int level = 0; (1 << level) < side; level++) {
                // Cells lie on multiples of their side, so a texel of the level must start in the cell and be no
                // larger.
                int first = Mipmaps.first(cell.edge(1), cell.edge(3), atlas.height(level));
                int last = first + Mipmaps.count(cell.edge(1), cell.edge(3), atlas.height(level)) - 1;
                assertThat(List.of((int) ((first << level) / side), (int) ((last << level) / side)))
                        .as("%s, level %d", name, level)
                        .containsOnly((int) (cell.edge(1) * atlas.height(0) / side));
            }
        }
    }

    /** Black and white texels alternate, so a sample that is not the mean of those under a pixel shows. */
    @ParameterizedTest
    @CsvSource({"300, 300, 3, 3", "256, 256, 3, 5", "600, 40, 2, 10", "40, 600, 10, 2"})
    void aSmallFrameIsTheMeanOfItsTexels(int width, int height, int columns, int rows) {
        int[] argb = IntStream.range(0, width * height)
                .map(i -> (width > height ? i % width : i / width) % 2 == 0 ? 0xFFFFFFFF : 0xFF000000)
                .toArray();
        int[] drawn = new Scene(
                        path -> Texture.of(width, height, argb),
                        "main: {startSize: 1}, renderer: {texture: 'a.png'}, textureSheet: {tilesX: %d, tilesY: %d}"
                                .formatted(columns, rows))
                .render();
        assertThat(IntStream.of(drawn).map(pixel -> pixel & 0xFF).filter(blue -> blue > 0))
                .hasSize(64)
                .allMatch(blue -> Math.abs(blue - 128) <= 8);
    }

    @Test
    void anOddSideKeepsItsLastTexel() {
        Bitmap bitmap =
                Texture.of(3, 1, new int[] {0xFF000000, 0xFF000000, 0xFFFFFFFF}).bitmap();
        assertThat(bitmap.pixels(1)).containsExactly(0xFF555555);
    }

    private static void assertGreen(Scene scene) {
        int[] argb = scene.render();
        assertThat(IntStream.of(argb).map(pixel -> pixel >> 16 & 0xFF).max()).hasValue(0);
        assertThat(IntStream.of(argb).map(pixel -> pixel >> 8 & 0xFF).max().orElseThrow())
                .isGreaterThan(50);
    }
}
