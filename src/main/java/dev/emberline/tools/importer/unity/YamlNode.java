package dev.emberline.tools.importer.unity;

import dev.emberline.math.Vec3;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.NumberParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * A node of a Unity document. Every scalar is text, since guids and 64-bit ids only look like numbers. Asking for a key
 * that is absent gives an absent node, so a mapping states each default where it reads the value.
 */
final class YamlNode {
    static final YamlNode ABSENT = new YamlNode("", "", 0, "");

    private static final int LONGEST = 2 << 20;
    private static final int DEEPEST = 32;
    private static final int LONGEST_LIST = 256;
    private static final Pattern ELEMENT = Pattern.compile("data\\[(\\d{1,9})]");

    private final String key;

    /** Its file, as the start of a place, if that is not the one that is being imported. */
    private final String file;

    private final int line;
    private String text;

    /** In order, and with any repeats: old materials use one key for every entry. */
    private final List<YamlNode> children = new ArrayList<>(0);

    private boolean asked;

    private YamlNode(String key, String file, int line, String text) {
        this.file = file;
        this.key = key;
        this.line = line;
        this.text = text;
    }

    /** The text of a file, which SnakeYAML decodes. */
    static String decode(byte[] bytes) {
        StringWriter text = new StringWriter();
        try (Reader in = new YamlUnicodeReader(new ByteArrayInputStream(bytes))) {
            in.transferTo(text);
        } catch (IOException notUnicode) {
            throw new ImportException("", "is not UTF-8 text; save the file as UTF-8");
        }
        return text.toString();
    }

    /** Parses text that begins on a line of its file. */
    static YamlNode parse(String text, String file, int firstLine) {
        if (text.length() > LONGEST) {
            throw new ImportException(
                    file + "line " + firstLine, "the object is larger than the limit of " + (LONGEST >> 20) + " MB");
        }
        // The scanner loses a surrogate pair that straddles two reads, so it gets the text in one.
        LoadSettings settings =
                LoadSettings.builder().setBufferSize(text.length() + 1).build();
        try {
            Iterator<Event> events = new Parse(settings).parseString(text).iterator();
            events.next();
            return events.next().getEventId() == Event.ID.DocumentStart
                    ? node("", events.next(), events, file, firstLine, 0)
                    : ABSENT;
        } catch (MarkedYamlEngineException broken) {
            int line = firstLine
                    + broken.getProblemMark().map(mark -> mark.getLine()).orElse(0);
            throw new ImportException(file + "line " + line, "is not valid YAML: " + broken.getProblem());
        } catch (YamlEngineException | IllegalArgumentException broken) {
            throw new ImportException(
                    file + "line " + firstLine, "the object that starts here has a character that YAML forbids");
        }
    }

    private static YamlNode node(
            String key, Event first, Iterator<Event> events, String file, int firstLine, int depth) {
        int line = firstLine + first.getStartMark().map(mark -> mark.getLine()).orElse(0);
        if (first instanceof ScalarEvent scalar) {
            return new YamlNode(key, file, line, scalar.getValue());
        }
        if (first.getEventId() == Event.ID.Alias) {
            throw new ImportException(file + "line " + line, "has a YAML alias, which Unity never writes");
        }
        if (depth == DEEPEST) {
            throw new ImportException(file + "line " + line, "is nested deeper than the limit of " + DEEPEST);
        }
        YamlNode node = new YamlNode(key, file, line, "");
        boolean map = first.getEventId() == Event.ID.MappingStart;
        Event.ID end = map ? Event.ID.MappingEnd : Event.ID.SequenceEnd;
        for (Event next = events.next(); next.getEventId() != end; next = events.next()) {
            YamlNode item = node(key, next, events, file, firstLine, depth + 1);
            node.children.add(map ? node(item.text, events.next(), events, file, firstLine, depth + 1) : item);
        }
        return node;
    }

    boolean exists() {
        return line > 0;
    }

    /** Unlike {@link #get}, it does not count as reading the key. */
    boolean has(String name) {
        return children.stream().anyMatch(child -> child.key.equals(name));
    }

    /** The first of some keys that exists: a name, then its older spellings. */
    YamlNode get(String... names) {
        for (String name : names) {
            for (YamlNode child : children) {
                if (child.key.equals(name)) {
                    child.asked = true;
                    return child;
                }
            }
        }
        return ABSENT;
    }

    void markRead() {
        asked = exists();
    }

    /** Counts some keys as read, since the other settings leave them without effect. */
    void ignore(String... names) {
        Stream.of(names).forEach(this::get);
    }

