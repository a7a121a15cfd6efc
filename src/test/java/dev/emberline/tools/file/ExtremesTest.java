package dev.emberline.tools.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.emberline.Effects;
import dev.emberline.Fuzzer;
import dev.emberline.Particle;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.core.seek.Simulation;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values that are legal but absurd must stay finite, and must not turn into unbounded work. */
class ExtremesTest {
    private static final double YEAR = 365 * 86_400.0;
    private static final List<Double> EXTREMES = List.of(0.0, Double.MIN_VALUE, 1e-30, 1e-9, 1e9, -1e9);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            main: {maxParticles: 1000}, emission: {rateOverTime: 1e9} | 1000
            main: {maxParticles: 1000}, emission: {rateOverTime: 1e9}, noise: {} | 1000
            main: {duration: 1e-12, startLifetime: 0.55} | 6
            main: {startLifetime: 1e-12}, emission: {rateOverTime: 7} | 0
            emission: {rateOverTime: 0, bursts: [{count: 3, cycles: 0, interval: 0}]} | 3
            emission: {rateOverTime: 0, bursts: [{count: 3, cycles: 1e6, interval: 0}]} | 100000
            emission: {rateOverTime: 0, bursts: [{count: 1e9, cycles: 0, interval: 1e-12}]} | 100000
            main: {duration: 1e-12}, emission: {bursts: [{count: 5}]} | 100000
            main: {duration: 1e9, prewarm: true, startLifetime: 0.55} | 6
            """)
    void anAbsurdEmitterPlays(String emitter, int countAtOneSecond) {
        Fuzzer.play(Effects.of(emitter));
        assertThat(Effects.instance(emitter).seek(1.02).particleCount()).isEqualTo(countAtOneSecond);
    }

    @Test
    void aStoppedParentPrewarmsInBoundedTime() {
        Effect effect = Effects.of(
                "name: 'a', main: {prewarm: true, simulationSpeed: 0, startLifetime: 1.05}, subEmitters: {list: [{event: 'death', emitter: 'b'}]}",
                "name: 'b', " + Effects.ONE);
        assertThat(Effects.rig(effect).seek(Nanos.SECOND, (time, target) -> time > -301 * Nanos.SECOND))
                .isEqualTo(Simulation.Outcome.REACHED);
    }

    @Test
    void aYearOnIsExactInClosedFormAndRefusedWhereItWouldTakeAReplay() {
        EffectInstance stream =
                Effects.instance("main: {startLifetime: 1, startSpeed: 2}").seek(YEAR + 0.05);
        assertThat(Particle.all(stream)).hasSize(10);
        assertThat(Particle.all(stream).get(0).position().y()).isCloseTo(1.9, within(1e-5));
        TestPlayer full =
                Effects.rig(Effects.of("main: {maxParticles: 1000}, emission: {rateOverTime: 1e9}, noise: {}"));
        assertThat(full.seek(Nanos.of(YEAR), SeekMonitor.PATIENT)).isEqualTo(Simulation.Outcome.TOO_FAR);
    }

    /** Each number in the effect that uses every key, in turn. {@code -Dextremes=99999} tries them all. */
    @Test
    void anyOneNumberMayBeExtreme() throws IOException {
        ObjectMapper json = new ObjectMapper();
        JsonNode tree = json.readTree(new File("src/test/resources/dev/emberline/tools/cli/every-key.json"));
        List<Map.Entry<JsonPointer, Double>> cases = new ArrayList<>();
        try (JsonParser parser = tree.traverse()) {
            while (parser.nextToken() != null) {
                JsonPointer place = parser.getParsingContext().pathAsPointer();
                if (parser.currentToken().isNumeric()) {
                    EXTREMES.forEach(value -> cases.add(Map.entry(place, value)));
                }
            }
        }
        Collections.shuffle(cases, new Random(1));
        List<String> faults = new ArrayList<>();
        int played = 0;
        for (Map.Entry<JsonPointer, Double> change :
                cases.subList(0, Math.min(cases.size(), Integer.getInteger("extremes", 150)))) {
            try {
                Fuzzer.play(
                        EffectReader.read(json.writeValueAsBytes(with(tree, change.getKey(), change.getValue())), "")
                                .effect());
                played++;
            } catch (EffectFileException outOfRange) {
                assertThat(outOfRange.problems()).isNotEmpty();
            } catch (RuntimeException | AssertionError fault) {
                faults.add(change + ": " + fault);
            }
        }
        assertThat(faults).isEmpty();
        assertThat(played).isGreaterThan(50);
    }

    private static JsonNode with(JsonNode tree, JsonPointer place, double value) {
        JsonNode copy = tree.deepCopy();
        if (copy.at(place.head()) instanceof ArrayNode list) {
            list.set(place.last().getMatchingIndex(), value);
        } else {
            ((ObjectNode) copy.at(place.head())).put(place.last().getMatchingProperty(), value);
        }
        return copy;
    }
}
