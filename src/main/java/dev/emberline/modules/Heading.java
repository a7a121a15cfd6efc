package dev.emberline.modules;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.MotionEnvelope;
import dev.emberline.core.module.Outline;
import dev.emberline.core.module.OutlineFrame;
import dev.emberline.core.module.OutlineRole;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.math.Vec3;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Aims particles in the emitter's XY plane, whatever their shape, and turns them and changes their speed as they age.
 *
 * <p>The launch velocity becomes V(t) = speed(t) × the birth direction turned by turn(t). A step adds V(t₁) − V(t₀) to the
 * velocity and ∫ (V − V(t₀)) to the position, as a force would, so gravity and bounces add to it. The integral is exact
 * for a change of speed alone, and takes the direction in mid-step otherwise.
 */
public final class Heading {
    public static final Param<Heading, Boolean> FROM_SHAPE =
            Param.flag("fromShape", false).help("Set off along the shape's direction, instead of at an angle.");
    public static final Param<Heading, Scalar> ANGLE = Param.scalar("angle", Scalar.between(60, 120))
            .unit("°")
            .when(FROM_SHAPE, on -> !on)
            .help("The direction at birth, counter-clockwise from +X. A curve runs over the cycle.");
    public static final Ending<Heading> END_ANGLE =
            Ending.of("endAngle", 90, "°", "The direction that a particle turns to over its life.");
    public static final Ending<Heading> END_SPEED =
            Ending.of("endSpeed", 0, "m/s", "What its start speed becomes over its life.");

    static final ModuleType<Heading> TYPE = new ModuleType<>(
            "heading",
            "Aims particles by an angle in 2D, and turns and slows them over their life.",
            Stream.of(List.<Param<Heading, ?>>of(FROM_SHAPE, ANGLE), END_ANGLE.params(), END_SPEED.params())
                    .flatMap(List::stream)
                    .collect(Lists.immutable()),
            Heading::compile);

    /**
     * The direction at birth, in simulation space and with the emitter's scale. Turned by an angle it is WAY × cos + SIDE × sin +
     * REST: the last is its part out of the XY plane, which does not turn, and which only a shape's direction has.
     */
    private static final List<Column<float[]>> WAY = Columns.numbered("headingWay", 3);

    private static final List<Column<float[]>> SIDE = Columns.numbered("headingSide", 3);
    private static final List<Column<float[]>> REST = Columns.numbered("headingRest", 3);

    private static final Column<float[]> SPEED = Column.floats("launchSpeed");
    private static final Column<float[]> TURN = Column.floats("turnToEndAngle");

    /** The first of the three scratch arrays that hold a direction. */
    private static final int DIRECTION = 5;

    private final @Nullable ScalarSampler angle;
    private final Ending.@Nullable Compiled turning;
    private final Ending.@Nullable Compiled slowing;
    private final ScalarSampler startSpeed;
    private final boolean facing;
    private final boolean dragged;

    private Heading(Settings<Heading> settings, EmitterBuilder builder) {
        angle = settings.get(FROM_SHAPE) ? null : builder.sampler(settings, ANGLE);
        turning = END_ANGLE.compile(settings, builder).orElse(null);
        slowing = END_SPEED.compile(settings, builder).orElse(null);
        startSpeed = builder.sampler(builder.modules().effective(Main.TYPE), Main.START_SPEED);
        facing = builder.stored.contains(Columns.FACING.get(0));
        dragged = builder.modules().isOn(Drag.TYPE);
    }

    private static void compile(Settings<Heading> settings, EmitterBuilder builder) {
        Heading heading = new Heading(settings, builder);
        builder.add(KernelStage.SHAPE, heading::aim);
        builder.bound(heading::bound);
        if (heading.angle != null) {
            builder.guides.add(
                    new Outline(OutlineRole.SHAPE, OutlineFrame.EMITTER, () -> outline(settings.get(ANGLE))));
        }
        if (heading.turning != null) {
            builder.store(TURN);
            builder.breaks(END_ANGLE.value(), "a path that bends has no closed form", "Fly straight");
        }
        if (heading.slowing != null && heading.dragged) {
            builder.breaks(END_SPEED.value(), "together with drag it has no closed form", "Leave the slowing to Drag");
        }
        if (heading.turning != null || heading.slowing != null) {
            List<List<Column<float[]>>> parts = heading.turning == null
                    ? List.of(WAY)
                    : heading.angle == null ? List.of(WAY, SIDE, REST) : List.of(WAY, SIDE);
            parts.forEach(part -> part.forEach(builder::store));
            builder.directions.addAll(parts);
            builder.store(SPEED);

            builder.add(KernelStage.START, heading::launch);
            builder.add(KernelStage.PUSH, heading::steer);
        }
    }

