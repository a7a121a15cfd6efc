package dev.emberline.modules;

import static dev.emberline.core.math.Vectors.add;
import static dev.emberline.core.math.Vectors.dot;

import dev.emberline.core.math.Decay;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.module.SolidList;
import dev.emberline.core.pool.ConvexSolid;
import dev.emberline.core.pool.ParticleBatch;

/**
 * One particle's path through a step, and the search for its contacts. Under a drag k the acceleration a decays as e⁻ᵏˢ, so the
 * path is p + v s + a s² φ₂(k s) (see {@link Decay}). Without drag that is a parabola.
 *
 * <p>A convex solid lies wholly behind the tangent plane at its nearest point. So the particle can safely fly until
 * it meets that plane, and look again from there. That closes in on the contact as Newton's method would, for any
 * convex shape, and cannot jump a wall however thin.
 */
final class CollisionPath {
    /** The gap kept to a surface, so that rounding a position to a float cannot put it inside. */
    static final double SKIN = 1e-5;

    /** Room for the error of a distance that is worked out in floats, as a share of the position. */
    private static final float ROUNDING = 1e-6f;

    private static final double TOUCHING = 1e-7;
    private static final int MOST_LOOKS = 24;

    /** Below this many seconds, positions are too coarse to give a velocity. */
    private static final double SHORTEST_SPAN = 1e-3;

    final double[] position = new double[3];
    final double[] velocity = new double[3];
    final double[] acceleration = new double[3];

    /** Of the contact that {@link #timeToContact} found. */
    final double[] normal = new double[3];

    double elapsed;
    double remaining;

    private final double[] probe = new double[3];
    private double drag;

    /** The path's velocity changes by this times a change of the particle's own. */
    private double modifier;

    /** What the speed limit has taken from the acceleration. It held only for the velocity before the first hit. */
    private final double[] withheld = new double[3];

    /** Of the last hit, if the speed is limited: the particle's own speed after it, and the seconds that remained. */
    private double speedAtHit;

    private double sinceHit;
    private boolean limited;

    /** Adds to each reach the furthest that a particle can have been from the end of its move. */
    static void addTravel(ParticleBatch batch, float[] reach) {
        float[] span = batch.span;
        for (int c = 0, n = batch.n; c < 3; c++) {
            float[] p = batch.position[c],
                    before = batch.positionBefore[c],
                    v = batch.velocity[c],
                    slower = batch.velocityBefore[c];
            for (int i = 0; i < n; i++) {
                reach[i] += Math.abs(p[i] - before[i]) + Math.abs(p[i]) * ROUNDING;
            }
            for (int i = 0; i < n; i++) {
                reach[i] += Math.abs(v[i] - slower[i]) * span[i];
            }
        }
    }

    /** Fits the path to the move that the other kernels made. */
    void begin(ParticleBatch batch, int i, boolean dragged, boolean speedLimited, boolean speedModified) {
        modifier = speedModified ? batch.speedModifier[i] : 1;
        elapsed = 0;
        remaining = batch.span[i];
        drag = dragged ? batch.drag[i] : 0;
        limited = speedLimited;
        sinceHit = -1;
        double inverse = remaining > 0 ? 1 / remaining : 0, once = once(remaining), twice = twice(remaining);
        for (int c = 0; c < 3; c++) {
            double before = batch.velocityBefore[c][i], gained = modifier * (batch.velocity[c][i] - before) / once;
            position[c] = batch.far.before(c, i);
            acceleration[c] = gained * inverse;
            velocity[c] = remaining > SHORTEST_SPAN
                    ? (batch.far.get(c, i) - position[c]) * inverse - gained * twice
                    : before + batch.drift[c][i];
            withheld[c] = limited ? modifier * (batch.freeVelocity[c][i] - batch.velocity[c][i]) * inverse / once : 0;
        }
    }

    void write(ParticleBatch batch, int i) {
        for (int c = 0; c < 3; c++) {
            batch.far.set(c, i, position[c]);
            double own = own(batch, c, i);
            batch.velocity[c][i] = (float) own;
            if (modifier != 1) {
                batch.drift[c][i] = (float) (velocity[c] - own);
            }
        }
    }

    void fly(double seconds) {
        double once = once(seconds), twice = twice(seconds), kept = Decay.lower(0, drag * seconds, once);
        for (int c = 0; c < 3; c++) {
            position[c] = at(c, seconds, twice);
            velocity[c] += acceleration[c] * seconds * once;
            acceleration[c] *= kept;
        }
        elapsed += seconds;
        remaining -= seconds;
    }

