package dev.emberline.tools.file;

import com.fasterxml.jackson.core.JsonPointer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Puts annotations back into the text of an effect, where reading it again finds them at the same places. */
final class AnnotatedText {
    private static final Pattern BETWEEN_COMMENTS = Pattern.compile("\\G(//[^\n]*+|/\\*(?s:.*?)\\*/)\n");

    private final String text;
    private final JsonOutline outline;
    private final Map<Integer, StringBuilder> insertions = new TreeMap<>();

    private AnnotatedText(String text) {
        this.text = text;
        outline = new JsonOutline(text);
    }

    /** The keys go in first, since comments may belong to them. */
    static String of(String text, List<Annotation> annotations) {
        if (annotations.isEmpty()) {
            return text;
        }
        AnnotatedText keyed = new AnnotatedText(text);
        List<Annotation> comments = new ArrayList<>();
        for (Annotation each : annotations) {
            (each.role() == Annotation.Role.KEY ? keyed.addKey(each) : Optional.of(each)).ifPresent(comments::add);
        }
        AnnotatedText commented = new AnnotatedText(keyed.result());
        // Where two meet, what trails one value comes before what leads the next.
        comments.sort(Comparator.comparing(each -> !trails(each)));
        comments.forEach(commented::addComment);
        return commented.result();
    }

    /** A value that has become a plain number or colour has no room for a key, which is then returned as a comment. */
    private Optional<Annotation> addKey(Annotation key) {
        String member =
                EffectWriter.member(JsonPointer.compile(key.place()).last().getMatchingProperty(), key.text());
        Optional<JsonOutline.Value> object =
                outline.at(Annotation.parent(key.place())).filter(value -> text.charAt(value.open) == '{');
        if (object.isEmpty()) {
            return Optional.of(Annotation.comment(key.place(), member));
        }
        int at = object.get().end - 1;
        while (Character.isWhitespace(text.charAt(at - 1))) {
            at--;
        }
        insert(at, "," + (endsLine(at) ? newLine(at) : " ") + member);
        return Optional.empty();
    }

    private static boolean trails(Annotation comment) {
        return comment.role() == Annotation.Role.AFTER || comment.role() == Annotation.Role.OPENING;
    }

    /** One whose value is not written goes before the nearest value above it. */
    private void addComment(Annotation comment) {
        String place = comment.place(), words = comment.text();
        while (outline.at(place).isEmpty()) {
            place = Annotation.parent(place);
        }
        JsonOutline.Value value = outline.at(place).orElseThrow();
        boolean inside = comment.role() == Annotation.Role.OPENING || comment.role() == Annotation.Role.CLOSING;
        boolean fits = place.equals(comment.place()) && (!inside || "{[".indexOf(text.charAt(value.open)) >= 0);
        boolean needsLine = words.contains("//") || words.contains("\n");
        switch (fits ? comment.role() : Annotation.Role.BEFORE) {
            case AFTER -> {
                int next = text.startsWith(",", value.end) ? value.end + 1 : value.end;
                if (needsLine || endsLine(next)) {
                    trail(next, words);
                } else {
                    insert(value.end, " " + words);
                }
            }
            case OPENING -> trail(value.open + 1, words);
            case CLOSING -> lead(value.end - 1, words, "  ");
            default -> {
                if (needsLine || startsLine(value.start)) {
                    lead(value.start, words, "");
                } else {
                    insert(value.start, words + " ");
                }
            }
        }
    }

    private void trail(int at, String words) {
        insert(at, " " + words + (endsLine(at) ? "" : newLine(at)));
    }

    /** On lines of its own. Only the start of each comment is indented, so that no comment's text changes. */
    private void lead(int at, String words, String deeper) {
        String indented = BETWEEN_COMMENTS.matcher(words).replaceAll("$1" + newLine(at) + deeper);
        insert(at, (startsLine(at) ? "" : newLine(at)) + deeper + indented + newLine(at));
    }

    private boolean startsLine(int at) {
        int before = at;
        while (before > 0 && text.charAt(before - 1) == ' ') {
            before--;
        }
        return before == 0 || text.charAt(before - 1) == '\n';
    }

    private boolean endsLine(int at) {
        return text.charAt(at) == '\n';
    }

    /** A line break, and the indent of the line that a place is on. */
    private String newLine(int at) {
        int start = text.lastIndexOf('\n', at - 1) + 1, end = start;
        while (text.charAt(end) == ' ') {
            end++;
        }
        return "\n" + text.substring(start, end);
    }

    private void insert(int at, String more) {
        insertions.computeIfAbsent(at, any -> new StringBuilder()).append(more);
    }

    private String result() {
        StringBuilder all = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, StringBuilder> insertion : insertions.entrySet()) {
            all.append(text, done, insertion.getKey()).append(insertion.getValue());
            done = insertion.getKey();
        }
        return all.append(text, done, text.length()).toString();
    }
}
