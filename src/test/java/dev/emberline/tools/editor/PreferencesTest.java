package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreferencesTest {
    @TempDir
    Path folder;

    private Preferences stored(String text) throws IOException {
        Files.writeString(folder.resolve("editor.properties"), text);
        return new Preferences(folder);
    }

    @Test
    void theStoredFormatOfTheFirstReleaseLoads() throws IOException {
        Preferences preferences = stored("""
                #Emberline
                panel.inspector=420.5
                recent=/art/flame.json\\n/art/rain.json
                show.grid=0.0
                window.width=1380.0
                """);
        assertThat(preferences.number("panel.inspector", 384, 100, 4000)).isEqualTo(420.5);
        assertThat(preferences.number("show.grid", 1, 0, 1)).isZero();
        assertThat(preferences.recentFiles()).containsExactly(Path.of("/art/flame.json"), Path.of("/art/rain.json"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "window.width=wide",
                "window.width=NaN",
                "window.width=-5",
                "window.width=900\nrecent=\\u12",
                "\0\0\0"
            })
    void whatIsDamagedFallsBackToItsDefault(String text) throws IOException {
        assertThat(stored(text).number("window.width", 1440, 600, 20_000)).isEqualTo(1440);
    }

    @Test
    void theTenLatestFilesAreRememberedOnceEach() throws IOException {
        Preferences first = new Preferences(folder.resolve("new"));
        IntStream.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 5).forEach(n -> first.addRecent(folder.resolve(n + ".json")));
        first.save();
        assertThat(new Preferences(folder.resolve("new")).recentFiles())
                .containsExactlyElementsOf(Stream.of(5, 10, 9, 8, 7, 6, 4, 3, 2, 1)
                        .map(n -> folder.resolve(n + ".json"))
                        .toList());
    }
}
