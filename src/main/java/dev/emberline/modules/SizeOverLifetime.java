package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.Function;

/** Multiplies the size by curves over a particle's life. */
public final class SizeOverLifetime {
    public static final Param<SizeOverLifetime, Scalar> SIZE =
            Param.scalar("size", 1).unit("×").help("Multiplies the width and the height.");
    public static final Param<SizeOverLifetime, Scalar> X =
            Param.scalar("x", 1).label("Width").unit("×").help("Multiplies the width alone.");
    public static final Param<SizeOverLifetime, Scalar> Y =
            Param.scalar("y", 1).label("Height").unit("×").help("Multiplies the height alone.");

    static final ModuleType<SizeOverLifetime> TYPE = new ModuleType<>(
            "sizeOverLifetime",
            "Grows and shrinks particles as they age.",
            List.of(SIZE, X, Y),
            SizeOverLifetime::compile);

    private SizeOverLifetime() {}

    private static void compile(Settings<SizeOverLifetime> settings, EmitterBuilder builder) {
        multiply(builder.sampler(settings, SIZE), true, true, batch -> batch.life, builder);
        multiply(builder.sampler(settings, X), true, false, batch -> batch.life, builder);
        multiply(builder.sampler(settings, Y), false, true, batch -> batch.life, builder);
    }

    /** Multiplies the width, the height or both by a factor that runs over the given times. */
    static void multiply(
            ScalarSampler factor,
            boolean width,
            boolean height,
            Function<ParticleBatch, float[]> times,
            EmitterBuilder builder) {
        if (factor.isOne()) {
            return;
        }
        builder.add(KernelStage.SIZE, batch -> {
            float[] factors = batch.scratch[1];
            factor.values(batch, times.apply(batch), factors);
            if (width) {
                FloatArrays.multiply(batch.width, factors, batch.n);
            }
            if (height && builder.needs(EmitterBuilder.Need.HEIGHT)) {
                FloatArrays.multiply(batch.height, factors, batch.n);
            }
        });
        if (width != height) {
            builder.need(EmitterBuilder.Need.HEIGHT);
        }
        builder.bound(envelope -> {
            envelope.width *= width ? factor.magnitude(envelope.inputs) : 1;
            envelope.height *= height ? factor.magnitude(envelope.inputs) : 1;
        });
    }
}
