package dev.emberline.tools.importer.unity;

import dev.emberline.core.math.Numbers;
import dev.emberline.math.Vec3;
import dev.emberline.modules.ColorBySpeed;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.SizeBySpeed;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.modules.TextureSheet;
import dev.emberline.modules.Variety;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Maps the modules that change how particles look. */
record LookMapping(UnitySystem source, EmitterDraft emitter) {
    private static final int BY_SPEED = 1;
    private static final int FIXED_RATE = 2;

    static void apply(UnitySystem source) {
        EmitterDraft emitter = source.emitter();
        LookMapping mapping = new LookMapping(source, emitter);
        source.ifOn(
                "ColorModule",
                module -> emitter.set(
                        ColorOverLifetime.COLOR, source.values().tint(module.get("gradient"), "Color over Lifetime")));
        mapping.size(source.system().get("SizeModule"));

        source.ifOn("ColorBySpeedModule", mapping::colorBySpeed);
        source.ifOn("SizeBySpeedModule", mapping::sizeBySpeed);

        source.ifOn("UVModule", mapping::sheet);
        source.ifOn("TrailModule", new TrailMapping(source, emitter)::apply);
        source.ifOn("LightsModule", module -> {
            emitter.dropped("Lights", "particles light nothing; the Glow module can suggest it");
            module.children().forEach(setting -> module.ignore(setting.key()));
        });
    }

    /** It also takes on an uneven scale, which leaves one random draw for all axes of the start size. */
    private void size(YamlNode module) {
        boolean separate = module.isOn() && module.flag("separateAxes");
        Vec3 stretch = source.placement().scalesAll() ? source.placement().stretch() : Vec3.ONE;
        module.ignore("y", "z");
        List<Scalar> factors = source.particles()
                .reorder(
                        IntStream.range(0, 3)
                                .mapToObj(axis -> Scalars.times(
                                        separate
                                                ? source.scalar(
                                                        module.get(List.of("curve", "y", "z")
                                                                .get(axis)),
                                                        "Size over Lifetime",
                                                        1)
                                                : Scalar.of(1),
                                        Numbers.round(Math.abs(stretch.get(axis)), 3)))
                                .toList(),
                        (factor, sign) -> factor);
        emitter.setIfUsed(SizeOverLifetime.X, factors.get(0));
        emitter.setIfUsed(SizeOverLifetime.Y, factors.get(1));
        emitter.setIfUsed(SizeOverLifetime.Z, source.particles().isModel() ? factors.get(2) : Scalar.of(1));
        if (module.isOn() && !separate) {
            source.copy(SizeOverLifetime.SIZE, module.get("curve"), "Size over Lifetime", 1);
        }
    }

    private void colorBySpeed(YamlNode module) {
        emitter.set(ColorBySpeed.COLOR, source.values().tint(module.get("gradient"), "Color by Speed"));
        emitter.set(ColorBySpeed.SPEED_RANGE, UnitySystem.speedRange(module));
    }

    private void sizeBySpeed(YamlNode module) {
        module.ignore("y", "z");
        source.copy(SizeBySpeed.SIZE, module.get("curve"), "Size by Speed", 1);
        emitter.set(SizeBySpeed.SPEED_RANGE, UnitySystem.speedRange(module));
        if (module.flag("separateAxes")) {
            emitter.approximated("Size by Speed", "the X axis applies to the height too");
        }
    }

    /** A list of sprites gets its grid later, with the materials. */
    private void sheet(YamlNode module) {
        module.ignore("tilesX", "tilesY", "sprites", "animationType", "rowIndex", "fps", "speedRange");
        boolean grid = !module.flag("mode"), oneRow = grid && module.flag("animationType");
        emitter.set(TextureSheet.TILES_X, grid ? module.whole("tilesX", 1) : 1);
        emitter.set(TextureSheet.TILES_Y, grid ? module.whole("tilesY", 1) : 1);
        int columns = emitter.get(TextureSheet.TILES_X), rows = emitter.get(TextureSheet.TILES_Y);
        int rowMode = module.whole("rowMode", module.whole("randomRow", 1)), timeMode = module.whole("timeMode", 0);
        Scalar progress = source.scalar(module.get("frameOverTime"), "Frame over Time", 0);
        Scalar start = Scalars.times(
                source.scalar(module.get("startFrame"), "Start Frame", 0), oneRow ? columns : columns * rows);
        if (oneRow && rowMode != 0) {
            emitter.set(TextureSheet.ANIMATION, TextureSheet.Animation.RANDOM_ROW);
        } else if (oneRow && rows > 1) {
            if (timeMode == FIXED_RATE || Scalars.max(start) + Scalars.max(progress) * columns > columns) {
                emitter.approximated("Single Row", "frames past the row's end come from the next row");
            }
            progress = Scalars.times(progress, 1.0 / rows);
            start = Scalars.affine(start, 1, Numbers.clamp(module.whole("rowIndex", 0), 0, rows - 1) * columns);
        }
        emitter.set(TextureSheet.FRAME_OVER_LIFETIME, progress);
        emitter.set(TextureSheet.START_FRAME, start);
        emitter.set(TextureSheet.CYCLES, module.number("cycles", 1));
        if (timeMode == FIXED_RATE) {
            emitter.set(TextureSheet.FPS, Optional.of(module.number("fps", 30)));
        } else if (timeMode == BY_SPEED) {
            emitter.approximated("Time Mode", "frames follow the age instead of the speed");
        }
        emitter.setIfUsed(Variety.MIRROR_X, module.number("flipU", 0));
        emitter.setIfUsed(Variety.MIRROR_Y, module.number("flipV", 0));
    }
}
