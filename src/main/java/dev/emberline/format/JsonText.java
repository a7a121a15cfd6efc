package dev.emberline.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.emberline.core.model.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;

/** Parses JSON as people write it, with comments and trailing commas, into a tree of bounded size. */
final class JsonText {
    static final int DEEPEST = 1000;

    /** A tree takes many times the memory of its text, so the file's size alone is not limit enough. */
    static final int MOST_VALUES = 500_000;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST + 1).build())
            .build();

    private final JsonParser parser;
    private final Findings findings;
    private int values;

    private JsonText(JsonParser parser, Findings findings) {
        this.parser = parser;
        this.findings = findings;
    }

    /** A repeated key is noted and parsing goes on. Broken syntax ends it with a {@link Refusal}. */
    static JsonNode parse(String text, Findings findings) {
        try (JsonParser parser = JSON.createParser(text)) {
            return new JsonText(parser, findings).root();
        } catch (JsonProcessingException broken) {
            JsonLocation at = broken.getLocation();
            throw new Refusal(at == null ? "" : place(at, 0), "is not valid JSON: " + plainly(broken));
        } catch (IOException impossibleForText) {
            throw new UncheckedIOException(impossibleForText);
        }
    }

    /** Parses text that is known to be valid. */
    static JsonNode parse(String text) {
        return parse(text, new Findings());
    }

    /** A value as JSON text. Jackson's way sets up a whole serializer, which a number or a flag can do without. */
    static String of(JsonNode value) {
        return value.isNumber() || value.isBoolean() ? value.asText() : value.toString();
    }

    private JsonNode root() throws IOException {
        if (parser.nextToken() == null) {
            throw new Refusal("", "is empty");
        }
        JsonNode root = value(1);
        if (parser.nextToken() != null) {
            throw refusal("is not valid JSON: there is more after the end of the effect");
        }
        return root;
    }

    private JsonNode value(int depth) throws IOException {
        if (++values > MOST_VALUES) {
            throw refusal("has more values than the limit of " + MOST_VALUES);
        }
        if (depth > DEEPEST && parser.currentToken().isStructStart()) {
            throw refusal("is nested deeper than the limit of " + DEEPEST);
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(depth);
            case START_ARRAY -> array(depth);
            case VALUE_STRING -> NODES.textNode(parser.getText());
            case VALUE_NUMBER_INT -> NODES.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> decimal();
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    /** One too large for a double stays as it was written, for the sake of an unknown key that holds it. */
    private JsonNode decimal() throws IOException {
        double value = Double.parseDouble(parser.getText());
        return Double.isFinite(value) ? NODES.numberNode(value) : NODES.numberNode(exactly());
    }

    private BigDecimal exactly() throws IOException {
        try {
            return new BigDecimal(parser.getText());
        } catch (NumberFormatException exponentOverflows) {
            throw refusal("is too large");
        }
    }

    private JsonNode array(int depth) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(depth + 1));
        }
        return array;
    }

    private JsonNode object(int depth) throws IOException {
        ObjectNode object = NODES.objectNode();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (object.has(key)) {
                findings.error(new Problem(
                        place(parser.currentTokenLocation(), key.length() + 2),
                        "is not valid JSON: Duplicate field '" + key + "'"));
            }
            parser.nextToken();
            object.set(key, value(depth + 1));
        }
        return object;
    }

    private Refusal refusal(String cause) {
        return new Refusal(place(parser.currentTokenLocation(), 0), cause);
    }

    private static String place(JsonLocation at, int further) {
        return "line " + at.getLineNr() + ", column " + (at.getColumnNr() + further);
    }

    /** Jackson's message, less its advice to programmers. */
    private static String plainly(JsonProcessingException broken) {
        String message = broken.getOriginalMessage().lines().findFirst().orElse("");
        if (message.startsWith("Unexpected end-of-input")) {
            return "the file ends too early";
        }
        if (message.startsWith("Unexpected character ('<'")) {
            return "there is a '<' outside quotes; if a merge left its <<<<<<< marks, resolve them first";
        }
        return message.replaceAll("\\s*(\\(for \\w+ starting at|\\(start marker|: enable `).*|, from `.*`", "")
                .replaceAll("\\p{Cntrl}", "?");
    }
}
