package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Param;
import dev.emberline.math.Vec3;
import dev.emberline.modules.ForceOverLifetime;
import dev.emberline.modules.InheritVelocity;
import dev.emberline.modules.LimitVelocity;
import dev.emberline.modules.Main;
import dev.emberline.modules.Noise;
import dev.emberline.modules.VelocityOverLifetime;
import dev.emberline.pool.Space;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Maps the modules that move particles. */
record MotionMapping(UnitySystem source, EmitterDraft emitter) {
    private static final List<String> AXES = List.of("X", "Y", "Z");

    static void apply(UnitySystem source) {
        MotionMapping mapping = new MotionMapping(source, source.emitter());
        source.ifOn("VelocityModule", mapping::velocity);
        source.ifOn("ForceModule", mapping::force);
        source.ifOn("ClampVelocityModule", mapping::limit);
        source.ifOn("InheritVelocityModule", mapping::inherit);
        source.ifOn("NoiseModule", mapping::noise);
        source.ifOn("LifetimeByEmitterSpeedModule", module -> {
            module.ignore("m_Curve", "m_Range");
            source.emitter()
                    .dropped("Lifetime by Emitter Speed", "the lifetime does not depend on the effect's movement");
        });
    }

    /** Sets three parameters from a module's x, y and z, and returns the space that they are in. */
    private <M> Space components(YamlNode module, String setting, List<Param<M, Scalar>> params) {
        boolean world = module.flag("inWorldSpace");
        UnaryOperator<Vec3> axes = world ? Matrix3.FLIP_Z::apply : source.placement()::direction;
        for (int axis = 0; axis < 3; axis++) {
            Vec3 mapped = axes.apply(Vec3.ZERO.with(axis, 1));
            Scalar value = source.scalar(module.get("xyz".substring(axis, axis + 1)), setting, 0);
            for (int target = 0; target < 3; target++) {
                if (mapped.get(target) != 0) {
                    emitter.set(params.get(target), Scalars.times(value, mapped.get(target)));
                }
            }
        }
        return world ? Space.WORLD : Space.LOCAL;
    }

    private void velocity(YamlNode module) {
        emitter.set(
                VelocityOverLifetime.SPACE,
                components(
                        module,
                        "Velocity over Lifetime",
                        List.of(VelocityOverLifetime.X, VelocityOverLifetime.Y, VelocityOverLifetime.Z)));
        source.copy(VelocityOverLifetime.RADIAL, module.get("radial"), "Radial", 0);
        source.copy(VelocityOverLifetime.SPEED_MODIFIER, module.get("speedModifier"), "Speed Modifier", 1);
        orbit(module);
    }

    /** Three rates about three axes are one rate about one axis, as long as they keep their proportions. */
    private void orbit(YamlNode module) {
        AXES.forEach(axis -> module.ignore("orbitalOffset" + axis));
        List<Scalar> rates = AXES.stream()
                .map(axis -> source.scalar(module.get("orbital" + axis), "Orbital", 0))
                .toList();
        Function<Scalar, Double> reach =
                rate -> Math.abs(Scalars.min(rate)) > Scalars.max(rate) ? Scalars.min(rate) : Scalars.max(rate);
        Vec3 spin = new Vec3(reach.apply(rates.get(0)), reach.apply(rates.get(1)), reach.apply(rates.get(2)));
        if (spin.length() > 0) {
            Scalar strongest = Collections.max(rates, Comparator.comparing(rate -> Math.abs(reach.apply(rate))));
            double factor = source.placement().mirror() * spin.length() / reach.apply(strongest);
            // A change of handedness reverses the sense of a turn.
            emitter.set(VelocityOverLifetime.ORBITAL, Scalars.times(strongest, factor * UnitySystem.CLOCKWISE_RADIANS));
            emitter.set(VelocityOverLifetime.ORBITAL_AXIS, source.placement().direction(spin.normalized()));
            if (rates.stream().filter(rate -> !Scalars.is(rate, 0)).count() > 1
                    && rates.stream().anyMatch(rate -> rate.isRandom() || rate.isCurved())) {
                emitter.approximated("Orbital", "particles turn about one fixed axis");
            }
        }
        if (spin.length() > 0 || !Scalars.is(emitter.get(VelocityOverLifetime.RADIAL), 0)) {
            AXES.forEach(axis -> source.dropUnless(
                    0, module.get("orbitalOffset" + axis), "Orbital Offset", "the centre is the emitter"));
        }
    }

    private void force(YamlNode module) {
        emitter.set(
                ForceOverLifetime.SPACE,
                components(
                        module,
                        "Force over Lifetime",
                        List.of(ForceOverLifetime.X, ForceOverLifetime.Y, ForceOverLifetime.Z)));
        emitter.set(ForceOverLifetime.RANDOMIZE, module.flag("randomizePerFrame"));
    }

