package dev.emberline.tools.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where the values and the comments lie in a text that is known to be valid JSON. Jackson passes over comments unseen. */
final class JsonOutline {
    private static final Pattern TOKEN = Pattern.compile(
            "\"(?:[^\"\\\\]++|\\\\.)*+\"|//[^\r\n]*+|/\\*(?s:.*?)\\*/|[{}\\[\\]]|[^\\s\"{}\\[\\],:/]++");

    /** A comment at a place with a longer name goes to the value above it, so that no file can multiply in memory. */
    private static final int LONGEST_PLACE = 200;

    /** A value. It starts at its key, if it has one. */
    static final class Value {
        private final @Nullable Value parent;
        private final String step;
        private final int placeLength;
        private final Map<String, Value> children = new HashMap<>(0);
        int start;
        int open;
        int end;

        private Value(@Nullable Value parent, String key) {
            this.parent = parent;
            step = "/" + key.replace("~", "~0").replace("/", "~1");
            placeLength = parent == null ? 0 : parent.placeLength + step.length();
        }

        private String place() {
            return parent == null ? "" : parent.place() + (placeLength > LONGEST_PLACE ? "" : step);
        }
    }

    final List<Annotation> comments = new ArrayList<>();
    private final Value root = new Value(null, "");
    private final String text;
    private final Matcher tokens;

    /** The comments before the present token: those that trail the token before it, and the others. */
    private final List<String> trailing = new ArrayList<>();

    private final List<String> leading = new ArrayList<>();
    private String token = "";
    private int tokenEnd;

    JsonOutline(String text) {
        this.text = text;
        tokens = TOKEN.matcher(text);
        advance();
        leading.addAll(0, trailing);
        trailing.clear();
        root.start = tokens.start();
        read(root);
        note(Annotation.Role.AFTER, root, leading, "\n");
    }

    /** The value at a JSON Pointer. */
    Optional<Value> at(String place) {
        Value value = root;
        for (String step : place.split("(?=/)", -1)) {
            value = value == null || step.isEmpty() ? value : value.children.get(step);
        }
        return Optional.ofNullable(value);
    }

    private void read(Value value) {
        note(Annotation.Role.BEFORE, value, leading, "\n");
        value.open = tokens.start();
        boolean isObject = token.equals("{");
        if (isObject || token.equals("[")) {
            advance();
            note(Annotation.Role.OPENING, value, trailing, " ");
            while (!isClosing()) {
                Value child = new Value(value, isObject ? key() : String.valueOf(value.children.size()));
                value.children.put(child.step, child);
                child.start = tokens.start();
                if (isObject) {
                    note(Annotation.Role.BEFORE, child, leading, "\n");
                    advance();
                    note(Annotation.Role.BEFORE, child, trailing, "\n");
                }
                read(child);
            }
            note(Annotation.Role.CLOSING, value, leading, "\n");
        }
        value.end = tokenEnd;
        advance();
        note(Annotation.Role.AFTER, value, trailing, " ");
    }

    private String key() {
        return token.contains("\\") ? String.valueOf(JsonTrees.parse(token)) : token.substring(1, token.length() - 1);
    }

    private boolean isClosing() {
        return token.isEmpty() || token.equals("}") || token.equals("]");
    }

    /** A comment trails a token on its line, unless it stands after the comma and the next token is on that line too. */
    private void advance() {
        boolean opened = token.equals("{") || token.equals("["), sameLine = true;
        int beforeComma = opened ? 0 : -1;
        while (true) {
            boolean found = tokens.find();
            String gap = text.substring(tokenEnd, found ? tokens.start() : text.length());
            sameLine &= !gap.contains("\n") && !gap.contains("\r");
            if (beforeComma < 0 && gap.contains(",")) {
                beforeComma = trailing.size();
            }
            token = found ? tokens.group() : "";
            tokenEnd = found ? tokens.end() : text.length();
            if (!token.startsWith("/")) {
                break;
            }
            (sameLine ? trailing : leading).add(token.replace("\r\n", "\n").stripTrailing());
        }
        if (sameLine && beforeComma >= 0 && !isClosing()) {
            List<String> ahead = trailing.subList(beforeComma, trailing.size());
            leading.addAll(ahead);
            ahead.clear();
        }
    }

    private void note(Annotation.Role role, Value value, List<String> found, String separator) {
        if (!found.isEmpty()) {
            comments.add(new Annotation(
                    value.placeLength > LONGEST_PLACE ? Annotation.Role.BEFORE : role,
                    value.place(),
                    String.join(separator, found)));
            found.clear();
        }
    }
}
