package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Names;
import dev.emberline.jvm.TextFile;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What we can use of a material.
 *
 * @param texture the reference to its main texture
 * @param tint red, green, blue and alpha, which multiply the particles'
 */
record Material(YamlNode texture, Renderer.Blend blend, List<Double> tint) {
    static final String BUILT_IN = "0000000000000000f000000000000000";
    static final Material PLAIN = new Material(YamlNode.ABSENT, Renderer.Blend.ALPHA, List.of(1.0, 1.0, 1.0, 1.0));

    /** The ids of the built-in shaders that fix their blending. */
    private static final Map<Renderer.Blend, Set<Long>> FIXED = Map.of(
            Renderer.Blend.ADDITIVE,
            Set.of(200L, 201L, 202L, 10720L),
            Renderer.Blend.ALPHA,
            Set.of(203L, 208L, 209L, 10721L, 10722L, 10753L),
            Renderer.Blend.MULTIPLY,
            Set.of(205L, 206L, 10723L),
            Renderer.Blend.PREMULTIPLIED,
            Set.of(207L));

    /** Those of them that multiply by twice {@code _TintColor}. */
    private static final Set<Long> TINTED = Set.of(200L, 201L, 203L, 209L);

    /** The material that the Universal Render Pipeline gives a new system. Its package is seldom checked in. */
    private static final String PIPELINE_DEFAULT = "e823cd5b5d27c0f4b8256e7c12ee3e6d";

    private static final List<String> MAIN_SLOTS = List.of("_BaseMap", "_BaseColorMap", "_UnlitColorMap", "_MainTex");

    /** Slots whose texture is data for a shader, and no picture of the particle. */
    private static final Pattern DATA_SLOT = Pattern.compile(
            "(?i)bump|normal|noise|mask|metal|gloss|spec|occlusion|parallax|height|detail|distort|dissolve|flow|ramp|lightmap|cube");

    private static final int MOST_ANCESTORS = 16;

    /** Follows a reference. Whatever cannot be followed is noted, and left plain. */
    static Material of(YamlNode reference, UnityFile file, UnityProject project, Notes notes) {
        if (reference.id() == 0 || Set.of(BUILT_IN, PIPELINE_DEFAULT).contains(reference.guid())) {
            notes.approximated(
                    "Material",
                    (reference.id() == 0 ? "there is none, so it" : "Unity's built-in one") + " becomes a soft dot");
            return PLAIN;
        }
        String cause;
        try {
            return read(ancestors(reference, file, project, notes), project, notes);
        } catch (IOException lost) {
            cause = String.valueOf(lost.getMessage());
        } catch (ImportException damaged) {
            cause = "it is damaged: " + damaged.problem();
        }
        notes.dropped("Material", cause + "; an alpha-blended soft dot stands in");
        return PLAIN;
    }

    /** A material, after those that it is a variant of. */
    private static List<YamlNode> ancestors(YamlNode reference, UnityFile file, UnityProject project, Notes notes)
            throws IOException {
        List<YamlNode> ancestors = new ArrayList<>(List.of(load(reference, file, project)));
        try {
            while (ancestors.get(0).get("m_Parent").id() != 0) {
                if (ancestors.size() > MOST_ANCESTORS) {
                    throw new IOException("the chain is longer than the limit of " + MOST_ANCESTORS);
                }
                ancestors.add(0, load(ancestors.get(0).get("m_Parent"), file, project));
            }
        } catch (IOException lost) {
            notes.dropped("Material's parent", lost.getMessage() + "; only what the variant overrides is read");
        }
        return ancestors;
    }

    /** A failure's message gives the cause in plain words. */
    private static YamlNode load(YamlNode reference, UnityFile file, UnityProject project) throws IOException {
        UnityFile holder = file;
        if (!reference.guid().isEmpty()) {
            Path path = project.find(reference.guid())
                    .orElseThrow(() -> new IOException(
                            project.exists()
                                    ? "it is not in the project"
                                    : "the file is not in its Unity project, so its texture and blending are unknown"));
            String text = textOf(path);
            if (!text.startsWith("%YAML")) {
                throw new IOException(Notes.quoted(String.valueOf(path.getFileName()))
                        + (text.startsWith("version https://git-lfs.")
                                ? " is a Git LFS pointer"
                                : " is not a material that is saved as text"));
            }
            holder = new UnityFile(text);
        }
        return holder.body(holder.find(reference.id())
                .filter(found -> found.type() == UnityFile.MATERIAL)
                .orElseThrow(() -> new IOException("it is no longer in its file")));
    }

