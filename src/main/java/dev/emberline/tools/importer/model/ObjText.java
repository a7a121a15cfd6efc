package dev.emberline.tools.importer.model;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.param.Limits;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Checks an OBJ file, and writes it out plainly. Assimp passes over a vertex that it does not understand, which gives every later
 * face the wrong corners, and its errors name no line.
 */
final class ObjText {
    private static final Pattern SPACE = Pattern.compile("\\s+");

    /** What the three numbers of a face's corner count. */
    private static final List<String> KEYS = List.of("v", "vt", "vn");

    private static final List<String> NAMES = List.of("vertex", "texture coordinate", "normal");

    private final StringBuilder plain = new StringBuilder();
    private final int[] counts = new int[KEYS.size()];

    /** A face may name what only a later line gives: the highest number so far, and its line. */
    private final int[] highest = new int[KEYS.size()], highestLine = new int[KEYS.size()];

    private int line;
    private boolean hasFaces;

    private ObjText() {}

    /**
     * Returns the file in UTF-8, with one spelling for everything.
     *
     * @param whole whether all of it must fit in one model
     * @throws IllegalArgumentException with the line and the cause
     */
    static byte[] plain(byte[] bytes, boolean whole) {
        // Only names and comments can be other than ASCII, so a legacy encoding does no harm.
        boolean wide = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE;
        String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8).replace("\uFEFF", "");
        long faces = whole ? text.lines().filter(each -> each.startsWith("f ")).count() : 0;
        if (faces > Model.MOST_TRIANGLES) {
            throw new IllegalArgumentException(
                    "has " + faces + " faces; the limit is " + Model.MOST_TRIANGLES + " triangles");
        }
        return new ObjText().read(text).getBytes(StandardCharsets.UTF_8);
    }

    private String read(String text) {
        StringBuilder statement = new StringBuilder();
        text.concat("\n\n").lines().forEach(each -> {
            line++;
            String code = (each.contains("#") ? each.substring(0, each.indexOf('#')) : each).strip();
            if (code.endsWith("\\")) {
                statement.append(code, 0, code.length() - 1).append(' ');
            } else {
                add(statement.append(code).toString().strip());
                statement.setLength(0);
            }
        });
        for (int kind = 0; kind < counts.length; kind++) {
            if (highest[kind] > counts[kind]) {
                line = highestLine[kind];
                throw outOfRange(kind, highest[kind]);
            }
        }
        if (!hasFaces) {
            throw new IllegalArgumentException("has no faces");
        }
        return plain.toString();
    }

    private void add(String statement) {
        List<String> words = List.of(SPACE.split(statement, -1)), values = words.subList(1, words.size());
        int kind = KEYS.indexOf(words.get(0));
        if (kind >= 0) {
            addVector(kind, values);
        } else if (words.get(0).equals("f")) {
            if (values.size() < 3) {
                throw refusal("a face needs 3 corners, but has " + values.size());
            }
            values.forEach(this::checkCorner);
            hasFaces = true;
            plain.append(statement).append('\n');
        } else if (List.of("o", "g", "s").contains(words.get(0))) {
            plain.append(statement).append('\n');
        }
    }

    private void addVector(int kind, List<String> values) {
        boolean flat = KEYS.get(kind).equals("vt"), colored = kind == 0 && values.size() >= 6;
        if (values.size() < (flat ? 1 : 3)) {
            throw refusal("a " + NAMES.get(kind) + " needs " + (flat ? 2 : 3) + " numbers, but has " + values.size());
        }
        plain.append(KEYS.get(kind));
        for (int i = 0; i < (flat ? 2 : colored ? 6 : 3); i++) {
            plain.append(' ').append(i < values.size() ? number(values.get(i)) : 0);
        }
        plain.append('\n');
        counts[kind]++;
    }

    private double number(String word) {
        try {
            double value = Double.parseDouble(word.replace(',', '.'));
            Limits.ANY.problem(value).ifPresent(problem -> {
                throw refusal("a number " + problem);
            });
            return value;
        } catch (NumberFormatException notOne) {
            throw refusal(quoted(word) + " is not a number");
        }
    }

    private void checkCorner(String corner) {
        String[] parts = corner.split("/", KEYS.size());
        for (int kind = 0; kind < parts.length; kind++) {
            if (kind > 0 && parts[kind].isEmpty()) {
                continue;
            }
            int index;
            try {
                index = Integer.parseInt(parts[kind]);
            } catch (NumberFormatException notOne) {
                throw refusal(quoted(corner) + " is not a corner of a face");
            }
            if (index == 0 || index < -counts[kind]) {
                throw outOfRange(kind, index);
            }
            if (index > highest[kind]) {
                highest[kind] = index;
                highestLine[kind] = line;
            }
        }
    }

    private static String quoted(String word) {
        return '"' + word.substring(0, Math.min(word.length(), 40)).replaceAll("\\p{Cc}", " ") + '"';
    }

    private IllegalArgumentException outOfRange(int kind, int index) {
        return refusal(
                "index out of range: there is no " + NAMES.get(kind) + " " + index + " among the " + counts[kind]);
    }

    private IllegalArgumentException refusal(String cause) {
        return new IllegalArgumentException("is not a valid model: line " + line + ": " + cause);
    }
}
