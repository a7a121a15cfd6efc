package dev.emberline.tools.export;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.TextureSlots;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Renderer;
import java.util.List;
import java.util.stream.Stream;

/** What the textures that an effect draws mean for a picture of it. Those of emitters that are off do not count. */
public final class DrawnTextures {
    private DrawnTextures() {}

    /** Refuses an effect that would be drawn with a chequerboard in place of a texture. */
    public static void require(Effect effect, LoadedEffect asset) throws ImpossibleExport {
        List<String> problems = effect.emitters().stream()
                .flatMap(DrawnTextures::of)
                .distinct()
                .flatMap(name -> asset.imageProblems().stream()
                        .filter(problem -> problem.startsWith("texture \"" + name + "\": ")))
                .toList();
        if (!problems.isEmpty()) {
            throw new ImpossibleExport(String.join("\n", problems));
        }
    }

    /** Whether any has the nearest filter. */
    static boolean hasPixelArt(Effect effect) {
        return effect.emitters().stream()
                .anyMatch(emitter -> of(emitter).findAny().isPresent()
                        && new Renderer.Style(emitter.modules()).get(Renderer.FILTER) == Renderer.Filter.NEAREST);
    }

    private static Stream<String> of(Emitter emitter) {
        ModuleSet modules = emitter.modules();
        boolean hasQuads = new Renderer.Style(modules).mode != Renderer.Mode.NONE;
        return TextureSlots.names(
                modules,
                type -> emitter.enabled() && modules.isOn(type) && (hasQuads || !type.equals(Modules.RENDERER)));
    }
}
