package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.draw.Camera;
import dev.emberline.draw.Texture;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NestingTest {
    private static final String SPARKS =
            "name: 'sparks', shape: {}, main: {looping: false, startLifetime: 1}, " + Effects.burst(3);

    @TempDir
    Path folder;

    private Path write(String name, String members, String... emitters) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), Effects.json(members, emitters));
    }

    private static String nests(String... files) {
        return IntStream.range(0, files.length)
                .mapToObj(i -> "{name: 'g" + i + "', effect: '" + files[i] + "'}")
                .collect(Collectors.joining(", ", "groups: [", "]"));
    }

    @Test
    void nestedEmittersComeAfterTheFilesOwnAndEachUseDrawsItsOwnNumbers() throws IOException {
        write("parts/hit.json", "name: 'hit'", SPARKS);
        write("parts/pair.json", nests("hit.json", "./hit.json"));
        EffectAsset asset = EffectAsset.load(write("all.json", nests("parts/pair.json"), SPARKS));
        assertThat(asset.emitters()).containsExactly("sparks", "g0/g0/sparks", "g0/g1/sparks");
        EffectInstance instance = new TestPlayer(asset, true).instance().seek(0.5);
        assertThat(Particle.all(instance, 1)).hasSize(3).isNotEqualTo(Particle.all(instance, 2));
    }

    @Test
    void aStreamTakesASourceAndTexturesAreAskedForFromTheOutermostFile() throws IOException {
        write(
                "parts/hit.json",
                "name: 'hit'",
                SPARKS + ", renderer: {texture: '../art/a.png'}, mask: {texture: 'b.png'}");
        byte[] outer = Files.readAllBytes(write("all.json", nests("parts/hit.json")));
        List<String> asked = new ArrayList<>();
        EffectAsset.load(
                        new ByteArrayInputStream(outer), "all.json", path -> Files.newInputStream(folder.resolve(path)))
                .withTextures(path -> {
                    asked.add(path);
                    return Texture.builtin("soft");
                });
        assertThat(asked).containsExactlyInAnyOrder("art/a.png", "parts/b.png");
        assertThatThrownBy(() -> EffectAsset.load(new ByteArrayInputStream(outer), "all.json"))
                .hasMessageEndingWith("give load an EffectSource");
    }

    @Test
    void aGroupGivesValuesToNestedInputsAndAGameSetsThemByTheirOwnName() throws IOException {
        write(
                "base.json",
                "inputs: [{name: 'power', max: 9, targets: [{emitter: 'sparks', parameter: 'emission/bursts/count'}]}]",
                SPARKS);
        EffectAsset variant = EffectAsset.load(
                write("variant.json", "groups: [{name: 'base', effect: 'base.json', inputs: {power: 2}}]"));
        assertThat(new EffectInstance(variant).seek(0.1).particleCount()).isEqualTo(6);
        EffectWorld world = new EffectWorld();
        world.fire(variant, new Launch().input("power", 4));
        world.update(0.1);
        assertThat(world.particleCount()).isEqualTo(12);
        assertThatThrownBy(() -> world.fire(variant, new Launch().input("heat", 1)))
                .hasMessageContaining("there is no input called \"heat\"");
        assertThat(world.instanceCount()).isEqualTo(1);
    }

    @Test
    void aListenerHearsEachMarkerOnceEvenAsleepAndAfterTheLastParticle() throws IOException {
        write("hit.json", "markers: [{time: 1, name: 'damage'}]", SPARKS);
        EffectAsset asset = EffectAsset.load(
                write(
                        "all.json",
                        "markers: [{time: 0, name: 'cast'}, {time: 5, name: 'echo'}], groups: [{name: 'g', effect: 'hit.json', delay: 1, speed: 2}]"));
        EffectWorld world = new EffectWorld();
        world.addCamera(new Camera().setOrthographic(1e6, 0, 1, 1));
        List<String> heard = new ArrayList<>();
        double[] time = {0};
        world.addListener(new EffectListener() {
            @Override
            public void marker(
                    String name, EffectAsset from, @Nullable EffectInstance instance, double x, double y, double z) {
                heard.add(name + " at " + time[0] + " s, x " + x);
            }
        });
        world.fire(asset, 7, 0, 0);
        for (int frame = 1; frame <= 40; frame++) {
            time[0] = frame / 4.0;
            world.update(0.25);
        }
        assertThat(heard).containsExactly("cast at 0.25 s, x 7.0", "damage at 1.5 s, x 7.0", "echo at 5.0 s, x 7.0");
        assertThat(world.instanceCount()).isZero();
    }

    @Test
    void aCycleAndAMissingFileAreRefusedWithTheChainOfFiles() throws IOException {
        write("b.json", nests("sub/../a.json"));
        assertThatThrownBy(() -> EffectAsset.load(write("a.json", nests("b.json"))))
                .hasMessageEndingWith("/groups/0/effect: a.json → b.json → a.json: the files form a cycle");
        write("b.json", nests("gone.json"));
        assertThatThrownBy(() -> EffectAsset.load(folder.resolve("a.json")))
                .hasMessageEndingWith("a.json → b.json → gone.json: there is no such file");
    }

    @Test
    void eightFilesDeepOpensAndNineIsRefused() throws IOException {
        write("0.json", "name: 'leaf'", SPARKS);
        for (int level = 1; level <= 9; level++) {
            write(level + ".json", nests((level - 1) + ".json"));
        }
        assertThat(EffectAsset.load(folder.resolve("8.json")).emitters()).hasSize(1);
        assertThatThrownBy(() -> EffectAsset.load(folder.resolve("9.json")))
                .hasMessageEndingWith("0.json: is nested deeper than the limit of 8 files");
        assertThatThrownBy(() -> EffectAsset.load(write("both.json", nests("7.json", "8.json"))))
                .hasMessageContaining("/groups/1/effect")
                .hasMessageEndingWith("the limit of 8 files");
    }

    @Test
    void filesThatMultiplyAreRefusedAtTheLimit() throws IOException {
        write("0.json", "name: 'leaf'", SPARKS, SPARKS.replace("sparks", "more"));
        for (int level = 1; level <= 7; level++) {
            write(
                    level + ".json",
                    nests(Collections.nCopies(200, (level - 1) + ".json").toArray(String[]::new)));
        }
        assertThatThrownBy(() -> EffectAsset.load(folder.resolve("7.json")))
                .hasMessageContaining("with it, the effect has 258 emitters; the limit is 256");
    }

    @ParameterizedTest
    @CsvSource({
        "secret.txt, is not an Emberline effect",
        "//host/share/a.json, is on the network; copy the file to the effect's folder",
        "https://example.invalid/a.json, is on the network; copy the file to the effect's folder",
        "., there is no such file"
    })
    void aNestedPathIsOnlyEverReadAsAnEffect(String path, String cause) throws IOException {
        Files.writeString(folder.resolve("secret.txt"), "hunter2");
        assertThatThrownBy(() -> EffectAsset.load(write("a.json", nests(path))))
                .hasMessageEndingWith(cause)
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.02, 4})
    void noMarkerIsHeardAfterAStopWhateverTheStep(double step) throws IOException {
        EffectWorld world = new EffectWorld();
        List<String> heard = new ArrayList<>();
        world.addListener(new EffectListener() {
            @Override
            public void marker(
                    String name, EffectAsset from, @Nullable EffectInstance instance, double x, double y, double z) {
                heard.add(name);
            }
        });
        Path file = write(
                "a.json",
                "markers: [{time: 0, name: 'cast'}, {time: 0.2, name: 'hit'}, {time: 3, name: 'echo'}]",
                SPARKS);
        EffectInstance instance = world.spawn(EffectAsset.load(file)).play();
        world.update(0.1);
        instance.stop();
        for (int frame = 0; frame < 4 / step; frame++) {
            world.update(step);
        }
        assertThat(heard).containsExactly("cast");
    }
}
