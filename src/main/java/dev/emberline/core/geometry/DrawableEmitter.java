package dev.emberline.core.geometry;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.module.StripStyle;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.ColumnLayout;
import dev.emberline.core.pool.Columns;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Renderer;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that drawing an emitter needs and that no frame changes, worked out when its effect is loaded. It is immutable. */
public final class DrawableEmitter {
    final CompiledEmitter compiled;

    /** Trails, ribbons or beams, with the length after which their texture repeats at the emitter's scale. */
    record Strips(Material material, StripStyle style, boolean glows, double repeatLength) {}

    /** Nothing if it draws no quads. */
    final @Nullable Material quads;

    final @Nullable Strips trails, beams;

    final Renderer.Sort sort;
    final boolean inEmitterAxes;

    // Which columns its particles have.
    final boolean tiltsX, tiltsY, flipsX, flipsY, mirrors, glows, animates;

    /** The three columns of the vector that the top of a quad points along, if there is one. */
    final List<Column<float[]>> pointing;

    /** Whether its quads face the camera about their middle, and at most spin or point along a vector. */
    final boolean billboards;

    /** Whether they would be billboards that only spin, but for their turns about X and Y. */
    final boolean tumbles;

    /** Finds its textures by their names. */
    public DrawableEmitter(CompiledEmitter compiled, Function<String, Texture> textures) {
        this.compiled = compiled;
        Renderer.Style style = compiled.style;
        boolean drawn = style.mode != Renderer.Mode.NONE;
        quads = drawn && !compiled.beam.isPresent()
                ? new Material(compiled, textures, Material.Geometry.PARTICLES)
                : null;
        trails = compiled.trails
                .map(own -> strips(compiled, textures, Material.Geometry.TRAILS, own.strip()))
                .orElse(null);
        beams = compiled.beam
                .filter(any -> drawn)
                .map(own -> strips(compiled, textures, Material.Geometry.BEAMS, own.strip()))
                .orElse(null);
        sort = quads != null && quads.solid ? Renderer.Sort.YOUNGEST_IN_FRONT : style.get(Renderer.SORT);
        inEmitterAxes = style.get(Renderer.ALIGNMENT) == Renderer.Alignment.EMITTER;

        ColumnLayout shown = compiled.shown;

        tiltsX = shown.has(Columns.TILT.get(0));
        tiltsY = shown.has(Columns.TILT.get(1));
        flipsX = shown.has(Columns.FLIP.get(0));
        flipsY = shown.has(Columns.FLIP.get(1));
        mirrors = shown.has(Columns.MIRRORED);
        glows = shown.has(Columns.INTENSITY);
        animates = shown.has(Columns.FRAME);
        pointing = style.followsVelocity()
                ? Columns.VELOCITY
                : shown.has(Columns.FACING.get(0)) ? Columns.FACING : List.of();
        boolean centered = style.pivot.x() == 0 && style.pivot.y() == 0 && !(inEmitterAxes || flipsX || flipsY);
        billboards =
                centered && (style.followsVelocity() || style.mode == Renderer.Mode.BILLBOARD) && !(tiltsX || tiltsY);
        tumbles = centered && style.mode == Renderer.Mode.BILLBOARD && pointing.isEmpty() && (tiltsX || tiltsY);
    }

    private static Strips strips(
            CompiledEmitter compiled,
            Function<String, Texture> textures,
            Material.Geometry geometry,
            StripStyle style) {
        return new Strips(
                new Material(compiled, textures, geometry),
                style,
                compiled.shown.has(Columns.INTENSITY),
                style.repeatLength() * compiled.placement.scale());
    }
}
