package dev.emberline.tools.importer.libgdx;

import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One emitter as its file has it. Blocks are found by title, so all four dialects read alike. */
final class EmitterText {
    private static final Pattern TITLE = Pattern.compile("-\\s*+([A-Za-z][A-Za-z ]{0,40}?)\\s*+-");
    private static final int MOST_LINES = 500_000;

    private final String name;
    private final int line;
    private final Map<String, FieldGroup> blocks = new LinkedHashMap<>();
    private final List<String> images = new ArrayList<>();
    private final Set<String> asked = new HashSet<>();

    private EmitterText(String name, int line) {
        this.name = name;
        this.line = line;
    }

    /** An emitter starts at its Delay block, and the line before that is its name. */
    static List<EmitterText> parse(String text) {
        List<String> lines =
                text.lines().limit(MOST_LINES + 1).map(String::strip).toList();
        if (lines.size() > MOST_LINES) {
            throw new ImportException("", "has more than the limit of " + MOST_LINES + " lines");
        }
        List<Integer> starts = IntStream.range(0, lines.size())
                .filter(i -> title(lines.get(i)).equalsIgnoreCase("Delay"))
                .boxed()
                .toList();
        if (starts.isEmpty()) {
            throw new ImportException("", "is not a libGDX particle effect, as it has no \"- Delay -\" line");
        }
        EffectDraft.requireRoomFor(starts.size());
        List<EmitterText> emitters = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            int start = starts.get(i), end = i + 1 < starts.size() ? starts.get(i + 1) - 1 : lines.size();
            EmitterText emitter = new EmitterText(start == 0 ? "" : lines.get(start - 1), start + 1);
            emitter.read(lines, start, end);
            emitters.add(emitter);
        }
        return emitters;
    }

    private static String title(String line) {
        Matcher title = TITLE.matcher(line);
        return title.matches() ? title.group(1) : "";
    }

    private void read(List<String> lines, int start, int end) {
        FieldGroup block = new FieldGroup("", line);
        for (int i = start; i < end; i++) {
            String text = lines.get(i), title = title(text);
            if (text.isEmpty()) {
                continue;
            }
            if (!title.isEmpty()) {
                block = new FieldGroup(title.replaceFirst("(?i)^image paths?$", "Image Paths"), i + 1);
                if (blocks.put(block.title().toLowerCase(Locale.ROOT), block) != null) {
                    throw new ImportException("line " + (i + 1), "the emitter already has " + title);
                }
            } else if (block.title().equals("Image Paths")) {
                images.add(text);
            } else if (text.contains(":")) {
                int colon = text.indexOf(':');
                block.put(
                        i + 1,
                        text.substring(0, colon).strip(),
                        text.substring(colon + 1).strip());
            } else {
                throw new ImportException("line " + (i + 1), "must be \"key: value\", but is " + Notes.quoted(text));
            }
        }
    }

    String name() {
        return name;
    }

    List<String> images() {
        optional("Image Paths");
        return images;
    }

    /** The first of some titles that the emitter has. */
    FieldGroup block(String... titles) {
        return Stream.of(titles)
                .flatMap(title -> find(title).stream())
                .findFirst()
                .orElseThrow(() -> new ImportException(
                        "line " + line,
                        "the emitter " + Notes.quoted(name) + " has no " + titles[0] + "; the file may be cut short"));
    }

    /** A block that old dialects lack, and that is then off. */
    FieldGroup optional(String title) {
        return find(title).orElseGet(() -> new FieldGroup(title, line));
    }

    /** The titles that nothing has read. */
    List<String> unread() {
        return blocks.entrySet().stream()
                .filter(entry -> !asked.contains(entry.getKey()))
                .map(entry -> entry.getValue().title())
                .toList();
    }

    private Optional<FieldGroup> find(String title) {
        asked.add(title.toLowerCase(Locale.ROOT));
        return Optional.ofNullable(blocks.get(title.toLowerCase(Locale.ROOT)));
    }
}
