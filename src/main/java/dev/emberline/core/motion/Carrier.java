package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.modules.Follow;
import java.util.List;

/**
 * What carries an emitter: a moving group, or the particles that it follows.
 *
 * <p>A particle that is left behind takes its carrier's frame of the moment of its birth. One that rides is, in closed form, as if
 * it had been born in the carrier's present frame, so gravity still points down. The integrator takes it from each tick's frame
 * to the next.
 */
abstract sealed class Carrier permits GroupCarrier, LeaderCarrier {
    private static final List<Column<float[]>> BEFORE_RIDING = Columns.numbered("beforeRiding", 3);

    final RunningEmitter emitter;
    final CompiledEmitter compiled;

    /** The frames at the time that is shown, or at the end of the step. */
    final CarrierFrames present = new CarrierFrames(1);

    /** False if no frame is ever turned or scaled. */
    final boolean turns;

    Carrier(RunningEmitter emitter) {
        this.emitter = emitter;
        compiled = emitter.compiled;
        turns = compiled.inWorld
                || compiled.group.turns
                || compiled.group.leastScale != 1
                || compiled.group.mostScale != 1
                || compiled.inherits.contains(Follow.Trait.ROTATION)
                || compiled.inherits.contains(Follow.Trait.SIZE);
    }

    /** Fills {@link #present} for the end of the emitter's step, unless a stepped leader has done so. */
    abstract void findPresent(boolean inClosedForm);

    /** Each particle's row in {@link #present}. */
    abstract int[] presentRows(ParticleBatch batch);

    /** Each newborn particle's frame. */
    abstract void findAtBirth(ParticleBatch batch, CarrierFrames out);

    /**
     * In closed form: the frames of a batch's particles, each at its own time. It may use the second batch, and change the rows.
     *
     * @param rows the particles' rows in their birth records
     */
    abstract void findAt(ParticleArrays records, int[] rows, long[] times, int n, CarrierFrames out);

    /** Brings the deaths of stepped riders forward to those of their carriers. */
    void limitLives(ParticleBatch batch) {}

    /** Places particles whose positions are still measured from their origins. */
    void placeNewborn(ParticleBatch batch) {
        if (compiled.rides && !emitter.isStepped()) {
            return;
        }
        CarrierFrames frames = CarrierFrames.ofThread();
        findAtBirth(batch, frames);
        frames.applyEach(batch, compiled, turns, true);
        if (compiled.rides) {
            frames.keep(batch, CarrierFrames.OWN_ROWS);
        }
    }

    /** Puts riders that stand as they were born into their present frames. */
    void ride(ParticleBatch batch) {
        present.apply(batch, presentRows(batch), compiled, turns, false);
    }

    /** Takes one step of the integrator with riders. Afterwards, their positions before it are those before the ride too. */
    void step(ParticleBatch batch) {
        limitLives(batch);
        CarrierFrames changes = CarrierFrames.ofThread();
        int[] rows = presentRows(batch);
        for (int i = 0; i < batch.n; i++) {
            changes.copy(i, present, rows[i]);
            changes.exchange(i, batch, i);
        }
        for (int c = 0; c < 3; c++) {
            FloatArrays.copy(batch.column(BEFORE_RIDING.get(c)), batch.position[c], batch.n);
        }
        changes.applyEach(batch, compiled, turns, false);
        MotionStep.step(batch, compiled);
        for (int c = 0; c < 3; c++) {
            FloatArrays.copy(batch.positionBefore[c], batch.column(BEFORE_RIDING.get(c)), batch.n);
        }
    }
}
