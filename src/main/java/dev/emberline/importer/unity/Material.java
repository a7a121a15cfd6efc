package dev.emberline.importer.unity;

import dev.emberline.format.TextFile;
import dev.emberline.importer.draft.Notes;
import dev.emberline.importer.draft.Unreadable;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Renderer;
import dev.emberline.param.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What we can use of a material.
 *
 * @param texture the reference to its main texture
 * @param tint red, green, blue and alpha, which multiply the particles'
 */
record Material(Yaml texture, Renderer.Blend blend, List<Double> tint) {
    static final String BUILT_IN = "0000000000000000f000000000000000";
    static final Material PLAIN = new Material(Yaml.ABSENT, Renderer.Blend.ALPHA, List.of(1.0, 1.0, 1.0, 1.0));

    /** The built-in shaders that fix their blending, by id. */
    private static final Map<Long, Renderer.Blend> FIXED = Map.ofEntries(
            Map.entry(200L, Renderer.Blend.ADDITIVE),
            Map.entry(201L, Renderer.Blend.ADDITIVE),
            Map.entry(202L, Renderer.Blend.ADDITIVE),
            Map.entry(203L, Renderer.Blend.ALPHA),
            Map.entry(205L, Renderer.Blend.MULTIPLY),
            Map.entry(206L, Renderer.Blend.MULTIPLY),
            Map.entry(207L, Renderer.Blend.PREMULTIPLIED),
            Map.entry(208L, Renderer.Blend.ALPHA),
            Map.entry(209L, Renderer.Blend.ALPHA),
            Map.entry(10720L, Renderer.Blend.ADDITIVE),
            Map.entry(10721L, Renderer.Blend.ALPHA),
            Map.entry(10722L, Renderer.Blend.ALPHA),
            Map.entry(10723L, Renderer.Blend.MULTIPLY),
            Map.entry(10753L, Renderer.Blend.ALPHA));

    /** Those of them that multiply by twice {@code _TintColor}. */
    private static final Set<Long> TINTED = Set.of(200L, 201L, 203L, 209L);

    /** Blend factors by Unity's number, as shaders name them. */
    private static final List<String> FACTORS = List.of(
            "zero",
            "one",
            "dstcolor",
            "srccolor",
            "oneminusdstcolor",
            "srcalpha",
            "oneminussrccolor",
            "dstalpha",
            "oneminusdstalpha",
            "srcalphasaturate",
            "oneminussrcalpha");

    private static final Pattern BLEND = Pattern.compile("(?im)^[^/\\n]{0,200}?\\bBlend[ \\t]+([a-z]+)[ \\t]+([a-z]+)");

    /** Follows a reference. Whatever cannot be followed is noted, and left plain. */
    static Material of(Yaml reference, UnityFile file, UnityProject project, Notes notes) {
        if (reference.id() == 0 || reference.guid().equals(BUILT_IN)) {
            notes.approximated(
                    "Material",
                    (reference.id() == 0 ? "there is none, so it" : "Unity's built-in one") + " becomes a soft dot");
            return PLAIN;
        }
        String lost = "; an alpha-blended soft dot stands in";
        Optional<Path> path = reference.guid().isEmpty() ? Optional.empty() : project.find(reference.guid());
        try {
            UnityFile holder = path.isPresent() ? new UnityFile(TextFile.read(path.get())) : file;
            Optional<UnityFile.Entry> entry = holder.find(reference.id())
                    .filter(found -> found.type() == UnityFile.MATERIAL
                            && (path.isPresent() || reference.guid().isEmpty()));
            if (entry.isPresent()) {
                return read(holder.body(entry), project, notes);
            }
        } catch (IOException | Unreadable damaged) {
            lost = ", or is damaged" + lost;
        }
        notes.dropped(
                "Material",
                path.map(found -> Notes.quoted(String.valueOf(found.getFileName())) + " is not saved as text")
                                .orElse(
                                        project.exists()
                                                ? "it is not in the project"
                                                : "the file is not in its Unity project, so its texture and blending are unknown")
                        + lost);
        return PLAIN;
    }

