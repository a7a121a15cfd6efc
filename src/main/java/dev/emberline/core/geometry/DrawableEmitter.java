package dev.emberline.core.geometry;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that drawing an emitter needs and that no frame changes, worked out when its effect is loaded. It is immutable. */
public final class DrawableEmitter {
    final CompiledEmitter compiled;

    /** Nothing if it draws no quads, or no strips. */
    final @Nullable Material quads, strips;

    final Renderer.Sort sort;
    final boolean inEmitterAxes;

    // Which columns its particles have.
    final boolean tiltsX, tiltsY, flipsX, flipsY, mirrors, glows, animates;

    /** The three columns of the vector that the top of a quad points along, if there is one. */
    final List<Column<float[]>> pointing;

    /** Whether its quads face the camera and at most spin. */
    final boolean billboards;

    /** Finds its textures by their names. */
    public DrawableEmitter(CompiledEmitter compiled, Function<String, Texture> textures) {
        this.compiled = compiled;
        Renderer.Style style = compiled.style;
        quads = style.mode == Renderer.Mode.NONE
                ? null
                : new Material(compiled, textures.apply(style.get(Renderer.TEXTURE)), false);
        strips = compiled.trails.isPresent()
                ? new Material(
                        compiled, textures.apply(compiled.source.modules().get(Trails.TEXTURE)), true)
                : null;
        sort = style.get(Renderer.SORT);
        inEmitterAxes = style.get(Renderer.ALIGNMENT) == Renderer.Alignment.EMITTER;
        List<Column<?>> shown = compiled.shown;

        tiltsX = shown.contains(Columns.TILT.get(0));
        tiltsY = shown.contains(Columns.TILT.get(1));
        flipsX = shown.contains(Columns.FLIP.get(0));
        flipsY = shown.contains(Columns.FLIP.get(1));
        mirrors = shown.contains(Columns.MIRRORED);
        glows = shown.contains(Columns.INTENSITY);
        animates = shown.contains(Columns.FRAME);
        pointing = style.followsVelocity()
                ? Columns.VELOCITY
                : shown.containsAll(Columns.FACING) ? Columns.FACING : List.of();
        billboards = style.mode == Renderer.Mode.BILLBOARD
                && style.pivot.x() == 0
                && style.pivot.y() == 0
                && pointing.isEmpty()
                && !(inEmitterAxes || tiltsX || tiltsY || flipsX || flipsY || mirrors);
    }
}
