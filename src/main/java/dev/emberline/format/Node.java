package dev.emberline.format;

import com.fasterxml.jackson.databind.JsonNode;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value and its place, read as leniently as is unambiguous.
 *
 * @param step its key or index within its parent
 */
record Node(JsonNode json, @Nullable Node parent, Object step) {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d{1,3})?");

    static Node root(JsonNode json) {
        return new Node(json, null, "");
    }

    /** A JSON Pointer. Few values ever need theirs, so it is spelled out only when asked for. */
    String place() {
        return parent == null
                ? ""
                : parent.place() + "/" + step.toString().replace("~", "~0").replace("/", "~1");
    }

    Node get(String key) {
        return new Node(json.path(key), this, key);
    }

    boolean has(String key) {
        return json.hasNonNull(key);
    }

    List<String> keys() {
        if (!json.isObject()) {
            throw expected("an object");
        }
        List<String> keys = new ArrayList<>(json.size());
        json.fieldNames().forEachRemaining(keys::add);
        return keys;
    }

    List<Node> items() {
        return items("items", EffectLimits.MOST_ITEMS);
    }

    List<Node> items(String things, int most) {
        if (!json.isArray()) {
            throw expected("a list");
        }
        if (json.size() > most) {
            throw refusal(EffectLimits.past(json.size(), things, most));
        }
        return IntStream.range(0, json.size())
                .mapToObj(i -> new Node(json.get(i), this, i))
                .toList();
    }

    double number() {
        boolean quoted = json.isTextual() && DECIMAL.matcher(word()).matches();
        if (!json.isNumber() && !quoted) {
            throw expected("a number");
        }
        // Adding 0 turns −0 into 0.
        double value = (quoted ? Double.parseDouble(word()) : json.doubleValue()) + 0.0;
        if (!Double.isFinite(value)) {
            throw refusal("is too large");
        }
        return value;
    }

    double number(Limits limits) {
        double value = number();
        limits.problem(value).ifPresent(problem -> {
            throw refusal(problem);
        });
        return value;
    }

    double[] numbers(int count) {
        if (!json.isArray() || json.size() != count) {
            throw expected("a list of " + count + " numbers");
        }
        return Refusal.each(items(), Node::number).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    int whole(Limits limits) {
        double value = number(limits);
        if (value != Math.rint(value)) {
            throw expected("a whole number");
        }
        return (int) value;
    }

    boolean flag() {
        String word = json.isBoolean() ? json.asText() : word().toLowerCase(Locale.ROOT);
        if (!word.equals("true") && !word.equals("false")) {
            throw expected("true or false");
        }
        return word.equals("true");
    }

    String text() {
        if (!json.isTextual()) {
            throw expected("text in quotes");
        }
        return json.asText();
    }

    /** Text without the spaces round it, no-break ones included; or nothing for any other value. */
    String word() {
        return json.isTextual() ? json.asText().replace('\u00A0', ' ').strip() : "";
    }

    <E extends Enum<E>> E choice(List<E> options) {
        String word = word();
        return options.stream()
                .filter(option -> Names.key(option).equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() ->
                        expected("one of " + options.stream().map(Names::key).collect(Collectors.joining(", "))));
    }

    /** Runs a constructor, and turns its objection into a problem at this place. */
    <T> T build(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (IllegalArgumentException refused) {
            throw refusal(String.valueOf(refused.getMessage()));
        }
    }

    Refusal expected(String what) {
        String found = json.isMissingNode() ? "missing" : json.toString();
        return refusal(
                "must be " + what + ", but is " + (found.length() > 60 ? found.substring(0, 57) + "..." : found));
    }

    Refusal refusal(String cause) {
        return new Refusal(place(), cause);
    }
}
