package dev.emberline.sim;

import dev.emberline.math.Decay;
import dev.emberline.math.Lanes;
import dev.emberline.math.Nanos;
import dev.emberline.modules.Program;
import dev.emberline.pool.Batch;
import dev.emberline.pool.Stage;

/**
 * Takes a batch from the start of its spans to their end.
 *
 * <p>The closed form and the integrator are this same code. For the closed form a particle's stored state is that of
 * its birth and its span is its whole life so far. For the integrator the state is that of the last tick. Whatever
 * has an exact integral is exact in both, so an emitter that changes from one to the other does not jump.
 */
final class Motion {

    /** The most that a stepped particle's distance and speed may come to: about 10¹⁸. */
    private static final float FARTHEST = 0x1p60f;

    private Motion() {}

    /** Evaluates the closed form, over spans that start at birth. Velocities are left out of date unless they are wanted. */
    static void fromBirth(Batch batch, Blueprint emitter, boolean wantsVelocity) {
        Lanes.copy(batch.age, batch.span, batch.n);
        if (emitter.shiftsAge) {
            Lanes.add(batch.age, batch.ageShift, batch.n);
            Lanes.quotient(batch.lifeBefore, batch.ageShift, batch.lifetime, batch.n);
        } else {
            Lanes.fill(batch.lifeBefore, 0, batch.n);
        }
        Lanes.quotient(batch.life, batch.age, batch.lifetime, batch.n);
        boolean drifts = emitter.needs(Program.Need.DRIFT);
        move(batch, emitter, drifts, wantsVelocity || drifts);
    }

    /** Takes one step of the integrator. A step that is not kept is one to be shown, and ends with looks. */
    static void step(Batch batch, Blueprint emitter) {
        measureSpans(batch, emitter);
        for (int c = 0; c < 3; c++) {
            Lanes.copy(batch.positionBefore[c], batch.position[c], batch.n);
            Lanes.copy(batch.velocityBefore[c], batch.velocity[c], batch.n);
        }
        batch.far.enter();
        move(batch, emitter, true, true);
        batch.far.leave();
        boolean kept = batch.step.kept, contacts = emitter.has(Stage.CONTACT);
        if (emitter.needs(Program.Need.LOOKS) && (kept || contacts)) {
            emitter.looks.compute(batch);
        } else if (emitter.needs(Program.Need.SIZES)) {
            emitter.looks.computeSizes(batch);
        }
        emitter.run(Stage.CONTACT, batch);
        stopRunaways(batch);
        if (!kept) {
            if (contacts && (emitter.needs(Program.Need.NEW_AGES) || emitter.needs(Program.Need.LOOKS))) {
                measureSpans(batch, emitter);
            }
            emitter.looks.compute(batch);
        }
        emitter.run(Stage.OBSERVE, batch);
    }

    /** Extreme settings can feed on each other until a number overflows. Such a particle dies where it last was. */
    private static void stopRunaways(Batch batch) {
        float[] size = batch.scratch[0];
        int n = batch.n;
        Lanes.fill(size, 0, n);
        for (int c = 0; c < 3; c++) {
            float[] position = batch.position[c], velocity = batch.velocity[c], drift = batch.drift[c];
            for (int i = 0; i < n; i++) {
                size[i] += Math.abs(position[i]) + Math.abs(velocity[i] + drift[i]);
            }
        }
        for (int i = 0; i < n; i++) {
            if (!(size[i] < FARTHEST)) {
                batch.death[i] = batch.spanStart(i);
                for (int c = 0; c < 3; c++) {
                    float before = batch.positionBefore[c][i];
                    batch.position[c][i] = batch.positionBefore[c][i] = Math.abs(before) < FARTHEST ? before : 0;
                    batch.velocity[c][i] = batch.drift[c][i] = 0;
                }
            }
        }
    }

    private static void measureSpans(Batch batch, Blueprint emitter) {
        long from = batch.step.from, to = batch.step.to;
        long[] born = batch.born, death = batch.death;
        float[] before = batch.lifeBefore, age = batch.age, span = batch.span;
        // Nearly every particle lives through the whole step, so bare loops take that case and the rest are put right.
        Nanos.elapsed(before, born, 0, from, batch.n);
        Nanos.elapsed(age, born, 0, to, batch.n);
        Lanes.fill(span, Nanos.elapsed(to - from), batch.n);
        for (int i = 0, n = batch.n; i < n; i++) {
            if (born[i] > from || death[i] < to) {
                long start = batch.spanStart(i), end = batch.spanEnd(i);
                before[i] = Nanos.elapsed(start - born[i]);
                age[i] = Nanos.elapsed(end - born[i]);
                span[i] = Nanos.elapsed(end - start);
            }
        }
        if (emitter.shiftsAge) {
            Lanes.add(before, batch.ageShift, batch.n);
            Lanes.add(age, batch.ageShift, batch.n);
        }
        Lanes.quotient(before, before, batch.lifetime, batch.n);
        Lanes.quotient(batch.life, age, batch.lifetime, batch.n);
    }

