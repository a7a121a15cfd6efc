package dev.emberline.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.images.codec.Images;
import dev.emberline.tools.importer.Imports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PixelArtAndBudgetTest {
    private static final int[] TEXELS = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00, 0xFFFFFFFF, 0xFF808080};

    @TempDir
    Path folder;

    /** A sprite of 3 × 2 texels at 10 to a metre, which drifts across the grid. */
    private Path sprite(String stage) throws IOException {
        Files.write(folder.resolve("art.png"), Imports.png(3, 2, TEXELS));
        return Files.writeString(
                folder.resolve("a.json"),
                Effects.json(
                        "stage: {pixelsPerUnit: 10" + stage + "}",
                        "main: {looping: false, startLifetime: 1, startSpeed: 0.37, startSize: 0.3, startSizeY: 0.2}, transform: {position: [0.123, 0, 0]}, renderer: {texture: 'art.png'}, "
                                + Effects.ONE));
    }

    private static int[] shown(Path picture) throws IOException {
        return IntStream.of(Images.read(picture).argb)
                .filter(pixel -> pixel >>> 24 > 0)
                .toArray();
    }

    @Test
    void aTexelOfMatchingSizeIsOnePixelInRenderAndInEveryFrameOfAFittedExport() throws IOException {
        Path effect = sprite(""), picture = folder.resolve("x.png");
        for (String size : List.of("--view=2d", "--size=31x20")) {
            assertThat(Invocation.of(
                                    "render",
                                    effect,
                                    "--time",
                                    0.3,
                                    "--background",
                                    "transparent",
                                    size,
                                    "--out",
                                    picture)
                            .err())
                    .isEmpty();
            assertThat(shown(picture)).containsExactly(TEXELS);
        }
        assertThat(Invocation.of(
                                "export",
                                effect,
                                "--fps",
                                7,
                                "--frames",
                                7,
                                "--columns",
                                1,
                                "--out",
                                folder.resolve("sheet.png"))
                        .status())
                .isZero();
        assertThat(shown(folder.resolve("sheet.png")))
                .containsExactly(IntStream.range(0, 7)
                        .flatMap(frame -> IntStream.of(TEXELS))
                        .toArray());
        assertThat(Images.read(folder.resolve("sheet.png")).width).isBetween(5, 9);
    }

    @Test
    void aPaletteLimitsTheColoursAndAMissingOneIsNamed() throws IOException {
        Path effect = sprite(", palette: 'colors.png'");
        assertThat(Invocation.of("render", effect, "--time", 0, "--out", folder.resolve("x.png"))
                        .err())
                .contains("palette \"colors.png\"");
        Files.write(folder.resolve("colors.png"), Imports.png(2, 1, 0xFFE00000, 0xFF00E0E0));
        assertThat(Invocation.of("export", effect, "--frames", 1, "--out", folder.resolve("sheet.png"))
                        .status())
                .isZero();
        assertThat(shown(folder.resolve("sheet.png")))
                .hasSize(6)
                .startsWith(0xFFE00000, 0xFF00E0E0)
                .containsOnly(0xFFE00000, 0xFF00E0E0);
    }

    @Test
    void checkEnforcesABudgetWhenAsked() throws IOException {
        // Ten squares that each fill 1 / 1.12² of the picture that frames them.
        String emitter =
                "main: {looping: false, startSpeed: 0}, renderer: {texture: 'builtin:square'}, " + Effects.burst(10);
        Path within = Files.writeString(
                folder.resolve("within.json"),
                Effects.json("stage: {budget: {particles: 10, overdraw: 8.2, drawCalls: 1}}", emitter));
        Path over = Files.writeString(
                folder.resolve("over.json"),
                Effects.json("stage: {budget: {particles: 9, overdraw: 7.7, milliseconds: 0}}", emitter));
        assertThat(List.of(
                        Invocation.of("check", "--budget", within).status(),
                        Invocation.of("check", over).status()))
                .containsOnly(0);
        Invocation refused = Invocation.of("check", "--budget", over);
        assertThat(refused.status()).isOne();
        assertThat(refused.err())
                .contains(
                        "/stage/budget/particles: is 9, but the effect needs 10",
                        "/stage/budget/overdraw",
                        "/stage/budget/milliseconds");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.31, 4, 15.07})
    void aShortBurstIsCountedWheneverItComes(double time) throws IOException {
        Path file = Files.writeString(
                folder.resolve("late.json"),
                Effects.json(
                        "stage: {budget: {particles: 10}}",
                        "main: {looping: false, duration: 20, startLifetime: 0.05}, emission: {rateOverTime: 0, bursts: [{time: "
                                + time + ", count: 500}]}"));
        assertThat(Invocation.of("check", "--budget", file).err()).contains("is 10, but the effect needs 500");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stage: {budget: {particles: -1}}",
                "stage: {budget: {particle: 5}}",
                "stage: {budget: 5}",
                "stage: {buget: {particles: 5}}",
                "stage: {Budget: {particles: 5}}",
                "budget: {particles: 5}"
            })
    void aBudgetThatCannotBeReadFailsTheCheck(String keys) throws IOException {
        Path file = Files.writeString(folder.resolve("typo.json"), Effects.json(keys, Effects.ONE));
        Invocation check = Invocation.of("check", "--budget", "--json", file);
        assertThat(check.status()).isOne();
        assertThat(check.out()).contains("\"passed\":false");
    }

    @Test
    void eachImageFileCostsADrawCall() throws IOException {
        Path file = Files.writeString(
                folder.resolve("images.json"),
                Effects.json(
                        "stage: {budget: {drawCalls: 1}}",
                        "renderer: {texture: 'a.png'}, " + Effects.ONE,
                        "renderer: {texture: 'a.png'}, " + Effects.ONE,
                        "renderer: {texture: 'b.png'}, " + Effects.ONE));
        assertThat(Invocation.of("check", "--budget", file).err())
                .contains("/stage/budget/drawCalls: is 1, but the effect needs 2");
    }

    @Test
    void aPaletteWithoutAPixelGridIsWarnedOf() throws IOException {
        Path file = Files.writeString(
                folder.resolve("smooth.json"), Effects.json("stage: {palette: 'p.png'}", Effects.ONE));
        assertThat(Invocation.of("check", file).err()).contains("/stage/palette: has no effect without pixelsPerUnit");
    }

    @Test
    void pixelArtThatOutgrowsAPictureIsRefused() throws IOException {
        Path file = Files.writeString(
                folder.resolve("huge.json"), Effects.json("stage: {pixelsPerUnit: 10000}", Effects.ONE));
        Invocation refused = Invocation.of("render", file, "--time", 0, "--out", folder.resolve("x.png"));
        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains("the limit is 8192");
    }
}
