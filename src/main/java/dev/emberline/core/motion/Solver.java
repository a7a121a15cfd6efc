package dev.emberline.core.motion;

import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import java.util.function.Consumer;

/** A way of getting an emitter's particles from one time to a later one, with the state that it keeps for that. */
public sealed interface Solver permits ClosedFormSolver, SteppedSolver {
    /** Takes the state to a time. For the integrator, that is one step, which leads up to a tick. */
    void advance(long from, long to, long tick);

    /** Fills the shown pool for a time at or just after the state's, and leaves the state as it is. */
    void show(long from, long to, long tick);

    /**
     * The parts of {@link #advance} and {@link #show}, for a group that takes all its members through each part together. This
     * one begins a step, and adds its births to a batch.
     */
    void admit(long from, long to, boolean kept, ParticleBatch batch, Consumer<ParticleBatch> whenFull);

    /** Adds some rows of a batch of births, which have their start values, to the state. */
    void store(ParticleBatch batch, int from, int to);

    /** Adds some of the state's particles to a batch. */
    void load(ParticleBatch batch, int offset, int rows);

    /** Runs the kernels over a loaded batch. */
    void move(ParticleBatch batch);

    int count();

    long bytes();

    void clear();

    ParticleArrays snapshot();

    void restore(ParticleArrays snapshot);
}
