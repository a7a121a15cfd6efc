package dev.emberline.core.birth;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.pool.ParticleBatch;

/** Births that the game asks for, all at one instant. */
public final class ManualBirths extends BirthCursor {
    /** Position, velocity, width, height and colour in the world, if {@link #given}. */
    public final double[] values = new double[12];

    public boolean given;
    private long seed;

    public void open(long sourceSeed, long now, int count, boolean withValues) {
        seed = sourceSeed;
        given = withValues;
        burstSize = count;
        burstIndex = -1;
        instant = now;
        next();
    }

    @Override
    public void next() {
        id = (int) Hash.combine(seed, ++burstIndex);
        if (burstIndex >= burstSize) {
            instant = Nanos.NEVER;
        }
    }

    @Override
    public void skipTo(long target) {
        instant = Nanos.NEVER;
    }

    /** Replaces the start values of a batch by the given ones. */
    public void impose(ParticleBatch batch, CompiledEmitter compiled) {
        Pose into = batch.step.fromWorld;
        for (int i = 0; i < batch.n; i++) {
            for (int c = 0; c < 3; c++) {
                batch.position[c][i] = (float) into.point(c, values[0], values[1], values[2]);
                batch.velocity[c][i] = (float) into.vector(c, values[3], values[4], values[5]);
            }
            double perSize = batch.scale[i] > 0 ? (compiled.inWorld ? 1 : into.scale()) / batch.scale[i] : 0;
            batch.startWidth[i] = (float) (values[6] * perSize);
            batch.startHeight[i] = (float) (values[7] * perSize);
            batch.startDepth[i] = batch.startWidth[i];
            for (int c = 0; c < 4; c++) {
                batch.startColor[c][i] = (float) values[8 + c];
            }
        }
    }
}
