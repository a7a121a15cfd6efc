package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Lists;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import dev.emberline.modules.Trails;
import dev.emberline.pool.Space;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.tools.importer.draft.Tints;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.List;
import java.util.stream.IntStream;

/** Maps the Trails module. Our trails always take their particle's size and colour. */
record TrailMapping(UnitySystem source, EmitterDraft emitter) {
    /** Two of the texture modes. */
    private static final int TILED = 1, PER_SEGMENT = 3;

    void apply(YamlNode module) {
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
        color(module);
        int textureMode = module.whole("textureMode", 0);
        double tiling = module.vector("textureScale", Vec3.ONE).x();
        if (textureMode == TILED && tiling != 0) {
            emitter.set(
                    Trails.REPEAT_LENGTH,
                    1 / Math.abs(tiling) / source.placement().scale());
        } else if (textureMode == PER_SEGMENT && emitter.get(Trails.MODE) == Trails.Mode.PARTICLE) {
            emitter.set(Trails.REPEAT_LENGTH, emitter.get(Trails.MIN_VERTEX_DISTANCE));
            emitter.nearlyKept("Trail Texture Mode", "the texture repeats at the least distance between points");
        } else if (textureMode >= PER_SEGMENT || tiling != 1) {
            emitter.approximated("Trail Texture Mode", "the texture is stretched once along the trail");
        }
        module.ignore(
                "ribbonCount",
                "splitSubEmitterRibbons",
                "attachRibbonsToTransform",
                "ratio",
                "dieWithParticles",
                "worldSpace");
        if (emitter.get(Trails.MODE) == Trails.Mode.RIBBON) {
            source.dropUnless(1, module.get("ribbonCount"), "Ribbon Count", "one ribbon joins all particles");

            source.dropUnless(
                    0,
                    module.get("attachRibbonsToTransform"),
                    "Attach Ribbons to Transform",
                    "the ribbon ends at the youngest particle");
            return;
        }
        source.dropUnless(1, module.get("ratio"), "Trail Ratio", "every particle has a trail");
        emitter.set(Trails.DIE_WITH_PARTICLES, module.flag("dieWithParticles", true));
        if (emitter.get(Main.SIMULATION_SPACE) == Space.LOCAL) {
            source.dropUnless(
                    0,
                    module.get("worldSpace"),
                    "Trail World Space",
                    "trails ride with the effect, as their particles do");
        }
    }

    private void color(YamlNode module) {
        Tint overLife = source.values().tint(module.get("colorOverLifetime"), "Trail Color over Lifetime");
        List<Double> average =
                IntStream.range(0, 4).mapToObj(i -> Tints.mean(overLife, i)).toList();

        if (average.get(3) == 0) {
            emitter.approximated(
                    "Trail Color over Lifetime", "it is wholly transparent, so its shader is taken to ignore alpha");
            average = Lists.replaced(average, 3, 1.0);

        } else if (!(overLife instanceof Tint.Constant)) {
            emitter.approximated("Trail Color over Lifetime", "its average tints the whole trail");
        }
        emitter.set(Trails.COLOR, source.values().tint(module.get("colorOverTrail"), "Color over Trail", average));
        if (!module.flag("inheritParticleColor", true)) {
            emitter.dropped("Inherit Particle Color", "it was off; a trail always takes its particle's colour");
        }
    }
}
