package dev.emberline.tools.importer.unity;

import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import java.math.BigInteger;
import java.util.Collection;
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
    static final int MESH_FILTER = 33;
    static final int MESH = 43;
    static final int BOX_COLLIDER = 65;
    static final int RENDER_SETTINGS = 104;
    static final int SPHERE_COLLIDER = 135;
    static final int SYSTEM = 198;
    static final int RENDERER = 199;
    static final int RECT_TRANSFORM = 224;
    static final int FORCE_FIELD = 330;
    static final int PREFAB_INSTANCE = 1001;

    static final int MOST_OBJECTS = 200_000;
    private static final Pattern HEADER =
            Pattern.compile("---[ \\t]+!u!(\\d{1,10})[ \\t]+&(-?\\d{1,19})([ \\t]+stripped)?\\s*");
    private static final Pattern OWNER = Pattern.compile("m_GameObject:\\s*\\{\\s*fileID:\\s*(-?\\d{1,19})");
    private static final Pattern PLAIN_NAME = Pattern.compile("m_Name: ++([^'\"\\s].*+)(?!\\R {4})");

    /**
     * One object.
     *
     * @param stripped whether it only stands in for an object of a nested prefab
     * @param owner the id of its GameObject, or 0
     */
    record Entry(int type, long id, boolean stripped, long owner, int line, int start, int end) {}

    private final String text;

    /** What its errors start with. */
    private final String place;

    private final Map<Long, Entry> entries = new LinkedHashMap<>();

    /** @param name what errors call it, or nothing for the file that is being imported */
    UnityFile(String whole, String name) {
        place = name.isEmpty() ? "" : Notes.quoted(name) + ", ";
        text = whole;
        int header = -1, headerLine = 0, line = 1;
        for (int at = 0; at < text.length(); at = lineAfter(at), line++) {
            if (text.startsWith("<<<<<<< ", at)) {
                throw new ImportException(place + "line " + line, "has an unresolved merge conflict");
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
            throw new ImportException(place + "line " + line, "an object must start as \"--- !u!198 &1234\" does");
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
            throw new ImportException(place + "line " + line, "another object already has the id " + entry.id);
        }
        if (entries.size() > MOST_OBJECTS) {
            throw new ImportException("", "has more than the limit of " + MOST_OBJECTS + " objects");
        }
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

    /** Every object, with those that only stand in for one. */
    Collection<Entry> entries() {
        return entries.values();
    }

    /** What lies below an object's class name. Old editors leave some names unquoted that YAML would quote. */
    YamlNode body(Entry entry) {
        String body = text.substring(entry.start, entry.end);
        List<YamlNode> top = YamlNode.parse(
                        entry.type == GAME_OBJECT
                                ? PLAIN_NAME
                                        .matcher(body)
                                        .replaceFirst(name -> Matcher.quoteReplacement("m_Name: '"
                                                + name.group(1).strip().replace("'", "''") + "'"))
                                : body,
                        place,
                        entry.line)
                .children();
        return top.isEmpty() ? YamlNode.ABSENT : top.get(0);
    }

    String place(Entry entry) {
        return place + "line " + entry.line;
    }
}
