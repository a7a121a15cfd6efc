package dev.emberline.core.compile;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Trails;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;

/**
 * Lowers the number of an emitter's particles for a quality below 1, and makes up for the lost cover with opacity and size.
 *
 * <p>The few large shapes of an effect, such as a flash or a ring, are what it is known by, so only crowds are thinned.
 */
final class Thinning {
    /** No emitter is thinned to fewer living particles than this. */
    private static final double LEAST_PARTICLES = 6;

    private Thinning() {}

    static ModuleSet modules(Effect effect, int emitter, double quality) {
        ModuleSet modules = effect.emitters().get(emitter).modules();
        double share = quality < 1 ? share(effect, emitter, quality) : 1;
        if (share == 1) {
            return modules;
        }
        // Opacity and area each make up half of the loss. Where opacity cannot rise, area makes up three quarters.
        double half = 1 / Math.sqrt(share);
        Tint color = modules.get(Main.START_COLOR);
        double denser = Math.min(half, 1 / Math.max(mostAlpha(color.low()), mostAlpha(color.high())));
        double larger = Math.sqrt(Math.min(1 / (share * denser), half * Math.sqrt(half)));
        return modules.with(Modules.EMISSION, Emission.thinned(modules.get(Modules.EMISSION), share))
                .with(Main.MAX_PARTICLES, (int) Math.ceil(share * modules.get(Main.MAX_PARTICLES)))
                .with(Main.START_COLOR, denser(color, denser))
                .with(Main.START_SIZE, modules.get(Main.START_SIZE).times(larger))
                .with(Main.START_SIZE_Y, modules.get(Main.START_SIZE_Y).map(size -> size.times(larger)))
                .with(Main.START_SIZE_Z, modules.get(Main.START_SIZE_Z).map(size -> size.times(larger)));
    }

    /** A ribbon needs all its points, and the child of a thinned emitter is thinned with it. */
    private static double share(Effect effect, int emitter, double quality) {
        boolean inherits = effect.graph().linkedSets().stream()
                .filter(linked -> linked.contains(emitter))
                .flatMap(linked -> linked.subList(0, linked.indexOf(emitter)).stream())
                .anyMatch(earlier -> (effect.graph().parentsOf(emitter).contains(earlier)
                                || effect.graph().parentsOf(earlier).isEmpty())
                        && ownShare(effect.emitters().get(earlier).modules(), quality) < 1);
        return inherits ? 1 : ownShare(effect.emitters().get(emitter).modules(), quality);
    }

    private static double ownShare(ModuleSet modules, double quality) {
        if (modules.isOn(Modules.owner(Trails.MODE)) && modules.get(Trails.MODE) == Trails.Mode.RIBBON) {
            return 1;
        }
        double crowd = most(modules.get(Emission.RATE_OVER_TIME)) * most(modules.get(Main.START_LIFETIME));
        // How far an emitter will travel is not known, so births by distance always count as a crowd.
        crowd += most(modules.get(Emission.RATE_OVER_DISTANCE)) > 0 ? LEAST_PARTICLES / quality : 0;
        for (Settings<Burst> burst : modules.get(Emission.BURSTS)) {
            crowd = Math.max(crowd, most(burst.get(Burst.COUNT)));
        }
        return Numbers.clamp(LEAST_PARTICLES / Math.min(crowd, modules.get(Main.MAX_PARTICLES)), quality, 1);
    }

    private static double most(Scalar scalar) {
        return Math.max(
                0,
                Math.max(
                        CubicSpline.of(scalar.low()).max(),
                        CubicSpline.of(scalar.high()).max()));
    }

    private static double mostAlpha(Gradient gradient) {
        return gradient.alphas().stream().mapToDouble(Gradient.AlphaStop::alpha).reduce(0, Math::max);
    }

    private static Tint denser(Tint color, double factor) {
        if (color instanceof Tint.Constant constant) {
            Rgba own = constant.color();
            return Tint.of(Rgba.of(own.get(0), own.get(1), own.get(2), own.get(3) * factor));
        }
        return color instanceof Tint.RandomFrom
                ? new Tint.RandomFrom(denser(color.low(), factor))
                : new Tint.BetweenGradients(denser(color.low(), factor), denser(color.high(), factor));
    }

    private static Gradient denser(Gradient gradient, double factor) {
        return new Gradient(
                gradient.colors(),
                gradient.alphas().stream()
                        .map(stop -> new Gradient.AlphaStop(stop.time(), Math.min(1, stop.alpha() * factor)))
                        .collect(Lists.immutable()),
                gradient.step());
    }
}
