package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Trig;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.MotionEnvelope;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;

/**
 * Carries each particle round the place where it would otherwise be, in the emitter's XY plane. The offset is r (cos θ,
 * sin θ), with θ = angle + speed × age and r linear over the life. That depends on age alone, so unlike an orbital
 * velocity it keeps the emitter procedural.
 */
public final class Spiral {
    public static final Param<Spiral, Scalar> RADIUS =
            Param.steady("radius", 1).unit("m").help("How far out a particle is born.");
    public static final Param<Spiral, Optional<Scalar>> END_RADIUS = Param.steady("endRadius", 0)
            .optional()
            .unit("m")
            .help("How far out it dies. Without this it stays on its circle.");
    public static final Param<Spiral, Scalar> ANGLE = Param.steady("angle", 0)
            .unit("°")
            .help("Where on the circle it is born, counter-clockwise from +X. 0 to 360 makes a ring.");
    public static final Param<Spiral, Scalar> SPEED =
            Param.steady("speed", 180).unit("°/s").help("How fast it goes round, counter-clockwise.");

    static final ModuleType<Spiral> TYPE = new ModuleType<>(
            "spiral",
            "Circles and whirlpools that stay procedural.",
            List.of(RADIUS, END_RADIUS, ANGLE, SPEED),
            Spiral::compile);

    /** In the velocity that is reported, a shorter life counts as this. It keeps the bounds of stretched quads finite. */
    private static final float SHORTEST_LIFE = 0.05f;

    private final ScalarSampler radius;
    private final ScalarSampler endRadius;
    private final ScalarSampler angle;
    private final ScalarSampler speed;

    private Spiral(Settings<Spiral> settings, EmitterBuilder builder) {
        radius = builder.sampler(settings, RADIUS);
        endRadius = settings.get(END_RADIUS)
                .map(end -> builder.sampler(settings, END_RADIUS, end))
                .orElse(radius);
        angle = builder.sampler(settings, ANGLE);
        speed = builder.sampler(settings, SPEED);
    }

    private static void compile(Settings<Spiral> settings, EmitterBuilder builder) {
        Spiral spiral = new Spiral(settings, builder);
        ScalarSampler lifetime = builder.sampler(builder.modules().effective(Main.TYPE), Main.START_LIFETIME);
        builder.need(EmitterBuilder.Need.DRIFT, EmitterBuilder.Need.AXES, EmitterBuilder.Need.BIRTH_POSITION);
        builder.add(KernelStage.START, spiral::place);
        builder.add(KernelStage.DRIFT, spiral::carry);
        builder.bound(envelope -> spiral.bound(envelope, lifetime));
    }

    private void place(ParticleBatch batch) {
        float[][] at = batch.scratch;
        locate(batch, batch.ageShift);
        FloatArrays.addProduct(batch.position[0], at[0], at[2], batch.n);
        FloatArrays.addProduct(batch.position[1], at[1], at[2], batch.n);
    }

    private void carry(ParticleBatch batch) {
        float[] cos = batch.scratch[0], sin = batch.scratch[1], distance = batch.scratch[2], gap = batch.scratch[3];
        float[] rate = batch.scratch[4], x = batch.scratch[5], y = batch.scratch[6], before = batch.scratch[7];
        batch.ageBefore(before);
        locate(batch, before);
        FloatArrays.product(x, cos, distance, batch.n);
        FloatArrays.product(y, sin, distance, batch.n);
        locate(batch, batch.age);
        for (int i = 0; i < batch.n; i++) {
            x[i] = cos[i] * distance[i] - x[i];
            y[i] = sin[i] * distance[i] - y[i];
        }
        batch.addAlong(Space.LOCAL, 0, x, batch.shift);
        batch.addAlong(Space.LOCAL, 1, y, batch.shift);
        for (int i = 0; i < batch.n; i++) {
            float outward = gap[i] / Math.max(SHORTEST_LIFE, batch.lifetime[i]);
            float around = distance[i] * rate[i] * (float) (Trig.TURN / 360);
            x[i] = outward * cos[i] - around * sin[i];
            y[i] = outward * sin[i] + around * cos[i];
        }
        batch.addAlong(Space.LOCAL, 0, x, batch.drift);
        batch.addAlong(Space.LOCAL, 1, y, batch.drift);
    }

    /** Fills the first five scratch arrays: cos θ, sin θ, r, the end radius less the first, and the speed. */
    private void locate(ParticleBatch batch, float[] age) {
        float[] cos = batch.scratch[0], sin = batch.scratch[1], distance = batch.scratch[2], gap = batch.scratch[3];
        float[] rate = batch.scratch[4];
        angle.values(batch, age, distance);
        speed.values(batch, age, rate);
        FloatArrays.addProduct(distance, rate, age, batch.n);
        batch.cosineAndSine(distance, cos, sin);
        radius.values(batch, age, distance);
        endRadius.values(batch, age, gap);
        for (int i = 0; i < batch.n; i++) {
            gap[i] -= distance[i];
            distance[i] += gap[i] * age[i] / batch.lifetime[i];
        }
    }

    private void bound(MotionEnvelope envelope, ScalarSampler lifetime) {
        double[] inputs = envelope.inputs;
        double share = Numbers.length(envelope.local[0], envelope.local[1], 0);
        double widest = Math.max(radius.magnitude(inputs), endRadius.magnitude(inputs));
        double gap = Math.max(endRadius.max(inputs) - radius.min(inputs), radius.max(inputs) - endRadius.min(inputs));
        envelope.sway += share * widest;
        envelope.swaySpeed += share
                * (widest * speed.magnitude(inputs) * Trig.TURN / 360
                        + gap / Math.max(SHORTEST_LIFE, lifetime.min(inputs)));
    }
}
