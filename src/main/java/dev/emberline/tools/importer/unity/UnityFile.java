package dev.emberline.tools.importer.unity;

import dev.emberline.tools.importer.draft.ImportException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The objects of a text asset. It is not standard YAML as a whole, so each is cut out, and parsed only if asked for. */
final class UnityFile {
    static final int GAME_OBJECT = 1;
    static final int TRANSFORM = 4;
    static final int MATERIAL = 21;
    static final int BOX_COLLIDER = 65;
    static final int RENDER_SETTINGS = 104;
    static final int SPHERE_COLLIDER = 135;
    static final int SYSTEM = 198;
    static final int RENDERER = 199;
    static final int RECT_TRANSFORM = 224;
    static final int FORCE_FIELD = 330;
    static final int PREFAB_INSTANCE = 1001;

    private static final int MOST_OBJECTS = 200_000;
    private static final Pattern HEADER =
            Pattern.compile("---[ \\t]+!u!(\\d{1,10})[ \\t]+&(-?\\d{1,19})([ \\t]+stripped)?\\s*");
    private static final Pattern OWNER = Pattern.compile("m_GameObject:\\s*\\{\\s*fileID:\\s*(-?\\d{1,19})");

    /**
     * One object.
     *
     * @param stripped whether it only stands in for an object of a nested prefab
     * @param owner the id of its GameObject, or 0
     */
    record Entry(int type, long id, boolean stripped, long owner, int line, int start, int end) {}

    private final String text;
    private final Map<Long, Entry> entries = new LinkedHashMap<>();
    private final Map<Long, List<Entry>> components = new HashMap<>();

    UnityFile(String whole) {
        text = whole;
        int header = -1, headerLine = 0, line = 1;
        for (int at = 0; at < text.length(); at = lineAfter(at), line++) {
            if (text.startsWith("<<<<<<< ", at)) {
                throw new ImportException("line " + line, "has an unresolved merge conflict");
            }
            if (text.startsWith("--- ", at)) {
                add(header, at, headerLine);
                header = at;
                headerLine = line;
            }
        }
        add(header, text.length(), headerLine);
    }

    private int lineAfter(int at) {
        int end = at;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
    }

    private void add(int start, int end, int line) {
        if (start < 0) {
            return;
        }
        int body = lineAfter(start);
        Matcher header = HEADER.matcher(text).region(start, body),
                owner = OWNER.matcher(text).region(body, end);
        if (!header.matches()) {
            throw new ImportException("line " + line, "an object must start as \"--- !u!198 &1234\" does");
        }
        Entry entry = new Entry(
                (int) Long.parseLong(header.group(1)),
                new BigInteger(header.group(2)).longValue(),
                header.group(3) != null,
                owner.find() ? new BigInteger(owner.group(1)).longValue() : 0,
                line + 1,
                body,
                end);
        if (entries.put(entry.id, entry) != null) {
            throw new ImportException("line " + line, "another object already has the id " + entry.id);
        }
        if (entries.size() > MOST_OBJECTS) {
            throw new ImportException("", "has more than the limit of " + MOST_OBJECTS + " objects");
        }
        components.computeIfAbsent(entry.owner, id -> new ArrayList<>(2)).add(entry);
    }

    /** The complete objects of a class, in the file's order. */
    List<Entry> all(int type) {
        return entries.values().stream()
                .filter(entry -> entry.type == type && !entry.stripped)
                .toList();
    }

    /** Whether this is a prefab or a scene, however empty, and not some other asset. */
    boolean isPrefabOrScene() {
        return IntStream.of(GAME_OBJECT, PREFAB_INSTANCE, RENDER_SETTINGS)
                .anyMatch(type -> !all(type).isEmpty());
    }

    /** An object, unless it is absent or only stands in for one. */
    Optional<Entry> find(long id) {
        return Optional.ofNullable(entries.get(id)).filter(entry -> !entry.stripped);
    }

    /** A GameObject's first component of any of some classes. */
    Optional<Entry> component(long owner, int... types) {
        return components.getOrDefault(owner, List.of()).stream()
                .filter(entry ->
                        owner != 0 && !entry.stripped && IntStream.of(types).anyMatch(type -> type == entry.type))
                .findFirst();
    }

    /** What lies below an object's class name. */
    YamlNode body(Entry entry) {
        List<YamlNode> top = YamlNode.parse(text.substring(entry.start, entry.end), entry.line)
                .children();
        return top.isEmpty() ? YamlNode.ABSENT : top.get(0);
    }

    YamlNode body(Optional<Entry> entry) {
        return entry.map(this::body).orElse(YamlNode.ABSENT);
    }

    /** The first match of a pattern in an object's text, for objects too many or too large to be worth parsing. */
    Optional<String> search(Entry entry, Pattern pattern) {
        Matcher match = pattern.matcher(text).region(entry.start, entry.end);
        return match.find() ? Optional.of(match.group(1)) : Optional.empty();
    }
}
