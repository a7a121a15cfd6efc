package dev.emberline.tools.importer;

import dev.emberline.Fuzzer;
import dev.emberline.core.model.Problem;
import dev.emberline.core.param.Lists;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.tools.importer.draft.Note;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Damaged files either import and play, or are refused in plain words. A timed run also damages the real samples. */
class ImportFuzzTest {
    private static void fuzz(String extension, String folder, List<byte[]> own) throws IOException {
        List<byte[]> valid = new ArrayList<>(own);
        if (Long.getLong("fuzz.seconds", 0) > 0 && System.getProperty("shared") != null) {
            try (Stream<Path> files = Files.list(Imports.sample(folder))) {
                for (Path file : files.filter(SourceTool::isForeign).sorted().toList()) {
                    if (Files.size(file) < 100_000) {
                        valid.add(Files.readAllBytes(file));
                    }
                }
            }
        }
        Fuzzer.run(
                extension,
                valid,
                250,
                bytes -> Fuzzer.play(Imports.of("fuzzed." + extension, bytes).effect()));
    }

    private static List<byte[]> bytes(String... texts) {
        return Stream.of(texts)
                .map(text -> text.getBytes(StandardCharsets.UTF_8))
                .toList();
    }

    private static String textured() throws IOException {
        return DesignerFiles.EVERYTHING + DesignerFiles.embedding(Imports.png(2, 2, 0x80FF8000));
    }

    @Test
    void libGdx() throws IOException {
        fuzz(
                "p",
                "libgdx",
                bytes(
                        GdxFiles.everything().text(),
                        new GdxFiles().count(20, 20).text() + "\n\n" + new GdxFiles().text()));
    }

    @Test
    void plist() throws IOException {
        List<byte[]> xml = bytes(DesignerFiles.plist(textured()), DesignerFiles.plist(textured() + " emitterType=1"));
        fuzz("plist", "plist", Lists.appended(xml, DesignerFiles.binary(textured())));
    }

    @Test
    void pex() throws IOException {
        fuzz(
                "pex",
                "pex",
                bytes(
                        DesignerFiles.pex(textured()),
                        DesignerFiles.pex(textured() + " emitterType=1 particleLifespan=0")));
    }

    @Test
    void prefab() throws IOException {
        fuzz(
                "prefab",
                "unity",
                bytes(
                        Prefabs.everything(),
                        Prefabs.everything().replace("type: 4", "type: 5"),
                        Prefabs.one(Prefabs.ONE)));
    }

    @Test
    void solar2d() throws IOException {
        fuzz("json", "plist", bytes(DesignerFiles.json(textured())));
    }

    /** Each of a variant, its source, a material and a mesh is damaged in turn. */
    @Test
    void aUnityProject(@TempDir Path folder) throws IOException {
        UnityFolder project = new UnityFolder(folder);
        String asset = "{fileID: %s, guid: %s}",
                floats =
                        "_AlphaTransitionMode: 2, _AlphaTransitionProgressCoord: 11, _ColorCorrectionMode: 2, _TintAreaMode: 2, _EmissionAreaType: 2, _LuminanceTransparencyEnabled: 1";
        Path variant = project.add(
                "Variant.prefab",
                'f',
                UnityFolder.instance(
                                1000,
                                'e',
                                0,
                                "m_RemovedGameObjects: [{fileID: 7}]",
                                "13 EmissionModule.m_Bursts.Array.size 2",
                                "13 EmissionModule.m_Bursts.Array.data[1].time 0.5",
                                "11 m_Name V")
                        + UnityFolder.standIn(4, 77, 12, 1000)
                        + Prefabs.node(8, "Added", "m_Father: {fileID: 77}")
                        + Prefabs.system(8));
        project.add("Art.png", 'b', Imports.png(2, 1, 0x80FF0000), "");
        for (Path file : List.of(
                variant,
                project.add(
                        "Base.prefab",
                        'e',
                        Prefabs.node(1, "A")
                                + Prefabs.system(
                                        1, Prefabs.ONE, "CustomDataModule: {enabled: 1, mode0: 1, vector0_1: 0.5}")
                                + Prefabs.renderer(
                                        1,
                                        "m_RenderMode: 4",
                                        "m_Mesh: " + asset.formatted(4300000, UnityFolder.guid('c')),
                                        "m_Materials: [" + asset.formatted(21, UnityFolder.guid('a')) + "]")),
                project.add(
                        "M.mat",
                        'a',
                        UnityMaterialTest.material(
                                UnityMaterialTest.NOVA,
                                Stream.of("_BaseMap", "_FlowMap", "_GradientMap", "_EmissionMap", "_AlphaTransitionMap")
                                        .map(slot -> slot + ": " + UnityMaterialTest.IMAGE)
                                        .collect(Collectors.joining(", ")),
                                floats,
                                "_EmissionColor: {r: 2}")),
                project.add("Wedge.asset", 'c', UnityMeshTest.TRIANGLE))) {
            byte[] valid = Files.readAllBytes(file);
            Fuzzer.run("unity-" + file.getFileName(), List.of(valid), 100, bytes -> {
                Files.write(file, bytes);
                Imported imported = Imports.of(variant);
                Fuzzer.play(imported.effect());
                // A material or a mesh is refused by a note, and the rest is imported.
                if (imported.report()
                        .notes()
                        .anyMatch(note ->
                                note.setting().matches("Material|Mesh") && note.outcome() == Note.Outcome.DROPPED)) {
                    throw new EffectFileException("Variant.prefab", List.of(new Problem("", "has lost a part")));
                }
            });
            Files.write(file, valid);
        }
    }
}
