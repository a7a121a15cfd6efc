package dev.emberline.tools.importer;

import static dev.emberline.tools.importer.DesignerFiles.pex;
import static dev.emberline.tools.importer.DesignerFiles.plist;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Particle;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Emission;
import dev.emberline.modules.EndValues;
import dev.emberline.modules.Main;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Shape;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.value.Scalar;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DesignerImportTest {
    /** Particle Designer's equations, in pixels and small steps, for a file without variance. */
    private record Reference(Map<String, String> settings) {
        double get(String key) {
            return Double.parseDouble(settings.getOrDefault(key, "0"));
        }

        double blended(String from, String to, double age) {
            return get(from) + (get(to) - get(from)) * age / get("particleLifespan");
        }

        Vec3 position(double age) {
            double flip = get("yCoordFlipped") == -1 ? -1 : 1, step = age / 20_000;
            if (get("emitterType") == 1) {
                double theta = Math.toRadians(get("angle") + get("rotatePerSecond") * age);
                return new Vec3(Math.cos(theta), flip * Math.sin(theta), 0)
                        .times(-blended("maxRadius", "minRadius", age));
            }
            double angle = Math.toRadians(get("angle"));
            Vec3 p = Vec3.ZERO, v = new Vec3(Math.cos(angle), Math.sin(angle), 0).times(get("speed"));
            for (int i = 0; i < 20_000; i++) {
                Vec3 out = p.length() > 0 ? p.normalized() : Vec3.ZERO;
                Vec3 acceleration = new Vec3(get("gravityx"), get("gravityy"), 0)
                        .plus(out.times(get("radialAcceleration")))
                        .plus(new Vec3(-out.y(), out.x(), 0).times(get("tangentialAcceleration")));
                v = v.plus(acceleration.times(step));
                p = p.plus(v.times(flip * step));
            }
            return p;
        }
    }

    private static final String LOOKS =
            " finishParticleSize=8 rotationStart=20 rotationEnd=200 startColorGreen=0.2 finishColorBlue=0.6 finishColorAlpha=0";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "speed=120 angle=30 gravityx=-20 gravityy=-90",
                "speed=-80 angle=200 radialAcceleration=-30 tangentialAcceleration=70 gravityy=25",
                "speed=100 angle=60 radialAcceleration=40 tangentialAcceleration=-50 gravityx=30 yCoordFlipped=-1",
                "emitterType=1 maxRadius=150 minRadius=20 angle=40 rotatePerSecond=-170 speed=500 gravityy=500",
                "emitterType=1 maxRadius=0 minRadius=90 angle=110 rotatePerSecond=300 yCoordFlipped=-1"
            })
    void particlesFollowTheEquations(String motion) throws IOException {
        Reference reference = new Reference(DesignerFiles.settings(motion + LOOKS));
        List<Particle> particles = Imports.at(Imports.of("a.plist", plist(motion + LOOKS)), 2.51);
        assertThat(particles).hasSize(100);
        for (Particle particle : particles) {
            // Half a pixel allows for steps of 1/60 s, over paths of some 200.
            Particle.assertNear(particle.position().times(100), reference.position(particle.age()), 0.5);
            assertThat(100 * particle.width())
                    .isCloseTo(
                            reference.blended("startParticleSize", "finishParticleSize", particle.age()), within(1e-3));
            assertThat(-particle.rotation())
                    .isCloseTo(reference.blended("rotationStart", "rotationEnd", particle.age()), within(1e-2));
            for (String channel : List.of("Red", "Green", "Blue", "Alpha")) {
                assertThat(particle.color().get("RGBA".indexOf(channel.charAt(0))))
                        .isCloseTo(
                                reference.blended("startColor" + channel, "finishColor" + channel, particle.age()),
                                within(1.0 / 255));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "speed=90 angle=250 gravityy=60 tangentialAcceleration=40",
                "emitterType=1 maxRadius=80 angle=30 rotatePerSecond=90"
            })
    void aPexHasYDownUnlessItOrTheUserSaysOtherwise(String motion) throws IOException {
        Reference reference = new Reference(DesignerFiles.settings(motion));
        Imported silent = Imports.of("a.pex", pex(motion));
        Particle down = Imports.at(silent, 1).get(0);
        Vec3 up = reference.position(down.age());
        Particle.assertNear(down.position().times(100), up.with(1, -up.y()), 0.5);
        assertThat(Imports.report(silent)).contains("Y points down");
        Imported told = new Importer(new ImportOptions(100, ImportOptions.YAxis.UP))
                .read(Path.of("a.pex"), pex(motion).getBytes(StandardCharsets.UTF_8), "effect");
        Particle.assertNear(Imports.at(told, 1).get(0).position().times(100), up, 0.5);
        assertThat(Imports.of("a.pex", pex(motion + " yCoordFlipped=1")).effect())
                .isEqualTo(told.effect());
    }

    @Test
    void theFlipFlagSendsParticlesToOppositeSides() throws IOException {
        for (int flag : List.of(1, -1)) {
            Particle first = Imports.at(Imports.of("a.plist", plist("angle=90 speed=100 yCoordFlipped=" + flag)), 1.02)
                    .get(0);
            Particle.assertNear(first.position(), new Vec3(0, flag, 0), 1e-5);
        }
    }

    @Test
    void anExplicitRateWinsOverThePoolAndTheLifespan() throws IOException {
        assertThat(Imports.at(Imports.of("a.plist", plist("emissionRate=20")), 3.01))
                .hasSize(40);
        assertThat(Imports.modules(Imports.of("a.plist", plist(""))).get(Emission.RATE_OVER_TIME))
                .isEqualTo(Scalar.of(50));
    }

    @Test
    void aLifespanOfZeroIsHalfThePoolAtOnceOrAPoolThatStaysFull() throws IOException {
        String none = "particleLifespan=0 particleLifespanVariance=1 maxParticles=400 duration=";
        assertThat(Imports.at(Imports.of("a.plist", plist(none + "0.01")), 0)).hasSize(200);
        assertThat(Imports.at(Imports.of("a.plist", plist(none + "-1")), 2.5)).hasSizeBetween(390, 400);
    }

    @Test
    void everyDrawIsIndependentAndEvenOverItsRange() throws IOException {
        Imported imported = Imports.of(
                "a.plist",
                plist(
                        "maxParticles=4000 sourcePositionVariancex=50 sourcePositionVariancey=-20 startParticleSizeVariance=10"
                                + " finishParticleSize=32 finishParticleSizeVariance=10 startColorGreen=0.5 startColorVarianceGreen=0.25 startColorVarianceRed=1"
                                + " finishColorGreen=0.5"));
        List<Particle> young =
                Imports.at(imported, 2).stream().filter(each -> each.age() < 1).toList();
        List<Particle> old = Imports.at(imported, 3).subList(0, young.size() - 1);
        assertThat(young)
                .allMatch(each -> Math.abs(each.position().x()) <= 0.5
                        && Math.abs(each.position().y()) <= 0.2);
        // Halfway through a life, two even draws of ± 0.1 have a variance of 0.01 / 6. One shared draw would have twice
        // that.
        double[] halfway = old.stream()
                .filter(each -> each.age() < 1.3)
                .mapToDouble(each -> each.width() - 0.32)
                .toArray();
        assertThat(DoubleStream.of(halfway).map(gap -> gap * gap).average().orElseThrow())
                .isCloseTo(0.01 / 6, within(0.002 / 6));
        assertThat(young.stream().filter(each -> each.color().get(0) > 0.999).count() / (double) young.size())
                .as("the share whose red is held at 1")
                .isCloseTo(0.5, within(0.05));
    }

    @Test
    void rotationCanFollowTheDirection() throws IOException {
        ModuleSet modules = Imports.modules(
                Imports.of("a.plist", plist("speed=50 angle=30 rotationIsDir=1 rotationStart=10 rotationEnd=40")));
        assertThat(modules.get(Shape.ALIGN_TO_DIRECTION)).isTrue();
        assertThat(modules.get(Main.START_ROTATION)).isEqualTo(Scalar.of(90));
        assertThat(modules.get(EndValues.ROTATION.value())).contains(Scalar.of(-30));
    }

    @Test
    void theThreeContainersAndNumbersAsStringsReadAlike() throws IOException {
        String words = DesignerFiles.EVERYTHING + " yCoordFlipped=1";
        Effect expected = Imports.of("a.plist", plist(words)).effect();
        assertThat(Imports.of("a.plist", DesignerFiles.binary(words)).effect()).isEqualTo(expected);
        assertThat(Imports.of("a.pex", pex(words)).effect()).isEqualTo(expected);
        for (String tag : List.of("string", "integer")) {
            assertThat(Imports.of("a.plist", plist(words).replace("real>", tag + ">"))
                            .effect())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aPexKeepsItsTextureItsProportionsAndItsFading() throws IOException {
        Imported imported = Imports.of(
                "a.pex",
                pex("blendFuncSource=1 startColorAlpha=0.4 finishColorAlpha=0.4 finishParticleSize=8"
                        + DesignerFiles.embedding(Imports.png(1, 2, 0x80FF4020))));
        assertThat(Imports.modules(imported).get(Renderer.BLEND)).isEqualTo(Renderer.Blend.ADDITIVE);
        assertThat(Imports.texture(imported, "effect-texture.png").argb).containsOnly(0x80FF4020);
        assertThat(Imports.at(imported, 1))
                .isNotEmpty()
                .allMatch(each -> Math.abs(each.height() - 2 * each.width()) < 1e-6
                        && Math.abs(each.color().get(3) - 0.4) < 1e-6);
    }

    @Test
    void aPlistPrefersTheFileOfItsNameAndAPexItsEmbeddedImage(@TempDir Path folder) throws IOException {
        String words = "textureFileName=dot.png" + DesignerFiles.embedding(Imports.png(1, 1, 0xFFFF0000));
        Files.write(folder.resolve("dot.png"), Imports.png(1, 1, 0xFF00FF00));
        assertThat(Imports.texture(Imports.of(Files.writeString(folder.resolve("a.plist"), plist(words))), "a-dot.png")
                        .argb)
                .containsExactly(0xFF00FF00);
        assertThat(Imports.texture(Imports.of(Files.writeString(folder.resolve("a.pex"), pex(words))), "a-dot.png")
                        .argb)
                .containsExactly(0xFFFF0000);
    }

    @Test
    void anEmbeddedTiffBecomesAPngWithItsStoredColours() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_4BYTE_ABGR);
        image.setRGB(0, 0, 2, 1, new int[] {0x80FF4020, 0xFF0000FF}, 0, 2);
        ByteArrayOutputStream tiff = new ByteArrayOutputStream();
        ImageIO.write(image, "tiff", tiff);
        Imported imported =
                Imports.of("a.pex", pex("textureFileName=Star.png" + DesignerFiles.embedding(tiff.toByteArray())));
        assertThat(Imports.modules(imported).get(Renderer.TEXTURE)).isEqualTo("effect-star.png");
        assertThat(Imports.texture(imported, "effect-star.png").argb).containsExactly(0x80FF4020, 0xFF0000FF);
    }

    @Test
    void aDamagedTextureIsReportedAndTheFileOfItsNameTakesOver(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.plist"), plist("textureFileName=dot.png textureImageData=H4sIAAAA glitter=3"));
        assertThat(Imports.report(Imports.of(file)))
                .contains("dropped: Texture: \"dot.png\": the embedded image is damaged", "dropped: \"glitter\"");
        Files.write(folder.resolve("dot.png"), Imports.png(1, 1, 0xFF00FF00));
        assertThat(Imports.texture(Imports.of(file), "a-dot.png").argb).containsExactly(0xFF00FF00);
    }

    @Test
    void whatIsNoEffectOrIsAmbiguousIsRefused() {
        assertThatThrownBy(() -> Imports.of("a.plist", plist("").replace("maxParticles", "frames")))
                .hasMessageContaining("sprite sheet");
        assertThatThrownBy(() -> Imports.of("a.pex", pex("speed=1,5")))
                .hasMessageContaining("a.pex: speed: must be a number, but is \"1,5\"; write it with a decimal point");
        assertThatThrownBy(() -> Imports.of("a.plist", plist("speed=1 Speed=2")))
                .hasMessageContaining("is given twice");
        assertThatThrownBy(() -> Imports.of("a.pex", pex("").replace("/>", ">")))
                .hasMessageContaining("line ")
                .hasMessageContaining("is not valid XML");
    }

    @Test
    void aSolar2dFileHasYDownAndIsToldFromOurOwnJson(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("fire.json"), "\uFEFF" + DesignerFiles.json("speed=100 angle=-90 yCoordFlipped=-1"));
        assertThat(Imports.at(Imports.of(file), 1))
                .isNotEmpty()
                .allMatch(particle -> Math.abs(particle.velocity().y() - 1) < 1e-4);
        assertThat(List.of(SourceTool.isForeign(file), SourceTool.isForeign(Path.of("effects/campfire.json"))))
                .containsExactly(true, false);
    }
}
