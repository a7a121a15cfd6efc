package dev.emberline.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Jvm;
import dev.emberline.tools.importer.GdxFiles;
import dev.emberline.tools.importer.Imports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeadlessTest {
    @Test
    void commandsThatUseAwtWorkWithADisplayThatCannotBeOpened(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("dot.png"), Imports.png(2, 2, -1));
        // Several images are drawn onto a sheet.
        String text = new GdxFiles()
                .raw("Image Paths", "dot.png\ndot.png\n")
                .options("animated")
                .text();
        Path out = folder.resolve("out");
        assertWrites(out.resolve("a-dot.png"), "import", Files.writeString(folder.resolve("a.p"), text), "--out", out);
        assertWrites(
                out.resolve("a.png"), "render", out.resolve("a.json"), "--time=0.5", "--out", out.resolve("a.png"));
    }

    private static void assertWrites(Path expected, Object... arguments) throws IOException {
        Object[] command =
                Stream.concat(Stream.of(Emberline.class), Stream.of(arguments)).toArray();
        try (Jvm jvm = Jvm.start(Map.of("DISPLAY", "unopenable"), command)) {
            assertThat(jvm.rest()).noneMatch(line -> line.contains("AWTError"));
        }
        assertThat(expected).isNotEmptyFile();
    }
}
