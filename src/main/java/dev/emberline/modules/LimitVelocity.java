package dev.emberline.modules;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Decay;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.Reason;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;

/**
 * Holds a particle's own speed down to a limit, and applies drag.
 *
 * <p>Removing a share d of the excess e every 1/30 s is de/dt = g − λ e with λ = −30 ln(1 − d), where g is the speed
 * that forces add. Over a time τ that gives e φ₀(λτ) + g τ φ₁(λτ), so the result does not depend on the step.
 */
public final class LimitVelocity {
    public static final Param<LimitVelocity, Optional<Scalar>> SPEED = Param.scalar("speed", 1)
            .optional()
            .label("Speed limit")
            .unit("m/s")
            .atLeast(0)
            .help("Speed above this is removed.");
    public static final Param<LimitVelocity, Scalar> DAMPEN = Param.scalar("dampen", 1)
            .range(0, 1)
            .when(SPEED, Optional::isPresent)
            .help("The share of the excess that is removed every 1/30 s; 1 is a hard limit.");
    public static final Param<LimitVelocity, Scalar> DRAG =
            Param.scalar("drag", 0).unit("/s").atLeast(0).help("Slows particles in proportion to their speed.");

    static final ModuleType<LimitVelocity> TYPE = new ModuleType<>(
            "limitVelocity",
            "Caps the speed of particles, or slows them along a curve.",
            List.of(SPEED, DAMPEN, DRAG),
            LimitVelocity::compile);

    /** Forces also turn a limited velocity, which takes shorter steps than a tick to follow. It must be even. */
    private static final int SUBSTEPS = 8;

    private LimitVelocity() {}

    private static void compile(Settings<LimitVelocity> settings, EmitterBuilder builder) {
        ScalarSampler drag = builder.sampler(settings, DRAG), dampen = builder.sampler(settings, DAMPEN);
        builder.breaks(
                "how much a particle slows depends on its speed so far",
                new Reason.Fix("Turn it into Drag", LimitVelocity::asDrag));
        Drag.apply(drag, builder);
        builder.bound(envelope -> envelope.turn(1));
        settings.get(SPEED)
                .map(limit -> builder.sampler(settings, SPEED, limit))
                .ifPresent(limit -> builder.add(KernelStage.LIMIT, batch -> {
                    float[] life = batch.scratch[0], limits = batch.scratch[1], shares = batch.scratch[2];
                    batch.midLife(life);
                    limit.values(batch, life, limits);
                    dampen.values(batch, life, shares);
                    double share = 0, rate = 0;
                    for (int i = 0; i < batch.n; i++) {
                        if (shares[i] != share) {
                            share = shares[i];
                            rate = rate(share);
                        }
                        batch.speedLimit[i] = Math.max(0, limits[i]) * batch.scale[i];
                        batch.limitRate[i] = (float) rate;
                        limit(batch, i, batch.speedLimit[i], rate);
                    }
                }));
    }

    private static double rate(double dampen) {
        return dampen >= 1 ? 1e15 : -30 * Numbers.log(1 - Math.max(0, dampen));
    }

    /** Redoes a particle's free move of the span under the limit, with the same mean acceleration. */
    private static void limit(ParticleBatch batch, int i, double limit, double rate) {
        float[][] v = batch.velocity, before = batch.velocityBefore;
        double x = before[0][i], y = before[1][i], z = before[2][i];
        double speed = Numbers.length(x, y, z);
        if (speed <= limit && Numbers.length(v[0][i], v[1][i], v[2][i]) <= limit) {
            return;
        }
        double dx = (v[0][i] - x) / SUBSTEPS, dy = (v[1][i] - y) / SUBSTEPS, dz = (v[2][i] - z) / SUBSTEPS;
        double seconds = batch.span[i] / SUBSTEPS, decay = rate * Math.max(seconds, 1e-12);
        double gainKept = Decay.phi(1, decay), excessKept = Decay.exp(decay);
        double sumX = 0, sumY = 0, sumZ = 0;
        for (int substep = 0; substep < SUBSTEPS; substep++) {
            double free = Numbers.length(x + dx, y + dy, z + dz);
            speed = limited(speed, free, limit, excessKept, gainKept);
            double factor = free > 0 ? speed / free : 0;
            x = (x + dx) * factor;
            y = (y + dy) * factor;
            z = (z + dz) * factor;
            // The midpoint rule over pairs of substeps, which never counts the speed from before a hard limit.
            if (substep % 2 == 0) {
                sumX += x;
                sumY += y;
                sumZ += z;
            }
        }
        batch.position[0][i] = (float) (batch.positionBefore[0][i] + 2 * seconds * sumX);
        batch.position[1][i] = (float) (batch.positionBefore[1][i] + 2 * seconds * sumY);
        batch.position[2][i] = (float) (batch.positionBefore[2][i] + 2 * seconds * sumZ);
        v[0][i] = (float) x;
        v[1][i] = (float) y;
        v[2][i] = (float) z;
    }

    /** The speed after some seconds under a particle's limit, given the speed before them and what it would be without one. */
    static double limited(ParticleBatch batch, int i, double speed, double free, double seconds) {
        double decay = batch.limitRate[i] * Math.max(seconds, 1e-12);
        return limited(speed, free, batch.speedLimit[i], Decay.exp(decay), Decay.phi(1, decay));
    }

    private static double limited(double speed, double free, double limit, double excessKept, double gainKept) {
        double excess = Math.max(0, speed - limit);
        return free <= limit ? free : limit + Math.max(0, excess * excessKept + (free - limit - excess) * gainKept);
    }

    /** Replaces this module by the drag under which an average particle, without forces, travels as far. */
    private static ModuleSet asDrag(ModuleSet modules) {
        double lifetime = mean(modules.get(Main.START_LIFETIME)), speed = Math.abs(mean(modules.get(Main.START_SPEED)));
        double limit = modules.get(SPEED).map(LimitVelocity::mean).orElse(speed), k = 0;
        if (limit < speed && lifetime > 0) {
            double share = (limit + (speed - limit) * Decay.phi(1, rate(mean(modules.get(DAMPEN))) * lifetime)) / speed;
            double high = 100;
            for (int halving = 0; halving < 40; halving++) {
                double middle = (k + high) / 2;
                if (Decay.phi(1, middle * lifetime) > share) {
                    k = middle;
                } else {
                    high = middle;
                }
            }
        }
        k += modules.isOn(Drag.TYPE) ? mean(modules.get(Drag.COEFFICIENT)) : 0;
        Scalar own = modules.get(DRAG);
        double low = Numbers.round(k + Math.max(0, CubicSpline.of(own.low()).integral(1)), 3);
        double high = Numbers.round(k + Math.max(0, CubicSpline.of(own.high()).integral(1)), 3);
        return modules.switched(TYPE, false)
                .with(Drag.COEFFICIENT, low == high ? Scalar.of(low) : Scalar.between(low, high))
                .switched(Drag.TYPE, true);
    }

    static double mean(Scalar scalar) {
        return (CubicSpline.of(scalar.low()).integral(1)
                        + CubicSpline.of(scalar.high()).integral(1))
                / 2;
    }
}