    /** Adds a multiple of a vector to the velocity. The drag follows the new velocity at once. */
    void kick(double[] vector, double factor) {
        Vectors.add(acceleration, vector, -drag * factor);
        Vectors.add(velocity, vector, factor);
    }

    /** How hard the forces, without the drag, press the particle against the contact's surface. */
    double pressure() {
        return Math.max(0, -dot(acceleration, normal) - drag * dot(velocity, normal));
    }

    /** After a hit: the rest of the step runs free, and {@link #applyLimit} then holds it to the speed limit. */
    void liftLimit(ParticleBatch batch, int i) {
        if (limited) {
            Vectors.add(acceleration, withheld, Decay.exp(drag * elapsed));
            Vectors.set(withheld, 0, 0, 0);
            speedAtHit = ownSpeed(batch, i);
            sinceHit = remaining;
        }
    }

    void applyLimit(ParticleBatch batch, int i) {
        double free = sinceHit < 0 ? 0 : ownSpeed(batch, i);
        if (free > 0) {
            double lost = 1 - LimitVelocity.limited(batch, i, speedAtHit, free, sinceHit) / free;
            for (int c = 0; c < 3; c++) {
                double change = lost * modifier * own(batch, c, i);
                velocity[c] -= change;
                position[c] -= change * sinceHit / 2;
            }
        }
    }

    private double ownSpeed(ParticleBatch batch, int i) {
        return Numbers.length(own(batch, 0, i), own(batch, 1, i), own(batch, 2, i));
    }

    /** One component of the own velocity that gives the path's. */
    private double own(ParticleBatch batch, int c, int i) {
        double unmodified = velocity[c] - batch.drift[c][i], old = batch.velocity[c][i];
        return modifier == 1 ? unmodified : Math.abs(modifier) < 1e-6 ? old : old + (unmodified - old) / modifier;
    }

    /** Moves the particle out of any solid that it overlaps, and says whether it had to. */
    boolean pushOut(SolidList.Placed placed, double radius) {
        boolean pushed = false;
        for (int s = 0; s < placed.count; s++) {
            double gap = placed.solids[s].distance(position[0], position[1], position[2], probe) - radius;
            if (gap < 0) {
                add(position, probe, -gap);
                pushed = true;
            }
        }
        return pushed;
    }

    /** The seconds until the first contact in what remains of the step, or infinity. */
    double timeToContact(SolidList.Placed placed, double radius) {
        double first = Double.POSITIVE_INFINITY;
        for (int s = 0; s < placed.count; s++) {
            double time = timeToContact(placed.solids[s], radius);
            if (time < first) {
                first = time;
                System.arraycopy(probe, 0, normal, 0, 3);
            }
        }
        return first;
    }

    private double timeToContact(ConvexSolid solid, double radius) {
        double time = 0;
        for (int look = 0; look < MOST_LOOKS; look++) {
            double once = once(time), twice = twice(time), left = remaining - time;
            double gap = Math.max(
                    0, solid.distance(at(0, time, twice), at(1, time, twice), at(2, time, twice), probe) - radius);
            double pull = dot(acceleration, probe), speed = dot(velocity, probe) + pull * time * once;
            if (drag > 0) {
                // The least pull of what is left, so that the parabola below never meets the plane later than the path
                // does.
                pull *= Decay.exp(drag * (pull > 0 ? remaining : time));
            }
            double lowest = pull > 0 && speed < 0 ? Math.min(left, -speed / pull) : left;
            if (gap + lowest * (speed + pull * lowest / 2) > -1e-10) {
                return Double.POSITIVE_INFINITY;
            }
            if (gap < TOUCHING && speed <= 0) {
                return time;
            }
            // The first root of gap + speed s + pull s² / 2, in whichever form does not cancel.
            double root = Math.sqrt(Math.max(0, speed * speed - 2 * pull * gap));
            time = Math.min(remaining, time + (speed < 0 ? 2 * gap / (root - speed) : -(speed + root) / pull));
        }
        return time;
    }

    private double at(int c, double seconds, double twice) {
        return position[c] + seconds * (velocity[c] + acceleration[c] * seconds * twice);
    }

    /** φ₁, for the velocity after some seconds. */
    private double once(double seconds) {
        return drag > 0 ? Decay.phi(1, drag * seconds) : 1;
    }

    /** φ₂, for the position after some seconds. */
    private double twice(double seconds) {
        return drag > 0 ? Decay.phi(2, drag * seconds) : 0.5;
    }
}
