package dev.emberline.core.motion;

import dev.emberline.core.pool.ParticleArrays;

/** A way of getting an emitter's particles from one time to a later one, with the state that it keeps for that. */
public sealed interface Solver permits ClosedFormSolver, SteppedSolver {
    /** Takes the state to a time. For the integrator, that is one step, which leads up to a tick. */
    void advance(long from, long to, long tick);

    /** Fills the shown pool for a time at or just after the state's, and leaves the state as it is. */
    void show(long from, long to, long tick);

    int count();

    long bytes();

    void clear();

    ParticleArrays snapshot();

    void restore(ParticleArrays snapshot);
}
