package dev.emberline.core.geometry;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.ColumnLayout;
import dev.emberline.core.pool.Columns;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Trails;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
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

    /** Whether its quads face the camera about their middle, and at most spin or point along a vector. */
    final boolean billboards;

    /** Whether they would be billboards that only spin, but for their turns about X and Y. */
    final boolean tumbles;

    /** A bit each for the width of its strips and their four colour components, set if that is straight from head to tail. */
    final int straightAlongStrip;

    /** Finds its textures by their names. */
    public DrawableEmitter(CompiledEmitter compiled, Function<String, Texture> textures) {
        this.compiled = compiled;
        Renderer.Style style = compiled.style;
        quads = style.mode == Renderer.Mode.NONE ? null : new Material(compiled, textures, false);
        strips = compiled.trails.isPresent() ? new Material(compiled, textures, true) : null;
        straightAlongStrip = strips == null ? 0 : straightAlongStrip(compiled.source.modules());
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

    private static int straightAlongStrip(ModuleSet modules) {
        Scalar width = modules.get(Trails.WIDTH);
        Tint color = modules.get(Trails.COLOR);
        int bits = isStraight(CubicSpline.of(width.low())) && isStraight(CubicSpline.of(width.high())) ? 1 : 0;
        for (int c = 0; c < 4; c++) {
            bits |= isStraight(CubicSpline.of(color.low(), c)) && isStraight(CubicSpline.of(color.high(), c))
                    ? 2 << c
                    : 0;
        }
        return bits;
    }

    /** One cubic that meets its chord at four places is that chord. */
    private static boolean isStraight(CubicSpline curve) {
        return curve.isFlat()
                || (curve.pieces() == 2
                        && DoubleStream.of(0.25, 0.5, 0.75)
                                .allMatch(time ->
                                        Math.abs(curve.value(time) - Numbers.mix(curve.value(0), curve.value(1), time))
                                                < 1e-12));
    }
}