    private static Material read(Yaml material, UnityProject project, Notes notes) {
        Yaml saved = material.get("m_SavedProperties"), shader = material.get("m_Shader");
        Map<String, Yaml> textures = properties(saved.get("m_TexEnvs")), floats = properties(saved.get("m_Floats"));
        Map<String, Yaml> colors = properties(saved.get("m_Colors"));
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
        Yaml main = Stream.concat(
                        Stream.of("_BaseMap", "_BaseColorMap", "_UnlitColorMap", "_MainTex"),
                        builtIn ? Stream.empty() : textures.keySet().stream())
                .filter(used)
                .map(name -> textures.getOrDefault(name, Yaml.ABSENT))
                .filter(slot -> slot.get("m_Texture").id() != 0)
                .findFirst()
                .orElse(Yaml.ABSENT);
        if (!main.vector("m_Scale", Vec3.ONE).equals(Vec3.ONE)
                || main.vector("m_Offset", Vec3.ZERO).length() > 0) {
            notes.dropped(setting, "the texture's tiling and offset");
        }
        if (material.get("m_Parent").id() != 0) {
            notes.dropped(setting, "it is a variant, and only what it overrides is read");
        } else if (!main.exists()) {
            notes.approximated(setting, "it has no texture, and becomes a soft dot");
        }
        if (builtIn && FIXED.containsKey(shader.id())) {
            if (shader.id() == 201 || shader.id() == 202 || shader.id() == 206) {
                notes.approximated(setting, "its shader's blending becomes " + Names.key(FIXED.get(shader.id())));
            }
            return new Material(
                    main.get("m_Texture"),
                    FIXED.get(shader.id()),
                    tint(colors, name -> name.equals("_TintColor") && TINTED.contains(shader.id())));
        }
        if (!builtIn) {
            notes.approximated(setting, "of its shader, only the main texture, the tint and the blending are kept");
        }
        if (floats.getOrDefault("_EmissionEnabled", Yaml.ABSENT).number(0) != 0) {
            notes.dropped(setting, "its emission; the Glow module can brighten the particles");
        }
        return new Material(
                main.get("m_Texture"),
                blend(code, floats, setting, notes),
                tint(colors, used.and(name -> !name.equals("_TintColor") || !code.isEmpty())));
    }

    private static String textOf(Path shader) {
        try {
            return TextFile.read(shader);
        } catch (IOException unreadable) {
            return "";
        }
    }

    /** Entries are {@code name: value}, or in old files a pair of {@code first} and {@code second}. */
    private static Map<String, Yaml> properties(Yaml list) {
        Map<String, Yaml> byName = new LinkedHashMap<>();
        for (Yaml entry : list.children()) {
            if (entry.has("second")) {
                Yaml first = entry.get("first");
                byName.put(first.isScalar() ? first.text() : first.get("name").text(), entry.get("second"));
            } else {
                entry.children().forEach(value -> byName.put(value.key(), value));
            }
        }
        return byName;
    }

    private static List<Double> tint(Map<String, Yaml> colors, Predicate<String> used) {
        return Stream.of("_TintColor", "_BaseColor", "_UnlitColor", "_Color")
                .filter(used.and(colors::containsKey))
                .findFirst()
                .map(name -> MinMax.channels(colors.getOrDefault(name, Yaml.ABSENT)).stream()
                        .map(part -> name.equals("_TintColor") ? 2 * part : part)
                        .toList())
                .orElse(PLAIN.tint);
    }

    /** From the shader's own Blend line if it has one, and else from the material's floats. */
    private static Renderer.Blend blend(String code, Map<String, Yaml> floats, String setting, Notes notes) {
        Function<String, Integer> stored =
                name -> (int) floats.getOrDefault(name, Yaml.ABSENT).number(-1);
        List<Integer> factors = BLEND.matcher(code)
                .results()
                .map(line -> Stream.of(line.group(1), line.group(2))
                        .map(name -> FACTORS.indexOf(name.toLowerCase(Locale.ROOT)))
                        .toList())
                .filter(pair -> !pair.contains(-1))
                .findFirst()
                .orElse(List.of(stored.apply("_SrcBlend"), stored.apply("_DstBlend")));
        int from = factors.get(0), to = factors.get(1);
        if (from == 2 || (from == 0 && to == 3)) {
            return Renderer.Blend.MULTIPLY;
        }
        if (to == 1 || to == 6) {
            return Renderer.Blend.ADDITIVE;
        }
        // Unity's own shaders with (One, OneMinusSrcAlpha) multiply by alpha themselves.
        if (to != 10) {
            notes.approximated(
                    setting, (to == 0 ? "it is opaque" : "its blending is unknown") + ", and becomes alpha-blended");
        }
        return Renderer.Blend.ALPHA;
    }
}
