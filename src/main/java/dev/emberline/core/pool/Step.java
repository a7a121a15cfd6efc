package dev.emberline.core.pool;

import dev.emberline.core.math.Pose;

/**
 * What the particles of a {@link ParticleBatch} have in common. "Simulation space" is the world's for a world-space emitter, and the effect's otherwise.
 */
public final class Step {
    /** The interval on the emitter's clock, in nanoseconds. */
    public long from;

    public long to;

    /** The number of the tick that the interval leads up to. */
    public long tick;

    /** How many times the effect has teleported. */
    public int jumps;

    /** False for a step that is shown and then thrown away, which must leave no trace. */
    public boolean kept;

    /** The values of the effect's inputs. */
    public double[] inputs = new double[0];

    /** The world's axes in simulation space. For a local-space emitter they are those at the moment of play. */
    public final Pose worldAxes = new Pose();

    /** From the effect's space to simulation space, at the end of the interval. */
    public final Pose fromEffect = new Pose();

    /** As {@link #fromEffect}, from the space of the emitter's group, and from the emitter's own. */
    public final Pose fromGroup = new Pose(), fromEmitter = new Pose();

    /** The end of the interval on the effect's clock. */
    public long time;

    /** From the world to simulation space, at the end of the interval. */
    public final Pose fromWorld = new Pose();

    public Surroundings surroundings = Surroundings.NONE;
    public EventSink events = EventSink.NONE;
    public final TrailStore trails = new TrailStore();

    /** The instant at which the span of a particle starts. */
    public long spanStart(long born) {
        return Math.min(to, Math.max(from, born));
    }

    public long spanEnd(long born, long death) {
        return Math.max(spanStart(born), Math.min(to, death));
    }
}
