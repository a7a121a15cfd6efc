package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Decay;
import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.Step;

/**
 * Takes a batch from the start of its spans to their end.
 *
 * <p>The closed form and the integrator are this same code. For the closed form a particle's stored state is that of
 * its birth and its span is its whole life so far. For the integrator the state is that of the last tick. Whatever
 * has an exact integral is exact in both, so an emitter that changes from one to the other does not jump.
 */
final class MotionStep {

    /** The most that a stepped particle's distance and speed may come to: about 10¹⁸. */
    private static final float FARTHEST = 0x1p60f;

    private MotionStep() {}

    /** Sets the size of a batch, and fills in what its particles share. */
    static void fillShared(ParticleBatch batch, CompiledEmitter compiled, int count) {
        batch.n = count;

        if (!compiled.inWorld) {
            fillFrame(
                    batch,
                    compiled,
                    compiled.needs(EmitterBuilder.Need.ORIGIN),
                    compiled.needs(EmitterBuilder.Need.AXES));
        }
    }

    /** Fills in the emitter's own scale, place and axes, which local-space particles share and do not store. */
    static void fillFrame(ParticleBatch batch, CompiledEmitter compiled, boolean origin, boolean axes) {
        Pose placement = compiled.placement;
        FloatArrays.fill(batch.scale, (float) placement.scale(), batch.n);
        if (origin) {
            FloatArrays.fill(batch.mirrored, 0, batch.n);
            for (int c = 0; c < 3; c++) {
                FloatArrays.fill(batch.origin[c], (float) placement.point(c, 0, 0, 0), batch.n);
            }
        }
        if (axes) {
            for (int at = 0; at < 9; at++) {
                FloatArrays.fill(batch.axes[at], (float) (placement.scale() * placement.axis(at / 3, at % 3)), batch.n);
            }
        }
    }

    /** Fills in the position of birth records that have none, since all are born at the emitter's own place. */
    static void fillBirthPlace(ParticleBatch batch, CompiledEmitter compiled) {
        if (!compiled.recorded.has(Columns.X)) {
            for (int c = 0; c < 3; c++) {
                FloatArrays.fill(batch.position[c], (float) compiled.placement.point(c, 0, 0, 0), batch.n);
            }
        }
    }

    /** Evaluates the closed form, over spans that start at birth. Velocities are left out of date unless they are wanted. */
    static void fromBirth(ParticleBatch batch, CompiledEmitter compiled, boolean wantsVelocity) {
        FloatArrays.copy(batch.age, batch.span, batch.n);
        if (compiled.shiftsAge) {
            FloatArrays.add(batch.age, batch.ageShift, batch.n);
            FloatArrays.quotient(batch.lifeBefore, batch.ageShift, batch.lifetime, batch.n);
        } else {
            FloatArrays.fill(batch.lifeBefore, 0, batch.n);
        }
        FloatArrays.quotient(batch.life, batch.age, batch.lifetime, batch.n);
        boolean drifts = compiled.needs(EmitterBuilder.Need.DRIFT);
        move(batch, compiled, drifts, wantsVelocity || drifts);
    }

    /** Takes one step of the integrator, after {@link #measureSpans}. A step that is not kept is one to be shown, and ends with looks. */
    static void step(ParticleBatch batch, CompiledEmitter compiled) {
        measureLives(batch, compiled);
        for (int c = 0; c < 3; c++) {
            FloatArrays.copy(batch.positionBefore[c], batch.position[c], batch.n);
            FloatArrays.copy(batch.velocityBefore[c], batch.velocity[c], batch.n);
        }
        batch.far.enter();
        move(batch, compiled, true, true);
        batch.far.leave();
        boolean kept = batch.step.kept, contacts = compiled.has(KernelStage.CONTACT);
        if (compiled.needs(EmitterBuilder.Need.LOOKS) && (kept || contacts)) {
            compiled.looks.compute(batch);
        } else if (compiled.needs(EmitterBuilder.Need.SIZES)) {
            compiled.looks.computeSizes(batch);
        }
        compiled.run(KernelStage.CONTACT, batch);
        stopRunaways(batch);
        if (!kept) {
            if (contacts
                    && (compiled.needs(EmitterBuilder.Need.NEW_AGES) || compiled.needs(EmitterBuilder.Need.LOOKS))) {
                measureSpans(batch, 0, batch.n, batch.step);
                measureLives(batch, compiled);
            }
            compiled.looks.compute(batch);
        }
        compiled.run(KernelStage.OBSERVE, batch);
    }

