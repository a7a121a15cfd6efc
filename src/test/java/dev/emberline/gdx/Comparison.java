package dev.emberline.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.backend.software.Rasterizer;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.images.codec.Images;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Locale;
import java.util.stream.IntStream;

/** One draw list as the rasteriser and OpenGL draw it. Two pixels differ by their most different channel, in 255ths. */
final class Comparison {
    /** A pixel that differs by more than this is an outlier. */
    private static final int NEAR = 8;

    /** A screen rounds to 8 bits after every layer, and the rasteriser only once. */
    private static final double MEAN = 1.5, SAMPLED_MEAN = 2.5;

    /** A hard edge that passes within a rounding error of a pixel's centre may fall on either side of it. */
    private static final double OUTLIERS = 0.002;

    /** The rasteriser keeps one depth for a pixel, and so differs where the edges of several solids cross it. */
    private static final double SAMPLED_OUTLIERS = 0.01;

    final int drawCalls;

    private final int side;
    private final int[] expected;
    private final int[] actual;

    /** The differences of the pixels that either has drawn on, in rising order. */
    private final int[] differences;

    Comparison(Gl gl, EffectRenderer renderer, DrawList list, Camera camera, int side, Rgba background) {
        this(gl, () -> renderer.draw(list, camera), list, camera, side, background);
    }

    /** Compares whatever some code draws with the rasteriser's picture of a list. */
    Comparison(Gl gl, Runnable drawing, DrawList list, Camera camera, int side, Rgba background) {
        this.side = side;
        expected = new int[side * side];
        new Rasterizer(false).render(list, camera, side, side, background, Rasterizer.Alpha.PREMULTIPLIED, expected);
        gl.clear(side, background);
        drawing.run();
        drawCalls = gl.profiler.getDrawCalls();
        actual = gl.pixels(side);
        int behind = background.packed() >>> 8;
        differences = IntStream.range(0, actual.length)
                .filter(i -> difference(expected[i], behind) + difference(actual[i], behind) > 0)
                .map(i -> difference(expected[i], actual[i]))
                .sorted()
                .toArray();
    }

    boolean isWithinTolerance() {
        return mean() <= MEAN && outliers() <= OUTLIERS * drawnPixels();
    }

    /**
     * The tolerance for four samples a pixel. They cover an edge in quarters, and also smooth the edges of plain quads, so a pixel
     * is an outlier only if it lies outside the range of the rasteriser's pixels round it.
     */
    boolean isWithinToleranceOfSamples() {
        return mean() <= SAMPLED_MEAN
                && IntStream.range(0, actual.length)
                                .filter(this::isUnlikeItsNeighbours)
                                .count()
                        <= SAMPLED_OUTLIERS * drawnPixels();
    }

    private boolean isUnlikeItsNeighbours(int pixel) {
        return difference(expected[pixel], actual[pixel]) > NEAR
                && IntStream.of(0, 8, 16).anyMatch(shift -> {
                    IntSummaryStatistics near = IntStream.range(0, 9)
                            .map(i -> pixel + (i / 3 - 1) * side + i % 3 - 1)
                            .filter(at -> at >= 0 && at < expected.length)
                            .map(at -> expected[at] >> shift & 0xFF)
                            .summaryStatistics();
                    int found = actual[pixel] >> shift & 0xFF;
                    return found < near.getMin() - NEAR || found > near.getMax() + NEAR;
                });
    }

    /** Checks that there is something to see, that it matches, and that it took this many draw calls. */
    void assertMatches(String name, int expectedCalls) throws IOException {
        save(name);
        assertThat(drawnPixels()).as("%s: %s", name, this).isGreaterThan(100);
        assertThat(isWithinTolerance()).as("%s: %s", name, this).isTrue();
        assertThat(drawCalls).as("%s: draw calls", name).isEqualTo(expectedCalls);
    }

    int drawnPixels() {
        return differences.length;
    }

    double mean() {
        return Arrays.stream(differences).average().orElse(0);
    }

    int worst() {
        return Arrays.stream(differences).max().orElse(0);
    }

    int outliers() {
        return (int) Arrays.stream(differences).filter(found -> found > NEAR).count();
    }

    /** Saves the rasteriser's picture, OpenGL's, and eight times their difference, side by side in target/gl. */
    void save(String name) throws IOException {
        int[] sheet = new int[3 * side * side];
        for (int i = 0; i < actual.length; i++) {
            int at = i / side * 3 * side + i % side;
            sheet[at] = 0xFF000000 | expected[i];
            sheet[at + side] = 0xFF000000 | actual[i];
            sheet[at + 2 * side] = 0xFF000000 | 0x010101 * Math.min(255, 8 * difference(expected[i], actual[i]));
        }
        Path folder = Files.createDirectories(Path.of("target", "gl"));
        Files.write(folder.resolve(name + ".png"), Images.png(new Images.Pixels(3 * side, side, sheet)));
    }

    static int difference(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)))
                .max()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%d draw calls, %d pixels drawn, mean %.2f, worst %d, %d outliers",
                drawCalls,
                drawnPixels(),
                mean(),
                worst(),
                outliers());
    }
}
