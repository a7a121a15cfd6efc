package dev.emberline.tools.importer;

import dev.emberline.Fuzzer;
import dev.emberline.core.param.Lists;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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
}
