package dev.emberline;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a file in ways that suit any text format. Most keep its syntax, so that they reach past the parser. */
final class Mutations {
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w#.])-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?(?!\\w)");
    private static final Pattern WORD = Pattern.compile("[A-Za-z_#][\\w#-]*");
    private static final Pattern LINE = Pattern.compile("(?m)^.*\\n");
    private static final List<String> EDGES = List.of(("0 0 0 1 -1 2 0.5 360 1000 65536 2000000 1e9 -1e9 1e-3 1e-6 1e-9"
                    + " 1e-20 1e-45 4.9e-324 0.9999999999 -0 2147483647 2147483648 -2147483648 1e39 1e999 NaN")
            .split(" "));
    private static final List<String> SCRAPS = List.of(
            "", "null", "true", "false", "[]", "{}", "\"\"", "\"", "[", "{", "<", "&", "*a", "&a ", ":", ",", "\\",
            "../", "\\u0000", "\\ud800", "\0", "\r", "\n", "\t", "%s");

    private final SplittableRandom random;

    Mutations(long seed) {
        random = new SplittableRandom(seed);
    }

    /** One of the files, changed in one to four places. */
    byte[] next(List<byte[]> files) {
        // Latin-1 maps bytes to letters one to one, so that binary files pass through unharmed.
        String text = new String(pick(files), StandardCharsets.ISO_8859_1);
        for (int changes = 1 + random.nextInt(4); changes > 0 && !text.isEmpty(); changes--) {
            text = change(text, new String(pick(files), StandardCharsets.ISO_8859_1));
        }
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private String change(String text, String other) {
        int at = random.nextInt(text.length());
        return switch (random.nextInt(24)) {
            case 0 -> text.substring(0, at);
            case 1 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
            case 2 -> text.substring(0, at) + pick(SCRAPS) + text.substring(at);
            case 3, 4 -> replace(text, LINE, line -> "");
            case 5 -> replace(text, LINE, line -> line.repeat(random.nextBoolean() ? 2 : 300));
            case 6 -> replace(text, LINE, line -> line + any(other, LINE));
            case 7 -> replace(text, random.nextBoolean() ? WORD : NUMBER, old -> pick(SCRAPS));
            case 8, 9 -> replace(text, WORD, word -> any(other, WORD));
            case 10, 11 -> replace(text, Pattern.compile("true|false"), flag -> String.valueOf(flag.equals("false")));
            case 12, 13 -> replace(text, NUMBER, number -> any(other, NUMBER));
            default -> replace(text, NUMBER, number -> pick(EDGES));
        };
    }

    private String replace(String text, Pattern pattern, UnaryOperator<String> change) {
        return find(text, pattern)
                .map(found ->
                        text.substring(0, found.start()) + change.apply(found.group()) + text.substring(found.end()))
                .orElse(text);
    }

    private String any(String text, Pattern pattern) {
        return find(text, pattern).map(MatchResult::group).orElse("");
    }

    private Optional<MatchResult> find(String text, Pattern pattern) {
        List<MatchResult> all = pattern.matcher(text).results().toList();
        return all.isEmpty() ? Optional.empty() : Optional.of(pick(all));
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
