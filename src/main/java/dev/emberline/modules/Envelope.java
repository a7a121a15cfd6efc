package dev.emberline.modules;

import dev.emberline.math.Decay;
import dev.emberline.math.Pose;
import dev.emberline.pool.Sampler;
import dev.emberline.pool.Space;

/**
 * How far any particle of a procedural emitter can get in one direction, for every seed. Each module adds the most
 * that it can contribute; lengths are before the emitter's scale.
 */
public final class Envelope {
    /** More slices of the lifetime give tighter bounds: the slack is about one slice's travel. */
    private static final int SLICES = 64;

    /** The direction in the emitter's axes. */
    final double[] local = new double[3];

    private final double[] world = new double[3];

    double[] inputs = new double[0];
    double position;
    double headingLeast;
    double headingMost;
    double speedLeast;
    double speedMost;
    double acceleration;
    double drift;
    double sway;
    double swaySpeed;
    double dragLeast;
    double dragMost;
    double lifetime;
    double width;
    double height;

    /**
     * Starts again for a unit direction in the effect's space.
     *
     * @param placement the emitter in the effect's space
     * @param worldAxes the world's axes in the effect's space
     */
    public void aim(int axis, int sign, Pose placement, Pose worldAxes, double[] inputValues) {
        for (int i = 0; i < 3; i++) {
            local[i] = sign * placement.axis(i, axis);
            world[i] = sign * worldAxes.axis(i, axis);
        }
        inputs = inputValues;
        acceleration = drift = sway = swaySpeed = dragLeast = dragMost = 0;
    }

    /** The most that a quantity along an axis can amount to in the direction. */
    double most(Space space, int axis, Sampler amount) {
        double share = space == Space.LOCAL ? local[axis] : world[axis];
        return Math.max(share * amount.min(inputs), share * amount.max(inputs));
    }

    /** As {@link #most}, for the opposite of the quantity. */
    double mostAgainst(Space space, int axis, Sampler amount) {
        double share = space == Space.LOCAL ? local[axis] : world[axis];
        return Math.max(-share * amount.min(inputs), -share * amount.max(inputs));
    }

    private double launch() {
        return Math.max(
                Math.max(headingLeast * speedLeast, headingLeast * speedMost),
                Math.max(headingMost * speedLeast, headingMost * speedMost));
    }

    /** The farthest that a particle's centre gets. */
    public double reach() {
        // Each term only rises or only falls with age, so its most within a slice is at one end of the slice.
        double launch = launch();
        double launchDrag = launch > 0 ? dragLeast : dragMost, forceDrag = acceleration > 0 ? dragLeast : dragMost;
        double farthest = 0, coasted = 0, pushed = 0, drifted = 0;
        for (int slice = 1; slice <= SLICES; slice++) {
            double age = lifetime * slice / SLICES;
            double coast = launch * age * (launchDrag == 0 ? 1 : Decay.phi(1, launchDrag * age));
            double push = acceleration * age * age * (forceDrag == 0 ? 0.5 : Decay.phi(2, forceDrag * age));
            farthest = Math.max(
                    farthest, Math.max(coasted, coast) + Math.max(pushed, push) + Math.max(drifted, drift * age));
            coasted = coast;
            pushed = push;
            drifted = drift * age;
        }
        return position + farthest + sway;
    }

    /** The fastest that a particle moves in the direction. */
    public double speed() {
        double gained = acceleration * lifetime * Decay.phi(1, dragLeast * lifetime);
        return Math.max(0, launch()) + Math.max(0, gained) + Math.max(0, drift) + swaySpeed;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }
}
