package dev.emberline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;

/** Compares what a game ships with the library of Android API 26, after D8 has desugared the language. */
class AndroidTest {
    /** Maven fetches it; by itself, with {@code ./mvnw dependency:copy@android}. */
    private static final Path SIGNATURE = Path.of("target/gummy-bears-api-26.signature");

    /** D8 turns records into plain classes, and the game brings the libraries. */
    private static final Set<String> PROVIDED =
            Set.of("java.lang.Record", "dev.emberline.*", "com.fasterxml.jackson.core.*", "com.badlogic.gdx.*");

    static final class TooNew {
        static List<String> present(Stream<Optional<String>> all) {
            return all.flatMap(Optional::stream).toList();
        }
    }

    @Test
    void whatAGameShipsUsesNothingThatAndroidLacks() throws IOException {
        List<Path> classes = ArchitectureTest.classesOfAGame().stream()
                .map(type -> Path.of(type.getSource().orElseThrow().getUri()))
                .toList();
        assertThat(classes).anyMatch(file -> file.endsWith("EffectRenderer.class"));
        assertThat(lacking(classes)).isEmpty();
    }

    @Test
    void aNewerCallOrMethodReferenceIsFound() throws IOException, URISyntaxException {
        Path file = Path.of(
                AndroidTest.class.getResource("AndroidTest$TooNew.class").toURI());
        assertThat(lacking(List.of(file))).contains("Stream.toList()", "Optional.stream()");
    }

    private static String lacking(List<Path> classes) throws IOException {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        try (InputStream in = Files.newInputStream(SIGNATURE)) {
            SignatureChecker checker = new SignatureChecker(
                    in, PROVIDED, new PrintWriterLogger(new PrintStream(log, true, StandardCharsets.UTF_8)));
            checker.setSourcePath(List.of(Path.of("src/main/java").toFile()));
            for (Path file : classes) {
                checker.process(file.toFile());
            }
        }
        return log.toString(StandardCharsets.UTF_8);
    }
}
