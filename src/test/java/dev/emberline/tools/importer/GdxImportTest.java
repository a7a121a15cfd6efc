package dev.emberline.tools.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Renderer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GdxImportTest {
    private static GdxFiles moving() {
        return new GdxFiles().with("Velocity", "0 100..200").with("Angle", "0 30..120");
    }

    private static GdxFiles shaped(String lines) {
        return new GdxFiles()
                .raw("Spawn Shape", "shape: " + lines + "\n")
                .with("Spawn Width", "0 200")
                .with("Spawn Height", "0 80");
    }

    static Stream<Arguments> features() {
        return Stream.of(
                Arguments.of("a heading that converges", moving().with("Angle", "90 0..180 0:1 0.5:0")),
                Arguments.of("a relative turn", moving().with("Angle", "0..40 90..270 relative 0:0 1:1")),
                Arguments.of("two random speeds", moving().with("Velocity", "-50..50 100..300 0:1 1:0")),
                Arguments.of(
                        "wind and gravity", moving().with("Wind", "0 -80").with("Gravity", "0 -400..-200 0:0 1:1")),
                Arguments.of("wind without velocity", new GdxFiles().with("Wind", "0 300")),
                Arguments.of("a line with offsets", shaped("line").with("Y Offset", "20..90 500")),
                Arguments.of(
                        "a square that grows",
                        shaped("square").with("Spawn Width", "0 200 0:0 1:1").with("Spawn Height", "0 200 0:0 1:1")),
                Arguments.of("an ellipse", shaped("ellipse\nedges: false\nside: both")),
                Arguments.of(
                        "the top of a rim",
                        shaped("ellipse\nedges: true\nside: top")
                                .with("Spawn Height", "0 200")
                                .with("Velocity", "0 100")),
                Arguments.of("the bottom of a rim", shaped("ellipse\nedges: true\nside: bottom")),
                Arguments.of(
                        "two random sizes",
                        new GdxFiles().with("X Scale", "0..10 40..80 0:0 1:1").with("Transparency", "0 2 0:1 1:0")),
                Arguments.of("a negative size", new GdxFiles().with("X Scale", "-4 -20 0:1 1:0")),
                Arguments.of(
                        "a delay in every cycle",
                        moving().time("Delay", 300)
                                .time("Duration", 200)
                                .with("Life", "0 400")
                                .options("continuous")),
                Arguments.of("a minimum as a burst", moving().count(50, 500).options("continuous")),
                Arguments.of(
                        "a minimum that is kept up",
                        moving().count(80, 100).with("Emission", "0 0").with("Life", "0 200..500 independent")),
                Arguments.of(
                        "a full pool",
                        moving().count(40, 40)
                                .with("Life", "0 200..500 independent")
                                .options("continuous")),
                Arguments.of("a backlog", moving().with("Emission", "0 100 0:0 0.5:0 0.501:1")),
                Arguments.of(
                        "a rate below 1",
                        new GdxFiles().with("Emission", "0 0.9").with("Life", "0 5000")),
                Arguments.of("a life offset along a fan", moving().with("Life Offset", "0 500")),
                Arguments.of(
                        "a random life offset all round",
                        moving().with("Angle", "0 0..360").with("Life Offset", "0 200..700 independent")),
                Arguments.of(
                        "a life offset from a square, under gravity",
                        shaped("square")
                                .with("Velocity", "0 150")
                                .with("Gravity", "0 -100")
                                .with("Life Offset", "0 500")),
                Arguments.of(
                        "a life offset from a rim",
                        shaped("ellipse\nedges: true\nside: both")
                                .with("Spawn Height", "0 200")
                                .with("Velocity", "0 150")
                                .with("Life Offset", "0 500")),
                Arguments.of(
                        "a life offset",
                        new GdxFiles()
                                .with("Life Offset", "0 0..600 independent")
                                .with("Transparency", "0 1 0:1 1:0")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("features")
    void particlesAgreeWithTheRealLibGdx(String feature, GdxFiles file) throws IOException {
        Effect effect = Imports.of("a.p", file.text()).effect();
        for (double seconds : List.of(0.4, 0.9, 1.25)) {
            Statistics real = RealGdx.statistics(file.text(), seconds, 60, 20);
            assertThat(Statistics.of(effect, 0, seconds, 20).misses(real, real))
                    .as("%s at %s s", feature, seconds)
                    .isEmpty();
        }
    }

    @Test
    void aSpriteIsTurnedAsLibGdxTurnsIt() throws IOException {
        GdxFiles lone =
                new GdxFiles().with("Emission", "0 0").with("Velocity", "0 100").with("Angle", "0 40");
        for (String rotation : List.of("0 25", "10 70 0:0 1:1", "10 70 relative 0:0.5 1:1")) {
            for (String angle : List.of("0 40", "0 80 0:0 1:1")) {
                for (String option : List.of("aligned", "additive")) {
                    String text = lone.with("Rotation", rotation)
                            .with("Angle", angle)
                            .options(option)
                            .text();
                    DrawList list = new DrawList();
                    Effects.rig(Imports.of("a.p", text).effect())
                            .instance()
                            .seek(0.5)
                            .draw(list, new Camera().setOrthographic(0, 0, 99, 99));
                    assertThat(Math.toDegrees(Math.atan2(list.axes()[1], list.axes()[0])))
                            .as("%s; %s; %s", rotation, angle, option)
                            .isCloseTo(RealGdx.after(text, 0.5, 60, 1).get(0).getRotation(), within(0.3));
                }
            }
        }
    }

    @Test
    void pixelsBecomeUnitsAndTheReportGivesTheScale() throws IOException {
        Imported imported =
                Imports.of("a.p", new GdxFiles().with("Velocity", "0 200").text());
        Particle particle = Imports.at(imported, 0.5).get(0);
        assertThat(particle.width()).isCloseTo(0.32, within(1e-6));
        Particle.assertNear(particle.velocity(), new Vec3(2, 0, 0), 1e-6);
        assertThat(Imports.report(imported))
                .contains("scale: 100 pixels per unit")
                .doesNotContain("world units");
        assertThat(Imports.report(Imports.of(
                        "a.p", new GdxFiles().with("X Scale", "0 0.3").text())))
                .contains("may be in world units");
    }

    @Test
    void theOldestDialectReadsLikeTheNewestInEitherLineEnding(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("dot.png"), Imports.png(1, 1, 0x80FFFFFF));
        String newest =
                moving().raw("Image Paths", "C:\\Users\\me\\art\\dot.png\n").text();
        String oldest = newest.replaceAll("(?m)^(premultipliedAlpha|spriteMode|independent):.*\n", "")
                .replace("- Y Scale - \nactive: false\n", "")
                .replace("X Scale", "Scale")
                .replace("Image Paths", "Image Path");
        Effect expected = Imports.of(Files.writeString(folder.resolve("a.p"), newest + "\n\n" + newest))
                .effect();
        assertThat(expected.emitters()).extracting(Emitter::name).containsExactly("Flame", "Flame 2");
        assertThat(expected.emitters())
                .allMatch(emitter -> emitter.modules().get(Renderer.TEXTURE).equals("a-dot.png")
                        && emitter.modules().get(Renderer.BLEND) == Renderer.Blend.ALPHA);
        for (String ending : List.of("\n", "\r\n")) {
            Path file = Files.writeString(folder.resolve("a.p"), (oldest + "\n\n" + oldest).replace("\n", ending));
            assertThat(Imports.of(file).effect()).isEqualTo(expected);
        }
    }

    @Test
    void severalImagesBecomeASheetAndTheHeightFollowsTheImage(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("one.png"), Imports.png(2, 4, 0xFFFF0000));
        Files.write(folder.resolve("TWO.PNG"), Imports.png(2, 4, 0xFF0000FF));
        GdxFiles text = new GdxFiles()
                .raw("Image Paths", "/art/one\ntwo.png\nthree.png\n")
                .options("animated");
        Imported imported = Imports.of(Files.writeString(folder.resolve("a.p"), text.text()));
        assertThat(Imports.texture(imported, "a-one.png").argb)
                .startsWith(0xFFFF0000, 0xFFFF0000, 0xFF0000FF, 0xFF0000FF)
                .hasSize(16);
        assertThat(Imports.at(imported, 0.9))
                .allMatch(
                        each -> each.frame() == (int) (2 * each.age() + 1e-4) && Math.abs(each.height() - 0.64) < 1e-6);
        assertThat(Imports.report(imported)).contains("dropped: Texture: \"three.png\": it is not beside the file");
    }

    @Test
    void aPremultipliedImageKeepsItsBrightnessWhenItIsAdded(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("dot.png"), Imports.png(1, 1, 0x80804000));
        Path file = Files.writeString(
                folder.resolve("a.p"),
                new GdxFiles().options("premultipliedAlpha", "additive").text());
        assertThat(Imports.texture(Imports.of(file), "a-dot.png").argb).containsExactly(0x80FF7F00);
        Files.writeString(file, new GdxFiles().options("premultipliedAlpha").text());
        assertThat(Imports.modules(Imports.of(file)).get(Renderer.BLEND)).isEqualTo(Renderer.Blend.PREMULTIPLIED);
    }

    @Test
    void aNameThatIsNotUtf8IsNotedAndTheRestIsRead() throws IOException {
        Imported imported = Imports.of(
                "a.p", new GdxFiles().text().replace("Flame", "Fumée").getBytes(StandardCharsets.ISO_8859_1));
        assertThat(Imports.report(imported)).contains("Fum\uFFFDe", "save the file as UTF-8");
    }

    @Test
    void damageIsRefusedWithItsLine() {
        String text = new GdxFiles().text();
        assertThatThrownBy(() -> Imports.of("a.p", text.replace("max: 1000", "max: lots")))
                .hasMessageEndingWith("a.p: line 9, max: must be a number, but is \"lots\"");
        assertThatThrownBy(() -> Imports.of("a.p", text.substring(0, text.indexOf("- Options"))))
                .hasMessageContaining("has no Options; the file may be cut short");
        assertThatThrownBy(() -> Imports.of("a.pfx", "{unique:{}}")).hasMessageContaining("is a libGDX 3D effect");
    }
}
