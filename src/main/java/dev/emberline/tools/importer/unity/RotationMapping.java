package dev.emberline.tools.importer.unity;

import dev.emberline.core.math.Numbers;
import dev.emberline.modules.Main;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.RotationBySpeed;
import dev.emberline.modules.RotationOverLifetime;
import dev.emberline.modules.Variety;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Maps the start rotation and the two modules that add to it. */
record RotationMapping(UnitySystem source, EmitterDraft emitter) {
    static void apply(UnitySystem source) {
        RotationMapping mapping = new RotationMapping(source, source.emitter());
        mapping.turns();
        source.ifOn("RotationBySpeedModule", mapping::bySpeed);
    }

    /** Whether quads that keep to their own axes are tipped over by a right angle, as a ring on the ground is. */
    static boolean liesFlat(UnitySystem source) {
        RotationMapping mapping = new RotationMapping(source, source.emitter());
        Scalar tilt = mapping.starts().get(0);
        return source.particles().isFixed()
                && !source.particles().isModel()
                && Scalars.max(tilt) - Scalars.min(tilt) < 1
                && Math.abs(Numbers.fraction(Scalars.mean(tilt) / 180) - 0.5) < 1.0 / 180
                && Scalars.is(mapping.spins().get(0), 0);
    }

    /** Whether a system turns its particles about Z and about another axis, so that the order matters. */
    static boolean needsUnitysOrder(YamlNode system) {
        MinMaxReader values = new MinMaxReader(new Notes());
        IntPredicate turned = axis -> !Scalars.is(starts(values, system).get(axis), 0)
                || !Scalars.is(spins(values, system).get(axis), 0);
        return turned.test(2) && (turned.test(0) || turned.test(1));
    }

    /** About X, Y and Z. X and Y hold stale values unless 3D rotation is on. */
    private static List<Scalar> axes(
            MinMaxReader values, YamlNode module, String separate, String setting, String... keys) {
        module.ignore(keys);
        return IntStream.range(0, 3)
                .mapToObj(axis -> Scalars.times(
                        values.scalar(
                                axis == 2 || module.flag(separate) ? module.get(keys[axis]) : YamlNode.ABSENT,
                                setting,
                                0),
                        UnitySystem.CLOCKWISE_RADIANS))
                .toList();
    }

    private static List<Scalar> starts(MinMaxReader values, YamlNode system) {
        return axes(
                values,
                system.get("InitialModule"),
                "rotation3D",
                "Start Rotation",
                "startRotationX",
                "startRotationY",
                "startRotation");
    }

    private List<Scalar> starts() {
        return inOurAxes(starts(source.values(), source.system()));
    }

    private static List<Scalar> spins(MinMaxReader values, YamlNode system) {
        YamlNode module = system.get("RotationModule");
        return axes(
                values,
                module.isOn() ? module : YamlNode.ABSENT,
                "separateAxes",
                "Rotation over Lifetime",
                "x",
                "y",
                "curve");
    }

    private List<Scalar> spins() {
        return inOurAxes(spins(source.values(), source.system()));
    }

    /** A mesh turns as a transform does. A billboard turns the other way about Z. */
    private List<Scalar> inOurAxes(List<Scalar> turns) {
        return source.particles().isModel() ? source.particles().reorder(turns, Scalars::times) : turns;
    }

    private void turns() {
        boolean flat = emitter.get(Renderer.MODE) == Renderer.Mode.HORIZONTAL && liesFlat(source);
        List<Scalar> starts = flat ? inPlane(starts()) : starts(), spins = flat ? inPlane(spins()) : spins();
        emitter.set(Main.START_ROTATION_X, Optional.of(starts.get(0)).filter(tilt -> !Scalars.is(tilt, 0)));
        emitter.set(Main.START_ROTATION_Y, Optional.of(starts.get(1)).filter(tilt -> !Scalars.is(tilt, 0)));
        emitter.set(Main.START_ROTATION, starts.get(2));
        if (source.system().get("RotationModule").isOn()) {
            emitter.set(RotationOverLifetime.ANGULAR_VELOCITY_X, spins.get(0));
            emitter.set(RotationOverLifetime.ANGULAR_VELOCITY_Y, spins.get(1));
            emitter.set(RotationOverLifetime.ANGULAR_VELOCITY, spins.get(2));
        }
        if (!flat
                && needsUnitysOrder(source.system())
                && (!source.particles().isModel()
                        || source.particles().toOurs().equals(Matrix3.FLIP_Z)
                        || source.particles().toOurs().equals(Matrix3.SWAP_YZ))) {
            boolean tumbles = Stream.concat(starts.stream(), spins.stream())
                            .filter(Scalar::isRandom)
                            .count()
                    > 1;
            BiConsumer<String, String> note = tumbles ? emitter::nearlyKept : emitter::approximated;
            note.accept("3D Rotation", "the turn about Z comes last instead of first");
        }
        emitter.setIfUsed(
                Variety.REVERSE_SPIN, source.system().get("InitialModule").number("randomizeRotationDirection", 0));
    }

    /** A quad that lies flat is turned in its plane by Y and by Z alike. */
    private List<Scalar> inPlane(List<Scalar> turns) {
        Scalar y = turns.get(1), z = turns.get(2), none = Scalar.of(0);
        boolean byY = Scalars.max(y) - Scalars.min(y) > Scalars.max(z) - Scalars.min(z);
        if (Scalars.min(byY ? z : y) != Scalars.max(byY ? z : y)) {
            emitter.approximated(
                    "3D Rotation", "of the turns about Y and Z, the one that varies less becomes its average");
        }
        return List.of(none, none, Scalars.affine(byY ? y : z, 1, Scalars.mean(byY ? z : y)));
    }

    private void bySpeed(YamlNode module) {
        List<Scalar> spins =
                inOurAxes(axes(source.values(), module, "separateAxes", "Rotation by Speed", "x", "y", "curve"));
        emitter.set(RotationBySpeed.ANGULAR_VELOCITY, spins.get(2));
        emitter.set(RotationBySpeed.SPEED_RANGE, UnitySystem.speedRange(module));
        if (!Scalars.is(spins.get(0), 0) || !Scalars.is(spins.get(1), 0)) {
            emitter.dropped("Rotation by Speed", "of its three axes, one is kept");
        }
    }
}