    /** Changes the ids of all references within its own file. */
    void changeIds(LongUnaryOperator change) {
        if (!has("fileID")) {
            children.forEach(child -> child.changeIds(change));
        } else if (guid().isEmpty() && id() != 0) {
            get("fileID").text = Long.toString(change.applyAsLong(id()));
        }
    }

    /** Overrides what lies at a path such as {@code m_Bursts.Array.data[0].time}, adding the keys that it lacks. */
    void override(String path, YamlNode value) {
        List<String> steps = List.of(path.split("\\.", -1));
        if (steps.size() > DEEPEST) {
            throw value.refusal("its path is deeper than the limit of " + DEEPEST);
        }
        YamlNode node = this;
        for (int step = 0; step < steps.size(); step++) {
            String name = steps.get(step);
            Matcher element = ELEMENT.matcher(name);
            boolean last = step == steps.size() - 1;
            if (last && step > 0 && name.equals("size") && steps.get(step - 1).equals("Array")) {
                node.resize(value);
            } else if (!name.equals("Array")) {
                int index = element.matches() ? Integer.parseInt(element.group(1)) : node.indexOf(name, value);
                if (index >= node.children.size()) {
                    return;
                }
                if (last) {
                    node.children.set(index, value.copy(name));
                }
                node = node.children.get(index);
            }
        }
    }

    /** Adds the key if it is absent, at the place of another node. */
    private int indexOf(String name, YamlNode place) {
        if (!has(name)) {
            children.add(new YamlNode(name, place.file, place.line, ""));
        }
        return children.stream().map(YamlNode::key).toList().indexOf(name);
    }

    /** A list grows by copies of its last element, as in Unity. */
    private void resize(YamlNode size) {
        int wanted = (int) size.number(0);
        if (wanted > LONGEST_LIST) {
            throw size.refusal("makes a list longer than the limit of " + LONGEST_LIST);
        }
        children.subList(Math.max(0, Math.min(wanted, children.size())), children.size())
                .clear();
        while (children.size() < wanted) {
            // An element that is itself large is not copied, so that lists within lists cannot multiply.
            YamlNode previous = children.isEmpty() ? ABSENT : children.get(children.size() - 1);
            children.add(
                    previous.exists() && previous.count() <= LONGEST_LIST
                            ? previous.copy(key)
                            : new YamlNode(key, size.file, size.line, ""));
        }
    }

    private int count() {
        return 1 + children.stream().mapToInt(YamlNode::count).sum();
    }

    /** A copy that has not been read, under a key. */
    YamlNode copy(String newKey) {
        YamlNode copy = new YamlNode(newKey, file, line, text);
        children.forEach(child -> copy.children.add(child.copy(child.key)));
        return copy;
    }

    /** Whether {@link #get} has returned it. */
    boolean wasAsked() {
        return asked;
    }

    String key() {
        return key;
    }

    List<YamlNode> children() {
        return children;
    }

    boolean isScalar() {
        return exists() && children.isEmpty();
    }

    String text() {
        return text;
    }

    double number(double absent) {
        return exists() ? NumberParser.parse(text, this::place) : absent;
    }

    double number(String name, double absent) {
        return get(name).number(absent);
    }

    int whole(String name, int absent) {
        return (int) number(name, absent);
    }

    boolean flag(String name, boolean absent) {
        String word = get(name).text;
        return word.equalsIgnoreCase("true") || (!word.equalsIgnoreCase("false") && number(name, absent ? 1 : 0) != 0);
    }

    boolean flag(String name) {
        return flag(name, false);
    }

    /** Whether this is a module that is switched on. */
    boolean isOn() {
        return flag("enabled");
    }

    Vec3 vector(String name, Vec3 absent) {
        YamlNode node = get(name);
        return new Vec3(node.number("x", absent.x()), node.number("y", absent.y()), node.number("z", absent.z()));
    }

    /** A whole number of up to 64 bits, or 0. */
    long bits() {
        try {
            return exists() ? Long.parseLong(text) : 0;
        } catch (NumberFormatException notWhole) {
            throw refusal("must be a whole number, but is " + Notes.quoted(text));
        }
    }

    /** The object that this reference names, or 0. */
    long id() {
        return get("fileID").bits();
    }

    /** The asset that this reference names, or nothing for an object of the same file. */
    String guid() {
        return get("guid").text;
    }

    ImportException refusal(String cause) {
        return new ImportException(place(), cause);
    }

    private String place() {
        return file + "line " + line + ", " + Notes.quoted(key);
    }
}