    private void aim(ParticleBatch batch) {
        float[][] way = batch.velocity;
        float[] degrees = batch.scratch[0];
        if (angle != null) {
            angle.values(batch, batch.cycleTime, degrees);
            batch.cosineAndSine(degrees, way[0], way[1]);
            FloatArrays.fill(way[2], 0, batch.n);
        }
        if (turning != null) {
            if (angle == null) {
                for (int i = 0; i < batch.n; i++) {
                    degrees[i] = (float) (360 * Trig.atan2Turns(way[1][i], way[0][i]));
                }
            }
            turning.gaps(batch, degrees, batch.column(TURN));
        }
        for (int c = 0; c < 3; c++) {
            FloatArrays.copy(batch.column((c == 2 && turning != null ? REST : WAY).get(c)), way[c], batch.n);
        }
        if (turning != null) {
            FloatArrays.affine(batch.column(SIDE.get(0)), way[1], -1, 0, batch.n);
            FloatArrays.copy(batch.column(SIDE.get(1)), way[0], batch.n);
        }
        face(batch, way);
    }

    /** The progress need not be 0 at birth. */
    private void launch(ParticleBatch batch) {
        float[] life = batch.scratch[4], speed = batch.scratch[3];
        startSpeed.values(batch, batch.cycleTime, batch.column(SPEED));
        FloatArrays.quotient(life, batch.ageShift, batch.lifetime, batch.n);
        direct(batch, life);
        speeds(batch, life, speed);
        for (int c = 0; c < 3; c++) {
            FloatArrays.product(batch.velocity[c], batch.scratch[DIRECTION + c], speed, batch.n);
        }
    }

    private void steer(ParticleBatch batch) {
        int n = batch.n;
        float[] first = batch.scratch[2], last = batch.scratch[3], distance = batch.scratch[4];
        speeds(batch, batch.lifeBefore, first);
        speeds(batch, batch.life, last);
        FloatArrays.product(distance, batch.column(SPEED), batch.span, n);
        if (slowing != null) {
            slowing.gaps(batch, batch.column(SPEED), batch.scratch[0]);
            slowing.progress().integrals(batch, batch.scratch[1]);
            FloatArrays.addProduct(distance, batch.scratch[0], batch.scratch[1], n);
        }
        if (turning != null) {
            turn(batch, turning, first, last, distance);
        }
        if (turning == null || angle == null) {
            // This part of the direction does not turn, so only the change of speed acts along it.
            float[] span = batch.span;
            for (int i = 0; i < n; i++) {
                distance[i] -= first[i] * span[i];
                last[i] -= first[i];
            }
            addAlong(batch, turning == null ? WAY : REST, last, distance);
        }
    }

    /** Works in the plane of WAY and SIDE, with one number for each, so that only the sums are taken into space. */
    private void turn(ParticleBatch batch, Ending.Compiled ending, float[] first, float[] last, float[] distance) {
        int n = batch.n;
        float[] before = batch.scratch[5],
                middle = batch.scratch[6],
                after = batch.scratch[7],
                gained = batch.scratch[0],
                moved = batch.scratch[1];
        float[] sine = batch.scratch[8], span = batch.span;
        batch.midLife(gained);
        angles(batch, ending, gained, middle);
        angles(batch, ending, batch.lifeBefore, before);
        angles(batch, ending, batch.life, after);
        for (int side = 0; side < 2; side++) {
            float lead = side == 0 ? 0.25f : 0;
            List<Column<float[]>> axis = side == 0 ? WAY : SIDE;
            FloatArrays.sinDegrees(gained, before, lead, n);
            FloatArrays.sinDegrees(moved, middle, lead, n);
            FloatArrays.sinDegrees(sine, after, lead, n);
            for (int i = 0; i < n; i++) {
                moved[i] = moved[i] * distance[i] - gained[i] * first[i] * span[i];
            }
            for (int i = 0; i < n; i++) {
                gained[i] = sine[i] * last[i] - gained[i] * first[i];
            }
            addAlong(batch, axis, gained, moved);
        }
        if (facing) {
            direct(batch, batch.life);
            for (int c = 0; c < 3; c++) {
                FloatArrays.copy(batch.column(Columns.FACING.get(c)), batch.scratch[DIRECTION + c], n);
            }
        }
    }

