package dev.emberline.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.module.ModuleSet;
import dev.emberline.images.codec.Images;
import dev.emberline.modules.Main;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.importer.DesignerFiles;
import dev.emberline.tools.importer.GdxFiles;
import dev.emberline.tools.importer.Imports;
import dev.emberline.tools.importer.Prefabs;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportCommandTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void oneBadFileDoesNotStopTheRestAndNamesThatClashAreKeptApart() throws IOException {
        Path out = folder.resolve("new/out");
        Files.write(folder.resolve("dot.png"), Imports.png(1, 1, -1));
        Invocation run = Invocation.of(
                "import",
                write("bad.p", "nonsense"),
                write("fire.p", new GdxFiles().text()),
                folder.resolve("absent.pex"),
                write("other/fire.prefab", Prefabs.one()),
                "--out",
                out,
                "--pixels-per-unit",
                16);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().lines())
                .containsExactly(
                        out.resolve("fire.json").toString(),
                        out.resolve("fire-2.json").toString());
        assertThat(run.err())
                .contains(
                        "bad.p: is not a libGDX",
                        "absent.pex: cannot be read",
                        "scale: 16 pixels per unit",
                        "  Sparks:",
                        "2 of 4 files were not imported");
        assertThat(Invocation.of("check", out.resolve("fire.json")).err())
                .as("its texture is found")
                .isEmpty();
        assertThat(EffectReader.read(out.resolve("fire.json"))
                        .effect()
                        .emitters()
                        .get(0)
                        .modules()
                        .get(Main.START_SIZE))
                .isEqualTo(Scalar.of(2));
    }

    @Test
    void nothingIsReplacedWithoutForce() throws IOException {
        Path file = write(
                "fire.plist",
                DesignerFiles.plist("textureFileName=dot" + DesignerFiles.embedding(Imports.png(1, 1, -1))));
        for (String name : List.of("fire.json", "fire-dot.png")) {
            Path mine = write("for-" + name + "/" + name, "mine"), out = mine.resolveSibling("");
            Invocation refused = Invocation.of("import", file, "--out", out);
            assertThat(refused.status()).isEqualTo(1);
            assertThat(refused.err()).contains(name + ": already exists; give --force");
            assertThat(out.toFile().list()).containsExactly(name);
            assertThat(mine).hasContent("mine");
            assertThat(Invocation.of("import", file, "--out", out, "--force").status())
                    .isZero();
            assertThat(Files.size(mine)).isGreaterThan(4);
        }
    }

    @Test
    void wrongUsageIsToldApartFromABadFolder() throws IOException {
        Path file = write("a.pex", DesignerFiles.pex(""));
        assertThat(Invocation.of("import", file).status()).isEqualTo(2);
        assertThat(Invocation.of("import", file, "--out", folder, "--pixels-per-unit", 0)
                        .status())
                .isEqualTo(2);
        assertThat(Invocation.of("import", file, "--out", file).err())
                .contains("cannot be made a folder: it is a file");
        assertThat(Invocation.of("import", file, "--out", folder, "--y-axis", "up")
                        .err())
                .doesNotContain("Y points down");
    }

    @Test
    void checkPassesUnityFilesWithNoSystemButNotWhatItCouldNotRead() throws IOException {
        Path door = write("door.prefab", "%YAML 1.1\n--- !u!1 &1\nGameObject:\n  m_Name: Door\n");
        Path scene = write("blank.unity", "%YAML 1.1\n--- !u!104 &2\nRenderSettings:\n  m_Fog: 0\n");
        Path variant = write(
                "variant.prefab",
                "%YAML 1.1\n--- !u!1001 &1\nPrefabInstance:\n  m_SourcePrefab: {fileID: 1, guid: " + "a".repeat(32)
                        + "}\n");
        assertThat(Invocation.of("check", door, scene, "--require-procedural").status())
                .isZero();
        for (Path unread : List.of(variant, write("new.prefab", Prefabs.one("FutureModule: {enabled: 1}")))) {
            Invocation gate = Invocation.of("check", unread, "--json", "--require-procedural");
            assertThat(gate.status()).isOne();
            assertThat(gate.lines().get(0).get("complete").asBoolean(true)).isFalse();
        }
        Invocation run = Invocation.of("check", door, scene, variant);
        assertThat(run.status()).isZero();
        assertThat(run.out().lines()).hasSize(3).allMatch(line -> line.endsWith("no particle system of its own"));
        assertThat(run.err().lines()).singleElement().asString().contains("variant.prefab: warning: Nested prefab");
        assertThat(Invocation.of("check", write("other.prefab", "[]")).status()).isEqualTo(1);
        assertThat(Invocation.of("import", scene, "--out", folder).err()).contains("has no particle system");
    }

    @Test
    void checkTellsABuildWhichSystemsOfAPrefabAreNotProcedural() throws IOException {
        Path plain = write("plain.prefab", Prefabs.one()),
                noisy = write("noisy.prefab", Prefabs.one("NoiseModule: {enabled: 1}"));
        assertThat(Invocation.of("check", plain, "--require-procedural").status())
                .isZero();
        Invocation run = Invocation.of("check", noisy, write("empty.prefab", ""), "--json", "--require-procedural");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines().get(0).at("/emitters/0/name").asText()).isEqualTo("Sparks");
        assertThat(run.lines().get(0).at("/emitters/0/reasons/0/path").asText()).isEqualTo("/emitters/0/noise");
        assertThat(run.lines().get(1).get("valid").asBoolean()).isFalse();
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "2083052967, VisualEffect, VFX Graph",
        "15, EllipsoidParticleEmitter, Legacy",
        "87, MeshParticleEmitter, Legacy"
    })
    void anEffectThatIsNoParticleSystemIsNotPassedAsProcedural(int type, String component, String named)
            throws IOException {
        String object = "--- !u!" + type + " &99\n" + component + ":\n  m_GameObject: {fileID: 11}\n";
        for (String rest : List.of("%YAML 1.1\n--- !u!1 &11\nGameObject:\n  m_Name: Fire\n", Prefabs.one())) {
            Invocation run = Invocation.of("check", write("fire.prefab", rest + object), "--require-procedural");
            assertThat(run.status()).isOne();
            assertThat(run.err()).contains(named, "was not checked in full");
        }
    }

    @Test
    void texturesOfOneNameInABatchDoNotReplaceEachOther() throws IOException {
        // The first two would both name their texture a-b-c.png.
        List<String> files = List.of("a", "a-b", "other/a"), textures = List.of("b-c", "c", "b-c");
        Path out = folder.resolve("out");
        List<Object> args = new ArrayList<>(List.of("import", "--force", "--out", out));
        for (int i = 0; i < files.size(); i++) {
            Path file = write(
                    files.get(i) + ".p",
                    new GdxFiles()
                            .raw("Image Paths", textures.get(i) + ".png\n")
                            .text());
            Files.write(file.resolveSibling(textures.get(i) + ".png"), Imports.png(1, 1, 0xFF000000 + i));
            args.add(file);
        }
        List<Integer> colors = new ArrayList<>();
        for (String written : Invocation.of(args.toArray()).out().lines().toList()) {
            ModuleSet modules = EffectReader.read(Path.of(written))
                    .effect()
                    .emitters()
                    .get(0)
                    .modules();
            colors.add(Images.read(out.resolve(modules.get(Renderer.TEXTURE))).argb[0]);
        }
        assertThat(colors).containsExactly(0xFF000000, 0xFF000001, 0xFF000002);
    }
}
