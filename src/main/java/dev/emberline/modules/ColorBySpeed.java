package dev.emberline.modules;

import dev.emberline.math.Vec2;
import dev.emberline.param.Param;
import dev.emberline.param.Settings;
import dev.emberline.pool.Stage;
import dev.emberline.pool.TintSampler;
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

    private static void compile(Settings<ColorBySpeed> settings, Program program) {
        TintSampler color = program.tint(settings, COLOR);
        Vec2 range = settings.get(SPEED_RANGE);
        program.need(Program.Need.DRIFT);
        program.add(Stage.COLOR, batch -> {
            batch.speedIn(range, batch.velocity, batch.scratch[0]);
            color.multiply(batch, batch.scratch[0], batch.color);
        });
    }
}
