package dev.emberline.core.motion;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.compile.EmitterClock;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The instances of one emitter in a world, played together.
 *
 * <p>A real emitter has some twenty particles and a birth or two in a frame, so starting each kernel's loop costs more than
 * running it. A group therefore gathers its members' births into one batch, and then their particles, and runs each kernel
 * once. A kernel treats each particle by itself, so the bits are the same as when a member plays alone. What is shown goes
 * into one set of arrays, of which each member has some rows until the group is next played.
 */
public final class EmitterGroup {
    /** A larger emitter gains nothing from company, and may be shared out among threads instead. */
    static final int MOST_PARTICLES = ParticleBatch.SIZE;

    final CompiledEmitter compiled;
    ParticleArrays shown;

    /** Rises each time that {@link #shown} is filled. */
    int round;

    private final List<EmitterGroup> due;
    private final Consumer<ParticleBatch> storer = this::storeBirths;
    private final List<RunningEmitter> members = new ArrayList<>();

    /** The members with rows in the batch, and for each the row after its last. */
    private final List<RunningEmitter> loaded = new ArrayList<>();

    private int[] ends = {};

    /** The member that is adding rows to the batch. */
    private int adding;

    /** It adds itself to a list when it first has work to do. Whoever owns that list calls {@link #play}. */
    public EmitterGroup(CompiledEmitter compiled, List<EmitterGroup> due) {
        this.compiled = compiled;
        this.due = due;
        shown = new ParticleArrays(compiled.shown);
    }

    /** Makes room to show some instances. */
    public void reserve(int instances) {
        if (compiled.sharesBatches && compiled.births.expected <= MOST_PARTICLES) {
            shown.reserve(instances * compiled.births.expected);
        }
    }

    /** Frees the room that a crowd has left behind. */
    public void trim() {
        if (shown.capacity() > 4 * shown.count() + MOST_PARTICLES) {
            shown = shown.snapshot();
        }
    }

    void add(RunningEmitter member) {
        if (members.isEmpty()) {
            due.add(this);
        }
        members.add(member);
    }

    /** Plays the members that have been added, and forgets them. */
    public void play() {
        if (ends.length <= members.size()) {
            ends = new int[2 * members.size() + 1];
        }
        ParticleBatch batch = ParticleBatch.ofThread();
        batch.n = 0;
        round++;
        shown.clear();
        admit(batch, true);
        if (!compiled.hasClosedForm) {
            move(batch, true);
            admit(batch, false);
        }
        move(batch, false);
        members.clear();
    }

    private void admit(ParticleBatch batch, boolean kept) {
        for (adding = 0; adding < members.size(); adding++) {
            RunningEmitter member = members.get(adding);
            if (kept && !member.advances) {
                continue;
            }
            if (!joins(member)) {
                storeLoaded(batch);
            }
            member.solver.admit(
                    kept ? member.stateTime : member.nextTime,
                    kept ? member.nextTime : member.shownTime,
                    kept,
                    batch,
                    storer);
            noteRows(batch, member);
        }
        storeLoaded(batch);
    }

    /** Kernels read the step of the batch's first member alone, so the others' must agree with it. */
    private boolean joins(RunningEmitter member) {
        if (loaded.isEmpty()) {
            return true;
        }
        RunningEmitter first = loaded.get(0);
        return (!compiled.readsInputs || Arrays.equals(first.context.inputs, member.context.inputs))
                && ((first.upright && member.upright) || first.step.worldAxes.hasSameAxes(member.step.worldAxes));
    }

    private void noteRows(ParticleBatch batch, RunningEmitter member) {
        if (batch.n > start(loaded.size())) {
            ends[loaded.size()] = batch.n;
            loaded.add(member);
        }
    }

    private int start(int index) {
        return index == 0 ? 0 : ends[index - 1];
    }

    private void storeBirths(ParticleBatch full) {
        noteRows(full, members.get(adding));
        storeLoaded(full);
    }

    private void storeLoaded(ParticleBatch batch) {
        if (loaded.isEmpty()) {
            return;
        }
        RunningEmitter first = loaded.get(0);
        BirthInitializer initializer = BirthInitializer.ofThread();
        batch.step = first.step;
        initializer.drawStartValues(batch, first);
        if (compiled.inWorld) {
            for (int i = 0; i < loaded.size(); i++) {
                initializer.place(batch, start(i), ends[i], loaded.get(i));
            }
        } else {
            initializer.place(batch, 0, batch.n, first);
        }
        initializer.finish(batch, first);
        for (int i = 0; i < loaded.size(); i++) {
            loaded.get(i).solver.store(batch, start(i), ends[i]);
        }
        loaded.clear();
        batch.n = 0;
    }

    private void move(ParticleBatch batch, boolean kept) {
        for (int i = 0; i < members.size(); i++) {
            RunningEmitter member = members.get(i);
            if (!kept) {
                member.startShowing(round);
            }
            if (!kept || member.advances) {
                load(batch, member, kept);
            }
        }
        moveLoaded(batch, kept);
        if (!compiled.hasClosedForm) {
            for (int i = 0; i < members.size(); i++) {
                if (!kept || members.get(i).advances) {
                    ((SteppedSolver) members.get(i).solver).endStep();
                }
            }
        }
    }

    private void load(ParticleBatch batch, RunningEmitter member, boolean kept) {
        for (int offset = 0, count = member.solver.count(), rows; offset < count; offset += rows) {
            if (batch.n == ParticleBatch.SIZE || !joins(member)) {
                moveLoaded(batch, kept);
            }
            rows = Math.min(count - offset, ParticleBatch.SIZE - batch.n);
            member.solver.load(batch, offset, rows);
            noteRows(batch, member);
        }
    }

    private void moveLoaded(ParticleBatch batch, boolean kept) {
        if (loaded.isEmpty()) {
            return;
        }
        RunningEmitter first = loaded.get(0);
        batch.step = first.step;
        MotionStep.fillShared(batch, compiled, batch.n);
        first.solver.move(batch);
        if (kept) {
            for (int i = 0; i < loaded.size(); i++) {
                ((SteppedSolver) loaded.get(i).solver).writeBack(batch, start(i), ends[i]);
            }
        } else {
            show(batch);
        }
        loaded.clear();
        batch.n = 0;
    }

    private void show(ParticleBatch batch) {
        batch.compaction.begin(0, batch.n);
        for (int i = 0, row = shown.count(); i < loaded.size(); i++) {
            RunningEmitter member = loaded.get(i);
            int before = batch.compaction.kept();
            if (!compiled.hasClosedForm) {
                batch.removeDead(start(i), ends[i], EmitterClock.deadBy(member.step.to), null);
            }
            int living = ends[i] - start(i) - (before - batch.compaction.kept());
            member.showRows(row, living);
            row += living;
        }
        batch.appendKept(shown);
    }
}
