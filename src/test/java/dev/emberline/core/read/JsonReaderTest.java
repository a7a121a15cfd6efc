package dev.emberline.core.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.utils.StringBuilder;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonReaderTest {
    private static final ObjectMapper JACKSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    private static final String SAMPLE =
            "{\"a\": [1, -0.5e+2, 0, 12345678901, true, null,], /* b */ \"c\\u00e9\\n\": {\"d\": false,}, // e\r\n \"f\": \"\\\\g\"}";
    private static final String LETTERS = "{}[],:\"\\/*-+.eEu01 \n\t\0ant\u00a0";

    @Test
    void itAcceptsWhatJacksonDoesAndGivesTheSameTree() {
        Random random = new Random(1);
        int accepted = 0;
        for (int round = 0; round < 20_000; round++) {
            StringBuilder text = new StringBuilder(SAMPLE);
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        random.nextBoolean() ? "" : "" + LETTERS.charAt(random.nextInt(LETTERS.length())));
            }
            Optional<JsonNode> expected = byJackson(text.toString());
            assertThat(ours(text.toString())).as(text.toString()).isEqualTo(expected);
            accepted += expected.isPresent() ? 1 : 0;
        }
        assertThat(accepted).isBetween(2000, 18_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a": 1 "b": 2}   | line 1, column 9: is not valid JSON: there is '"' where a comma or '}' should be
            {a: 1}            | line 1, column 2: is not valid JSON: there is 'a' where a key in double quotes should be
            [~~1,~ NaN]       | line 4, column 2: is not valid JSON: there is 'N' where a value should be
            ["art\\smoke"]    | line 1, column 7: is not valid JSON: a backslash in text must be doubled; in a path, write / instead
            ["a~"]            | line 1, column 4: is not valid JSON: there is a line break where a closing quote should be
            """)
    void aFaultIsToldWithItsLineAndColumn(String text, String message) {
        assertThatThrownBy(() -> JsonReader.read(text.replace("~", "\r\n"), new ReadReport("a.json")))
                .hasMessage("a.json: " + message);
    }

    private static Optional<JsonNode> ours(String text) {
        try {
            return byJackson(JsonText.of(JsonReader.read(text, new ReadReport(""))));
        } catch (EffectFileException refused) {
            return Optional.empty();
        }
    }

    private static Optional<JsonNode> byJackson(String text) {
        try {
            return Optional.of(JACKSON.readTree(text));
        } catch (JsonProcessingException refused) {
            return Optional.empty();
        }
    }
}
