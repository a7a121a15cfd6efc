package dev.emberline.tools.importer.unity;

import dev.emberline.tools.importer.draft.Notes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A material's properties, with those that it inherits. It keeps the properties of every shader that it has had, so its shader says which count.
 *
 * @param code its shader's source or graph, or nothing if that is not at hand
 */
record Material(
        String name,
        YamlNode shader,
        String code,
        String keywords,
        Map<String, YamlNode> textures,
        Map<String, YamlNode> colors,
        Map<String, YamlNode> floats) {
    static final String BUILT_IN = "0000000000000000f000000000000000";
    static final List<Double> WHITE = List.of(1.0, 1.0, 1.0, 1.0);

    private static final int MOST_ANCESTORS = 16;

    /** Follows a reference. A failure's message gives the cause in plain words. */
    static Material of(YamlNode reference, UnityObjects objects, UnityProject project, Notes notes) throws IOException {
        List<YamlNode> ancestors = new ArrayList<>(List.of(load(reference, objects, project)));
        YamlNode own = ancestors.get(0),
                shader = own.get("m_Shader"),
                keywords = own.get("m_ValidKeywords", "m_ShaderKeywords");
        try {
            while (ancestors.get(0).get("m_Parent").id() != 0) {
                if (ancestors.size() > MOST_ANCESTORS) {
                    throw new IOException("the chain is longer than the limit of " + MOST_ANCESTORS);
                }
                ancestors.add(0, load(ancestors.get(0).get("m_Parent"), objects, project));
            }
        } catch (IOException lost) {
            notes.dropped("Material's parent", lost.getMessage() + "; only what the variant overrides is read");
        }
        Map<String, YamlNode> floats = properties(ancestors, "m_Floats");
        floats.putAll(properties(ancestors, "m_Ints"));
        return new Material(
                own.get("m_Name").text(),
                shader,
                project.find(shader.guid()).map(UnityProject::textOf).orElse(""),
                keywords.children().stream()
                        .map(YamlNode::text)
                        .collect(Collectors.joining(" ", " " + keywords.text() + " ", " ")),
                properties(ancestors, "m_TexEnvs"),
                properties(ancestors, "m_Colors"),
                floats);
    }

    private static YamlNode load(YamlNode reference, UnityObjects objects, UnityProject project) throws IOException {
        Supplier<IOException> gone = () -> new IOException("it is no longer in its file");
        if (reference.guid().isEmpty()) {
            return objects.find(reference)
                    .filter(found -> found.type() == UnityFile.MATERIAL)
                    .orElseThrow(gone)
                    .body();
        }
        UnityFile file = project.file(project.require(reference.guid()));
        return file.body(file.find(reference.id())
                .filter(found -> found.type() == UnityFile.MATERIAL)
                .orElseThrow(gone));
    }

    /** Entries are {@code name: value}, or in old files a pair of {@code first} and {@code second}. */
    private static Map<String, YamlNode> properties(List<YamlNode> ancestors, String kind) {
        Map<String, YamlNode> byName = new LinkedHashMap<>();
        for (YamlNode entry : ancestors.stream()
                .flatMap(material -> material.get("m_SavedProperties").get(kind).children().stream())
                .toList()) {
            if (entry.has("second")) {
                YamlNode first = entry.get("first");
                byName.put(
                        first.isScalar() ? first.text() : first.get("name").text(),
                        entry.children().get(entry.children().size() - 1));
            } else {
                entry.children().forEach(value -> byName.put(value.key(), value));
            }
        }
        return byName;
    }

    /** What notes call it. */
    String setting() {
        return "Material " + Notes.quoted(name);
    }

    boolean hasBuiltInShader() {
        return shader.guid().equals(BUILT_IN);
    }

    boolean hasKeyword(String keyword) {
        return keywords.contains(" " + keyword + " ");
    }

    /** Whether its shader names a property, as far as that is known. */
    boolean uses(String property) {
        return code.isEmpty()
                || Pattern.compile(Pattern.quote(property) + "\\b")
                        .matcher(code)
                        .find();
    }

    /** A texture with its tiling and offset. */
    YamlNode slot(String property) {
        return read(textures, property);
    }

    boolean hasTexture(String property) {
        return slot(property).get("m_Texture").id() != 0;
    }

    double number(String property, double absent) {
        return read(floats, property).number(absent);
    }

    /** A number that stands for a choice or a switch. */
    int mode(String property) {
        return (int) number(property, 0);
    }

    List<Double> color(String property) {
        return MinMaxReader.channels(read(colors, property));
    }

    /** Counts the properties that start with any of some names as read, since they have no effect. */
    void ignore(String... starts) {
        all().filter(entry -> Stream.of(starts).anyMatch(entry.getKey()::startsWith))
                .forEach(entry -> entry.getValue().markRead());
    }

    /** The properties that nothing has read, and that hold a texture or differ from a default that the shader's source gives. */
    List<String> unread() {
        Stream<Map.Entry<String, YamlNode>> images = textures.entrySet().stream()
                .filter(entry ->
                        entry.getValue().get("m_Texture").id() != 0 && !code.isEmpty() && uses(entry.getKey()));
        Stream<Map.Entry<String, YamlNode>> numbers = floats.entrySet().stream()
                .filter(entry -> declared(entry.getKey()).stream()
                        .anyMatch(usual -> Math.abs(usual - entry.getValue().number(0)) > 1e-6));
        return Stream.concat(images, numbers)
                .filter(entry -> !entry.getValue().wasAsked())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The default that its shader's source gives a number. Without the source, a switch is taken to be off by default. */
    OptionalDouble declared(String property) {
        if (code.isEmpty()) {
            return property.matches(".*(Enabled|Coord)") ? OptionalDouble.of(0) : OptionalDouble.empty();
        }
        return Pattern.compile(
                        "(?<!\\w)" + Pattern.quote(property) + " ?\\(\"[^\\n=]{0,200}= ?(-?\\d{1,9}(\\.\\d{1,9})?)")
                .matcher(code)
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group(1)))
                .findFirst();
    }

    private Stream<Map.Entry<String, YamlNode>> all() {
        return Stream.of(textures, colors, floats).flatMap(kind -> kind.entrySet().stream());
    }

    private static YamlNode read(Map<String, YamlNode> kind, String property) {
        YamlNode value = kind.getOrDefault(property, YamlNode.ABSENT);
        value.markRead();
        return value;
    }
}
