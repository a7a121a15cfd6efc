package dev.emberline.modules;

import dev.emberline.core.math.FloatArrays;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.pool.Space;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.stream.Stream;

/** Scales each birth position about the emitter and then moves it, by amounts that run over the cycle or are random. */
public final class ShapeMotion {
    public static final Param<ShapeMotion, Scalar> SCALE = Param.scalar("scale", 1)
            .unit("×")
            .atLeast(0)
            .help("Multiplies the shape's size and offset. A rising curve makes a ring that spreads.");
    public static final Param<ShapeMotion, Scalar> X = offset("x");
    public static final Param<ShapeMotion, Scalar> Y = offset("y");
    public static final Param<ShapeMotion, Scalar> Z = offset("z");

    static final ModuleType<ShapeMotion> TYPE = new ModuleType<>(
            "shapeMotion",
            "Grows and moves the shape over the cycle, or scatters births round it.",
            List.of(SCALE, X, Y, Z),
            ShapeMotion::compile);

    private ShapeMotion() {}

    private static Param<ShapeMotion, Scalar> offset(String axis) {
        return Param.scalar(axis, 0).unit("m").help("Moves births along the emitter's " + Names.label(axis) + ".");
    }

    private static void compile(Settings<ShapeMotion> settings, EmitterBuilder builder) {
        ScalarSampler scale = builder.sampler(settings, SCALE);
        List<ScalarSampler> offsets =
                Stream.of(X, Y, Z).map(axis -> builder.sampler(settings, axis)).collect(Lists.immutable());
        builder.need(EmitterBuilder.Need.BIRTH_POSITION);
        builder.add(KernelStage.SHAPE, batch -> {
            float[] factor = batch.scratch[0], offset = batch.scratch[1];
            scale.values(batch, batch.cycleTime, factor);
            // A curve can dip below 0 between its keys.
            FloatArrays.clamp(factor, 0, Float.MAX_VALUE, batch.n);
            for (int c = 0; c < 3; c++) {
                offsets.get(c).values(batch, batch.cycleTime, offset);
                FloatArrays.multiply(batch.position[c], factor, batch.n);
                FloatArrays.add(batch.position[c], offset, batch.n);
            }
        });
        builder.bound(envelope -> {
            double least = scale.min(envelope.inputs), most = scale.max(envelope.inputs);
            envelope.position = Math.max(Math.max(0, least) * envelope.position, Math.max(0, most) * envelope.position);
            for (int c = 0; c < 3; c++) {
                envelope.position += envelope.most(Space.LOCAL, c, offsets.get(c));
            }
        });
    }
}
