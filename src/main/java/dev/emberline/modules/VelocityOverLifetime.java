package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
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

/**
 * Carries particles along without changing their own velocity. X, Y and Z move them by the difference of the curve's
 * exact integral. Orbit, radial speed and the speed modifier depend on where a particle is, so they are stepped.
 */
public final class VelocityOverLifetime {
    public static final Param<VelocityOverLifetime, Scalar> X =
            Param.scalar("x", 0).unit("m/s").help("Velocity along X.");
    public static final Param<VelocityOverLifetime, Scalar> Y =
            Param.scalar("y", 0).unit("m/s").help("Velocity along Y.");
    public static final Param<VelocityOverLifetime, Scalar> Z =
            Param.scalar("z", 0).unit("m/s").help("Velocity along Z.");
    public static final Param<VelocityOverLifetime, Space> SPACE = Param.choice(
                    "space", List.of(Space.LOCAL, Space.WORLD))
            .help("Whether X, Y and Z are the emitter's axes or the world's.");
    public static final Param<VelocityOverLifetime, Scalar> ORBITAL =
            Param.scalar("orbital", 0).unit("°/s").help("Turns particles about an axis through the emitter.");
    public static final Param<VelocityOverLifetime, Vec3> ORBITAL_AXIS = Param.direction("orbitalAxis", Vec3.UP)
            .when(ORBITAL, speed -> !speed.equals(Scalar.of(0)))
            .help("The axis of the orbit, in the emitter's axes. Use Z in 2D.");
    public static final Param<VelocityOverLifetime, Scalar> RADIAL =
            Param.scalar("radial", 0).unit("m/s").help("Speed away from the emitter.");
    public static final Param<VelocityOverLifetime, Scalar> SPEED_MODIFIER =
            Param.scalar("speedModifier", 1).unit("×").help("Multiplies the whole velocity, without lasting effect.");

    static final ModuleType<VelocityOverLifetime> TYPE = new ModuleType<>(
            "velocityOverLifetime",
            "Carries particles along, round or away from the emitter.",
            List.of(X, Y, Z, SPACE, ORBITAL, ORBITAL_AXIS, RADIAL, SPEED_MODIFIER),
            VelocityOverLifetime::compile);

    private VelocityOverLifetime() {}

    private static void compile(Settings<VelocityOverLifetime> settings, EmitterBuilder builder) {
        compileAxis(settings, X, 0, builder);
        compileAxis(settings, Y, 1, builder);
        compileAxis(settings, Z, 2, builder);
        ScalarSampler radial = builder.sampler(settings, RADIAL), orbital = builder.sampler(settings, ORBITAL);
        ScalarSampler modifier = builder.sampler(settings, SPEED_MODIFIER);
        Orbit orbit = new Orbit(orbital, settings.get(ORBITAL_AXIS).normalized());
        if (!orbital.isZero()) {
            builder.breaks(ORBITAL, "the orbit depends on where a particle is", "Set it to 0");
            builder.need(EmitterBuilder.Need.DRIFT, EmitterBuilder.Need.ORIGIN, EmitterBuilder.Need.AXES);
            builder.add(KernelStage.STEER, orbit::turn);
            builder.bound(envelope -> envelope.turn(1));
        }
        if (!radial.isZero()) {
            builder.breaks(RADIAL, "the way out depends on where a particle is", "Set it to 0");
            builder.need(EmitterBuilder.Need.DRIFT, EmitterBuilder.Need.ORIGIN);
            builder.add(KernelStage.STEER, batch -> moveOutward(batch, radial));
            builder.bound(envelope -> {
                envelope.turn(1);
                envelope.drift += radial.magnitude(envelope.inputs);
            });
        }
        if (!orbital.isZero()) {
            builder.add(KernelStage.STEER, orbit::addVelocity);
        }
        if (!modifier.isOne()) {
            builder.breaks(SPEED_MODIFIER, "it multiplies a velocity that is itself changing", "Set it to 1");
            builder.need(EmitterBuilder.Need.DRIFT, EmitterBuilder.Need.SPEED_MODIFIER);
            builder.add(KernelStage.STEER, batch -> modifySpeed(batch, modifier));
            builder.bound(envelope -> envelope.turn(modifier.magnitude(envelope.inputs)));
        }
    }

    private static void compileAxis(
            Settings<VelocityOverLifetime> settings,
            Param<VelocityOverLifetime, Scalar> param,
            int axis,
            EmitterBuilder builder) {
        CurveLimit.check(settings, param, builder);
        ScalarSampler speed = builder.sampler(settings, param);
        Space space = settings.get(SPACE);
        if (speed.isZero()) {
            return;
        }
        builder.need(EmitterBuilder.Need.DRIFT);
        builder.need(space);
        builder.add(KernelStage.DRIFT, batch -> {
            float[] amounts = batch.scratch[0];
            speed.values(batch, batch.life, amounts);
            batch.addAlong(space, axis, amounts, batch.drift);
            speed.integrals(batch, amounts);
            batch.addAlong(space, axis, amounts, batch.shift);
        });
        builder.bound(envelope -> envelope.drift += envelope.most(space, axis, speed));
    }

    /** An orbit does not change the distance, so it is left out when looking back for the direction in mid-span. */
    private static void moveOutward(ParticleBatch batch, ScalarSampler radial) {
        float[] speed = batch.scratch[3], distance = batch.scratch[4];
        float[][] p = batch.position, way = batch.scratch;
        radial.values(batch, batch.life, speed);
        radial.integrals(batch, distance);
        for (int c = 0; c < 3; c++) {
            FloatArrays.copy(way[c], batch.shift[c], batch.n);
            FloatArrays.addProduct(way[c], batch.velocity[c], batch.span, batch.n);
            FloatArrays.affine(way[c], way[c], -0.5f, 0, batch.n);
            FloatArrays.add(way[c], p[c], batch.n);
            FloatArrays.addScaled(way[c], batch.origin[c], -1, batch.n);
        }
        float[] length = batch.scratch[5], scale = batch.scale;
        int n = batch.n;
        FloatArrays.lengths(length, way, n);
        for (int i = 0; i < n; i++) {
            // A particle that is drawn inward stops at the emitter.
            float share = length[i] > 0 ? distance[i] * scale[i] / length[i] : -1;
            distance[i] = share > -1 ? share : -1;
            speed[i] = share > -1 ? speed[i] * scale[i] / length[i] : 0;
        }
        for (int c = 0; c < 3; c++) {
            FloatArrays.addProduct(p[c], way[c], distance, n);
            FloatArrays.addProduct(batch.drift[c], way[c], speed, n);
        }
    }

    private static void modifySpeed(ParticleBatch batch, ScalarSampler modifier) {
        float[] now = batch.speedModifier, area = batch.scratch[1];
        modifier.values(batch, batch.life, now);
        modifier.integrals(batch, area);
        for (int c = 0; c < 3; c++) {
            float[] p = batch.position[c],
                    before = batch.positionBefore[c],
                    drift = batch.drift[c],
                    own = batch.velocity[c];
            for (int i = 0; i < batch.n; i++) {
                p[i] = before[i] + (p[i] - before[i]) * (batch.span[i] > 0 ? area[i] / batch.span[i] : 1);
                drift[i] = (own[i] + drift[i]) * now[i] - own[i];
            }
        }
    }
}
