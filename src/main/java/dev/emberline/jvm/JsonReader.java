package dev.emberline.jvm;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.emberline.core.model.Problem;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.core.read.ReadReport;
import dev.emberline.core.read.TreeReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses JSON as people write it, with comments and trailing commas, into a plain tree of bounded size. */
public final class JsonReader {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(TreeReader.DEEPEST + 1)
                    .build())
            .build();

    private final JsonParser parser;
    private final ReadReport report;
    private int values;

    private JsonReader(JsonParser parser, ReadReport report) {
        this.parser = parser;
        this.report = report;
    }

    /** A repeated key is noted in the report, and parsing goes on. Broken syntax ends it. */
    public static @Nullable Object read(String text, ReadReport report) throws EffectFileException {
        try (JsonParser parser = JSON.createParser(text)) {
            return new JsonReader(parser, report).root();
        } catch (JsonProcessingException broken) {
            JsonLocation at = broken.getLocation();
            report.error(new Problem(at == null ? "" : place(at, 0), "is not valid JSON: " + plainly(broken)));
            throw report.failure();
        } catch (EffectFileException invalid) {
            throw invalid;
        } catch (IOException impossibleForText) {
            throw new UncheckedIOException(impossibleForText);
        }
    }

    private @Nullable Object root() throws IOException {
        if (parser.nextToken() == null) {
            report.error(new Problem("", "is empty"));
            throw report.failure();
        }
        Object root = value(1);
        if (parser.nextToken() != null) {
            throw failure("is not valid JSON: there is more after the end of the effect");
        }
        return root;
    }

    private @Nullable Object value(int depth) throws IOException {
        if (++values > TreeReader.MOST_VALUES) {
            throw failure(TreeReader.TOO_MANY);
        }
        if (depth > TreeReader.DEEPEST && parser.currentToken().isStructStart()) {
            throw failure(TreeReader.TOO_DEEP);
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(depth);
            case START_ARRAY -> array(depth);
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT -> parser.getNumberValue();
            case VALUE_NUMBER_FLOAT -> decimal();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }

    /** One too large for a double stays as it was written, for the sake of an unknown key that holds it. */
    private Number decimal() throws IOException {
        Double value = Double.valueOf(parser.getText());
        try {
            return value.isInfinite() ? new BigDecimal(parser.getText()) : value;
        } catch (NumberFormatException exponentOverflows) {
            throw failure("is too large");
        }
    }

    private List<?> array(int depth) throws IOException {
        List<@Nullable Object> array = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(depth + 1));
        }
        return array;
    }

    private Map<String, ?> object(int depth) throws IOException {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (object.containsKey(key)) {
                report.error(new Problem(
                        place(parser.currentTokenLocation(), key.length() + 2),
                        "is not valid JSON: Duplicate field '" + key + "'"));
            }
            parser.nextToken();
            object.put(key, value(depth + 1));
        }
        return object;
    }

    private EffectFileException failure(String cause) {
        report.error(new Problem(place(parser.currentTokenLocation(), 0), cause));
        return report.failure();
    }

    private static String place(JsonLocation at, int further) {
        return "line " + at.getLineNr() + ", column " + (at.getColumnNr() + further);
    }

    /** Jackson's message, less its advice to programmers. */
    private static String plainly(JsonProcessingException broken) {
        String message = broken.getOriginalMessage().split("[\r\n]", 2)[0];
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
