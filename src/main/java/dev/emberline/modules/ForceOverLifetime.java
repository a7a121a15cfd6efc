package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.CurveLimit;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.math.Vec3;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import java.util.List;

/** Accelerates particles. Along X, Y and Z the curves are integrated exactly, twice, together with any drag. */
public final class ForceOverLifetime {
    public static final Param<ForceOverLifetime, Scalar> X =
            Param.scalar("x", 0).unit("m/s²").help("Acceleration along X.");
    public static final Param<ForceOverLifetime, Scalar> Y =
            Param.scalar("y", 0).unit("m/s²").help("Acceleration along Y.");
    public static final Param<ForceOverLifetime, Scalar> Z =
            Param.scalar("z", 0).unit("m/s²").help("Acceleration along Z.");
    public static final Param<ForceOverLifetime, Space> SPACE = Param.choice("space", List.of(Space.LOCAL, Space.WORLD))
            .help("Whether X, Y and Z are the emitter's axes or the world's.");
    public static final Param<ForceOverLifetime, Boolean> RANDOMIZE =
            Param.flag("randomize", false).help("Draw random forces anew on every tick, so that particles jitter.");
    public static final Param<ForceOverLifetime, Scalar> RADIAL =
            Param.scalar("radial", 0).unit("m/s²").help("Acceleration away from the emitter.");
    public static final Param<ForceOverLifetime, Scalar> TANGENTIAL =
            Param.scalar("tangential", 0).unit("m/s²").help("Acceleration counter-clockwise round the emitter.");
    public static final Param<ForceOverLifetime, Vec3> TANGENTIAL_AXIS = Param.direction(
                    "tangentialAxis", new Vec3(0, 0, 1))
            .when(TANGENTIAL, force -> !force.equals(Scalar.of(0)))
            .help("The axis that it goes round, in the emitter's axes.");

    static final ModuleType<ForceOverLifetime> TYPE = new ModuleType<>(
            "forceOverLifetime",
            "Accelerates particles, as wind or buoyancy would.",
            List.of(X, Y, Z, SPACE, RANDOMIZE, RADIAL, TANGENTIAL, TANGENTIAL_AXIS),
            ForceOverLifetime::compile);

    private ForceOverLifetime() {}

    private static void compile(Settings<ForceOverLifetime> settings, EmitterBuilder builder) {
        compileAxis(settings, X, 0, builder);
        compileAxis(settings, Y, 1, builder);
        compileAxis(settings, Z, 2, builder);
        if (settings.get(RANDOMIZE)) {
            builder.need(EmitterBuilder.Need.CLOCK);
            builder.breaks(RANDOMIZE, "the force is drawn anew on every tick", "Draw it once for each particle");
        }
        ScalarSampler radial = builder.sampler(settings, RADIAL), tangential = builder.sampler(settings, TANGENTIAL);
        if (!radial.isZero()) {
            builder.breaks(RADIAL, "the way out depends on where a particle is", "Set it to 0");
        }
        if (!tangential.isZero()) {
            builder.breaks(TANGENTIAL, "the way round depends on where a particle is", "Set it to 0");
        }
        if (!radial.isZero() || !tangential.isZero()) {
            Vec3 axis = settings.get(TANGENTIAL_AXIS).normalized();
            builder.need(EmitterBuilder.Need.DRIFT, EmitterBuilder.Need.ORIGIN, EmitterBuilder.Need.AXES);
            builder.add(KernelStage.FORCE, batch -> accelerateAround(batch, radial, tangential, axis));
            builder.bound(envelope ->
                    envelope.acceleration += radial.magnitude(envelope.inputs) + tangential.magnitude(envelope.inputs));
        }
    }

    private static void compileAxis(
            Settings<ForceOverLifetime> settings,
            Param<ForceOverLifetime, Scalar> param,
            int axis,
            EmitterBuilder builder) {
        CurveLimit.check(settings, param, builder);
        ScalarSampler force = builder.sampler(settings, param);
        Space space = settings.get(SPACE);
        if (force.isZero()) {
            return;
        }
        builder.need(space);
        builder.bound(envelope -> envelope.acceleration += envelope.most(space, axis, force));
        boolean redrawn = settings.get(RANDOMIZE) && force.isRandom();
        if (redrawn || force.isFlat()) {
            builder.add(KernelStage.FORCE, batch -> {
                batch.midLife(batch.scratch[0]);
                force.redrawn(batch, batch.scratch[0], batch.scratch[1], redrawn ? (int) batch.step.tick : 0);
                batch.addAlong(space, axis, batch.scratch[1], batch.acceleration);
            });
        } else {
            builder.add(KernelStage.PUSH, batch -> {
                force.pushes(batch, builder.needs(EmitterBuilder.Need.DRAG), batch.scratch[0], batch.scratch[1]);
                batch.addAlong(space, axis, batch.scratch[0], batch.velocity);
                batch.addAlong(space, axis, batch.scratch[1], batch.position);
            });
        }
    }

    private static void accelerateAround(
            ParticleBatch batch, ScalarSampler radial, ScalarSampler tangential, Vec3 axis) {
        float[][] at = batch.scratch;
        float[] life = at[3], outward = at[4], around = at[5];
        batch.midLife(life);
        radial.values(batch, life, outward);
        tangential.values(batch, life, around);
        for (int c = 0; c < 3; c++) {
            batch.midPosition(c, at[c]);
            FloatArrays.addScaled(at[c], batch.origin[c], -1, batch.n);
        }
        for (int i = 0; i < batch.n; i++) {
            double x = at[0][i], y = at[1][i], z = at[2][i];
            double ax = batch.turned(i, 0, axis), ay = batch.turned(i, 1, axis), az = batch.turned(i, 2, axis);
            double tx = ay * z - az * y, ty = az * x - ax * z, tz = ax * y - ay * x;
            double distance = Numbers.length(x, y, z), fromAxis = Numbers.length(tx, ty, tz);
            double out = distance > 0 ? outward[i] * batch.scale[i] / distance : 0;
            double round = fromAxis > 0 ? (1 - 2 * batch.mirrored[i]) * around[i] * batch.scale[i] / fromAxis : 0;
            batch.acceleration[0][i] += (float) (x * out + tx * round);
            batch.acceleration[1][i] += (float) (y * out + ty * round);
            batch.acceleration[2][i] += (float) (z * out + tz * round);
        }
    }
}