    private static Material read(List<YamlNode> ancestors, UnityProject project, Notes notes) {
        YamlNode material = ancestors.get(ancestors.size() - 1), shader = material.get("m_Shader");
        Map<String, YamlNode> textures = properties(ancestors, "m_TexEnvs"), colors = properties(ancestors, "m_Colors");
        Map<String, YamlNode> floats = properties(ancestors, "m_Floats");
        floats.putAll(properties(ancestors, "m_Ints"));
        String setting = "Material " + Notes.quoted(material.get("m_Name").text());
        boolean builtIn = shader.guid().equals(BUILT_IN);
        String code =
                builtIn ? "" : project.find(shader.guid()).map(Material::textOf).orElse("");
        // A material keeps the properties of every shader that it has had, so its shader says which count.
        Predicate<String> used = name -> builtIn
                ? !name.startsWith("_Base")
                : code.isEmpty()
                        || Pattern.compile(Pattern.quote(name) + "\\b")
                                .matcher(code)
                                .find();
        Stream<String> others = textures.keySet().stream()
                .filter(name -> !builtIn && !DATA_SLOT.matcher(name).find());
        String slot = Stream.concat(MAIN_SLOTS.stream(), others)
                .filter(used)
                .filter(name -> textures.getOrDefault(name, YamlNode.ABSENT)
                                .get("m_Texture")
                                .id()
                        != 0)
                .findFirst()
                .orElse("");
        YamlNode main = textures.getOrDefault(slot, YamlNode.ABSENT);
        if (main.exists() && !MAIN_SLOTS.contains(slot)) {
            notes.approximated(setting, Notes.quoted(slot) + " is taken to be its main texture");
        }
        if (!main.vector("m_Scale", Vec3.ONE).equals(Vec3.ONE)
                || main.vector("m_Offset", Vec3.ZERO).length() > 0) {
            notes.dropped(setting, "the texture's tiling and offset");
        }
        if (!main.exists()) {
            notes.approximated(setting, "it has no main texture, and becomes a soft dot");
        }
        Optional<Renderer.Blend> fixed = FIXED.entrySet().stream()
                .filter(ids -> builtIn && ids.getValue().contains(shader.id()))
                .map(Map.Entry::getKey)
                .findAny();
        if (fixed.isPresent()) {
            if (shader.id() == 201 || shader.id() == 202 || shader.id() == 206) {
                notes.approximated(setting, "its shader's blending becomes " + Names.key(fixed.get()));
            }
            return new Material(
                    main.get("m_Texture"),
                    fixed.get(),
                    tint(colors, name -> name.equals("_TintColor") && TINTED.contains(shader.id())));
        }
        notes.approximated(setting, "of its shader, only the main texture, the tint and the blending are kept");
        if (floats.getOrDefault("_EmissionEnabled", YamlNode.ABSENT).number(0) != 0) {
            notes.dropped(setting, "its emission; the Glow module can brighten the particles");
        }
        return new Material(
                main.get("m_Texture"),
                new Blending(code, floats).blend(setting, notes),
                tint(colors, used.and(name -> !name.equals("_TintColor") || !code.isEmpty())));
    }

    private static String textOf(Path asset) {
        try {
            return new String(TextFile.bytes(asset), StandardCharsets.UTF_8).replace("\uFEFF", "");
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** Entries are {@code name: value}, or in old files a pair of {@code first} and {@code second}. */
    private static Map<String, YamlNode> properties(List<YamlNode> ancestors, String kind) {
        Map<String, YamlNode> byName = new LinkedHashMap<>();
        List<YamlNode> entries = ancestors.stream()
                .flatMap(material -> material.get("m_SavedProperties").get(kind).children().stream())
                .toList();
        for (YamlNode entry : entries) {
            if (entry.has("second")) {
                YamlNode first = entry.get("first");
                byName.put(first.isScalar() ? first.text() : first.get("name").text(), entry.get("second"));
            } else {
                entry.children().forEach(value -> byName.put(value.key(), value));
            }
        }
        return byName;
    }

    private static List<Double> tint(Map<String, YamlNode> colors, Predicate<String> used) {
        return Stream.of("_TintColor", "_BaseColor", "_UnlitColor", "_Color")
                .filter(used.and(colors::containsKey))
                .findFirst()
                .map(name -> MinMaxReader.channels(colors.getOrDefault(name, YamlNode.ABSENT)).stream()
                        .map(part -> name.equals("_TintColor") ? 2 * part : part)
                        .toList())
                .orElse(PLAIN.tint);
    }
}
