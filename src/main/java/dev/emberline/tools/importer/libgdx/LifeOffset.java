package dev.emberline.tools.importer.libgdx;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.math.Vec3;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;

/**
 * How far a life offset moves a particle from where it is born. libGDX takes the whole offset as one step, at the speed
 * and heading that the particle has at its end. Lengths are in pixels.
 *
 * @param distance the average along the heading
 * @param spread half the width of an even range with the variance of that distance
 * @param travel the average of that movement over all headings
 * @param drift the average movement by wind and gravity
 */
record LifeOffset(double distance, double spread, Vec3 travel, Vec3 drift) {
    /** The values that stand for each random range. */
    private static final int DRAWS = 16;

    static LifeOffset of(EmitterText text) {
        double life = Math.max(1, Scalars.mean(value(text, "Life")));
        Scalar offsets = value(text, "Life Offset"), speeds = value(text, "Velocity"), angles = value(text, "Angle");
        Scalar wind = value(text, "Wind"), gravity = value(text, "Gravity");
        double least = mean(offsets, 0), most = mean(offsets, 1), sum = 0, squares = 0;
        Vec3 travel = Vec3.ZERO, drift = Vec3.ZERO;
        for (int i = 0; i < DRAWS; i++) {
            double offset = Numbers.clamp(Numbers.mix(least, most, (i + 0.5) / DRAWS), 0, life - 1);
            double age = offset / life, seconds = offset * EmitterTiming.MILLISECOND, share = seconds / DRAWS;
            for (int j = 0; j < DRAWS; j++) {
                double draw = (j + 0.5) / DRAWS, distance = seconds * at(speeds, age, draw);
                double angle = Math.toRadians(at(angles, age, draw));
                sum += distance / DRAWS / DRAWS;
                squares += distance * distance / DRAWS / DRAWS;
                travel = travel.plus(new Vec3(StrictMath.cos(angle), StrictMath.sin(angle), 0)
                        .times(at(speeds, age, 0.5) * share / DRAWS));
            }
            drift = drift.plus(new Vec3(at(wind, age, 0.5), at(gravity, age, 0.5), 0).times(share));
        }
        return new LifeOffset(sum, Math.sqrt(3 * Math.max(0, squares - sum * sum)), travel, drift);
    }

    private static Scalar value(EmitterText text, String title) {
        return ScaledValue.of(text.block(title)).scalar();
    }

    private static double at(Scalar value, double age, double draw) {
        return Numbers.mix(
                CubicSpline.of(value.low()).value(age),
                CubicSpline.of(value.high()).value(age),
                draw);
    }

    /** Over the cycle. */
    private static double mean(Scalar value, double draw) {
        return Numbers.mix(
                CubicSpline.of(value.low()).integral(1),
                CubicSpline.of(value.high()).integral(1),
                draw);
    }
}
