package dev.emberline.sim;

import dev.emberline.pool.ParticlePool;

/** A way of getting an emitter's particles from one time to a later one, with the state that it keeps for that. */
sealed interface Solver permits ClosedForm, Integrator {
    /** Takes the state to a time. For the integrator, that is one step, which leads up to a tick. */
    void advance(long from, long to, long tick);

    /** Fills the shown pool for a time at or just after the state's, and leaves the state as it is. */
    void show(long from, long to, long tick);

    int count();

    long bytes();

    void clear();

    ParticlePool snapshot();

    void restore(ParticlePool snapshot);
}
