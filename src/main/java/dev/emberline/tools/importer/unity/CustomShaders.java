package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Lists;
import dev.emberline.modules.Main;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Tints;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Guesses the main texture, the tint and the blending of a shader that is not known. */
final class CustomShaders {
    private static final List<String> MAIN_SLOTS = List.of("_BaseMap", "_BaseColorMap", "_UnlitColorMap", "_MainTex");

    /** Slots whose texture is data for a shader, and no picture of the particle. */
    private static final Pattern DATA_SLOT = Pattern.compile(
            "(?i)bump|normal|noise|mask|metal|gloss|spec|occlusion|parallax|height|detail|distort|dissolve|flow|ramp|lightmap|cube");

    private CustomShaders() {}

    static void apply(Material material, Surface surface) throws IOException {
        Notes notes = surface.source.emitter();
        Predicate<String> used = name -> material.hasBuiltInShader() ? !name.startsWith("_Base") : material.uses(name);
        Stream<String> others = material.textures().keySet().stream()
                .filter(name ->
                        !material.hasBuiltInShader() && !DATA_SLOT.matcher(name).find());
        Optional<String> slot = Stream.concat(MAIN_SLOTS.stream(), others)
                .filter(used)
                .filter(material::hasTexture)
                .findFirst();
        notes.approximated(
                "Shader",
                "of that of " + Notes.quoted(material.name())
                        + ", only the main texture, the tint and the blending are kept");
        if (slot.isPresent() || surface.isMesh()) {
            surface.setMain(material, slot.orElse(""));
        } else {
            notes.approximated(material.setting(), "it has no main texture, and becomes a soft dot");
        }
        if (slot.isPresent() && !MAIN_SLOTS.contains(slot.get())) {
            notes.approximated(material.setting(), Notes.quoted(slot.get()) + " is taken to be its main texture");
        }
        Stream.of("_TintColor", "_BaseColor", "_UnlitColor", "_Color")
                .filter(used.and(material.colors()::containsKey)
                        .and(name ->
                                !name.equals("_TintColor") || !material.code().isEmpty()))
                .findFirst()
                .ifPresent(name -> surface.tint = surface.shown(material.color(name)).stream()
                        .map(part -> name.equals("_TintColor") ? 2 * part : part)
                        .toList());
        // Nobody saves an invisible effect, so a shader that is given no alpha does not read it.
        if (surface.tint.get(3) <= 0) {
            surface.tint = Lists.replaced(surface.tint, 3, 1.0);
        }
        if (Tints.mean(surface.emitter.get(Main.START_COLOR), 3) == 0) {
            surface.changeAlphas(alpha -> 1);
        }
        Blending blending = new Blending(material);
        surface.blend = blending.blend(notes);
        if (blending.isOpaque() && surface.isMesh()) {
            surface.emitter.set(ParticleMesh.SOLID, true);
        }
    }
}
