package dev.emberline.core.module;

import dev.emberline.core.math.Decay;
import dev.emberline.core.math.Pose;
import dev.emberline.core.math.Vectors;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.pool.Space;
import java.util.List;
import java.util.function.Consumer;

/**
 * How far any particle of an emitter can get in one direction, for every seed. Each module adds the most
 * that it can contribute; lengths are before the emitter's scale.
 */
public final class MotionEnvelope {
    /** More slices of the lifetime give tighter bounds: the slack is about one slice's travel. */
    private static final int SLICES = 64;

    /** The direction in the emitter's axes. */
    public final double[] local = new double[3];

    private final double[] world = new double[3];

    public double[] inputs = new double[0];
    public double position;
    public double headingLeast;
    public double headingMost;
    public double speedLeast;
    public double speedMost;
    public double acceleration;
    public double drift;
    public double sway;
    public double swaySpeed;
    public double dragLeast;
    public double dragMost;
    public double lifetime;
    public double width;
    public double height;
    public double depth;

    /** Whether something can turn a particle's path, so that its motion along one axis can end up along another. */
    public boolean turns;

    /** What multiplies all speeds, on a path that {@link #turns}. */
    public double gain;

    /** The acceleration by fields, in any direction. Fields ignore the emitter's scale, so this is in the effect's units. */
    public double pull;

    /** The most that the game's fields accelerate, in the world's units. */
    public double gamePull;

    /** The effect's units in one of the world's. */
    public double perWorldUnit;

    /** On each axis, the largest position and sway, the largest drift, and the largest acceleration. */
    private final double[][] largest = new double[3][3];

    /**
     * Finds the box in the effect's space that holds every particle's centre, and returns their top speed there.
     *
     * @param shares what each module adds
     * @param placement the emitter in the effect's space
     * @param worldAxes the world's axes in the effect's space
     */
    public double enclose(
            List<Consumer<MotionEnvelope>> shares,
            Pose placement,
            Pose worldAxes,
            double[] inputValues,
            double fields,
            double perUnit,
            double[] low,
            double[] high) {
        gamePull = fields;
        perWorldUnit = perUnit;
        double squaredSpeed = 0;
        for (int axis = 0; axis < 3; axis++) {
            double fastest = 0;
            largest[0][axis] = largest[1][axis] = largest[2][axis] = 0;
            for (int sign = -1; sign <= 1; sign += 2) {
                aim(axis, sign, placement, worldAxes, inputValues);
                for (int i = 0; i < shares.size(); i++) {
                    shares.get(i).accept(this);
                }
                (sign < 0 ? low : high)[axis] = reach();
                fastest = Math.max(fastest, speed());
                largest[0][axis] = Math.max(largest[0][axis], Math.abs(position) + sway);
                largest[1][axis] = Math.max(largest[1][axis], drift);
                largest[2][axis] = Math.max(largest[2][axis], acceleration);
            }
            squaredSpeed += fastest * fastest;
        }
        // A path that turns is no longer than its speeds allow, whichever way it leads.
        double launch = Math.max(-speedLeast, speedMost) + length(largest[1]), gained = length(largest[2]) * lifetime;
        double radius = Math.max(1, gain) * length(largest[0]) + gain * (launch + gained / 2) * lifetime;
        double pulled = gain * pull * lifetime;
        for (int axis = 0; axis < 3; axis++) {
            double origin = placement.point(axis, 0, 0, 0);
            low[axis] = origin - placement.scale() * (turns ? radius : low[axis]) - pulled * lifetime / 2;
            high[axis] = origin + placement.scale() * (turns ? radius : high[axis]) + pulled * lifetime / 2;
        }
        return pulled
                + placement.scale() * (turns ? gain * (launch + gained + 2 * swaySpeed) : Math.sqrt(squaredSpeed));
    }

    private static double length(double[] vector) {
        return Math.sqrt(Vectors.dot(vector, vector));
    }

    /** Starts again for a unit direction in the effect's space. */
    private void aim(int axis, int sign, Pose placement, Pose worldAxes, double[] inputValues) {
        for (int i = 0; i < 3; i++) {
            local[i] = sign * placement.axis(i, axis);
            world[i] = sign * worldAxes.axis(i, axis);
        }
        inputs = inputValues;
        acceleration = drift = sway = swaySpeed = dragLeast = dragMost = 0;
        turns = false;
        gain = 1;
        pull = 0;
    }

    /** Says that paths can turn, and speeds be multiplied by up to some factor. */
    public void turn(double factor) {
        turns = true;
        gain *= factor;
    }

    /** The most that a quantity along an axis can amount to in the direction. */
    public double most(Space space, int axis, ScalarSampler amount) {
        double share = space == Space.LOCAL ? local[axis] : world[axis];
        return Math.max(share * amount.min(inputs), share * amount.max(inputs));
    }

    /** As {@link #most}, for the opposite of the quantity. */
    public double mostAgainst(Space space, int axis, ScalarSampler amount) {
        double share = space == Space.LOCAL ? local[axis] : world[axis];
        return Math.max(-share * amount.min(inputs), -share * amount.max(inputs));
    }

    private double launch() {
        return Math.max(
                Math.max(headingLeast * speedLeast, headingLeast * speedMost),
                Math.max(headingMost * speedLeast, headingMost * speedMost));
    }

    /** The farthest that a particle's centre gets. */
    private double reach() {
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
    private double speed() {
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
