package dev.emberline.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Jvm;
import dev.emberline.jvm.FileNames;
import dev.emberline.tools.editor.Samples;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocaleTest {
    /** The names are written here, since the tests' own locale may not be able to pass them on. */
    static final class Script {
        public static void main(String[] args) throws IOException {
            String good = args[0] + "/火.json", bad = args[0] + "/été.json";
            Files.writeString(FileNames.path(good), Samples.json("", "{'renderer':{'texture':'дым.png'}}"));
            Files.writeString(FileNames.path(bad), "");
            PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
            Emberline.run(out, out, "check", good, bad);
            Emberline.run(out, out, "render", "effects/torch.json", "--time", "0", "--out", args[0] + "/ü/ü.png");
            Emberline.run(out, out, "import", args[0] + "/ñ.pex", "--out", args[0]);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "C.UTF-8"})
    void messagesSpellNamesInAnyLocale(String locale, @TempDir Path folder) throws IOException {
        try (Jvm jvm = Jvm.start(Map.of("LC_ALL", locale), "-XX:TieredStopAtLevel=1", Script.class, folder)) {
            assertThat(String.join("\n", jvm.rest()))
                    .contains(
                            "火.json: valid", "été.json: is empty", "ü.png: cannot be written", "ñ.pex: cannot be read")
                    .containsPattern("no such file: .*дым.png")
                    .doesNotContain("\uFFFD");
        }
    }
}
