package dev.emberline.core.geometry;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.pool.Columns;
import dev.emberline.draw.Mipmaps;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.TextureMotion;
import dev.emberline.modules.TextureSheet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How a batch's pixels are worked out and blended: a texture, a filter, a blend and some {@link ShadingStep}s. It is immutable. */
public final class Material {
    public final Texture texture;
    public final boolean strips, nearest, additive, multiplied;

    /** The levels of its own texture. */
    public final Mipmaps mipmaps;

    /** The levels that it shares draw calls by: for a built-in texture those of the whole atlas, and otherwise its own. */
    public final Mipmaps sharedMipmaps;

    /** The set of its steps, and of those that change the coordinate. */
    public final int steps, coordinateSteps;

    /** What lies outside a frame, once a step has changed the coordinate. */
    public final TextureMotion.Wrap wrap;

    final ShadingStep.Use[] uses;

    /** The steps that a material must have too to share a draw call with this one. */
    private final int requiredSteps;

    Material(CompiledEmitter emitter, Texture texture, boolean strips) {
        this.texture = texture;
        this.strips = strips;
        Renderer.Blend blend = emitter.style.get(Renderer.BLEND);
        nearest = emitter.style.get(Renderer.FILTER) == Renderer.Filter.NEAREST;
        additive = blend == Renderer.Blend.ADDITIVE;
        multiplied = blend == Renderer.Blend.MULTIPLY;
        int columns = strips ? 1 : emitter.tiles.columns(), rows = strips ? 1 : emitter.tiles.rows();
        mipmaps = texture.mipmaps(columns, rows, blend == Renderer.Blend.PREMULTIPLIED);
        sharedMipmaps = mipmaps.isCell() ? mipmaps.bitmap().mipmaps() : mipmaps;
        uses = emitter.shading.stream().filter(use -> !strips || use.onStrips()).toArray(ShadingStep.Use[]::new);
        boolean blendsFrames = !strips && emitter.shown.has(Columns.NEXT_FRAME.get(0));
        steps = stepsWhere(step -> true) | (blendsFrames ? TextureSheet.NEXT_FRAME.bit() : 0);
        coordinateSteps = stepsWhere(step -> step.stage == ShadingStep.Stage.COORDINATE);
        requiredSteps = stepsWhere(step -> !step.idleAtZero);
        wrap = Stream.of(uses)
                .filter(use -> use.step().stage == ShadingStep.Stage.COORDINATE)
                .map(ShadingStep.Use::wrap)
                .findFirst()
                .orElse(TextureMotion.Wrap.CLAMP);
    }

    private int stepsWhere(Predicate<ShadingStep> test) {
        return Stream.of(uses)
                .map(ShadingStep.Use::step)
                .filter(test)
                .mapToInt(ShadingStep::bit)
                .sum();
    }

    /** Whether one draw call can draw both. All regions of an engine's image count as one texture. */
    boolean sharesCallWith(Material other) {
        return strips == other.strips
                && nearest == other.nearest
                && multiplied == other.multiplied
                && requiredSteps == other.requiredSteps
                && wrap == other.wrap
                && (!strips || texture.equals(other.texture))
                && (sharedMipmaps.equals(other.sharedMipmaps)
                        || (mipmaps.bitmap().external() != null
                                && mipmaps.bitmap().equals(other.mipmaps.bitmap())));
    }
}