    private void limit(YamlNode module) {
        module.ignore("x", "y", "z", "inWorldSpace", "multiplyDragByParticleSize", "multiplyDragByParticleVelocity");
        Scalar speed = source.scalar(module.get("magnitude"), "Limit Velocity", 1);
        if (module.flag("separateAxis")) {
            speed = Stream.of("x", "y", "z")
                    .map(axis -> source.scalar(module.get(axis), "Limit Velocity", 1))
                    .max(Comparator.comparing(Scalars::mean))
                    .orElseThrow();
            emitter.approximated("Limit Velocity", "the highest of the separate axes limits the whole speed");
        }
        emitter.set(LimitVelocity.SPEED, Optional.of(speed));
        emitter.set(LimitVelocity.DAMPEN, Scalar.of(module.number("dampen", 1)));
        Scalar drag = source.scalar(module.get("drag"), "Drag", 0);
        if (Scalars.mean(drag) > 0) {
            emitter.set(
                    LimitVelocity.DRAG,
                    Scalars.times(drag, linearDrag(module, Scalars.mean(drag)) / Scalars.mean(drag)));
            emitter.nearlyKept("Drag", "it is in proportion to speed, and set so that a typical particle gets as far");
        }
    }

    /** Unity slows a particle by c, or by c v². This finds the k of dv/dt = −k v that ends at the same distance. */
    private double linearDrag(YamlNode module, double drag) {
        double radius = Scalars.mean(emitter.get(Main.START_SIZE)) / 2;
        double c = Math.max(1e-9, drag * (module.flag("multiplyDragByParticleSize") ? Math.PI * radius * radius : 1));
        double speed = Math.max(1, Math.abs(Scalars.mean(emitter.get(Main.START_SPEED))));
        double life = Math.max(0.01, Scalars.mean(emitter.get(Main.START_LIFETIME))),
                moving = Math.min(life, speed / c);
        double distance = module.flag("multiplyDragByParticleVelocity")
                ? StrictMath.log1p(c * speed * life) / c
                : moving * (speed - c * moving / 2);
        double low = 0, high = speed / distance;
        for (int halving = 0; halving < 50; halving++) {
            double k = (low + high) / 2;
            if (speed * -StrictMath.expm1(-k * life) / k > distance) {
                low = k;
            } else {
                high = k;
            }
        }
        return high;
    }

    private void inherit(YamlNode module) {
        Scalar multiplier = source.scalar(module.get("m_Curve"), "Inherit Velocity", 0);
        emitter.set(InheritVelocity.MULTIPLIER, multiplier);
        if ((module.flag("m_Mode") || multiplier.isCurved()) && !Scalars.is(multiplier, 0)) {
            emitter.approximated("Inherit Velocity", "a particle takes the emitter's velocity once, at birth");
        }
    }

    private void noise(YamlNode module) {
        module.ignore(
                "strengthY", "strengthZ", "octaveMultiplier", "octaveScale", "remap", "remapY", "remapZ", "quality");
        double frequency = module.number("frequency", 0.5);
        double amount = source.values().average(module.get("positionAmount"), "Noise Position Amount", 1);
        Scalar strength = Stream.of("strength", "strengthY", "strengthZ")
                .limit(module.flag("separateAxes") ? 3 : 1)
                .map(axis -> source.scalar(module.get(axis), "Noise Strength", 1))
                .max(Comparator.comparing(each -> Math.abs(Scalars.mean(each))))
                .orElseThrow();
        // The curl of a field grows with its frequency, which Unity's damping cancels.
        emitter.set(Noise.STRENGTH, Scalars.times(strength, amount * (module.flag("damping", true) ? 1 : frequency)));
        emitter.set(Noise.FREQUENCY, frequency);
        emitter.set(Noise.OCTAVES, module.whole("octaves", 1));
        emitter.set(Noise.SCROLL_SPEED, source.values().average(module.get("scrollSpeed"), "Noise Scroll Speed", 0));
        emitter.nearlyKept("Noise", "the swirls have the same size and strength, but another pattern");
        if (module.flag("separateAxes")) {
            emitter.approximated("Noise Strength", "the strongest of the separate axes applies to all");
        }
        if (module.whole("octaves", 1) > 1) {
            source.dropUnless(
                    0.5, module.get("octaveMultiplier"), "Octave Multiplier", "each octave has half the strength");
            source.dropUnless(2, module.get("octaveScale"), "Octave Scale", "each octave has twice the frequency");
        }
        source.dropUnless(0, module.get("remapEnabled"), "Noise Remap", "the noise is not reshaped");
        source.dropUnless(0, module.get("rotationAmount"), "Noise Rotation Amount", "noise only moves particles");
        source.dropUnless(0, module.get("sizeAmount"), "Noise Size Amount", "noise only moves particles");
    }
}
