package dev.emberline.tools.importer.draft;

import dev.emberline.core.math.Numbers;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects the notes on one emitter, or on a whole file. One that is repeated is kept once. */
public class Notes {
    private final Set<Note> notes = new LinkedHashSet<>();

    public final void approximated(String setting, String detail) {
        notes.add(new Note(Note.Outcome.APPROXIMATED, setting, detail, Note.Gap.NONE, true));
    }

    public final void dropped(String setting, String detail) {
        notes.add(new Note(Note.Outcome.DROPPED, setting, detail, Note.Gap.NONE, true));
    }

    /** As {@link #approximated}, for a difference that an eye would not find. */
    public final void nearlyKept(String setting, String detail) {
        notes.add(new Note(Note.Outcome.APPROXIMATED, setting, detail, Note.Gap.NONE, false));
    }

    /** As {@link #dropped}, for a setting that does not change how the effect looks. */
    public final void unused(String setting, String detail) {
        notes.add(new Note(Note.Outcome.DROPPED, setting, detail, Note.Gap.NONE, false));
    }

    public final void clear() {
        notes.clear();
    }

    /** Notes a part of the file that may hold or change particle systems, and that the importer cannot read. */
    public final void unread(String part, String detail) {
        notes.add(new Note(Note.Outcome.DROPPED, part, detail, Note.Gap.UNREAD, true));
    }

    public final void missingTexture(String cause) {
        notes.add(new Note(Note.Outcome.DROPPED, "Texture", cause + "; a soft dot stands in", Note.Gap.TEXTURE, true));
    }

    /** Those that change the look come first. */
    public final List<Note> notes() {
        return notes.stream()
                .sorted(Comparator.comparing(note -> !note.visible()))
                .toList();
    }

    /** A number as a note gives it. */
    public static String text(double number) {
        return Numbers.text(Scalars.rounded(number, 3));
    }

    /** Text from a file as a note or an error gives it: in quotes, on one line, and not too long. */
    public static String quoted(String text) {
        return "\"" + plain(text) + "\"";
    }

    /** Text from a file, cut to a readable length, without what a terminal or a layout would act on. */
    static String plain(String text) {
        String cut = text.codePointCount(0, text.length()) > 100
                ? text.substring(0, text.offsetByCodePoints(0, 100)) + "…"
                : text;
        return cut.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]", " ")
                .strip();
    }
}
