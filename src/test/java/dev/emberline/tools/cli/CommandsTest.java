package dev.emberline.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.emberline.Effects;
import dev.emberline.images.codec.Images;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @TempDir
    Path folder;

    private Path file(String name, String emitter) throws IOException {
        return Files.writeString(folder.resolve(name), Effects.json("name: 'x'", emitter));
    }

    @Test
    void checkListsReasonsAndFailsOnlyIfAskedTo() throws IOException {
        Path noisy = file("noisy.json", "name: 'smoke', noise: {}");
        assertThat(Invocation.of("check", noisy)).satisfies(run -> {
            assertThat(run.status()).isZero();
            assertThat(run.out()).contains("smoke: not procedural", "/emitters/0/noise: Noise: ");
        });
        assertThat(Invocation.of("check", noisy, "--require-procedural").status())
                .isOne();
        assertThat(Invocation.of("check", file("plain.json", "shape: {}"), "--require-procedural")
                        .status())
                .isZero();
    }

    @Test
    void oneBadFileFailsTheCheckButDoesNotStopIt() throws IOException {
        Invocation run = Invocation.of(
                "check",
                "--json",
                folder.resolve("none.json"),
                file("bad.json", "main: {duration: 0}"),
                file("good.json", "shape: {}"));
        assertThat(run.status()).isOne();
        assertThat(run.lines()).map(line -> line.get("valid").asBoolean()).containsExactly(false, false, true);
        assertThat(run.err().lines())
                .hasSize(2)
                .first()
                .asString()
                .endsWith("none.json: cannot be read: there is no such file or folder");
    }

    @Test
    void controlCharactersFromAFileNeverReachTheTerminal() throws IOException {
        Path named = file("a.json", "name: '\\u001b[2J', '\\u001b': 1"),
                broken = file("b.json", "subEmitters: {list: [{emitter: '\\u001b[2J'}]}");
        assertThat(List.of(Invocation.of("check", named), Invocation.of("sample", broken, "--time", 0)))
                .allSatisfy(
                        run -> assertThat(run.out() + run.err()).contains("[2J").doesNotContain("\u001b"));
    }

    @Test
    void sampleVisitsTimesInOrderAndHonoursItsFlags() throws IOException {
        Path file = file("a.json", "main: {startSpeed: {min: 1, max: 9}}");
        assertThat(Invocation.of("sample", file, "--time", "2,0.5", "--summary").lines())
                .map(line -> line.findValue("count").asInt() + " " + line.findValue("particles"))
                .containsExactly("20 null", "5 null");
        assertThat(Invocation.of("sample", file, "--time", 1, "--seed", 0).out())
                .isEqualTo(Invocation.of("sample", file, "--time", 1, "--method", "procedural")
                        .out())
                .isNotEqualTo(
                        Invocation.of("sample", file, "--time", 1, "--seed", 1).out());
    }

    @Test
    void theProceduralMethodFailsWithTheReasons() throws IOException {
        Invocation run = Invocation.of("sample", file("a.json", "noise: {}"), "--time", 1, "--method", "procedural");
        assertThat(List.of(run.status(), run.out())).containsExactly(1, "");
        assertThat(run.err()).contains("/emitters/0/noise");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chekc",
                "check",
                "sample a.json",
                "sample a.json --time -1",
                "sample a.json --time NaN",
                "sample a.json --time 1 --move 1,2",
                "sample a.json --time 1 --fps 0",
                "render a.json --time 1 --out a.avi",
                "render a.json --time 1 --out a.png --size 0x5",
                "render a.json --time 1 --out a.png --view 4d",
                "render a.json --time 1 --out a.png --background red",
                "render a.json --time 1 --out a.png --height 0"
            })
    void wrongUsageExitsWithTwoAndNoTrace(String line) {
        Invocation run = Invocation.of((Object[]) line.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err().lines()).hasSize(2);
    }

    @Test
    void helpAndVersionSucceed() {
        assertThat(Invocation.of("--help").out()).contains("check", "sample", "render");
        assertThat(Invocation.of("render", "--help").out()).contains("--background");
        assertThat(Invocation.of("--version").out()).startsWith("Emberline ");
    }

    @Test
    void renderPlacesTheViewAsAskedAndWritesStraightAlpha() throws IOException {
        Path
                file =
                        file(
                                "a.json",
                                "transform: {position: [3, 1, 0]}, main: {startSpeed: 0, startColor: '#ff800080'}, renderer: {texture: 'builtin:square'}, "
                                        + Effects.ONE),
                png = folder.resolve("a.png");
        assertThat(Invocation.of(
                                "render",
                                file,
                                "--time",
                                1,
                                "--out",
                                png,
                                "--size",
                                "80x40",
                                "--center",
                                "2,0",
                                "--height",
                                4,
                                "--background",
                                "transparent")
                        .status())
                .isZero();
        BufferedImage image = ImageIO.read(png.toFile());
        // At 10 px a metre, the square covers columns 45 to 54 and rows 5 to 14.
        assertThat(List.of(image.getRGB(45, 5), image.getRGB(54, 14), image.getRGB(44, 5), image.getRGB(54, 15)))
                .containsExactly(0x80FF8000, 0x80FF8000, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2d", "3d"})
    void renderFramesTheEffectAndUsesAnImageBesideIt(String view) throws IOException {
        Files.write(folder.resolve("green.png"), Images.png(new Images.Pixels(1, 1, new int[] {0xFF00FF00})));
        Path
                file =
                        file(
                                "a.json",
                                "transform: {position: [300, -70, 0]}, main: {startSpeed: 0}, renderer: {texture: 'green.png'}, "
                                        + Effects.ONE),
                png = folder.resolve("a.png");
        assertThat(Invocation.of("render", file, "--time", 1, "--out", png, "--view", view, "--background", "#0000ff")
                        .err())
                .isEmpty();
        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(List.of(image.getRGB(256, 256), image.getRGB(2, 2))).containsExactly(0xFF00FF00, 0xFF0000FF);
    }

    @Test
    void aMistypedCommandGetsAHintWhateverFollowsIt() {
        for (Invocation run : List.of(Invocation.of("chek"), Invocation.of("chek", "a.json", "--json"))) {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).startsWith("'chek' is neither a command nor a file; did you mean \"check\"?");
        }
    }

    @Test
    void theProceduralMethodGivesEachReasonOnce() {
        Invocation run = Invocation.of("sample", "effects/rain.json", "--time", 1, "--method", "procedural");
        assertThat(run.err().lines()).doesNotHaveDuplicates().anyMatch(line -> line.contains("Sub-emitter of"));
    }

    @Test
    void checkListsWarningsAndStrictFailsOnThem() throws IOException {
        Path file = file("a.json", "mine: 1, renderer: {texture: 'gone.png'}");
        Invocation run = Invocation.of("check", "--json", file);
        assertThat(run.status()).isZero();
        assertThat(run.lines().get(0).get("warnings"))
                .map(JsonNode::toString)
                .satisfiesExactly(
                        key -> assertThat(key).contains("/emitters/0/mine"),
                        texture -> assertThat(texture).contains("gone.png"));
        assertThat(Invocation.of("check", "--strict", file).status()).isOne();
        assertThat(Invocation.of("check", "--strict", file("b.json", "shape: {}"))
                        .status())
                .isZero();
    }

    @Test
    void checkSaysWhereACapDropsBirths() throws IOException {
        JsonNode warning = Invocation.of("check", "--json", file("a.json", "main: {maxParticles: 25}"))
                .lines()
                .get(0)
                .at("/warnings/0");
        assertThat(warning.get("path").asText()).isEqualTo("/emitters/0/main/maxParticles");
        assertThat(warning.get("message").asText())
                .startsWith("births are dropped by 2.6 s, since 25 particles are alive");
        assertThat(Invocation.of("check", "--strict", file("b.json", "emission: {rateOverTime: 300}"))
                        .status())
                .isZero();
    }
}