    private static void move(Batch batch, Blueprint emitter, boolean drifts, boolean wantsVelocity) {
        int n = batch.n;
        boolean dragged = emitter.needs(Program.Need.DRAG), forced = dragged || emitter.has(Stage.FORCE);
        for (int c = 0; c < 3; c++) {
            if (forced) {
                Lanes.fill(batch.acceleration[c], fall(batch, emitter, c), n);
            }
            if (drifts) {
                Lanes.fill(batch.drift[c], 0, n);
                Lanes.fill(batch.shift[c], 0, n);
            }
        }
        if (dragged) {
            Lanes.fill(batch.drag, 0, n);
        }
        emitter.run(Stage.DRIFT, batch);
        emitter.run(Stage.FORCE, batch);
        if (dragged) {
            coastAgainstDrag(batch);
        } else if (!forced) {
            for (int c = 0; c < 3; c++) {
                float fall = fall(batch, emitter, c);
                coast(batch.position[c], batch.velocity[c], fall, batch.span, n);
                if (wantsVelocity) {
                    Lanes.addScaled(batch.velocity[c], batch.span, fall, n);
                }
            }
        } else {
            for (int c = 0; c < 3; c++) {
                coast(batch.position[c], batch.velocity[c], batch.acceleration[c], batch.span, n);
                if (wantsVelocity) {
                    Lanes.addProduct(batch.velocity[c], batch.acceleration[c], batch.span, n);
                }
            }
        }
        emitter.run(Stage.PUSH, batch);
        if (emitter.has(Stage.LIMIT) && emitter.has(Stage.CONTACT)) {
            for (int c = 0; c < 3; c++) {
                Lanes.copy(batch.freeVelocity[c], batch.velocity[c], n);
            }
        }
        emitter.run(Stage.LIMIT, batch);
        if (emitter.has(Stage.DRIFT)) {
            for (int c = 0; c < 3; c++) {
                Lanes.add(batch.position[c], batch.shift[c], n);
            }
        }
        emitter.run(Stage.STEER, batch);
        emitter.run(Stage.SPIN, batch);
    }

    private static float fall(Batch batch, Blueprint emitter, int component) {
        return emitter.fall * (float) batch.step.worldAxes.axis(1, component) * batch.scale[0];
    }

    private static void coast(float[] position, float[] velocity, float acceleration, float[] span, int n) {
        float half = 0.5f * acceleration;
        for (int i = 0; i < n; i++) {
            position[i] += span[i] * (velocity[i] + half * span[i]);
        }
    }

    private static void coast(float[] position, float[] velocity, float[] acceleration, float[] span, int n) {
        for (int i = 0; i < n; i++) {
            position[i] += span[i] * (velocity[i] + 0.5f * acceleration[i] * span[i]);
        }
    }

    /** The exact solution of dv/dt = a − k v, as derived in {@link Decay}. */
    private static void coastAgainstDrag(Batch batch) {
        int n = batch.n;
        float[] kept = batch.scratch[0], once = batch.scratch[1], twice = batch.scratch[2];
        double decay = -1, phi0 = 1, phi1 = 1, phi2 = 0.5;
        for (int i = 0; i < n; i++) {
            double span = batch.span[i];
            // Particles of one burst, and those that live through a whole tick, usually share this product.
            if (batch.drag[i] * span != decay) {
                decay = batch.drag[i] * span;
                phi2 = Decay.phi(2, decay);
                phi1 = Decay.lower(1, decay, phi2);
                phi0 = Decay.lower(0, decay, phi1);
                if (decay > 16) {
                    phi1 = Decay.phi(1, decay);
                    phi0 = Decay.exp(decay);
                }
            }
            kept[i] = (float) phi0;
            once[i] = (float) (span * phi1);
            twice[i] = (float) (span * span * phi2);
        }
        for (int c = 0; c < 3; c++) {
            Lanes.addProduct(batch.position[c], batch.velocity[c], once, n);
            Lanes.addProduct(batch.position[c], batch.acceleration[c], twice, n);
            Lanes.multiply(batch.velocity[c], kept, n);
            Lanes.addProduct(batch.velocity[c], batch.acceleration[c], once, n);
        }
    }
}
