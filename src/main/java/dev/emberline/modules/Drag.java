package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.value.Scalar;
import java.util.List;

/**
 * Slows particles in proportion to their speed: dv/dt = −k v. With k fixed for a particle's life this has a closed
 * form together with gravity and force (see {@code Decay}), so the emitter stays procedural.
 */
public final class Drag {
    public static final Param<Drag, Scalar> COEFFICIENT = Param.steady("coefficient", 1)
            .unit("/s")
            .atLeast(0)
            .help("A particle coasts its speed ÷ this far, and falls at gravity ÷ this.");

    static final ModuleType<Drag> TYPE = new ModuleType<>(
            "drag", "Air resistance: a fast start that eases out.", List.of(COEFFICIENT), Drag::compile);

    private Drag() {}

    private static void compile(Settings<Drag> settings, EmitterBuilder builder) {
        ScalarSampler coefficient = builder.sampler(settings, COEFFICIENT);
        apply(coefficient, builder);
        builder.bound(envelope -> {
            envelope.dragLeast += coefficient.min(envelope.inputs);
            envelope.dragMost += coefficient.max(envelope.inputs);
        });
    }

    static void apply(ScalarSampler coefficient, EmitterBuilder builder) {
        if (coefficient.isZero()) {
            return;
        }
        builder.need(EmitterBuilder.Need.DRAG);
        builder.add(KernelStage.FORCE, batch -> {
            float[] life = batch.scratch[0], values = batch.scratch[1], drag = batch.drag;
            batch.midLife(life);
            coefficient.values(batch, life, values);
            FloatArrays.clamp(values, 0, Float.MAX_VALUE, batch.n);
            FloatArrays.add(drag, values, batch.n);
        });
    }
}
