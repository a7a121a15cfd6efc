package dev.emberline.core.read;

import dev.emberline.core.math.Texts;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Names;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value of the tree and its place, read as leniently as is unambiguous.
 *
 * @param step its key or index within its parent
 */
record TreeValue(@Nullable Object value, @Nullable TreeValue parent, Object step) {

    private static final Object MISSING = new Object();

    /** A JSON Pointer. Few values ever need theirs, so it is spelled out only when asked for. */
    String place() {
        return parent == null
                ? ""
                : parent.place() + "/" + step.toString().replace("~", "~0").replace("/", "~1");
    }

    TreeValue get(String key) {
        return new TreeValue(
                value instanceof Map<?, ?> object && object.containsKey(key) ? object.get(key) : MISSING, this, key);
    }

    /** Whether it is in the tree, if only as a null. */
    boolean isPresent() {
        return !MISSING.equals(value);
    }

    boolean has(String key) {
        return value instanceof Map<?, ?> object && object.get(key) != null;
    }

    boolean isObject() {
        return value instanceof Map;
    }

    String json() {
        return JsonText.of(value);
    }

    List<String> keys() {
        if (!(value instanceof Map<?, ?> object)) {
            throw expected("an object");
        }
        return object.keySet().stream().map(String::valueOf).collect(Collectors.toList());
    }

    List<TreeValue> items() {
        return items("items", EffectLimits.MOST_ITEMS);
    }

    List<TreeValue> items(String things, int most) {
        if (!(value instanceof List<?> list)) {
            throw expected("a list");
        }
        if (list.size() > most) {
            throw invalid(EffectLimits.past(list.size(), things, most));
        }
        return IntStream.range(0, list.size())
                .mapToObj(i -> new TreeValue(list.get(i), this, i))
                .collect(Collectors.toList());
    }

    double number() {
        if (!(value instanceof Number) && !Texts.isDecimal(word())) {
            throw expected("a number");
        }
        // Adding 0 turns −0 into 0.
        double number = (value instanceof Number given ? given.doubleValue() : Double.parseDouble(word())) + 0.0;
        if (!Double.isFinite(number)) {
            throw invalid("is too large");
        }
        return number;
    }

    double number(Limits limits) {
        double number = number();
        limits.problem(number).ifPresent(problem -> {
            throw invalid(problem);
        });
        return number;
    }

    double[] numbers(int count) {
        if (!(value instanceof List<?> list) || list.size() != count) {
            throw expected("a list of " + count + " numbers");
        }
        return InvalidValueException.each(items(), TreeValue::number).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }

    int whole(Limits limits) {
        double number = number(limits);
        if (number != Math.floor(number)) {
            throw expected("a whole number");
        }
        return (int) number;
    }

    boolean flag() {
        String word = value instanceof Boolean ? value.toString() : word().toLowerCase(Locale.ROOT);
        if (!word.equals("true") && !word.equals("false")) {
            throw expected("true or false");
        }
        return word.equals("true");
    }

    String text() {
        if (!(value instanceof String text)) {
            throw expected("text in quotes");
        }
        return text;
    }

    /** Text without the spaces round it, no-break ones included; or nothing for any other value. */
    String word() {
        return value instanceof String text ? Texts.strip(text.replace('\u00A0', ' ')) : "";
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
            throw invalid(String.valueOf(refused.getMessage()));
        }
    }

    InvalidValueException expected(String what) {
        String found = isPresent() ? json() : "missing";
        return invalid(
                "must be " + what + ", but is " + (found.length() > 60 ? found.substring(0, 57) + "..." : found));
    }

    InvalidValueException invalid(String cause) {
        return new InvalidValueException(place(), cause);
    }
}
