package dev.emberline.core.motion;

import dev.emberline.core.math.Pose;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.pool.ParticleBatch;

/** A moving group, as the carrier of an emitter in it. */
final class GroupCarrier extends Carrier {
    private static final int[] FIRST_ROW = new int[ParticleBatch.SIZE];

    private final Pose pose = new Pose(), instance = new Pose();

    GroupCarrier(RunningEmitter emitter) {
        super(emitter);
    }

    @Override
    void findPresent(boolean inClosedForm) {
        compiled.group.poseAt(emitter.step.time, pose);
        present.set(0, pose, true);
        present.roundOrigins(1);
    }

    @Override
    int[] presentRows(ParticleBatch batch) {
        return FIRST_ROW;
    }

    @Override
    void findAtBirth(ParticleBatch batch, CarrierFrames out) {
        for (int i = 0; i < batch.n; i++) {
            if (i == 0 || batch.born[i] != batch.born[i - 1]) {
                compiled.group.poseAt(compiled.clock.time(batch.born[i]), pose);
                if (compiled.inWorld) {
                    emitter.poseAt(batch.born[i], instance);
                    pose.then(instance);
                }
            }
            out.set(i, pose, compiled.rides);
            batch.mirrored[i] = pose.isMirrored() ? 1 : 0;
        }
    }

    @Override
    void findAt(ParticleArrays records, int[] rows, long[] times, int n, CarrierFrames out) {
        for (int i = 0; i < n; i++) {
            if (i == 0 || times[i] != times[i - 1]) {
                compiled.group.poseAt(times[i], pose);
            }
            out.set(i, pose, true);
        }
    }
}
