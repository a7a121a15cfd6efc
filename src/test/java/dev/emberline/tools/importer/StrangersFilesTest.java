package dev.emberline.tools.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.NSArray;
import com.dd.plist.NSDictionary;
import dev.emberline.core.model.Effect;
import dev.emberline.core.read.EffectFileException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as people save them read as clean ones do, and a file from a stranger is only data. */
class StrangersFilesTest {
    private static Map<String, String> clean() {
        return Map.of(
                "a.prefab", Prefabs.everything().replace("Rocket", "Fusée 火 🚀"),
                "a.p", GdxFiles.everything().text().replace("Flame", "Fusée 火 🚀"),
                "a.plist", DesignerFiles.plist(DesignerFiles.EVERYTHING + " configName=Fusée火🚀"),
                "a.pex", DesignerFiles.pex(DesignerFiles.EVERYTHING));
    }

    @Test
    void encodingsLineEndingsSpacesExtensionsAndLocalesChangeNothing() throws IOException {
        Locale usual = Locale.getDefault();
        for (Map.Entry<String, String> file : clean().entrySet()) {
            String text = file.getValue();
            Effect expected = Imports.of(file.getKey(), text).effect();
            List<byte[]> variants = new ArrayList<>();
            Stream.of(
                            "\uFEFF" + text,
                            text.replace("\n", "\r\n"),
                            text.replace("\n", "\r"),
                            text.replace("\n", " \n"),
                            "\n" + text + "\n\n",
                            text.strip())
                    .forEach(variant -> variants.add(variant.getBytes(StandardCharsets.UTF_8)));
            String wide = "\uFEFF" + text.replace("encoding=\"UTF-8\"", "encoding=\"UTF-16\"");
            for (Charset charset : List.of(StandardCharsets.UTF_16BE, StandardCharsets.UTF_16LE)) {
                if (file.getKey().equals("a.p")) {
                    assertThatThrownBy(() -> Imports.of("a.p", wide.getBytes(charset)))
                            .hasMessageEndingWith("a.p: is not UTF-8 text; save the file as UTF-8");
                } else {
                    variants.add(wide.getBytes(charset));
                }
            }
            try {
                Locale.setDefault(Locale.forLanguageTag("tr-TR"));
                for (byte[] variant : variants) {
                    for (String name : List.of(file.getKey().toUpperCase(Locale.ROOT), "a.txt")) {
                        assertThat(Imports.of(name, variant).effect())
                                .as("%s as %s, %d", file.getKey(), name, variants.indexOf(variant))
                                .isEqualTo(expected);
                    }
                }
            } finally {
                Locale.setDefault(usual);
            }
        }
    }

    @Test
    void xmlIsReadInTheEncodingThatItDeclares() throws IOException {
        String text = DesignerFiles.plist("configName=Fumée");
        assertThat(Imports.report(Imports.of(
                        "a.plist", text.replace("UTF-8", "ISO-8859-1").getBytes(StandardCharsets.ISO_8859_1))))
                .contains("Fumée");
        assertThatThrownBy(() -> Imports.of("a.plist", text.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageContainingAll("a.plist: line ", "UTF-8");
    }

    @Test
    void noDtdOrEntityIsLoaded(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "not a DTD <");
        String plist = DesignerFiles.plist("configName=&other;");
        assertThatThrownBy(() -> Imports.of(
                        "a.plist",
                        plist.replace(
                                "\"absent.dtd\"", "\"absent.dtd\" [<!ENTITY other SYSTEM \"" + other.toUri() + "\">]")))
                .hasMessageContaining("declares XML entities");
        // Reading that file as a DTD would fail.
        assertThat(Imports.of(
                                "a.plist",
                                DesignerFiles.plist("")
                                        .replace("absent.dtd", other.toUri().toString()))
                        .effect()
                        .emitters())
                .hasSize(1);
    }

    @Test
    void aNameNeitherLeavesItsFolderNorActsOnATerminal(@TempDir Path folder) throws IOException {
        Path inner = Files.createDirectories(folder.resolve("in")), out = folder.resolve("deep/out");
        Files.write(folder.resolve("private.png"), Imports.png(1, 1, -1));
        Files.writeString(inner.resolve("notes.png"), "not an image");
        String hostile = new GdxFiles()
                .raw("Image Paths", "../private.png\nnotes.png\n")
                .options("random")
                .text();
        Imported gdx =
                Imports.of(Files.writeString(inner.resolve("a.p"), hostile.replace("Flame", "../\u001b[2J\u202Ex")));
        assertThat(gdx.images()).isEmpty();
        assertThat(Imports.report(gdx)).doesNotContain("\u001b", "\u202E");
        String words =
                "configName=../../x textureFileName=..\\../../y.sh" + DesignerFiles.embedding(Imports.png(1, 1, -1));
        Imports.of(Files.writeString(inner.resolve("b.plist"), DesignerFiles.plist(words)))
                .write(out, false);
        try (Stream<Path> written = Files.walk(folder.resolve("deep"))) {
            assertThat(written.filter(Files::isRegularFile))
                    .containsExactlyInAnyOrder(out.resolve("b.json"), out.resolve("b-y.png"));
        }
    }

    @Test
    void anImagePastALimitIsDroppedWithoutBeingDecoded() throws IOException {
        assertThat(Imports.report(Imports.of("a.pex", DesignerFiles.pex(DesignerFiles.embedding(new byte[21 << 20])))))
                .contains("larger than the limit of 20 MB");
        byte[] png = Imports.png(1, 1, -1);
        ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000);
        assertThat(Imports.report(Imports.of("a.pex", DesignerFiles.pex(DesignerFiles.embedding(png)))))
                .contains("30000 × 30000 pixels; the limit is 8192");
    }

    private static void assertRefused(String name, String text, String cause) {
        assertThatThrownBy(() -> Imports.of(name, text))
                .isInstanceOf(EffectFileException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aFilePastALimitIsRefusedWithThatLimit() throws IOException {
        assertRefused("a.prefab", Prefabs.one("x: &a [1, 1]", "y: [*a, *a]"), "alias");
        assertRefused("a.prefab", Prefabs.one("x: " + "[".repeat(5000)), "deeper than the limit of 32");
        assertRefused("a.prefab", Prefabs.one("x: " + "y".repeat(3 << 20)), "limit of 2 MB");
        assertRefused(
                "a.prefab",
                Prefabs.HEADER
                        + IntStream.range(1, 258).mapToObj(Prefabs::system).collect(Collectors.joining()),
                "limit of 256 emitters");
        assertRefused("a.p", (new GdxFiles().text() + "\n\n").repeat(257), "limit of 256 emitters");
        assertRefused(
                "a.p",
                new GdxFiles().text().replace("scalingCount: 1", "scalingCount: 2000000000"),
                "must be 1 to 1000");
        assertRefused("a.pex", DesignerFiles.pex("") + "<a/>".repeat(2000), "limit of 2000 tags");
        assertRefused("a.plist", DesignerFiles.plist("").replace("<dict>", "<array>".repeat(500)), "is not valid XML");
        NSDictionary nested = new NSDictionary();
        nested.put("maxParticles", new NSArray(new NSArray(0)));
        byte[] binary = BinaryPropertyListWriter.writeToArray(nested);
        assertThatThrownBy(() -> Imports.of("a.plist", binary)).hasMessageContaining("one flat list");
    }
}
