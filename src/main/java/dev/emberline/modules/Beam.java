package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.PlacedPoint;
import dev.emberline.core.module.StripStyle;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.math.Vec3;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.Optional;

/** Draws each particle as a strip from its position to a target, with the renderer's texture. Its shape is a function of its age. */
public final class Beam {
    public static final Param<Beam, Vec3> TARGET = Param.vector("target", new Vec3(0, 3, 0))
            .unit("m")
            .help("Where it ends, in the emitter's group or effect. A point input can move it.");
    public static final Param<Beam, Scalar> JITTER = Param.scalar("jitter", 0)
            .unit("m")
            .atLeast(0)
            .help("The farthest that it strays from the straight line. Both ends are pinned.");
    public static final Param<Beam, Integer> SEGMENTS =
            Param.integer("segments", 16).range(1, 256).help("More make finer jags.");
    public static final Param<Beam, Double> FLICKER =
            Param.number("flicker", 0).unit("/s").range(0, 1000).help("New shapes a second.");
    public static final Param<Beam, Scalar> SAG =
            Param.scalar("sag", 0).unit("m").help("How far its middle hangs down. A negative one arches.");
    public static final Param<Beam, Integer> BRANCHES =
            Param.integer("branches", 0).range(0, 32).help("Thinner forks, which change with its shape.");
    public static final Param<Beam, Scalar> REACH =
            Param.scalar("reach", 1).range(0, 1).help("The share of the way that it has grown, over its life.");
    public static final Param<Beam, Scalar> WIDTH = Param.scalar("width", 1)
            .unit("×")
            .help("Multiplies the particle's width, from the particle to the target.");
    public static final Param<Beam, Tint> COLOR =
            Param.tint("color").help("Multiplies the particle's colour, from the particle to the target.");
    public static final Param<Beam, Double> REPEAT_LENGTH = Param.number("repeatLength", 0)
            .unit("m")
            .atLeast(0)
            .help("The length after which the texture repeats. 0 stretches it over the whole beam.");

    static final ModuleType<Beam> TYPE = new ModuleType<>(
            "beam",
            "Lightning, a laser or a rope, from each particle to a target.",
            List.of(TARGET, JITTER, SEGMENTS, FLICKER, SAG, BRANCHES, REACH, WIDTH, COLOR, REPEAT_LENGTH),
            Beam::compile);

    /** The longest branch, as a share of the beam's length. */
    public static final double LONGEST_BRANCH = 0.35;

    /** The settings, compiled for drawing and for bounds. */
    public record Style(
            PlacedPoint target,
            ScalarSampler jitter,
            int segments,
            double flicker,
            ScalarSampler sag,
            int branches,
            ScalarSampler reach,
            StripStyle strip) {
        /** How far its middle line can lie from the straight one, for a length and a scale. A branch adds half as much jitter again. */
        public double spread(double length, double scale, double[] inputs) {
            return scale * (sag.magnitude(inputs) + (branches > 0 ? 1.5 : 1) * jitter.magnitude(inputs))
                    + (branches > 0 ? LONGEST_BRANCH * length : 0);
        }
    }

    private Beam() {}

    private static void compile(Settings<Beam> settings, EmitterBuilder builder) {
        builder.shown.addAll(List.of(Columns.ID, Columns.AGE, Columns.LIFETIME, Columns.SCALE));
        builder.beam = Optional.of(new Style(
                builder.point(settings, TARGET),
                builder.sampler(settings, JITTER),
                settings.get(SEGMENTS),
                settings.get(FLICKER),
                builder.sampler(settings, SAG),
                settings.get(BRANCHES),
                builder.sampler(settings, REACH),
                StripStyle.of(builder, settings, WIDTH, COLOR, REPEAT_LENGTH)));
    }
}
