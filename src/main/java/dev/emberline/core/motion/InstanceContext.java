package dev.emberline.core.motion;

import dev.emberline.core.birth.ManualBirths;
import dev.emberline.core.math.Pose;
import dev.emberline.core.pool.Surroundings;
import org.jspecify.annotations.Nullable;

/** What the emitters of one instance share: the seed, the inputs, and the instance's place in the world. */
public final class InstanceContext {
    public long seed;
    public double[] inputs = new double[0];
    public PoseTrack poseTrack = (time, out) -> out.reset();
    public Surroundings surroundings = Surroundings.NONE;

    public final ManualBirths manualBirths = new ManualBirths();

    /** Rises whenever the pose, the world's axes or an input changes, so that bounds can be kept until it does. */
    public int version;

    public @Nullable ParticleListener listener;

    /** The threads that large emitters use. */
    public ParallelFor parallel = ParallelFor.ALONE;

    /** The effect's pose now. */
    public final Pose pose = new Pose();

    /** The world's axes in the effect's space, at the moment of play. */
    public final Pose worldAxes = new Pose();

    /** Makes even procedural emitters use the integrator. */
    public boolean alwaysStep;

    /** Whether the game has switched off the emitters' own births. */
    public boolean withholdsBirths;

    /** Whether the game has fired or released the instance. Its clock then never pauses off screen. */
    public boolean forgotten;

    /** Makes the shown pools keep age, lifetime and velocity, which drawing does not need. */
    final boolean inspected;

    public InstanceContext(boolean inspected) {
        this.inspected = inspected;
    }
}
