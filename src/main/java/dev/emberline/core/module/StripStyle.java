package dev.emberline.core.module;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.core.pool.TintSampler;
import dev.emberline.modules.Modules;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.stream.DoubleStream;

/**
 * How a trail, a ribbon or a beam looks along its length.
 *
 * @param straight a bit each for the width and the four colour components, set if that is straight from head to tail
 */
public record StripStyle(ScalarSampler width, TintSampler color, double repeatLength, int straight, Coloring coloring) {
    /** Compiles a module's settings. */
    public static <M> StripStyle of(
            EmitterBuilder builder,
            Settings<M> settings,
            Param<M, Scalar> width,
            Param<M, Tint> color,
            Param<M, Double> repeatLength) {
        Scalar widths = settings.get(width);
        Tint colors = settings.get(color);
        int straight = isStraight(CubicSpline.of(widths.low())) && isStraight(CubicSpline.of(widths.high())) ? 1 : 0;
        for (int c = 0; c < 4; c++) {
            straight |= isStraight(CubicSpline.of(colors.low(), c)) && isStraight(CubicSpline.of(colors.high(), c))
                    ? 2 << c
                    : 0;
        }
        return new StripStyle(
                builder.sampler(settings, width),
                builder.tint(settings, color),
                settings.get(repeatLength),
                straight,
                builder.coloring(Lists.appended(Modules.PARTICLE_COLORS, color)));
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
