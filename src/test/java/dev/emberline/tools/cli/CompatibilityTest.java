package dev.emberline.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.file.EffectWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * A saved file that uses every key of format version 1, and what {@code sample} printed
 * for it. Neither is ever edited: a key that is added later gets a file of its own.
 */
class CompatibilityTest {
    private static final Path FILE = Path.of("src/test/resources/dev/emberline/tools/cli/every-key.json");

    /** Leaves room for floats to be rounded in another order, and none for another meaning. */
    private static final double TOLERANCE = 1e-4;

    private final ObjectMapper json = new ObjectMapper();

    @Test
    void everyKeyIsKnownAndSurvivesSaving() throws IOException {
        EffectReader.Result result = EffectReader.read(FILE);
        assertThat(result.warnings()).isEmpty();
        assertHolds(
                json.readTree(EffectWriter.bytes(result.effect())),
                ((ObjectNode) json.readTree(FILE.toFile())).put("version", 2),
                0,
                "");
    }

    @Test
    void itStillPlaysTheSame() throws IOException {
        List<JsonNode> now = Invocation.of("sample", FILE, "--time", "0.45,1.7", "--move", "0.5,0,0.25")
                .lines();
        List<String> then = Files.readAllLines(FILE.resolveSibling("every-key.sampled.jsonl"));
        assertThat(now).hasSameSizeAs(then);
        for (int i = 0; i < then.size(); i++) {
            JsonNode expected = json.readTree(then.get(i));
            // Bounds may become tighter.
            expected.get("emitters").forEach(emitter -> ((ObjectNode) emitter).remove("bounds"));
            assertHolds(now.get(i), expected, TOLERANCE, "/" + i);
        }
    }

    /** An object may have gained keys; all else is as it was. */
    private static void assertHolds(JsonNode actual, JsonNode expected, double tolerance, String place) {
        assertThat(actual.getNodeType()).as(place).isEqualTo(expected.getNodeType());
        if (expected.isObject()) {
            expected.properties()
                    .forEach(member -> assertHolds(
                            actual.path(member.getKey()), member.getValue(), tolerance, place + "/" + member.getKey()));
        } else if (expected.isArray()) {
            assertThat(actual.size()).as(place).isEqualTo(expected.size());
            IntStream.range(0, expected.size())
                    .forEach(i -> assertHolds(actual.get(i), expected.get(i), tolerance, place + "/" + i));
        } else if (expected.isNumber()) {
            assertThat(actual.asDouble())
                    .as(place)
                    .isCloseTo(expected.asDouble(), within(tolerance * (1 + Math.abs(expected.asDouble()))));
        } else {
            assertThat(actual.asText()).as(place).isEqualTo(expected.asText());
        }
    }
}
