package dev.emberline.tools.importer.unity;

import dev.emberline.modules.Renderer;
import dev.emberline.tools.importer.draft.Notes;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds how a material blends. */
record Blending(Material material) {
    /** In Unity's order, and as shaders name them. */
    private enum Factor {
        ZERO,
        ONE,
        DSTCOLOR,
        SRCCOLOR,
        ONEMINUSDSTCOLOR,
        SRCALPHA,
        ONEMINUSSRCCOLOR,
        DSTALPHA,
        ONEMINUSDSTALPHA,
        SRCALPHASATURATE,
        ONEMINUSSRCALPHA
    }

    private record Factors(Factor from, Factor to) {}

    private static final int REVERSE_SUBTRACT = 2;
    private static final Factors OPAQUE = new Factors(Factor.ONE, Factor.ZERO);

    /** By a Shader Graph's alpha mode: alpha, premultiply, additive and multiply. */
    private static final List<Factors> GRAPH_MODES = List.of(
            new Factors(Factor.SRCALPHA, Factor.ONEMINUSSRCALPHA),
            new Factors(Factor.ONE, Factor.ONEMINUSSRCALPHA),
            new Factors(Factor.SRCALPHA, Factor.ONE),
            new Factors(Factor.DSTCOLOR, Factor.ZERO));

    /** A keyword, or a material's property in brackets. */
    private static final String TERM = "[ \\t]*(\\[\\w{1,80}]|\\b[a-z]{1,20})";

    private static final String UNCOMMENTED = "(?im)^[^/\"\\n]{0,200}?\\b";
    private static final Pattern BLEND = Pattern.compile(UNCOMMENTED + "Blend" + TERM + TERM);
    private static final Pattern OPERATION = Pattern.compile(UNCOMMENTED + "BlendOp" + TERM);

    /** Whether it covers what is behind it, whatever its alpha. */
    boolean isOpaque() {
        return factors().filter(OPAQUE::equals).isPresent();
    }

    private Optional<Factors> factors() {
        return fromGraph().or(this::fromSource).or(() -> factors("[_SrcBlend]", "[_DstBlend]"));
    }

    /** The nearest of our blend modes, with a note if it is not the same. */
    Renderer.Blend blend(Notes notes) {
        Optional<Factors> found = factors();
        String setting = material.setting();
        if (operation() == REVERSE_SUBTRACT) {
            return Renderer.Blend.SUBTRACT;
        }
        if (operation() > 0) {
            notes.approximated(
                    setting, "its blend operation is neither Add nor Reverse Subtract, and becomes alpha-blended");
            return Renderer.Blend.ALPHA;
        }
        if (found.isEmpty()) {
            notes.approximated(setting, "its blending is unknown, and becomes alpha-blended");
            return Renderer.Blend.ALPHA;
        }
        Factor from = found.get().from, to = found.get().to;
        if (from == Factor.DSTCOLOR || (from == Factor.ZERO && to == Factor.SRCCOLOR)) {
            if (from == Factor.DSTCOLOR && to != Factor.ZERO && to != Factor.ONEMINUSSRCALPHA) {
                notes.approximated(setting, "its blending can also brighten, and becomes multiply");
            }
            return Renderer.Blend.MULTIPLY;
        }
        if (to == Factor.ONE || to == Factor.ONEMINUSSRCCOLOR) {
            if (to != Factor.ONE || from == Factor.ONEMINUSDSTCOLOR) {
                notes.approximated(setting, "its soft additive blending becomes additive");
            }
            return Renderer.Blend.ADDITIVE;
        }
        // Unity's own shaders with (One, OneMinusSrcAlpha) multiply by alpha themselves.
        if (to != Factor.ONEMINUSSRCALPHA && !isOpaque()) {
            notes.approximated(setting, "its blending has no match here, and becomes alpha-blended");
        }
        return Renderer.Blend.ALPHA;
    }

    /** By Unity's number. */
    private int operation() {
        String operation = OPERATION
                .matcher(material.code())
                .results()
                .map(line -> line.group(1))
                .findFirst()
                .orElse(material.code().isEmpty() ? "[_BlendOp]" : "Add");
        return operation.startsWith("[")
                ? property(operation)
                : List.of("add", "sub", "revsub", "min", "max").indexOf(operation.toLowerCase(Locale.ROOT));
    }

    /** A graph fixes the blending, unless it lets its materials override it. */
    private Optional<Factors> fromGraph() {
        if (graphValue("m_AllowMaterialOverride", "true").isPresent()) {
            return Optional.empty();
        }
        return graphValue("m_AlphaMode", "[0-3]")
                .map(mode ->
                        graphValue("m_SurfaceType", "1").isEmpty() ? OPAQUE : GRAPH_MODES.get(Integer.parseInt(mode)));
    }

    /** Old graphs hold their nodes as JSON inside strings, where the quotes are escaped. */
    private Optional<String> graphValue(String key, String values) {
        return Pattern.compile("\"" + key + "\\\\?\": ?(" + values + ")\\b")
                .matcher(material.code())
                .results()
                .map(match -> match.group(1))
                .findFirst();
    }

    private Optional<Factors> fromSource() {
        return BLEND.matcher(material.code())
                .results()
                .flatMap(line -> factors(line.group(1), line.group(2)).stream())
                .findFirst();
    }

    private Optional<Factors> factors(String from, String to) {
        return factor(from).flatMap(first -> factor(to).map(second -> new Factors(first, second)));
    }

    private Optional<Factor> factor(String term) {
        List<Factor> all = List.of(Factor.values());
        int number = term.startsWith("[")
                ? property(term)
                : all.stream().map(Factor::name).toList().indexOf(term.toUpperCase(Locale.ROOT));
        return number >= 0 && number < all.size() ? Optional.of(all.get(number)) : Optional.empty();
    }

    /** The number that a name in brackets stands for: the material's, or else the shader's default, or else −1. */
    private int property(String term) {
        String name = term.substring(1, term.length() - 1);
        return (int) material.number(name, material.declared(name).orElse(-1));
    }
}
