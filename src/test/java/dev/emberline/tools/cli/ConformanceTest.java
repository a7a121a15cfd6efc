package dev.emberline.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The format's conformance cases, whose expected values come from an independent numerical reading of it. */
class ConformanceTest {
    private static final Path CASES = Path.of("src/test/resources/dev/emberline/tools/cli/conformance");

    static List<Path> cases() throws IOException {
        try (Stream<Path> files = Files.walk(CASES)) {
            return files.filter(file -> file.toString().matches(".*(?<!expected)\\.json"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theCommandsGiveTheExpectedReasonsAndParticles(Path effect) throws IOException {
        JsonNode expected = new ObjectMapper()
                .readTree(Files.readString(Path.of(effect.toString().replace(".json", ".expected.json"))));
        assertThat(new TreeSet<>(Invocation.of("check", effect, "--json")
                        .lines()
                        .get(0)
                        .get("emitters")
                        .findValuesAsText("path")))
                .containsExactlyElementsOf(expected.get("reasons")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList());
        String move = expected.has("move") ? expected.get("move").toString().replaceAll("[\\[\\]]", "") : "0,0,0";
        for (JsonNode sample : expected.path("samples")) {
            double time = sample.get("time").asDouble(),
                    tolerance = expected.get("tolerance").asDouble();
            compare(Invocation.of("sample", effect, "--time", time, "--move=" + move), sample, tolerance);
            if (time <= 60) {
                compare(
                        Invocation.of(
                                "sample", effect, "--time", time, "--move=" + move, "--method", "stepped", "--fps", 47),
                        sample,
                        Math.max(tolerance, 0.005));
            }
        }
    }

    private static void compare(Invocation run, JsonNode sample, double tolerance) throws IOException {
        List<JsonNode> actual = run.lines().get(0).findValues("particles"), expected = sample.findValues("particles");
        assertThat(actual)
                .map(JsonNode::size)
                .isEqualTo(expected.stream().map(JsonNode::size).toList());
        for (int emitter = 0; emitter < expected.size(); emitter++) {
            for (int i = 0; i < expected.get(emitter).size(); i++) {
                for (Map.Entry<String, JsonNode> value :
                        expected.get(emitter).get(i).properties()) {
                    double[] wanted = numbers(value.getValue());
                    double allowed = tolerance * (value.getKey().equals("rotation") ? 30 : 1)
                            + 1e-4
                                    * DoubleStream.of(wanted)
                                            .map(Math::abs)
                                            .max()
                                            .orElseThrow();
                    assertThat(numbers(actual.get(emitter).get(i).get(value.getKey())))
                            .as(value.getKey())
                            .containsExactly(wanted, within(allowed));
                }
            }
        }
    }

    private static double[] numbers(JsonNode node) {
        return (node.isArray() ? node.valueStream() : Stream.of(node))
                .mapToDouble(JsonNode::asDouble)
                .toArray();
    }
}
