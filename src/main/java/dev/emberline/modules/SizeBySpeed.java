package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.math.Vec2;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.Function;

/** Multiplies the size by a curve over a range of speeds. */
public final class SizeBySpeed {
    public static final Param<SizeBySpeed, Scalar> SIZE =
            Param.scalar("size", 1).unit("×").help("Multiplies the size, from the lowest speed to the highest.");
    public static final Param<SizeBySpeed, Vec2> SPEED_RANGE = speedRange();

    static final ModuleType<SizeBySpeed> TYPE = new ModuleType<>(
            "sizeBySpeed", "Sizes particles by how fast they move.", List.of(SIZE, SPEED_RANGE), SizeBySpeed::compile);

    private SizeBySpeed() {}

    static <M> Param<M, Vec2> speedRange() {
        return Param.pair("speedRange", 0, 1)
                .unit("m/s")
                .help("The speeds at the start and at the end of the curve or gradient.");
    }

    private static void compile(Settings<SizeBySpeed> settings, EmitterBuilder builder) {
        Vec2 range = settings.get(SPEED_RANGE);
        builder.need(EmitterBuilder.Need.DRIFT);
        Function<ParticleBatch, float[]> speeds = batch -> {
            batch.speedIn(range, batch.velocity, batch.scratch[0]);
            return batch.scratch[0];
        };
        SizeOverLifetime.multiply(builder.sampler(settings, SIZE), true, true, speeds, builder);
    }
}