    /** Extreme settings can feed on each other until a number overflows. Such a particle dies where it last was. */
    private static void stopRunaways(ParticleBatch batch) {
        float[] size = batch.scratch[0];
        int n = batch.n;
        FloatArrays.fill(size, 0, n);
        for (int c = 0; c < 3; c++) {
            float[] position = batch.position[c], velocity = batch.velocity[c], drift = batch.drift[c];
            for (int i = 0; i < n; i++) {
                size[i] += Math.abs(position[i]) + Math.abs(velocity[i] + drift[i]);
            }
        }
        for (int i = FloatArrays.firstNotBelow(size, FARTHEST, 0, n);
                i < n;
                i = FloatArrays.firstNotBelow(size, FARTHEST, i + 1, n)) {
            batch.death[i] = batch.born[i];
            for (int c = 0; c < 3; c++) {
                float before = batch.positionBefore[c][i];
                batch.position[c][i] = batch.positionBefore[c][i] = Math.abs(before) < FARTHEST ? before : 0;
                batch.velocity[c][i] = batch.drift[c][i] = 0;
            }
        }
    }

    /** For some rows: the seconds that each lives in a step, and the seconds from its birth to their start and their end. */
    static void measureSpans(ParticleBatch batch, int first, int last, Step step) {
        long from = step.from, to = step.to;
        long[] born = batch.born, death = batch.death;
        float[] before = batch.lifeBefore, age = batch.age, span = batch.span;
        float whole = Nanos.elapsed(to - from);
        for (int i = first; i < last; i++) {
            if (born[i] <= from && death[i] >= to) {
                before[i] = (float) ((double) (from - born[i]) * 1e-9);
                age[i] = (float) ((double) (to - born[i]) * 1e-9);
                span[i] = whole;
            } else {
                long start = step.spanStart(born[i]), end = step.spanEnd(born[i], death[i]);
                before[i] = Nanos.elapsed(start - born[i]);
                age[i] = Nanos.elapsed(end - born[i]);
                span[i] = Nanos.elapsed(end - start);
            }
        }
    }

    private static void measureLives(ParticleBatch batch, CompiledEmitter compiled) {
        float[] before = batch.lifeBefore, age = batch.age;
        if (compiled.shiftsAge) {
            FloatArrays.add(before, batch.ageShift, batch.n);
            FloatArrays.add(age, batch.ageShift, batch.n);
        }
        FloatArrays.quotient(before, before, batch.lifetime, batch.n);
        FloatArrays.quotient(batch.life, age, batch.lifetime, batch.n);
    }

    private static void move(ParticleBatch batch, CompiledEmitter compiled, boolean drifts, boolean wantsVelocity) {
        int n = batch.n;
        boolean dragged = compiled.needs(EmitterBuilder.Need.DRAG), forced = dragged || compiled.has(KernelStage.FORCE);
        for (int c = 0; c < 3; c++) {
            if (forced) {
                FloatArrays.fill(batch.acceleration[c], fall(batch, compiled, c), n);
            }
            if (drifts) {
                FloatArrays.fill(batch.drift[c], 0, n);
            }
            if (compiled.needs(EmitterBuilder.Need.DRIFT)) {
                FloatArrays.fill(batch.shift[c], 0, n);
            }
        }
        if (dragged) {
            FloatArrays.fill(batch.drag, 0, n);
        }
        compiled.run(KernelStage.DRIFT, batch);
        compiled.run(KernelStage.FORCE, batch);
        if (dragged) {
            coastAgainstDrag(batch);
        } else if (!forced) {
            for (int c = 0; c < 3; c++) {
                float fall = fall(batch, compiled, c);
                coast(batch.position[c], batch.velocity[c], fall, batch.span, n);
                if (wantsVelocity) {
                    FloatArrays.addScaled(batch.velocity[c], batch.span, fall, n);
                }
            }
        } else {
            for (int c = 0; c < 3; c++) {
                coast(batch.position[c], batch.velocity[c], batch.acceleration[c], batch.span, n);
                if (wantsVelocity) {
                    FloatArrays.addProduct(batch.velocity[c], batch.acceleration[c], batch.span, n);
                }
            }
        }
        compiled.run(KernelStage.PUSH, batch);
        if (compiled.has(KernelStage.LIMIT) && compiled.has(KernelStage.CONTACT)) {
            for (int c = 0; c < 3; c++) {
                FloatArrays.copy(batch.freeVelocity[c], batch.velocity[c], n);
            }
        }
        compiled.run(KernelStage.LIMIT, batch);
        if (compiled.has(KernelStage.DRIFT)) {
            for (int c = 0; c < 3; c++) {
                FloatArrays.add(batch.position[c], batch.shift[c], n);
            }
        }
        compiled.run(KernelStage.STEER, batch);
        compiled.run(KernelStage.SPIN, batch);
    }

    private static float fall(ParticleBatch batch, CompiledEmitter compiled, int component) {
        return compiled.fall * (float) batch.step.worldAxes.axis(1, component) * batch.scale[0];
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
    private static void coastAgainstDrag(ParticleBatch batch) {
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
            FloatArrays.addProduct(batch.position[c], batch.velocity[c], once, n);
            FloatArrays.addProduct(batch.position[c], batch.acceleration[c], twice, n);
            FloatArrays.multiply(batch.velocity[c], kept, n);
            FloatArrays.addProduct(batch.velocity[c], batch.acceleration[c], once, n);
        }
    }
}
