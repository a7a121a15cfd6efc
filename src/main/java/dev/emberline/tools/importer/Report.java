package dev.emberline.tools.importer;

import dev.emberline.core.math.Numbers;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.tools.importer.draft.Note;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an import could not carry over.
 *
 * @param general the notes on the file as a whole
 * @param emitters in the effect's order
 */
public record Report(SourceTool tool, ImportOptions options, List<Note> general, List<EmitterNotes> emitters) {
    private static final int MOST_SUMMARISED = 4;

    /** The notes on one emitter. */
    public record EmitterNotes(String emitter, List<Note> notes) {}

    /** Whether the file's lengths are pixels, so that {@link ImportOptions#pixelsPerUnit} applies. */
    public boolean isInPixels() {
        return tool != SourceTool.UNITY;
    }

    public String scale() {
        return isInPixels() ? Numbers.text(options.pixelsPerUnit()) + " pixels per unit" : "1 Unity unit per unit";
    }

    /** The notes on the file and on every emitter. */
    public Stream<Note> notes() {
        return Stream.concat(general.stream(), emitters.stream().flatMap(part -> part.notes().stream()));
    }

    public long count(Note.Outcome outcome) {
        return notes().filter(note -> note.outcome() == outcome).count();
    }

    /** Such as "2 emitters from libGDX". */
    public String contents() {
        return emitters.size() + (emitters.size() == 1 ? " emitter" : " emitters") + " from " + tool.label();
    }

    /** How many emitters look as they did, and what most often changes the look. It is empty if there are no notes. */
    public String summary() {
        long alike = emitters.stream()
                .filter(part -> part.notes().stream().noneMatch(Note::visible))
                .count();
        String most = notes()
                .filter(Note::visible)
                .collect(Collectors.groupingBy(Note::setting, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_SUMMARISED)
                .map(setting -> setting.getKey() + (setting.getValue() > 1 ? " (" + setting.getValue() + ")" : ""))
                .collect(Collectors.joining(", "));
        if (most.isEmpty()) {
            return notes().findAny().isEmpty() ? "" : "Nothing visible is lost.";
        }
        return "The look changes through: " + most + ". Emitters that keep their look: " + alike + " of "
                + emitters.size() + ".";
    }

    /** As plain text. */
    public List<String> lines(String file) {
        List<String> lines = new ArrayList<>(List.of(file + ": " + contents() + "; scale: " + scale()));
        if (!summary().isEmpty()) {
            lines.add("  " + summary());
        }
        general.forEach(note -> lines.add("  " + note));
        for (EmitterNotes part : emitters) {
            lines.add("  " + part.emitter() + ":" + (part.notes().isEmpty() ? " everything is kept" : ""));
            part.notes().forEach(note -> lines.add("    " + note));
        }
        return lines;
    }
}
