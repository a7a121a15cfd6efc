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

    /** A quick test that spares most particles the search: is any solid within reach of the move's end? */
    static boolean isNear(Batch batch, int i, Solids.Placed placed, double radius) {
        double reach = radius;
        for (int c = 0; c < 3; c++) {
            reach += Math.abs(batch.position[c][i] - batch.positionBefore[c][i])
                    + Math.abs(batch.velocity[c][i] - batch.velocityBefore[c][i]) * batch.span[i];
        }
        return placed.within(reach, batch.position, i);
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
