package dev.emberline.tools.export;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.TextureSlots;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.draw.TextureSource;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Refraction;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.play.PixelGrid;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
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

    /** The stage's pixel grid. A palette that cannot be read is refused. */
    public static Optional<PixelGrid> grid(Effect effect, TextureSource images) throws ImpossibleExport {
        try {
            return PixelGrid.of(effect.stage(), images);
        } catch (IOException unusable) {
            throw new ImpossibleExport(String.valueOf(unusable.getMessage()));
        }
    }

    /** The emitters that a picture leaves out, since its background gives them nothing to refract. */
    public static List<Problem> skippedOn(Rgba background, Effect effect) {
        return IntStream.range(0, background.get(3) < 1 ? effect.emitters().size() : 0)
                .filter(i -> effect.emitters().get(i).enabled()
                        && effect.emitters().get(i).modules().isOn(Modules.owner(Refraction.STRENGTH)))
                .mapToObj(i -> new Problem(
                        "/emitters/" + i + "/refraction",
                        "\"" + effect.emitters().get(i).name()
                                + "\" is left out, since a transparent background has nothing to refract"))
                .toList();
    }

    /** Whether the stage has a pixel grid, or any has the nearest filter. */
    static boolean hasPixelArt(Effect effect) {
        return effect.stage().get(StageSettings.PIXELS_PER_UNIT).isPresent()
                || effect.emitters().stream()
                        .anyMatch(emitter -> of(emitter).findAny().isPresent()
                                && new Renderer.Style(emitter.modules()).get(Renderer.FILTER)
                                        == Renderer.Filter.NEAREST);
    }

    private static Stream<String> of(Emitter emitter) {
        ModuleSet modules = emitter.modules();
        boolean hasQuads = new Renderer.Style(modules).mode != Renderer.Mode.NONE;
        return TextureSlots.names(
                modules,
                type -> emitter.enabled() && modules.isOn(type) && (hasQuads || !type.equals(Modules.RENDERER)));
    }
}
