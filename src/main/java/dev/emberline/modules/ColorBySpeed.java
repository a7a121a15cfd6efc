package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.TintSampler;
import dev.emberline.math.Vec2;
import dev.emberline.value.Tint;
import java.util.List;

/** Multiplies the colour by a gradient over a range of speeds. */
public final class ColorBySpeed {
    public static final Param<ColorBySpeed, Tint> COLOR =
            Param.tint("color").help("Multiplies the colour, from the lowest speed to the highest.");
    public static final Param<ColorBySpeed, Vec2> SPEED_RANGE = SizeBySpeed.speedRange();

    static final ModuleType<ColorBySpeed> TYPE = new ModuleType<>(
            "colorBySpeed",
            "Tints particles by how fast they move.",
            List.of(COLOR, SPEED_RANGE),
            ColorBySpeed::compile);

    private ColorBySpeed() {}

    private static void compile(Settings<ColorBySpeed> settings, EmitterBuilder builder) {
        TintSampler color = builder.tint(settings, COLOR);
        Vec2 range = settings.get(SPEED_RANGE);
        builder.need(EmitterBuilder.Need.DRIFT);
        builder.add(KernelStage.COLOR, batch -> {
            batch.speedIn(range, batch.velocity, batch.scratch[0]);
            color.multiply(batch, batch.scratch[0], batch.color);
        });
    }
}
