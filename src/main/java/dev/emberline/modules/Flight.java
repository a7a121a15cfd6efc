package dev.emberline.modules;

import static dev.emberline.math.Triples.add;
import static dev.emberline.math.Triples.dot;

import dev.emberline.pool.Batch;
import dev.emberline.pool.Solid;

/**
 * One particle's path through a step, as the parabola p + v s + a s² / 2, and the search for its contacts.
 *
 * <p>A convex solid lies wholly behind the tangent plane at its nearest point. So the particle can safely fly until
 * it meets that plane, and look again from there. That closes in on the contact as Newton's method would, for any
 * convex shape, and cannot jump a wall however thin.
 */
final class Flight {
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

    /** Adds to each reach the furthest that a particle can have been from the end of its move. */
    static void addTravel(Batch batch, float[] reach) {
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

    /** Fits the parabola to the move that the other kernels made. */
    void begin(Batch batch, int i) {
        elapsed = 0;
        remaining = batch.span[i];
        double inverse = remaining > 0 ? 1 / remaining : 0;
        for (int c = 0; c < 3; c++) {
            double before = batch.velocityBefore[c][i], gained = batch.velocity[c][i] - before;
            position[c] = batch.positionBefore[c][i];
            acceleration[c] = gained * inverse;
            velocity[c] = remaining > SHORTEST_SPAN
                    ? (batch.position[c][i] - position[c]) * inverse - gained / 2
                    : before + batch.drift[c][i];
        }
    }

    void write(Batch batch, int i) {
        for (int c = 0; c < 3; c++) {
            batch.position[c][i] = (float) position[c];
            batch.velocity[c][i] = (float) (velocity[c] - batch.drift[c][i]);
        }
    }

    void fly(double seconds) {
        for (int c = 0; c < 3; c++) {
            position[c] = at(c, seconds);
            velocity[c] += acceleration[c] * seconds;
        }
        elapsed += seconds;
        remaining -= seconds;
    }

    /** Moves the particle out of any solid that it overlaps, and says whether it had to. */
    boolean pushOut(Solids.Placed placed, double radius) {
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
    double timeToContact(Solids.Placed placed, double radius) {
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

    private double timeToContact(Solid solid, double radius) {
        double time = 0;
        for (int look = 0; look < MOST_LOOKS; look++) {
            double gap = Math.max(0, solid.distance(at(0, time), at(1, time), at(2, time), probe) - radius);
            double pull = dot(acceleration, probe), speed = dot(velocity, probe) + pull * time, left = remaining - time;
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

    private double at(int c, double seconds) {
        return position[c] + seconds * (velocity[c] + acceleration[c] * seconds / 2);
    }
}
