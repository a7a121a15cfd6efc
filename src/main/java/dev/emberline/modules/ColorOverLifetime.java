package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.value.Tint;
import java.util.List;

/** Multiplies the colour by a gradient over a particle's life. */
public final class ColorOverLifetime {
    public static final Param<ColorOverLifetime, Tint> COLOR =
            Param.tint("color").help("Multiplies the start colour, alpha included.");

    static final ModuleType<ColorOverLifetime> TYPE = new ModuleType<>(
            "colorOverLifetime", "Tints and fades particles as they age.", List.of(COLOR), ColorOverLifetime::compile);

    private ColorOverLifetime() {}

    private static void compile(Settings<ColorOverLifetime> settings, EmitterBuilder builder) {
        builder.colorOverLife = builder.tint(settings, COLOR);
    }
}
