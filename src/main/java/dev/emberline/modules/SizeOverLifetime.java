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
            Param.scalar("size", 1).unit("×").help("Multiplies the width, the height and the depth.");
    public static final Param<SizeOverLifetime, Scalar> X =
            Param.scalar("x", 1).label("Width").unit("×").help("Multiplies the width alone.");
    public static final Param<SizeOverLifetime, Scalar> Y =
            Param.scalar("y", 1).label("Height").unit("×").help("Multiplies the height alone.");
    public static final Param<SizeOverLifetime, Scalar> Z =
            Param.scalar("z", 1).label("Depth").unit("×").help("Multiplies a mesh's depth alone.");

    static final ModuleType<SizeOverLifetime> TYPE = new ModuleType<>(
            "sizeOverLifetime",
            "Grows and shrinks particles as they age.",
            List.of(SIZE, X, Y, Z),
            SizeOverLifetime::compile);

    private SizeOverLifetime() {}

    private static void compile(Settings<SizeOverLifetime> settings, EmitterBuilder builder) {
        multiply(builder.sampler(settings, SIZE), true, true, batch -> batch.life, builder);
        multiply(builder.sampler(settings, X), true, false, batch -> batch.life, builder);
        multiply(builder.sampler(settings, Y), false, true, batch -> batch.life, builder);
        if (builder.modules().isOn(ParticleMesh.TYPE)) {
            multiply(builder.sampler(settings, Z), false, false, batch -> batch.life, builder);
        }
    }

    /** Multiplies the width, the height, all three sizes or else the depth, by a factor that runs over the given times. */
    static void multiply(
            ScalarSampler factor,
            boolean width,
            boolean height,
            Function<ParticleBatch, float[]> times,
            EmitterBuilder builder) {
        if (factor.isOne()) {
            return;
        }
        boolean depth = width == height;
        builder.add(KernelStage.SIZE, batch -> {
            float[] factors = batch.scratch[1];
            factor.values(batch, times.apply(batch), factors);
            if (width) {
                FloatArrays.multiply(batch.width, factors, batch.n);
            }
            if (height && builder.needs(EmitterBuilder.Need.HEIGHT)) {
                FloatArrays.multiply(batch.height, factors, batch.n);
            }
            if (depth && builder.needs(EmitterBuilder.Need.DEPTH)) {
                FloatArrays.multiply(batch.depth, factors, batch.n);
            }
        });
        if (width != height) {
            builder.need(EmitterBuilder.Need.HEIGHT);
        }
        if (width != depth && builder.modules().isOn(ParticleMesh.TYPE)) {
            builder.need(EmitterBuilder.Need.DEPTH);
        }
        builder.bound(envelope -> {
            envelope.width *= width ? factor.magnitude(envelope.inputs) : 1;
            envelope.height *= height ? factor.magnitude(envelope.inputs) : 1;
            envelope.depth *= depth ? factor.magnitude(envelope.inputs) : 1;
        });
    }
}