    private static void angles(ParticleBatch batch, Ending.Compiled ending, float[] life, float[] out) {
        ending.progress().values(batch, life, out);
        FloatArrays.multiply(out, batch.column(TURN), batch.n);
    }

    private static void addAlong(ParticleBatch batch, List<Column<float[]>> axis, float[] gained, float[] moved) {
        for (int c = 0; c < 3; c++) {
            float[] along = batch.column(axis.get(c));
            FloatArrays.addProduct(batch.velocity[c], along, gained, batch.n);
            FloatArrays.addProduct(batch.position[c], along, moved, batch.n);
        }
    }

    private void face(ParticleBatch batch, float[][] way) {
        if (facing) {
            for (int c = 0; c < 3; c++) {
                FloatArrays.copy(batch.column(Columns.FACING.get(c)), way[c], batch.n);
            }
        }
    }

    private void speeds(ParticleBatch batch, float[] life, float[] out) {
        FloatArrays.copy(out, batch.column(SPEED), batch.n);
        if (slowing != null) {
            slowing.blend(batch, life, null, out);
        }
    }

    /** Puts the direction at some point of life into the scratch arrays from {@link #DIRECTION} on. */
    private void direct(ParticleBatch batch, float[] life) {
        float[] degrees = batch.scratch[0], cos = batch.scratch[1], sin = batch.scratch[8];
        if (turning != null) {
            angles(batch, turning, life, degrees);
            batch.cosineAndSine(degrees, cos, sin);
        }
        for (int c = 0; c < 3; c++) {
            float[] direction = batch.scratch[DIRECTION + c];
            if (turning == null) {
                FloatArrays.copy(direction, batch.column(WAY.get(c)), batch.n);
            } else {
                FloatArrays.sumOfProducts(
                        direction, batch.column(WAY.get(c)), cos, batch.column(SIDE.get(c)), sin, batch.n);
                if (angle == null) {
                    FloatArrays.add(direction, batch.column(REST.get(c)), batch.n);
                }
            }
        }
    }

    private void bound(MotionEnvelope envelope) {
        if (angle != null) {
            double from = angle.min(envelope.inputs) / 360, to = angle.max(envelope.inputs) / 360;
            envelope.headingMost = onArc(envelope.local[0], envelope.local[1], from, to);
            envelope.headingLeast = -onArc(-envelope.local[0], -envelope.local[1], from, to);
        }
        if (slowing != null) {
            double least = envelope.speedLeast, most = envelope.speedMost;
            envelope.speedLeast = -slowing.most(-1, least, most, envelope.inputs);
            envelope.speedMost = slowing.most(1, least, most, envelope.inputs);
        }
        // A change of heading is added to whatever drag or a bounce has left of the velocity, which can double the
        // speed.
        envelope.gain *= turning != null || slowing != null ? 2 : 1;
        envelope.turns |= turning != null || (slowing != null && dragged);
    }

    /** The largest dot product of (x, y) with a unit vector between two angles, in turns. */
    private static double onArc(double x, double y, double from, double to) {
        if (Numbers.fraction(Trig.atan2Turns(y, x) - from) <= to - from) {
            return Numbers.length(x, y, 0);
        }
        return Math.max(
                x * Trig.cosTurns(from) + y * Trig.sinTurns(from), x * Trig.cosTurns(to) + y * Trig.sinTurns(to));
    }

    private static List<List<Vec3>> outline(Scalar angle) {
        double from = CubicSpline.of(angle.low()).value(0) / 360,
                to = CubicSpline.of(angle.high()).value(0) / 360;
        Function<Double, Vec3> way = turns -> new Vec3(Trig.cosTurns(turns), Trig.sinTurns(turns), 0);
        return List.of(
                Outline.arrow(Vec3.ZERO, way.apply(from)),
                Outline.arrow(Vec3.ZERO, way.apply(to)),
                Outline.arc(
                        Vec3.ZERO,
                        way.apply(from).times(0.5),
                        way.apply(from + 0.25).times(0.5),
                        Numbers.clamp(to - from, -1, 1)));
    }
}
