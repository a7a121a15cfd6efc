package dev.emberline.importer.unity;

import dev.emberline.importer.draft.EmitterDraft;
import dev.emberline.importer.draft.Scalars;
import dev.emberline.math.Numbers;
import dev.emberline.modules.ColorBySpeed;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.Main;
import dev.emberline.modules.SizeBySpeed;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.modules.TextureSheet;
import dev.emberline.modules.Trails;
import dev.emberline.modules.Variety;
import dev.emberline.pool.Space;
import dev.emberline.value.Cubics;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Maps the modules that change how particles look. */
record LookMapping(Source source, EmitterDraft emitter) {
    private static final int BY_SPEED = 1;
    private static final int FIXED_RATE = 2;

    static void apply(Source source) {
        EmitterDraft emitter = source.emitter();
        LookMapping mapping = new LookMapping(source, emitter);
        source.ifOn(
                "ColorModule",
                module -> emitter.set(
                        ColorOverLifetime.COLOR, source.values().tint(module.get("gradient"), "Color over Lifetime")));
        source.ifOn("SizeModule", mapping::size);

        source.ifOn("ColorBySpeedModule", mapping::colorBySpeed);
        source.ifOn("SizeBySpeedModule", mapping::sizeBySpeed);

        source.ifOn("UVModule", mapping::sheet);
        source.ifOn("TrailModule", mapping::trails);
        source.ifOn(
                "LightsModule",
                module -> emitter.dropped("Lights", "particles light nothing; the Glow module can suggest it"));
        source.ifOn("CustomDataModule", module -> emitter.dropped("Custom Data", "no shader or script reads it here"));
    }

    private void size(Yaml module) {
        Function<String, Scalar> factor = key -> source.scalar(module.get(key), "Size over Lifetime", 1);
        if (module.flag("separateAxes")) {
            emitter.set(SizeOverLifetime.X, factor.apply("curve"));
            emitter.set(SizeOverLifetime.Y, factor.apply("y"));
        } else {
            emitter.set(SizeOverLifetime.SIZE, factor.apply("curve"));
        }
    }

    private void colorBySpeed(Yaml module) {
        emitter.set(ColorBySpeed.COLOR, source.values().tint(module.get("gradient"), "Color by Speed"));
        emitter.set(ColorBySpeed.SPEED_RANGE, Source.speedRange(module));
    }

    private void sizeBySpeed(Yaml module) {
        emitter.set(SizeBySpeed.SIZE, source.scalar(module.get("curve"), "Size by Speed", 1));
        emitter.set(SizeBySpeed.SPEED_RANGE, Source.speedRange(module));
        if (module.flag("separateAxes")) {
            emitter.approximated("Size by Speed", "the X axis applies to the height too");
        }
    }

    /** A list of sprites has by now been made into a sheet, whose grid is set. */
    private void sheet(Yaml module) {
        boolean grid = !module.flag("mode"), oneRow = grid && module.flag("animationType");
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

    private void trails(Yaml module) {
        double size = Scalars.mean(emitter.get(Main.START_SIZE));
        Scalar width = source.scalar(module.get("widthOverTrail"), "Width over Trail", 1);
        if (!module.flag("sizeAffectsWidth", true)) {
            width = Scalars.times(width, 1 / Math.max(size, 1e-6));
            emitter.approximated(
                    "Size affects Width", "the width follows the particle's size, scaled to match on average");
        }
        Scalar lifetime = source.scalar(module.get("lifetime"), "Trail Lifetime", 1);
        if (module.flag("sizeAffectsLifetime")) {
            lifetime = Scalars.times(lifetime, size);
            emitter.approximated("Size affects Lifetime", "the average size applies to every trail");
        }
        emitter.set(Trails.MODE, source.choice(module.get("mode"), "Trail Mode", List.of(Trails.Mode.values())));
        emitter.set(Trails.LIFETIME, lifetime);
        emitter.set(Trails.WIDTH, width);
        emitter.set(Trails.MIN_VERTEX_DISTANCE, module.number("minVertexDistance", 0.2));
        Tint overLife = source.values().tint(module.get("colorOverLifetime"), "Trail Color over Lifetime");
        List<Double> average = IntStream.range(0, 4)
                .mapToObj(i -> (Cubics.of(overLife.low(), i).integral(1)
                                + Cubics.of(overLife.high(), i).integral(1))
                        / 2)
                .toList();
        emitter.set(Trails.COLOR, source.values().tint(module.get("colorOverTrail"), "Color over Trail", average));
        if (!(overLife instanceof Tint.Constant)) {
            emitter.approximated("Trail Color over Lifetime", "its average tints the whole trail");
        }
        source.dropUnless(
                1,
                module.get("inheritParticleColor"),
                "Inherit Particle Color",
                "it was off; a trail always takes that colour");
        source.dropUnless(
                0, module.get("textureMode"), "Trail Texture Mode", "the texture is stretched along the trail");
        if (emitter.get(Trails.MODE) == Trails.Mode.RIBBON) {
            source.dropUnless(1, module.get("ribbonCount"), "Ribbon Count", "one ribbon joins all particles");
            source.dropUnless(
                    0,
                    module.get("splitSubEmitterRibbons"),
                    "Split Sub Emitter Ribbons",
                    "one ribbon joins all particles");
            source.dropUnless(
                    0,
                    module.get("attachRibbonsToTransform"),
                    "Attach Ribbons to Transform",
                    "the ribbon ends at the youngest particle");
            return;
        }
        source.dropUnless(1, module.get("ratio"), "Trail Ratio", "every particle has a trail");
        source.dropUnless(
                0,
                module.get("dieWithParticles"),
                "Die with Particles",
                "a trail fades out after its particle has died");
        if (emitter.get(Main.SIMULATION_SPACE) == Space.LOCAL) {
            source.dropUnless(
                    0,
                    module.get("worldSpace"),
                    "Trail World Space",
                    "trails ride with the effect, as their particles do");
        }
    }
}
